"""The standings at the foot of a year in review: one table with bars for a family, or two side by side for a club."""

import math
from collections.abc import Sequence

from scorekeeper.golf.text import ordinal
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.sheets.group.year_sheet import YearRow
from scorekeeper.sheets.layout.colours import draw_tinted
from scorekeeper.sheets.layout.drawing import FAINT, FRAME, Box
from scorekeeper.sheets.layout.fitting import fitted_name, write_in
from scorekeeper.sheets.layout.page import Grid, GridCell, GridRow, Page
from scorekeeper.sheets.layout.typeface import SMALLEST, text_height, text_width

MOST_ROWS = 30
_MOST_IN_ONE_TABLE = 10
_HEAD, _REMARK, _GUTTER, _SHORTEST_BARS = 8.5, 5.0, 6.0, 35.0
_TALLEST_ROW, _SHORTEST_ROW, _USUAL_HEIGHT = 9.0, 5.0, 62.0
_TWO_LINES, _PADDING = 6.6, 0.3
_WIDE_COLUMNS, _NARROW_COLUMNS = (14.0, 19.0, 19.0, 25.0), (10.0, 13.0, 12.5, 16.0)
"""The widths of the place and the three figures: in one table, and in each of two."""


def standings_height(rows: Sequence[YearRow], width: float) -> float:
    return _HEAD + sum(_row_heights(rows, width)) + _REMARK * (len(rows) > MOST_ROWS)


def put_standings(page: Page, rows: Sequence[YearRow], box: Box) -> None:
    """Draw the standings in the box. Beyond `MOST_ROWS`, a remark counts the others."""
    down, heights = _rows_per_table(len(rows)), _row_heights(rows, box.width)
    if len(rows) <= _MOST_IN_ONE_TABLE:
        _put_table(page, rows, box, heights, with_bars=True)
        return
    width = (box.width - _GUTTER) / 2
    for left, part in ((box.x, rows[:down]), (box.right - width, rows[down:MOST_ROWS])):
        _put_table(page, part, box._replace(x=left, width=width), heights, with_bars=False)
    if others := len(rows[MOST_ROWS:]):
        remark = ngettext("and {count} other", "and {count} others", others)
        write_in(page, box._replace(y=box.bottom - _REMARK, height=_REMARK), remark, 8, "muted right", sink=1)


def _rows_per_table(people: int) -> int:
    return people if people <= _MOST_IN_ONE_TABLE else math.ceil(min(people, MOST_ROWS) / 2)


def _row_heights(rows: Sequence[YearRow], width: float) -> list[float]:
    """Each row's height. Tables side by side share them, and a row has two lines if a name in either needs that."""
    down = _rows_per_table(len(rows))
    heights = [max(_SHORTEST_ROW, min(_TALLEST_ROW, _USUAL_HEIGHT / down))] * down
    if len(rows) > _MOST_IN_ONE_TABLE:
        room = (width - _GUTTER) / 2 - sum(_NARROW_COLUMNS) - 1
        for at, row in enumerate(rows[:MOST_ROWS]):
            if text_height(row.name, SMALLEST, room, True) > heights[at % down] - _PADDING:
                heights[at % down] = max(heights[at % down], _TWO_LINES)
    return heights


def _put_table(page: Page, rows: Sequence[YearRow], box: Box, heights: Sequence[float], with_bars: bool) -> None:
    """Draw one table. Each bar is as long as the person's wins, and ends the column of names."""
    place, *figures = _WIDE_COLUMNS if with_bars else _NARROW_COLUMNS
    widths, size = [place, box.width - place - sum(figures), *figures], min(13, min(heights) * 1.8)
    longest_name = max(text_width(row.name, size, True) for row in rows)
    bars = max(_SHORTEST_BARS, widths[1] - longest_name - _GUTTER) if with_bars else 0

    def line(texts: Sequence[str], height: float, size: float, looks: Sequence[str]) -> GridRow:
        rooms = [place - 1, widths[1] - bars - 1, *(width - 1.5 for width in figures)]
        cells = zip(texts, rooms, looks, (0, bars, 0, 0, 0), strict=True)
        return GridRow(
            height,
            [
                GridCell(fitted_name(text, size, room, height - _PADDING, look), unused=bar)
                for text, room, look, bar in cells
            ],
        )

    headings = (_("Place"), _("Name"), _("Wins"), _("Games"), _("Average hole"))
    head = line(headings, _HEAD, 8 if with_bars else 7, [*["bold green left"] * 2, *["bold green right"] * 3])
    lines = [
        line(
            (ordinal(row.place), row.name, str(row.wins), str(row.games), row.average),
            height,
            size,
            ("muted left", "bold left", "bold right", "right", "right"),
        )
        for row, height in zip(rows, heights, strict=False)
    ]
    page.blocks.append(Grid(box.x, box.y, widths, head, lines))
    page.drawing.across(FRAME, box.x, box.y + _HEAD, box.width)
    for at, row in enumerate(rows):
        top, height = box.y + _HEAD + sum(heights[:at]), heights[at]
        page.drawing.across(FAINT, box.x, top + height, box.width)
        if with_bars and row.wins:
            length = max(1.2, (bars + 6) * row.wins / rows[0].wins)
            bar = Box(box.x + place + widths[1] - bars + 1, top + height * 0.25, length, height * 0.5)
            draw_tinted(page.drawing, bar, row.colour, radius=0.6)
