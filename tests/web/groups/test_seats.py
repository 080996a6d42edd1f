"""A seat holds a person: what a new name on a seat means, namesakes, and retiring."""

import random

import pytest

from tests.support.clubs import Club, game, names_in, rename_in_game
from tests.support.forms import fields_of, submit, text_of


@pytest.fixture
def club(client):
    """Nell has won the only game so far."""
    club = Club(client, "Tomas")
    club.first = club.add(game({"Nell": 1, "Ravi": 5}))
    return club


def retype(phone, token, **fields):
    """Send “Names and seats”, with names by player id."""
    typed = {key.replace("_", "-") if "_" in key else f"seats-{key}": value for key, value in fields.items()}
    return submit(phone, f"/games/{token}/table", "seats", **typed)


def wins(club):
    return {name: figures[:2] for name, figures in club.figures.items()}


@pytest.mark.parametrize("way", ["form", "api", "another phone", "sent again"])
def test_a_name_that_the_group_knows_is_that_person(club, client, app, way):
    def send(edition, scores):
        headers = {"Idempotency-Key": "k", "Scorekeeper-Edition": edition}
        return client.post("/api/games", json=game(scores), headers=headers).json["token"]

    token = send("1", {"Nell": 2, "Ravi": 6})
    club.send("PUT", f"/games/{token}")
    if way == "api":
        rename_in_game(client, token, "p1", "tomas")
    elif way == "sent again":
        assert send("2", {"Tomas": 2, "Ravi": 6}) == token
    else:
        assert retype(client if way == "form" else app.test_client(), token, p1="Tomas").status_code == 303
    client.post(f"/api/games/{token}/rematch")
    assert wins(club) == {"Nell": (1, 1), "Ravi": (2, 0), "Tomas": (1, 1)}
    assert [
        player["person"] for player in client.get(f"/groups/{club.token}/group.json").json["games"][-1]["players"]
    ] == [
        club.id("Tomas"),
        club.id("Ravi"),
    ]


def test_two_names_can_be_swapped_one_at_a_time(club, client):
    token = club.add(game({"Nell": 2, "Ravi": 6}))
    rename_in_game(client, token, "p1", "Ravi")
    assert wins(club)["Nell"] == (1, 1)
    rename_in_game(client, token, "p2", "Nell")
    assert wins(club) == {"Nell": (2, 1), "Ravi": (2, 1), "Tomas": (0, 0)}


def test_a_new_name_is_asked_about_and_someone_else_gets_only_this_game(club, app):
    token, guest = club.add(game({"Nell": 2, "Ravi": 6})), app.test_client()
    asked = retype(guest, token, p1="Uma")
    assert "Is Uma the same person as Nell?" in text_of(asked)
    assert "Sundays" not in asked.text
    assert names_in(guest, token) == ["Nell", "Ravi"]
    assert guest.post(f"/games/{token}/table", data=fields_of(asked, "seats") | {"who-p1": "other"}).status_code == 303
    assert wins(club) == {"Nell": (1, 1), "Ravi": (2, 0), "Tomas": (0, 0), "Uma": (1, 1)}


@pytest.mark.parametrize(("holds_group", "name"), [(True, "Nelly"), (False, "Nell")])
def test_a_correction_reaches_other_games_only_from_a_phone_that_holds_the_group(club, client, holds_group, name):
    token = club.add(game({"Nell": 2, "Ravi": 6}))
    client.get(f"/groups/{club.token if holds_group else club.watch_token}")
    retype(client, token, p1="Nelly", who_p1="same")
    assert wins(club) == {name: (2, 2), "Ravi": (2, 0), "Tomas": (0, 0)}
    assert (names_in(client, club.first)[0], names_in(client, token)[0]) == (name, "Nelly")


def test_nothing_is_asked_where_the_answer_would_change_nothing(club, client):
    alone = client.post("/api/games", json=game({"Ana": 1, "Ben": 2})).json["token"]
    assert retype(client, alone, p1="Ben").status_code == 303
    token = club.add(game({"Umq": 2, "Ravi": 6}))
    assert retype(client, token, p1="Uma").status_code == 303
    assert retype(client, token, p1="Ravi", p2="Wes").status_code == 303
    assert wins(club) == {"Nell": (1, 1), "Ravi": (2, 1), "Tomas": (0, 0), "Wes": (1, 0)}


def test_the_api_can_say_that_it_is_someone_else(club, client):
    path = f"/api/games/{club.add(game({'Nell': 2, 'Ravi': 6}))}/players/p1"
    assert "true or false" in client.patch(path, json={"name": "Uma", "same_person": 0, "base": 0}).json["error"]
    client.patch(path, json={"name": "Uma", "same_person": False, "base": 0})
    assert (wins(club)["Nell"], wins(club)["Uma"]) == ((1, 1), (1, 1))


def test_who_played_stays_as_it_was_chosen_until_the_name_changes(club, client):
    client.post(f"/groups/{club.token}/games/{club.first}", data={"is_p1": club.id("Tomas")})
    client.put(f"/api/games/{club.first}/holes/1/players/p1", json={"hand": 0})
    rename_in_game(client, club.first, "p2", "Ravi K")
    assert wins(club) == {"Ravi K": (1, 0), "Tomas": (1, 1)}


def test_after_any_renaming_among_members_each_has_the_games_that_bear_their_name(client):
    rng, members = random.Random(23), ["Ana", "Ben", "Cleo", "Dev", "Eli"]
    club = Club(client, *members)
    tokens = [club.add(game({"Ana": 1, "Ben": 2, "Cleo": 3})) for _game in range(3)]
    for _change in range(12):
        token, wanted = rng.choice(tokens), rng.sample(members, 3)
        for seat in rng.sample(range(3), 3):
            rename_in_game(client, token, f"p{seat + 1}", wanted[seat])
        tables = [names_in(client, each) for each in tokens]
        assert wins(club) == {
            name: (sum(name in table for table in tables), sum(name == table[0] for table in tables))
            for name in members
        }


def test_namesakes_are_asked_about_and_what_was_typed_is_kept(club, client):
    playing = club.add({"players": ["Nell", "Ravi"]})
    for answer in (
        retype(client, playing, p2="nell"),
        submit(client, f"/games/{playing}/table", "join", **{"join-name": "nell"}),
        client.post(f"/groups/{club.token}/people", data={"people": "Nell\nnell"}),
        client.post("/groups", data={"name": "Mondays", "people": "Nell\nnell"}),
    ):
        assert answer.status_code == 422
        assert "Are there two people called Nell?" in text_of(answer)
        assert "nell" in answer.text
    assert names_in(client, playing) == ["Nell", "Ravi"]


def test_a_retired_person_keeps_their_games_is_not_offered_and_can_come_back(club, client):
    client.get(f"/groups/{club.token}")
    client.get(f"/games/{club.first}")
    path = f"/groups/{club.token}/people/{club.id('Nell')}/retired"
    client.post(path)
    assert wins(club)["Nell"] == (1, 1)
    assert "Nell" not in fields_of(client.get("/"), "players").values()
    assert '<option value="Nell">' not in client.get("/").text
    file = client.get(f"/groups/{club.token}/group.json").json
    assert file["format"] == 3
    assert Club(client, **file).state["people"] == club.state["people"]
    client.post(path, data={"back": "y"})
    assert '<option value="Nell">' in client.get("/").text
    assert club.change("Ravi", retired=True).json["people"][1]["retired"] is True
    assert club.change("Ravi", retired="yes").status_code == 422


def test_people_are_listed_as_in_a_dictionary(client):
    names = ["Denis", "Elodie", "Élodie", "Emma", "Łukasz", "Marc", "Øystein", "Özlem", "paul", "Zoe"]
    assert list(Club(client, *reversed(names)).figures) == names


def test_the_next_game_starts_from_the_person_and_not_from_a_nickname(club, client):
    client.get(f"/groups/{club.token}")
    token = club.add(game({"Nell": 2, "Ravi": 6}))
    client.get(f"/games/{token}")
    rename_in_game(client, token, "p1", "Nelly")
    assert fields_of(client.get("/"), "players")["name_1"] == "Nell"
