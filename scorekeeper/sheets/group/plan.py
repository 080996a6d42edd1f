"""Lays a group's standings out: one listing under another, with its column heads repeated on each page."""

from collections.abc import Sequence

from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.group.page_heads import put_page_numbers, put_title
from scorekeeper.sheets.layout import grid
from scorekeeper.sheets.layout.drawing import FAINT, FRAME
from scorekeeper.sheets.layout.page import Grid, GridCell, GridRow, Page, Paper, Plan, Text
from scorekeeper.sheets.layout.typeface import hyphenated, isolated, text_height
from scorekeeper.sheets.options import Listing, StandingsSheet, check_paper

_PLACE_WIDTH, _FIGURE_WIDTH, _RUNNING_HEAD, _GAP = 12.0, 26.0, 8.0, 7.0
_HEADING, _SIZE, _SMALL = 13, 11, 8


def plan_standings(sheet: StandingsSheet) -> Plan:
    """Lay out a group's standings: the title, each listing and the footnote, on as many pages as they need."""
    paper = Paper(check_paper(sheet.paper))
    flow = _Flow(paper)
    flow.y += put_title(flow.pages[0], paper.area, sheet.title)
    flow.write(Text(sheet.caption, 9))
    for listing in sheet.listings:
        flow.put_listing(listing)
    if sheet.footnote:
        flow.y += _GAP / 2
        flow.write(Text(sheet.footnote, _SMALL, "muted"))
    put_page_numbers(flow.pages, paper.area, _SMALL)
    return Plan(_("{title}: standings", title=sheet.title), paper, flow.pages)


class _Flow:
    """Adds text and listings down the page, and starts a new page when one is full."""

    def __init__(self, paper: Paper) -> None:
        self.area, self.pages, self.y = paper.area, [Page()], paper.area.y

    def write(self, text: Text, level: int = 0) -> None:
        """Add the text, on a new page if need be, and move down past it."""
        height = text_height(text.words, text.size, self.area.width, True)
        self._make_room(height)
        self.pages[-1].write(self.area.x, self.y, self.area.width, text, level)
        self.y += height

    def put_listing(self, listing: Listing) -> None:
        """Draw a listing and move down past it. If it runs onto new pages, its column headings are repeated."""
        figures = len(listing.columns) - 2
        widths = [_PLACE_WIDTH, self.area.width - _PLACE_WIDTH - figures * _FIGURE_WIDTH, *[_FIGURE_WIDTH] * figures]
        head = _row(listing.columns, widths, _SMALL, "bold green")
        rows = [_row(row, widths, _SIZE, "") for row in listing.rows]
        self.y += _GAP
        opening = text_height(listing.heading, _HEADING, self.area.width, True) + head.height
        self._make_room(opening + sum(row.height for row in rows[:3]))
        self.write(Text(listing.heading, _HEADING, "bold green"), level=2)
        while rows:
            self._make_room(head.height + rows[0].height)
            top, taken = self.y, list[GridRow]()
            self._rule_under(head, heavy=True)
            while rows and (not taken or self.y + rows[0].height <= self.area.bottom):
                taken.append(rows.pop(0))
                self._rule_under(taken[-1], heavy=False)
            self.pages[-1].blocks.append(Grid(self.area.x, top, widths, head, taken))

    def _rule_under(self, row: GridRow, heavy: bool) -> None:
        """Move down past the row, and draw a line under it."""
        self.y += row.height
        self.pages[-1].drawing.across(FRAME if heavy else FAINT, self.area.x, self.y, self.area.width)

    def _make_room(self, height: float) -> None:
        """Start a new page unless this height fits on the present one."""
        if self.y + height > self.area.bottom:
            self.pages.append(Page())
            self.y = self.area.y + _RUNNING_HEAD


def _row(texts: Sequence[str], widths: Sequence[float], size: float, look: str) -> GridRow:
    """A listing's row, tall enough for its texts. The place and the name are aligned left, and the figures right."""
    cells = list(zip(map(isolated, texts), (width - 2 * grid.LABEL_PADDING for width in widths), strict=True))
    return GridRow(
        max(text_height(words, size, room, True) for words, room in cells) + 2,
        [
            GridCell(Text(hyphenated(words, size, room, True), size, f"{look} label {'left' if at < 2 else 'right'}"))
            for at, (words, room) in enumerate(cells)
        ],
    )
