"""A scorecard's results: the standings, and the chart beside them."""

from scorekeeper.golf.scorecard import Scorecard
from scorekeeper.golf.text import ordinal, signed
from scorekeeper.sheets.brief_names import brief_names
from scorekeeper.sheets.chart import Series, line_chart
from scorekeeper.sheets.drawing import BLACK, FAINT, FINE, GREEN, Box, Pen
from scorekeeper.sheets.page import Cell, Page, Row, Table, Text
from scorekeeper.sheets.prose import GUTTER, column_width, heading_height, put_heading
from scorekeeper.sheets.typeface import SMALLEST, largest_size, line_height, text_height, text_width

COLUMNS = 3
HEADING = 8
_PLACE_WIDTH, _TOTAL_WIDTH, _LINE_SAMPLE = 8.0, 11.0, 8.0


def results_height(card: Scorecard, width: float) -> float:
    """The least height of the standings and the chart beside them; 0 if no hole is complete."""
    if not card.leaders:
        return 0
    standings = sum(row.height for row in _standings(card, column_width(width, COLUMNS)))
    return heading_height(HEADING) + max(standings, len(card.players) * line_height(SMALLEST) + 7, 20)


def put_results(page: Page, card: Scorecard, box: Box) -> None:
    width, top = column_width(box.width, COLUMNS), box.y + heading_height(HEADING)
    heading = "Standings" if card.finished else "Standings, from complete holes"
    put_heading(page, box.x, box.y, width, heading, HEADING)
    rows = _standings(card, width)
    spare = min(3.5, (box.bottom - top - sum(row.height for row in rows)) / len(rows))
    rows = [row._replace(height=row.height + spare) for row in rows]
    page.blocks.append(Table(box.x, top, (_PLACE_WIDTH, width - _PLACE_WIDTH - _TOTAL_WIDTH, _TOTAL_WIDTH), None, rows))
    y = top
    for row in rows[:-1]:
        y += row.height
        page.drawing.across(FAINT, box.x, y, width)
    left = box.x + width + GUTTER
    put_heading(page, left, box.y, box.right - left, "Running totals", HEADING)
    _put_chart(page, card, Box(left, top, box.right - left, box.bottom - top))


def _standings(card: Scorecard, width: float) -> list[Row]:
    room = width - _PLACE_WIDTH - _TOTAL_WIDTH
    names = [line.label for line in card.players]
    size = largest_size(names, (10, 9, 8), room)
    rows = []
    for line in card.ranking:
        look = "bold green" if line.place == 1 else ""
        place = ordinal(line.place) if line.place else "left" if line.left else "–"
        cells = [
            Cell(Text(place, min(size, 8), f"left {look or 'muted'}")),
            Cell(Text(names[line.seat], size, f"left {look}")),
            Cell(Text(signed(line.settled_total), size, f"right {look}")),
        ]
        rows.append(Row(text_height(names[line.seat], size, room, True) + 0.5, cells))
    return rows


def _put_chart(page: Page, card: Scorecard, box: Box) -> None:
    ranking, line_room = card.ranking, line_height(SMALLEST)
    names = brief_names([line.label for line in card.players])
    # Only the holes played, so that the lines reach their labels.
    played = card.last_complete
    series = [Series(names[line.seat], card.running_totals(line.seat)[: played + 1]) for line in ranking]
    totals = [signed(total) for one in series for total in one.values if total is not None]
    digits = text_width("0" * max(map(len, totals)), SMALLEST, True)
    axis = digits + 3  # The top of the axis may have one digit more.
    labels = max(text_width(name, SMALLEST, True) for name in names) + digits + 3
    plot = Box(box.x + axis, box.y + 2, box.width - axis - labels - _LINE_SAMPLE - 5, box.height - 3.5 - line_room)
    chart = line_chart(series, plot.width, plot.height, line_room)

    endings = ", ".join(f"{line.label} {signed(line.last_value)}" for line in chart.lines)
    page.drawing.description += f"; a chart of running totals, ending at {endings}"
    for tick in chart.y_ticks:
        page.drawing.across(FAINT if tick.value else FINE, plot.x, plot.y + tick.at, plot.width)
        page.write(
            box.x, plot.y + tick.at - line_room / 2, axis - 1.2, Text(signed(tick.value), SMALLEST, "muted right")
        )
    for tick in chart.x_ticks:
        page.drawing.down(FINE, plot.x + tick.at, plot.bottom, 0.9)
        page.write(plot.x + tick.at - 2.5, plot.bottom + 1.5, 5, Text(str(tick.value), SMALLEST, "muted centre"))
    for line in chart.lines:
        leads = ranking[line.index].place == 1
        width = 0.6 if leads else 0.32
        pen = Pen(width, GREEN if leads else BLACK, tuple(round(length * width, 2) for length in line.dashes))
        points = [(plot.x + x, plot.y + y) for x, y in line.points]
        page.drawing.line(pen, *points)
        page.drawing.small_circle(Pen(0, pen.colour, filled=True), *points[-1], 0.6)
        # A sample of the line before each name identifies it even when its label had to move.
        y = plot.y + line.label_y
        page.drawing.across(pen, plot.right + 3.5, y, _LINE_SAMPLE)
        label = Text(f"{line.label} · {signed(line.last_value)}", SMALLEST, "left" + " bold green" * leads)
        page.write(box.right - labels, y - line_room / 2, labels, label)
