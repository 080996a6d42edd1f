"""Reads a file's grids: guesses their marks, settles which sheets count, and gathers what the marks give."""

from collections.abc import Iterator, Sequence

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import MOST_PLAYERS, located
from scorekeeper.golf.group.people import MOST_GAMES
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules import MOST_HOLES
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import NoScoresError, is_blank, is_score
from scorekeeper.wire.importing.dates import Calendar, is_date, title_date
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.drafts import Draft, read_drafts
from scorekeeper.wire.importing.found import Found, FoundResult, LeftOut, Reading
from scorekeeper.wire.importing.games import read_holes, read_totals, trend
from scorekeeper.wire.importing.grid import MOST_CELLS, Grid, too_many_cells
from scorekeeper.wire.importing.guess_tables import guess
from scorekeeper.wire.importing.hand_list import read_hand_list
from scorekeeper.wire.importing.marks import SCORES, Mark, Table, marked, positions

_USUAL_TABLE = 8
_MOST_WITH_RULES = 20
"""Finding the rules that fit a game's cards is too slow for a file of more games than this."""


def read_grids(grids: Sequence[Grid], answers: Answers) -> Found:
    """What these sheets hold. A mistake becomes the `problem`, so that the marks can still be shown and changed."""
    with_numbers = {n: grid for n, grid in enumerate(grids, 1) if any(is_score(c) for row in grid.rows for c in row)}
    if not with_numbers:
        raise NoScoresError
    chosen = _chosen_sheets(with_numbers, answers)
    tables = [table for number in chosen for table in guess(with_numbers[number], number, answers)]
    left_out = [
        LeftOut(grid.name, _("sheet {name}", name=quoted(grid.name)))
        for n, grid in with_numbers.items()
        if n not in chosen
    ]
    left_out += _left_out_lines(tables)
    read: list[Reading | FoundResult] = []
    problem = None
    try:
        drafts = _drafts(tables, answers)
        read = list(_read(drafts, answers))
        if not read:
            raise NoScoresError
        left_out += _absent(tables, read)
    except GolfError as error:
        problem = str(error)
    return Found(
        [one for one in read if isinstance(one, Reading)],
        [one for one in read if isinstance(one, FoundResult)],
        tables,
        list(answers.questions.values()),
        list({one.heading: one for one in reversed(left_out)}.values())[::-1],
        problem,
    )


def _chosen_sheets(grids: dict[int, Grid], answers: Answers) -> list[int]:
    """The numbers of the sheets to read. Sheets of one shape are all read; among others the user chooses."""
    if len(grids) == 1:
        return list(grids)
    trial = Answers(answers.given, answers.date)
    shapes = {}
    for number, grid in grids.items():
        tables = list(guess(grid, number, trial))
        kinds = {mark for table in tables for mark in _filled_marks(table)} & {Mark.HOLE, Mark.GAME, Mark.EVENING}
        if kinds:
            has_dates = is_date(grid.name) or any(is_date(cell) for row in grid.rows for cell in row)
            shapes[number] = (frozenset(kinds), tables[0].names_across, has_dates, grid.hidden)
    if not shapes:
        return list(grids)
    options = {"all-sheets": _("All of them")} | {f"sheet-{number}": grid.name for number, grid in grids.items()}
    if len(set(shapes.values())) > 1:
        options = {f"sheet-{min(shapes)}": ""} | options
    answer = answers.ask(
        _("Which sheet has the scores?"), options, "all-sheets" if len(set(shapes.values())) == 1 else None
    )
    return list(shapes) if answer == "all-sheets" else [n for n in grids if f"sheet-{n}" in (answer, *answers.given)]


def _filled_marks(table: Table) -> set[Mark]:
    """The marks of the lines in which a player has a score. A blank template has no such holes."""
    players = positions(Mark.PLAYER, table.player_lines)
    return {line.mark for line in table.score_lines if any(map(is_score, line.at(players)))}


def _drafts(tables: Sequence[Table], answers: Answers) -> list[Draft]:
    """Every table's drafts. A date in a sheet's name, a title or a table's corner holds until the next one."""
    titles = [cell for table in tables for row in marked(Mark.TITLE, table.rows) for cell in row.cells]
    dates = {cell for table in tables for row in table.rows for cell in row.cells if is_date(cell)}
    sheets = {table.sheet for table in tables}
    calendar = Calendar(dates | sheets, [*titles, *sheets], answers)
    drafts: list[Draft] = []
    latest = {sheet: sheet if is_date(sheet) else "" for sheet in sheets}
    for number, table in enumerate(tables):
        corners = [line.heading for line in table.columns if line.mark not in SCORES][:2]
        latest[table.sheet] = next(filter(is_date, corners), latest[table.sheet])
        calendar.turn_to([table.sheet, *(cell for row in marked(Mark.TITLE, table.rows) for cell in row.cells)])
        read = read_drafts(table, number, latest[table.sheet], calendar, answers)
        _mark_crowded_games_as_evenings(table, read, answers)
        for draft in read:
            if drafts and _continues(draft, drafts[-1]):
                drafts[-1].names |= draft.names | drafts[-1].names
                drafts[-1].holes |= draft.holes
                drafts[-1].totals = draft.totals
            else:
                drafts.append(draft)
        own = [cell for row in marked(Mark.TITLE, table.rows) if (cell := title_date(row.cells))]
        latest[table.sheet] = own[-1] if own else latest[table.sheet]
    return drafts


def _mark_crowded_games_as_evenings(table: Table, drafts: Sequence[Draft], answers: Answers) -> None:
    """If a game has too many totals for one card table, mark every game here as an evening. In doubt, ask."""
    games = marked(Mark.GAME, table.score_lines)
    crowd = max((sum(map(is_score, draft.totals.values())) for draft in drafts), default=0)
    options = {"many-tables": _("No, or I don’t know"), "one-table": _("Yes, it was one game")}
    plain = "many-tables" if crowd > MOST_PLAYERS else "one-table" if crowd <= _USUAL_TABLE else None
    if (
        games
        and not any(line.chosen for line in games)
        and answers.ask(_("Did everyone play at one table?"), options, plain) == "many-tables"
    ):
        for line in games:
            line.mark = Mark.EVENING
        for draft in drafts:
            draft.tables_unknown = True


def _continues(draft: Draft, before: Draft) -> bool:
    """Whether this is the rest of the game before it, under a repeated heading, as a second nine holes may be."""
    follows = 0 < len(before.holes) < MOST_HOLES and bool(draft.holes) and min(draft.holes) == max(before.holes) + 1
    return follows and draft.table != before.table and draft.date == before.date


def _read(drafts: Sequence[Draft], answers: Answers) -> Iterator[Reading | FoundResult]:
    """Yield the games and lone results of the drafts that have scores. An error in one of several names that game."""

    def has_holes(draft: Draft) -> bool:
        return not all(is_blank(cell) for cells in draft.holes.values() for cell in cells.values())

    def has_totals(draft: Draft) -> bool:
        return any(is_score(cell) and (cell != "0" or not draft.holes) for cell in draft.totals.values())

    drafts = [draft for draft in drafts if draft.records or has_holes(draft) or has_totals(draft)] or drafts[:1]
    _check_size(drafts)
    rising = trend(drafts)
    for number, draft in enumerate(drafts, 1):
        draft.date = draft.date or answers.date
        try:
            if draft.records:
                yield read_hand_list(draft, answers, find_rules=len(drafts) <= _MOST_WITH_RULES)
            elif draft.holes and (has_holes(draft) or not has_totals(draft)):
                yield from read_holes(draft, rising, len(drafts) > 1, answers)
            else:
                yield from read_totals(draft, answers)
        except GolfError:
            if len(drafts) == 1:
                raise
            with located(draft.date.isoformat() if draft.date else _("Game {number}", number=number)):
                raise


def _check_size(drafts: Sequence[Draft]) -> None:
    """A few cells can claim many games, or long ones with nearly every hole left empty."""
    if len(drafts) > MOST_GAMES:
        raise GolfError(_("This file holds more than {most} games.", most=MOST_GAMES))
    holes = (len(draft.names) * (max(draft.holes) - min(draft.holes) + 1) for draft in drafts if draft.holes)
    if sum(holes) > MOST_CELLS:
        raise too_many_cells()


def _left_out_lines(tables: Sequence[Table]) -> Iterator[LeftOut]:
    """Yield each row and column that is left out although it holds scores."""
    for table in tables:
        body = [at for at, row in enumerate(table.rows) if row.mark in (Mark.PLAYER, *SCORES)]
        for row in marked(Mark.LEFT_OUT, table.rows):
            if row.has_scores:
                words = next((cell for cell in row.cells if cell and not is_score(cell)), "")
                yield LeftOut(row.heading or words or row.place, row.place)
        for column in marked(Mark.LEFT_OUT, table.columns):
            if any(map(is_score, column.at(body))):
                yield LeftOut(column.heading or column.place, column.place)


def _absent(tables: Sequence[Table], read: Sequence[Reading | FoundResult]) -> Iterator[LeftOut]:
    """The players' lines of those who have no score anywhere."""
    came = {name_key(player.name) for one in read if isinstance(one, Reading) for player in one.game.players}
    for table in tables:
        scores = [at for at, line in enumerate(table.score_lines) if line.mark in (Mark.HOLE, Mark.GAME, Mark.EVENING)]
        lines = marked(Mark.PLAYER, table.player_lines)
        came |= {name_key(line.heading) for line in lines if any(map(is_score, line.at(scores)))}
    for table in tables:
        for line in marked(Mark.PLAYER, table.player_lines):
            if line.heading and name_key(line.heading) not in came:
                yield LeftOut(line.heading, line.place)
