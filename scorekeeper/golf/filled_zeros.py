"""Release 2 stored a sheet's totals by filling its empty holes with zeros. This takes those zeros out again.

It put a note on every hand of each player's last filled hole, and adjusted that hand to reach the player's total.
`static/js/golf/filled-zeros.ts` is the phone's twin.
"""

from collections.abc import Collection
from dataclasses import replace

from scorekeeper.golf.game import Entry, Game, WentOut
from scorekeeper.golf.paper_scores import holes_covered
from scorekeeper.golf.scorecard import Scorecard, score_game

FILLING_NOTES = (
    "To match the paper sheet’s total",
    "Pour retrouver le total de la feuille",
    "Angleich an die Summe auf dem Zettel",
    "Para cuadrar con el total de la hoja",
)
"""The note, in each of release 2's languages."""


def without_filled_zeros(game: Game, real_holes: Collection[int] = ()) -> Game:
    """Return the game with totals in place of its filled holes. If that would change its result, return it as it is.

    Before the last note, a hole in which everyone has a typed 0 is taken as filled, unless it is in `real_holes`.
    """
    if game.totals or game.rules.is_match_play or not any(e.note in FILLING_NOTES for e in game.entries.values()):
        return game
    before = score_game(game)
    noted = {hole for hole in range(1, before.last_hole + 1) if _has_filling_notes(game, hole)}
    if not (noted and before.finished):
        return game
    filled = noted | {hole for hole in range(1, max(noted)) if _is_all_zeros(game, hole) and hole not in real_holes}
    # The cells keep their versions, because a phone may hold a write that is based on one.
    entries = {cell: Entry(version=e.version) if cell[0] in filled else e for cell, e in game.entries.items()}
    outs = {hole: WentOut(version=out.version) if hole in filled else out for hole, out in game.outs.items()}
    converted = replace(
        game,
        entries=entries,
        outs=outs,
        totals={standing.player.id: standing.total for standing in before.players},
        ended_after=game.ended_after or (before.last_hole if before.last_hole < game.rules.holes else None),
    )
    # If the real holes add up to the totals, the game was a shorter one.
    shorter = replace(converted, totals={}, ended_after=holes_covered(converted, converted.totals))
    return next((one for one in (shorter, converted) if _result(score_game(one)) == _result(before)), game)


def holes_typed_before_filling(game: Game) -> set[int]:
    """The holes that were written no later than a real hand. Only a database keeps that order; a file doesn't."""
    cells = list(game.entries.items())
    # A hand that was typed over a filled 0 has a later version, but keeps the 0's place in the order.
    real = [at for at, (_cell, entry) in enumerate(cells, 1) if entry.hand not in (0, None) and entry.version == 1]
    return {hole for (hole, _player), _entry in cells[: max(real, default=0)]}


def _entries_in(game: Game, hole: int) -> list[Entry]:
    return [game.entry(hole, player.id) for player in game.players if player.plays(hole)]


def _has_filling_notes(game: Game, hole: int) -> bool:
    return all(entry.hand == 0 and entry.note in FILLING_NOTES for entry in _entries_in(game, hole))


def _is_all_zeros(game: Game, hole: int) -> bool:
    """Whether everyone has a typed 0 with no adjustment or note, and nobody is marked as going out."""
    return all(entry == Entry(0) for entry in _entries_in(game, hole)) and not game.went_out(hole).player


def _result(scorecard: Scorecard) -> tuple[bool, list[tuple[int, int | None, bool]]]:
    """Whether the game is finished, and each player's total, place and whether they won."""
    return scorecard.finished, [(one.total, one.place, one.winner) for one in scorecard.players]
