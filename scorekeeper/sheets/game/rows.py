"""Which rows a scorecard has, and what its sums come to."""

from typing import NamedTuple

from scorekeeper.golf.rules import LIMIT_HOLES
from scorekeeper.golf.scorecard import Scorecard, ScoredHole, Standing
from scorekeeper.sheets.layout.sums import Sum

_FEWEST_ROWS, _SPARE_ROWS = 9, 5


class Drops(NamedTuple):
    """The extra row under a hole in which a total landed on a special number, and so changed."""

    hole: ScoredHole


RowContent = ScoredHole | Drops | Sum


def scorecard_rows(card: Scorecard, holes: int | None = None) -> list[RowContent]:
    """List the rows from top to bottom. A playoff, and holes played after the game's end, go under the total.

    For a game with no set length, `holes` is how many holes to list. Those that were played are always listed.
    """
    last = card.last_hole
    if has_no_set_length(card):
        played = last_started(card)
        last = min(last, max(holes, played) if holes else max(_FEWEST_ROWS, played + _SPARE_ROWS))
    rows: list[RowContent] = [Sum.START] if any(standing.player.start_total for standing in card.players) else []
    for hole in card.holes[:last]:
        if card.by_totals and not hole.started:
            continue
        rows.append(hole)
        if any(cell and cell.drop for cell in hole.cells):
            rows.append(Drops(hole))
        ends_nine = card.last_hole == 18 and hole.number % 9 == 0 and not card.by_totals
        if ends_nine:
            rows.append(Sum.OUT if hole.number == 9 else Sum.IN)
        out_says_it = ends_nine and not incomplete_holes(card)
        if hole.number == card.last_complete and not totals_are_final(card) and not out_says_it:
            rows.append(Sum.SO_FAR)
    rows += [Sum.TOTAL, Sum.HOLES_WON] if is_match_play(card) else [Sum.TOTAL]
    return [*rows, *(hole for hole in card.holes[card.last_hole :] if hole.started or hole.playoff)]


def is_match_play(scorecard: Scorecard) -> bool:
    return scorecard.game.rules.is_match_play


def totals_are_final(scorecard: Scorecard) -> bool:
    """Whether every hole that counts is complete, as it is during a playoff, or the final totals are known."""
    return scorecard.by_totals or all(hole.complete for hole in scorecard.holes[: scorecard.last_hole])


def has_no_set_length(scorecard: Scorecard) -> bool:
    """Whether the game is still being played to a points limit, with more holes than it is likely to need."""
    return bool(scorecard.game.rules.limit) and scorecard.last_hole >= LIMIT_HOLES and not totals_are_final(scorecard)


def last_started(scorecard: Scorecard) -> int:
    """Return the number of the last hole that counts and has a hand, or 0."""
    return max((hole.number for hole in scorecard.holes[: scorecard.last_hole] if hole.started), default=0)


def incomplete_holes(scorecard: Scorecard) -> list[ScoredHole]:
    """List the holes that lack a hand although a later one is complete. No sum includes them."""
    if scorecard.by_totals:
        return []
    return [hole for hole in scorecard.holes[: scorecard.last_complete] if not hole.complete]


def sum_of(row: Sum, scorecard: Scorecard, standing: Standing) -> int | None:
    """Return a player's figure in a row of sums, or None if the cell stays empty to be filled in by hand."""
    start = standing.player.start_total
    if row is Sum.START:
        return start
    if row is Sum.SO_FAR:
        return standing.settled_total
    if row is Sum.TOTAL:
        return standing.total if totals_are_final(scorecard) else None
    if row is Sum.HOLES_WON:
        return standing.holes_won if totals_are_final(scorecard) else None
    nine = scorecard.holes[:9] if row is Sum.OUT else scorecard.holes[9:18]
    scores = [(cell.score or 0) + cell.drop for hole in nine if (cell := hole.cells[standing.seat])]
    # Out adds up everything above it, so that Out and In make the total.
    scores += [start] if row is Sum.OUT and start else []
    return sum(scores) if scores and all(hole.complete for hole in nine) else None
