"""Guesses which way round a table lies, and which of its lines are names, players, dates and numbering."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import is_blank, is_score, whole_number
from scorekeeper.wire.importing.dates import is_date
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.headings import (
    hole_number,
    is_label,
    is_name,
    may_be_a_name,
    meaning,
    numbered,
    player_name,
)
from scorekeeper.wire.importing.marks import Line, Mark, Table, marked

_DETAILS = {"Cards", "Went out", "Adjustment", "Note", "Dealer", "Counted"}


def guess_names(table: Table, body: Sequence[int], answers: Answers) -> None:
    """Settle whether the names are across the top. If not, mark the columns that hold them."""
    across = [line for line in table.columns if is_name(line.heading) and any(map(is_score, line.at(body)))]
    named = {line: _names_in(line.at(body)) - {player_name(one.heading) for one in across} for line in table.columns}
    headed = [line for line in table.columns if "Player" in (meaning(line.heading), numbered(line.heading)[0])]
    headed = [line for line in headed if named[line] or (len(across) < 2 and not is_name(line.heading))]
    before = table.columns[: table.columns.index(across[0])] if across else table.columns
    side = max(
        (line for line in before if meaning(line.heading) in (None, "Hole")),
        key=lambda line: len(named[line]),
        default=None,
    )
    down = headed or [line for line in table.columns if side and line.heading == side.heading and len(named[line]) > 1]
    is_hole = meaning(table.columns[0].heading) == "Hole"
    plain = "rows" if headed or (down and len(across) < 2) else "columns" if not down or is_hole else None
    options = {"columns": _("Across the top"), "rows": _("Down the side")}
    table.names_across = answers.ask(_("Where are the players’ names?"), options, plain) == "columns"
    for line in [] if table.names_across else down or table.columns[:1]:
        line.mark = Mark.NAMES


def _names_in(cells: Sequence[str]) -> set[str]:
    has_numbers = any(map(is_label, cells))
    return {cell for cell in cells if is_name(cell) or (may_be_a_name(cell) and not has_numbers)}


def guess_keys(table: Table, body: Sequence[int], answers: Answers) -> None:
    """Mark the columns that say which date, game and hole a row belongs to, and the details of our own export."""
    words = {meaning(line.heading) for line in table.columns}
    has_details = not table.names_across and words >= {"Hole", "Player", "Score"} and words & _DETAILS
    counters, leading = [], table.names_across
    for line in marked(Mark.LEFT_OUT, table.columns):
        cells, word = [cell for cell in line.at(body) if not is_blank(cell)], meaning(line.heading)
        if has_details and word in (*_DETAILS, "Hand", "Running total", "Place", "Holes won", "Working"):
            line.mark = Mark.DETAILS
        elif 2 * sum(map(is_date, cells)) > len(cells) or (word == "Date" and any(map(is_score, cells))):
            line.mark = Mark.LEFT_OUT if marked(Mark.DATES, table.columns) else Mark.DATES
        elif cells and (word in ("Hole", "Game", "Week") or (word == "Hand" and "Hole" not in words)):
            # “Ronda” may be a player, and “Rounds” may say how long each game was.
            doubtful = may_be_a_name(line.heading) or (word == "Hole" and 1 not in map(hole_number, cells))
            counters += [line] if not (table.names_across and doubtful) or _counts(cells) else []
        elif cells and leading and not word and _is_labels(line, cells, answers):
            counters.append(line)
        elif is_name(line.heading) and any(map(is_score, cells)):
            leading = False
    # The holes' numbers are those that change most often. A column with no heading may be just an index.
    changes = {line: sum(a != b for a, b in pairwise(filter(None, line.at(body)))) for line in counters}
    counters = [line for line in counters if line.heading] or counters
    holes = [line for line in counters if meaning(line.heading) not in ("Game", "Week")]
    for line in counters:
        numbers = sum(is_label(cell) for cell in line.at(body))
        repeats = (
            table.names_across
            and numbers > 1
            and 2 * changes[line] + 1 < sum(not table.rows[at].is_gap for at in body) - 1
        )
        if line is max(holes, key=changes.__getitem__, default=None) and not repeats:
            line.mark = Mark.LABELS
        else:
            line.mark = Mark.GAME_NUMBERS if changes[line] or len(body) == 1 else Mark.LEFT_OUT


def guess_players(table: Table, lines: Sequence[Line], crossing: Sequence[int]) -> None:
    """Mark those of these lines that are players. `crossing` says where their scores may be."""
    before: list[list[int | None]] = []
    is_export = bool(marked(Mark.DETAILS, table.columns))
    beyond = False  # Past an empty row or column, numbers with no name are a table of something else.
    for line in lines:
        beyond = beyond or (line.is_gap and bool(before))
        name, cells = line.heading, line.at(crossing)
        numbers, has_scores = list(map(whole_number, cells)), any(map(is_score, cells))
        if is_export or (name and not table.names_across and is_score(name)):
            is_player = bool(name)
        elif is_name(name):
            is_player = has_scores or (all(map(is_blank, cells)) and len(name.split()) < 3)
            is_player &= not (line is lines[-1] and len(cells) > 2 and _follows_from(numbers, before))
        else:
            is_player = has_scores and (
                may_be_a_name(name) if name else not beyond and (bool(before) or not _counts(cells))
            )
            is_player &= not ((line is lines[-1] or sum(map(is_score, cells)) > 1) and _follows_from(numbers, before))
        if is_player:
            line.mark = Mark.PLAYER
            before += [numbers] if has_scores else []


def _follows_from(numbers: Sequence[int | None], before: Sequence[Sequence[int | None]]) -> bool:
    """Whether these are the sums, lowest or highest of the players before, or the running totals of the last one."""
    if not before or not any(numbers) or (len(numbers) > 1 and numbers in before[-30:]):
        return False
    holes = [[number for number in hole if number is not None] or [0] for hole in zip(*before[-30:], strict=True)]
    given = [(at, number) for at, number in enumerate(numbers) if number is not None]
    worked_out = [list(map(way, holes)) for way in ((sum, min, max) if len(given) > 1 else (sum,)) if len(before) > 1]
    worked_out += [list(accumulate(number or 0 for number in before[-1]))] if len(given) > 1 else []
    # A line of totals at the end may follow another rule.
    return any(all(way[at] == number for at, number in given[: max(3, len(given) - 1)]) for way in worked_out)


def _is_labels(line: Line, cells: Sequence[str], answers: Answers) -> bool:
    """Whether a column that comes before the players, and has an unknown heading, labels the rows."""
    if any(meaning(cell) in ("Total", "Start") or numbered(cell)[0] for cell in cells) or is_date(line.heading):
        return True
    if not is_name(line.heading):
        return _counts(cells) or not any(map(is_score, cells))
    numbers = [number for cell in cells if (number := numbered(cell)[1]) is not None]
    if numbers[:2] != [1, 2] or any(after not in (before + 1, 1) for before, after in pairwise(numbers)):
        return False
    options = {"numbered": _("It numbers the holes"), "unnumbered": _("It is a player")}
    plain = "numbered" if max(numbers) > 4 or not all(map(is_score, cells)) else None
    return answers.ask(_("What is {heading}?", heading=quoted(line.heading)), options, plain) == "numbered"


def _counts(cells: Sequence[str]) -> bool:
    """Whether the numbers go up or down in ones, or start again at 1."""
    numbers = [numbered(cell)[1] or 0 for cell in cells if is_score(cell)]
    in_ones = all(abs(after - before) <= 1 or after == 1 for before, after in pairwise(numbers))
    return in_ones and (len(set(numbers)) != 1 or numbers[0] == 1)
