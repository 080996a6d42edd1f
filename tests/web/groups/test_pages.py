"""A group's file, and its forms."""

import io
import json

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from scorekeeper.golf.rules import preset
from scorekeeper.wire.game_file import game_to_dict
from tests.support.clubs import Club, game, names_in
from tests.support.forms import text_of
from tests.support.games import played_game
from tests.support.markup import elements
from tests.support.tables import EVENTFUL_GAME


@pytest.fixture
def club(client):
    twice = game({"Ana": 1, "Ben": 2})
    return Club(client, "Ana", "Ben", "Dev", games=[twice, twice, EVENTFUL_GAME])


def upload(client, path, file):
    data = file if isinstance(file, bytes) else json.dumps(file).encode()
    # Encoded here, as the test client would put a large file in a temporary one and never close it.
    boundary, body = encode_multipart({"file": FileStorage(io.BytesIO(data), "group.json"), "form_key": "k" * 22})
    return client.post(path, data=body, content_type=f"multipart/form-data; boundary={boundary}", follow_redirects=True)


def test_the_file_holds_everything_but_links_and_restores_without_duplicates(club, client):
    file = client.get(f"/groups/{club.watch_token}/group.json")
    tokens = [listed[key] for listed in club.state["games"] for key in ("token", "watch_token")]
    assert [token for token in (*tokens, club.token, club.watch_token) if token in file.text] == []
    copy = client.post("/api/groups", json=file.json).json
    assert client.get(f"/groups/{copy['token']}/group.json").json == file.json

    club.change("Ana", name="Anna")
    club.change("Ben", anonymous=True)
    club.change("Dev", same_as=club.id("North"))
    client.put(f"/api/games/{tokens[2]}/holes/1/players/p1", json={"hand": 0})
    figures = club.figures
    client.delete(f"/api/games/{tokens[0]}")
    assert [club.send("POST", "/restore", file.json).json["added"] for _ in range(2)] == [1, 0]
    assert club.figures == figures
    assert names_in(client, club.state["games"][1]["token"]) == ["Anna", "Anonymous 1"]


def test_a_large_backup_of_plain_games_becomes_a_group_and_restores_once(client):
    games = [game_to_dict(played_game(seed=seed)) for seed in (1, 2, 2)]
    page = upload(client, "/groups/import", json.dumps({"games": games[:2]}).encode().ljust(600_000))
    assert "2 finished games" in text_of(page)
    assert "1 game was added" in text_of(upload(client, f"{page.request.path}/restore", {"games": games}))
    assert "every game in that file" in text_of(upload(client, f"{page.request.path}/restore", {"games": games[::-1]}))
    assert "already here" in text_of(upload(client, "/import", games[0]))
    assert "3 finished games" in text_of(upload(client, "/import", {"games": games}))
    assert "20 MB" in text_of(upload(client, "/groups/import", b" " * 21 * 2**20))


def test_only_like_is_compared_with_like(client):
    skyjo = game({"Ana": -9, "Ben": 50}, rules=preset("skyjo").differences() | {"holes": 1})
    club = Club(client, games=[game({"Ana": 7, "Ben": 4})] * 4 + [skyjo] * 3)
    six, twelve = text_of(client.get(f"/groups/{club.watch_token}")).split("Six cards")[1].split("12 cards")
    assert ("Best game4" in six, "−9" in six, "Best game−9" in twelve) == (True, False, True)


def test_the_forms_change_the_group_and_name_mistakes(club, client):
    def post(path, **fields):
        return text_of(client.post(f"/groups/{club.token}{path}", data=fields, follow_redirects=True))

    outside = client.post("/api/games", json=game({"Ana": 5, "": 2})).json
    assert "watching only" in post("/games", pasted=f"http://host/games/{outside['watch_token']}")
    assert "Tick a game" in post("/games", pasted="hello")
    assert "1 game was moved in" in post("/games", pasted=f"http://host/games/{outside['token']}#menu")
    path = f"/games/{outside['watch_token']}"
    assert "two players" in post(path, is_p2=club.id("Ana"))
    post(path, is_p2=club.id("Dev"))
    assert club.figures["Dev"] == (1, 1, 2)
    client.get(f"/groups/{club.token}")
    replaced = client.post(f"/games/{outside['token']}/new-link").location
    assert any(listed["token"] in replaced for listed in club.state["games"])
    post(f"{path}/out")
    post(f"/people/{club.id('Dev')}/remove")
    assert "41 characters" in post("/people", people="Eli\n" + "x" * 41)
    assert "2 people were added" in post("/people", people="Eli\r\n\r\nFay\n")
    assert "In the group already: Ana" in post("/people", people="eli\nAna")
    post(f"/people/{club.id('Fay')}/merge", same_as=club.id("Eli"))
    assert list(club.figures) == ["Ana", "Ben", "Eli", "North", "South", "Zoë"]
    token = club.state["games"][0]["token"]
    assert "new one" in post("/edit-link")
    [new] = {e.get("href") for e in elements(client.get("/").text) if e.get("href", "").startswith("/groups/")}
    club.token = new.rpartition("/")[2]
    assert "is deleted" in post("/delete")
    assert (club.send("GET").status_code, names_in(client, token)) == (404, ["Ana", "Ben"])


@pytest.mark.parametrize(("action", "cause"), [("name", "called ana already"), ("merge", "played in the same game")])
def test_a_refused_change_to_a_person_stays_on_their_page_with_what_was_typed(client, action, cause):
    club = Club(client, games=[game({"Ana": 1, "Ben": 2})])
    fields = {"name": "ana"} if action == "name" else {"same_as": club.id("Ana")}
    refused = client.post(f"/groups/{club.token}/people/{club.id('Ben')}/{action}", data=fields)
    assert (refused.status_code, cause in text_of(refused)) == (422, True)
    shown = {e.get("value") for e in elements(refused.text) if e.get("name") == "name" or "selected" in e.attrib}
    assert set(fields.values()) <= shown


def test_names_stay_text_on_every_page(client):
    name = '"><blink>x</blink>{{7*7}}'
    club = Club(client, name=name, games=[game({name: 1, "Ben": 2})] * 2)
    here, watch = f"/groups/{club.token}", club.state["games"][0]["watch_token"]
    pages = ["", "/games", "/settings", f"/games/{watch}", f"/people/{club.id(name)}", f"/people/{club.id('Ben')}"]
    for path in [*(here + page for page in pages), f"/?group={club.token}"]:
        page = client.get(path)
        assert (page.status_code, "{{7*7}}" in page.text) == (200, True), path
        assert "blink" not in [element.tag for element in elements(page.text)], path
