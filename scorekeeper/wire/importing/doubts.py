"""Questions that only whoever brought the file can answer."""

from collections.abc import Collection, Mapping

from scorekeeper.golf.errors import GolfError


class DoubtError(GolfError):
    """The file can be read in several ways. `options` maps each answer to its label, the likeliest first."""

    def __init__(self, question: str, options: Mapping[str, str]) -> None:
        super().__init__(question)
        self.options = options


def settle(question: str, options: Mapping[str, str], answers: Collection[str]) -> str:
    """The option that has been chosen."""
    for option in options:
        if option in answers:
            return option
    raise DoubtError(question, options)
