"""Pours passages into columns, and from page to page."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from scorekeeper.sheets.layout.drawing import Box
from scorekeeper.sheets.layout.page import Page
from scorekeeper.sheets.layout.prose import Headed, Paragraph, Passage, Together

GUTTER = 6.0
_ROUNDING = 0.01


def column_width(width: float, columns: int) -> float:
    return (width - GUTTER * (columns - 1)) / columns


def balanced_height(passages: Sequence[Passage], width: float, columns: int) -> float:
    """The least height at which the passages fit in this many columns."""
    return _balance([passage.height(column_width(width, columns)) for passage in passages], columns)


def pour(page: Page, passages: Sequence[Passage], box: Box, columns: int) -> Sequence[Passage]:
    """Fill the box column by column, and return what is left over."""
    width = column_width(box.width, columns)
    heights = [passage.height(width) for passage in passages]
    room = box.height if sum(heights) > box.height * columns else min(box.height, _balance(heights, columns))
    poured = 0
    for column, count in enumerate(_break_columns(heights, room)[:columns]):
        y = box.y
        for index in range(poured, poured + count):
            if heights[index] > room + _ROUNDING:
                return passages[index:]
            passages[index].put(page, box.x + column * (width + GUTTER), y, width)
            y += heights[index]
        poured += count
    return passages[poured:]


def pour_over_pages(pages: list[Page], passages: Sequence[Passage], first: Box, later: Box, columns: int) -> None:
    """Begin in the box `first` on the last page, and add pages as needed. Each new page takes at least one passage."""
    left = pour(pages[-1], divided(passages, column_width(later.width, columns), later.height), first, columns)
    while left:
        pages.append(Page())
        waiting, left = len(left), pour(pages[-1], left, later, columns)
        if len(left) == waiting:
            raise ValueError(f"A {type(left[0]).__name__} is taller than a page, and cannot be divided.")


def divided(passages: Sequence[Passage], width: float, height: float) -> list[Passage]:
    """The same words, with any passage that is taller than `height` cut into parts that are not."""
    return [part for passage in passages for part in _parts(passage, width, height)]


def _parts(passage: Passage, width: float, height: float) -> Iterator[Passage]:
    if passage.height(width) <= height:
        yield passage
    elif isinstance(passage, Together):
        yield from divided(passage.passages, width, height)
    elif isinstance(passage, Headed):
        first, *rest = _parts(passage.body, width, height - passage.height(width) + passage.body.height(width))
        yield from (replace(passage, body=first), *rest)
    elif isinstance(passage, Paragraph):
        yield from _paragraph_parts(passage, width, height)
    else:
        yield passage


def _paragraph_parts(paragraph: Paragraph, width: float, height: float) -> Iterator[Paragraph]:
    words = paragraph.words.split(" ")

    def opening(count: int) -> Paragraph:
        return replace(paragraph, words=" ".join(words[:count]))

    while words:
        count = max(1, bisect_right(range(1, len(words) + 1), height, key=lambda count: opening(count).height(width)))
        yield opening(count)
        del words[:count]


def _balance(heights: Sequence[float], columns: int) -> float:
    height = max([sum(heights) / columns, *heights])
    while len(_break_columns(heights, height)) > columns:
        height += 1
    return height


def _break_columns(heights: Sequence[float], room: float) -> list[int]:
    """How many passages go in each column."""
    counts, used = [0], 0.0
    for height in heights:
        if used and used + height > room + _ROUNDING:
            counts.append(0)
            used = 0.0
        counts[-1] += 1
        used += height
    return counts
