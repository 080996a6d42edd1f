"""What a game's result is told about its group, and who is told."""

import datetime

import pytest

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.rules import Rules
from scorekeeper.store.groups.lone_results import add_lone_results
from tests.support.clubs import Club, game


@pytest.fixture
def club(client):
    """Ana and Ben have taken turns to win six games with 10 against 20, and this phone has opened their group."""
    club = Club(client)
    for day in range(1, 7):
        club.add(game({"Ana": 10, "Ben": 20} if day % 2 else {"Ana": 20, "Ben": 10}, f"2026-03-0{day}"))
    client.get(f"/groups/{club.token}")
    return club


def told(client, token):
    found = client.get(f"/games/{token}/group").json["milestones"]
    return [(one["kind"], one["seats"], one["figure"], one["previous"], one["beaten_since"]) for one in found]


def add_lone_result(club, name, date, total):
    result = LoneResult(club.id(name), datetime.date.fromisoformat(date), total, Rules.from_dict({"holes": 1}))
    with club.client.application.extensions["groups"].changing(club.token) as (connection, group):
        add_lone_results(connection, group.id, [result])


def test_only_a_phone_that_holds_the_group_is_told(client, club):
    token = club.add(game({"Ana": 4, "Ben": 9}, "2026-04-01"))
    wanted = [("best_game", [0], 4, 10, False), ("personal_best", [1], 9, 10, False)]
    assert told(client, token) == wanted
    guest = client.application.test_client()
    for link in (token, club.state["games"][-1]["watch_token"]):
        guest.get(f"/games/{link}")
        assert guest.get(f"/games/{link}/group").json == {}
    guest.get(f"/groups/{club.watch_token}")
    assert told(guest, token) == wanted
    groups = client.application.extensions["groups"]
    groups.replace_watch_link(club.token)
    assert guest.get(f"/games/{token}/group").json == {}


def test_a_correction_to_this_game_or_an_earlier_one_takes_a_record_away(client, club):
    token = club.add(game({"Ana": 4, "Ben": 30}, "2026-04-01"))

    def correct(link, score):
        assert client.put(f"/api/games/{link}/holes/1/players/p1", json={"hand": score}).status_code == 200

    correct(token, 10)
    assert told(client, token) == []
    correct(token, 5)
    assert told(client, token) == [("best_game", [0], 5, 10, False)]
    correct(club.state["games"][0]["token"], 5)
    assert told(client, token) == []
    correct(token, None)
    assert told(client, token) == []


def test_an_old_game_knows_that_its_record_has_fallen(client, club):
    token = club.add(game({"Ana": 4, "Ben": 30}, "2026-04-01"))
    club.add(game({"Ana": 30, "Ben": 3}, "2026-04-02"))
    assert told(client, token) == [("best_game", [0], 4, 10, True)]


def test_merging_two_spellings_takes_a_first_win_away(client, club):
    club.add(game({"Ana": 20, "Chloe": 15}, "2026-03-20"))
    token = club.add(game({"Ana": 20, "Ben": 20, "Cleo": 15}, "2026-04-01"))
    assert told(client, token) == [("wins", [2], 1, None, False)]
    assert club.change("Chloe", same_as=club.id("Cleo")).status_code == 200
    assert told(client, token) == []


def test_a_lone_result_has_to_be_beaten_and_may_have_been_a_win(client, club):
    token = club.add(game({"Ana": 20, "Ben": 20, "Cleo": 5}, "2026-04-01"))
    add_lone_result(club, "Ben", "2026-05-01", 2)
    assert told(client, token) == [("best_game", [2], 5, 10, True), ("wins", [2], 1, None, False)]
    add_lone_result(club, "Cleo", "2026-02-01", 5)
    assert told(client, token) == []


def test_a_new_table_in_an_old_group_hears_nothing(client, club):
    assert told(client, club.add(game({"Ana": 20, "Cleo": 5, "Dev": 9}, "2026-04-01"))) == []
