"""Rules in a link's `rules` parameter, so that one family can hand its rules to another."""

import json

from scorekeeper.golf.game import located
from scorekeeper.golf.rules import PRESETS, Rules, preset
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.game_file import read_rules
from scorekeeper.wire.json_text import read_json


def rules_parameter(rules: Rules) -> str:
    """Only what differs from the defaults, which never change."""
    return json.dumps(rules.differences(), separators=(",", ":"))


def read_rules_parameter(text: str) -> Rules:
    """A preset's name, or a rules object as JSON."""
    with located(_("The rules in this link can’t be used")):
        return preset(text) if text in PRESETS or "{" not in text else read_rules(read_json(text.encode()))
