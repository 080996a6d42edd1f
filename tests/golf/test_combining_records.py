import copy
import datetime
import random

import pytest

from scorekeeper.golf.group.combining import combine_records
from scorekeeper.golf.group.records import records
from scorekeeper.golf.group.results import Outcome, Result
from scorekeeper.golf.rules import Rules

RULES = [Rules.from_dict(rules) for rules in ({}, {"holes": 4}, {"cards": 4}, {"cards": 8})]


def any_result(rng, number):
    """With few people and few different scores, so that streaks are long and records are often equalled."""
    people = rng.sample(["ana", "ben", "cleo", None], rng.randint(2, 3))
    outcomes = [
        Outcome(person, rng.choice([1, 2, None]), rng.random() < 0.7, *rng.choices(range(4), k=3), True, total, "K")
        for person, total in zip(people, rng.choices([0, 1, None], k=3), strict=False)
    ]
    return Result(str(number), rng.choice([None, *[datetime.date(2026, 1, 1)] * 4]), rng.choice(RULES), tuple(outcomes))


@pytest.mark.parametrize("seed", range(30))
def test_combined_runs_give_the_records_of_all_their_games_and_stay_unchanged(seed):
    rng = random.Random(seed)
    results = [any_result(rng, number) for number in range(rng.choice([0, 8, 80]))]
    cuts = sorted(rng.choices(range(len(results) + 1), k=rng.randint(0, 20)))
    runs = [records(results[start:end]) for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    before = copy.deepcopy(runs)
    combined, whole = combine_records(runs), records(results)
    assert (combined, combined.met.most_common(), combined.ranking()) == (
        whole,
        whole.met.most_common(),
        whole.ranking(),
    )
    assert runs == before
