"""Passages of text. Each can measure its own height at a given width, and draw itself on a page."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from scorekeeper.golf.cards import JOKER
from scorekeeper.golf.examples import example_hand
from scorekeeper.golf.rules import RULES, Rules
from scorekeeper.golf.scoring import HandScore, score_hand
from scorekeeper.golf.text import clauses
from scorekeeper.golf.wording import describe
from scorekeeper.golf.wording.language import _
from scorekeeper.golf.wording.phrases import capitalised
from scorekeeper.sheets.layout.card_font import PITCH_ACROSS, PITCH_DOWN, hand_text
from scorekeeper.sheets.layout.drawing import FINE
from scorekeeper.sheets.layout.page import Label, Page, Text
from scorekeeper.sheets.layout.typeface import POINT, line_height, text_height, text_width


class Passage(Protocol):
    def height(self, width: float) -> float: ...

    def put(self, page: Page, x: float, y: float, width: float) -> None:
        """Draw the passage on the page, with its top left corner at `x`, `y`."""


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
    """A passage with an underlined heading. The two always stay in one column."""

    heading: str
    size: float
    body: Passage
    after: float = 0.0

    def height(self, width: float) -> float:
        return heading_height(self.size, self.heading, width) + self.body.height(width) + self.after

    def put(self, page: Page, x: float, y: float, width: float) -> None:
        put_heading(page, x, y, width, self.heading, self.size)
        self.body.put(page, x, y + heading_height(self.size, self.heading, width), width)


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
    """The list of what each card is worth. It is tabbed text, because an HTML table renders much more slowly."""

    rules: Rules
    size: float

    def height(self, width: float) -> float:
        if self._list_width > width:
            return _values_paragraph(self.rules, self.size).height(width)
        return len(describe.card_values(self.rules)) * line_height(self.size) + 0.5

    def put(self, page: Page, x: float, y: float, width: float) -> None:
        """Draw the list of values, or a paragraph of them if the list is too wide."""
        if self._list_width > width:
            _values_paragraph(self.rules, self.size).put(page, x, y, width)
        else:
            lines = "\n".join(f"{cards}\t{points}" for cards, points in describe.card_values(self.rules))
            page.blocks.append(Label(x, y, width, Text(lines, self.size, "tabbed"), tab=self._tab))

    @property
    def _tab(self) -> float:
        """The distance from the left edge to the column of points."""
        return max(text_width(cards, self.size) for cards, _points in describe.card_values(self.rules)) + self.size / 3

    @property
    def _list_width(self) -> float:
        return self._tab + max(text_width(points, self.size) for _cards, points in describe.card_values(self.rules))


@dataclass(frozen=True, slots=True)
class Example:
    """A hand drawn as cards, with its arithmetic beside it or, in a narrow column, below."""

    score: HandScore
    size: float
    card_size: float
    after: float = 0.0

    def height(self, width: float) -> float:
        across, down = self._working_offset(width)
        working = sum(text_height(text.words, self.size, width - across, True) for text in self._working)
        return max(self._cards_size[1], down + working) + self.after

    def put(self, page: Page, x: float, y: float, width: float) -> None:
        page.write(x - 0.4, y, self._cards_size[0] + 1, Text(hand_text(self.score), self.card_size, "cards"))
        across, down = self._working_offset(width)
        for text in self._working:
            page.write(x + across, y + down, width - across, text)
            down += text_height(text.words, self.size, width - across, True)

    @property
    def _cards_size(self) -> tuple[float, float]:
        rows = self.score.hand.rows
        return len(rows[0]) * PITCH_ACROSS * self.card_size * POINT, len(rows) * PITCH_DOWN * self.card_size * POINT

    @property
    def _working(self) -> list[Text]:
        """The texts that explain the hand: any remarks, then the arithmetic."""
        sentences = [_("The star is a Joker.")] if JOKER in self.score.hand.ranks else []
        remarks = " ".join([*sentences, capitalised(clauses(self.score.remarks))]).strip()
        return [*([Text(remarks, self.size)] if remarks else []), Text(self.score.arithmetic, self.size, "bold")]

    def _working_offset(self, width: float) -> tuple[float, float]:
        """Return the x and y of the arithmetic, from the top left corner of the cards."""
        across, down = self._cards_size
        needed = max(3 * self.size, text_width(self.score.arithmetic, self.size, True) + 2)
        return (across + 2, 0.4) if width - across > needed else (0, down + 1)


def rules_text(sentences: Iterable[str]) -> str:
    """Join sentences into a paragraph, with no-break spaces so that a card and its value (`King 0`) stay together."""
    face_value = re.escape(_("face value"))
    return re.sub(rf" (?=(?:−?\d+|{face_value})\xa0?[;.])", "\u00a0", " ".join(sentences))


def values_passage(rules: Rules, size: float, most_rows: int) -> Passage:
    """Return the card values as a list, or as a paragraph if the list would have more than `most_rows`."""
    if len(describe.card_values(rules)) <= most_rows:
        return Values(rules, size)
    return _values_paragraph(rules, size)


def _values_paragraph(rules: Rules, size: float) -> Paragraph:
    """A paragraph that says what each card is worth."""
    return Paragraph(rules_text(describe.sentences_of(RULES["values"], rules)), size)


def worked_example(rules: Rules, size: float, card_size: float) -> Example:
    """An example hand for these rules, scored and ready to draw."""
    return Example(score_hand(example_hand(rules), rules), size, card_size)


def heading_height(size: float, words: str = "", width: float = 0) -> float:
    """The height of a heading that is wrapped to this width, with its underline and the space below."""
    return text_height(words, size, width, True) + 1.7


def put_heading(page: Page, x: float, y: float, width: float, words: str, size: float) -> None:
    page.write(x, y, width, Text(words, size, "bold green"), level=2)
    page.drawing.across(FINE, x, y + text_height(words, size, width, True) + 0.5, width)
