"""The charts that screens show, ready for `templates/chart.html`."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.golf.names import short_labels
from scorekeeper.golf.scorecard import Scorecard
from scorekeeper.golf.series import Record
from scorekeeper.sheets.chart import Chart, Series, Tick, line_chart

_WIDTH, _HEIGHT, _LABEL_HEIGHT, _LABEL_LETTERS = 240, 170, 14, 9


@dataclass(frozen=True, slots=True)
class Drawing:
    title: str
    plot: Chart
    x_ticks: Sequence[Tick]
    dotted: bool = False


def running_totals(card: Scorecard) -> Drawing:
    plot = _plot([line.label for line in card.players], [card.running_totals(line.seat) for line in card.players])
    return Drawing("Running totals, hole by hole", plot, plot.x_ticks)


def totals_by_game(records: Sequence[Record]) -> Drawing:
    last = max((game for record in records for game, total in enumerate(record.totals) if total is not None), default=0)
    plot = _plot([record.label for record in records], [record.totals[: last + 1] for record in records])
    # The plot counts its steps from 0, and people count games from 1.
    ticks = [Tick(tick.value + 1, tick.at) for tick in (Tick(0, 0), *plot.x_ticks)]
    return Drawing("Final totals, game by game", plot, ticks, dotted=True)


def _plot(labels: Sequence[str], values: Sequence[Sequence[int | None]]) -> Chart:
    series = [Series(*pair) for pair in zip(short_labels(labels, _LABEL_LETTERS), values, strict=True)]
    return line_chart(series, _WIDTH, max(_HEIGHT, _LABEL_HEIGHT * len(series)), _LABEL_HEIGHT)
