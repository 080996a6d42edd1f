"""The manual's examples are true, and its links lead somewhere."""

import doctest
import json
import re
from pathlib import Path

import pytest

from scorekeeper import golf
from scorekeeper.golf.rules import CANCELS, PRESETS, Rules
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.scoring import score_hand
from scorekeeper.golf.text import signed
from scorekeeper.wire.game_file import game_from_dict
from scripts.rulebook import with_current_table

ROOT = Path(__file__).parents[2]
RULES_PAGE = (ROOT / "docs/rules.md").read_text("utf-8")


def rows_under(heading):
    tables = re.findall(rf"^{re.escape(heading)}\n.*\n((?:\|.*\n)+)", RULES_PAGE, re.MULTILINE)
    assert tables
    return [[cell.strip(" `") for cell in row.split("|")[1:-1]] for table in tables for row in table.splitlines()]


@pytest.mark.parametrize(("rules", "hand", "score"), rows_under("| Rules | Hand | Score |"))
def test_example_hands(rules, hand, score):
    rules = Rules.from_dict(json.loads(rules))
    assert signed(score_hand(rules.parse_hand(hand), rules).points) == score


@pytest.mark.parametrize(("going_out", "hands", "scores"), rows_under("| `going_out` | Hands | Scores |"))
def test_example_holes(going_out, hands, scores):
    hole = {"hands": hands.split(", "), "went_out": 0}
    game = game_from_dict({"players": ["", "", ""], "rules": {"going_out": json.loads(going_out)}, "holes": [hole]})
    assert ", ".join(signed(cell.score) for cell in scorecard(game).holes[0].cells) == scores


@pytest.mark.parametrize(("rules", "holes", "totals", "places"), rows_under("| Rules | Holes | Totals | Places |"))
def test_example_games(rules, holes, totals, places):
    hands = [[None if hand == "null" else hand for hand in hole.split(", ")] for hole in holes.split("; ")]
    played = [{"hands": hole, "went_out": 0} for hole in hands]
    card = scorecard(game_from_dict({"players": [""] * len(hands[0]), "rules": json.loads(rules), "holes": played}))
    assert ", ".join(signed(standing.total) for standing in card.players) == totals
    assert ", ".join(str(standing.place) for standing in card.players) == places


def test_the_python_api_is_listed_and_its_examples_run():
    section = (ROOT / "docs/api.md").read_text("utf-8").partition("\n## Python\n")[2]
    listed = [name for cell in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE) for name in cell.split(", ")]
    assert sorted(name.strip("`") for name in listed) == sorted(golf.__all__)
    examples = [section, *(getattr(golf, name).__doc__ or "" for name in ("Rules", "score_hand"))]
    for text in examples:
        results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, dict(vars(golf)), "", "", 0))
        assert results.attempted > results.failed == 0


def test_every_key_kind_of_set_and_preset_is_listed():
    assert {name: json.loads(rules) for name, rules in rows_under("| Name | Rules |")} == PRESETS
    assert with_current_table(RULES_PAGE) == RULES_PAGE, "Run: scripts/generate-rulebook"
    assert all(f"`{name}`" in RULES_PAGE for name in CANCELS)


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_guides_are_short_and_name_no_flag():
    guides = " ".join(page.read_text("utf-8") for page in ROOT.glob("docs/guides/*.md"))
    assert 1000 < len(guides.split()) <= 4000
    assert not re.findall(r"--[a-z]|JSON|```", guides)
