"""What a year in review says. It is already in words, so the layout only has to place it."""

from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.golf.scoring import HandScore


class YearRow(NamedTuple):
    """One person's line in the standings."""

    place: int
    name: str
    colour: int
    wins: int
    games: int
    average: str


class Award(NamedTuple):
    title: str
    figure: str
    names: tuple[str, ...]
    detail: str = ""
    hand: HandScore | None = None


class YearMonth(NamedTuple):
    name: str
    games: int
    most_wins: int
    winners: tuple[YearRow, ...]


@dataclass(frozen=True, slots=True)
class YearSheet:
    title: str
    year: int
    caption: str
    rows: tuple[YearRow, ...]
    awards: tuple[Award, ...]
    months: tuple[YearMonth, ...]
    footnote: str = ""
    paper: str = "letter"
