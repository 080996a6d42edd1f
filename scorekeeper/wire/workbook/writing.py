"""Writes a group, or one of its seasons, as a workbook: a sheet of standings, and a sheet of games to import."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.records import Records
from scorekeeper.golf.group.season import RankBy
from scorekeeper.golf.group.season_ranking import SeasonStandings
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scorecard import Scorecard, scorecard
from scorekeeper.golf.wording.describe import in_brief
from scorekeeper.golf.wording.language import _
from scorekeeper.golf.wording.season import (
    figure_decimals,
    figure_heading,
    how_places_are_decided,
    season_caption,
    what_was_left_out,
)
from scorekeeper.wire.game_file import game_to_dict
from scorekeeper.wire.group_file import GroupGame
from scorekeeper.wire.importing.grid import MOST_CELLS
from scorekeeper.wire.workbook.cells import Book, Value, width_for
from scorekeeper.wire.workbook.columns import Column, column_headings

_LONGEST_CELL = 32_000
"""A longer game file runs on in the next player's row."""
_WIDTHS = {Column.DATE: 12, Column.TITLE: 18, Column.RULES: 36, Column.FILE: 0}
_TEXT_COLUMNS = (Column.TITLE, Column.RULES, Column.PLAYER)
_HOLE_WIDTH, _DATE_WIDTH = 5, 11.5

_Row = tuple[dict[Column, Value], Sequence[int | None]]
"""The values of the named columns, and the score for each hole."""


def group_workbook(
    names: Mapping[str, str],
    records: Records,
    unranked: Iterable[str],
    games: Iterable[GroupGame],
    lone_results: Iterable[LoneResult],
) -> bytes:
    """The group's table of wins, and all its games. `names` are by person id."""
    book = Book()
    headings = _("Place"), _("Name"), _("Wins"), _("Games")
    sheet = book.add_sheet(_("Wins"), headings, (8, width_for(names.values()), 10, 10), left=[1])
    without = set(unranked)
    places: list[tuple[int | None, str]] = [*records.ranking(without)]
    places += [(None, person) for _place, person in records.ranking() if person in without]
    for row, (place, person) in enumerate(places, 1):
        book.write_row(sheet, row, (place, names[person], records.tally(person).wins, records.tally(person).games))
    _add_games(book, names, games, lone_results)
    if book.cells > MOST_CELLS:
        warning = _("This workbook is too large to import again. To keep the whole group, save a copy of the group.")
        book.write(sheet, len(places) + 2, 0, warning, bold=True, font_color="#b3261e")
    return book.finish()


def season_workbook(
    title: str, names: Mapping[str, str], standings: SeasonStandings, games: Iterable[GroupGame]
) -> bytes:
    """A season's grid of people by evenings, and the games that count in it."""
    book = Book()
    _add_grid(book, title, standings)
    _add_games(book, names, games, standings.lone_results)
    return book.finish()


def _add_grid(book: Book, title: str, standings: SeasonStandings) -> None:
    """Add the grid, with the words that explain it underneath, so that its first row is its headings."""
    season, dates = standings.season, standings.dates
    first = _("Place"), _("Name"), figure_heading(season.by), _("Evenings")
    widths = 8, width_for(row.person.name for row in standings.rows), 11, 11, *[_DATE_WIDTH] * len(dates)
    sheet = book.add_sheet(_("Standings"), (*first, *dates), widths, left=[1])
    sheet.freeze_panes(1, len(first))
    sheet.repeat_columns(0, 1)
    columns = {date: column for column, date in enumerate(dates, len(first))}
    figure_format = "0." + "0" * figure_decimals(standings) if season.by == RankBy.AVERAGE else "General"
    for row, person in enumerate(standings.rows, 1):
        book.write_row(sheet, row, (person.place, person.person.name))
        book.write(sheet, row, 2, person.figure, bold=True, num_format=figure_format)
        book.write(sheet, row, 3, len(person.evenings))
        for date, evening in person.evenings.items():
            digits = "0" if evening.worth.denominator == 1 else "0.0"
            dropped = {"num_format": f"({digits});(-{digits})", "font_color": "#666666"}
            book.write(
                sheet, row, columns[date], evening.worth, **dropped if evening.dropped else {"num_format": digits}
            )
    brackets = [_("Evenings in brackets are dropped.")] if season.best else []
    notes = title, season_caption(standings), how_places_are_decided(season), *brackets, *what_was_left_out(standings)
    for row, note in enumerate(notes, len(standings.rows) + 2):
        book.write(sheet, row, 0, note)


def _add_games(
    book: Book, names: Mapping[str, str], games: Iterable[GroupGame], lone_results: Iterable[LoneResult]
) -> None:
    """Add the Games sheet: a row for each player of each game, and then one for each result with no table."""
    tables = [list(_game_rows(number, entry, names)) for number, entry in enumerate(games, 1)]
    tables.append([_lone_result_row(result, names) for result in lone_results])
    holes = max((len(scores) for rows in tables for _values, scores in rows), default=0)
    headings, widths = column_headings(), _WIDTHS | {Column.PLAYER: width_for(names.values())}
    sheet = book.add_sheet(
        _("Games"),
        [*headings.values(), *range(1, holes + 1)],
        [*(widths.get(column, width_for([headings[column]])) for column in Column), *[_HOLE_WIDTH] * holes],
        left=[at for at, column in enumerate(Column) if column in _TEXT_COLUMNS],
    )
    row = 0
    for rows in tables:
        for at, (values, scores) in enumerate(rows):
            row += 1
            cells = [*map(values.get, Column), *scores, *[None] * (holes - len(scores))]
            book.write_row(sheet, row, cells, **{} if at else {"top": 1, "top_color": "#bbbbbb"})


def _game_rows(number: int, entry: GroupGame, names: Mapping[str, str]) -> Iterator[_Row]:
    """A row for each player. A game that ran past midnight has the date of its evening, as that is where it counts."""
    game, scored = entry.game, scorecard(entry.game)
    file = _compact_json(game_to_dict(game, Rules.differences))
    for seat, standing in enumerate(scored.players):
        values: dict[Column, Value] = {
            Column.GAME: number,
            Column.DATE: entry.table.evening if entry.table else game.date,
            Column.TITLE: game.title,
            Column.RULES: in_brief(game.rules),
            Column.SEAT: seat + 1,
            Column.PLAYER: names.get(entry.people.get(standing.player.id, ""), standing.player.name),
            Column.TOTAL: standing.total,
            Column.PLACE: standing.place if scored.decided else None,
            Column.FILE: file[seat * _LONGEST_CELL : (seat + 1) * _LONGEST_CELL],
        }
        yield values, hole_scores(scored, seat)


def _lone_result_row(result: LoneResult, names: Mapping[str, str]) -> _Row:
    values: dict[Column, Value] = {
        Column.DATE: result.evening,
        Column.RULES: in_brief(result.rules),
        Column.PLAYER: names[result.person],
        Column.TOTAL: result.total,
        Column.FILE: _compact_json({"rules": result.rules.differences()}),
    }
    return values, ()


def hole_scores(scored: Scorecard, seat: int) -> list[int | None]:
    """A player's score for each hole that counts, up to the last one that anybody has a hand in."""
    holes = [hole for hole in scored.holes[: scored.game.last_hole_entered()] if hole.counted]
    return [cell.score if (cell := hole.cells[seat]) else None for hole in holes]


def _compact_json(file: dict[str, Any]) -> str:
    """JSON in ASCII, whose length is the same in every spreadsheet's way of counting."""
    return json.dumps(file, separators=(",", ":"))
