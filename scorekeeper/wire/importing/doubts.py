"""Questions that only whoever brought the file can answer."""

import datetime
from collections.abc import Collection, Mapping
from typing import NamedTuple

from scorekeeper.golf.errors import GolfError


class DoubtError(GolfError):
    """The file can be read in several ways. `options` maps each answer to its label, the likeliest first.

    With no options, what is wanted is a date.
    """

    def __init__(self, question: str, options: Mapping[str, str]) -> None:
        super().__init__(question)
        self.options = options


class Question(NamedTuple):
    text: str
    options: Mapping[str, str]
    """Each answer with its label, the likeliest first. Empty if what is wanted is a date."""
    answer: str | None
    """What the user said or the file makes plain. None while it is open; the first option then stands in."""
    about_dates: bool = False
    """The answer changes no score."""


class Answers:
    """What the user has said about a file, and the questions that reading it has raised."""

    def __init__(self, given: Collection[str] = (), date: datetime.date | None = None) -> None:
        self.given = given
        self.date = date
        self.marks = dict(answer.split("=", 1) for answer in given if "=" in answer)
        self.questions: dict[frozenset[str], Question] = {}

    def ask(self, text: str, options: Mapping[str, str], plain: str | None = None, about_dates: bool = False) -> str:
        """Record a question, and return the user's choice, or else `plain`, the answer that the file makes obvious.

        With neither, the question is left open, and the first option is returned for now.
        """
        answer = next((option for option in options if option in self.given), plain)
        earlier = self.questions.get(frozenset(options))
        if earlier is None or (earlier.answer and not answer):
            self.questions[frozenset(options)] = Question(text, options, answer, about_dates)
        return answer or next(iter(options))

    def ask_date(self, text: str) -> datetime.date | None:
        """Record a question about a date, and return the date that the user gave. None leaves the question open."""
        self.questions.setdefault(frozenset(), Question(text, {}, str(self.date) if self.date else None, True))
        return self.date


def settle(question: str, options: Mapping[str, str], answers: Collection[str]) -> str:
    """The first option that is among the answers. If there is none, raise `DoubtError` with the question."""
    for option in options:
        if option in answers:
            return option
    raise DoubtError(question, options)
