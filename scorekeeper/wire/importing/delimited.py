"""From the text of a CSV or of pasted cells to rows, whatever parts the cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from scorekeeper.wire.importing.cells import NoScoresError
from scorekeeper.wire.importing.grid import MOST_CELLS, too_many_cells

_SAMPLE = 4000
_CELL = re.compile(r"[^\t;|,\n]+")


def split_text(text: str) -> Iterator[list[str]]:
    """Split text into rows of cells, at whichever separator gives the most numbers, or else at spaces."""
    text = re.sub(r'(?i)\A"?sep=.*\n?', "", text.replace("\r\n", "\n").replace("\r", "\n"))
    if len(text) > 2 * MOST_CELLS and any(islice(_CELL.finditer(text), MOST_CELLS, None)):
        raise too_many_cells()
    sample = text.lstrip(",;\t\n ")[:_SAMPLE]
    numbers = {mark: _count_numbers(sample, mark) for mark in "\t;|,"}
    mark = max(numbers, key=lambda mark: numbers[mark])
    return _rows(text, mark) if numbers[mark] > (0, 1) else _split_at_spaces(text)


def _split_at_spaces(text: str) -> Iterator[list[str]]:
    """Split each line at spaces, but keep titles whole. Refuse rows of unequal length, as their cells would shift."""
    lines = text.rstrip().split("\n")
    width = len(lines[-1].split())
    started = False
    for line in lines:
        cells = line.split()
        started = started or len(cells) == width
        if cells and len(cells) != width and (started or re.search(r"\d \d+$", line.strip())):
            raise NoScoresError
        yield cells if started else [line]


def _count_numbers(text: str, mark: str) -> tuple[int, int]:
    """With `mark` as the separator, how many cells hold just a number, and how many rows have several cells."""
    rows = [row for row in _rows(text, mark) if len(row) > 1]
    return sum(bool(re.fullmatch(r" *[-−+]?\d+(?:[.,]\d+)?\s*", cell)) for row in rows for cell in row), len(rows)


def _rows(text: str, mark: str) -> Iterator[list[str]]:
    """Read the text as CSV with `mark` as its separator. Raise `NoScoresError` if it is malformed."""
    try:
        yield from csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True)
    except csv.Error:
        raise NoScoresError from None
