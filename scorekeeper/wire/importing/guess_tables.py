"""Guesses where a sheet's tables and games begin, and has each table marked. The user's marks win at each step."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import is_score, is_word
from scorekeeper.wire.importing.dates import is_date
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.grid import Cells, Grid
from scorekeeper.wire.importing.guess_players import guess_keys, guess_names, guess_players
from scorekeeper.wire.importing.guess_scores import guess_scores
from scorekeeper.wire.importing.headings import hole_number, is_name, may_be_a_name, meaning, numbered
from scorekeeper.wire.importing.marks import Line, Mark, Table, marked, positions, rows_of, table_of
from scorekeeper.wire.importing.misfits import ask_about_misfits, ask_about_surnames


def guess(grid: Grid, sheet: int, answers: Answers) -> Iterator[Table]:
    """The marked tables of this sheet, which is numbered from 1."""
    rows = rows_of(grid, sheet, answers.marks)
    heads = _heading_rows(rows)
    starts = [0, *(_first_row(rows, before, head) for before, head in pairwise(heads)), len(rows)]
    for (start, end), head in zip(pairwise(starts), heads or [-1], strict=True):
        table = table_of(grid, sheet, rows[start:end], head - start, answers.marks)
        for at, row in enumerate(table.rows, start):
            if _is_title(row.cells) or (at < max(head, 1) and at != head and not row.is_gap and not row.has_scores):
                row.mark = Mark.DATES if sum(map(is_date, row.cells)) > 1 else Mark.TITLE
        body = [at for at in positions(Mark.LEFT_OUT, table.rows) if start + at > head]
        guess_names(table, body, answers)
        if head >= 0:
            rows[head].mark = Mark.NAMES if table.names_across else Mark.LABELS
        guess_keys(table, body, answers)
        free = positions(Mark.LEFT_OUT, table.columns)
        players, crossing = (free, body) if table.names_across else (body, free)
        table.obey()
        candidates = [table.player_lines[at] for at in players]
        guess_players(table, candidates, crossing)
        ask_about_surnames(candidates, crossing, answers)
        table.obey()
        guess_scores(table, [line for at in crossing if not (line := table.score_lines[at]).chosen], answers)
        _guess_gaps(table, answers)
        table.obey()
        ask_about_misfits(table, answers)
        yield table


def _heading_rows(rows: Sequence[Line]) -> list[int]:
    """The positions of the rows of names or headings, each of which starts a table."""
    heads: list[int] = []
    for at, row in enumerate(rows):
        below = [other.cells for other in rows[at + 1 : at + 7] if not other.is_gap]
        last = rows[heads[-1]].cells if heads else ()
        if row.chosen in (Mark.NAMES, Mark.LABELS) if row.chosen else _is_heading(row.cells, below, last):
            if heads and sum(is_score(cell) for other in rows[heads[-1] + 1 : at] for cell in other.cells) < 2:
                # “Score, Total” under the names is a second heading. Anything else shows that the first was a title.
                if not row.chosen and all(meaning(cell) not in (None, "Player") for cell in row.cells if cell):
                    continue
                heads.pop()
            heads.append(at)
    return heads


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
    is_remark = word not in (None, "Hole", "Game", "Week", "Date", "Player") and not may_be_a_name(corner)
    if last and not has_player and (is_remark or (numbers and "Player" in map(meaning, last))):
        return False
    if last and is_date(corner) and sum(map(is_word, row)) == 2 and not any(map(is_date, last)):
        return False  # A date with a remark, such as “cancelled”.
    words = {cell for at, cell in enumerate(row) if is_word(cell) and any(is_score(other[at]) for other in below)}
    return len(words) + has_player > max(1, len(numbers))


def _is_title(row: Cells) -> bool:
    """Whether the row holds only a date or a game's number, such as “Game 2” or “Date:, 6 March 2026”."""
    cells = [cell for cell in row if cell]
    if len(cells) == 2:
        return meaning(cells[0]) in ("Date", "Game") and not is_name(cells[1])
    return len(cells) == 1 and (is_date(cells[0]) or numbered(cells[0])[0] in ("Game", "Week"))


def _first_row(rows: Sequence[Line], last_head: int, head: int) -> int:
    """Where a later table starts: at the first empty row or title after the scores before it."""
    scored = [at for at in range(last_head, head) if rows[at].has_scores and not _is_title(rows[at].cells)]
    after = range(max(scored, default=last_head) + 1, head)
    return next((at for at in after if rows[at].is_gap or _is_title(rows[at].cells)), head)


def _guess_gaps(table: Table, answers: Answers) -> None:
    """Ask whether empty rows separate games, and mark them if so, unless labels, dates or totals already say."""
    has_labels = any(hole_number(cell) for line in marked(Mark.LABELS, table.columns) for cell in line.cells)
    if has_labels or marked(Mark.EVENING, table.columns):
        return
    rows, keys = table.rows, table.keys
    used = [at for at, row in enumerate(rows) if row.mark in (Mark.HOLE, Mark.PLAYER) or row.is_gap]
    runs = [list(run) for is_gap, run in groupby(used, lambda at: rows[at].is_gap) if not is_gap]
    for before, after in pairwise(runs):
        between = rows[before[-1] + 1 : after[0]]
        changed = any(key.cells[after[0]] not in ("", key.cells[before[-1]]) for key in keys)
        if min(len(before), len(after)) > 1 and not changed and marked(Mark.LEFT_OUT, between) == between:
            options = {"gap-new-game": _("Yes"), "gap-same-game": _("No")}
            if answers.ask(_("Does a new game start after an empty row?"), options) == "gap-new-game":
                next(row for row in between if row.is_gap).mark = Mark.NEW_GAME
