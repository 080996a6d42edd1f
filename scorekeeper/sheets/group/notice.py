"""Lays out a notice for a club's wall: lists of names, in the largest type at which they fit on one page."""

from collections.abc import Sequence
from math import ceil

from scorekeeper.sheets.group.page_heads import put_page_numbers, put_title
from scorekeeper.sheets.layout import grid
from scorekeeper.sheets.layout.drawing import FAINT, FRAME, Pen
from scorekeeper.sheets.layout.page import Grid, GridCell, GridRow, Page, Paper, Plan, Text
from scorekeeper.sheets.layout.typeface import hyphenated, isolated, largest_size, text_height, text_width
from scorekeeper.sheets.options import Listing, Notice, check_paper

_LAYOUTS = ((1, 20), (1, 17), (1, 15), (1, 13), (2, 15), (2, 13), (2, 11))
"""Numbers of columns and type sizes, in order of preference."""
_GAP, _COLUMN_GAP, _ROW_PADDING, _WIDEST_FIGURE = 4.0, 9.0, 1.8, 0.35
_HEADING, _SMALL = 13, 9


def plan_notice(notice: Notice) -> Plan:
    """Lay out a notice. A list that is too long for one page even in the smallest type runs on."""
    paper = Paper(check_paper(notice.paper))
    for columns, size in _LAYOUTS:
        pages = _Columns(notice, paper, columns, size).pages
        if len(pages) == 1:
            break
    put_page_numbers(pages, paper.area, _SMALL)
    return Plan(f"{notice.title}, {notice.caption}", paper, pages)


class _Columns:
    """Fills `pages` with a notice, down each column in turn."""

    def __init__(self, notice: Notice, paper: Paper, columns: int, size: float) -> None:
        self.area, self.pages, self.columns, self.size = paper.area, [Page()], columns, size
        self.width = (self.area.width - _COLUMN_GAP * (columns - 1)) / columns
        self.top = self.y = self._put_head(notice)
        self.column = 0
        foot = text_height(notice.footnote, _SMALL, self.area.width, False) if notice.footnote else 0
        self.bottom = self.area.bottom - foot - _GAP / 2
        for listing in notice.listings:
            # A single list is split evenly, so that its last column is not a stub.
            self._put_listing(listing, len(listing.rows) if notice.listings[1:] else ceil(len(listing.rows) / columns))
        if notice.footnote:
            footnote = Text(notice.footnote, _SMALL, "muted")
            self.pages[-1].write(self.area.x, self.area.bottom - foot, self.area.width, footnote)

    @property
    def x(self) -> float:
        """The left edge of the column that is being filled."""
        return self.area.x + self.column * (self.width + _COLUMN_GAP)

    def _put_head(self, notice: Notice) -> float:
        """Write the title, the caption and the headline, and return where the lists begin."""
        area, page = self.area, self.pages[0]
        y = area.y + put_title(page, area, notice.title)
        headline = Text(notice.headline, largest_size([notice.headline], (22, 18, 14), area.width), "bold")
        for text in (Text(notice.caption, 11), headline):
            page.write(area.x, y, area.width, text)
            y += text_height(text.words, text.size, area.width, True) + _GAP
        return y - _GAP / 2

    def _put_listing(self, listing: Listing, most_in_a_column: int) -> None:
        """Draw a listing, with its column heads again at the top of each column."""
        kept = [at for at in range(len(listing.columns)) if any(row[at] for row in listing.rows)]
        widths = {at: self._column_width(listing, at) for at in kept if at != 1}
        widths = dict(sorted((widths | {1: self.width - sum(widths.values())}).items()))
        head = _row(listing.columns, widths, _SMALL, "bold green")
        rows = [_row(row, widths, self.size, "") for row in listing.rows]
        heading_height = text_height(listing.heading, _HEADING, self.width, True) if listing.heading else 0
        if self.y + heading_height + head.height + sum(row.height for row in rows[:2]) > self.bottom:
            self._next_column()
        if listing.heading:
            self.pages[-1].write(self.x, self.y, self.width, Text(listing.heading, _HEADING, "bold green"), level=2)
            self.y += heading_height
        while rows:
            top, taken = self.y, list[GridRow]()
            self._rule_under(head, FRAME)
            while rows and len(taken) < most_in_a_column and (not taken or self.y + rows[0].height <= self.bottom):
                taken.append(rows.pop(0))
                self._rule_under(taken[-1], FAINT)
            self.pages[-1].blocks.append(Grid(self.x, top, list(widths.values()), head, taken))
            if rows:
                self._next_column()
        self.y += _GAP

    def _column_width(self, listing: Listing, at: int) -> float:
        """The width that the listing's column at this index needs for its widest text, up to a limit."""
        widest = max(text_width(row[at], self.size, True) for row in listing.rows)
        widest = max(widest, text_width(listing.columns[at], _SMALL, True))
        return min(widest + 2 * grid.LABEL_PADDING + 2, self.width * _WIDEST_FIGURE)

    def _rule_under(self, row: GridRow, pen: Pen) -> None:
        """Move down past the row, and draw a line under it."""
        self.y += row.height
        self.pages[-1].drawing.across(pen, self.x, self.y, self.width)

    def _next_column(self) -> None:
        """Move to the top of the next column, on a new page if this one was the last."""
        self.column = (self.column + 1) % self.columns
        if not self.column:
            self.pages.append(Page())
            self.top = self.area.y + 2 * _GAP
        self.y = self.top


def _row(texts: Sequence[str], widths: dict[int, float], size: float, look: str) -> GridRow:
    """A row of the columns that have a width. The place and the name are aligned left, and the last figure is bold."""
    cells, height = [], 0.0
    for at, width in widths.items():
        words, room = isolated(texts[at]), width - 2 * grid.LABEL_PADDING
        style = f"{look or ('bold' if at == len(texts) - 1 else '')} label {'left' if at < 2 else 'right'}"
        cells.append(GridCell(Text(hyphenated(words, size, room, True), size, style)))
        height = max(height, text_height(words, size, room, True))
    return GridRow(height + _ROW_PADDING, cells)
