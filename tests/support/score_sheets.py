"""Writes games as people lay them out in spreadsheets, and saves them as CSV or as a workbook."""

import csv
import datetime
import io
from itertools import accumulate
from typing import NamedTuple

import xlsxwriter

from scorekeeper.golf.scorecard import scorecard
from scorekeeper.wire.importing import read_file

NAMES = ["Zoë", "Ben, Jr.", "Jack", "O’Neil", "Mary Ann", "Ronda", "Suma", "Tot", "Max", "June", "R"]


class Played(NamedTuple):
    date: datetime.date
    scores: dict[str, list[int]]

    @property
    def totals(self):
        return {name: sum(own) for name, own in self.scores.items()}

    @property
    def holes(self):
        return range(len(next(iter(self.scores.values()))))


def random_games(rng, count, one_a_day=False):
    """Games of nine holes, in order of date, among people who don't all come each time."""
    people, date, games = ["Ana", "Eli", *rng.sample(NAMES, 4)], datetime.date(2025, 11, 14), []
    for _ in range(count):
        seated = sorted(rng.sample(people, rng.randint(2, 5)), key=people.index)
        games.append(Played(date, {name: [rng.randint(-4, 30) for _ in range(9)] for name in seated}))
        date += datetime.timedelta(days=7 if one_a_day else rng.choice([0, 7]))
    return games


def _people(games):
    return list(dict.fromkeys(name for game in games for name in game.scores))


def row_per_game(games):
    people = _people(games)
    return [["Date", *people], *([game.date, *map(game.totals.get, people)] for game in games)]


def row_per_hole(games):
    people = _people(games)
    rows = [["Date", "Game", "Hole", *people]]
    for number, game in enumerate(games, 1):
        for at in game.holes:
            rows.append([game.date, number, at + 1, *(game.scores.get(name, [None] * 9)[at] for name in people)])
    return rows


def row_per_hole_by_date(games):
    return [[row[0], *row[3:]] for row in row_per_hole(games)]


def row_per_hand(games):
    rows = [["Date", "Game", "Round", "Name", "Points"]]
    for number, game in enumerate(games, 1):
        rows += [[game.date, number, at + 1, name, own[at]] for at in game.holes for name, own in game.scores.items()]
    return rows


def row_per_player(games):
    rows = [["Date", "Table", "Player", *(f"H{at + 1}" for at in games[0].holes), "Total"]]
    for number, game in enumerate(games, 1):
        rows += [[game.date, number, name, *own, sum(own)] for name, own in game.scores.items()]
    return rows


def block(game, running=False):
    columns = [list(accumulate(own)) if running else own for own in game.scores.values()]
    holes = ([at + 1, *(column[at] for column in columns)] for at in game.holes)
    return [["Hole", *game.scores], *holes, ["Total", *game.totals.values()]]


def blocks(games):
    return [row for game in games for row in ([game.date], *block(game), [])]


def running_blocks(games):
    return [row for game in games for row in ([game.date], *block(game, running=True))]


def sideways_blocks(games):
    return [row for game in games for row in ([game.date], *map(list, zip(*block(game), strict=True)), [])]


def people_by_dates(games):
    rows = ([name, *(game.totals.get(name) for game in games)] for name in _people(games))
    return [["Name", *(game.date for game in games)], *rows]


def as_csv(rows, separator=",", dates="%Y-%m-%d", encoding="utf-8"):
    text = io.StringIO()
    cells = ([cell.strftime(dates) if isinstance(cell, datetime.date) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=separator).writerows(cells)
    return text.getvalue().encode(encoding)


def as_workbook(sheets):
    """An xlsx file of these rows, by the name of their sheet."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "dd/mm/yy", "in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    return file.getvalue()


def read(data, *answers, date=None):
    """What a file holds, which must be beyond doubt. In text, `|` ends a row."""
    return read_file(data.replace("|", "\n").encode() if isinstance(data, str) else data, answers, date=date).checked()


def totals_in(found):
    return [{line.label: line.total for line in scorecard(one.game).players} for one in found.games]


def dates_in(found):
    return [one.game.date and one.game.date.isoformat() for one in found.games]
