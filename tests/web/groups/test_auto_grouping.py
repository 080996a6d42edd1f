"""Groups that form by themselves, and the phones that never get their link."""

import re

import pytest

from tests.support.clubs import Club, game, rename_in_game, start
from tests.support.forms import text_of
from tests.support.pdf_reading import all_text, read_pages


def groups_on(phone):
    """The edit tokens of the games in each group that the home page lists."""
    links = re.findall(r'<li><a href="/groups/([\w-]{22})"', phone.get("/").text)
    return [[listed.get("token") for listed in phone.get(f"/api/groups/{link}").json["games"]] for link in links]


@pytest.mark.slow
def test_the_same_people_on_one_phone_make_a_group(client):
    first = start(client, "Ana", "Ben", "Cleo")
    start(client, "Ana", "Ben")
    assert groups_on(client) == []
    second, third = start(client, "cleo", "Ana", "Ben"), start(client, "Ana", "Ben", "Cleo", "")
    assert groups_on(client) == [[first, second, third]]
    assert "Ana, Ben and Cleo" in text_of(client.get(f"/games/{third}/series", follow_redirects=True))
    assert '<option value="Cleo">' in client.get("/").text
    client.post("/forget")
    start(client, "Ana", "Ben", "Cleo")
    assert groups_on(client) == []


def test_its_printed_standings_are_headed_with_its_people(client):
    start(client, "Ana", "Ben")
    page = client.get(f"/games/{start(client, 'Ana', 'Ben')}/series").location
    assert all_text(read_pages(client.get(f"{page}/standings.pdf").data)).startswith("Ana and Ben All time")


def test_a_corrected_name_counts_and_a_rematch_is_a_second_game(client):
    first = start(client, "Anq", "Ben")
    rename_in_game(client, first, "p1", "Ana")
    second = start(client, "Ana", "Ben")
    other = start(client, "Dev", "Eli")
    rematch = client.post(f"/games/{other}/rematch").location.rpartition("/")[2]
    client.post(f"/games/{other}/rematch")
    assert groups_on(client) == [[other, rematch], [first, second]]


def test_a_game_started_while_the_server_was_away_joins_once_but_a_copy_does_not(client):
    def arrive(key, **headers):
        headers = {"Idempotency-Key": key} | {f"Scorekeeper-{name}": value for name, value in headers.items()}
        return client.post("/api/games", json={"players": ["Ben", "Ana"]}, headers=headers).json["token"]

    first, second = start(client, "Ana", "Ben"), arrive("a", Started="1")
    arrive("a", Started="1")
    arrive("copy")
    assert groups_on(client) == [[first, second]]


def test_old_scores_join_the_same_peoples_games_unless_they_are_here_already(client):
    first = start(client, "Ana", "Ben")
    form = {"pasted": "Ana,Ben\n12,20\n-2,4", "keep": "yes"}
    old, _again = (client.post("/import", data=form).location.rpartition("/")[2] for _time in range(2))
    assert groups_on(client) == [[old, first]]  # A game with no date counts as the oldest.


@pytest.mark.slow
def test_blank_names_and_other_phones_games_never_match(client, app):
    for names in [("", ""), ("", ""), ("Ana", ""), ("Ana", "")]:
        start(client, *names)
    stranger = app.test_client()
    theirs = start(stranger, "Ana", "Ben")
    client.get(f"/games/{theirs}")
    own = start(client, "Ana", "Ben")
    assert groups_on(client) == groups_on(stranger) == []
    again = start(client, "Ana", "Ben")
    assert groups_on(client) == [[own, again]]
    assert "/groups/" not in stranger.get(f"/games/{own}/series").text


@pytest.mark.slow
def test_a_phone_adds_to_a_group_only_if_it_has_the_edit_link(client, app):
    club = Club(client, "Ana", "Ben", "Cleo")
    first = club.add(game({"Ana": 1, "Ben": 2}))
    watcher, member = app.test_client(), app.test_client()
    watcher.get(f"/groups/{club.watch_token}")
    member.get(f"/groups/{club.token}")
    start(watcher, "Ana", "Ben", path=f"/?group={club.watch_token}")
    start(member, "Ana", "Cleo")
    joined = [start(member, "Ben", "Ana"), start(member, "Ana", "Dev", path=f"/?group={club.token}")]
    assert groups_on(member) == [[first, *joined]]
    assert groups_on(watcher) == [[None] * 3]
