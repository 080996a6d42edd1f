"""Guesses which way round a table lies, and which of its lines are names, players, dates and numbering."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import is_blank, is_score, whole_number
from scorekeeper.wire.importing.dates import is_date
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.headings import is_label, is_name, may_be_a_name, meaning, numbered, player_name
from scorekeeper.wire.importing.marks import Line, Mark, Table, mark_details, marked

_COUNTERS = ("Hole", "Hand", "Game", "Week")
_NAMES = ("Player", "Part of a name")


def guess_names(table: Table, body: Sequence[int], answers: Answers) -> None:
    """Settle whether the names are across the top. If not, mark the columns that hold them."""
    across = [line for line in table.columns if is_name(line.heading) and any(map(is_score, line.at(body)))]
    on_top = {player_name(line.heading) for line in across}
    named = {line: len(_names_in(line.at(body)) - on_top) for line in table.columns}
    headed = [line for line in table.columns if (meaning(line.heading) or numbered(line.heading)[0]) in _NAMES]
    headed = [line for line in headed if named[line] or (len(across) < 2 and not is_name(line.heading))]
    before = table.columns[: table.columns.index(across[0])] if across else table.columns
    side = [line for line in before if named[line] > 1 and meaning(line.heading) in (None, "Hole")]
    is_hole = meaning(table.columns[0].heading) == "Hole"
    plain = "rows" if headed or (side and len(across) < 2) else "columns" if not side or is_hole else None
    options = {"columns": _("Across the top"), "rows": _("Down the side")}
    table.names_across = answers.ask(_("Where are the players’ names?"), options, plain) == "columns"
    likeliest = max(side or table.columns[:1], key=named.__getitem__)
    down = headed or [line for line in side if line.heading == likeliest.heading] or [likeliest]
    for line in [] if table.names_across else down:
        line.mark = Mark.NAMES


def _names_in(cells: Sequence[str]) -> set[str]:
    """The cells that are names. A heading that could be a name counts too, unless a cell is a label like “Hole 3”."""
    has_labels = any(map(is_label, cells))
    return {cell for cell in cells if is_name(cell) or (may_be_a_name(cell) and not has_labels)}


def guess_keys(table: Table, body: Sequence[int], answers: Answers) -> None:
    """Mark the columns that say which date, game and hole a row belongs to."""
    mark_details(table)
    changes: dict[Line, int] = {}
    people = max((sum(map(is_name, line.at(body))) for line in marked(Mark.NAMES, table.columns)), default=0)
    leading = table.names_across and not any(meaning(line.heading) == "Hole" for line in table.columns[:2])
    for line in marked(Mark.LEFT_OUT, table.columns):
        cells, word = [cell for cell in line.at(body) if not is_blank(cell)], meaning(line.heading)
        # Among players, “Ronda” may be one of them, and “Rounds” may say how long each game was.
        doubtful = may_be_a_name(line.heading) or (word == "Hole" and all(numbered(one)[1] != 1 for one in cells))
        is_counter = word in _COUNTERS and (not table.names_across or not doubtful or _is_numbering(cells))
        if 2 * sum(map(is_date, cells)) > len(cells) or (
            word == "Date" and any(is_score(cell) or is_date(cell) for cell in cells)
        ):
            line.mark = Mark.LEFT_OUT if marked(Mark.DATES, table.columns) else Mark.DATES
        elif word == "Hole" and not table.names_across and len(set(cells)) == len(cells) >= people > 1:
            continue  # A different number beside each name only counts the people.
        elif cells and (is_counter or (leading and not word and _is_labels(line, cells, answers))):
            changes[line] = sum(before != after for before, after in pairwise(cells))
            line.mark = Mark.GAME_NUMBERS if changes[line] or len(body) == 1 else Mark.LEFT_OUT
        elif is_name(line.heading) and any(map(is_score, cells)):
            leading = False
    # The holes' numbers are those that change most often. Beside a column for each player, they change on most rows.
    if holes := [line for line in changes if meaning(line.heading) not in ("Game", "Week")]:
        line = max(holes, key=changes.__getitem__)
        rows = sum(table.rows[at].has_scores for at in body)
        if not table.names_across or 2 * changes[line] + 2 >= rows or sum(map(is_label, line.at(body))) < 2:
            line.mark = Mark.LABELS


def _is_labels(line: Line, cells: Sequence[str], answers: Answers) -> bool:
    """Whether a column that comes before the players, and has an unknown heading, labels the rows."""
    if any(meaning(cell) in ("Total", "Start") or numbered(cell)[0] for cell in cells):
        return True
    if not is_name(line.heading):
        return _is_numbering(cells)
    numbers = [number for cell in cells if (number := numbered(cell)[1]) is not None]
    if numbers[:2] != [1, 2] or any(after not in (before + 1, 1) for before, after in pairwise(numbers)):
        return False
    options = {"numbered": _("It numbers the holes"), "unnumbered": _("It is a player")}
    plain = "numbered" if max(numbers) > 4 or not all(map(is_score, cells)) else None
    return answers.ask(_("What is {heading}?", heading=quoted(line.heading)), options, plain) == "numbered"


def _is_numbering(cells: Sequence[str]) -> bool:
    """Whether the numbers go up or down in ones, or start again at 1."""
    numbers = [numbered(cell)[1] or 0 for cell in cells if is_score(cell)]
    in_ones = all(abs(after - before) <= 1 or after == 1 for before, after in pairwise(numbers))
    return in_ones and (len(set(numbers)) != 1 or numbers[0] == 1)


def guess_players(table: Table, lines: Sequence[Line], crossing: Sequence[int]) -> None:
    """Mark those of these lines that are players. `crossing` says where their scores may be."""
    before: list[list[int | None]] = []
    has_hands = not table.names_across and bool(marked(Mark.LABELS, table.columns))
    is_export = bool(marked(Mark.DETAILS, table.columns))
    beyond = False  # Past an empty row or column, numbers with no name are a table of something else.
    for line in lines:
        name, cells = line.heading, line.at(crossing)
        numbers, scores = list(map(whole_number, cells)), sum(map(is_score, cells))
        beyond = beyond or (line.is_gap and bool(before))
        if has_hands or (is_score(name) and not table.names_across):
            is_player = bool(name) and (is_export or meaning(name) in (None, "Player") or may_be_a_name(name))
        elif is_name(name):
            is_player = bool(scores) or (all(map(is_blank, cells)) and len(name.split()) < 3)
            is_player &= not (line is lines[-1] and scores > 2 and _follows_from(numbers, before))
        else:
            is_player = may_be_a_name(name) if name else not beyond and bool(before or not _is_numbering(cells))
            is_player &= scores > 0 and not ((line is lines[-1] or scores > 1) and _follows_from(numbers, before))
        line.mark = Mark.PLAYER if is_player else line.mark
        before = [*before[-30:], numbers] if is_player and scores else before


def _follows_from(numbers: Sequence[int | None], before: Sequence[Sequence[int | None]]) -> bool:
    """Whether these are the sums, lowest or highest of the players before, or the running totals of the last one."""
    if not before or not any(numbers) or numbers in before:
        return False
    holes = [[number for number in hole if number is not None] or [0] for hole in zip(*before, strict=True)]
    given = [(at, number) for at, number in enumerate(numbers) if number is not None]
    ways = [list(map(way, holes)) for way in (sum, min, max)] + [list(accumulate(n or 0 for n in before[-1]))]
    # One number proves only a sum. Of many, the last may be a total that follows another rule.
    checked = given[: max(3, len(given) - 1)]
    return any(all(way[at] == number for at, number in checked) for way in (ways if given[1:] else ways[:1]))
