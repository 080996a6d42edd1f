"""Asks about rows and columns that would be misread if they were taken on trust. No list of headings is ever whole."""

from collections.abc import Sequence
from statistics import mean, median

from scorekeeper.golf.names import name_key
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import whole_number
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.headings import is_name
from scorekeeper.wire.importing.marks import Line, Mark, Table, marked, positions

_FAR = 3
"""Totals are unlike the others if all of them are this many times smaller or larger than the usual one."""
_LEAST_USUAL_TOTAL = 25
_ROWS_AT_THE_FOOT = 4


def ask_about_surnames(lines: Sequence[Line], crossing: Sequence[int], answers: Answers) -> None:
    """Ask about a heading such as “Eva Best”, which ends like a figure's but doesn't start with a player's name."""
    players = {name_key(line.heading) for line in marked(Mark.PLAYER, lines)}
    for line in marked(Mark.LEFT_OUT, lines):
        first, _space, last = line.heading.rpartition(" ")
        is_stranger = is_name(first) and first.replace(" ", "").isalpha() and name_key(first) not in players
        if is_stranger and last.istitle() and last.isalpha() and _numbers(line, crossing):
            _ask(line, Mark.PLAYER, answers, likely=True)


def ask_about_misfits(table: Table, answers: Answers) -> None:
    """Among whole games' totals, ask about a player or an unlabelled row whose numbers seem to be something else."""
    scores = [at for at, line in enumerate(table.score_lines) if line.mark in (Mark.GAME, Mark.EVENING)]
    totals = {line: _numbers(line, scores) for line in marked(Mark.PLAYER, table.player_lines)}
    usual = median([total for own in totals.values() for total in own] or [0])
    if usual < _LEAST_USUAL_TOTAL:
        return
    for line, own in totals.items():
        if len(own) > 1 and _are_unlike(own, usual):
            _ask(line, Mark.PLAYER, answers)
    players, keys = positions(Mark.PLAYER, table.player_lines), table.keys
    for at in scores if table.names_across else ():
        line = table.rows[at]
        if not any(key.cells[at] for key in keys) and (own := _numbers(line, players)):
            is_last = at in scores[-_ROWS_AT_THE_FOOT:]
            above = marked(Mark.GAME, table.rows[:at]) if is_last else []
            if _are_unlike(own, usual) or _sums_up(line, above, players):
                _ask(line, line.mark, answers)


def _numbers(line: Line, places: Sequence[int]) -> list[int]:
    """The line's numbers in these places, without zeros, which may be absences."""
    return [number for cell in line.at(places) if (number := whole_number(cell))]


def _are_unlike(numbers: Sequence[int], usual: float) -> bool:
    return max(numbers) * _FAR < usual or min(numbers) > usual * _FAR


def _sums_up(line: Line, above: Sequence[Line], players: Sequence[int]) -> bool:
    """Whether the row holds each player's sum, or rounded mean, of several different rows above it."""
    columns = {at: own for at in players if (own := [n for row in above for n in _numbers(row, [at])])}
    return any(len(set(own)) > 1 for own in columns.values()) and any(
        all(abs(way(own) - (whole_number(line.cells[at]) or 0)) < 1 for at, own in columns.items())
        for way in (sum, mean)
    )


def _ask(line: Line, mark: Mark, answers: Answers, likely: bool = False) -> None:
    """Ask whether the line has this mark or is left out, unless the user has marked it."""
    if not line.chosen:
        label = _("It is a player") if mark == Mark.PLAYER else _("A whole game")
        options = [(f"{line.key}={Mark.LEFT_OUT}", _("Leave it out")), (f"{line.key}={mark}", label)]
        question = _("What is {heading}?", heading=quoted(line.heading) if line.heading else line.place)
        answer = answers.ask(question, dict(reversed(options) if likely else options))
        line.mark = Mark(answer.partition("=")[2])
