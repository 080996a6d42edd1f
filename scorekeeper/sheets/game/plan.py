"""Lays a game's scorecard out on as few pages as it can, with the largest cards that allows."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from scorekeeper.golf.scorecard import Scorecard, ScoredHole, Standing
from scorekeeper.golf.scorecard import scorecard as score_game
from scorekeeper.golf.text import listed, long_date
from scorekeeper.golf.wording import describe
from scorekeeper.golf.wording.how_to_play import title_of
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.golf.wording.scorecard import headline
from scorekeeper.sheets.game import summary as game_summary
from scorekeeper.sheets.game.hands import LABEL_WIDTH, HandsGrid, Place, least_column
from scorekeeper.sheets.game.notes import with_labels
from scorekeeper.sheets.game.rows import RowContent, has_no_set_length, incomplete_holes, last_started, scorecard_rows
from scorekeeper.sheets.game.small_print import dense_small_print, small_print
from scorekeeper.sheets.layout.columns import balanced_height, pour_over_pages
from scorekeeper.sheets.layout.drawing import Box
from scorekeeper.sheets.layout.grid import draw_flag, put_blank
from scorekeeper.sheets.layout.page import Page, Paper, Plan, Text
from scorekeeper.sheets.layout.sums import Sum
from scorekeeper.sheets.layout.typeface import SMALLEST, isolated, largest_size, text_height
from scorekeeper.sheets.options import GameSheet, check_paper

_CARD_SIZES = (10, 9, 8, 7.5, SMALLEST)
_GAP, _WINNER_LINE = 4.0, 7.5
_ROOMY_RESULTS, _TALLEST_RESULTS = 42.0, 75.0
_TALLEST_DENSE_PRINT = 60.0
"""In a taller block of dense small print, a note would be too hard to find."""


def plan_game_sheet(sheet: GameSheet) -> Plan:
    """Lay out a game's scorecard: the grid of hands, the results, then the small print."""
    scorecard, paper_name = score_game(sheet.game), check_paper(sheet.paper)
    portrait, landscape = Paper(paper_name), Paper(paper_name, landscape=True)
    paper = (
        landscape
        if len(_player_groups(scorecard, portrait)) > 1 and len(_player_groups(scorecard, landscape)) == 1
        else portrait
    )
    layout = _Layout(scorecard, paper, sheet.holes, dense=False)
    if layout.count_pages(SMALLEST, 0) > 1:
        dense = _Layout(scorecard, paper, sheet.holes, dense=True)
        if dense.small_print_height <= _TALLEST_DENSE_PRINT:
            layout = min(layout, dense, key=lambda one: one.count_pages(SMALLEST, 0))
    if has_no_set_length(scorecard) and not sheet.holes:
        layout.fill_last_page_with_holes()
    widest = max(map(len, layout.groups))
    sizes = [size for size in _CARD_SIZES if LABEL_WIDTH + widest * least_column(scorecard, size) <= paper.area.width]
    size = next((size for size in sizes if layout.has_room_for(size)), SMALLEST)
    return Plan(_("{title}: scorecard", title=_caption(scorecard)), paper, layout.pages(size))


def _player_groups(scorecard: Scorecard, paper: Paper) -> list[Sequence[Standing]]:
    """Split the players among as few grids as can hold their cards at a readable size."""
    most = int((paper.area.width - LABEL_WIDTH) / least_column(scorecard, SMALLEST))
    each = ceil(len(scorecard.players) / ceil(len(scorecard.players) / most))
    return [scorecard.players[first : first + each] for first in range(0, len(scorecard.players), each)]


def _caption(scorecard: Scorecard) -> str:
    """Return the title and the date: `Friday · 6 March 2026`."""
    title, date = title_of(scorecard.game), scorecard.game.date
    return f"{isolated(title)} · {long_date(date)}" if date else isolated(title)


def _progress_notes(scorecard: Scorecard) -> list[str]:
    """Return the caption's remarks on a game that is unfinished, or that ended early."""
    if scorecard.finished:
        return [_("ended after hole {hole}", hole=scorecard.last_hole)] if scorecard.ended_early else []
    numbers = [str(hole.number) for hole in incomplete_holes(scorecard)]
    if not numbers:
        return [_("unfinished")]
    left_out = ngettext(
        "the totals leave out hole {holes}, which lacks a hand",
        "the totals leave out holes {holes}, which lack a hand",
        len(numbers),
        holes=listed(numbers),
    )
    return [_("unfinished"), left_out]


class _GridPart(NamedTuple):
    """The rows of a grid that are on one page."""

    page: int
    grid: HandsGrid
    rows: list[RowContent]
    bottom: float


class _Layout:
    """Measures and draws a scorecard's pages. `dense` sets the small print as one wide column."""

    def __init__(self, scorecard: Scorecard, paper: Paper, holes: int | None, dense: bool) -> None:
        self.scorecard, self.area = scorecard, paper.area
        self.groups, self.rows = _player_groups(scorecard, paper), scorecard_rows(scorecard, holes)
        self.columns = 1 if dense else game_summary.COLUMNS
        self.cramped = self._cramped(SMALLEST)
        self.small_print = (
            dense_small_print(scorecard, self.cramped)
            if dense
            else small_print(scorecard, self.cramped, self.area.width)
        )
        self.small_print_height = balanced_height(self.small_print, self.area.width, self.columns)
        self.results_height = game_summary.results_height(scorecard, self.area.width)

        self.caption = " · ".join(
            [_caption(scorecard), describe.summary(scorecard.game.rules), *_progress_notes(scorecard)]
        )
        words = headline(with_labels(scorecard, [isolated(standing.label) for standing in scorecard.players])) or _(
            "Scorecard"
        )
        self.headline = Text(words, largest_size([words], (26, 22, 18, 14, 12), self.area.width - 9), "bold green left")
        self.headline_height = text_height(words, self.headline.size, self.area.width - 9, True)
        self.first_top = self.area.y + self.headline_height + text_height(self.caption, 9, self.area.width) + 2.2
        self.later_top = self.area.y + text_height(self.caption, 8, self.area.width - 25) + 2.5

    def fill_last_page_with_holes(self) -> None:
        """Add as many empty holes as fit without another page."""
        pages = self.count_pages(SMALLEST, 0)
        for holes in range(last_started(self.scorecard) + 1, self.scorecard.last_hole + 1):
            fewer, self.rows = self.rows, max(self.rows, scorecard_rows(self.scorecard, holes), key=len)
            if self.count_pages(SMALLEST, 0) > pages:
                self.rows = fewer
                return

    def has_room_for(self, card_size: float) -> bool:
        """Whether cards of this size add no page, hide no score's working, and leave the results where they are."""
        return (
            self.count_pages(card_size, _ROOMY_RESULTS) <= self.count_pages(SMALLEST, 0)
            and self._cramped(card_size) == self.cramped
            and bool(
                self._first_page_results_box(self._paginate_grids(card_size))
                or not self._first_page_results_box(self._paginate_grids(SMALLEST))
            )
        )

    def count_pages(self, card_size: float, results_height: float) -> int:
        """Count the pages without drawing them, allowing at least `results_height` for the standings and the chart."""
        pieces = self._paginate_grids(card_size)
        page, y = pieces[-1].page, pieces[-1].bottom
        at_end = self.results_height and not self._first_page_results_box(pieces)
        results = max(results_height, self.results_height) + _GAP if at_end else 0
        over = y + _GAP + results + self.small_print_height - self.area.bottom
        return page + 1 + max(0, ceil(over / self.area.height))

    def pages(self, card_size: float) -> list[Page]:
        """Draw all the pages, with cards of this size."""
        pages, y = [self._first_page()], self.first_top
        pieces = self._paginate_grids(card_size)
        for page, grid, rows, bottom in pieces:
            if page == len(pages):
                pages.append(Page())
                y = self.later_top
            grid.put(pages[-1], self.area.x, y, rows)
            y = bottom + _GAP
        if not self.scorecard.finished:
            width = self.area.width * 0.35
            put_blank(pages[-1], Text(_("Winner"), 9, "bold green"), self.area.right - width, y - _GAP, width)
        if front := self._first_page_results_box(pieces):
            game_summary.put_results(pages[0], self.scorecard, front)
        elif self.results_height:
            y = self._put_results(pages, y)
        self._put_small_print(pages, y)
        for number, later in enumerate(pages[1:], 2):
            self._put_page_header(later, _("Page {number} of {pages}", number=number, pages=len(pages)))
        return pages

    def _cramped(self, card_size: float) -> set[Place]:
        """Return the hands whose working doesn't fit under their score at this card size."""
        grids = (HandsGrid(self.scorecard, group, self.area.width, card_size) for group in self.groups)
        return {place for grid in grids for place in grid.cramped()}

    def _first_page_results_box(self, pieces: list[_GridPart]) -> Box | None:
        """Return the room for the results on page 1, if the next grid moved to page 2 and left enough."""
        last = [piece for piece in pieces if piece.page == 0][-1]
        top = last.bottom + _GAP
        if last is pieces[-1] or Sum.TOTAL not in last.rows or not 0 < self.results_height <= self.area.bottom - top:
            return None
        height = max(self.results_height, min(self.area.bottom - top, _TALLEST_RESULTS))
        return Box(self.area.x, top, self.area.width, height)

    def _paginate_grids(self, card_size: float) -> list[_GridPart]:
        """Split the grids' rows among pages."""
        pieces: list[_GridPart] = []
        page, y = 0, self.first_top
        for group in self.groups:
            grid = HandsGrid(self.scorecard, group, self.area.width, card_size)
            winner = _WINNER_LINE if group is self.groups[-1] and not self.scorecard.finished else 0
            whole = grid.head.height + sum(map(grid.height, self.rows)) + winner
            if pieces and y + whole > self.area.bottom and self.later_top + whole <= self.area.bottom:
                page, y = page + 1, self.later_top
            rows: list[RowContent] = []
            for run in self._unbreakable_rows(grid):
                needed = sum(map(grid.height, run)) + (0 if rows else grid.head.height)
                if y + needed + winner * (run[-1] is self.rows[-1]) > self.area.bottom:
                    pieces += [_GridPart(page, grid, rows, y)] if rows else []
                    page, y, rows = page + 1, self.later_top, []
                    needed = sum(map(grid.height, run)) + grid.head.height
                rows, y = rows + run, y + needed
            pieces.append(_GridPart(page, grid, rows, y + winner))
            y += _GAP
        return pieces

    def _unbreakable_rows(self, grid: HandsGrid) -> list[list[RowContent]]:
        """Group the rows that stay on one page: each nine of 18 holes if it fits, or else a hole and its sums."""
        if Sum.OUT in self.rows:
            turn = self.rows.index(Sum.OUT) + 1
            nines = [self.rows[:turn], self.rows[turn:]]
            room = self.area.bottom - self.first_top - grid.head.height - _WINNER_LINE * (not self.scorecard.finished)
            if all(sum(map(grid.height, nine)) <= room for nine in nines):
                return nines
        runs: list[list[RowContent]] = []
        for row in self.rows:
            if not runs or (isinstance(row, ScoredHole) and runs[-1] != [Sum.START]):
                runs.append([])
            runs[-1].append(row)
        return runs

    def _first_page(self) -> Page:
        """Return a new page with the flag, the headline and the caption."""
        page, area = Page(), self.area
        flag = draw_flag(page.drawing, area.x, area.y, self.headline.size)
        page.write(area.x + flag, area.y, area.width - 9, self.headline, level=1)
        page.write(area.x, area.y + self.headline_height, area.width, Text(self.caption, 9))
        return page

    def _put_page_header(self, page: Page, number: str) -> None:
        """Put the caption and the page number at the top of a later page, and first in its reading order."""
        head, area = Page(), self.area
        head.write(area.x, area.y, area.width - 25, Text(self.caption, 8))
        head.write(area.right - 24, area.y, 24, Text(number, 8, "muted right"))
        page.blocks[:0] = head.blocks

    def _put_results(self, pages: list[Page], y: float) -> float:
        """Draw the standings and the chart at `y`, or on a new page added to `pages`. Return the y below them."""
        area = self.area
        if y + self.results_height > area.bottom:
            pages.append(Page())
            y = self.later_top
        spare = area.bottom - y - _GAP - self.small_print_height
        # If the small print needs another page anyway, the chart may as well have the rest of this one.
        height = spare if spare >= self.results_height else area.bottom - y
        # With no chart, the standings need only a little air between their rows.
        tallest = (
            self.results_height + _GAP * len(self.scorecard.players) / 2
            if self.scorecard.by_totals
            else _TALLEST_RESULTS
        )
        height = max(self.results_height, min(height, tallest))
        game_summary.put_results(pages[-1], self.scorecard, Box(area.x, y, area.width, height))
        return y + height + _GAP

    def _put_small_print(self, pages: list[Page], y: float) -> None:
        """Draw the small print from `y` on the last page, adding to `pages` if it runs over."""
        area = self.area
        first, later = (Box(area.x, top, area.width, area.bottom - top) for top in (y, self.later_top))
        pour_over_pages(pages, self.small_print, first, later, self.columns)
