"""Which rows a scorecard has, and what its sums come to."""

from typing import NamedTuple

from scorekeeper.golf.rules import LIMIT_HOLES
from scorekeeper.golf.scorecard import Scorecard, ScoredHole, Standing
from scorekeeper.sheets.layout.sums import Sum

_FEWEST_ROWS, _SPARE_ROWS = 9, 5


class Drops(NamedTuple):
    """The row under a hole in which a total landed on an exact number, and changed."""

    hole: ScoredHole


RowContent = ScoredHole | Drops | Sum


def scorecard_rows(card: Scorecard, holes: int | None = None) -> list[RowContent]:
    """From top to bottom. A playoff, and holes played after the game's end, come under the total.

    `holes` is how far to rule a game with no set length; those that were played are always there.
    """
    last = card.last_hole
    if has_no_set_length(card):
        played = last_started(card)
        last = min(last, max(holes, played) if holes else max(_FEWEST_ROWS, played + _SPARE_ROWS))
    rows: list[RowContent] = [Sum.START] if any(standing.player.start_total for standing in card.players) else []
    for hole in card.holes[:last]:
        rows.append(hole)
        if any(cell and cell.drop for cell in hole.cells):
            rows.append(Drops(hole))
        ends_nine = card.last_hole == 18 and hole.number % 9 == 0
        if ends_nine:
            rows.append(Sum.OUT if hole.number == 9 else Sum.IN)
        out_says_it = ends_nine and not gaps(card)
        if hole.number == card.last_complete and not totals_are_final(card) and not out_says_it:
            rows.append(Sum.SO_FAR)
    rows += [Sum.TOTAL, Sum.HOLES_WON] if is_match_play(card) else [Sum.TOTAL]
    return [*rows, *(hole for hole in card.holes[card.last_hole :] if hole.started or hole.playoff)]


def is_match_play(card: Scorecard) -> bool:
    return card.game.rules.standings.by != "total"


def totals_are_final(card: Scorecard) -> bool:
    """They are during a playoff too, although the game is not finished."""
    return card.last_complete == card.last_hole and not gaps(card)


def has_no_set_length(card: Scorecard) -> bool:
    """Whether the game is still on its way to a limit, which it will reach long before its last hole."""
    return bool(card.game.rules.limit) and card.last_hole >= LIMIT_HOLES and not totals_are_final(card)


def last_started(card: Scorecard) -> int:
    return max((hole.number for hole in card.holes[: card.last_hole] if hole.started), default=0)


def gaps(card: Scorecard) -> list[ScoredHole]:
    """Holes that lack a hand although a later one is complete. No sum includes them."""
    return [hole for hole in card.holes[: card.last_complete] if not hole.complete]


def sum_of(row: Sum, card: Scorecard, standing: Standing) -> int | None:
    """None where it is left for a pencil."""
    start = standing.player.start_total
    if row is Sum.START:
        return start
    if row is Sum.SO_FAR:
        return standing.settled_total
    if row is Sum.TOTAL:
        return standing.total if totals_are_final(card) else None
    if row is Sum.HOLES_WON:
        return standing.holes_won if totals_are_final(card) else None
    nine = card.holes[:9] if row is Sum.OUT else card.holes[9:18]
    scores = [(cell.score or 0) + cell.drop for hole in nine if (cell := hole.cells[standing.seat])]
    # Out adds up everything above it, so that Out and In make the total.
    scores += [start] if row is Sum.OUT and start else []
    return sum(scores) if scores and all(hole.complete for hole in nine) else None
