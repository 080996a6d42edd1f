import io
import zipfile

import pytest

from tests.support.clubs import Club, game, names_in, rename_in_game
from tests.support.tables import concrete_path, routes


@pytest.fixture
def club(client):
    return Club(client, "Ana", "Ben")


def test_a_player_is_their_person_else_their_name_else_new_and_a_blank_is_nobody(club, client):
    players = [{"name": "Mum", "person": club.id("Ana")}, {"name": "BEN"}, {"name": "Cleo"}, {}, {"name": "Cleo"}]
    token = club.add(game({}, players=players, holes=[{"hands": [3, 3, 9, 20, 7]}]))
    assert club.figures == {"Ana": (1, 1, 3), "Ben": (1, 1, 3), "Cleo": (1, 0, 9), "Cleo (2)": (1, 0, 7)}
    assert names_in(client, token)[0] == "Ana"


def test_figures_follow_every_change_to_a_game(club, client):
    token = club.add(game({"Ana": 4, "Ben": None}))
    assert club.figures == {"Ana": (0, 0, None), "Ben": (0, 0, None)}
    client.put(f"/api/games/{token}/holes/1/players/p2", json={"hand": 9})
    assert club.figures == {"Ana": (1, 1, 4), "Ben": (1, 0, 9)}
    client.put(f"/api/games/{token}/holes/1/players/p2", json={"hand": 2})
    assert club.figures == {"Ana": (1, 0, 4), "Ben": (1, 1, 2)}
    in_2025 = "?from=2025-01-01&to=2025-12-31"
    assert club.send("GET", in_2025).json["people"][0]["games"] == 0
    client.patch(f"/api/games/{token}", json={"date": "2025-12-31", "base": 0})
    assert club.send("GET", in_2025).json["people"][0]["games"] == 1
    client.delete(f"/api/games/{token}")
    assert club.figures == {"Ana": (0, 0, None), "Ben": (0, 0, None)}


def test_a_rename_follows_into_games_and_a_correction_in_a_game_keeps_the_person(club, client):
    first, second = club.add(game({"Ana": 1, "Ben": 2})), club.add(game({"Ana": 1, "Ben": 2}))
    rename_in_game(client, first, "p1", "Annie")
    assert club.figures == {"Ana": (2, 2, 1), "Ben": (2, 0, 2)}
    assert club.change("Ana", name="Anna").status_code == 200
    assert names_in(client, first) == names_in(client, second) == ["Anna", "Ben"]
    assert "merge" in club.change("Anna", name="ben").json["error"]


def test_correcting_a_mistyped_name_leaves_no_stranger_on_the_roster(club, client):
    token = club.add(game({"Anq": 1, "Cloe": 2}))
    cleo = club.id("Cloe")
    rename_in_game(client, token, "p1", "Ana")
    rename_in_game(client, token, "p2", "Cleo")
    assert club.figures == {"Ana": (1, 1, 1), "Ben": (0, 0, None), "Cleo": (1, 0, 2)}
    assert club.id("Cleo") == cleo
    client.delete(f"/api/games/{token}")
    assert list(club.figures) == ["Ana", "Ben"]


def test_merging_and_making_anonymous(club, client):
    club.add(game({"Ana": 1, "Ben": 2}))
    token = club.add(game({"Mum": 5, "Ben": 2}))
    mum = club.id("Mum")
    assert "same game" in club.change("Ben", same_as=mum).json["error"]
    club.change("Mum", same_as=club.id("Ana"))
    club.add(game({}, players=[{"person": mum}, "Ben"], holes=[{"hands": [0, 2]}]))
    club.change("Ben", anonymous=True)
    assert club.figures == {"Ana": (3, 2, 2), "Anonymous 1": (3, 1, 2)}
    assert names_in(client, token) == ["Ana", "Anonymous 1"]
    assert club.send("DELETE", f"/people/{club.id('Ana')}").status_code == 422


def test_a_rematch_joins_with_the_same_people(club, client):
    token = club.add(game({"Ana": 1, "Ben": 2}))
    rename_in_game(client, token, "p1", "Annie")
    rematch = client.post(f"/api/games/{token}/rematch").json["token"]
    for player in ("p1", "p2"):
        client.put(f"/api/games/{rematch}/holes/1/players/{player}", json={"hand": 3})
    assert club.figures == {"Ana": (2, 2, 2), "Ben": (2, 1, 2.5)}


def test_a_game_is_moved_in_only_by_its_edit_link_and_replacing_that_shuts_the_group_out(club, client):
    outside = client.post("/api/games", json=game({"Ana": 1, "Ben": 2})).json
    assert club.send("PUT", f"/games/{outside['watch_token']}").status_code == 403
    assert club.send("PUT", f"/games/{outside['token']}").json["games"][0]["token"] == outside["token"]
    new = client.post(f"/api/games/{outside['token']}/edit-link").json["token"]
    assert "token" not in club.state["games"][0]
    club.change("Ana", name="Anna")
    assert names_in(client, new) == ["Ana", "Ben"]
    assert club.send("PUT", f"/games/{new}").json["games"][0]["token"] == new
    other = Club(client)
    other.send("PUT", f"/games/{new}")
    assert (club.state["games"], club.figures["Ben"], other.figures["Ben"]) == ([], (0, 0, None), (1, 0, 2))
    assert other.send("DELETE", f"/games/{outside['watch_token']}").json == {
        "name": "Sundays",
        "people": [],
        "games": [],
    }
    assert names_in(client, new) == ["Ana", "Ben"]


def test_a_replaced_link_gives_nothing_that_it_gave_before(club, client):
    born = club.add(game({"Ana": 1, "Ben": 2}))
    moved = client.post("/api/games", json=game({"Ana": 1, "Ben": 2})).json["token"]
    club.send("PUT", f"/games/{moved}")
    new = club.send("POST", "/edit-link").json
    assert club.send("GET").status_code == 404
    assert [client.get(f"/api/games/{token}").status_code for token in (born, moved)] == [404, 404]
    assert [names_in(client, listed["token"]) for listed in new["games"]] == [["Ana", "Ben"]] * 2
    club.token = new["token"]
    assert club.send("POST", "/watch-link").json["watch_token"] != club.watch_token
    assert client.get(f"/api/groups/{club.watch_token}").status_code == 404


def all_text(answer):
    """A page's text, or that of every part of a workbook."""
    if not answer.data.startswith(b"PK"):
        return answer.text
    with zipfile.ZipFile(io.BytesIO(answer.data)) as workbook:
        return "".join(workbook.read(name).decode() for name in workbook.namelist())


def test_the_watch_link_changes_nothing_and_no_lesser_link_holds_a_greater(club, client, app):
    token = club.add(game({"Ana": 1, "Ben": 2}))
    watch = club.state["games"][0]["watch_token"]
    client.get(f"/groups/{club.token}")  # Even on a phone that has the edit link.
    stranger, refused = app.test_client(), 0
    for method, rule in routes(app):
        if "link" in rule.arguments and not rule.rule.endswith(".pdf"):
            path = concrete_path(rule, club.watch_token, game_link=watch, person_id=club.id("Ana"))
            answer = client.open(path, method=method, follow_redirects=True)
            assert method == "GET" or answer.status_code == 403, path
            assert club.token not in all_text(answer)
            assert token not in all_text(answer)
            refused += answer.status_code == 403
        elif method == "GET" and "token" in rule.arguments and not rule.rule.endswith(".pdf"):
            for asker, link in ((client, watch), (stranger, token)):
                shown = asker.get(concrete_path(rule, link), follow_redirects=True).text
                assert club.token not in shown
                assert asker is client or club.watch_token not in shown
    assert refused > 8


def test_limits_are_refused_in_words_and_nothing_is_half_added(client):
    club = Club(client, *(f"Member {number}" for number in range(199)))
    refused = club.send("POST", "/games", game({"Ana": 1, "Ben": 2}))
    assert (refused.status_code, refused.json["error"]) == (422, "A group can have at most 200 people.")
    assert club.send("POST", "/restore", {"games": [game({"Ana": 1, "Ben": 2})]}).status_code == 422
    assert (len(club.state["people"]), club.state["games"]) == (199, [])
    assert "10000 games" in client.post("/api/groups", json={"games": [{}] * 10_001}).json["error"]
    assert client.post("/api/groups", data="{}".ljust(1_000_000)).status_code == 201
    assert "20 MB" in client.post("/api/groups", data="{}".ljust(21 * 2**20)).json["error"]
    assert client.post(f"/api/groups/{club.token}/games", data="{}".ljust(1_000_000)).status_code == 413


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "words"),
    [
        ("GET", "?from=March", None, 422, "year-month-day"),
        ("GET", "?from=2026-02-01&to=2026-01-01", None, 422, "first date"),
        ("GET", "%00", None, 404, "No group"),
        ("PATCH", "/people/nobody", {"name": "Jo"}, 404, "nobody with the id"),
        ("PATCH", "/people/nobody", {}, 422, "exactly one"),
        ("POST", "/people", {"name": " "}, 422, "needs a name"),
        ("POST", "/games", {"players": [{"person": 4}, {}]}, 422, "An id is text"),
        ("POST", "/restore", {"games": [game({"A": 1, "B": 2}), {"players": []}]}, 422, "Game 2"),
        ("POST", "/restore", {"format": 4}, 422, "newer release"),
        ("DELETE", "/games/%00", None, 404, "not in this group"),
    ],
)
def test_mistakes_are_named(club, method, path, body, status, words):
    answer = club.send(method, path, body)
    assert (answer.status_code, words in answer.json["error"]) == (status, True), answer.text
    assert club.state["games"] == []
