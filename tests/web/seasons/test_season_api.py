import random

import pytest

from tests.support.clubs import Club, game
from tests.support.seasons import (
    add_lone,
    played_games,
    random_club,
    random_query,
    recomputed,
    standings,
    totals_game,
)

SPRING = {"name": "Spring", "from": "2026-03-01", "to": "2026-05-31", "by": "points", "best": 2, "minimum": 1}


@pytest.mark.parametrize("seed", range(25))
def test_every_ranking_agrees_with_a_plain_recomputation(client, seed):
    rng = random.Random(seed)
    club, lone = random_club(client, rng)
    games = played_games(club)
    for by in ("average", "points", "wins") * 4:
        query = random_query(rng)
        found = standings(club, by=by, **query)
        assert sorted(found) == sorted(recomputed(games, lone, by, query)), (by, query)
        places = [place or 99 for *_, place in found]
        assert places == sorted(places)


def test_a_worked_example(client):
    games = [
        totals_game({"Ana": 80, "Ben": 90}),
        totals_game({"Cy": 90, "Ana": 85}),
        totals_game({"Ana": 100, "Ben": 70}, "2026-03-08"),
        totals_game({"Ana": 1, "Cy": 2}, "unknown"),
        game({"Ana": 1, "Cy": 2}, "2026-03-08"),
    ]
    club = Club(client, "Di", "Idle", games=games)
    add_lone(club, [("Di", "2026-03-08", 75, {})])
    assert standings(club) == [("Di", 1, 75, 1), ("Ben", 2, 80, 2), ("Cy", 1, 90, 3), ("Ana", 2, 91.25, 4)]
    assert standings(club, minimum=2, best=1) == [
        ("Ben", 2, 70, 1),
        ("Ana", 2, 82.5, 2),
        ("Di", 1, 75, None),
        ("Cy", 1, 90, None),
    ]
    assert standings(club, by="points") == [("Ben", 2, 4.5, 1), ("Ana", 2, 4, 2), ("Di", 1, 2, 3), ("Cy", 1, 1.5, 4)]
    assert standings(club, by="wins") == [("Ana", 2, 2, 1), ("Ben", 2, 1, 2), ("Cy", 1, 0, 3), ("Di", 1, 0, 3)]


def test_a_tie_that_floats_would_miss_is_shared(client):
    """Ana's results are 1/3, 2/3 and 7/3, and Ben's 2/3, 4/3 and 4/3."""
    evenings = {"2026-03-01": (1, 2), "2026-03-08": (7, 4), "2026-03-15": (2, 4)}
    totals = [(date, pair) for date, sums in evenings.items() for pair in (sums, (0, 0), (0, 0))]
    club = Club(client, games=[totals_game({"Ana": ana, "Ben": ben}, date) for date, (ana, ben) in totals])
    assert [place for *_, place in standings(club)] == [1, 1]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("by=luck", "“by” must be “average”, “points” or “wins”, not “luck”."),
        ("best=0", "“best” must be a number of evenings from 1"),
        ("best=2.5", "not “2.5”"),
        ("minimum=-1", "“minimum” must be a number of evenings from 0"),
        ("from=soon", "“from”: The date must be year-month-day"),
        ("from=2026-03-02&to=2026-03-01", "The first date must not be after the last."),
        ("season=x&by=wins", "give “season” alone"),
    ],
)
def test_a_bad_parameter_is_named(client, query, cause):
    answer = Club(client).send("GET", f"/standings?{query}")
    assert answer.status_code == 422
    assert cause in answer.json["error"]


def test_blank_parameters_have_their_defaults(client):
    club = Club(client, games=[totals_game({"Ana": 80, "Ben": 90})])
    assert standings(club, by="", best="", minimum="", to="") == [("Ana", 1, 80, 1), ("Ben", 1, 90, 2)]


def test_a_season_is_saved_changed_and_deleted(client):
    club = Club(client, games=[totals_game({"Ana": 80, "Ben": 90})])
    saved = club.send("POST", "/seasons", SPRING).json
    path = f"/seasons/{saved['id']}"
    assert club.send("GET", "/seasons").json == {"seasons": [SPRING | {"id": saved["id"]}]}
    assert standings(club, season=saved["id"]) == [("Ana", 1, 2, 1), ("Ben", 1, 1, 2)]
    assert "already has a season called" in club.send("POST", "/seasons", {"name": "SPRING"}).json["error"]
    assert "needs a name" in club.send("PUT", path, {"name": " "}).json["error"]
    assert club.send("PUT", path, {"name": "Spring"}).status_code == 200
    assert standings(club, season=saved["id"]) == [("Ana", 1, 80, 1), ("Ben", 1, 90, 2)]
    for method, where in (("POST", "/seasons"), ("PUT", path), ("DELETE", path)):
        assert client.open(f"/api/groups/{club.watch_token}{where}", method=method, json=SPRING).status_code == 403
    assert Club(client).send("DELETE", path).status_code == 404
    assert club.send("DELETE", path).status_code == 204
    assert club.send("GET", f"/standings?season={saved['id']}").status_code == 404
    assert len(club.state["games"]) == 1
