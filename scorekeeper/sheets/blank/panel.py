"""One game's blank sheet, fitted into a panel: a whole page, or half of one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.golf.names import distinct_labels
from scorekeeper.golf.text import long_date
from scorekeeper.golf.wording import describe
from scorekeeper.golf.wording.how_to_play import boxed_game
from scorekeeper.golf.wording.language import _, pgettext
from scorekeeper.sheets.blank.footer import footer_passages
from scorekeeper.sheets.blank.qr_code import CODE_SIDE, put_qr_code, qr_code_height
from scorekeeper.sheets.blank.scale import HALF, LARGE, ORDINARY, Scale
from scorekeeper.sheets.layout import grid
from scorekeeper.sheets.layout.columns import GUTTER
from scorekeeper.sheets.layout.drawing import DOTTED, FINE, Box
from scorekeeper.sheets.layout.page import Grid, GridCell, GridRow, Page, Text
from scorekeeper.sheets.layout.prose import Passage
from scorekeeper.sheets.layout.sums import Sum
from scorekeeper.sheets.layout.typeface import (
    isolated,
    largest_size,
    line_height,
    text_height,
    text_width,
    words_fit,
)
from scorekeeper.sheets.options import BlankSheet

_CARD_BOX_WIDTH, _CARD_BOX_HEIGHT = 5.4, 5.8
_BESIDE_CARD_BOXES = 13.5
_CORNER, _CORNER_BY_BOXES = 3.0, 2.4


@dataclass(frozen=True)
class Panel:
    """Measures and draws one blank sheet. From the top: a header, the grid, a legend and a footer."""

    sheet: BlankSheet
    width: float
    height: float
    holes: range
    brief: bool
    """Whether the footer is only the rules in one paragraph, to save room."""

    @cached_property
    def scale(self) -> Scale:
        """The sizes to draw with: for large print, a half page or an ordinary page."""
        return LARGE if self.sheet.large_print else HALF if self.sheet.per_page == 2 else ORDINARY

    @property
    def column(self) -> float:
        """The width of a player's column."""
        return (self.width - self.scale.label_width) / self.sheet.players

    @property
    def least_column(self) -> float:
        """The narrowest that a player's column may be."""
        boxes = (self.sheet.rules.columns * _CARD_BOX_WIDTH + _BESIDE_CARD_BOXES) * self._card_box_scale
        return max(self.scale.least_column, boxes * self.sheet.card_boxes)

    @property
    def least_row(self) -> float:
        """The least height that a hole's row may have."""
        boxes = self.sheet.rules.rows * _CARD_BOX_HEIGHT * self._card_box_scale + 1.6
        return max(self.scale.least_row, boxes * self.sheet.card_boxes)

    @cached_property
    def row(self) -> float:
        """The height of a hole's row: an equal share of the free height, up to a limit."""
        around = self._header_height + self._name_size_and_height[1] + self._legend_height + self._footer_height
        room, sums = self.height - around, len(self._row_labels) - len(self.holes)
        even = room / len(self._row_labels)
        if even >= self.least_row:
            return min(even, max(26, self.least_row))
        return min(self.least_row, (room - sums * self.scale.least_row) / len(self.holes))

    @property
    def fits(self) -> bool:
        """Whether the cells are large enough to write in."""
        return self.column >= self.least_column and self.row >= self.least_row

    @property
    def names_are_whole(self) -> bool:
        """Whether every name fits its column without a hyphen."""
        return all(
            words_fit(label, self._name_size_and_height[0], self.column - 2 * grid.NAME_PADDING)
            for label in self._player_labels
        )

    def put(self, page: Page, x: float, y: float) -> None:
        """Draw the sheet on the page, with its top left corner at `x`, `y`."""
        self._put_header(page, x, y)
        bottom = self._put_grid(page, x, y + self._header_height)
        self._put_legend(page, x, bottom)
        for passage, width in self._footer:
            passage.put(page, x, y + self.height - self._footer_height, width)
            x += width + GUTTER

    @property
    def _ends_game(self) -> bool:
        """Whether this panel has the total and the winner: it has the last hole, or the game has no set length."""
        return self.sheet.open_ended or self.holes[-1] == self.sheet.rules.holes

    @property
    def _card_box_scale(self) -> float:
        """How much large print enlarges the boxes in which players write their cards: 1 on an ordinary sheet."""
        return 1.25 if self.sheet.large_print else 1

    # The header: a title over the summary, and beside them lines for the date and the place.

    @cached_property
    def _title(self) -> tuple[Text, float]:
        """The title, and the width that it may take."""
        words, scale = isolated(self.sheet.title) or boxed_game(self.sheet.rules) or _("Golf"), self.scale
        width = self._header_left_width - scale.title * 0.34
        sizes = [size for size in (30, 26, 22, 17, 14, 12) if size <= scale.title]
        return Text(words, largest_size([words], sizes, width), "bold green"), width

    @property
    def _header_left_width(self) -> float:
        """The width of the header's left column, which holds the title and the summary."""
        return self.width * 0.58

    @cached_property
    def _summary(self) -> str:
        """The line under the title: the date, the kind of game, and how it is won or which holes are on this page."""
        whole = self.holes[0] == 1 and self._ends_game
        if not whole:
            ending = _("holes {first}–{last}", first=self.holes[0], last=self.holes[-1])
        else:
            ending = _("most holes won wins") if self.sheet.rules.is_match_play else _("lowest total wins")
        date = [long_date(self.sheet.date)] if self.sheet.date else []
        return " · ".join([*date, describe.summary(self.sheet.rules), ending])

    @cached_property
    def _header_height(self) -> float:
        title, width = self._title
        summary = text_height(self._summary, self.scale.text, self._header_left_width)
        words = max(line_height(self.scale.title), text_height(title.words, title.size, width, True)) + summary + 2.5
        if self.sheet.link:
            return max(words, qr_code_height(self.width - self._header_left_width - 3, self.scale.text))
        return words

    def _put_header(self, page: Page, x: float, y: float) -> None:
        """Draw the title and the summary, and beside them the QR code or else lines for the date and the place."""
        (title, width), size = self._title, self.scale.text
        summary_y = y + self._header_height - 2.5 - text_height(self._summary, size, self._header_left_width)
        title_y = summary_y - text_height(title.words, title.size, width, True)
        page.write(x + grid.draw_flag(page.drawing, x, title_y, title.size), title_y, width, title, level=1)
        page.write(x, summary_y, self._header_left_width, Text(self._summary, size))
        left, last = x + self._header_left_width + 3, y + self._header_height - 3
        if self.sheet.link:
            put_qr_code(page, self.sheet.link, Box(left, y, x + self.width - left, CODE_SIDE), size)
            return
        for words, line in ((_("Date"), y + (last - y) / 2 - 0.4), (pgettext("where a game is played", "Place"), last)):
            grid.put_blank(page, Text(words, size, "muted"), left, line, x + self.width - left)

    # The grid.

    @cached_property
    def _player_labels(self) -> list[str]:
        """Each seat's name, with namesakes numbered. A blank name stays blank."""
        named = iter(distinct_labels([name for name in self.sheet.names if name]))
        return [name and next(named) for name in self.sheet.names]

    @cached_property
    def _name_size_and_height(self) -> tuple[float, float]:
        """The type size of the players' names, and the height of their row."""
        size, height = grid.fit_names(self._player_labels, self.column, self.scale.number, self.scale.small)
        return size, max(height + 2, self.scale.least_row * 1.2)

    @cached_property
    def _row_labels(self) -> list[int | Sum]:
        """The grid's rows from top to bottom, each as a hole's number or a sum."""
        holes = self.sheet.rules.holes
        labels: list[int | Sum] = []
        for hole in self.holes:
            labels.append(hole)
            if holes == 18 and hole % 9 == 0:
                labels.append(Sum.OUT if hole == 9 else Sum.IN)
        if self._ends_game:
            rules = self.sheet.rules
            after = {Sum.HOLES_WON: rules.is_match_play, Sum.PLAYOFF: "playoff" in rules.standings.ties}
            return [*labels, Sum.TOTAL, *(row for row, needed in after.items() if needed)]
        return labels if holes == 18 else [*labels, Sum.SO_FAR]

    def _put_grid(self, page: Page, x: float, y: float) -> float:
        """Draw the grid, and return the y of its bottom edge."""
        scale, players = self.scale, self.sheet.players

        def heading_cell(words: str) -> GridCell:
            room = scale.label_width - 2 * grid.LABEL_PADDING
            return GridCell(grid.fitted_label(words, scale.text + 1, room, "bold green label", scale.small))

        name_size, names_height = self._name_size_and_height
        names = [
            GridCell(
                grid.name_text(label, name_size, self.column)
                if label
                else Text(_("Player"), scale.small, "muted corner")
            )
            for label in self._player_labels
        ]
        head = GridRow(names_height, [heading_cell(_("Hole")), *names])
        sum_height = self.row if self.row > self.least_row else scale.least_row
        rows, heavy, top = [], {1}, y + names_height
        first_top = top
        for index, label in enumerate(self._row_labels, 1):
            if isinstance(label, int):
                number = GridCell(Text(str(label), scale.number, "bold green"))
                rows.append(GridRow(self.row, [number, GridCell(span=players)]))
                self._draw_hole(page, x + scale.label_width, top)
            else:
                rows.append(GridRow(sum_height, [heading_cell(label.words), GridCell(span=players)]))
                heavy |= {index, index + 1}
                self._draw_dots(page, x + scale.label_width, first_top, top)
                first_top = top + sum_height
            top += rows[-1].height
        self._draw_dots(page, x + scale.label_width, first_top, top)
        page.blocks.append(Grid(x, y, [scale.label_width, *[self.column] * players], head, rows))
        grid.draw_grid(page.drawing, Box(x, y, self.width, top - y), scale.label_width, players, [head, *rows], heavy)
        return top

    def _draw_hole(self, page: Page, x: float, y: float) -> None:
        """Draw the marks to fill in, in each player's cell of one hole."""
        marks = self.scale.marks
        corner = _CORNER_BY_BOXES if self.sheet.card_boxes else _CORNER * marks
        for seat in range(self.sheet.players):
            cell = Box(x + seat * self.column, y, self.column, self.row)
            grid.draw_empty_corner(page.drawing, cell.x, cell.y, corner)
            if self.sheet.card_boxes:
                self._draw_card_boxes(page, cell)
            else:
                grid.draw_empty_circle(page.drawing, cell, marks)

    def _draw_dots(self, page: Page, x: float, top: float, bottom: float) -> None:
        """Draw the dotted line between score and total. One line through several holes renders faster than many."""
        if bottom > top and not self.sheet.card_boxes:
            for seat in range(self.sheet.players):
                grid.draw_dots(page.drawing, Box(x + seat * self.column, top, self.column, bottom - top))

    def _draw_card_boxes(self, page: Page, cell: Box) -> None:
        """Draw an empty box for each card of a hand, with the score's dotted line and going-out circle beside them."""
        rules, marks = self.sheet.rules, self.scale.marks
        across = min((cell.width - _BESIDE_CARD_BOXES * self._card_box_scale) / rules.columns, 8)
        down = min((cell.height - 1.6) / rules.rows, across * 1.3)
        left, top = cell.x + 2.2, cell.y + (cell.height - down * rules.rows + 0.6) / 2
        for row in range(rules.rows):
            for column in range(rules.columns):
                # Rounded corners would make the file twice the size.
                page.drawing.rectangle(FINE, Box(left + column * across, top + row * down, across - 0.6, down - 0.6))
        scores = left + rules.columns * across + 0.4
        page.drawing.across(DOTTED, scores, cell.y + cell.height * 0.55, cell.right - scores)
        inset = grid.MARK_RADIUS * marks + 0.7
        grid.draw_out_mark(page.drawing, cell.right - inset, cell.y + inset, marks)

    # Under the grid: what the marks mean, and a line for the winner.

    @cached_property
    def _legend(self) -> list[tuple[str, float, float]]:
        """Each item of the legend: its words, and its x and y from the legend's top left corner."""
        dots = _("Score above, running total below") if self.sheet.card_boxes else _("Score left, running total right")
        parts, x, y = [], 0.0, 0.0
        for words in (_("Dealer: fill it in"), _("Went out: fill it in"), dots):
            width = text_width(words, self.scale.small) + 4 * self.scale.marks
            if x and x + width > self.width * 0.62:
                x, y = 0.0, y + line_height(self.scale.small) + 0.6
            parts.append((words, x, y))
            x += width + 4
        return parts

    @property
    def _winner_line(self) -> float:
        """The distance from the grid down to the line for the winner's name. The legend ends on that line too."""
        return max(self.scale.least_row, self._legend[-1][2] + line_height(self.scale.small) + 2)

    @property
    def _legend_height(self) -> float:
        """The height between the grid and the footer: the legend, the winner's line and the space under them."""
        return self._winner_line + (5 if len(self.holes) <= 9 and self.scale is ORDINARY else 2)

    def _put_legend(self, page: Page, x: float, y: float) -> None:
        size, marks = self.scale.small, self.scale.marks
        line = y + self._winner_line
        top = line - line_height(size) - self._legend[-1][2]
        for words, across, down in self._legend:
            page.write(x + across + 4 * marks, top + down, text_width(words, size) + 1, Text(words, size, "muted"))
        dealer, out, dots = ((x + across, top + down + line_height(size) / 2) for _words, across, down in self._legend)
        left, high, side = dealer[0], dealer[1] - 1.3 * marks, _CORNER * marks
        page.drawing.line(FINE, (left, high), (left + side, high), (left, high + side), (left, high))
        grid.draw_out_mark(page.drawing, out[0] + 1.4 * marks, out[1], marks)
        if self.sheet.card_boxes:
            page.drawing.across(DOTTED, dots[0], dots[1], 3 * marks)
        else:
            page.drawing.down(DOTTED, dots[0] + 2 * marks, dots[1] - 1.4 * marks, 3 * marks)
        if self._ends_game:
            winner = Text(_("Winner"), self.scale.text + 1, "bold green")
            grid.put_blank(page, winner, x + self.width * 0.65, line, self.width * 0.35)

    # The footer.

    @cached_property
    def _footer(self) -> Sequence[tuple[Passage, float]]:
        """The footer's passages, each with its width."""
        return footer_passages(self.sheet.rules, self.scale, self.width, self.brief)

    @cached_property
    def _footer_height(self) -> float:
        return max(passage.height(width) for passage, width in self._footer)
