"""The declared rules as JSON, in the language being spoken. With it a phone can offer, check and describe any rules."""

from collections.abc import Mapping
from dataclasses import asdict, fields
from typing import Any

from scorekeeper.golf.rules.declared import RULES, SCORING_VERSION
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule import Rule
from scorekeeper.golf.rules.shapes import Shape
from scorekeeper.golf.wording.language import current_language


def rulebook() -> dict[str, Any]:
    return {"version": SCORING_VERSION, "rules": list(map(_rule, RULES.values())), "presets": PRESETS}


def _rule(rule: Rule) -> dict[str, Any]:
    return {
        "key": rule.key,
        "topic": rule.topic,
        "field": rule.field,
        "label": _translated(rule.label),
        "sentence": _translated(rule.sentence),
        "shape": _shape(rule.shape),
        "default": None if rule.default is None else rule.shape.write(rule.default),
        "example": asdict(rule.example),
    }


def _shape(shape: Shape) -> dict[str, Any]:
    parts = {part.name: _part(getattr(shape, part.name)) for part in fields(shape) if part.name != "makes"}
    return {"kind": type(shape).__name__, **parts}


def _part(value: object) -> object:
    """All the text in a shape is a message."""
    if isinstance(value, Mapping):
        return {name: _part(item) for name, item in value.items()}
    return _shape(value) if isinstance(value, Shape) else _translated(value) if isinstance(value, str) else value


def _translated(message: str) -> str:
    """With its blanks still to be filled."""
    return message and current_language().catalogue.gettext(message)
