"""What reading a file gives."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game
from scorekeeper.golf.rules import Rules
from scorekeeper.wire.importing.doubts import DoubtError, Question
from scorekeeper.wire.importing.endings import Caveat
from scorekeeper.wire.importing.marks import Table


class Reading(NamedTuple):
    """One game, and how it was read. Its date is None if neither the file nor the user gave one."""

    game: Game
    from_spreadsheet: bool = False
    running_totals: bool | None = None
    """How a grid's numbers were taken. None if they can be taken only one way."""
    cards_lost: bool = False
    """The file has cards, but none of the usual rules give its scores."""
    caveat: Caveat | None = None
    """Why the result of our own export is not, or may not be, that of the game it came from."""
    encoding_guessed: bool = False
    """The file was read as Windows-1252 without anybody saying so."""
    rules_known: bool = True
    """False if the file has only scores. The game then has the standard rules."""
    length_known: bool = True
    """False if the file doesn't even show how many holes there were."""


class FoundResult(NamedTuple):
    """One person's total for an evening, at a table that is not known."""

    name: str
    date: datetime.date | None
    """None only while a question about dates is open."""
    total: int
    rules: Rules | None = None
    """None if the file shows neither the rules nor the number of holes."""


class LeftOut(NamedTuple):
    """A row, column or sheet that was passed over, though it holds a number or has a player's name."""

    heading: str
    """Its own heading, or else its place."""
    place: str
    """Such as “column C”, in the user's language."""


@dataclass(frozen=True, slots=True)
class Found:
    """All that a file holds. While a question is open, this is what its likeliest answer gives."""

    games: Sequence[Reading] = ()
    results: Sequence[FoundResult] = ()
    tables: Sequence[Table] = ()
    """The user's cells with their marks. Empty for a game file."""
    questions: Sequence[Question] = ()
    """Those that are open, and those whose answer can be changed."""
    left_out: Sequence[LeftOut] = ()
    problem: str | None = None
    """Why these marks give no scores. There are then no games and no results."""
    encoding_guessed: bool = False

    @property
    def lacks_length(self) -> bool:
        """Whether the file has totals, and doesn't show how many holes they are for."""
        return not (all(game.length_known for game in self.games) and all(result.rules for result in self.results))

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions if question.answer is None]

    def checked(self) -> "Found":
        """Return this, or raise `DoubtError` for the first open question, or `GolfError` for the problem."""
        for question in self.open_questions:
            raise DoubtError(question.text, question.options)
        if self.problem:
            raise GolfError(self.problem)
        return self


def with_date_if_undated(game: Game, date: datetime.date | None) -> Game:
    """The game, with the date that the user gave if it has none."""
    return replace(game, date=date, date_unknown=False) if date and not game.date else game
