"""Both engines find the milestones that a plain recomputation finds, for every game of some random groups."""

import json
import subprocess
from pathlib import Path

import pytest

from scorekeeper.golf.group.milestones import milestones
from scorekeeper.golf.group.people import named_players
from scorekeeper.golf.group.results import Result, outcomes
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.wire.game_file import game_from_dict
from scorekeeper.wire.state import game_state
from tests.js.node import TSX
from tests.support.histories import random_history

HISTORIES = [*(random_history(seed) for seed in range(10)), random_history(99, games=240, people=4)]


def milestone(kind, seats, figure, previous=None, beaten_since=False, these_rules_only=False):
    return locals()


def recomputed(history, at):
    """What docs/groups.md promises, worked out from the numbers that the games were made from."""
    game, before, after = history[at], history[:at], history[at + 1 :]
    named = [name for name in game.names if name]
    if not game.date or sum(sum(name in old.names for old in before) >= 5 for name in named) < 2:
        return []

    def totals(other, only=None):
        pairs = zip(other.names, other.totals, strict=True)
        return [] if other.stopped_early else [pair for pair in pairs if only in (None, pair[0])]

    def hands(other):
        return list(zip(other.names, map(min, other.hands), strict=True)) if other.entered_as == "cards" else []

    def record(kind, scores, alike):
        old = [score for other in before if alike(other) for _, score in scores(other)]
        if not scores(game) or sum(bool(alike(other) and scores(other)) for other in before) < 5:
            return []
        best = min(score for _, score in scores(game))
        seats = [game.names.index(name) for name, score in scores(game) if name and score == best]
        beaten_on = [other.date for other in after if alike(other) for _, score in scores(other) if score < best]
        elsewhere = any(score <= best for other in history if not alike(other) for _, score in scores(other))
        is_record = seats and all(best < score for score in old) and game.date not in beaten_on
        return [milestone(kind, seats, best, min(old), bool(beaten_on), elsewhere)] if is_record else []

    def same_game(other):
        return (other.cards, other.holes) == (game.cards, game.holes)

    best_game = record("best_game", totals, same_game)
    found = best_game + record("best_hand", hands, lambda other: other.cards == game.cards)
    for name in game.winners:
        wins = sum(name in other.winners for other in [*before, game])
        found += [milestone("wins", [game.names.index(name)], wins)] if wins in (1, 10, 25, 50, 100, 150) else []
    for name in sorted(named, key=game.total_of):
        if not (best_game and name in game.winners):
            found += record("personal_best", lambda other, name=name: totals(other, name), same_game)
    for name in game.winners:
        streak = 0
        for other in [*before, game]:
            if other.date and name in other.names:
                streak = streak + 1 if name in other.winners else 0
        found += [milestone("streak", [game.names.index(name)], streak)] if streak >= 3 else []
    return found[:2]


@pytest.fixture(scope="module")
def expected():
    return [[recomputed(history, at) for at in range(len(history))] for history in HISTORIES]


@pytest.fixture(scope="module")
def groups():
    return [[game_from_dict(played.file()) for played in history] for history in HISTORIES]


def test_the_random_groups_reach_every_kind_of_milestone(expected):
    found = [one for history in expected for game in history for one in game]
    for kind in ("best_game", "best_hand", "personal_best"):
        for flag in ("beaten_since", "these_rules_only"):
            assert {one[flag] for one in found if one["kind"] == kind} == {True, False}
    assert {one["figure"] for one in found if one["kind"] == "wins"} >= {1, 10, 25, 50}
    assert any(one["kind"] == "streak" for one in found)
    assert any(len(one["seats"]) > 1 for one in found)


def test_python_finds_the_recomputed_milestones(groups, expected):
    def result(at, game):
        return Result(str(at), game.date, game.rules, outcomes(scorecard(game), named_players(game)))

    for games, wanted in zip(groups, expected, strict=True):
        results = [result(at, game) for at, game in enumerate(games)]
        found = [[one._asdict() for one in milestones(results, result.game)] for result in results]
        assert json.loads(json.dumps(found)) == wanted


def test_the_phone_finds_the_recomputed_milestones(groups, expected):
    states = json.dumps([[game_state(game) for game in games] for games in groups])
    answers = subprocess.check_output([TSX, Path(__file__).with_name("milestones-twin.js")], input=states.encode())
    for found, wanted in zip(json.loads(answers), expected, strict=True):
        assert found == wanted
