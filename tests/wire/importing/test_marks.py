"""Who counts as a player, what is said to be left out, and how the user's marks change the reading."""

import random

import pytest

from scorekeeper.wire.importing import read_file
from scorekeeper.wire.importing.marks import Mark
from tests.support import score_sheets as shapes
from tests.support.score_sheets import as_csv, random_games, read, totals_in

GAME = {"Ana": 21, "Ben": 27}


@pytest.mark.parametrize("name", ["Ronda", "Suma", "Mano", "Tot", "Max", "Donne", "Ronda Lee", "Player 3"])
@pytest.mark.parametrize(
    "text",
    [
        "Hole,Ana,{},Ben|1,12,5,3|2,0,2,20|3,9,11,4",
        "{},Ana,Ben|5,12,3|2,0,20|11,9,4",
        "Name,1,2,3|Ana,12,0,9|Ben,3,20,4|{},5,2,11",
        "Hole,Player,Score|1,Ana,21|1,Ben,27|1,{},18",
    ],
)
def test_a_name_that_is_also_a_heading_is_a_player(text, name):
    assert totals_in(read(text.format(name))) == [GAME | {name: 18}]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Ronda,Ana,Ben,Suma|1,12,3,15|2,0,20,20|3,9,4,13", ["Suma"]),
        ("Hole,Par,Ana,Ben,Lowest|1,10,12,3,3|2,10,0,20,0|3,10,9,4,4", ["Par", "Lowest"]),
        ("Hole,Ana,Ben,Laagste|1,12,3,3|2,0,20,0|3,9,4,4", ["Laagste"]),
        (",One,Two,Three|Ana,12,0,9|Ben,3,20,4|Average,7.5,10,6.5", ["Average"]),
        ("How many players,Most points,Ana,Ben|2,Ben,21,27", ["How many players"]),
        ("Name,Age,H1,H2,f2,H3,Total,Gross|Ana,71,12,0,12,9,21,21|Ben,9,3,20,23,4,27,27", ["Age", "f2", "Gross"]),
        ("Hole,Ana,Ben,,Games won,|1,12,3,,Ana,4|2,0,20,,Ben,7|3,9,4", ["column F"]),
        ("Hole,Ana,Ben|1,12,3|2,9,24|Dealer,Ana,Ben|Total,21,27||Name,Wins|Ana,4|Ben,7", ["Wins"]),
        ("Hole,Player,Score|1,Ana,12|1,Ben,3|2,ana,9|2, BEN,24", []),
    ],
)
def test_other_numbers_are_no_players_and_are_said_to_be_left_out(text, left_out):
    found = read(text, "hole-scores")
    assert (totals_in(found), [one.heading for one in found.left_out]) == ([GAME], left_out)


def test_a_mark_is_changed_by_its_key_or_by_its_name():
    text = "Hole,Ana,Par,Ben,Cy|1,12,4,3,7|2,0,9,20,1|3,9,2,4,5"
    [table] = read(text).tables
    assert [line.mark for line in table.columns] == ["labels", "player", "left-out", "player", "player"]
    found = read(text, f"{table.columns[2].key}=player", "E=left-out", f"{table.rows[3].key}=left-out")
    assert totals_in(found) == [{"Ana": 12, "Par": 13, "Ben": 23}]
    assert [one.place for one in found.left_out] == ["row 4", "column E"]


def test_marking_a_row_as_names_starts_a_table_there():
    text = "Ana,Ben|12,3|0,20|9,4|7,Ben|15,22|3,1"
    found = read(text, "5=names", "A=player", "hole-scores")
    assert totals_in(found) == [GAME, {"7": 18, "Ben": 23}]


def test_the_grid_is_still_shown_when_its_marks_give_no_scores():
    found = read_file(b"Hole,Ana,Ben\n\n\n1,12,1.5")
    assert "Hole 1, Ben" in found.problem
    assert [row.name for row in found.tables[0].rows] == ["1", "2", "4"]


def test_any_marks_give_scores_or_a_problem():
    rng = random.Random(5)
    for _ in range(150):
        shape = rng.choice([shapes.row_per_hand, shapes.row_per_game, shapes.blocks, shapes.people_by_dates])
        data = as_csv(shape(random_games(rng, 2)))
        lines = [line for table in read_file(data).tables for line in (*table.rows[:4], *table.columns)]
        marks = [f"{line.key}={rng.choice(list(Mark))}" for line in rng.sample(lines, 3)]
        found = read_file(data, [*marks, rng.choice(["rows", "columns", ""])])
        assert bool(found.problem) != bool(found.games or found.results)
