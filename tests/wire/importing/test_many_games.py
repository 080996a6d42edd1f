"""Where one game ends and the next begins, who played, and when."""

import datetime

import pytest

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.wire.importing import DoubtError
from tests.support.score_sheets import dates_in, read, totals_in

TWO_GAMES = [{"Ana": 21, "Ben": 27}, {"Ana": 26, "Ben": 42}]
CROWD = [f"Guest {letter}" for letter in "ABCDEFGIJKLMNOP"]


@pytest.mark.parametrize(
    "text",
    [
        "Game,Ana,Ben|1,12,3|1,0,20|1,9,4|2,15,22|2,3,1|2,8,19",
        "Game,Hole,Ana,Ben|1,1,12,3|,2,0,20|,3,9,4|,Total,21,27|2,1,15,22|,2,3,1|,3,8,19|,Total,26,42",
        "Hole,Ana,Ben|1,12,3|2,0,20|3,9,4|1,15,22|2,3,1|3,8,19",
        "Hole,Ana,Ben,,Hole,Ana,Ben|1,12,3,,1,15,22|2,0,20,,2,3,1|3,9,4,,3,8,19",
        "Ana,Ben|12,3|0,20|9,4|21,27||Ana,Ben|15,22|3,1|8,19|26,42",
        "Ana,Ben|12,3|0,20|9,4|Ben,Ana|22,15|1,3|19,8",
        "Ana,Ben|Game 1|12,3|0,20|9,4|Game 2|15,22|3,1|8,19",
        "Date,Ana,Ben|2026-01-04,12,3|,0,20|,9,4|2026-01-11,15,22|,3,1|,8,19",
        "Datum;Runde;Ana;Ben;Sieger|6.3.2026;1;21;7;Ben|6.3.2026;2;0;20;Ana|13.3.2026;1;23;22;Ben|13.3.2026;2;3;20;Ana",
        "Game,Ana,Ben|1,12,3|1,0,20|1,9,4|2,15,22|2,3,1|2,8,19|Total,47,69",
        "Player,1,2,3|Ana,12,0,9|Ben,3,20,4|Ben,22,1,19|Ana,15,3,8",
        "Player,1,2,3,,Player,1,2,3|Ana,12,0,9,,Ben,22,1,19|Ben,3,20,4,,Ana,15,3,8",
        "game_id,player_name,hole_no,pts|7,Ana,1,21|7,Ana,2,0|7,Ben,1,7|7,Ben,2,20|8,Ana,1,26|8,Ben,1,42",
        "Date,Table,Name,Total|2026-01-04,1,Ana,21|2026-01-04,1,Ben,27|2026-01-04,2,Ana,26|2026-01-04,2,Ben,42",
        "Date,Player 1,Score 1,Player 2,Score 2|2026-01-04,Ana,21,Ben,27|2026-01-11,Ben,42,Ana,26",
        "Pos,Name,Game 1,Game 2,Total|1,Ana,21,26,47|2,Ben,27,42,69",
        "Timestamp,Host,Rounds,Ana’s score,Ben’s score|1/4/2026 20:15:03,Ana,9,21,27|1/18/2026 21:00:00,Ben,9,26,42",
    ],
)
def test_every_shape_is_the_same_two_games(text):
    assert totals_in(read(text)) == TWO_GAMES


@pytest.mark.parametrize(
    ("text", "answer", "other", "games"),
    [
        ("Ana,Ben|12,3|0,20|9,4||15,22|3,1|8,19", "gap-new-game", "gap-same-game", (2, 1)),
        ("Ana,Ben|72,53|40,90|69,44", "row-game", "row-hole", (3, 1)),
        ("Game,Ana,Ben|1,12,3|2,0,20|3,9,4", "row-game", "row-hole", (3, 1)),
        ("Date,Ana,Ben|2026-01-04,12,3|2026-01-05,0,20|2026-01-06,9,4", "row-game", "row-hole", (3, 1)),
        ("Name,Jan,Feb,Mar|Ana,55,60,44|Ben,71,40,80", "column-game", "column-hole", (3, 1)),
        ("Ana,Ben" + "|12,3|0,20|9,4" * 9, "nine-holes", "one-game", (3, 1)),
        ("Name,1,2|Ana,12,0|Ben,3,20|Ana,15,3|Cy,22,1", "new-game", "namesakes", (2, 1)),
        (f"Date,{','.join(CROWD[:10])}|2026-01-04{',55' * 10}", "one-table", "many-tables", (1, 0)),
    ],
)
def test_where_two_readings_are_possible_it_asks(text, answer, other, games):
    with pytest.raises(DoubtError) as doubt:
        read(text)
    assert set(doubt.value.options) == {answer, other}
    assert (len(read(text, answer).games), len(read(text, other).games)) == games


def test_a_newcomer_under_new_names_gets_their_own_scores():
    found = read("Ana,Ben|12,3|0,20|9,4||Cy,Ben|15,22|3,1|8,19")
    assert totals_in(found) == [{"Ana": 21, "Ben": 27}, {"Cy": 26, "Ben": 42}]


def test_holes_that_are_numbered_on_under_new_names_are_one_game():
    [reading] = read("Hole,Ana,Ben|1,12,3|2,0,20|Hole,Cy,Ben|3,9,4|4,1,1").games
    seats = [(player.name, player.from_hole, player.until_hole) for player in reading.game.players]
    assert (seats, scorecard(reading.game).decided) == ([("Ana", 1, 2), ("Ben", 1, None), ("Cy", 3, None)], True)


def test_a_guest_joins_late_and_the_absent_are_named():
    found = read("Ana,Di,Ben,Cy|12,,3,|0,,20,7|9,,4,2")
    assert [(player.name, player.from_hole) for player in found.games[0].game.players][1:] == [("Ben", 1), ("Cy", 2)]
    assert found.left_out == [("Di", "column B")]


@pytest.mark.parametrize("total", [21, 28])
def test_totals_stand_in_for_a_blank_cell(total):
    found = read(f"Hole,Ana,Ben|1,12,3|2,,20|3,9,4|Total,{total},27")
    assert (totals_in(found), scorecard(found.games[0].game).decided) == ([{"Ana": total, "Ben": 27}], True)


def test_going_by_the_holes_drops_every_total():
    found = read("Hole,Ana,Ben,Cy|1,12,3,|2,0,20,5|3,9,4,1|Total,90,80,70", "hole-scores")
    assert totals_in(found) == [{"Ana": 21, "Ben": 27, "Cy": 6}]


def test_a_sheet_that_adds_itself_up_is_not_finished_early():
    assert not scorecard(read("Hole,Ana,Ben|1,12,3|2,0,20|3,,|Total,12,23").games[0].game).finished


def test_one_crowded_date_makes_every_date_an_evening():
    found = read(f"Date,{','.join(CROWD)}|2026-01-04{',55' * 15}|2026-01-11,60,70")
    assert (len(found.games), len(found.results)) == (0, 17)


def test_a_crowds_holes_become_totals_only_when_that_is_agreed():
    text = "2026-01-04|Name,1,2,3|" + "|".join(f"{name},12,0,9" for name in CROWD)
    with pytest.raises(DoubtError, match="2 to 12 players, not 15"):
        read(text)
    assert {(result.total, result.rules.holes) for result in read(text, "totals-only").results} == {(21, 3)}


def test_weeks_need_the_date_of_the_first():
    text = "Name,Week 2,Week 4|Ana,55,|Ben,71,80"
    with pytest.raises(DoubtError, match="date of the first week"):
        read(text)
    found = read(text, date=datetime.date(2026, 1, 6))
    assert ([(one.name, one.date.day, one.total) for one in found.results], found.games) == (
        [("Ana", 6, 55), ("Ben", 6, 71), ("Ben", 20, 80)],
        [],
    )


@pytest.mark.parametrize(
    ("above", "date"),
    [
        ("", None),
        ("Golf – Sunday 8 March 2026, at Gran’s", "2026-03-08"),
        ("Spieleabend am 8. März 2026", "2026-03-08"),
        ("Partida del 8 de marzo de 2026", "2026-03-08"),
        ("Date:,3/28/26", "2026-03-28"),
        ("Exported:,2026-03-08", None),
        ("From 2026-01-01 to 2026-03-31", None),
    ],
)
def test_a_game_has_the_date_in_its_title_or_none(above, date):
    assert dates_in(read(f"{above}|Hole,Ana,Ben|1,12,3|2,0,20")) == [date]


@pytest.mark.parametrize(
    ("title", "dates", "answers", "wanted"),
    [
        ("", "06/01/2026 13/01/2026", (), "2026-01-06 2026-01-13"),
        ("", "06/01/2026 06/13/2026", (), "2026-06-01 2026-06-13"),
        ("", "06/01/2026 06/02/2026", ["month-first"], "2026-06-01 2026-06-02"),
        ("", "26-01-06 26-01-13", ["year-first"], "2026-01-06 2026-01-13"),
        ("", "46028 20260113", (), "2026-01-06 2026-01-13"),
        ("Winter 2025", "30-Dec 6-Jan", (), "2025-12-30 2026-01-06"),
    ],
)
def test_a_column_of_dates_is_read_in_one_order(title, dates, answers, wanted):
    text = f"{title}|Date,Ana,Ben" + "".join(f"|{date},55,60" for date in dates.split())
    assert dates_in(read(text, *answers)) == wanted.split()
    if answers:
        with pytest.raises(DoubtError, match="Which day is"):
            read(text)


def test_a_date_with_no_year_is_asked_about():
    text = "Date,Ana,Ben|30 Dec,55,60|6 Jan,70,44"
    with pytest.raises(DoubtError, match="“30 Dec” has no year"):
        read(text)
    assert dates_in(read(text, date=datetime.date(2019, 12, 30))) == ["2019-12-30", "2020-01-06"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Ana,Ben|2026-01-04,55,60|soon,71,40|2026-01-18,44,80", "“soon” is not a date"),
        ("Date,Ana,Ben|2026-01-04,55,60|2026-01-18,44.5,80", "2026-01-18: Ana: “44.5” is not a whole number"),
        ("Hole,Ana,Ben|1,12,#DIV/0!|2,0,20", "Hole 1, Ben: “#DIV/0!” is not a whole number"),
        ("", "This file is empty"),
    ],
)
def test_a_mistake_is_named_with_its_game(text, cause):
    with pytest.raises(GolfError, match=cause):
        read(text)
