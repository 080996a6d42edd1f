"""A scorecard's results: the standings, and the chart beside them."""

from itertools import accumulate
from math import inf

from scorekeeper.golf.scorecard import Scorecard
from scorekeeper.golf.standings import hole_winners
from scorekeeper.golf.text import signed
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.game.brief_names import brief_names
from scorekeeper.sheets.game.hands import place_words
from scorekeeper.sheets.game.rows import is_match_play
from scorekeeper.sheets.layout.chart import Series, line_chart, lowest_on_top
from scorekeeper.sheets.layout.columns import GUTTER, column_width
from scorekeeper.sheets.layout.drawing import BLACK, FAINT, FINE, GREEN, Box, Pen
from scorekeeper.sheets.layout.grid import fitted
from scorekeeper.sheets.layout.page import Grid, GridCell, GridRow, Page, Text
from scorekeeper.sheets.layout.prose import heading_height, put_heading
from scorekeeper.sheets.layout.typeface import (
    SMALLEST,
    hyphenated,
    isolated,
    largest_size,
    line_height,
    text_height,
    text_width,
)

COLUMNS = 3
HEADING = 8
_PLACE_WIDTH, _TOTAL_WIDTH, _LINE_SAMPLE = 8.0, 11.0, 8.0


def results_height(card: Scorecard, width: float) -> float:
    """The least height of the standings and the chart beside them; 0 if no hole is complete."""
    if not card.leaders:
        return 0
    column = column_width(width, COLUMNS)
    standings = sum(row.height for row in _standings(card, column))
    return heading_height(HEADING, _heading(card), column) + max(
        standings, len(card.players) * _label_room(card) + 7, 20
    )


def put_results(page: Page, card: Scorecard, box: Box) -> None:
    width = column_width(box.width, COLUMNS)
    top = box.y + heading_height(HEADING, _heading(card), width)
    put_heading(page, box.x, box.y, width, _heading(card), HEADING)
    rows = _standings(card, width)
    spare = min(3.5, (box.bottom - top - sum(row.height for row in rows)) / len(rows))
    rows = [row._replace(height=row.height + spare) for row in rows]
    page.blocks.append(Grid(box.x, top, (_PLACE_WIDTH, width - _PLACE_WIDTH - _TOTAL_WIDTH, _TOTAL_WIDTH), None, rows))
    y = top
    for row in rows[:-1]:
        y += row.height
        page.drawing.across(FAINT, box.x, y, width)
    left = box.x + width + GUTTER
    title = _("Holes won, hole by hole") if is_match_play(card) else _("Running totals")
    put_heading(page, left, box.y, box.right - left, title, HEADING)
    _put_chart(page, card, Box(left, top, box.right - left, box.bottom - top))


def _heading(card: Scorecard) -> str:
    if card.undecided:
        return _("Standings, before going out")
    if is_match_play(card):
        return _("Standings, by holes won")
    return _("Standings") if card.finished else _("Standings, from complete holes")


def _label_room(card: Scorecard) -> float:
    """The height of a name in the chart."""
    return max(text_height(standing.label, SMALLEST, inf) for standing in card.players)


def _standings(card: Scorecard, width: float) -> list[GridRow]:
    room = width - _PLACE_WIDTH - _TOTAL_WIDTH
    names = [isolated(standing.label) for standing in card.players]
    size = largest_size(names, (10, 9, 8), room)
    rows = []
    for standing in card.ranking:
        look = "bold green" if standing.place == 1 else ""
        place = fitted(place_words(standing) or "–", min(size, 8), _PLACE_WIDTH, f"left {look or 'muted'}")
        cells = [
            GridCell(place),
            GridCell(Text(hyphenated(names[standing.seat], size, room, True), size, f"left {look}")),
            GridCell(
                Text(
                    signed(standing.holes_won if is_match_play(card) else standing.settled_total), size, f"right {look}"
                )
            ),
        ]
        height = max(
            text_height(names[standing.seat], size, room, True), text_height(place.words, place.size, _PLACE_WIDTH)
        )
        rows.append(GridRow(height + 0.5, cells))
    return rows


def _charted(card: Scorecard, seat: int) -> list[int | None]:
    """A player's running totals, or in match play the holes that they had won at the same points."""
    totals = card.running_totals(seat)
    if not is_match_play(card):
        return totals
    won = accumulate((seat in hole_winners(hole, card.game.rules) for hole in card.holes), initial=0)
    return [None if total is None else count for total, count in zip(totals, won, strict=False)]


def _put_chart(page: Page, card: Scorecard, box: Box) -> None:
    ranking, line_room = card.ranking, line_height(SMALLEST)
    names = brief_names([standing.label for standing in card.players])
    # Only the holes played, so that the lines reach their labels.
    played = card.last_complete
    series = [Series(names[standing.seat], _charted(card, standing.seat)[: played + 1]) for standing in ranking]
    totals = [signed(total) for one in series for total in one.values if total is not None]
    digits = text_width("0" * max(map(len, totals)), SMALLEST, True)
    axis = digits + 3  # The end of the axis may have one digit more.
    labels = max(text_width(name, SMALLEST, True) for name in names) + digits + 3
    plot = Box(box.x + axis, box.y + 2, box.width - axis - labels - _LINE_SAMPLE - 5, box.height - 3.5 - line_room)
    chart = line_chart(series, plot.width, plot.height, _label_room(card))

    endings = ", ".join(f"{curve.label} {signed(curve.last_value)}" for curve in chart.lines)
    if is_match_play(card):
        description = _("Ruled lines and marks; a chart of holes won, ending at {totals}", totals=endings)
    else:
        chart = lowest_on_top(chart)
        description = _("Ruled lines and marks; a chart of running totals, ending at {totals}", totals=endings)
    page.drawing.description = description
    for tick in chart.y_ticks:
        page.drawing.across(FAINT if tick.value else FINE, plot.x, plot.y + tick.at, plot.width)
        page.write(
            box.x, plot.y + tick.at - line_room / 2, axis - 1.2, Text(signed(tick.value), SMALLEST, "muted right")
        )
    for tick in chart.x_ticks:
        page.drawing.down(FINE, plot.x + tick.at, plot.bottom, 0.9)
        page.write(plot.x + tick.at - 2.5, plot.bottom + 1.5, 5, Text(str(tick.value), SMALLEST, "muted centre"))
    for curve in chart.lines:
        leads = ranking[curve.index].place == 1
        width = 0.6 if leads else 0.32
        pen = Pen(width, GREEN if leads else BLACK, tuple(round(length * width, 2) for length in curve.dashes))
        points = [(plot.x + x, plot.y + y) for x, y in curve.points]
        page.drawing.line(pen, *points)
        page.drawing.small_circle(Pen(0, pen.colour, filled=True), *points[-1], 0.6)
        # A sample of the line before each name identifies it even when its label had to move.
        y = plot.y + curve.label_y
        page.drawing.across(pen, plot.right + 3.5, y, _LINE_SAMPLE)
        label = Text(f"{curve.label} · {signed(curve.last_value)}", SMALLEST, "left" + " bold green" * leads)
        page.write(box.right - labels, y - text_height(label.words, SMALLEST, inf) / 2, labels, label)
