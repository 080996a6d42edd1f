"""Finding the players, holes and totals in a grid of scores, whichever way round it lies."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.golf.cards import means_away
from scorekeeper.golf.notation.numbers import parse_points
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import NoScoresError, Row, is_blank
from scorekeeper.wire.importing.doubts import settle
from scorekeeper.wire.importing.headings import MOST_TITLE_ROWS, hole_number, meaning, title_and_date

_CARDS = r"(?i)[\dAJQKT/ ]{6,}"
_TOTALS = ("Total", "Running total")


class Grid(NamedTuple):
    above: Sequence[Row]
    """A title, perhaps."""
    names: Row
    """Blank for a column that has no heading."""
    labels: Row
    """One for each line. All are blank if the grid has none."""
    lines: list[Row]
    """A hole or a total, with a cell for each name."""


def find_grid(rows: list[Row], answers: Collection[str]) -> Grid:
    while rows and _is_remark(rows[-1]):
        rows = rows[:-1]
    for start in range(_title_rows(rows), min(MOST_TITLE_ROWS + 1, len(rows) - 1)):
        table = rows[start:]
        columns = [list(column) for column in zip(*table, strict=True) if any(column)]
        while len(columns) > 1 and not _holds_names(columns[0]) and _is_numbering(columns[0]):
            columns.pop(0)
        ways = {way: lines for way, lines in (("columns", table), ("rows", columns)) if _starts_with_names(lines)}
        if len(ways) == 2:
            options = {"columns": _("Across the top"), "rows": _("Down the side")}
            corner = {"Hole": "columns", "Player": "rows"}.get(meaning(table[0][0]) or "")
            way = corner or settle(_("Where are the players’ names?"), options, answers)
            return _grid(rows[:start], ways[way], answers)
        if ways:
            return _grid(rows[:start], ways.popitem()[1], answers)
        if sum(map(_is_score, rows[start])) > 1:
            break
    raise NoScoresError


def _title_rows(rows: Sequence[Row]) -> int:
    """How many rows are surely above the table, and so no player's."""
    for at, (row, below) in enumerate(pairwise(rows[: MOST_TITLE_ROWS + 2])):
        numbers = [number for cell in row if (number := hole_number(cell))]
        if len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1)) and any(map(_is_name, below[:3])):
            return at
        if sum(map(_is_score, row)) > 1:
            break
    at = 0
    while at < min(len(rows), MOST_TITLE_ROWS) and (sum(map(bool, rows[at])) < 2 or title_and_date([rows[at]])[1]):
        at += 1
    return at


def _is_score(cell: str) -> bool:
    return bool(re.match(r"[\W_]*\d", cell))


def _is_name(cell: str) -> bool:
    return bool(cell) and not re.fullmatch(r"[\W\d]*\d[\W\d]*", cell) and not meaning(cell) and not hole_number(cell)


def _is_remark(row: Row) -> bool:
    """Words under the table, such as “Ana won”. One cell alone is a hole or a player that has no scores yet."""
    cells = [cell for cell in row if cell]
    return len(cells) == 1 and " " in cells[0] and _is_name(cells[0]) and len(row) > 1


def _is_numbering(column: Row) -> bool:
    return not column[0] or meaning(column[0]) in ("Hole", "Place", "Note")


def _holds_names(line: Row) -> bool:
    return sum(map(_is_name, line)) > 1


def _starts_with_names(lines: Sequence[Row]) -> bool:
    if len(lines) < 2 or not _holds_names(lines[0]):
        return False
    # Under a title of two cells come headings, or too few scores.
    heads = [at for at, cell in enumerate(lines[0]) if _is_name(cell)]
    below = [line for line in lines[1:] if not all(meaning(cell) for cell in line if cell)]
    scored = [at for at in heads if below and (is_blank(below[0][at]) or _may_be_a_score(below[0][at]))]
    return len(scored) > 1 and not any(meaning(cell) == "Player" or hole_number(cell) for cell in lines[0][heads[0] :])


def _may_be_a_score(cell: str) -> bool:
    """Digits, a number in words, or cards; but not a name such as “Player 2”."""
    if re.search(r"\d", cell) and not re.fullmatch(r"[^\W\d]+ ?\d+", cell):
        return True
    return means_away(cell) or parse_points(cell) is not None or bool(re.fullmatch(_CARDS, cell))


def _grid(above: Sequence[Row], table: Sequence[Row], answers: Collection[str]) -> Grid:
    # A long sheet may repeat its names, or have a second row of headings such as “Score, Total”.
    body = [line for line in table[1:] if line[1:] != table[0][1:]]
    body = [line for line in body if not all(meaning(cell) for cell in line[1:] if cell) or not any(line[1:])]
    columns = [column for column in zip(table[0], *body, strict=True) if any(column)]
    label_at = next((at for at, column in enumerate(columns) if meaning(column[0]) == "Hole"), 0)
    labelled = _is_labels(list(columns[label_at]), answers)
    players = [
        column
        for at, column in enumerate(columns)
        if (at > label_at or (at < label_at and column[0]) or not labelled) and _is_players(column)
    ]
    if not players or not body:
        raise NoScoresError
    names, *lines = (list(line) for line in zip(*players, strict=True))
    labels = list(columns[label_at][1:]) if labelled else [""] * len(lines)
    heading = [columns[label_at][0]] if labelled and meaning(columns[label_at][0]) == "Running total" else []
    return Grid([*above, heading], [name.rstrip(":") for name in names], labels, lines)


def _is_players(column: Sequence[str]) -> bool:
    """Not a column of totals, places or remarks."""
    head, cells = column[0], [cell for cell in column[1:] if not is_blank(cell)]
    if meaning(head) or meaning(head.rpartition(" ")[2].strip("()")) in _TOTALS:
        return False
    return not cells or any(map(_may_be_a_score, cells))


def _is_labels(column: Row, answers: Collection[str]) -> bool:
    head, *cells = column
    if not _is_name(head) or any(meaning(cell) or re.match(r"[^\W\d]{4}", cell) for cell in cells if cell != "away"):
        return True
    numbers = [hole_number(cell) for cell in cells if cell]
    if any(number and not _is_score(cell) for number, cell in zip(numbers, filter(None, cells), strict=True)):
        return True
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)):
        return False
    if len(numbers) > 4:
        return True
    options = {"numbered": _("It numbers the holes"), "unnumbered": _("It is a player")}
    return settle(_("What is {heading}?", heading=quoted(head)), options, answers) == "numbered"
