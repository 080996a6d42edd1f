"""Guesses what the lines that cross the players hold: holes, whole games, evenings or totals."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import is_score, whole_number
from scorekeeper.wire.importing.dates import is_date
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.headings import hole_number, is_label, is_name, meaning, numbered
from scorekeeper.wire.importing.marks import Line, Mark, Table, marked, positions

# Scores with a median up to the first of these look like hands, and above the second like totals.
_USUAL_HAND, _USUAL_GAME, _WORST_HAND = 25, 35, 60
_MARKS = {None: Mark.HOLE, "Score": Mark.HOLE, "Total": Mark.TOTALS, "Running total": Mark.TOTALS, "Start": Mark.START}


def guess_scores(table: Table, lines: Sequence[Line], answers: Answers) -> None:
    """Mark what each line holds. If some have labels such as “Hole 3” or a date, only those hold the scores."""
    players = positions(Mark.PLAYER, table.player_lines)
    for line in lines if players else ():
        if any(map(is_score, line.at(players))) or hole_number(line.heading) or meaning(line.heading) == "Score":
            line.mark = _MARKS.get(meaning(line.heading), Mark.LEFT_OUT)
    found, totals = marked(Mark.HOLE, lines), marked(Mark.TOTALS, lines)[:1]
    unknown = [line for line in found if table.names_across or not line.heading or is_name(line.heading)]
    labelled = [line for line in found if is_label(line.heading)]
    # After numbered holes, a plain “Score” is not one more of them.
    scores = [line for line in labelled if meaning(line.heading) != "Score"] or labelled or unknown or totals
    kind, kept = _kind(table, scores, players, answers) if scores else Mark.LEFT_OUT, set(scores)
    for line in lines:
        line.mark = kind if line in kept else line.mark if kind == Mark.HOLE else Mark.LEFT_OUT
    _guess_totals([line for line in lines if line.mark != Mark.LEFT_OUT or line.is_gap], kept, players, answers)
    for key in table.keys:
        games = len(_key_values(key, table, kept)) if key.mark != Mark.LABELS and kind == Mark.HOLE else 0
        if not table.names_across and key.mark == Mark.LABELS and (len(scores) > 1 or kind != Mark.HOLE):
            key.mark = Mark.GAME_NUMBERS  # Beside whole games, “Round” numbers the games.
        elif 2 * games > len(scores) > 1:
            key.mark = Mark.LEFT_OUT  # It would make a game of each hole.
        elif games > 1 and len(totals := marked(Mark.TOTALS, lines)) == 1:
            totals[0].mark = Mark.LEFT_OUT  # These are the totals of all the games together.


def keeps_rising(columns: Sequence[Sequence[int]]) -> bool | None:
    """True if the columns look like running totals, False if they go up and down like hole scores, None if unclear."""
    steps = [after - before for column in columns for before, after in pairwise(column)]
    falls = [-step for step in steps if step < 0]
    fallen, risen = sum(falls), sum(steps) + sum(falls)
    if 4 * len(falls) >= len(steps) and 3 * fallen >= risen and fallen >= 8:
        return False
    return (len(steps) >= 8 and 10 * fallen <= risen and max(map(max, filter(None, columns))) > _WORST_HAND) or None


def _key_values(key: Line, table: Table, lines: set[Line]) -> set[str]:
    """The dates or numbers that this column has for these rows."""
    return {key.cells[at] for at, row in enumerate(table.rows) if row in lines} - {""}


def _kind(table: Table, lines: Sequence[Line], players: Sequence[int], answers: Answers) -> Mark:
    """Whether each of these lines is a hole, a game or an evening. If its labels and its numbers disagree, ask."""
    numbers = [[n for line in lines if (n := whole_number(line.cells[at])) is not None] for at in players]
    usual, rising = median([n for own in numbers for n in own] or [0]), keeps_rising(numbers)
    labels = [line.heading for line in (*marked(Mark.LABELS, table.keys), *lines)]
    words = {numbered(label)[0] or meaning(label) for label in labels}
    words |= {"Week" for line in lines if is_date(line.heading)}
    keys, names = [key for key in table.keys if key.mark != Mark.LABELS], marked(Mark.NAMES, table.columns)
    one_each = any(
        len(lines) == len(names) or 2 * len(_key_values(key, table, set(lines))) > len(lines) for key in keys
    )
    plain: str | None = "game" if len(lines) == 1 or (keys and usual > _USUAL_GAME and rising is False) else None
    if marked(Mark.DETAILS, table.columns) or any(re.match(r"(?i)h(ole|\d)", label) for label in labels):
        plain = "hole"
    elif "Hole" not in words and (one_each or words & {"Game", "Week", "Total"}):
        plain = "game" if "Total" in words or (usual > _USUAL_HAND and not (rising and "Game" in words)) else None
    elif "Hole" in words or hole_number(labels[-1]):
        plain = "hole" if usual <= _USUAL_GAME or rising is not False else None
    elif usual <= _USUAL_HAND or rising or (usual <= _USUAL_GAME and rising is None and len(lines) > 1):
        plain = "hole"
    questions = {"row": _("Is each row a hole or a whole game?"), "column": _("Is each column a hole or a whole game?")}
    way = "row" if table.names_across else "column"
    options = [(f"{way}-hole", _("A hole")), (f"{way}-game", _("A whole game"))]
    likeliest_first = dict(reversed(options) if usual > _USUAL_GAME else options)
    if answers.ask(questions[way], likeliest_first, plain and f"{way}-{plain}") == f"{way}-hole":
        return Mark.HOLE
    return Mark.EVENING if "Week" in words and not table.names_across else Mark.GAME


def _guess_totals(lines: Sequence[Line], holes: set[Line], players: Sequence[int], answers: Answers) -> None:
    """Find totals that have no known label. Ask about other lines among the holes, unless totals will check them."""
    above: list[Line] = []
    has_totals, after_totals = bool(marked(Mark.TOTALS, lines)), False
    # Totals may stand alone under an empty row or a ruled line.
    alone = {at for at in range(len(lines)) if all(line.is_gap for line in lines[at + 1 : at + 2])}
    lines = [line for at, line in enumerate(lines) if not (line.is_gap and at + 1 in alone)]
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if (
            line.mark == Mark.HOLE
            and above
            and not (line in holes and is_label(line.heading))
            and (not following or following.is_gap)
        ):
            sums = [sum(whole_number(hole.cells[at]) or 0 for hole in above) for at in players]
            slips = sum(abs(own - (whole_number(line.cells[at]) or 0)) for own, at in zip(sums, players, strict=True))
            # Totals that were added up by hand may be a little out. They are then asked about.
            adds_up = len(above) > 1 and any(sums) and slips <= (sum(sums) / 10 if len(above) > 3 else 0)
            line.mark = Mark.TOTALS if adds_up or not (line in holes or line.heading) else Mark.HOLE
        if line.mark == Mark.HOLE and line in holes:
            above.append(line)
            after_totals = False
        elif line.mark == Mark.TOTALS and after_totals:
            line.mark = Mark.LEFT_OUT
        elif line.mark == Mark.HOLE:
            line.mark = Mark.LEFT_OUT
            if above and not has_totals and (is_name(line.heading) or not line.heading):
                options = {f"{line.key}=left-out": _("Leave it out"), f"{line.key}=hole": _("It is a hole")}
                answers.ask(_("What is {heading}?", heading=quoted(line.heading or line.place)), options)
        elif line.mark == Mark.TOTALS or not (above and is_label(above[-1].heading)):
            after_totals |= line.mark == Mark.TOTALS
            above = []
