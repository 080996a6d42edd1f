"""From a grid to tables with a mark on every row and column. The user's own marks win at each step."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import is_score
from scorekeeper.wire.importing.dates import is_date
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.grid import Grid
from scorekeeper.wire.importing.guess_players import guess_keys, guess_names, guess_players
from scorekeeper.wire.importing.guess_scores import guess_scores
from scorekeeper.wire.importing.guess_tables import find_tables, is_title
from scorekeeper.wire.importing.headings import hole_number, meaning
from scorekeeper.wire.importing.marks import Mark, Table, marked, rows_of, table_of


def guess(grid: Grid, sheet: int, answers: Answers) -> Iterator[Table]:
    """The tables of this sheet, which is numbered from 1."""
    for rows, head in find_tables(rows_of(grid, sheet, answers.marks)):
        yield _guessed(table_of(grid, sheet, rows, head, answers.marks), head, answers)


def _guessed(table: Table, head: int, answers: Answers) -> Table:
    """`head` is the position of the row of names or headings, or −1."""
    for at, row in enumerate(table.rows):
        is_above = at < head or (head < 0 and not at and sum(map(bool, row.cells)) == 1)
        if is_title(row.cells) or (is_above and not row.is_gap and not any(map(is_score, row.cells))):
            row.mark = Mark.DATES if sum(map(is_date, row.cells)) > 1 else Mark.TITLE
    body = [at for at, row in enumerate(table.rows) if at > head and row.mark == Mark.LEFT_OUT]
    guess_names(table, body, answers)
    if head >= 0:
        table.rows[head].mark = Mark.NAMES if table.names_across else Mark.LABELS
    guess_keys(table, body, answers)
    free = [at for at, line in enumerate(table.columns) if line.mark == Mark.LEFT_OUT]
    table.obey()
    # A row's heading is its player's name, or its label. “Total” may also stand among the dates.
    first = marked(Mark.LABELS if table.names_across else Mark.NAMES, table.columns)[:1]
    columns = first + table.keys
    for at, row in enumerate(table.rows):
        row.heading = next(
            (cell for line in columns if (cell := line.cells[at]) and (line in first or meaning(cell))), ""
        )
    players, crossing = (free, body) if table.names_across else (body, free)
    guess_players(table, [table.player_lines[at] for at in players], crossing)
    table.obey()
    if players := [at for at, line in enumerate(table.player_lines) if line.mark == Mark.PLAYER]:
        guess_scores(table, [line for at in crossing if not (line := table.score_lines[at]).chosen], players, answers)
    _guess_gaps(table, answers)
    table.obey()
    return table


def _guess_gaps(table: Table, answers: Answers) -> None:
    """Ask whether empty rows part games, unless numbers, dates or totals already say where each game starts."""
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
            again = {rows[at].heading for at in before} & {rows[at].heading for at in after} - {""}
            options = {"gap-new-game": _("Yes"), "gap-same-game": _("No")}
            question = _("Does a new game start after an empty row?")
            if answers.ask(question, options, "gap-new-game" if again else None) == "gap-new-game":
                next(row for row in between if row.is_gap).mark = Mark.NEW_GAME
