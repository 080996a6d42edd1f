"""Rules in a link's `rules` parameter, so that one family can hand its rules to another."""

import json
from typing import Any

from scorekeeper.golf.game import located
from scorekeeper.golf.rules import PRESETS, Rules, preset
from scorekeeper.wire.game_file import read_rules
from scorekeeper.wire.json_text import read_json


def rules_parameter(rules: Rules) -> str:
    """Only what differs from the defaults, which never change."""
    defaults = Rules.from_dict({"cards": rules.cards, "limit": rules.limit}).to_dict() | {"cards": 6, "limit": None}
    return json.dumps(_changed(rules.to_dict(), defaults), separators=(",", ":"))


def read_rules_parameter(text: str) -> Rules:
    """A preset's name, or a rules object as JSON."""
    with located("The rules in this link can’t be used"):
        return preset(text) if text in PRESETS or "{" not in text else read_rules(read_json(text.encode()))


def _changed(values: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _changed(value, defaults[key]) if isinstance(value, dict) else value
        for key, value in values.items()
        if key not in defaults or value != defaults[key]
    }
