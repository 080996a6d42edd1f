"""Games that are sent with an Idempotency-Key, as a phone sends those that began on it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.tables import Table


def played(*hands):
    return {"players": ["Ana", "Ben"], "holes": [{"hands": list(hands)}] if hands else []}


@pytest.fixture
def send(client):
    def send(file, key="k", edition=None, after=None):
        headers = {"Idempotency-Key": key, "Scorekeeper-Edition": edition, "Scorekeeper-Rematch-Of": after}
        return client.post("/api/games", json=file, headers={k: str(v) for k, v in headers.items() if v is not None})

    return send


@pytest.fixture
def first_hands(app):
    """Of every stored game, with how many series they are in."""

    def look():
        games = list(app.extensions["store"].all_games())
        return [stored.game.entry(1, "p1").hand for stored in games], len({stored.series for stored in games})

    return look


def test_a_repeat_gives_the_same_game_however_late_and_another_game_is_refused(send, client, first_hands):
    token = send(played(1, 2)).json["token"]
    client.put(f"/api/games/{token}/holes/1/players/p1", json={"hand": 5})
    again = send(played(1, 2))
    assert (again.status_code, again.json["token"]) == (201, token)
    assert "different game" in send(played(3, 4)).json["error"]
    assert send(played(1, 2), edition="x").status_code == 422
    assert first_hands() == ([5], 1)


def test_repeats_at_the_same_moment_make_one_game(make_app, first_hands):
    apps = [make_app(), make_app()] * 3
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(
            lambda app: app.test_client().post("/api/games", json=played(1, 2), headers={"Idempotency-Key": "k"}), apps
        )
    assert (len({answer.json["token"] for answer in answers}), first_hands()) == (1, ([1], 1))


def test_a_later_edition_replaces_an_untouched_game_and_a_late_one_does_not(send, first_hands):
    tokens = {send(played(hand, 2), edition=edition).json["token"] for hand, edition in ((1, 1), (3, 3), (2, 2))}
    assert (len(tokens), first_hands()) == (1, ([3], 1))


def test_a_later_edition_never_erases_what_someone_else_entered(send, client, first_hands):
    token = send(played(1, 2), edition=1).json["token"]
    client.put(f"/api/games/{token}/holes/1/players/p1", json={"hand": 5})
    send(played(3, 2), edition=2)
    assert first_hands()[0] == [5, 3]


def test_a_key_does_not_outlive_a_replaced_link(send, client):
    created = send(played(1, 2)).json
    client.post(f"/api/games/{created['token']}/edit-link")
    assert send(played(1, 2)).json["token"] == created["watch_token"]


@pytest.mark.parametrize(
    ("one", "other", "kept"), [((1, 1), (2, 2), [1, 2]), ((), (2, 2), [2]), ((1, 1), (), [1]), ((), (), [None])]
)
def test_two_played_rematches_are_both_kept_and_an_unplayed_one_gives_way(send, client, first_hands, one, other, kept):
    first = Table(client, played(9, 9))
    for key, hands in (("one", one), ("other", other)):
        last = send(played(*hands), key, 0, first.token).json["token"]
    assert first_hands() == ([9, *kept], 1)
    assert client.get(f"/games/{first.token}/next").location.endswith(last)


def test_a_rematch_with_only_totals_counts_as_played(send, client):
    first = Table(client, played(9, 9))
    tokens = [send(played() | {"totals": [total, 99]}, total, 0, first.token).json["token"] for total in (83, 70)]
    send(played(2, 2), "third", 0, first.token)
    assert [client.get(f"/api/games/{token}").json["players"][0]["total"] for token in tokens] == [83, 70]


def test_a_rematch_that_gave_way_and_was_played_after_all_is_kept_too(send, client, first_hands):
    first = Table(client, played(9, 9))
    send(played(1, 1), "one", 0, first.token)
    send(played(), "other", 0, first.token)
    send(played(2, 2), "other", 2, first.token)
    assert first_hands() == ([9, 1, 2], 1)


def test_a_watch_link_adds_nothing_to_a_series(send, client, first_hands):
    send(played(1, 1), after=Table(client, played(9, 9)).watch_token)
    assert first_hands() == ([9, 1], 2)
