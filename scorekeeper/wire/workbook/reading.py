"""Reads the Games sheet of one of our own workbooks, in any language.

A game comes from its hidden game file, but what the user sees has the last word: a changed name, date or title is
taken, and a game whose totals were changed, or that was added by hand, is known by its totals alone.
"""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import MOST_START_TOTAL, Game, check_points, located
from scorekeeper.golf.group.people import person_name
from scorekeeper.golf.notation.dates import parse_date
from scorekeeper.golf.rules import STANDARD, Rules
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.text import parse_number, quoted
from scorekeeper.golf.wording.language import _, speaking
from scorekeeper.translations import language_codes, load_language
from scorekeeper.wire.formats import UNKNOWN_DATE
from scorekeeper.wire.game_file import game_from_dict, read_rules
from scorekeeper.wire.json_text import parse_json
from scorekeeper.wire.workbook.columns import Column, column_headings
from scorekeeper.wire.workbook.writing import hole_scores

Rows = Sequence[Sequence[str]]
_NEEDED = {Column.GAME, Column.DATE, Column.SEAT, Column.PLAYER, Column.TOTAL, Column.FILE}


class LoneTotal(NamedTuple):
    name: str
    date: datetime.date
    total: int
    rules: Rules


class Exported(NamedTuple):
    games: list[Game]
    results: list[LoneTotal]
    sheet: int
    """The position of the Games sheet."""


class _Row(NamedTuple):
    number: int
    cells: Mapping[Column, str]
    holes: Mapping[int, str]

    def text(self, column: Column) -> str:
        return self.cells.get(column, "").strip()


def read_exported(sheets: Sequence[Rows]) -> Exported | None:
    """What the Games sheet holds, or None if no sheet is one. Cells are text, with dates as year-month-day."""
    for position, rows in enumerate(sheets):
        if rows and (columns := _columns(rows[0])):
            return Exported(*_read_rows(list(_data_rows(rows, columns))), position)
    return None


def _columns(headings: Sequence[str]) -> dict[Column, int] | None:
    """Where each column is, if these are the Games sheet's headings in any language."""
    for code in language_codes():
        with speaking(load_language(code)):
            found = {column: headings.index(word) for column, word in column_headings().items() if word in headings}
        if found.keys() >= _NEEDED:
            return found
    return None


def _data_rows(rows: Rows, columns: Mapping[Column, int]) -> Iterator[_Row]:
    """The rows under the headings, apart from those that look empty."""
    holes = {int(heading): at for at, heading in enumerate(rows[0]) if heading.isdecimal() and len(heading) < 3}
    for number, row in enumerate(rows[1:], 2):
        cells = dict(enumerate(row))
        named = {column: cells.get(at, "") for column, at in columns.items()}
        if named[Column.PLAYER].strip() or named[Column.TOTAL].strip():
            yield _Row(number, named, {hole: cells.get(at, "").strip() for hole, at in holes.items()})


def _read_rows(rows: Sequence[_Row]) -> tuple[list[Game], list[LoneTotal]]:
    """Read the games and the results with no table. Those that were added by hand take the rules of the one before."""
    tables: dict[str, list[_Row]] = defaultdict(list)
    for row in rows:
        tables[row.text(Column.GAME)].append(row)
    lone_rows = tables.pop("", [])
    games: list[Game] = []
    results: list[LoneTotal] = []
    rules = STANDARD
    for number in sorted(tables, key=lambda number: parse_number(number) or 0):
        with located(_("Game {number}", number=number[:10])):
            games.append(_read_game(tables[number], rules))
        rules = games[-1].planned_rules
    for row in lone_rows:
        with located(_("Row {number}", number=row.number)):
            results.append(_read_lone_total(row, rules))
        rules = results[-1].rules
    return games, results


def _read_lone_total(row: _Row, usual_rules: Rules) -> LoneTotal:
    """Read a row that belongs to no game: one person's total for an evening. Its hidden cell may give its rules."""
    if not row.text(Column.DATE):
        raise GolfError(_("A row needs a game’s number, or else the date of its evening."))
    file = _read_file([row])
    rules = read_rules(file.get("rules")) if file else usual_rules
    return LoneTotal(person_name(row.text(Column.PLAYER)), parse_date(row.text(Column.DATE)), _read_total(row), rules)


def _read_game(rows: Sequence[_Row], usual_rules: Rules) -> Game:
    """Read a game from its hidden game file, or from its totals alone if it has none or they were changed."""
    rows = sorted(rows, key=lambda row: parse_number(row.text(Column.SEAT)) or len(rows) + 1)
    dates = {parse_date(text) for row in rows if (text := row.text(Column.DATE))}
    if len(dates) > 1:
        raise GolfError(_("Its rows have different dates."))
    names = [row.text(Column.PLAYER) for row in rows]
    shown = {"date": str(min(dates, default=UNKNOWN_DATE)), "title": rows[0].text(Column.TITLE)}
    file = _read_file(rows)
    by_totals: dict[str, Any] = {"players": names, "rules": usual_rules.differences()}
    if file and "players" in file:
        game = game_from_dict(file | shown)
        if len(game.players) == len(rows):
            players = tuple(
                replace(one, name=_name_or_blank(name) or one.name)
                for one, name in zip(game.players, names, strict=True)
            )
            if _has_same_totals(game, rows):
                return replace(game, players=players).checked()
            by_totals |= _who_played_which_holes(file, names)
        by_totals["rules"] = game.planned_rules.differences()
    return game_from_dict(by_totals | shown | {"format": 3, "totals": list(map(_read_total, rows))})


def _who_played_which_holes(file: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    """The keys of a game file that still hold once its totals have been changed."""
    players = [
        (player if isinstance(player, dict) else {}) | {"name": name}
        for player, name in zip(file["players"], names, strict=True)
    ]
    return {"players": players, "ended_after": file.get("ended_after")}


def _has_same_totals(game: Game, rows: Sequence[_Row]) -> bool:
    """Whether the rows still show this game's totals. Raises an error if a hole was changed, but not its total."""
    scored, is_same = scorecard(game), True
    for standing, row in zip(scored.players, rows, strict=True):
        scores = dict(enumerate(hole_scores(scored, standing.seat), 1))
        changed = [hole for hole, text in row.holes.items() if parse_number(text) != scores.get(hole)]
        if _read_total(row) != standing.total:
            is_same = False
        elif changed:
            blanks = {"hole": changed[0], "row": row.number}
            raise GolfError(_("Hole {hole} was changed in row {row}, but its total was not.", **blanks))
    return is_same


def _read_file(rows: Sequence[_Row]) -> dict[str, Any] | None:
    """The game file in these rows' hidden cells, joined and parsed. None if they are empty; an error if damaged."""
    text = "".join(row.cells[Column.FILE] for row in rows)
    if not text.strip():
        return None
    with suppress(GolfError):
        if isinstance(file := parse_json(text), dict):
            return file
    heading = quoted(column_headings()[Column.FILE])
    raise GolfError(
        _("The hidden column {heading} is damaged. Empty it here to import the totals alone.", heading=heading)
    )


def _name_or_blank(text: str) -> str:
    return person_name(text) if text else ""


def _read_total(row: _Row) -> int:
    total = parse_number(row.text(Column.TOTAL))
    if total is None:
        blanks = {"row": row.number, "given": quoted(row.text(Column.TOTAL))}
        raise GolfError(_("The total in row {row} must be a whole number, not {given}.", **blanks))
    return check_points(total, _("A total"), MOST_START_TOTAL)
