"""Adds up a group's decided games into each person's wins, averages and bests.

Wins, streaks and head to head count every game. Points are compared only between games of one kind.
"""

import datetime
from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.golf.group.results import Outcome, Result, kind_of, length_of
from scorekeeper.golf.rules import STANDARD, Rules

RECENT_GAMES = 12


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
class Tally:
    """One person's games, wins, points and streaks."""

    games: int = 0
    wins: int = 0
    points: int = 0
    holes: int = 0
    streak: int = 0
    """Wins in a row, up to their latest game. A game that they missed doesn't end it."""
    longest_streak: int = 0
    opening_streak: int = 0
    """Wins in a row from their first game. `combining` needs it to join a streak to the one before."""
    dated_games: int = 0
    """The games that can be part of a streak. One with no date has no known place in the order."""

    @property
    def average(self) -> float | None:
        """Points for each hole played."""
        return self.points / self.holes if self.holes else None

    def add(self, outcome: Outcome, dated: bool = True) -> None:
        """Count one more game in this tally. A game that is not `dated` neither extends nor ends a streak."""
        self.games += 1
        self.wins += outcome.won
        self.points += outcome.points
        self.holes += outcome.holes
        if dated:
            self.opening_streak += outcome.won and self.opening_streak == self.dated_games
            self.dated_games += 1
            self.streak = self.streak + 1 if outcome.won else 0
            self.longest_streak = max(self.longest_streak, self.streak)


@dataclass(slots=True)
class KindRecords:
    """The records of one kind of game. Mappings are by person id."""

    rules: Rules
    games: int = 0
    tallies: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    best_hands: dict[str, Best] = field(default_factory=dict)
    best_games: dict[tuple[int, int | None], dict[str, Best]] = field(default_factory=dict)
    """By `length_of`, and then by person."""
    recent_totals: dict[tuple[int, int | None], dict[str, deque[int]]] = field(default_factory=dict)
    """By `length_of`, and then by person: the totals of their latest whole games, oldest first."""
    latest_rules: Rules = STANDARD
    """The latest game's rules, including its length."""

    def add(self, result: Result) -> None:
        """Count one more game in each person's tally, bests and recent totals."""
        self.games += 1
        self.latest_rules, length = result.rules, length_of(result.rules)
        for outcome in result.outcomes:
            if outcome.person is None:
                continue
            self.tallies[outcome.person].add(outcome, result.date is not None)
            if outcome.best_hand is not None:
                _keep_best(self.best_hands, outcome.person, outcome.best_hand, result, outcome.best_cards)
            if outcome.whole:
                _keep_best(self.best_games.setdefault(length, {}), outcome.person, outcome.total, result)
                recent = self.recent_totals.setdefault(length, {})
                recent.setdefault(outcome.person, deque(maxlen=RECENT_GAMES)).append(outcome.total)


@dataclass(frozen=True, slots=True)
class Records:
    games: int
    tallies: dict[str, Tally]
    """For each person who has a decided game."""
    kinds_by_first_game: list[KindRecords]
    met: Counter[tuple[str, str]]
    """How many games two people both finished, either way round."""
    ahead: Counter[tuple[str, str]]
    """In how many of those the first was placed ahead of the second."""

    @property
    def kinds(self) -> list[KindRecords]:
        """The records of each kind of game, the most played first."""
        return sorted(self.kinds_by_first_game, key=lambda kind: -kind.games)

    def tally(self, person: str) -> Tally:
        """A person's tally, which is empty if they haven't played."""
        return self.tallies.get(person) or Tally()

    def ranking(self) -> list[tuple[int, str]]:
        """Places and people: most wins first, then fewest games, then, if all games are alike, the lowest average."""

        def measure(person: str) -> tuple[int, int, float]:
            tally = self.tallies[person]
            return -tally.wins, tally.games if tally.wins else 0, (tally.average or 0) if len(self.kinds) == 1 else 0

        people = sorted(self.tallies, key=measure)
        measures = list(map(measure, people))
        return [(1 + measures.index(own), person) for person, own in zip(people, measures, strict=True)]


def records(results: Iterable[Result]) -> Records:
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
                tallies[outcome.person].add(outcome, result.date is not None)
        places = [(outcome.person, outcome.place) for outcome in result.outcomes if outcome.person and outcome.place]
        met.update((one, other) for one, _ in places for other, _ in places if one != other)
        ahead.update((one, other) for one, place in places for other, theirs in places if place < theirs)
    return Records(sum(kind.games for kind in kinds.values()), dict(tallies), list(kinds.values()), met, ahead)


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
