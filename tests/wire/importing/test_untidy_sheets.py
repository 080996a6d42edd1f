"""What people keep beside their scores must not become a player, a hole or a game."""

import pytest

from scorekeeper.wire.importing import DoubtError
from tests.support.score_sheets import as_workbook, dates_in, read, totals_in

GAMES = "Date,Ana,Ben|2025-01-03,56,78|2025-01-10,61,44|2025-01-17,70,66"
TOTALS = [{"Ana": 56, "Ben": 78}, {"Ana": 61, "Ben": 44}, {"Ana": 70, "Ben": 66}]
HOLES = "Hole,Ana,Ben|1,12,3|2,0,20|3,19,4|4,5,11"
ONE_GAME = [{"Ana": 36, "Ben": 38}]


def with_column(*cells):
    return "|".join(f"{row},{cell}" for row, cell in zip(GAMES.split("|"), cells, strict=True))


def options_for(text, *answers):
    with pytest.raises(DoubtError) as doubt:
        read(text, *answers)
    return list(doubt.value.options)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        (with_column("Minutes", 45, 80, 50), TOTALS),
        (with_column("Pot ($)", 45, 80, 50), TOTALS),
        (with_column("Low score", 56, 44, 66), TOTALS),
        (
            "Date,Host,Ana,Ben|2025-01-03,Ana,56,78|2025-01-10,Ronda,61,44|2025-01-17,Ben,70,66|,Average,62.3,62.7",
            TOTALS,
        ),
        ("Name,1,2,3,4,Pts|Ana,12,0,19,5,2|Ben,3,20,4,11,1", ONE_GAME),
        (f"{HOLES}|Score,36,38", ONE_GAME),
        ("Ana,Ben|12,3|0,20|19,4|5,11|---,---|36,38", ONE_GAME),
        (f"{GAMES}|2025-01-24,cancelled,|2025 total,187,188", TOTALS),
        ("No.,Name,1,2,3,4|1,Ana,12,0,19,5|2,Ben,3,20,4,11", ONE_GAME),
        ("#,Name,Game 1,Game 2,Game 3|1,Ana,56,61,70|2,Ben,78,44,66", TOTALS),
        (f"{HOLES}|Total,36,38||{HOLES}|Total,36,38||Grand total,72,76", ONE_GAME * 2),
    ],
)
def test_figures_beside_the_scores_are_left_out(text, games):
    assert totals_in(read(text)) == games


@pytest.mark.parametrize(
    ("text", "line", "other"),
    [
        (with_column("Biscuits", 3, 12, 8), "1:D1", "player"),
        (with_column("Jahrgang", 2019, 2019, 2020), "1:D1", "player"),
        (f"{GAMES}|,187,188", "1:5", "game"),
        (f"{GAMES}|,62,63", "1:5", "game"),
        (f"{GAMES}|,2,1", "1:5", "game"),
    ],
)
def test_numbers_that_are_unlike_the_scores_are_asked_about(text, line, other):
    assert options_for(text) == [f"{line}=left-out", f"{line}={other}"]
    assert totals_in(read(text, f"{line}=left-out")) == TOTALS
    assert totals_in(read(text, f"{line}={other}")) != TOTALS


def test_a_surname_that_is_also_a_heading_is_asked_about():
    text = with_column("Eva Best", 50, 80, 71)
    assert options_for(text) == ["1:D1=player", "1:D1=left-out"]
    assert totals_in(read(text, "1:D1=player"))[0]["Eva Best"] == 50
    assert totals_in(read(with_column("Ana Wins", 1, 0, 0))) == TOTALS


def test_a_total_with_no_label_and_a_slip_in_it_is_no_hole():
    text = "Ana,Ben|12,3|0,20|19,4|5,11|36,37"
    assert "hole-scores" in options_for(text)
    assert totals_in(read(text, "hole-scores")) == ONE_GAME


def test_a_total_of_zero_may_be_an_absence():
    text = with_column("Cy", 0, 0, 0) + "|2025-01-24,0,0,0"
    assert options_for(text, "row-game") == ["zero-absent", "zero-score"]
    assert totals_in(read(text, "row-game", "zero-absent")) == TOTALS
    assert totals_in(read(text, "row-game", "zero-score"))[0]["Cy"] == 0


def test_a_seasons_sums_are_not_taken_for_one_game():
    assert options_for("Name,Games,Total|Ana,12,700|Ben,11,720") == ["large-totals"]


def test_first_names_and_surnames_are_joined():
    found = read("No.,First name,Surname,7 Jan 2025|1,Ana,Lee,56|2,Ana,Ray,78|3,Ben,Lee,61")
    assert [result.name for result in found.results] == ["Ana Lee", "Ana Ray", "Ben Lee"]


def test_each_sheets_dates_are_in_its_own_year():
    rows = [["Date", "Ana", "Ben"], ["3 Jan", 56, 78], ["10 Oct", 61, 44]]
    found = read(as_workbook({"2024": rows, "2023": rows}))
    assert dates_in(found) == ["2024-01-03", "2024-10-10", "2023-01-03", "2023-10-10"]


def test_a_date_may_follow_a_games_number():
    assert dates_in(read(f"Game 1 - 14 March 2026|{HOLES}")) == ["2026-03-14"]


def test_dates_that_cannot_be_read_do_not_lose_the_others():
    text = GAMES.replace("2025-01-03", "Christmas").replace("2025-01-10", "Easter")
    assert options_for(text) == ["no-date"]
    assert dates_in(read(text, "no-date")) == [None, None, "2025-01-17"]


def test_an_empty_template_is_not_a_sheet_to_choose():
    rows = [row.split(",") for row in HOLES.split("|")]
    template = [rows[0], *(row[:1] for row in rows[1:]), ["Total", 0, 0]]
    assert totals_in(read(as_workbook({"14 March 2026": rows, "Template": template}))) == ONE_GAME


def test_a_total_of_zero_beside_another_small_one_is_likelier_a_score():
    text = with_column("Cy", 60, 70, 80) + "|2025-01-24,0,-3,33"
    assert options_for(text, "row-game") == ["zero-score", "zero-absent"]
