"""Builds a game's state: the JSON that the API sends, with all that a phone needs to go on scoring offline."""

from dataclasses import asdict, replace
from functools import lru_cache
from operator import is_
from typing import Any

from scorekeeper.golf.game import Game
from scorekeeper.golf.names import button_labels, column_heads
from scorekeeper.golf.rules import SCORING_VERSION, Rules
from scorekeeper.golf.scorecard import Scorecard, ScoredHole, Standing, score_game
from scorekeeper.golf.scoring import scoring_table
from scorekeeper.golf.wording.describe import describe
from scorekeeper.golf.wording.how_to_play import boxed_game
from scorekeeper.wire.game_file import write_hand
from scorekeeper.wire.identity import identity_keys


def game_state(game: Game, revision: int = 0, has_rematch: bool = False) -> dict[str, Any]:
    """The game's state. It holds no token, so it is the same for those who score and those who watch."""
    return LiveState().of(game, revision, has_rematch)


class LiveState:
    """Builds one game's state again and again, reusing the holes that have not changed since last time."""

    def __init__(self) -> None:
        self._last: tuple[Scorecard | None, list[dict[str, Any]]] = (None, [])

    def of(self, game: Game, revision: int, has_rematch: bool) -> dict[str, Any]:
        """Return the game's state, and keep its scored holes for the next call."""
        earlier, earlier_holes = self._last
        scorecard = score_game(game, earlier)
        unchanged = sum(map(is_, scorecard.holes, earlier.holes)) if earlier else 0
        holes = earlier_holes[:unchanged] + [_hole_state(game, hole) for hole in scorecard.holes[unchanged:]]
        self._last = scorecard, holes
        return _state(scorecard, holes, revision, has_rematch)


def _state(scorecard: Scorecard, holes: list[dict[str, Any]], revision: int, has_rematch: bool) -> dict[str, Any]:
    game = scorecard.game
    labels = tuple(standing.label for standing in scorecard.players)
    return {
        **identity_keys(game),
        "revision": revision,
        "version": game.version,
        "finished": scorecard.finished,
        "decided": scorecard.decided,
        "title": game.title,
        "date": game.date and game.date.isoformat(),
        **({"date_unknown": True} if game.date_unknown else {}),
        **({"totals": dict(game.totals)} if game.totals else {}),
        "ended_after": game.ended_after,
        "extra_holes": game.extra_holes,
        "has_rematch": has_rematch,
        "description": describe(game.rules),
        "scoring_version": SCORING_VERSION,
        **_rules_state(game.rules, any(isinstance(entry.hand, str) for entry in game.entries.values())),
        "players": list(map(_player_state, scorecard.players, button_labels(labels), column_heads(labels))),
        "holes": holes,
    } | ({"spare_holes": [_hole_state(game, hole) for hole in scorecard.spare_holes]} if scorecard.spare_holes else {})


@lru_cache(maxsize=256)
def _rules_state(rules: Rules, someone_sat_out: bool) -> dict[str, Any]:
    """The keys of the state that describe the rules.

    Only release 1's pages read `scoring`. It is left out when they would score the game wrongly, which stops them
    drawing.
    """
    if not rules.fits_release_1:
        boxed = boxed_game(rules)  # Release 1 had none of their decks.
        return {"rules": rules.in_full(), **({"boxed_game": boxed} if boxed else {})}
    scoring = asdict(replace(scoring_table(rules), matching={}))
    del scoring["matching"]
    return {"rules": rules.to_dict()} | ({} if someone_sat_out else {"scoring": scoring})


def _player_state(standing: Standing, brief: str, head: str) -> dict[str, Any]:
    """One player's part of the state. `brief` is their name shortened for a button, and `head` for a column."""
    player = standing.player
    return {
        "id": player.id,
        "name": player.name,
        "label": standing.label,
        "brief": brief,
        "short": head,
        "from_hole": player.from_hole,
        "until_hole": player.until_hole,
        "start_total": player.start_total,
        "total": standing.total,
        "place": standing.place,
        "holes_won": standing.holes_won,
        "winner": standing.winner,
    }


def _hole_state(game: Game, hole: ScoredHole) -> dict[str, Any]:
    out = game.went_out(hole.number)
    return {
        "number": hole.number,
        "dealer": game.players[hole.dealer].id,
        "decks": hole.decks,
        "complete": hole.complete,
        "counted": hole.counted,
        "went_out": {"player": out.player, "version": out.version} | ({"nobody": True} if out.nobody else {}),
        "entries": [
            _entry_state(game, hole, seat) for seat, player in enumerate(game.players) if player.plays(hole.number)
        ],
    } | (_playoff_state(game, hole) if hole.playoff else {})


def _playoff_state(game: Game, hole: ScoredHole) -> dict[str, Any]:
    """Who is in a playoff hole, and whose turn it was to deal, which the phone needs if a correction changes that."""
    return {
        "playoff": [game.players[cell.seat].id for cell in hole.cells if cell],
        "dealer_in_turn": game.dealers()[hole.number],
    }


def _entry_state(game: Game, hole: ScoredHole, seat: int) -> dict[str, Any]:
    """One player's entry. Players who are not in a playoff have one too, as a correction may yet put them in it."""
    cell, player_id = hole.cells[seat], game.players[seat].id
    entry = cell.entry if cell else game.entry(hole.number, player_id)
    state = {
        "player": player_id,
        "hand": write_hand(entry.hand),
        "adjust": entry.adjust,
        "note": entry.note,
        "score": cell.score if cell else None,
        "version": entry.version,
    }
    return state | {"drop": cell.drop} if cell and cell.drop else state
