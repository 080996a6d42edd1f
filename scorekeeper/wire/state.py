"""The API's view of a game: its scorecard, and what a phone needs to go on scoring it offline."""

from dataclasses import asdict
from functools import lru_cache
from operator import is_
from typing import Any

from scorekeeper.golf.describe import describe
from scorekeeper.golf.game import Game
from scorekeeper.golf.names import button_labels, column_heads
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scorecard import Scorecard, ScoredCell, ScoredHole, Standing, scorecard
from scorekeeper.golf.scoring import scoring_table
from scorekeeper.wire.game_file import write_hand


def game_state(game: Game, revision: int = 0, has_rematch: bool = False) -> dict[str, Any]:
    """Holds no token, so it is the same for those who score and those who watch."""
    return LiveState().of(game, revision, has_rematch)


class LiveState:
    """One game's state as it changes. Holes that are as they were last time are not worked out again."""

    def __init__(self) -> None:
        self._last: tuple[Scorecard | None, list[dict[str, Any]]] = (None, [])

    def of(self, game: Game, revision: int, has_rematch: bool) -> dict[str, Any]:
        earlier, earlier_holes = self._last
        card = scorecard(game, earlier)
        unchanged = sum(map(is_, card.holes, earlier.holes)) if earlier else 0
        holes = earlier_holes[:unchanged] + [_hole_state(game, hole) for hole in card.holes[unchanged:]]
        self._last = card, holes
        return _state(card, holes, revision, has_rematch)


def _state(card: Scorecard, holes: list[dict[str, Any]], revision: int, has_rematch: bool) -> dict[str, Any]:
    game = card.game
    labels = tuple(line.label for line in card.players)
    return {
        "revision": revision,
        "version": game.version,
        "finished": card.finished,
        "title": game.title,
        "date": game.date and game.date.isoformat(),
        "ended_after": game.ended_after,
        "has_rematch": has_rematch,
        **_rules_state(game.rules),
        "players": list(map(_player_state, card.players, button_labels(labels), column_heads(labels))),
        "holes": holes,
    }


@lru_cache(maxsize=256)
def _rules_state(rules: Rules) -> dict[str, Any]:
    return {"rules": rules.to_dict(), "description": describe(rules), "scoring": asdict(scoring_table(rules))}


def _player_state(line: Standing, brief: str, head: str) -> dict[str, Any]:
    player = line.player
    return {
        "id": player.id,
        "name": player.name,
        "label": line.label,
        "brief": brief,
        "short": head,
        "from_hole": player.from_hole,
        "until_hole": player.until_hole,
        "start_total": player.start_total,
        "total": line.total,
        "place": line.place,
    }


def _hole_state(game: Game, hole: ScoredHole) -> dict[str, Any]:
    out = game.went_out(hole.number)
    return {
        "number": hole.number,
        "dealer": game.players[hole.dealer].id,
        "decks": hole.decks,
        "complete": hole.complete,
        "counted": hole.counted,
        "went_out": {"player": out.player, "version": out.version},
        "entries": [_entry_state(game, cell) for cell in hole.cells if cell],
    }


def _entry_state(game: Game, cell: ScoredCell) -> dict[str, Any]:
    entry = cell.entry
    return {
        "player": game.players[cell.seat].id,
        "hand": write_hand(entry.hand),
        "adjust": entry.adjust,
        "note": entry.note,
        "score": cell.score,
        "version": entry.version,
    }
