"""The manual's examples are true, and its links lead somewhere."""

import json
import re
from dataclasses import fields
from pathlib import Path

import pytest

from scorekeeper.golf.rules import CANCELS, PRESETS, Rules
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.scoring import score_hand
from scorekeeper.golf.text import signed
from scorekeeper.wire.game_file import game_from_dict

ROOT = Path(__file__).parents[1]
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


def test_every_key_kind_of_set_and_preset_is_listed():
    assert {name: json.loads(rules) for name, rules in rows_under("| Name | Rules |")} == PRESETS
    assert [row[0] for row in rows_under("| Key | Default | Values |")] == [key.name for key in fields(Rules)]
    assert all(f"`{name}`" in RULES_PAGE for name in CANCELS)


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
