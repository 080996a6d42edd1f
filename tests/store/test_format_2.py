"""Files written in format 2, which every later release must open. Never make them anew: add a folder."""

import json
from pathlib import Path

import pytest

from tests.support.old_databases import install_old_database

FOLDER = Path(__file__).parents[1] / "fixtures" / "format-2"
LINKS = json.loads((FOLDER / "links.json").read_text("utf-8"))
GROUP = f"/api/groups/{LINKS['group_token']}"


@pytest.fixture
def app(make_app, database_url):
    install_old_database(FOLDER / "scorekeeper.sqlite3", database_url)
    return make_app()


def check_game(state):
    """It has a hole sat out, a wild card, a hand of exactly 21, and a hole in which nobody went out."""
    assert (state["title"], state["date"], state["finished"]) == ("Wild jokers", "2026-03-01", True)
    players = [(player["name"], player["total"], player["place"]) for player in state["players"]]
    assert players == [("Ana", 41, 3), ("Ben", 15, 1), ("Zoë", 31, 2)]
    scores = [[entry["score"] for entry in hole["entries"]] for hole in state["holes"]]
    assert scores == [[24, 9, 24], [12, 0, 0], [5, 6, 7]]
    assert state["holes"][0]["entries"][2]["hand"] == "away"
    assert [bool(hole["went_out"].get("nobody")) for hole in state["holes"]] == [False, True, False]


def check_group(client, state):
    """That game, Skyjo with gaps, one whose players were merged and made anonymous, and an unfinished one."""
    assert state["name"] == "Sundays"
    assert [tuple(p[key] for key in ("name", "anonymous", "games", "wins", "average")) for p in state["people"]] == [
        ("Ana", False, 3, 2, 11.6),
        ("Ben", False, 2, 1, 8.75),
        ("Zoë", False, 1, 0, 3.5),
        ("Anonymous 1", True, 1, 0, 8),
    ]
    games = [client.get(f"/api/games/{game['watch_token']}").json for game in state["games"]]
    check_game(games[0])
    assert [[player["total"] for player in game["players"]] for game in games[1:]] == [[14, 20], [3, 8], [1, 0]]
    assert [game["finished"] for game in state["games"]] == [True, True, True, False]


def test_the_game_file_opens(client):
    check_game(client.post("/api/games", data=(FOLDER / "game.json").read_bytes()).json)


def test_the_group_file_opens_and_adds_nothing_to_its_own_group(client):
    file = (FOLDER / "group.json").read_bytes()
    check_group(client, client.post("/api/groups", data=file).json)
    assert client.post(f"{GROUP}/restore", data=file).json["added"] == 0


def test_both_links_open_the_stored_group_and_its_results_can_be_rebuilt(client, app):
    check_group(client, client.get(f"/api/groups/{LINKS['group_watch_token']}").json)
    app.extensions["groups"].rebuild(LINKS["group_token"])
    check_group(client, state := client.get(GROUP).json)
    assert state["games"][0]["token"] == LINKS["token"]


def test_the_stored_people_get_colours_of_their_own_and_their_file_needs_no_new_key(client):
    assert sorted(person["colour"] for person in client.get(GROUP).json["people"]) == [0, 1, 2, 3]
    people = client.get(f"/groups/{LINKS['group_token']}/group.json").json["people"]
    assert not any("colour" in person or "retired" in person for person in people)


def test_writes_deletions_merges_and_the_phone_are_still_known(client):
    repeat = {"hand": 70, "base": 0, "id": "last-hand"}
    check_game(client.put(f"/api/games/{LINKS['token']}/holes/3/players/p3", json=repeat).json)
    assert client.get(f"/api/games/{LINKS['deleted_token']}").json["why"] == "deleted"
    added = client.post(f"{GROUP}/games", json={"players": [{"person": LINKS["merged_person"]}, "Ben"]}).json
    assert added["players"][0]["name"] == "Ana"
    client.set_cookie("scorekeeper-device", LINKS["device"])
    assert LINKS["group_token"] in client.get("/").text


def test_a_group_keeps_a_game_whose_link_is_replaced_and_the_page_says_so(client):
    """Release 2 stored a game that joined by itself just as it stored this one, which began in the group."""
    page = f"/games/{client.get(GROUP).json['games'][0]['token']}/new-link"
    assert "anyone with the group’s link can still change it" in client.get(page).text
    assert client.post(page).location == f"/games/{client.get(GROUP).json['games'][0]['token']}"
