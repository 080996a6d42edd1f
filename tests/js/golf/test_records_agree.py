"""The phone's rankings and records, against the same plain count that the server's are held to."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from scorekeeper.golf.rules import Rules
from scorekeeper.wire.state import game_state
from tests.js.node import TSX
from tests.support.plain_records import KINDS, kind_key, plain_records, random_history


@pytest.mark.slow
def test_the_phones_records_agree_with_a_plain_count():
    histories = [random_history(random.Random(seed), [2, 8, 40][seed % 3], KINDS[: 1 + seed % 2]) for seed in range(24)]
    states = json.dumps([list(map(game_state, games)) for games in histories])
    answers = subprocess.check_output([TSX, Path(__file__).with_name("records-twin.js")], input=states.encode())
    for games, answer in zip(histories, json.loads(answers), strict=True):
        kinds = {kind_key(Rules.from_dict(kind["rules"])): kind["people"] for kind in answer["kinds"]}
        assert answer | {"kinds": kinds} == plain_records(games)
