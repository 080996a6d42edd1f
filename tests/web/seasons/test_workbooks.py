"""The workbooks of a group and of a season: their cells, and what importing them gives."""

import datetime
import io
import random

import pytest
from python_calamine import CalamineWorkbook

from scorekeeper.wire.game_file import game_to_dict
from scorekeeper.wire.workbook.cells import Book
from tests.support.clubs import Club
from tests.support.random_games import random_game, random_game_with_totals
from tests.support.score_sheets import as_csv
from tests.support.seasons import add_lone, random_club, random_query, standings, totals_game

MARCH_1, MARCH_8 = datetime.date(2026, 3, 1), datetime.date(2026, 3, 8)
AWKWARD_NAMES = ["=1+1", "007", "<r>&</r>", "_x0041_", "{=A1}", "'-1", "http://a.test", "TRUE", "1/2", "🎉"]
TWO_HOLES = {"date": "2026-03-01", "rules": {"holes": 2}, "players": ["Ana", "Ben"]}
TWO_HOLES["holes"] = [{"hands": ["K 7 Q / 2 7 4", 20]}, {"hands": [3, -2]}]


def download(club, path, **query):
    answer = club.client.get(f"/groups/{club.watch_token}/{path}", query_string=query)
    assert answer.status_code == 200, answer.text
    return answer.data


def sheets_of(data):
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def saved_again(sheets):
    book = Book()
    for name, (headings, *rows) in sheets.items():
        sheet = book.add_sheet(name, headings, [10] * len(headings), left=[])
        for number, row in enumerate(rows, 1):
            book.write_row(sheet, number, row)
    return book.finish()


def send(club, data, query=""):
    return club.client.post(f"/api/groups/{club.token}/import{query}", data=data)


def imported(client, data, query=""):
    club = Club(client)
    answer = send(club, data, query)
    assert answer.status_code == 200, answer.text
    return club


def test_names_are_text_dates_are_dates_and_scores_are_numbers(client):
    totals = {name: seat - 1 for seat, name in enumerate(AWKWARD_NAMES)}
    club = Club(client, games=[totals_game(totals, title="=NOW()"), totals_game({"007": 9, "=1+1": 8}, "2026-03-08")])
    grid, games = sheets_of(download(club, "standings.xlsx", best=1)).values()
    assert grid[:3] == [
        ["Place", "Name", "Average", "Evenings", MARCH_1, MARCH_8],
        [1, "=1+1", -1, 2, -1, 8],
        [2, "007", 0, 2, 0, 9],
    ]
    assert games[1][:8] == [1, MARCH_1, "=NOW()", "Six cards · nine holes", 1, "=1+1", -1, 1]
    whole = download(club, "group.xlsx")
    assert [row[5] for row in sheets_of(whole)["Games"][1:11]] == AWKWARD_NAMES
    assert standings(imported(client, whole)) == standings(club)


@pytest.mark.parametrize("seed", range(12))
def test_importing_either_workbook_gives_the_same_standings(client, seed):
    rng, language = random.Random(seed), ("en", "de", "es", "fr")[seed % 4]
    club, _lone = random_club(client, rng)
    whole = download(club, "group.xlsx", lang=language)
    copy = imported(client, whole, "?lang=en")
    assert copy.figures == {name: figures for name, figures in club.figures.items() if name in copy.figures}
    assert [game["date"] for game in copy.state["games"]] == [game["date"] for game in club.state["games"]]
    for by in ("average", "points", "wins"):
        query = random_query(rng) | {"by": by}
        assert standings(copy, **query) == standings(club, **query)
    assert [send(group, whole).json["added"] for group in (copy, club)] == [0, 0]

    query = random_query(rng) | {"by": ("average", "points", "wins")[seed % 3]}
    season = download(club, "standings.xlsx", lang=language, **query)
    if expected := standings(club, **query):
        assert standings(imported(client, season), **query) == expected
    else:
        assert send(Club(client), season).status_code == 422


def test_games_under_any_rules_come_back_with_their_totals_and_places(client):
    rng = random.Random(1)
    games = [game_to_dict(make(rng)) for make in (random_game, random_game_with_totals) for _ in range(20)]
    club = Club(client, games=[*games, TWO_HOLES, TWO_HOLES])
    data = download(club, "group.xlsx", lang="fr")
    copy = imported(client, data)

    def results(group):
        states = [client.get(f"/api/games/{game['token']}").json for game in group.state["games"]]
        return [(state["rules"], [(one["total"], one["place"]) for one in state["players"]]) for state in states]

    assert results(copy) == results(club)
    assert copy.figures == club.figures
    assert send(club, data).json["added"] == 0


def test_a_game_after_midnight_and_a_merged_person_come_back_where_they_count(client):
    table = {"evening": "2026-03-01", "round": 1, "number": 1}
    late = totals_game({"Anna": 70, "Ben": 99}, "2026-03-02", table=table)
    club = Club(client, games=[totals_game({"Ana": 80, "Ben": 90}, table=table), late])
    club.change("Anna", same_as=club.id("Ana"))
    data = download(club, "group.xlsx")
    expected = [("Ana", 1, 75, 1), ("Ben", 1, 94.5, 2)]
    assert standings(club, to="2026-03-01") == standings(imported(client, data), to="2026-03-01") == expected
    assert send(club, data).json["added"] == 0


def test_a_game_file_too_long_for_a_cell_comes_back_whole(client):
    notes = [{"seat": seat, "points": 1, "note": "é 🎉" * 26} for seat in range(4)]
    holes = [{"hands": [1, 2, 3, 4], "adjustments": notes}] * 36
    club = Club(client, games=[{"players": list("ABCD"), "rules": {"holes": 36}, "holes": holes}])
    copy = imported(client, download(club, "group.xlsx"))
    original, copied = (client.get(f"/games/{one.state['games'][0]['token']}/game.json").json for one in (club, copy))
    assert copied == original


def test_what_was_changed_in_the_games_sheet_is_what_is_imported(client):
    club = Club(client, games=[TWO_HOLES, TWO_HOLES])
    add_lone(club, [("Ana", "2026-03-08", 5, {"holes": 2})])
    sheets = sheets_of(download(club, "group.xlsx"))
    headings, first, _second, third, _fourth, lone = rows = sheets["Games"]
    assert first[6:8] + first[9:] == [15, 1, 12, 3]
    first[5], third[6], lone[6] = "Cy", 10, 6
    rows += [[3, MARCH_8, "", "", "", name, total] for name, total in (("Ben", 30), ("Di", 40))]
    rows[1:] = reversed(rows[1:])
    assert standings(imported(client, saved_again(sheets))) == [
        ("Ana", 2, 8, 1),
        ("Cy", 1, 15, 2),
        ("Ben", 2, 24, 3),
        ("Di", 1, 40, 4),
    ]
    for column, value, cause in (
        (9, 1, "Game 1: Hole 1 was changed in row 8, but its total was not."),
        (6, "lots", "The total in row 8 must be a whole number, not “lots”."),
        (1, MARCH_8, "Its rows have different dates."),
        (8, "{", "The hidden column “Game file” is damaged."),
    ):
        spoilt = [*first[:column], value, *first[column + 1 :]]
        assert cause in send(Club(client), saved_again({"Games": [headings, *rows[1:-1], spoilt]})).json["error"]


def test_a_week_added_to_the_grid_is_not_passed_over(client):
    club = Club(client, games=[totals_game({"Ana": 80, "Ben": 90, "Cy": 95})])
    sheets = sheets_of(download(club, "standings.xlsx"))
    for row, added in zip(sheets["Standings"], (MARCH_8, 70, 60, 99), strict=False):
        row.append(added)
    data = saved_again(sheets)
    assert send(Club(client), data).json["answers"] == ["sheet-2", "sheet-1"]
    assert standings(imported(client, data, "?read_as=sheet-2")) == standings(club)
    from_grid = imported(client, data, "?read_as=sheet-1")
    assert standings(from_grid) == [("Ana", 2, 75, 1), ("Ben", 2, 75, 1), ("Cy", 2, 97, 3)]


def test_a_date_given_with_the_import_is_only_for_undated_games(client):
    data = download(Club(client, games=[TWO_HOLES, TWO_HOLES | {"date": "unknown"}]), "group.xlsx")
    dates = [game["date"] for game in imported(client, data, "?date=2026-03-08").state["games"]]
    assert dates == ["2026-03-01", "2026-03-08"]


def test_a_workbook_that_is_too_large_to_import_says_so(client):
    def warns_and_is_refused():
        data = download(club, "group.xlsx")
        return "too large to import" in str(sheets_of(data)["Wins"]), send(Club(client), data).status_code == 422

    club = Club(client)
    long_game = {"players": ["Ana", "Ben"], "rules": {"holes": 99}, "holes": [{"hands": [1, 2]}] * 99}
    assert client.post(f"/api/groups/{club.token}/games", json=long_game).status_code == 201
    assert warns_and_is_refused() == (False, False)
    weeks = [MARCH_1 + datetime.timedelta(weeks=week) for week in range(100)]
    season = [["Name", *weeks], *([f"Member {letter}", *[60] * 100] for letter in "ABCDEFGHIJKLMNOPQRST")]
    assert send(club, as_csv(season)).json["added"] == 2000
    assert warns_and_is_refused() == (True, True)
