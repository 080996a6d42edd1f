"""Names for a group, and for the kinds of game in it."""

from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.golf.group.people import Person
from scorekeeper.golf.rules import MOST_HOLES, STANDARD, Rules
from scorekeeper.golf.text import listed
from scorekeeper.golf.wording.describe import house_rules_in_brief, length_in_brief
from scorekeeper.golf.wording.language import _
from scorekeeper.golf.wording.phrases import capitalised, count_word

_NAMES_IN_A_TITLE = 4


def group_title(name: str, people: Sequence[Person]) -> str:
    """The group's name or, if it has none, a list of its people when they are few, or else “Our games”."""
    names = [person.name for person in people if not person.anonymous]
    return name or (listed(names) if 0 < len(names) <= _NAMES_IN_A_TITLE else _("Our games"))


def kind_name(rules: Rules) -> str:
    """Name a kind of game: `Six cards · jokers −2`."""
    return " · ".join([capitalised(_("{cards} cards", cards=count_word(rules.cards))), *house_rules_in_brief(rules)])


def length_name(holes: int, limit: int | None) -> str:
    """Name a length as `length_of` gives it: `nine holes` or `to 100 points`."""
    return length_in_brief(replace(STANDARD, holes=holes or MOST_HOLES, limit=limit))
