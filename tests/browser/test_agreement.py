"""The page's own modules, in a real browser, against the Python and the real server."""

import json
import random
from dataclasses import asdict
from pathlib import Path

import pytest

from scorekeeper.golf.scorecard import explain_extras, headline, remarks, scorecard
from scorekeeper.golf.scoring import score_hand, scoring_table
from scorekeeper.web.static_files import asset_url
from scorekeeper.wire.state import game_state
from tests.random_games import random_game, random_hand, random_rules


@pytest.fixture
def run_script(open_phone):
    """Calls the one function that a script beside this file exports."""
    page = open_phone("/privacy").page

    def run(name, **arguments):
        function = Path(__file__).with_name(name).read_text("utf-8").split("export ", 1)[1]
        call = f"async text => JSON.stringify(await ({function})(JSON.parse(text)))"
        return json.loads(page.evaluate(call, json.dumps(arguments | {"scripts": asset_url("js/game")})))

    return run


def on_server(card):
    def cell_view(cell, hole):
        marks = [cell.seat in hole.best, cell.seat in hole.suspects]
        return [cell.seat, cell.score, cell.running_total, *marks, explain_extras(cell, card)]

    current = card.current_hole and card.current_hole.number
    return {
        "summary": [card.finished, card.settled, card.last_hole, current, headline(card)],
        "remarks": remarks(card),
        "ranking": [[line.player.id, line.total, line.settled_total, line.place, line.left] for line in card.ranking],
        "holes": [[h.complete, h.counted, [cell_view(cell, h) for cell in h.cells if cell]] for h in card.holes],
    }


def test_six_thousand_hands_score_the_same_and_in_the_same_words(run_script):
    rng = random.Random(1)
    cases = [(rules, [random_hand(rng, rules) for _ in range(12)]) for rules in (random_rules(rng) for _ in range(500))]
    sent = [[asdict(scoring_table(rules)), list(map(str, hands))] for rules, hands in cases]
    scores = [score_hand(hand, rules) for rules, hands in cases for hand in hands]
    for score, on_phone in zip(scores, run_script("agreement.js", hands=sent, states=[])["hands"], strict=True):
        assert on_phone == [score.points, sorted(score.cancelled), sorted(score.kept), score.explanation]


def test_whole_games_with_joiners_leavers_and_adjustments_score_the_same(run_script):
    rng = random.Random(2)
    games = [random_game(rng) for _ in range(300)]
    on_phones = run_script("agreement.js", hands=[], states=list(map(game_state, games)))["games"]
    for game, on_phone in zip(games, on_phones, strict=True):
        assert on_phone == on_server(scorecard(game))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_four_phones_on_a_hostile_network_lose_nothing_and_end_in_agreement(run_script, server, seed):
    game = server.create({"players": ["Ana", "Ben", "Cleo", "Dev"], "rules": {"holes": 3}})
    path = f"/games/{game['token']}"
    report = run_script("simulated_phones.js", api=f"/api{path}", seed=seed, steps=700)
    assert report["views"] == [server.state(game["token"])] * 4
    assert report["blindOverwrites"] == []

    def was_stored(entry):
        """Only a repeat of an accepted write gets 200 with an impossible hand or player."""
        hole, who = entry["cell"].split(":")
        route, body = ("went-out", {"player": "?"}) if who == "out" else (f"players/{who}", {"hand": "?"})
        return server.api("PUT", f"{path}/holes/{hole}/{route}", body | {"id": entry["id"]})[0] == 200

    stored = {entry["id"] for entry in report["entries"] if was_stored(entry)}
    accounted = stored | set(report["asked"])
    # An entry that its own phone changed again is answered for by the later one.
    for entry in reversed(report["entries"]):
        if entry["id"] in accounted:
            accounted.add(entry["base"])
    assert [entry for entry in report["entries"] if entry["id"] not in accounted] == []
    assert min(len(stored), len(report["asked"]), *report["faults"].values()) >= 10
