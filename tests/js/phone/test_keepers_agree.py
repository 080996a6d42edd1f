"""Seeded runs of writes and changes leave the same state with the server as keeper, and with the phone."""

import datetime
import json
import random
import subprocess
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import pytest

from scorekeeper.golf import changes
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.form_defaults import form_defaults
from scorekeeper.golf.paper_scores import holes_covered, total_doubt, with_final_totals
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.writes import ConflictError, apply_write
from scorekeeper.wire.cell_writes import hand_write, went_out_write
from scorekeeper.wire.game_file import game_from_dict, game_to_dict, read_date
from scorekeeper.wire.state import game_state
from tests.js.node import TSX
from tests.support.random_games import random_game, random_game_with_totals, random_hand, random_rules

NAMES = [
    "Ana",
    "ana",
    "Oma Hildegard",
    "Oma Erika",
    "",
    "O’Neil",
    "O'Neil",
    "Chris Hall",
    "Chris Hart",
    "Featherstonehaugh",
    "李小龙",
    "🙂 Zoë",
    "x" * 41,
]
TOTALS = range(-100, 900, 7)
FORMS = ["dealer", "join", "leave", "remove", "length", "end", "play-on", "title", "seats"]
CHANGES = {
    "retitle": lambda game, title, date: changes.retitle(game, title, read_date(date)),
    "withFinalTotals": with_final_totals,
    "setTotals": changes.set_totals,
    "changeRules": lambda game, rules: changes.change_rules(game, Rules.from_dict(rules)),
    "endAfter": changes.end_after,
    "chooseDealer": changes.choose_dealer,
    "rename": changes.rename,
    "reseat": changes.reseat,
    "join": changes.join,
    "setHolesPlayed": changes.set_holes_played,
    "remove": changes.remove,
}


def random_step(rng, game):
    ids = [player.id for player in game.players]
    hole, player = rng.randint(1, min(game.rules.most_holes + 1, 6)), rng.choice(ids)
    if rng.random() < 0.6:
        hand = rng.choice([str(random_hand(rng, game.rules)), rng.randint(-5, 30), 0, None, "away", 1000])
        extras = rng.choice([{}, {}, {"adjust": rng.randint(-2, 2), "note": rng.choice(["", " two\nlines "])}])
        out = rng.choice([{"player": player}, {"player": None}, {"player": None, "nobody": False}])
        if rng.random() < 0.2:
            return ["write", f"{hole}:out", out, game.went_out(hole).version]
        return ["write", f"{hole}:{player}", {"hand": hand} | extras, game.entry(hole, player).version]
    return rng.choice(
        [
            ["retitle", rng.choice(NAMES), rng.choice(["2026-03-06", None])],
            [
                "withFinalTotals",
                {one: rng.randint(0, 3) for one in ids[rng.random() < 0.2 :]},
                min(hole, game.rules.holes),
            ],
            ["setTotals", {}],
            ["changeRules", random_rules(rng).to_dict()],
            ["changeRules", game.rules.to_dict() | {"holes": game.rules.holes + rng.choice([-1, 1])}],
            ["endAfter", rng.choice([hole, None])],
            ["chooseDealer", hole, player],
            ["rename", {player: rng.choice(NAMES)}],
            ["reseat", rng.sample(ids, len(ids))],
            ["join", rng.choice(NAMES), min(hole, game.rules.holes), rng.choice([None, 7]), rng.randint(0, len(ids))],
            ["setHolesPlayed", player, rng.choice([1, 1, hole]), rng.choice([None, hole]), rng.choice([0, 9])],
            ["remove", player],
        ]
    )


def take(game, step):
    name, *given = step
    if name != "write":
        return CHANGES[name](game, *given)
    (hole, who), body = given[0].split(":"), given[1] | {"base": given[2]}
    write = went_out_write(int(hole), body) if who == "out" else hand_write(int(hole), who, body)
    return apply_write(game, write, given[2])


def comparable(state):
    """Without each hole's scores, which the agreement tests of the scorecard compare."""
    holes = [
        [
            [hole["number"], hole.get("dealer_in_turn", hole["dealer"]), hole["decks"]],
            {"nobody": False} | hole["went_out"],
            [[entry[key] for key in ("player", "hand", "adjust", "note", "version")] for entry in hole["entries"]],
        ]
        for hole in state["holes"] + state.get("spare_holes", [])
    ]
    left_out = ("revision", "scoring", "spare_holes")
    return {key: value for key, value in state.items() if key not in left_out} | {"holes": holes}


@pytest.mark.slow
def test_both_keepers_end_in_the_same_state_offer_the_same_forms_and_export_the_same_game():
    rng, runs, ends, tally = random.Random(13), [], [], Counter()
    for make_game in [random_game] * 50 + [random_game_with_totals] * 25:
        file = game_to_dict(make_game(rng))
        game, steps, outcomes = game_from_dict(file), [], []
        for _ in range(40):
            steps.append(random_step(rng, game))
            try:
                game = take(game, steps[-1])
                outcomes.append("saved")
                tally[steps[-1][0]] += 1
            except (GolfError, ConflictError):
                outcomes.append("refused")
        runs.append({"file": file, "steps": steps, "totals": list(TOTALS)})
        ends.append((game, outcomes))

    command = [TSX, Path(__file__).with_name("twin.js")]
    results = json.loads(subprocess.check_output(command, input=json.dumps(runs).encode()))
    for run, (game, outcomes), phone in zip(runs, ends, results, strict=True):
        assert list(zip(run["steps"], phone["outcomes"], strict=True)) == list(zip(run["steps"], outcomes, strict=True))
        expected = [game, game, changes.rematch(game, datetime.date(2026, 3, 7))]
        for on_phone, on_server in zip(phone["states"], expected, strict=True):
            assert comparable(on_phone) == comparable(json.loads(json.dumps(game_state(on_server))))
        actions = [*FORMS, *(player.id for player in game.players)]
        assert phone["forms"] == [asdict(form_defaults(scorecard(game), action)) for action in actions]
        card = scorecard(game)
        assert phone["covered"] == holes_covered(game, {one.player.id: one.total for one in card.players})
        assert phone["doubts"] == [total_doubt(game, game.players[-1], total, card.last_hole) for total in TOTALS]
        exported, reference = phone["file"], game_to_dict(game)
        assert exported["format"] == reference["format"]
        assert game_state(game_from_dict(exported)) == game_state(game_from_dict(reference))
    assert min(tally[name] for name in [*CHANGES, "write"]) >= 5
