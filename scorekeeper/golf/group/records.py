"""Adds up a group's decided games into each person's wins, averages and bests.

Wins, streaks and head to head count every game. Points are compared only between games of one kind.
"""

import datetime
import math
from collections import Counter, defaultdict, deque
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.group.results import Result, kind_of, length_of
from scorekeeper.golf.group.tally import ENOUGH_GAMES, Mean
from scorekeeper.golf.group.tally import Tally as Tally
from scorekeeper.golf.rules import STANDARD, Rules

RECENT_GAMES = 12

Length = tuple[int, int | None]


class Period(NamedTuple):
    """From one date to another, both included. None leaves that end open."""

    first: datetime.date | None = None
    last: datetime.date | None = None


ALL_TIME = Period()


class Best(NamedTuple):
    """The lowest score so far, and who made it. An equal score later doesn't replace it."""

    score: int
    person: str
    game: str
    date: datetime.date | None
    cards: str | None = None


@dataclass(slots=True)
class KindRecords:
    """The records of one kind of game. Mappings are by person id."""

    rules: Rules
    games: int = 0
    tallies: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    best_hands: dict[str, Best] = field(default_factory=dict)
    best_games: dict[Length, dict[str, Best]] = field(default_factory=dict)
    """By `length_of`, and then by person."""
    recent_totals: dict[Length, dict[str, deque[int]]] = field(default_factory=dict)
    """By `length_of`, and then by person: the totals of their latest whole games, oldest first."""
    latest_rules: Rules = STANDARD
    """The latest game's rules, including its length."""
    average_games: dict[Length, dict[str, Mean]] = field(default_factory=dict)
    """By `length_of`, and then by person: the totals of their whole games and lone results."""
    games_by_length: Counter[Length] = field(default_factory=Counter)
    lone_results: int = 0

    def tally(self, person: str) -> Tally:
        """A person's tally, which is empty if they haven't played this kind of game."""
        return self.tallies.get(person) or Tally()

    def average_game(self, length: Length, person: str) -> Mean:
        """The running mean of a person's totals at this length. An empty one is created and stored if need be."""
        return self.average_games.setdefault(length, {}).setdefault(person, Mean())

    def add_lone_result(self, result: LoneResult) -> None:
        """Count a total that has no table, in the person's averages only."""
        self.lone_results += 1
        self.tallies[result.person].add_lone_result(result.total, length_of(result.rules)[0])
        self.average_game(length_of(result.rules), result.person).add(result.total)

    def add(self, result: Result) -> None:
        """Count one more game in each person's tally, bests and recent totals."""
        self.games += 1
        self.latest_rules, length = result.rules, length_of(result.rules)
        self.games_by_length[length] += 1
        for outcome in result.outcomes:
            if outcome.person is None:
                continue
            self.tallies[outcome.person].add(outcome, result)
            if outcome.best_hand is not None:
                _keep_best(self.best_hands, outcome.person, outcome.best_hand, result, outcome.best_cards)
            if outcome.whole:
                _keep_best(self.best_games.setdefault(length, {}), outcome.person, outcome.total, result)
                recent = self.recent_totals.setdefault(length, {})
                recent.setdefault(outcome.person, deque(maxlen=RECENT_GAMES)).append(outcome.total)
                self.average_game(length, outcome.person).add(outcome.total)


@dataclass(frozen=True, slots=True)
class Records:
    games: int
    tallies: dict[str, Tally]
    """For each person who has a decided game or a lone result."""
    kinds_by_first_game: list[KindRecords]
    met: Counter[tuple[str, str]]
    """How many games two people both finished, either way round."""
    ahead: Counter[tuple[str, str]]
    """In how many of those the first was placed ahead of the second."""

    @property
    def kinds(self) -> list[KindRecords]:
        """The records of each kind of game, the most played first."""
        return sorted(self.kinds_by_first_game, key=lambda kind: (-kind.games, -kind.lone_results))

    @property
    def lone_results(self) -> int:
        """How many lone results were counted."""
        return sum(kind.lone_results for kind in self.kinds_by_first_game)

    @property
    def shown_kinds(self) -> list[KindRecords]:
        """The kinds of game that have been played enough to have averages and bests."""
        return [kind for kind in self.kinds if kind.games + kind.lone_results >= ENOUGH_GAMES]

    @property
    def only_kind(self) -> KindRecords | None:
        """The one kind of game that has been played enough to show averages. None if there are several, or none."""
        kinds = self.shown_kinds
        return kinds[0] if len(kinds) == 1 else None

    def tally(self, person: str) -> Tally:
        """A person's tally, which is empty if they haven't played."""
        return self.tallies.get(person) or Tally()

    def ranking(self, without: Container[str] = ()) -> list[tuple[int, str]]:
        """Places and people: most wins first, then fewest games, then the lowest average that the standings show."""
        kind = self.only_kind

        def measure(person: str) -> tuple[int, int, float]:
            tally = self.tallies[person]
            average = kind.tally(person).shown_average if kind else None
            return -tally.wins, tally.games if tally.wins else 0, math.inf if average is None else average

        people = [person for person in self.tallies if person not in without]
        people.sort(key=lambda person: (measure(person), self.tallies[person].average or 0))
        measures = list(map(measure, people))
        return [(1 + measures.index(own), person) for person, own in zip(people, measures, strict=True)]


def records(results: Iterable[Result], lone_results: Iterable[LoneResult] = ()) -> Records:
    """Add up results, which must be in the order in which the games were played."""
    tallies: dict[str, Tally] = defaultdict(Tally)
    kinds: dict[Rules, KindRecords] = {}
    met: Counter[tuple[str, str]] = Counter()
    ahead: Counter[tuple[str, str]] = Counter()
    for result in results:
        kind = kind_of(result.rules)
        (kinds.get(kind) or kinds.setdefault(kind, KindRecords(kind))).add(result)
        for outcome in result.outcomes:
            if outcome.person:
                tallies[outcome.person].add(outcome, result)
        places = [(outcome.person, outcome.place) for outcome in result.outcomes if outcome.person and outcome.place]
        met.update((one, other) for one, _ in places for other, _ in places if one != other)
        ahead.update((one, other) for one, place in places for other, theirs in places if place < theirs)
    for lone in lone_results:
        kind = kind_of(lone.rules)
        (kinds.get(kind) or kinds.setdefault(kind, KindRecords(kind, latest_rules=lone.rules))).add_lone_result(lone)
        tallies[lone.person].add_lone_result(lone.total, length_of(lone.rules)[0])
    return Records(sum(kind.games for kind in kinds.values()), dict(tallies), list(kinds.values()), met, ahead)


def unranked_people(people: Iterable[Person], period: Period) -> set[str]:
    """The ids of those who get no place: the retired in all-time standings, and nobody in any other period."""
    return {person.id for person in people if person.retired and period == ALL_TIME}


def holders(bests: dict[str, Best]) -> list[Best]:
    """The records that share the lowest score, the earliest first."""
    lowest = min((best.score for best in bests.values()), default=None)
    return sorted(
        (best for best in bests.values() if best.score == lowest), key=lambda best: best.date or datetime.date.min
    )


def _keep_best(bests: dict[str, Best], person: str, score: int, result: Result, cards: str | None = None) -> None:
    """Make this score the person's best, if it is lower than their best so far."""
    if person not in bests or score < bests[person].score:
        bests[person] = Best(score, person, result.game, result.date, cards)
