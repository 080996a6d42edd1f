"""Guesses where a sheet's tables begin, by finding its rows of names or headings."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from scorekeeper.golf.cards import means_away
from scorekeeper.wire.importing.cells import is_blank, is_score
from scorekeeper.wire.importing.dates import is_date
from scorekeeper.wire.importing.grid import Cells
from scorekeeper.wire.importing.headings import hole_number, is_name, may_be_a_name, meaning, numbered
from scorekeeper.wire.importing.marks import Line, Mark


def find_tables(rows: list[Line]) -> Iterator[tuple[list[Line], int]]:
    """Each table's rows, and the position among them of its heading row, or −1."""
    heads: list[int] = []
    for at, row in enumerate(rows):
        below = [other.cells for other in rows[at + 1 : at + 7] if not other.is_gap]
        if (
            row.chosen in (Mark.NAMES, Mark.LABELS)
            if row.chosen
            else _is_heading(row.cells, below, rows[heads[-1]].cells if heads else ())
        ):
            if heads and sum(is_score(cell) for other in rows[heads[-1] + 1 : at] for cell in other.cells) < 2:
                # “Score, Total” under the names is a second heading. Anything else shows that the first was a title.
                if not row.chosen and all(meaning(cell) not in (None, "Player") for cell in row.cells if cell):
                    continue
                heads.pop()
            heads.append(at)
    starts = [0, *(_first_row(rows, before, head) for before, head in pairwise(heads)), len(rows)]
    for (start, end), head in zip(pairwise(starts), heads or [-1], strict=True):
        yield rows[start:end], head - start


def is_title(row: Cells) -> bool:
    """Whether the row holds only a date or a game's number, such as “Game 2” or “Date:, 6 March 2026”."""
    cells = [cell for cell in row if cell]
    if len(cells) == 2:
        return meaning(cells[0]) in ("Date", "Game") and not is_name(cells[1])
    return len(cells) == 1 and (is_date(cells[0]) or numbered(cells[0])[0] in ("Game", "Week"))


def _is_heading(row: Cells, below: Sequence[Cells], last: Cells) -> bool:
    """Whether the row has words, or the holes' numbers, over columns of scores. `last` is the heading before."""
    numbers = [hole_number(cell) for cell in row if is_score(cell)]
    corner, has_player = next(filter(None, row), ""), "Player" in map(meaning, row)
    word = meaning(corner) or numbered(corner)[0]
    if below and len(numbers) > 1 and all(a and b in (a + 1, 1) for a, b in pairwise(numbers)) and numbers[1] != 1:
        over_names = any(is_name(cell) and not is_score(row[at]) for at, cell in enumerate(below[0][:3]))
        unnamed = not any(map(is_name, row)) and not (hole_number(corner) and word)
        if has_player or (numbers[0] == 1 and over_names and (not last or unnamed)):
            return True
    over_scores = (
        cell for at, cell in enumerate(row) if not is_score(cell) and any(is_score(one[at]) for one in below)
    )
    words = {cell for cell in over_scores if not is_blank(cell) and not means_away(cell)}
    is_remark = word not in (None, "Hole", "Game", "Week", "Date", "Player") and not may_be_a_name(corner)
    if last and not has_player and (is_remark or (numbers and "Player" in map(meaning, last))):
        return False
    return len(words) + has_player > max(1, len(numbers))


def _first_row(rows: Sequence[Line], last_head: int, head: int) -> int:
    """Where a later table starts: at the empty row or the title that follows the scores before it."""
    start = head
    for at in range(head - 1, last_head, -1):
        if rows[at].is_gap or is_title(rows[at].cells):
            start = at
        elif any(map(is_score, rows[at].cells)):
            break
    return start
