"""Random games, written in every shape and saved in many ways, are read back as they were."""

import random

import pytest

from scorekeeper.golf.scorecard import scorecard
from tests.support import score_sheets as shapes
from tests.support.score_sheets import as_csv, as_workbook, random_games, read, totals_in

WITH_HOLES = [
    *(shapes.row_per_hole, shapes.row_per_hole_by_date, shapes.row_per_hand, shapes.row_per_player),
    *(shapes.blocks, shapes.running_blocks, shapes.sideways_blocks),
]


def saved(rng, rows, number):
    """The first of each run is a workbook, as those are slower to open."""
    rows = [*rng.choice([[], [["Our cup"]], [["Golf", "the family"], []]]), *rows]
    rows = [[None, *row] for row in rows] if rng.random() < 0.2 else rows
    if number == 0:
        return as_workbook({"Scores": rows})
    dates = rng.choice(["%Y-%m-%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%y", "%d %B %Y", "%a, %b %d, %Y", "%Y-%m-%d 20:15"])
    return as_csv(rows, rng.choice(",;\t"), dates, rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


def holes_in(found):
    cards = [scorecard(one.game) for one in found.games]
    assert all(card.decided for card in cards)
    return [
        (card.game.date, {one.label: [hole.cells[one.seat].score for hole in card.holes] for one in card.players})
        for card in cards
    ]


@pytest.mark.parametrize("shape", WITH_HOLES)
def test_games_with_their_holes(shape):
    rng = random.Random(1)
    for number in range(30):
        games = random_games(rng, rng.randint(1, 6), one_a_day=shape is shapes.row_per_hole_by_date)
        data = saved(rng, shape(games), number)
        assert holes_in(read(data)) == games, data


def test_a_row_for_each_game():
    rng = random.Random(2)
    for number in range(40):
        games = random_games(rng, rng.randint(1, 8), one_a_day=True)
        found = read(data := saved(rng, shapes.row_per_game(games), number))
        assert totals_in(found) == [game.totals for game in games], data
        assert [(one.game.date, one.game.entries) for one in found.games] == [(game.date, {}) for game in games]


def test_a_season_of_people_by_dates():
    rng = random.Random(3)
    for number in range(40):
        games = random_games(rng, rng.randint(1, 12), one_a_day=True)
        found = read(data := saved(rng, shapes.people_by_dates(games), number))
        wanted = [(name, game.date, total) for game in games for name, total in game.totals.items()]
        assert (found.games, sorted(result[:3] for result in found.results)) == ([], sorted(wanted)), data


def test_a_sheet_for_each_evening():
    rng = random.Random(4)
    for _ in range(5):
        games = random_games(rng, rng.randint(2, 6))
        sheets = {}
        for game in games:
            sheets.setdefault(f"{game.date:%d %b %Y}", []).extend([*shapes.block(game), []])
        assert holes_in(read(as_workbook(sheets))) == games
