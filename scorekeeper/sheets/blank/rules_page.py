"""The back of a blank sheet: how to play, by this table's rules."""

from functools import lru_cache

from scorekeeper.golf.cards import Hand
from scorekeeper.golf.examples import worked_examples
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scoring import HandScore, score_hand
from scorekeeper.golf.wording.how_to_play import Section, how_to_play
from scorekeeper.golf.wording.language import Language, _, current_language
from scorekeeper.sheets.layout.columns import balanced_height, pour
from scorekeeper.sheets.layout.drawing import FRAME, Box
from scorekeeper.sheets.layout.grid import draw_flag
from scorekeeper.sheets.layout.page import Page, Text
from scorekeeper.sheets.layout.prose import Example, Headed, Paragraph, Passage, values_passage
from scorekeeper.sheets.layout.typeface import SMALLEST, line_height


def rules_size(box: Box, rules: Rules, brief: bool = False) -> float:
    """Return the largest type size at which the rules fit the box, or 0 if none fits."""
    return _cached_rules_size(box, rules, brief, current_language())


@lru_cache(maxsize=64)
def _cached_rules_size(box: Box, rules: Rules, brief: bool, _language: Language) -> float:
    """The cache behind `rules_size`. `_language` is only part of its key."""
    for size in (15, 14, 13, 12, 11, 10, 9, 8, 7.5, SMALLEST):
        height = balanced_height(_passages(rules, size, brief), box.width, _column_count(box))
        if _title_height(size) + height <= box.height:
            return size
    return 0


def put_rules(page: Page, box: Box, rules: Rules, smallest: float = SMALLEST) -> None:
    """Draw the rules in the box. They are shortened if they would need type smaller than `smallest`."""
    brief = rules_size(box, rules) < smallest
    size = rules_size(box, rules, brief)
    title, top = _title_size(size), _title_height(size)
    flag = draw_flag(page.drawing, box.x, box.y, title)
    page.write(box.x + flag, box.y, box.width - flag, Text(how_to_play(rules).title, title, "bold green"), level=1)
    page.drawing.across(FRAME, box.x, box.y + line_height(title) + 1, box.width)
    pour(page, _passages(rules, size, brief), Box(box.x, box.y + top, box.width, box.height - top), _column_count(box))


def _column_count(box: Box) -> int:
    return 3 if box.width > 1.2 * box.height else 2


def _title_size(size: float) -> float:
    """The type size of the title over text of this size."""
    return min(26, 2 * size)


def _title_height(size: float) -> float:
    return line_height(_title_size(size)) + size / 2


def _passages(rules: Rules, size: float, brief: bool) -> list[Passage]:
    """Return the page's text. A brief page has every rule, but no advice and only one example."""
    text, between_paragraphs, between_sections = how_to_play(rules), size / 6, size / 2

    def with_heading(heading: str, *passages: Passage) -> list[Passage]:
        return [Headed(heading, size + 1, passages[0]), *passages[1:]]

    def section(section: Section) -> list[Passage]:
        *most, last = section.paragraphs
        paragraphs = [Paragraph(words, size, between_paragraphs) for words in most]
        return with_heading(section.heading, *paragraphs, Paragraph(last, size, between_sections))

    examples = [Example(score, size, size + 2, between_sections) for score in _examples(rules)]
    return [
        *section(Section(_("The aim"), [text.aim])),
        *section(text.set_up),
        *section(text.turn),
        *section(text.ending),
        Headed(_("Card values"), size + 1, values_passage(rules, size, most_rows=9), between_sections),
        *section(text.scoring),
        *with_heading(_("For example"), *(examples[:1] if brief else examples)),
        *([] if brief else section(text.advice)),
        *([Paragraph(text.credit, size)] if text.credit else []),
    ]


def _examples(rules: Rules) -> list[HandScore]:
    """Return two example hands. The second shows a house rule, or else matched twos and a Jack over a Queen."""
    usual, *others = worked_examples(rules)
    if others or rules.deck or rules.wild or rules.rows > 3:
        return [usual, *([score for score in others if score.stands_for] or others)[:1]]
    columns = [("2", "2", "2"), ("J", "Q", "K"), ("A", "5", "3"), ("K", "3", "4"), ("6", "K", "8")][: rules.columns]
    return [usual, score_hand(Hand(tuple(column[row] for row in range(rules.rows) for column in columns)), rules)]
