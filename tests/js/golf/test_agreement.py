"""The phone's twin of `golf`, run in Node, gives the same scores as Python and in the same words."""

import json
import random
import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.examples import going_out_examples, worked_examples
from scorekeeper.golf.game import Entry
from scorekeeper.golf.rules import PRESETS, RULES, SCORING_VERSION, Rules
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.scoring import score_hand
from scorekeeper.golf.wording.describe import describe, in_brief, rules_in_force
from scorekeeper.golf.wording.how_to_play import how_to_play
from scorekeeper.golf.wording.scorecard import explain_extras, headline, progress, remarks
from scorekeeper.wire.game_file import game_from_dict, read_rules
from scorekeeper.wire.state import game_state
from scripts.rulebook import RULEBOOK, current_rulebook
from tests.js.node import TSX
from tests.support.random_games import random_game, random_game_with_totals, random_hand, random_rules, random_value


def on_phone(question, cases):
    script = Path(__file__).with_name("on-phone.js")
    run = subprocess.run([TSX, script], input=json.dumps([question, cases]), capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def on_server(game):
    card = scorecard(game)

    def cell_view(cell, best, suspects):
        marks = [cell.seat in best, cell.seat in suspects, cell.went_out]
        words = [cell.cards and cell.cards.explanation, explain_extras(cell, card)]
        return [cell.seat, cell.score, cell.running_total, *marks, *words]

    def hole_view(hole):
        best, suspects = hole.best, hole.suspects
        return [hole.complete, hole.counted, hole.playoff, [cell_view(c, best, suspects) for c in hole.cells if c]]

    return {
        "summary": [card.finished, card.settled, card.last_hole, False, progress(card), headline(card)],
        "decided": [card.decided, card.open_questions],
        "dealers": [card.players[hole.dealer].player.id for hole in card.holes],
        "remarks": remarks(card),
        "ranking": [
            [s.player.id, s.total, s.settled_total, s.place, s.left, s.holes_won, s.winner] for s in card.ranking
        ],
        "running": [card.running_totals(seat) for seat in range(len(card.players))],
        "holes": list(map(hole_view, card.holes)),
    }


def example_game(rule, rules):
    holes = [{"hands": list(hands), "went_out": 0} for hands in rule.example.holes or [(rule.example.hand, 0)]]
    return game_from_dict({"rules": rules.to_dict(), "players": [""] * len(holes[0]["hands"]), "holes": holes})


@pytest.mark.slow
def test_every_rule_changes_its_own_example_and_on_both_sides():
    """So a rule that only one side scores fails here, however seldom random games meet it."""
    games = [example_game(rule, Rules.from_dict(rule.example.rules)) for rule in RULES.values()]
    for rule, game, seen in zip(RULES.values(), games, on_phone("games", list(map(game_state, games))), strict=True):
        assert seen == on_server(game), rule.key
        assert game.rules.without(rule.key) != game.rules, rule.key
        try:
            plain = example_game(rule, game.rules.without(rule.key))
        except ValueError:
            continue  # Without the rule, its hand is not even possible.
        assert on_server(plain) != seen, rule.key


@pytest.mark.slow
def test_six_thousand_hands_under_any_mixture_of_rules():
    rng = random.Random(1)
    cases = [(rules, [random_hand(rng, rules) for _ in range(12)]) for rules in (random_rules(rng) for _ in range(500))]
    sent = [[rules.to_dict(), list(map(str, hands))] for rules, hands in cases]
    for (rules, hands), seen in zip(cases, on_phone("hands", sent), strict=True):
        scores = [score_hand(hand, rules) for hand in hands]
        views = [[score.points, sorted(score.cancelled), sorted(score.kept), score.explanation] for score in scores]
        assert seen == [SCORING_VERSION, list(rules.keys), views], rules.differences()


@pytest.mark.slow
def test_whole_games_under_any_mixture_of_rules():
    rng = random.Random(2)
    games, met = [random_game(rng) for _ in range(400)], Counter()
    for game, seen in zip(games, on_phone("games", list(map(game_state, games))), strict=True):
        assert seen == on_server(game), game.rules.differences()
        card = scorecard(game)
        cells = [cell for hole in card.holes for cell in hole.cells if cell]
        met.update({card.decided_by, "drawn" * card.drawn, *("drop" for cell in cells if cell.drop)})
        met.update({change.key for cell in cells for change in cell.changes})
    assert {"playoff", "last_hole", "drawn", "drop", "exactly.hand", "each_hole.lowest", "each_hole.tied"} <= met.keys()


@pytest.mark.slow
def test_games_with_final_totals_before_and_after_their_holes_are_typed_in():
    rng = random.Random(6)
    games = [random_game_with_totals(rng) for _ in range(150)]
    assert all(scorecard(game).by_totals and scorecard(game).decided for game in games)
    for game in games[:40]:
        for hole in range(1, game.rules.holes + 1):
            for player in game.players:
                if player.plays(hole) and game.entry(hole, player.id).hand is None:
                    game = game.with_entry(hole, player.id, Entry(rng.randint(0, 9)))
        games.append(game)
    assert sum(bool(scorecard(game).disagreeing) for game in games) > 30
    for game, seen in zip(games, on_phone("games", list(map(game_state, games))), strict=True):
        assert seen == on_server(game), game.rules.differences()


def test_a_page_that_meets_newer_scoring_shows_only_the_servers_figures():
    state = game_state(game_from_dict({"players": ["Ana", "Ben"], "holes": [{"hands": ["K 7 Q / 2 7 4", 15]}]}))
    newer = json.loads(json.dumps(state)) | {"scoring_version": SCORING_VERSION + 1}
    newer["rules"] |= {"cancel": ["corners"], "sevens": "lucky"}
    newer["holes"][0]["entries"][0]["score"] = newer["players"][0]["total"] = 5
    [seen] = on_phone("games", [newer])
    assert seen["summary"][3:] == [True, "Hole 2 of 9", "Ana leads with 5"]
    assert [(cell[1], cell[6]) for cell in seen["holes"][0][3]] == [(5, None), (15, None)]


def test_the_phones_copy_of_the_declarations_is_fresh():
    assert RULEBOOK.read_text("utf-8") == current_rulebook(), "Run: scripts/generate-rulebook"


@pytest.mark.slow
def test_rules_are_checked_and_described_alike():
    rng = random.Random(3)
    cases = [None, "nine-cards", {"card": 6}, *PRESETS, *(rule.example.rules for rule in RULES.values())]
    for rules in (random_rules(rng) for _ in range(150)):
        rule, given = rng.choice(list(RULES.values())), rules.differences()
        group, _, name = rule.key.rpartition(".")
        value = rng.choice([*[random_value(rng, rule.shape, rules)] * 6, None, True, "Worst", " −3 ", 1000, 1.5])
        cases += [given, given | ({group: given.get(group, {}) | {name: value}} if group else {name: value})]
    answers = on_phone("rules", cases)
    for given, seen in zip(cases, answers, strict=True):
        if "refused" in seen:
            # JavaScript reads an object's numbered keys in another order, so it may meet another mistake first.
            with pytest.raises(GolfError, match=re.escape(re.split("[”.]", seen["refused"])[0])):
                read_rules(given)
            continue
        rules = read_rules(given)
        in_state, in_force = rules.to_dict() if rules.fits_release_1 else rules.in_full(), rules_in_force(rules)
        assert seen[:3] == [in_state, rules.to_dict(), rules.fits_release_1], given
        assert seen[3:7] == [list(describe(rules)), in_brief(rules), rules.differences(), in_force], given
        assert seen[7] == [rules.without(key).to_dict() for key in in_force], given
    assert sum("refused" in seen for seen in answers) > 25


@pytest.mark.slow
def test_the_phone_reads_ordinary_hands_and_never_misreads_others():
    rng, ordinary, odd = random.Random(4), [], []
    for rules in (random_rules(rng) for _ in range(200)):
        text = random_hand(rng, rules).text
        spellings = [text, text.lower(), text.replace(" / ", " "), text.replace(" / ", ";").replace(" ", ",")]
        ordinary += [(rules, spelling) for spelling in spellings]
        for _ in range(10):
            at = rng.randrange(len(text))
            odd.append((rules, text[:at] + rng.choice(["", "1", "-", "/", "h", "x", "T", "*", "0"]) + text[at + 1 :]))
        odd.append((rules, text.replace(" ", "")))
    ordinary += [(Rules(), text) for text in ("k7q274", "K♥ 7s Queen / 2 7 T", "10JQ/A10K")]
    cases = ordinary + odd
    for number, seen in enumerate(on_phone("notation", [[rules.to_dict(), text] for rules, text in cases])):
        rules, text = cases[number]
        if number < len(ordinary) or isinstance(seen, str):
            assert seen == rules.parse_hand(text).text, text


@pytest.mark.slow
def test_the_game_is_taught_in_the_same_words_and_with_the_same_examples():
    rng = random.Random(5)
    cases = [*map(read_rules, PRESETS), *(random_rules(rng) for _ in range(150))]
    for rules, seen in zip(cases, on_phone("teaching", [rules.to_dict() for rules in cases]), strict=True):
        text = how_to_play(rules)
        parts = {part: getattr(text, part).paragraphs for part in ("set_up", "turn", "ending", "scoring", "advice")}
        hands = [list(scored.hand.ranks) for scored in worked_examples(rules)]
        assert seen == [{"title": text.title, "credit": text.credit, **parts}, hands, going_out_examples(rules)]
