"""Every ranking and record on the server, against a plain count from each game's scorecard."""

import datetime
import random
from dataclasses import replace

import pytest

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.records import Period
from scorekeeper.store.groups import records_cache
from scorekeeper.store.groups.lone_results import add_lone_results
from scorekeeper.wire.game_file import game_to_dict
from tests.support.clubs import Club, game
from tests.support.plain_records import KINDS, kind_key, plain_records, random_history


def stored_figures(groups, link, period):
    """A group's records, in the form of `plain_records`."""
    group = groups.find(link)
    records, names = groups.records(group, period), {person.id: person.name for person in groups.people(group)}
    titles = {stored.watch_token: stored.game.title for stored, _people in groups.games(group)}

    def best(found):
        return found and [found.score, titles[found.game]]

    def in_kind(kind, person):
        lengths = {
            f"{holes} {limit or 0}": [mean.total, mean.count, best(kind.best_games.get((holes, limit), {}).get(person))]
            for (holes, limit), means in kind.average_games.items()
            if (mean := means.get(person))
        }
        average, hand = kind.tally(person).shown_average, best(kind.best_hands.get(person))
        return {"average": average, "hand": hand, "lengths": lengths}

    def wins(tally):
        streak = [tally.streak, tally.streak_end and titles[tally.streak_end.game]]
        longest = [tally.longest_streak, tally.longest_streak_end and titles[tally.longest_streak_end.game]]
        return {"games": tally.games, "wins": tally.wins, "rate": tally.win_rate, "streak": streak, "longest": longest}

    return {
        "games": records.games,
        "places": {names[person]: place for place, person in records.ranking()},
        "people": {names[person]: wins(tally) for person, tally in records.tallies.items()},
        "kinds": {
            kind_key(kind.rules): {names[person]: in_kind(kind, person) for person in kind.tallies}
            for kind in records.kinds
        },
        "pairs": {f"{names[a]} {names[b]}": [met, records.ahead[a, b]] for (a, b), met in records.met.items()},
    }


@pytest.mark.parametrize("seed", range(9))
@pytest.mark.slow
def test_records_agree_with_a_plain_count(app, client, monkeypatch, seed):
    monkeypatch.setattr(records_cache, "_GAMES_IN_A_RUN", 7)  # So that streaks and bests span several runs.
    rng, kinds = random.Random(seed), KINDS[: 1 + seed % 2]
    games = random_history(rng, [2, 8, 60][seed % 3], kinds)
    club, groups = Club(client, "Ana", "Zed", games=list(map(game_to_dict, games))), app.extensions["groups"]
    ids = {name: club.id(name) for name in ("Ana", "Zed")}
    lone = [
        (datetime.date(2025, 1, day), (rng.choice(list(ids)), rng.randint(-5, 9), replace(rng.choice(kinds), holes=2)))
        for day in range(1, seed)
    ]
    with groups.changing(club.token) as (connection, group):
        add_lone_results(connection, group.id, [LoneResult(ids[name], day, *rest) for day, (name, *rest) in lone])

    assert stored_figures(groups, club.token, Period()) == plain_records(games, [one for _day, one in lone])
    first, last = datetime.date(2025, 1, 2), datetime.date(2026, 1, 1)
    within = [game for game in games if game.date and first <= game.date <= last]
    expected = plain_records(within, [one for day, one in lone if day >= first])
    assert stored_figures(groups, club.token, Period(first, last)) == expected

    for path in ("", *(f"/people/{person['id']}" for person in club.state["people"])):
        assert client.get(f"/groups/{club.token}{path}").status_code == 200
    before = club.figures
    with groups.database.writing() as connection:
        connection.exec_driver_sql("UPDATE group_games SET result = NULL")
    groups.rebuild(club.token)
    assert club.figures == before


def test_games_whose_rules_change_but_whose_results_do_not_are_a_new_kind(app, client):
    club, groups = Club(client), app.extensions["groups"]
    tokens = [club.add(game({"Ana": 1, "Ben": 2})) for _ in range(2)]
    assert len(groups.records(groups.find(club.token)).kinds) == 1
    client.put(f"/api/games/{tokens[0]}/rules", json={"rules": {"holes": 1, "cards": 4}, "base": 0})
    assert len(groups.records(groups.find(club.token)).kinds) == 2


def test_a_finished_game_with_an_open_question_is_listed_but_not_counted(app, client):
    club, groups = Club(client), app.extensions["groups"]
    token = club.add(game({"Ana": 3, "Ben": None}, rules={"holes": 1, "going_out": {"beaten": {"times": 2}}}))

    def listed():
        [listing] = club.state["games"]
        undecided = groups.count_undecided(groups.find(club.token))
        return listing["finished"], listing["decided"], undecided, club.figures["Ana"][:2]

    assert listed() == (False, False, 1, (0, 0))
    client.put(f"/api/games/{token}/holes/1/players/p2", json={"hand": 3})
    assert listed() == (True, False, 1, (0, 0))
    client.put(f"/api/games/{token}/holes/1/went-out", json={"player": "p2"})
    assert listed() == (True, True, 0, (1, 1))
