"""Mistakes in what people enter. Each message is a sentence that can be shown as it is."""

from scorekeeper.golf.wording.language import _


class GolfError(ValueError):
    """Not a possible hand, game or set of rules."""


class RulesError(GolfError):
    """Impossible rules. `key` is the dotted path of the culprit, such as `values.J`."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(_("Rule “{key}”: {problem}.", key=key, problem=problem))
        self.key = key
        self.problem = problem


class MissingError(GolfError):
    """A hole or player that the game doesn't have."""
