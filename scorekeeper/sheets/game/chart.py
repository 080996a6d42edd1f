"""A game's chart: each player's gap to the table's average, after each hole.

The PDF and the game page without scripts both use this. `static/js/view/moments/plot.ts` is its twin.
"""

from dataclasses import replace
from itertools import accumulate
from math import inf

from scorekeeper.golf.group.colours import colour_index
from scorekeeper.golf.scorecard import Scorecard, Standing
from scorekeeper.golf.standings import hole_winners
from scorekeeper.golf.text import signed
from scorekeeper.golf.wording.language import _
from scorekeeper.golf.wording.phrases import with_sign
from scorekeeper.sheets.game.brief_names import brief_names
from scorekeeper.sheets.game.rows import is_match_play
from scorekeeper.sheets.layout.chart import DASHES, Chart, Series, line_chart, lowest_on_top
from scorekeeper.sheets.layout.colours import PLAYER_COLOURS
from scorekeeper.sheets.layout.drawing import FAINT, FINE, Box, Pen
from scorekeeper.sheets.layout.page import Page, Text
from scorekeeper.sheets.layout.typeface import SMALLEST, line_height, text_height, text_width

_LINE_WIDTH, _LINE_SAMPLE = 0.45, 8.0


def chart_title(scorecard: Scorecard) -> str:
    if is_match_play(scorecard):
        return _("Holes won, over or under the average")
    return _("Points under or over the average")


def gap_label(gap: int) -> str:
    """Return a number on the chart's axis: `−10`, `0` or `+10`."""
    return with_sign(gap) if gap else "0"


def gap_chart(scorecard: Scorecard, names: list[str], width: float, height: float, label_height: float) -> Chart:
    """Chart each player's gap from the average, with the leader on top. `names` and each line's `index` go by seat.

    Totals all climb together, so their lines would overlap. The label that ends a line still gives the total.
    """
    figures = [_figures_by_hole(scorecard, standing) for standing in scorecard.players]
    by_hole = [[figure for figure in hole if figure is not None] for hole in zip(*figures, strict=True)]
    gaps = [
        [None if own is None else own - sum(table) / len(table) for own, table in zip(line, by_hole, strict=True)]
        for line in figures
    ]
    chart = line_chart(list(map(Series, names, gaps)), width, height, label_height)
    lines = tuple(
        replace(
            line,
            last_value=next(figure for figure in reversed(figures[line.index]) if figure is not None),
            dashes=DASHES[colour_index(scorecard.players[line.index].player)],
        )
        for line in chart.lines
    )
    chart = replace(chart, lines=lines)
    return chart if is_match_play(scorecard) else lowest_on_top(chart)


def _figures_by_hole(scorecard: Scorecard, standing: Standing) -> list[int | None]:
    """Return a player's total, or in match play their holes won, at the start and after each complete hole.

    The list is indexed by hole, with None where the player was not in the game.
    """
    totals = scorecard.running_totals(standing.seat)[: scorecard.last_complete + 1]
    if 0 < (before_joining := standing.player.from_hole - 1) < len(totals):
        totals[before_joining] = None  # A late joiner must not move the average of a hole that they missed.
    if not is_match_play(scorecard):
        return totals
    wins = (standing.seat in hole_winners(hole, scorecard.game.rules) for hole in scorecard.holes)
    return [None if total is None else won for total, won in zip(totals, accumulate(wins, initial=0), strict=False)]


def name_height(scorecard: Scorecard) -> float:
    """Return the height of the tallest name in the printed chart."""
    return max(text_height(standing.label, SMALLEST, inf) for standing in scorecard.players)


def put_chart(page: Page, scorecard: Scorecard, box: Box) -> None:
    """Draw the chart on a printed page, with its axes and labels inside the box, and set the drawing's description."""
    names, tick_height = brief_names([standing.label for standing in scorecard.players]), line_height(SMALLEST)
    totals = [total for standing in scorecard.players for total in _figures_by_hole(scorecard, standing)]
    digits = text_width("0" * max(len(signed(total or 0)) for total in totals), SMALLEST, True)
    axis = digits + 4.5  # A gap has a sign, and may have one digit more than any total.
    labels = max(text_width(name, SMALLEST, True) for name in names) + digits + 3
    plot = Box(box.x + axis, box.y + 2, box.width - axis - labels - _LINE_SAMPLE - 5, box.height - 3.5 - tick_height)
    chart = gap_chart(scorecard, names, plot.width, plot.height, name_height(scorecard))

    page.drawing.description = _("Ruled lines and marks; a chart: {title}", title=chart_title(scorecard))
    for tick in chart.y_ticks:
        page.drawing.across(FAINT if tick.value else FINE, plot.x, plot.y + tick.at, plot.width)
        number = Text(gap_label(tick.value), SMALLEST, "muted right")
        page.write(box.x, plot.y + tick.at - tick_height / 2, axis - 1.2, number)
    for tick in chart.x_ticks:
        page.drawing.down(FINE, plot.x + tick.at, plot.bottom, 0.9)
        page.write(plot.x + tick.at - 2.5, plot.bottom + 1.5, 5, Text(str(tick.value), SMALLEST, "muted centre"))
    for line in chart.lines:
        standing = scorecard.players[line.index]
        dashes = tuple(round(length * _LINE_WIDTH, 2) for length in line.dashes)
        pen = Pen(_LINE_WIDTH, PLAYER_COLOURS[colour_index(standing.player)], dashes)
        points = [(plot.x + x, plot.y + y) for x, y in line.points]
        page.drawing.line(pen, *points)
        page.drawing.small_circle(Pen(0, pen.colour, filled=True), *points[-1], 0.6)
        # A sample of the line goes before each name, because the label may have moved away from the line's end.
        y = plot.y + line.label_y
        page.drawing.across(pen, plot.right + 3.5, y, _LINE_SAMPLE)
        label = Text(f"{line.label} · {signed(line.last_value)}", SMALLEST, "left" + " bold" * (standing.place == 1))
        page.write(box.right - labels, y - text_height(label.words, SMALLEST, inf) / 2, labels, label)
