"""A scorecard's grid: every hand as cards, with its score and marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.golf.scorecard import Scorecard, ScoredCell, ScoredHole, Standing
from scorekeeper.golf.standings import hole_winners
from scorekeeper.golf.text import ordinal, signed
from scorekeeper.golf.wording.language import _, pgettext
from scorekeeper.golf.wording.phrases import with_sign
from scorekeeper.sheets.game import working
from scorekeeper.sheets.game.rows import Drops, RowContent, incomplete_holes, is_match_play, sum_of
from scorekeeper.sheets.layout import grid
from scorekeeper.sheets.layout.card_font import PITCH_ACROSS, PITCH_DOWN, hand_text
from scorekeeper.sheets.layout.drawing import FAINT, RING, Box
from scorekeeper.sheets.layout.page import Grid, GridCell, GridRow, Page, Text
from scorekeeper.sheets.layout.sums import Sum
from scorekeeper.sheets.layout.typeface import POINT, SMALLEST, line_height, text_height, text_width

LABEL_WIDTH = 12.0
_LABEL_ROOM = LABEL_WIDTH - 2 * grid.LABEL_PADDING
_LEAST_SCORE_WIDTH, _LEAST_COLUMN, _LEAST_ROW, _SUM_ROW, _DROPS_ROW = 10.2, 19.0, 10.0, 11.0, 9.5
_CARDS_PADDING = 2.2

Place = tuple[int, int]
"""A hole's number and a seat."""


def least_column(card: Scorecard, card_size: float) -> float:
    """Return the narrowest that a player's column can be with cards of this size."""
    beside = max(_LEAST_SCORE_WIDTH, text_width(working.shortest_marks(went_out=True), SMALLEST) + 1)
    return _cards_width(card, card_size) + beside if has_cards(card) else _LEAST_COLUMN


def has_cards(card: Scorecard) -> bool:
    """Whether any hand was entered as cards, not as a total."""
    return any(cell and cell.cards for hole in card.holes for cell in hole.cells)


@dataclass(frozen=True)
class HandsGrid:
    """Measures and draws the grid for some of the players. A large table of players needs several grids."""

    card: Scorecard
    players: Sequence[Standing]
    width: float
    card_size: float

    @property
    def scorecard(self) -> Scorecard:
        return self.card

    @cached_property
    def head(self) -> GridRow:
        """The top row, with the players' names."""
        labels = [standing.label for standing in self.players]
        size, height = grid.fit_names(labels, self._column_width, largest=12)
        names = [
            GridCell(grid.name_text(label, size, self._column_width), span=self._cells_per_player) for label in labels
        ]
        return GridRow(max(8, height + 1.6), [GridCell(_label(_("Hole"), 8)), *names])

    def height(self, line: RowContent) -> float:
        """Return the height of one row."""
        if isinstance(line, ScoredHole):
            least = self._started_hole_height if line.started else self._height_without_cards
            if not self._hole_remark(line):
                return least
        else:
            least = _DROPS_ROW if isinstance(line, Drops) else _SUM_ROW if line is self._deciding_row else 7
        # A translation may take more lines than the English.
        heading = self._heading(line)
        texts = filter(None, (heading.text, heading.below))
        return max(least, sum(text_height(text.words, text.size, _LABEL_ROOM, True) for text in texts) + 0.3)

    def cramped(self) -> set[Place]:
        """Return the hands whose working doesn't fit under their score."""
        return {
            (hole.number, cell.seat)
            for hole in self.scorecard.holes
            for player in self.players
            if (cell := hole.cells[player.seat])
            and working.has_own_working(cell)
            and not working.fits(cell, self._marks_width)
        }

    def put(self, page: Page, x: float, y: float, lines: Sequence[RowContent]) -> float:
        """Draw the names and these rows at `x`, `y`, and return the y of the bottom edge."""
        rows, heavy, top = [], {1}, y + self.head.height
        for index, row in enumerate(lines, 1):
            if isinstance(row, ScoredHole):
                cells = self._put_hole(page, row, x + LABEL_WIDTH, top)
            elif isinstance(row, Drops):
                cells = [self._drop_cell(row.hole.cells[player.seat]) for player in self.players]
            else:
                cells = [self._sum_cell(row, player) for player in self.players]
                heavy |= {index, index + 1}
            rows.append(GridRow(self.height(row), [self._heading(row), *cells]))
            top += rows[-1].height
        parts = (
            [self._cards_cell_width, self._column_width - self._cards_cell_width]
            if self._cells_per_player == 2
            else [self._column_width]
        )
        page.blocks.append(Grid(x, y, [LABEL_WIDTH, *parts * len(self.players)], self.head, rows))
        box = Box(x, y, self.width, top - y)
        grid.draw_grid(page.drawing, box, LABEL_WIDTH, len(self.players), [self.head, *rows], heavy)
        return top

    @cached_property
    def _cells_per_player(self) -> int:
        """Two, for the cards and the score; or one if every hand was typed as a total."""
        return 2 if has_cards(self.scorecard) else 1

    @cached_property
    def _column_width(self) -> float:
        return (self.width - LABEL_WIDTH) / len(self.players)

    @cached_property
    def _cards_cell_width(self) -> float:
        """The width of the cell that shows a hand's cards, or 0 if the grid has no such cells."""
        cards = _cards_width(self.scorecard, self.card_size)
        return cards + self._side_padding if self._cells_per_player == 2 else 0

    @cached_property
    def _side_padding(self) -> float:
        """The empty space on each side of a wide column, which keeps a score close to its cards."""
        return (
            max(0, self._column_width - _cards_width(self.scorecard, self.card_size) - 21) / 2
            if self._cells_per_player == 2
            else 0
        )

    @cached_property
    def _marks_width(self) -> float:
        """The width left for the working under a score."""
        return self._column_width - self._cards_cell_width - self._side_padding - 1

    @cached_property
    def _started_hole_height(self) -> float:
        cards = self.scorecard.game.rules.rows * PITCH_DOWN * self.card_size * POINT + (self.card_size - 4.6) / 2
        return max(cards, _LEAST_ROW) if self._cells_per_player == 2 else self._height_without_cards

    @property
    def _height_without_cards(self) -> float:
        """The height of a row that shows no cards."""
        return _LEAST_ROW + self.card_size - SMALLEST

    @cached_property
    def _incomplete_hole_numbers(self) -> set[int]:
        return {hole.number for hole in incomplete_holes(self.scorecard)}

    def _heading(self, row: RowContent) -> GridCell:
        """Return a row's first cell: the hole's number, or the name of the sum."""
        if isinstance(row, Drops):
            return GridCell(_label(_("Exact total"), SMALLEST))
        if isinstance(row, Sum):
            return GridCell(_label(row.words, 9))
        if remark := self._hole_remark(row):
            return GridCell(_label(str(row.number), 8), _label(remark, SMALLEST, "muted"))
        return GridCell(_label(str(row.number), 12))

    def _hole_remark(self, hole: ScoredHole) -> str:
        """The words under a hole's number, such as `playoff` or `not counted`; usually none."""
        if hole.playoff:
            return _("playoff")
        if not hole.counted:
            return _("not counted")
        return _("left out") if hole.number in self._incomplete_hole_numbers else ""

    def _ringed_seats(self, hole: ScoredHole) -> list[int]:
        """The seats whose scores get a ring: the hole's best or, in match play, its winners."""
        if hole.counted and is_match_play(self.scorecard):
            return hole_winners(hole, self.scorecard.game.rules)
        return hole.best if hole.counted or hole.playoff else []

    def _put_hole(self, page: Page, hole: ScoredHole, x: float, y: float) -> list[GridCell]:
        """Draw one hole's marks on the page, and return its cells."""
        cells: list[GridCell] = []
        best, height = self._ringed_seats(hole), self.height(hole)
        for place, player in enumerate(self.players):
            box = Box(x + place * self._column_width, y, self._column_width, height)
            cell = hole.cells[player.seat]
            if hole.dealer == player.seat:
                grid.draw_dealer_mark(page.drawing, box.x, box.y, 2)
            if cell is None:
                page.drawing.line(FAINT, (box.x, box.bottom), (box.right, box.y))
                cells.append(GridCell(span=self._cells_per_player))
            elif cell.score is None:
                if not self.scorecard.by_totals:  # A game that is over needs no room for a pencil.
                    if not cell.away:
                        grid.draw_empty_circle(page.drawing, box)
                    grid.draw_dots(page.drawing, box)
                waiting = working.marks(cell, box.width)
                cells.append(
                    GridCell(Text(waiting, SMALLEST, "muted corner") if waiting else None, span=self._cells_per_player)
                )
            else:
                if self._cells_per_player == 2:
                    cells.append(GridCell(Text(hand_text(cell.cards), self.card_size, "cards") if cell.cards else None))
                beside = box._replace(
                    x=box.x + self._cards_cell_width, width=box.width - self._cards_cell_width - self._side_padding
                )
                cells.append(self._put_score(page, hole, cell, beside, player.seat in best))
        return cells

    def _put_score(self, page: Page, hole: ScoredHole, cell: ScoredCell, box: Box, best: bool) -> GridCell:
        """Return the score's cell, with its working underneath. If it is the `best`, also draw a ring round it."""
        pending = working.is_pending(cell, hole, self.scorecard.game.rules)
        score = signed(cell.score or 0) + working.PENDING * pending
        size = self.card_size + 4
        while text_width(score, size, True) > box.width - 3.4 and size > SMALLEST:
            size = max(SMALLEST, size - 1)
        marks = working.marks(cell, self._marks_width)
        if best:
            height = line_height(size) + 0.7
            width = max(height, text_width(score, size, True) + 2.4)
            middle = box.y + (box.height - (line_height(SMALLEST) + 0.5 if marks else 0)) / 2
            ring = Box(box.x + (box.width - width) / 2, middle - height / 2, width, height)
            page.drawing.rounded(RING, ring, height / 2)
        return GridCell(
            Text(score, size, "muted" if pending or hole.number in self._incomplete_hole_numbers else "bold"),
            Text(marks, SMALLEST, "muted marks") if marks else None,
            unused=self._side_padding,
        )

    def _drop_cell(self, cell: ScoredCell | None) -> GridCell:
        """The cell that shows how an exact total changed a player's total; empty if it didn't."""
        if not cell or not cell.drop or cell.running_total is None:
            return GridCell(span=self._cells_per_player)
        change = f"{signed(cell.running_total - cell.drop)}{working.BECOMES}{signed(cell.running_total)}"
        return GridCell(Text(with_sign(cell.drop), 11, "bold"), Text(change, SMALLEST, "muted"), self._cells_per_player)

    def _sum_cell(self, row: Sum, standing: Standing) -> GridCell:
        """A player's cell in a row of sums. In the row that decides the game, it also shows their place."""
        total = sum_of(row, self.scorecard, standing)
        if total is None:
            return GridCell(span=self._cells_per_player)
        if row is not self._deciding_row:
            return GridCell(Text(signed(total), 11, "bold"), span=self._cells_per_player)
        return GridCell(
            Text(signed(total), 15 if abs(total) < 10_000 else 11, "bold"),
            self._place_label(standing),
            self._cells_per_player,
        )

    def _place_label(self, standing: Standing) -> Text:
        """Return the words under a final total, such as `Winner` or `2nd`."""
        if self.scorecard.undecided:
            return grid.fitted_label(_("pending"), SMALLEST + 1, self._column_width, "muted")
        if standing.winner:
            words = _("Winner")
        elif standing.place == 1:
            words = pgettext("nobody won", "draw") if self.scorecard.drawn else _("playoff")
        else:
            words = place_words(standing) or _("no place")
        return grid.fitted_label(
            words, SMALLEST + 1, self._column_width, "bold green" if standing.place == 1 else "muted"
        )

    @property
    def _deciding_row(self) -> Sum:
        """The row of sums that the places come from."""
        return Sum.HOLES_WON if is_match_play(self.scorecard) else Sum.TOTAL


def place_words(standing: Standing) -> str:
    """Return a place such as `2nd`, `left` for someone who left the game, or "" for someone with no place yet."""
    if standing.left:
        return pgettext("left the game", "left")
    return ordinal(standing.place) if standing.place else ""


def _label(words: str, size: float, look: str = "bold green") -> Text:
    """A row's heading, fitted to the first column."""
    return grid.fitted_label(words, size, _LABEL_ROOM, f"{look} label")


def _cards_width(scorecard: Scorecard, card_size: float) -> float:
    """The width of one hand's cards, with their padding, in millimetres."""
    return scorecard.game.rules.columns * PITCH_ACROSS * card_size * POINT + _CARDS_PADDING
