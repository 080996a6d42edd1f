"""A scorecard's table: every hand as cards, with its score and marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.golf.rules import MOST_HOLES
from scorekeeper.golf.scorecard import Scorecard, ScoredCell, ScoredHole, Standing
from scorekeeper.golf.text import ordinal, signed
from scorekeeper.sheets import grid, working
from scorekeeper.sheets.card_font import PITCH_ACROSS, PITCH_DOWN, hand_text
from scorekeeper.sheets.drawing import FAINT, RING, Box
from scorekeeper.sheets.page import Cell, Page, Row, Table, Text
from scorekeeper.sheets.typeface import POINT, SMALLEST, line_height, text_width

LABEL_WIDTH = 12.0
_LEAST_SCORE_WIDTH, _LEAST_COLUMN, _LEAST_ROW, _SUM_ROW = 10.2, 19.0, 10.0, 11.0
_CARDS_PADDING = 2.2

Line = ScoredHole | str
"""A hole, or the label of a row of totals."""
Place = tuple[int, int]
"""A hole's number and a seat."""


def least_column(card: Scorecard, card_size: float) -> float:
    return _cards_width(card, card_size) + _LEAST_SCORE_WIDTH if has_cards(card) else _LEAST_COLUMN


def has_cards(card: Scorecard) -> bool:
    return any(cell and cell.cards for hole in card.holes for cell in hole.cells)


def table_lines(card: Scorecard) -> list[Line]:
    """The table from top to bottom. Holes played after the game's end come under the total."""
    lines: list[Line] = ["Start"] if any(line.player.start_total for line in card.players) else []
    for hole in card.holes[: _last_row(card)]:
        lines.append(hole)
        if card.last_hole == 18 and hole.number % 9 == 0:
            lines.append("Out" if hole.number == 9 else "In")
        elif hole.number == card.last_complete and not card.finished:
            lines.append("So far")
    return [*lines, "Total", *(hole for hole in card.holes[card.last_hole :] if hole.started)]


@dataclass(frozen=True)
class GameTable:
    """The columns of some of the players."""

    card: Scorecard
    players: Sequence[Standing]
    width: float
    card_size: float

    @cached_property
    def head(self) -> Row:
        size, height = grid.fit_names([line.label for line in self.players], self._column, largest=12)
        names = [Cell(Text(line.label, size, "bold name"), span=self._span) for line in self.players]
        return Row(max(8, height + 1.6), [Cell(Text("Hole", 8, "bold green")), *names])

    def height(self, line: Line) -> float:
        if not isinstance(line, ScoredHole):
            return _SUM_ROW if line == "Total" else 7
        return self._hole_height if line.started else self._height_without_cards

    def cramped(self) -> set[Place]:
        """The hands whose sets and bonuses have no room to be shown under their scores."""
        return {
            (hole.number, cell.seat)
            for hole in self.card.holes
            for player in self.players
            if (cell := hole.cells[player.seat]) and working.earned(cell) and not working.fits(cell, self._marks_width)
        }

    def put(self, page: Page, x: float, y: float, lines: Sequence[Line]) -> float:
        """Returns the bottom edge."""
        rows, heavy, top = [], {1}, y + self.head.height
        for index, line in enumerate(lines, 1):
            if isinstance(line, ScoredHole):
                cells = self._hole(page, line, x + LABEL_WIDTH, top)
            else:
                cells = [Cell(Text(line, 9, "bold green")), *(self._sum(line, player) for player in self.players)]
                heavy |= {index, index + 1}
            rows.append(Row(self.height(line), cells))
            top += rows[-1].height
        parts = [self._cards_part, self._column - self._cards_part] if self._span == 2 else [self._column]
        page.blocks.append(Table(x, y, [LABEL_WIDTH, *parts * len(self.players)], self.head, rows))
        box = Box(x, y, self.width, top - y)
        grid.draw_grid(page.drawing, box, LABEL_WIDTH, len(self.players), [self.head, *rows], heavy)
        return top

    @cached_property
    def _span(self) -> int:
        """A player's column is cards beside a score, unless every hand was typed as a total."""
        return 2 if has_cards(self.card) else 1

    @cached_property
    def _column(self) -> float:
        return (self.width - LABEL_WIDTH) / len(self.players)

    @cached_property
    def _cards_part(self) -> float:
        cards = _cards_width(self.card, self.card_size)
        return cards + self._unused if self._span == 2 else 0

    @cached_property
    def _unused(self) -> float:
        """On each side of a wide column, so that a score stays beside its cards."""
        return max(0, self._column - _cards_width(self.card, self.card_size) - 21) / 2 if self._span == 2 else 0

    @cached_property
    def _marks_width(self) -> float:
        return self._column - self._cards_part - self._unused - 1

    @cached_property
    def _hole_height(self) -> float:
        cards = self.card.game.rules.rows * PITCH_DOWN * self.card_size * POINT + (self.card_size - 4.6) / 2
        return max(cards, _LEAST_ROW) if self._span == 2 else self._height_without_cards

    @property
    def _height_without_cards(self) -> float:
        return _LEAST_ROW + self.card_size - SMALLEST

    def _hole(self, page: Page, hole: ScoredHole, x: float, y: float) -> list[Cell]:
        number = Text(str(hole.number), 12 if hole.counted else 8, "bold green")
        cells = [Cell(number, None if hole.counted else Text("not counted", SMALLEST, "muted"))]
        best = hole.best if hole.counted else []
        for place, player in enumerate(self.players):
            box = Box(x + place * self._column, y, self._column, self.height(hole))
            cell = hole.cells[player.seat]
            if hole.dealer == player.seat:
                grid.draw_dealer_mark(page.drawing, box.x, box.y, 2)
            if cell is None:
                page.drawing.line(FAINT, (box.x, box.bottom), (box.right, box.y))
                cells.append(Cell(span=self._span))
            elif cell.score is None:
                grid.draw_empty_circle(page.drawing, box)
                grid.draw_dots(page.drawing, box)
                waiting = working.marks(cell, box.width)
                cells.append(Cell(Text(waiting, SMALLEST, "muted corner") if waiting else None, span=self._span))
            else:
                if self._span == 2:
                    cells.append(Cell(Text(hand_text(cell.cards), self.card_size, "cards") if cell.cards else None))
                beside = box._replace(x=box.x + self._cards_part, width=box.width - self._cards_part - self._unused)
                cells.append(self._score(page, cell, signed(cell.score), beside, player.seat in best))
        return cells

    def _score(self, page: Page, cell: ScoredCell, score: str, box: Box, best: bool) -> Cell:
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
        return Cell(
            Text(score, size, "bold"), Text(marks, SMALLEST, "muted marks") if marks else None, unused=self._unused
        )

    def _sum(self, label: str, line: Standing) -> Cell:
        card = self.card
        if label == "Total" and card.finished:
            place = "Winner" if line.place == 1 else ordinal(line.place) if line.place else "no place"
            look = "bold green" if line.place == 1 else "muted"
            below = Text("left" if line.left else place, SMALLEST + 1, look)
            return Cell(Text(signed(line.total), 15 if abs(line.total) < 10_000 else 11, "bold"), below, self._span)
        total = None
        if label == "So far":
            total = line.player.start_total + sum(filter(None, _scores(card.holes[: card.last_complete], line)))
        elif label == "Start":
            total = line.player.start_total
        elif label in ("Out", "In"):
            # Out adds up everything above it, so that Out and In make the total.
            scores = _scores(card.holes[:9] if label == "Out" else card.holes[9:18], line)
            if label == "Out" and line.player.start_total:
                scores.append(line.player.start_total)
            total = sum(filter(None, scores)) if scores and None not in scores else None
        return Cell(None if total is None else Text(signed(total), 11, "bold"), span=self._span)


def _cards_width(card: Scorecard, card_size: float) -> float:
    return card.game.rules.columns * PITCH_ACROSS * card_size * POINT + _CARDS_PADDING


def _last_row(card: Scorecard) -> int:
    """A game to a limit will end long before its 36th hole, so it gets only a few empty rows."""
    if not card.game.rules.limit or card.last_hole < MOST_HOLES:
        return card.last_hole
    return max(9, max((hole.number for hole in card.holes if hole.started), default=0) + 5)


def _scores(holes: Sequence[ScoredHole], line: Standing) -> list[int | None]:
    return [cell.score for hole in holes if (cell := hole.cells[line.seat])]
