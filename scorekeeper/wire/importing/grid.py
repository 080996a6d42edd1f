"""The grid of text cells that a workbook's sheet, a CSV and pasted cells all become."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import _

LARGEST_SPREADSHEET = 5 * 1024 * 1024
MOST_SHEETS, MOST_COLUMNS, MOST_CELLS = 60, 1000, 200_000
MOST_DIFFERENT_CELLS = 20_000
"""Working out what a cell means is slow, so each answer is kept. Scores, names and dates repeat."""
_LONGEST_CELL = 120

Cells = Sequence[str]


@dataclass(frozen=True, slots=True)
class Grid:
    """One sheet. Its rows have one length, and a run of empty rows or columns is cut to one."""

    rows: Sequence[Cells]
    row_numbers: Sequence[int]
    """Each row's number in the user's own sheet, from 1."""
    column_letters: Sequence[str]
    name: str = ""
    """Empty for a CSV."""
    hidden: bool = False


def make_grid(rows: Iterable[Cells], name: str = "", hidden: bool = False, corner: tuple[int, int] = (0, 0)) -> Grid:
    """Make a grid of these rows, or refuse too many cells. `corner` is how many rows and columns come before them."""
    filled: dict[int, dict[int, str]] = {}
    used: set[int] = set()
    different: set[str] = set()
    for at, row in enumerate(rows):
        if not any(row):
            continue
        cells = {column: _cleaned(cell) for column, cell in enumerate(row) if cell and not cell.isspace()}
        if not all(re.fullmatch(r":?[-=_]{2,}:?", cell) for cell in cells.values()):  # A line of dashes is only a rule.
            filled[at] = cells
            used.update(cells)
            if len(filled) * len(used) > MOST_CELLS:
                raise too_many_cells()
            different.update(cells.values())
            if len(different) > MOST_DIFFERENT_CELLS:
                raise GolfError(_("This sheet has more than {most} different values.", most=MOST_DIFFERENT_CELLS))
            if len(used) > MOST_COLUMNS:
                raise GolfError(_("This spreadsheet has more than {most} columns.", most=MOST_COLUMNS))
    kept, columns = _with_gaps(set(filled)), _with_gaps(used)
    return Grid(
        [[filled.get(at, {}).get(column, "") for column in columns] for at in kept],
        [corner[0] + at + 1 for at in kept],
        [_letters(corner[1] + column) for column in columns],
        name,
        hidden,
    )


def check_size(data: bytes) -> None:
    if len(data) > LARGEST_SPREADSHEET:
        raise GolfError(_("The file is larger than {size} MB.", size=LARGEST_SPREADSHEET // 1024**2))


def too_many_cells() -> GolfError:
    return GolfError(
        _(
            "This spreadsheet spreads over more than {most} cells. Copy just the scores to a new one.",
            most=MOST_CELLS,
        )
    )


def _with_gaps(used: set[int]) -> list[int]:
    """These positions in order, and the first of each run that is missing between them."""
    return sorted(used | {at + 1 for at in used})[:-1]


def _letters(column: int) -> str:
    """A for column 0, and AA for column 26."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _cleaned(cell: str) -> str:
    """The cell stripped, cut short if it is very long, and without an apostrophe that guards a formula."""
    cell = cell.strip()
    # So long a cell is a remark. Cut short, it is quick to look at, and can't pass for a score.
    cell = cell if len(cell) <= _LONGEST_CELL else f"{cell[:_LONGEST_CELL]}…"
    # An apostrophe keeps a spreadsheet from running the rest as a formula.
    return cell[1:] if re.match(r"'[=+\-@＝＋－＠]", cell) else cell
