"""A game from a grid with a column or a row for each player, of hole scores or of running totals."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import compress, pairwise

from scorekeeper.golf.cards import Away, Hand
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Entry, Game, check_player_count, located, new_game, parse_hand_or_total
from scorekeeper.golf.notation.numbers import parse_points
from scorekeeper.golf.rules import MOST_HOLES, STANDARD, Rules
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.text import quoted, signed
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import (
    NoScoresError,
    Row,
    dashes_are_zeros,
    is_blank,
    is_dash,
    number_in,
    without_brackets,
)
from scorekeeper.wire.importing.doubts import settle
from scorekeeper.wire.importing.grid_layout import Grid, find_grid
from scorekeeper.wire.importing.headings import hole_number, meaning, title_and_date

HOLE_SCORES, RUNNING_TOTALS = "hole-scores", "running-totals"
_WORST_HAND = 60
# As spreadsheets write them: 3/6/2026, 2026-03-06, 6-Mar, 6 March 2026 and March 6, 2026.
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{2,4}|\d\d?-[^\W\d]{3}(-\d+)?|\w+[. ]+\w+[., ]+(19|20)\d\d")
_STAR = re.compile(r"^(\W?\d\d?) ?\*$")

Score = Hand | int | Away | None
Column = list[Score]
"""One player's, by hole."""


def read_score_grid(rows: list[Row], answers: Collection[str]) -> tuple[Game, bool | None]:
    """The game, and whether its numbers were taken as running totals; None if that makes no difference."""
    if len(rows) > 2 * MOST_HOLES:
        raise _too_many_holes()
    grid = find_grid(rows, answers)
    if len({cell for row in rows[len(grid.above) - 1 :] for cell in row if _DATE.fullmatch(cell)}) > 1:
        raise GolfError(
            _("These scores have several dates. Import one game at a time; or, if they are one game, remove the dates.")
        )
    check_player_count(sum(map(bool, grid.names)))
    holes, totals, starts = _sort_lines(grid)
    holes = _with_zeros(holes, answers)
    columns = [_column(name, [line[at] for line in holes]) for at, name in enumerate(grid.names)]
    # A column with no name may hold the running totals of the one before it.
    seats = [at for at, name in enumerate(grid.names) if name]
    if any(not at or _differences(columns[at], 0) != columns[at - 1] for at in range(len(columns)) if at not in seats):
        raise GolfError(_("Some scores have no player’s name. Give each player a name, and remove any other numbers."))
    seats = _those_who_came(seats, columns)
    blank = new_game(
        [grid.names[at] for at in seats], Rules.from_dict({"holes": len(holes)}), *title_and_date(grid.above)
    )
    players = [
        replace(player, start_total=number_in(starts[at]) or 0) for player, at in zip(blank.players, seats, strict=True)
    ]
    blank, columns = replace(blank, players=tuple(players)), [columns[at] for at in seats]
    as_scores = _filled(blank, columns)
    steps = [_differences(column, player.start_total) for column, player in zip(columns, players, strict=True)]
    if not all(isinstance(score, int | None) for column in columns for score in column):
        steps = columns
    with located(_("Total")):
        stated = [number_in(totals[at]) for at in seats]
    running = _are_running_totals(as_scores, _filled(blank, steps), stated, grid, answers)
    return (_filled(blank, steps) if running else as_scores).checked(), None if steps == columns else running


def _sort_lines(grid: Grid) -> tuple[list[Row], Row, Row]:
    """The holes in order, the totals, and the starting totals."""
    empty = [""] * len(grid.names)
    holes: dict[int, Row] = {}
    totals, starts = empty, empty
    numbers = list(map(hole_number, grid.labels))
    for at, (label, number, line) in enumerate(zip(grid.labels, numbers, grid.lines, strict=True)):
        kind, is_last = meaning(label), at == len(numbers) - 1
        if kind in ("Total", "Running total") or (number is None and is_last and _adds_up(line, list(holes.values()))):
            totals = line
        elif kind == "Start":
            starts = line
        elif kind in ("Score", "Hole", None) and (number is not None or not all(map(is_blank, line))):
            if number is None and any(numbers):
                if label or not is_last:
                    raise GolfError(_("The scores beside {label} are neither a hole nor a total.", label=quoted(label)))
                totals = line
                continue
            number = len(holes) + 1 if number is None else number + (0 in numbers)
            if number in holes:
                raise GolfError(_("Hole {hole} is there twice; import one game at a time.", hole=number))
            if number > MOST_HOLES:
                raise _too_many_holes()
            holes[number] = line
            totals = empty if at > 1 and totals is grid.lines[at - 1] else totals  # That was only the first half's.
    if not holes and totals is empty:
        raise NoScoresError
    return [holes.get(number, empty) for number in range(1, max(holes, default=0) + 1)] or [totals], totals, starts


def _with_zeros(holes: list[Row], answers: Collection[str]) -> list[Row]:
    """Dashes all along a hole, or all down a player's column, mean that it wasn't played."""
    came = [not all(map(is_blank, column)) for column in zip(*holes, strict=True)]
    played = [line for line in holes if not all(map(is_blank, line))]
    if not dashes_are_zeros([cell for line in played for cell in compress(line, came)], answers):
        return holes
    return [
        ["0" if came[at] and is_dash(cell) and line in played else cell for at, cell in enumerate(line)]
        for line in holes
    ]


def _those_who_came(seats: list[int], columns: Sequence[Column]) -> list[int]:
    """Someone with no score at all, in a game that the others finished, is only a name on the family's sheet."""
    came = [at for at in seats if any(score is not None for score in columns[at])]
    finished = len(came) > 1 and all(len(columns[at]) > 1 and None not in columns[at] for at in came)
    return came if finished else seats


def _too_many_holes() -> GolfError:
    return GolfError(_("A game can have at most {most} holes.", most=MOST_HOLES))


def _adds_up(line: Row, above: Sequence[Row]) -> bool:
    """A last line with no known label is the total if it is everybody's sum."""
    sums = [sum(parse_points(without_brackets(cell)) or 0 for cell in column) for column in zip(*above, strict=True)]
    return len(above) > 1 and any(sums) and sums == [parse_points(without_brackets(cell)) for cell in line]


def _column(name: str, cells: Row) -> Column:
    column: Column = []
    # On paper, a star often marks who went out.
    for hole, cell in enumerate((_STAR.sub(r"\1", cell) for cell in cells), 1):
        with located(_("Hole {hole}, {name}", hole=hole, name=name or "?")):
            # A running total may be larger than any hand's.
            number = parse_points(without_brackets(cell))
            is_total = number is not None and len(cell) < 6
            column.append(
                number
                if is_total
                else None
                if is_blank(cell)
                else parse_hand_or_total(without_brackets(cell), STANDARD)
            )
    return column


def _differences(column: Column, start: int) -> Column:
    steps: Column = []
    for total in column:
        steps.append(total - start if isinstance(total, int) else total)
        start = total if isinstance(total, int) else start
    return steps


def _filled(game: Game, columns: Sequence[Column]) -> Game:
    entries = {
        (hole, player.id): Entry(score, version=1)
        for player, column in zip(game.players, columns, strict=True)
        for hole, score in enumerate(column, 1)
        if score is not None
    }
    return replace(game, entries=entries)


def _are_running_totals(
    as_scores: Game, as_running: Game, stated: Sequence[int | None], grid: Grid, answers: Collection[str]
) -> bool:
    options = {HOLE_SCORES: _("Each hole’s own score"), RUNNING_TOTALS: _("Running totals")}
    if HOLE_SCORES in answers or RUNNING_TOTALS in answers:
        return RUNNING_TOTALS in answers
    wrong, wrong_if_running = (
        [
            (line, total)
            for line, total in zip(scorecard(game).players, stated, strict=True)
            if total not in (None, line.total)
        ]
        for game in (as_scores, as_running)
    )
    if wrong and wrong_if_running:
        line, total = min(wrong, wrong_if_running, key=len)[0]
        question = _(
            "The total for {name} is given as {stated}, but the holes make {total}. To go by the holes, what are they?",
            name=line.label,
            stated=signed(total or 0),
            total=signed(line.total),
        )
        likeliest_first = dict(reversed(options.items())) if len(wrong_if_running) < len(wrong) else options
        return settle(question, likeliest_first, answers) == RUNNING_TOTALS
    if wrong or wrong_if_running or as_scores == as_running:
        return bool(wrong)
    if any(meaning(cell) == "Running total" for row in grid.above for cell in row):
        return True
    trend = _keeps_rising(as_scores)
    if trend is None:
        return settle(_("Are the numbers hole scores, or running totals?"), options, answers) == RUNNING_TOTALS
    return trend


def _keeps_rising(game: Game) -> bool | None:
    """Hole scores fall about as much as they rise; running totals hardly fall, and outgrow any hand. Else None."""
    columns = [
        [entry.hand for (_hole, owner), entry in game.entries.items() if owner == player.id and type(entry.hand) is int]
        for player in game.players
    ]
    steps = [after - before for column in columns for before, after in pairwise(column)]
    falls = [-step for step in steps if step < 0]
    fallen, risen = sum(falls), sum(steps) + sum(falls)
    if 4 * len(falls) >= len(steps) and 3 * fallen >= risen and fallen >= 8:
        return False
    if len(steps) >= 8 and 10 * fallen <= risen and max(max(column, default=0) for column in columns) > _WORST_HAND:
        return True
    return None
