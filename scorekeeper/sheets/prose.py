"""Headed passages that know their own height, and can be poured into columns."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from scorekeeper.golf import describe
from scorekeeper.golf.cards import JOKER
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scoring import HandScore, score_hand
from scorekeeper.sheets.card_font import PITCH_ACROSS, PITCH_DOWN, hand_text
from scorekeeper.sheets.drawing import FINE, Box
from scorekeeper.sheets.page import Label, Page, Text
from scorekeeper.sheets.typeface import POINT, line_height, text_height, text_width

GUTTER = 6.0


class Passage(Protocol):
    def height(self, width: float) -> float: ...

    def put(self, page: Page, x: float, y: float, width: float) -> None: ...


@dataclass(frozen=True, slots=True)
class Paragraph:
    words: str
    size: float
    after: float = 0.6

    def height(self, width: float) -> float:
        return text_height(self.words, self.size, width) + self.after

    def put(self, page: Page, x: float, y: float, width: float) -> None:
        page.write(x, y, width, Text(self.words, self.size))


@dataclass(frozen=True, slots=True)
class Headed:
    """A passage under a ruled heading, from which it is never parted."""

    heading: str
    size: float
    body: Passage
    after: float = 0.0

    def height(self, width: float) -> float:
        return heading_height(self.size) + self.body.height(width) + self.after

    def put(self, page: Page, x: float, y: float, width: float) -> None:
        put_heading(page, x, y, width, self.heading, self.size)
        self.body.put(page, x, y + heading_height(self.size), width)


@dataclass(frozen=True, slots=True)
class Together:
    """Passages that stay in one column."""

    passages: Sequence[Passage]

    def height(self, width: float) -> float:
        return sum(passage.height(width) for passage in self.passages)

    def put(self, page: Page, x: float, y: float, width: float) -> None:
        for passage in self.passages:
            passage.put(page, x, y, width)
            y += passage.height(width)


@dataclass(frozen=True, slots=True)
class Values:
    """What each card is worth, in two columns. A table of so few words would take a sixth of a blank sheet's time."""

    rules: Rules
    size: float

    def height(self, width: float) -> float:
        return len(describe.card_values(self.rules)) * line_height(self.size) + 0.5

    def put(self, page: Page, x: float, y: float, width: float) -> None:
        values = describe.card_values(self.rules)
        tab = max(text_width(cards, self.size) for cards, _ in values) + self.size / 3
        lines = "\n".join(f"{cards}\t{points}" for cards, points in values)
        page.blocks.append(Label(x, y, width, Text(lines, self.size, "tabbed"), tab=tab))


@dataclass(frozen=True, slots=True)
class Example:
    """A hand drawn as cards, with the scorer's working beside it or, in a narrow column, below."""

    score: HandScore
    size: float
    card_size: float
    after: float = 0.0

    def height(self, width: float) -> float:
        across, down = self._working_at(width)
        working = sum(text_height(text.words, self.size, width - across, True) for text in self._working)
        return max(self._cards[1], down + working) + self.after

    def put(self, page: Page, x: float, y: float, width: float) -> None:
        page.write(x - 0.4, y, self._cards[0] + 1, Text(hand_text(self.score), self.card_size, "cards"))
        across, down = self._working_at(width)
        for text in self._working:
            page.write(x + across, y + down, width - across, text)
            down += text_height(text.words, self.size, width - across, True)

    @property
    def _cards(self) -> tuple[float, float]:
        rows = self.score.hand.rows
        return len(rows[0]) * PITCH_ACROSS * self.card_size * POINT, len(rows) * PITCH_DOWN * self.card_size * POINT

    @property
    def _working(self) -> list[Text]:
        remarks, _, arithmetic = self.score.explanation.rpartition(": ")
        if JOKER in self.score.hand.ranks:
            remarks = f"The star is a Joker. {remarks}".strip()
        return [*([Text(remarks, self.size)] if remarks else []), Text(arithmetic, self.size, "bold")]

    def _working_at(self, width: float) -> tuple[float, float]:
        across, down = self._cards
        needed = max(3 * self.size, text_width(self.score.arithmetic, self.size, True) + 2)
        return (across + 2, 0.4) if width - across > needed else (0, down + 1)


def rules_text(sentences: Iterable[str]) -> str:
    """One paragraph, in which `King 0` is never parted at the end of a line."""
    return re.sub(r" (?=(?:−?\d+|face value)[;.])", "\u00a0", " ".join(sentences))


def values_passage(rules: Rules, size: float, most_rows: int) -> Passage:
    if len(describe.card_values(rules)) <= most_rows:
        return Values(rules, size)
    return Paragraph(rules_text(describe.describe(rules)[1:2]), size)


def worked_example(rules: Rules, size: float, card_size: float) -> Example:
    return Example(score_hand(describe.example_hand(rules), rules), size, card_size)


def heading_height(size: float) -> float:
    return line_height(size) + 1.7


def put_heading(page: Page, x: float, y: float, width: float, words: str, size: float) -> None:
    page.write(x, y, width, Text(words, size, "bold green"), level=2)
    page.drawing.across(FINE, x, y + line_height(size) + 0.5, width)


def column_width(width: float, columns: int) -> float:
    return (width - GUTTER * (columns - 1)) / columns


def balanced_height(passages: Sequence[Passage], width: float, columns: int) -> float:
    """The least height at which the passages fit in this many columns."""
    heights = [passage.height(column_width(width, columns)) for passage in passages]
    height = max([sum(heights) / columns, *heights])
    while len(_break_columns(heights, height)) > columns:
        height += 1
    return height


def pour(page: Page, passages: Sequence[Passage], box: Box, columns: int) -> Sequence[Passage]:
    """Fill the box column by column, and return what is left over."""
    width = column_width(box.width, columns)
    heights = [passage.height(width) for passage in passages]
    room = min(box.height, balanced_height(passages, box.width, columns))
    poured = 0
    for column, count in enumerate(_break_columns(heights, room)[:columns]):
        y = box.y
        for index in range(poured, poured + count):
            if heights[index] > room + 0.01:
                return passages[index:]
            passages[index].put(page, box.x + column * (width + GUTTER), y, width)
            y += heights[index]
        poured += count
    return passages[poured:]


def _break_columns(heights: Sequence[float], room: float) -> list[int]:
    """How many passages go in each column."""
    counts, used = [0], 0.0
    for height in heights:
        if used and used + height > room + 0.01:
            counts.append(0)
            used = 0.0
        counts[-1] += 1
        used += height
    return counts
