"""The charts that screens show, ready for `templates/chart.html`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from scorekeeper.golf.group.colours import colour_index
from scorekeeper.golf.names import short_labels
from scorekeeper.golf.scorecard import Scorecard
from scorekeeper.golf.text import signed
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.game.chart import chart_title, gap_chart, gap_label
from scorekeeper.sheets.layout.chart import Chart, Series, Tick, line_chart, lowest_on_top

_WIDTH, _HEIGHT, _LABEL_HEIGHT, _LABEL_LETTERS = 220, 170, 16, 9
_GAME_WIDTH = 140
"""Narrow enough for the game page's chart to keep 14 px text on a 320 px phone."""
_AXIS_STEP = 50


@dataclass(frozen=True, slots=True)
class Drawing:
    title: str
    plot: Chart
    x_ticks: Sequence[Tick]
    dotted: bool = False
    colours: Sequence[int] = ()
    """One for each series; by default, the colours in their own order."""
    y_label: Callable[[int], str] = signed


def running_totals(card: Scorecard) -> Drawing:
    """Return a game's chart, which shows each running total as its gap to the table's average."""
    names = short_labels([standing.label for standing in card.players], _LABEL_LETTERS)
    plot = gap_chart(card, names, _GAME_WIDTH, max(_HEIGHT, _LABEL_HEIGHT * len(names)), _LABEL_HEIGHT)
    colours = [colour_index(standing.player) for standing in card.players]
    return Drawing(chart_title(card), plot, plot.x_ticks, colours=colours, y_label=gap_label)


def game_by_game(labels: Sequence[str], totals: Sequence[Sequence[int | None]], colours: Sequence[int] = ()) -> Drawing:
    """A chart of totals by game, with a line for each label. None is a game with no total; trailing ones are cut."""
    last = max((game for line in totals for game, total in enumerate(line) if total is not None), default=0)
    plot = _plot(labels, [line[: last + 1] for line in totals])
    # The plot counts its steps from 0, and people count games from 1.
    ticks = [Tick(tick.value + 1, tick.at) for tick in (Tick(0, 0), *plot.x_ticks)]
    return Drawing(_("Final totals, game by game"), plot, ticks, dotted=True, colours=colours)


def holes_won_by_game(labels: Sequence[str], won: Sequence[Sequence[int | None]], colours: Sequence[int]) -> Drawing:
    """Return `game_by_game` upside down, because in match play the highest figure is the best."""
    drawing = game_by_game(labels, won, colours)
    return replace(drawing, title=_("Holes won, game by game"), plot=lowest_on_top(drawing.plot))


def _plot(labels: Sequence[str], values: Sequence[Sequence[int | None]]) -> Chart:
    """Lay out a line chart with a line for each label, and the lowest value on top."""
    lines = [Series(*pair) for pair in zip(short_labels(labels, _LABEL_LETTERS), values, strict=True)]
    return lowest_on_top(line_chart(lines, _WIDTH, max(_HEIGHT, _LABEL_HEIGHT * len(lines)), _LABEL_HEIGHT))


def recent_totals(label: str, totals: Sequence[int], colour: int) -> Drawing:
    """A chart of one person's totals. Its axis begins near the lowest, because from zero the line would look flat."""
    base = min(totals) // _AXIS_STEP * _AXIS_STEP
    drawing = game_by_game([label], [[total - base for total in totals]], [colour])
    lines = tuple(replace(line, last_value=line.last_value + base) for line in drawing.plot.lines)
    ticks = tuple(Tick(tick.value + base, tick.at) for tick in drawing.plot.y_ticks)
    return replace(drawing, plot=replace(drawing.plot, lines=lines, y_ticks=ticks))
