import io
import random

import pytest

from scorekeeper.wire.game_file import game_to_dict
from scorekeeper.wire.importing import LARGEST_SPREADSHEET
from tests.support.forms import parse
from tests.support.random_games import random_game, random_game_with_totals

EVENING = "Hole,Ana,Ben,Par\n1,12,4,10\n2,0,19,10\n3,7,5,10\nTotal,19,28,30\n"
GAMES = "Date,Ana,Ben,Cy\n2026-03-06,91,50,73\n2026-03-06,36,84,64\n"
SEASON = "Name,Week 1,Week 2\n" + "".join(
    f"Member {letter},{60 + at},{90 - at}\n" for at, letter in enumerate("ABCDEFGHIJKLM")
)


@pytest.fixture
def made(client):
    return client.post("/api/groups", json={"name": "Sundays", "people": [{"id": "ana", "name": "Ana"}]}).json


@pytest.fixture
def group(made):
    return f"/api/groups/{made['token']}"


def test_a_sheet_with_no_date_stays_undated_and_is_added_once(client, group):
    first = client.post(f"{group}/import", data=EVENING)
    assert (first.status_code, first.json["added"], first.json["left_out"]) == (200, 1, ["Par"])
    assert [game["date"] for game in first.json["games"]] == [None]
    assert [(person["name"], person["wins"]) for person in first.json["people"]] == [("Ana", 1), ("Ben", 0)]
    as_upload = {"file": (io.BytesIO(EVENING.replace(",", ";").encode("utf-16")), "again.csv")}
    again = client.post(f"{group}/import", data=as_upload).json
    assert (again["added"], again["import_id"], len(again["games"])) == (0, None, 1)


def test_a_date_and_a_person_can_be_given(client, group):
    answer = client.post(f"{group}/import?date=2019-08-04&person=Annie=ana", data=EVENING.replace("Ana", "Annie")).json
    assert ([game["date"] for game in answer["games"]], answer["people"][0]["games"]) == (["2019-08-04"], 1)
    answer = client.post(f"{group}/import?date=2020-01-05", data='{"players": ["Ana", "Ben"], "totals": [4, 5]}').json
    assert answer["games"][1]["date"] == "2020-01-05"
    assert client.post(f"{group}/import?person=Annie", data=EVENING).status_code == 422


def test_it_asks_rather_than_guesses(client, group):
    asked = client.post(f"{group}/import", data="Ana,Ben\n41,50\n36,24\n")
    assert (asked.status_code, sorted(asked.json["answers"])) == (422, ["row-game", "row-hole"])
    undated = client.post(f"{group}/import", data=SEASON)
    assert (undated.status_code, undated.json["answers"], "date=" in undated.json["error"]) == (422, [], True)
    assert len(client.get(group).json["people"]) == 1
    answer = client.post(f"{group}/import?date=2026-01-06", data=SEASON).json
    assert (answer["added"], answer["games"]) == (26, [])


def test_a_correction_is_asked_about_and_each_import_can_be_taken_back(client, group):
    def wins():
        return {person["name"]: person["wins"] for person in client.get(group).json["people"]}

    first = client.post(f"{group}/import?read_as=row-game", data=GAMES).json
    corrected = GAMES.replace("91", "19") + "2026-03-13,70,80,20\n"
    asked = client.post(f"{group}/import?read_as=row-game", data=corrected)
    assert (asked.status_code, asked.json["answers"]) == (422, ["use-file", "keep-stored", "add-separately"])
    second = client.post(f"{group}/import?read_as=row-game&read_as=use-file", data=corrected).json
    assert (second["added"], second["corrected"], wins()) == (1, 1, {"Ana": 2, "Ben": 0, "Cy": 1})
    listed = client.get(f"{group}/imports").json["imports"]
    assert [one["id"] for one in listed] == [second["import_id"], first["import_id"]]
    client.delete(f"{group}/imports/{second['import_id']}")
    assert wins() == {"Ana": 1, "Ben": 1, "Cy": 0}
    assert client.delete(f"{group}/imports/{first['import_id']}").json["games"] == []
    assert (wins(), client.delete(f"{group}/imports/{first['import_id']}").status_code) == ({"Ana": 0}, 404)


def test_a_watch_link_and_another_group_change_nothing(client, made, group):
    import_id = client.post(f"{group}/import", data=EVENING).json["import_id"]
    watched, other = f"/api/groups/{made['watch_token']}", client.post("/api/groups", json={}).json["token"]
    assert client.post(f"{watched}/import", data=GAMES).status_code == 403
    assert client.get(f"{watched}/imports").status_code == 403
    assert client.delete(f"{watched}/imports/{import_id}").status_code == 403
    assert client.delete(f"/api/groups/{other}/imports/{import_id}").status_code == 404
    assert len(client.get(group).json["games"]) == 1


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 422, "empty"),
        (b"x" * (LARGEST_SPREADSHEET + 1), 413, "5 MB"),
        (EVENING.replace("19,10", "1.5,10"), 422, "1.5"),
    ],
    ids=["empty", "large", "fraction"],
)
def test_a_refusal_names_its_cause(client, group, body, status, cause):
    answer = client.post(f"{group}/import", data=body)
    assert (answer.status_code, cause in answer.json["error"], client.get(group).json["games"]) == (status, True, [])


def test_the_groups_own_workbook_adds_nothing_even_after_a_renaming(client, made, group):
    rng = random.Random(5)
    for number in range(24):
        game = (random_game_with_totals if number % 3 else random_game)(rng)
        assert client.post(f"{group}/games", json=game_to_dict(game)).status_code == 201
    assert client.post(f"{group}/import?date=2026-01-06", data=SEASON).json["added"] == 26
    workbook = client.get(f"/groups/{made['token']}/group.xlsx").data
    for number, person in enumerate(client.get(group).json["people"][::2]):
        client.patch(f"{group}/people/{person['id']}", json={"name": f"Renamed {number}"})
    before = client.get(group).json
    answer = client.post(f"{group}/import", data=workbook).json
    assert answer == before | {"added": 0, "corrected": 0, "left_out": ["Wins"], "import_id": None}


def test_a_corrected_date_is_asked_about(client, group):
    games = GAMES + "2026-03-13,70,80,40\n"
    client.post(f"{group}/import", data=games)
    corrected = games.replace("03-13", "03-12")
    assert client.post(f"{group}/import", data=corrected).status_code == 422
    answer = client.post(f"{group}/import?read_as=use-file", data=corrected).json
    assert sorted(game["date"] for game in answer["games"]) == ["2026-03-06", "2026-03-06", "2026-03-12"]
    answer = client.delete(f"{group}/imports/{answer['import_id']}").json
    assert max(game["date"] for game in answer["games"]) == "2026-03-13"


def _with_one_game(client, group, rules):
    """Give the group a finished game under these rules, and return them in full."""
    game = {"format": 3, "date": "2026-03-01", "rules": rules, "players": ["Ana", "Ben"], "totals": [40, 120]}
    return client.post(f"{group}/games", json=game).json["rules"]


def _imported(client, group, cells):
    games = client.post(f"{group}/import?date=2026-03-06", data=cells).json["games"]
    return client.get(f"/api/games/{next(game['token'] for game in games if game['date'] == '2026-03-06')}").json


@pytest.mark.parametrize(
    ("rules", "cells"),
    [
        ({"holes": 3, "going_out": {"beaten": {"times": 2}}}, EVENING),
        ({"holes": 3, "cards": 4}, EVENING),
        ({"holes": 18, "cards": 4}, "Date,Player,Total\n2026-03-06,Ana,19\n2026-03-06,Ben,28\n"),
    ],
)
def test_scores_with_no_rules_count_in_the_same_season_as_the_groups_usual_games(client, group, rules, cells):
    usual = _with_one_game(client, group, rules)
    state = _imported(client, group, cells)
    assert (state["rules"], state["decided"]) == (usual, True)
    assert [player["total"] for player in state["players"]] == [19, 28]
    standings = client.get(f"{group}/standings").json["people"]
    assert [(person["evenings"], person["figure"]) for person in standings] == [(2, 29.5), (2, 74)]
    assert client.post(f"{group}/import?date=2026-03-06", data=cells).json["added"] == 0


def test_a_sheet_keeps_its_own_number_of_holes_under_the_groups_usual_rules(client, group):
    usual = _with_one_game(client, group, {"holes": 18, "cards": 4})
    assert _imported(client, group, EVENING)["rules"] == usual | {"holes": 3}


@pytest.mark.parametrize(
    ("rules", "cells", "totals"),
    [
        ({"holes": 3, "limit": 20}, EVENING, [19, 28]),
        ({"holes": 2, "cards": 4}, "Hole,Ana,Ben\n1,K 7 Q / 2 7 4,3\n2,1,2\n", [13, 5]),
        ({"holes": 2, "standings": {"ties": ["playoff"]}}, "Hole,Ana,Ben\n1,5,3\n2,1,3\nTotal,6,6\n", [6, 6]),
    ],
)
def test_usual_rules_that_would_change_a_sheets_result_are_not_used(client, group, rules, cells, totals):
    usual = _with_one_game(client, group, rules)
    state = _imported(client, group, cells)
    assert ([player["total"] for player in state["players"]], state["decided"]) == (totals, True)
    assert state["rules"] != usual


@pytest.mark.parametrize("cells", [GAMES, SEASON])
def test_the_number_of_holes_behind_totals_can_be_given(client, group, cells):
    address = f"{group}/import?date=2026-01-06" + "&read_as=row-game" * (cells == GAMES)
    assert client.post(f"{address}&holes=many", data=cells).status_code == 422
    people = client.post(f"{address}&holes=10", data=cells).json["people"]
    assert people[1]["average"] == (6.7 if cells == GAMES else 7.5)


def test_a_season_that_was_imported_first_still_counts_with_games_under_house_rules(client, group):
    client.post(f"{group}/import", data="Name,2026-02-01,2026-02-08\nAna,40,70\nBen,45,38\nCy,70,41\n")
    _with_one_game(client, group, {"values": {"Joker": -5}})
    standings = client.get(f"{group}/standings").json["people"]
    assert (standings[0]["name"], standings[0]["evenings"], standings[0]["figure"]) == ("Ana", 3, 50)


def test_one_short_game_does_not_change_the_length_of_a_seasons_next_evening(client, group):
    client.post(f"{group}/import", data="Name,2026-02-01,2026-02-08\nAna,40,70\nBen,45,38\nCy,70,41\n")
    _with_one_game(client, group, {"holes": 3})
    client.post(f"{group}/import", data="Name,2026-03-08,2026-03-15\nAna,50,60\nBen,55,58\nCy,60,61\n")
    assert [person["evenings"] for person in client.get(f"{group}/standings").json["people"]] == [4, 4, 4]


def test_results_with_no_table_give_no_places_until_there_are_enough_for_an_average(client, made, group):
    def places():
        return [one.text for one in parse(client.get(f"/groups/{made['token']}")).find_class("place")]

    client.post(f"{group}/import", data="Name,2026-02-01,2026-02-08\nAna,40,70\nBen,45,38\nCy,70,41\n")
    assert places() == []
    client.post(f"{group}/import", data="Name,2026-02-08,2026-02-15\nAna,70,50\nBen,38,55\nCy,41,\n")
    assert places() == ["1", "2"]
