"""“Our games” for a game and its rematches, and how they survive a group's file."""

import io
import json

import pytest

from scorekeeper.golf.scorecard import scorecard
from scorekeeper.web.views.series import SeriesView
from tests.support.clubs import Club, game
from tests.support.forms import parse, text_of
from tests.support.games import played_game

DOUBLING = {"holes": 1, "going_out": {"beaten": {"times": 2}}}


def play_series(client, *files):
    """Store each game as a rematch of the first, and give their edit tokens."""
    tokens = []
    for number, file in enumerate(files):
        headers = {"Idempotency-Key": str(number), "Scorekeeper-Rematch-Of": tokens[0] if tokens else ""}
        tokens.append(client.post("/api/games", json=file, headers=headers).json["token"])
    return tokens


def records_on(page):
    """The text of each row of figures and of each record."""
    root = parse(page)
    shown = [*root.findall(".//tbody/tr"), *root.findall(".//div[@class='record-tile']")]
    return [" ".join(" ".join(element.itertext()).split()) for element in shown]


def test_a_series_and_a_group_of_the_same_games_show_the_same_records(client):
    tokens = play_series(
        client,
        game({"Ana": "K 7 Q / 2 7 4", "Ben": 9}),
        game({"Ana": 30, "ben": 1, "Cleo": 5}),
        game({"Ana": 2, "Ben": 3}, rules={"holes": 1, "values": {"Joker": -5}}),
        game({"Ana": -9, "Ben": 3}, rules={"holes": 2}),
    )
    series = records_on(client.get(f"/games/{tokens[0]}/series"))
    club = Club(client)
    for token in tokens:
        club.send("PUT", f"/games/{token}")
    assert series[:3] == ["1 Ben 2 3", "2 Ana 1 3", "3 Cleo 0 1"]
    assert series == records_on(client.get(f"/groups/{club.token}"))


def test_an_undecided_game_is_left_out_with_a_line_that_says_so(app, client):
    [first, second] = play_series(client, game({"Ana": 1, "Ben": 2}), game({"Ana": 9, "Ben": None}, rules=DOUBLING))
    client.put(f"/api/games/{second}/holes/1/players/p2", json={"hand": 8})
    club = Club(client)
    for token in (first, second):
        club.send("PUT", f"/games/{token}")
    pages = (f"/games/{first}/series", f"/groups/{club.token}")
    for page in (app.test_client().get(path) for path in pages):
        assert (records_on(page)[1], "1 game has no result yet" in text_of(page)) == ("2 Ben 0 1", True)
    client.put(f"/api/games/{second}/holes/1/went-out", json={"player": "p2"})
    for page in (app.test_client().get(path) for path in pages):
        assert ("Ben 1 2" in " ".join(records_on(page)[:2]), "no result yet" in text_of(page)) == (True, False)


def test_a_series_keeps_the_colours_of_its_latest_game():
    games = {"first": played_game(["Gone", "ben"]), "second": played_game(["Ana", "Ben"])}
    assert SeriesView({token: scorecard(played) for token, played in games.items()}, "").colours() == [2, 1, 0]


def test_a_phone_that_holds_the_group_has_one_page_for_our_games(app, client):
    tokens = play_series(client, game({"Ana": 1, "Ben": 2}), game({"Ana": 3, "Ben": 2}))
    club = Club(client)
    for token in tokens:
        club.send("PUT", f"/games/{token}")
    client.get(f"/groups/{club.token}")
    assert client.get(f"/games/{tokens[0]}/series").location == f"/groups/{club.token}"
    guest = app.test_client().get(f"/games/{tokens[0]}/series")
    assert ("2 finished games" in text_of(guest), club.watch_token in guest.text) == (True, False)


def test_a_person_has_a_page_without_a_group_and_it_reaches_no_further_than_the_link(app, client):
    tokens = play_series(client, *(game({"Ana": total, "Ben": 20}) for total in (-7, 4, 6, 8)))
    watch = [app.extensions["store"].find(token).watch_token for token in tokens]
    guest = app.test_client()
    link = parse(guest.get(f"/games/{watch[1]}/series")).find(".//tbody//a").get("href")
    page = guest.get(link)
    assert {"Average game 6.0 in 3 games", "Best game 4 1 March 2026"} <= set(records_on(page))
    assert not [secret for secret in (*tokens, watch[0]) if secret in page.text]
    assert guest.get(f"/games/{watch[1]}/series/people/3").status_code == 404


def test_a_groups_file_keeps_its_series(client):
    club = Club(client)
    for token in play_series(client, *(game({"Ana": total, "Ben": 5}) for total in (1, 2, 3))):
        club.send("PUT", f"/games/{token}")
    club.add(game({"Ana": 9, "Ben": 5}))
    file = client.get(f"/groups/{club.token}/group.json").json
    assert (file["series"], file["format"]) == ([[one["id"] for one in file["games"][:3]]], 3)

    restored = Club(client)
    for _again in range(2):
        client.post(f"/groups/{restored.token}/restore", data={"file": (io.BytesIO(json.dumps(file).encode()), "f")})
    for copy in (Club(client, **file), restored):
        first, _second, third, alone = (listed["token"] for listed in copy.state["games"])
        assert client.get(f"/games/{first}/next").location == f"/games/{third}"
        assert client.get(f"/games/{alone}/next").status_code == 404
        assert "3 finished games" in text_of(client.application.test_client().get(f"/games/{first}/series"))
        assert client.get(f"/groups/{copy.token}/group.json").json["series"] == file["series"]


@pytest.mark.parametrize("series", ["a", ["a"], [[1]], [[["a"]]]])
def test_a_malformed_series_is_refused(client, series):
    assert client.post("/api/groups", json={"format": 3, "games": [], "series": series}).status_code == 422
