"""Writes a name into a box of a fixed size, for a page that has no room to grow."""

from scorekeeper.sheets.layout.drawing import Box
from scorekeeper.sheets.layout.page import Page, Text
from scorekeeper.sheets.layout.typeface import SMALLEST, hyphenated, isolated, text_height, words_fit

_LONGEST_UNBROKEN = 14


def unbroken(name: str) -> str:
    """A name to put among other words: with direction marks, and if it is short, with spaces that don't wrap."""
    return isolated(name.replace(" ", "\u00a0") if len(name) <= _LONGEST_UNBROKEN else name)


def fitted(words: str, largest: float, width: float, height: float, look: str = "") -> Text:
    """The words in the largest type that fits. If even the smallest doesn't, they are cut short with an ellipsis."""
    for size in range(int(largest), int(SMALLEST), -1):
        # A long word is divided only to avoid small type.
        if (size <= 10 or words_fit(words, size, width)) and text_height(words, size, width, True) <= height:
            return Text(words, size, look)
    while len(words) > 2 and text_height(words, SMALLEST, width, True) > height:
        words = f"{words[:-2].rstrip()}…"
    return Text(words, SMALLEST, look)


def fitted_name(name: str, largest: float, width: float, height: float, look: str = "") -> Text:
    """Like `fitted`, for a table's cell: with hyphens, and direction marks if the name runs from right to left."""
    text = fitted(name, largest, width, height, look)
    return text._replace(words=hyphenated(isolated(text.words), text.size, width, True))


def write_in(
    page: Page, box: Box, words: str, largest: float, look: str = "", sink: float = 0.5, level: int = 0
) -> None:
    """Write fitted words in the box. `sink` is 0 for its top, 0.5 for its middle and 1 for its bottom."""
    text = fitted(words, largest, box.width, box.height, look)
    spare = max(0, box.height - text_height(text.words, text.size, box.width, True))
    page.write(box.x, box.y + sink * spare, box.width, text, level)
