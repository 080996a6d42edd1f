"""Lays a season's grid out for a notice board: on one page if it can be read there, and in the largest type that fits.

A larger grid keeps a readable size, and is cut into blocks that each repeat the names and the headings.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.group.page_heads import put_page_numbers, put_title
from scorekeeper.sheets.layout import grid
from scorekeeper.sheets.layout.drawing import FAINT, FRAME, Box, Pen
from scorekeeper.sheets.layout.page import Grid, GridCell, GridRow, Page, Paper, Plan, Text
from scorekeeper.sheets.layout.typeface import hyphenated, isolated, line_height, text_height, text_width
from scorekeeper.sheets.options import SeasonLine, SeasonSheet, check_paper

_ONE_PAGE_SIZES, _MANY_PAGES_SIZE = (16, 15, 14, 13, 12, 11, 10, 9), 10
_WORDS, _SMALL = 10, 8
_PADDING, _ROW_PADDING, _MOST_ROW_STRETCH, _GAP = 2.0, 0.8, 3.5, 3.0
_LEAST_NAME_WIDTH, _MOST_EVENING_STRETCH = 42.0, 8.0
_STRIPE = Pen(0, "#eef3ef", filled=True)
_FIRST_COLUMNS = 4
"""The place, the name, the figure and the number of evenings, which every block repeats."""


class _Columns(NamedTuple):
    """The columns' widths at one type size."""

    first: Sequence[float]
    evening: float
    evenings_in_a_block: int


def plan_season(sheet: SeasonSheet) -> Plan:
    """Lay out a season's grid on one page in the largest type that fits, or else on as few pages as possible."""
    papers = [Paper(check_paper(sheet.paper), landscape) for landscape in (False, True)]
    for size in _ONE_PAGE_SIZES:
        for paper in papers:
            layout = _Layout(sheet, paper, size)
            if layout.fits_one_page():
                return layout.plan()
    return min((_Layout(sheet, paper, _MANY_PAGES_SIZE).plan() for paper in papers), key=lambda plan: len(plan.pages))


class _Layout:
    """The grid on one paper at one type size."""

    def __init__(self, sheet: SeasonSheet, paper: Paper, size: float) -> None:
        self.sheet, self.paper, self.area, self.size = sheet, paper, paper.area, size
        self.heading_size = max(size * 0.75, _SMALL)
        self.columns = self._measure_columns()
        self.name_room = self.columns.first[1] - 2 * grid.LABEL_PADDING
        self.heights = [text_height(line.name, size, self.name_room, True) + _ROW_PADDING for line in sheet.lines]
        heading_lines = 3 if any(evening.year for evening in sheet.evenings) else 2
        self.head_height = heading_lines * line_height(self.heading_size) + _ROW_PADDING
        self.pages, self.y = [Page()], self.area.y
        self._write_title()
        self.spare_height = self.area.bottom - self.y - self.head_height - sum(self.heights)

    def fits_one_page(self) -> bool:
        return self.spare_height >= 0 and self.columns.evenings_in_a_block >= len(self.sheet.evenings)

    def plan(self) -> Plan:
        """Draw the grid under the title. Call it only once."""
        if not self.sheet.lines:
            self._write_and_move_down(Text(_("This season has no results yet."), self.size))
        else:
            if self.fits_one_page():
                stretch = min(self.spare_height / len(self.heights), _MOST_ROW_STRETCH) * 0.99
                self.heights = [height + stretch for height in self.heights]
            step = self.columns.evenings_in_a_block
            for start in range(0, len(self.sheet.evenings), step):
                self._put_evenings(slice(start, start + step))
        put_page_numbers(self.pages, self.area, _SMALL, f"{isolated(self.sheet.title)} · ")
        return Plan(_("{title}: standings", title=self.sheet.title), self.paper, self.pages)

    def _measure_columns(self) -> _Columns:
        """Give the figures the room that they need, and the names the rest. Evenings are shared evenly among blocks."""
        sheet = self.sheet

        def width(headings: Sequence[str], texts: set[str], bold: bool = True) -> float:
            needed = [text_width(heading, self.heading_size, True) for heading in headings]
            return max([0, *needed, *(text_width(text, self.size, bold) for text in texts)]) + _PADDING

        place = width([_("Place")], {str(len(sheet.lines))}) + _PADDING / 2
        figure = width([sheet.figure_heading], {line.figure for line in sheet.lines}) + _PADDING
        count = width([_("Evenings")], {str(line.evenings) for line in sheet.lines}) + _PADDING / 2
        headings = [words for evening in sheet.evenings for words in (evening.month, evening.year)]
        evening = width(headings, {cell.text for line in sheet.lines for cell in line.cells}, bold=False)
        whole_names = width([_("Name")], {line.name for line in sheet.lines})

        room = self.area.width - place - figure - count
        most = max(int((room - min(whole_names, _LEAST_NAME_WIDTH * self.size / _WORDS)) / evening), 1)
        evenings = len(sheet.evenings) or 1
        in_a_block = ceil(evenings / ceil(evenings / most))
        evening += min(max(room - whole_names - in_a_block * evening, 0) / in_a_block, _MOST_EVENING_STRETCH)
        return _Columns((place, room - in_a_block * evening, figure, count), evening, in_a_block)

    def _write_title(self) -> None:
        """Write what goes above the grid: the season's name and dates, and how it is ranked."""
        sheet = self.sheet
        self.y += put_title(self.pages[0], self.area, sheet.title)
        self._write_and_move_down(
            Text(" · ".join(filter(None, (isolated(sheet.group), sheet.caption))), _WORDS, "muted")
        )
        self._write_and_move_down(Text(f"{sheet.how} {sheet.notes}".strip(), _WORDS))
        self.y += _GAP

    def _write_and_move_down(self, text: Text) -> None:
        self.pages[-1].write(self.area.x, self.y, self.area.width, text)
        self.y += text_height(text.words, text.size, self.area.width)

    def _put_evenings(self, evenings: slice) -> None:
        """Draw everyone's cells for these evenings, on as many pages as that takes."""
        head = self._heading_row(evenings)
        rows = [self._row(line, height, evenings) for line, height in zip(self.sheet.lines, self.heights, strict=True)]
        if self.pages[-1].blocks and evenings.start and self._count_rows_that_fit(rows) < len(rows):
            self._turn_page()
        while rows:
            if not (count := self._count_rows_that_fit(rows)):
                self._turn_page()
                continue
            self._put_block(head, rows[:count])
            rows = rows[count:]

    def _count_rows_that_fit(self, rows: Sequence[GridRow]) -> int:
        y = self.y + self.head_height
        for count, row in enumerate(rows):
            y += row.height
            if y > self.area.bottom:
                return count
        return len(rows)

    def _turn_page(self) -> None:
        self.pages.append(Page())
        self.y = self.area.y + 2 * line_height(_SMALL)

    def _put_block(self, head: GridRow, rows: Sequence[GridRow]) -> None:
        """Draw one headed grid and move down past it. Stripes lead the eye along its long rows."""
        page, x, top = self.pages[-1], self.area.x, self.y
        widths = [*self.columns.first, *[self.columns.evening] * (len(head.cells) - _FIRST_COLUMNS)]
        page.blocks.append(Grid(x, top, widths, head, rows))
        self.y += head.height
        page.drawing.across(FRAME, x, self.y, sum(widths))
        for number, row in enumerate(rows):
            if number % 2:
                page.drawing.rectangle(_STRIPE, Box(x, self.y, sum(widths), row.height))
            self.y += row.height
        for column in range(_FIRST_COLUMNS, len(widths)):
            page.drawing.down(FAINT, x + sum(widths[:column]), top, self.y - top)
        page.drawing.across(FRAME, x, self.y, sum(widths))
        self.y += 2 * _GAP

    def _heading_row(self, evenings: slice) -> GridRow:
        size = self.heading_size
        cells = [
            GridCell(Text(_("Place"), size, "bold green")),
            GridCell(Text(_("Name"), size, "bold green label left")),
            GridCell(Text(self.sheet.figure_heading, size, "bold green")),
            GridCell(Text(_("Evenings"), size, "bold green")),
        ]
        for evening in self.sheet.evenings[evenings]:
            below = Text(f"{evening.month} {evening.year}".strip(), size, "green")
            cells.append(GridCell(Text(str(evening.date.day), size, "bold green"), below))
        return GridRow(self.head_height, cells)

    def _row(self, line: SeasonLine, height: float, evenings: slice) -> GridRow:
        size = self.size
        texts = [
            Text(str(line.place or "–"), size, "bold green"),
            Text(hyphenated(isolated(line.name), size, self.name_room, True), size, "bold label left"),
            Text(line.figure, size, "bold" if line.place else ""),
            Text(str(line.evenings), size),
            *(Text(cell.text, size, "muted" if cell.dropped else "") for cell in line.cells[evenings]),
        ]
        return GridRow(height, [GridCell(text if text.words else None) for text in texts])
