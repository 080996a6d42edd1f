"""A season: some dates, and a way to rank the evenings between them."""

import datetime
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.golf.group.records import ALL_TIME, Period

MOST_SEASONS, MOST_EVENINGS = 200, 10_000


class RankBy(StrEnum):
    AVERAGE = "average"
    POINTS = "points"
    WINS = "wins"


@dataclass(frozen=True, slots=True)
class Season:
    period: Period = ALL_TIME
    by: RankBy = RankBy.AVERAGE
    best: int | None = None
    """How many of each person's evenings count, or None for all of them."""
    minimum: int | None = None
    """How many evenings a person needs to get a place."""
    name: str = ""
    id: str = ""
    """Only a saved season has a name and an id."""

    def includes(self, date: datetime.date) -> bool:
        return (self.period.first or date) <= date <= (self.period.last or date)


def new_season_id() -> str:
    return secrets.token_hex(5)


def newest_first(seasons: Iterable[Season]) -> list[Season]:
    """Sort seasons by when they begin, the latest first. Of two that begin together, the shorter is first."""
    by_end = sorted(seasons, key=lambda season: (season.period.last or datetime.date.max, season.name))
    return sorted(by_end, key=lambda season: season.period.first or datetime.date.min, reverse=True)


def season_on(seasons: Iterable[Season], date: datetime.date) -> Season | None:
    """The season that a date is in. Where seasons overlap, it is the one that began last."""
    return next((season for season in newest_first(seasons) if season.includes(date)), None)
