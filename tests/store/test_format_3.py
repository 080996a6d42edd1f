"""Files written in format 3, which every later release must open. Never make them anew: add a folder."""

import json
from pathlib import Path

import pytest

from tests.support.old_databases import install_old_database

FOLDER = Path(__file__).parents[1] / "fixtures" / "format-3"
LINKS = json.loads((FOLDER / "links.json").read_text("utf-8"))
GROUP = f"/api/groups/{LINKS['group_token']}"
SPRING = {"from": "2026-03-01", "to": "2026-05-31", "by": "points", "best": 2, "minimum": 2}
GROUP_FILE = json.loads((FOLDER / "group.json").read_text("utf-8"))


@pytest.fixture
def app(make_app, database_url):
    install_old_database(FOLDER / "scorekeeper.sqlite3", database_url)
    return make_app()


def check_results(client, group):
    """An undated game, a table's second game after midnight, an undecided game, and two evenings with no tables."""
    people = [(person["name"], person["games"], person["wins"]) for person in client.get(group).json["people"]]
    assert people == [("Ana", 3, 1), ("Ben", 1, 1), ("Dev", 2, 1), ("Eve", 0, 0), ("Zoë", 2, 1)]
    season = client.get(f"{group}/standings", query_string=SPRING).json["people"]
    assert [(person["name"], person["evenings"], person["figure"], person["place"]) for person in season] == [
        ("Ana", 2, 7, 1),
        ("Ben", 3, 6, 2),
        ("Zoë", 3, 2, 3),
        ("Dev", 1, 2, None),
        ("Eve", 1, 2, None),
    ]


def check_the_rest(client, token):
    group = f"/api/groups/{token}"
    state = client.get(group).json
    assert [(game["date"], game["decided"]) for game in state["games"]] == [
        (None, True),
        ("2026-03-06", True),
        ("2026-03-06", True),
        ("2026-03-07", True),
        ("2026-04-01", False),
    ]
    assert [person["name"] for person in state["people"] if person["retired"]] == ["Dev"]
    assert [person["colour"] for person in state["people"]] == [0, 7, 2, 3, 1]
    assert client.get(f"/api/games/{state['games'][2]['token']}").json["has_rematch"]
    [season] = client.get(f"{group}/seasons").json["seasons"]
    assert season == SPRING | {"name": "Spring", "id": season["id"]}
    assert client.get(f"/groups/{token}/group.json").json["people"][0]["kept_table"] == 2
    # Ben was called Benny in the spreadsheet that these scores came from.
    assert client.post(f"{group}/import", data="Name,2026-03-13,2026-03-20\nAna,70,\nBenny,80,64\n").json["added"] == 0


def test_the_game_file_opens(client):
    state = client.post("/api/games", data=(FOLDER / "game.json").read_bytes()).json
    assert (state["date"], state["decided"]) == (None, True)
    assert [(player["name"], player["total"]) for player in state["players"]] == [("Ana", 99), ("Zoë", 45)]


def test_the_stored_group_opens_and_its_results_can_be_rebuilt(client, app):
    check_results(client, f"/api/groups/{LINKS['group_watch_token']}")
    app.extensions["groups"].rebuild(LINKS["group_token"])
    check_results(client, GROUP)
    check_the_rest(client, LINKS["group_token"])


def test_the_stored_import_can_be_taken_back(client):
    state = client.delete(f"{GROUP}/imports/{LINKS['import_id']}").json
    assert [person["name"] for person in state["people"]] == ["Ana", "Ben", "Dev", "Zoë"]


def test_the_group_file_opens_and_adds_nothing_to_its_own_group(client):
    token = client.post("/api/groups", json=GROUP_FILE).json["token"]
    check_results(client, f"/api/groups/{token}")
    check_the_rest(client, token)
    assert client.post(f"{GROUP}/restore", json=GROUP_FILE).json["added"] == 0
    check_results(client, GROUP)


def test_the_workbook_gives_the_same_results(client):
    group = f"/api/groups/{client.post('/api/groups', json={'name': 'New'}).json['token']}"
    assert client.post(f"{group}/import", data=(FOLDER / "group.xlsx").read_bytes()).status_code == 200
    check_results(client, group)
