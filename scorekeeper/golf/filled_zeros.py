"""Release 2 stored a sheet's totals by filling its empty holes with zeros. This takes those zeros out again.

It put a note on every hand of each player's last filled hole, and adjusted that hand to reach the player's total.
`static/js/golf/filled-zeros.ts` is the phone's twin.
"""

from dataclasses import replace

from scorekeeper.golf.game import NO_ENTRY, Entry, Game, WentOut
from scorekeeper.golf.scorecard import Scorecard, score_game

FILLING_NOTES = (
    "To match the paper sheet’s total",
    "Pour retrouver le total de la feuille",
    "Angleich an die Summe auf dem Zettel",
    "Para cuadrar con el total de la hoja",
)
"""The note, in each of release 2's languages."""


def without_filled_zeros(game: Game) -> Game:
    """Return the game with totals in place of its filled holes. If that would change its result, return it as it is."""
    if game.totals or game.rules.is_match_play or not any(e.note in FILLING_NOTES for e in game.entries.values()):
        return game
    filled, before = _filled_holes(game), score_game(game)
    if not (filled and before.finished and max(filled) <= before.last_hole):
        return game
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
    return converted if _result(score_game(converted)) == _result(before) else game


def _filled_holes(game: Game) -> set[int]:
    """The holes that have the note, and the holes of zeros that were written directly before one of those.

    A hole of zeros that is followed by a real hole may be real too, so it is not included.
    """
    in_order_written = dict.fromkeys(hole for (hole, _player), entry in game.entries.items() if entry != NO_ENTRY)
    filled, filling = set(), False
    for hole in reversed(in_order_written):
        entries = [game.entry(hole, player.id) for player in game.players if player.plays(hole)]
        has_note = all(entry.hand == 0 and entry.note in FILLING_NOTES for entry in entries)
        only_zeros = all(entry == Entry(0) for entry in entries) and not game.went_out(hole).player
        if filling := has_note or (filling and only_zeros):
            filled.add(hole)
    return filled


def _result(scorecard: Scorecard) -> tuple[int, list[tuple[int, int | None, bool]]]:
    """The game's length, and each player's total, place and whether they won."""
    return scorecard.last_hole, [(one.total, one.place, one.winner) for one in scorecard.players]
