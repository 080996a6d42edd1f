"""A calendar year of a group's games, month by month."""

import datetime
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.golf.group.records import Period
from scorekeeper.golf.group.results import Result

FEWEST_GAMES, FEWEST_MONTHS = 10, 3


class Month(NamedTuple):
    games: int
    most_wins: int
    winners: list[str]
    """The people who have `most_wins`. Empty if nobody with a name won."""


def whole_year(year: int) -> Period:
    return Period(datetime.date(year, 1, 1), datetime.date(year, 12, 31))


def is_worth_reviewing(results: Sequence[Result]) -> bool:
    """Whether one year's results fill a page: enough games that someone with a name won, over several months."""
    won = [result for result in results if any(outcome.person and outcome.won for outcome in result.outcomes)]
    return len(won) >= FEWEST_GAMES and len({result.date.month for result in won if result.date}) >= FEWEST_MONTHS


def months(results: Sequence[Result]) -> list[Month]:
    """The games played and who won most in each month, January to December, from one year's results."""
    found = []
    for number in range(1, 13):
        played = [result for result in results if result.date and result.date.month == number]
        wins = Counter(one.person for result in played for one in result.outcomes if one.person and one.won)
        most = max(wins.values(), default=0)
        found.append(Month(len(played), most, [person for person, count in wins.items() if count == most]))
    return found
