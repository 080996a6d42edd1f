"""The start form and the result say which group a game is in, and change it. A person keeps one colour."""

import re

import pytest

from scorekeeper.golf.game import new_game
from scorekeeper.golf.group.colours import with_colours
from tests.support.clubs import Club, game, start
from tests.support.forms import fields_of, submit, text_of


@pytest.fixture
def club(client):
    """A group that this phone holds, with one game so far."""
    club = Club(client, "Ana", "Ben", "Cleo", "Dev", "Eli")
    club.add(game({"Ana": 1, "Ben": 2, "Cleo": 3}))
    client.get(f"/groups/{club.token}")
    return club


def tokens(club):
    return [listed["token"] for listed in club.state["games"]]


def foretold(phone, *names, **more):
    return phone.get("/group-choice", query_string={"name": names} | more).json


def group_line(phone, token):
    return phone.get(f"/games/{token}/group").json.get("group", "")


def colours_in(phone, token):
    return list(map(int, re.findall(r'data-p\d+="(\d+)"', phone.get(f"/games/{token}").text)))


@pytest.mark.parametrize(
    ("names", "joins", "strangers"),
    [
        ("Cleo ana Ben", True, ""),
        ("Ana Ben Cloe", True, "Cloe"),
        ("Ana Ben Cleo Guest", True, "Guest"),
        ("Ana Ben", False, ""),
        ("Ana Guest", False, ""),
        ("Ana Dev Guest", False, ""),
        ("Ana Ben Cleo Guest Other", False, ""),
    ],
)
def test_a_game_goes_where_the_start_form_says(club, client, names, joins, strangers):
    said = foretold(client, *names.split())
    assert (said["group"], said["note"].partition(": ")[2]) == (club.token if joins else "none", strangers)
    token = start(client, *names.split())
    assert (token in tokens(club)) == joins
    assert colours_in(client, token) == (said["colours"] if joins else [])
    assert ("is in the group “Sundays”" if joins else "Add it to “Sundays”") in group_line(client, token)


def test_the_form_foretells_a_new_group(club, client):
    start(client, "Uma", "Wes")
    assert fields_of(client.get("/"), "players")["group"] == "new"
    assert "Uma and Wes" in group_line(client, start(client, "Uma", "Wes", path="/"))


def test_a_choice_at_the_start_wins_over_the_names(club, client):
    family = {"players": 3, "name_1": "Ana", "name_2": "Ben", "name_3": "Cleo", "suggested_group": ""}
    left_out = submit(client, "/", "players", group="none", **family).location.rpartition("/")[2]
    client.post(f"/games/{left_out}/rematch")
    usual = start(client, "Ana", "Ben", "Cleo")
    chosen = submit(client, "/?fresh", "players", group=club.token, name_1="Uma").location.rpartition("/")[2]
    headers = {"Idempotency-Key": "k", "Scorekeeper-Started": "1", "Scorekeeper-Group": club.token}
    started_offline = client.post("/api/games", json={"players": ["Wes", "Yan"]}, headers=headers).json["token"]
    assert tokens(club)[1:] == [usual, chosen, started_offline]


def test_namesakes_are_asked_about_only_if_the_game_joins_a_group(club, client):
    names = {"name_1": "Ana", "name_2": "ana"}
    assert submit(client, "/?fresh", "players", **names).status_code == 303
    asked = submit(client, f"/?group={club.token}", "players", **names)
    assert "Are there two people called Ana?" in text_of(asked)
    assert fields_of(asked, "players").items() >= (names | {"group": club.token, "suggested_group": ""}).items()


def test_one_tap_moves_a_game_in_across_and_out(club, client):
    other = Club(client, name="<b>Mondays")
    client.get(f"/groups/{other.token}")
    token = start(client, "Ana", "Guest")
    assert "&lt;b&gt;Mondays" in group_line(client, token)
    for wanted, holder in [(club.watch_token, club), (other.watch_token, other), ("none", None)]:
        assert f'value="{wanted}"' in group_line(client, token)
        for _tap in range(2):
            assert client.post(f"/games/{token}/group", data={"group": wanted}).status_code == 303
        assert [each for each in (club, other) if token in tokens(each)] == ([holder] if holder else [])
    assert "Guest" not in club.figures


def test_a_games_own_link_neither_shows_nor_changes_its_group(club, client, app):
    [token], stranger = tokens(club), app.test_client()
    own = Club(stranger, name="Mondays")
    stranger.get(f"/groups/{own.token}")
    assert group_line(stranger, token) == ""
    assert "Sundays" not in stranger.get(f"/games/{token}/table").text
    assert foretold(stranger, "Ana", "Ben", "Cleo", group=club.token) == foretold(stranger, "X", "Y", "Z")
    for wanted in ("none", own.watch_token):
        assert stranger.post(f"/games/{token}/group", data={"group": wanted}).status_code == 422
    stranger.get(f"/groups/{club.watch_token}")
    assert stranger.post(f"/games/{token}/group", data={"group": "none"}).status_code == 422
    watch = club.state["games"][0]["watch_token"]
    for line in (group_line(stranger, token), group_line(client, watch)):
        assert "Sundays" in line
        assert "<button" not in line
    assert client.post(f"/games/{watch}/group", data={"group": "none"}).status_code == 403
    assert tokens(club) == [token]


def test_a_table_with_no_group_sees_nothing_of_groups(client):
    token = start(client, "Ana", "Ben")
    assert "group" not in fields_of(client.get("/"), "players")
    assert "group" not in text_of(client.get(f"/games/{token}/table")).lower()
    assert client.get(f"/games/{token}/group").json == {}


def test_a_person_keeps_their_colour_in_any_seat_and_through_a_file(club, client):
    def colours(club):
        return {person["name"]: person["colour"] for person in club.state["people"]}

    assert colours_in(client, club.add(game({"Eli": 1, "Ana": 2}))) == [4, 0]
    club.send("POST", "/people", {"name": "Abe"})
    file = client.get(f"/groups/{club.token}/group.json").json
    assert (file["format"], colours(Club(client, **file))) == (2, colours(club))
    club.change("Dev", same_as=club.id("Eli"))
    file = client.get(f"/groups/{club.token}/group.json").json
    assert (file["format"], colours(Club(client, **file))) == (3, {"Ana": 0, "Ben": 1, "Cleo": 2, "Eli": 4, "Abe": 5})


def test_two_people_at_one_table_never_share_a_colour():
    coloured = with_colours(new_game(["Ana", "", "Max", "Ben"]), {"p1": 0, "p3": 0, "p4": 1})
    assert [player.colour for player in coloured.players] == [0, 2, 3, 1]
