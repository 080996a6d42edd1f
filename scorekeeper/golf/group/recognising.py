"""Recognises the scores in a file that a group already has, by their dates, people and numbers."""

import datetime
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.scorecard import Scorecard


class Scores(NamedTuple):
    """What a game or a lone result is recognised by. Titles, seating, cards and rules don't count."""

    date: datetime.date | None
    totals: frozenset[tuple[str, int]]
    """Each person, with their total."""
    holes: frozenset[tuple[str, int, int]] = frozenset()
    """Each person, hole and score that is known."""

    def with_people(self, people: Mapping[str, str]) -> "Scores":
        """These scores, with each key of `people` replaced by its value."""
        return Scores(
            self.date,
            frozenset((people.get(who, who), total) for who, total in self.totals),
            frozenset((people.get(who, who), hole, score) for who, hole, score in self.holes),
        )


def scores_of(scorecard: Scorecard, people: Mapping[str, str]) -> Scores:
    """A game's scores. `people` says who each player is, by player id; anyone else goes by their seat."""
    who = [people.get(standing.player.id, f"seat {standing.seat}") for standing in scorecard.players]
    cells = ((hole.number, cell) for hole in scorecard.holes for cell in hole.cells if cell)
    return Scores(
        scorecard.game.date,
        frozenset((who[standing.seat], standing.total) for standing in scorecard.players),
        frozenset((who[cell.seat], hole, cell.score + cell.drop) for hole, cell in cells if cell.score is not None),
    )


class Pairing:
    """Pairs a file's scores with stored ones. Each is in one pair at most, so two equal games stay two games.

    The methods return their new pairs: the position among the stored scores, by the position among the file's.
    """

    def __init__(self, given: Sequence[Scores], stored: Sequence[Scores]) -> None:
        self.given, self.stored = dict(enumerate(given)), dict(enumerate(stored))
        """Those that are in no pair yet, by position."""
        self._count = len(given)

    def pair_equal(self) -> dict[int, int]:
        """Pair those with the same date and totals, unless their holes disagree. One may know fewer holes."""
        exact = self.pair_by(self.given.__getitem__, self.stored.__getitem__)
        by_totals = defaultdict(list)
        for at, scores in self.stored.items():
            by_totals[scores.date, scores.totals].append(at)
        pairs = {}
        for own, scores in list(self.given.items()):
            alike = by_totals[scores.date, scores.totals]
            if (same := next((at for at in alike if _holes_agree(scores, self.stored[at])), None)) is not None:
                alike.remove(same)
                pairs[own] = self._mark_paired(own, same)
        return exact | pairs

    def pair_by(self, given_key: Callable[[int], Hashable], stored_key: Callable[[int], Hashable]) -> dict[int, int]:
        """Pair those with equal keys, in order. Each function gives the key for a position."""
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for at in self.stored:
            waiting[stored_key(at)].append(at)
        return {
            own: self._mark_paired(own, alike.popleft())
            for own in list(self.given)
            if (alike := waiting[given_key(own)])
        }

    def pair_similar(self) -> dict[int, int]:
        """Pair those that may be one game: most scores are equal on one date, or all are and the date is in doubt."""
        is_new_version = len(self.given) < self._count
        holders: dict[Hashable, list[int]] = defaultdict(list)
        for at, scores in self.stored.items():
            holders[scores.totals].append(at)
            for cell in (*scores.totals, *scores.holes):
                holders[scores.date, cell].append(at)
        pairs = {}
        for own, scores in list(self.given.items()):
            shared = Counter(holders[scores.totals])
            for cell in (*scores.totals, *scores.holes):
                shared.update(holders[scores.date, cell])
            candidates = (at for at, _count in shared.most_common() if at in self.stored)
            similar = (at for at in candidates if _are_similar(scores, self.stored[at], is_new_version))
            if (likeliest := next(similar, None)) is not None:
                pairs[own] = self._mark_paired(own, likeliest)
        return pairs

    def _mark_paired(self, own: int, at: int) -> int:
        """Remove the file's scores at `own` and the stored ones at `at` from those still to pair, and return `at`."""
        del self.given[own], self.stored[at]
        return at


def redated_evenings(given: Iterable[LoneResult], stored: Iterable[LoneResult]) -> dict[datetime.date, datetime.date]:
    """Find evenings whose date the file has corrected, by their equal results. Gives the stored date by the file's."""
    new, old = _totals_by_evening(given), _totals_by_evening(stored)
    # An evening with one result proves nothing, as a person may well score the same on another.
    missing = {totals: date for date, totals in old.items() if date not in new and len(totals) > 1}
    return {date: missing[totals] for date, totals in new.items() if date not in old and totals in missing}


def _totals_by_evening(results: Iterable[LoneResult]) -> dict[datetime.date, frozenset[tuple[str, int]]]:
    """Each evening's people, with their totals."""
    totals = defaultdict(set)
    for result in results:
        totals[result.evening].add((result.person, result.total))
    return {date: frozenset(own) for date, own in totals.items()}


def _holes_agree(one: Scores, other: Scores) -> bool:
    """Whether every hole score that one of them knows is also in the other. True if either knows none."""
    return one.holes <= other.holes or other.holes <= one.holes


def _are_similar(one: Scores, other: Scores, is_new_version: bool) -> bool:
    """Whether two games are close enough to ask about. `is_new_version` says that the file has some stored games."""
    if one.date != other.date:
        may_be_redated = is_new_version or None in (one.date, other.date)
        return may_be_redated and one.totals == other.totals and _holes_agree(one, other)
    if one.holes and other.holes:
        shared, most = len(one.holes & other.holes), min(len(one.holes), len(other.holes))
    else:
        shared, most = len(one.totals & other.totals), min(len(one.totals), len(other.totals))
    # Among years of undated games, half of the scores are often equal by chance.
    return 2 * shared >= most if one.date or is_new_version else 2 * shared > most
