"""Standings and records, arranged as “Our games” shows them. A figure is left out until it means something."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple

from flask import url_for

from scorekeeper.golf.group.people import Person
from scorekeeper.golf.group.records import (
    ALL_TIME,
    Best,
    KindRecords,
    Length,
    Period,
    Records,
    holders,
    unranked_people,
)
from scorekeeper.golf.group.results import Result, length_of
from scorekeeper.golf.group.tally import ENOUGH_GAMES, Mean, Tally
from scorekeeper.golf.group.year import is_worth_reviewing, whole_year
from scorekeeper.golf.scoring import HandScore, score_hand
from scorekeeper.golf.wording.group import group_title, kind_name, length_name
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.web.views import charts

_PAIRS_SHOWN, _YEARS_OFFERED = 6, 12
LATEST_GAMES, _MANY_GAMES = 5, 10


class StandingsRow(NamedTuple):
    place: int | None
    """None for someone who has retired, or whom nothing ranks yet."""
    person: Person
    tally: Tally


class HeadToHead(NamedTuple):
    """In how many games one person finished ahead of, behind and level with another."""

    one: Person
    other: Person
    ahead: int
    behind: int
    level: int


class Streak(NamedTuple):
    person: Person
    wins: int
    last_win: Result


class RecordsView:
    """Methods that take a `person` give that person's own figures, and otherwise everyone's."""

    def __init__(
        self,
        people: Iterable[Person],
        records: Records,
        undecided: int,
        person_url: Callable[[Person], str],
        period: Period = ALL_TIME,
    ) -> None:
        self.people = {person.id: person for person in people}
        self.records, self.person_url, self.period = records, person_url, period
        self.undecided = undecided
        """How many games the records leave out, because they have no result yet."""
        self.unranked = unranked_people(self.people.values(), period)

    @cached_property
    def standings(self) -> list[StandingsRow]:
        ranked = self.records.ranking(without=self.unranked)
        return [self._row(place if self._has_figure(who) else None, who) for place, who in ranked if who in self.people]

    def _has_figure(self, person: str) -> bool:
        """Whether anything ranks this person. With no games, only an average does, and that takes several results."""
        kind = self.records.only_kind
        return bool(self.records.games or (kind and kind.tally(person).shown_average is not None))

    @property
    def retired(self) -> list[StandingsRow]:
        """The rows of the retired people whom the standings leave out, in the order that they would have there."""
        ranked = self.records.ranking() if self.unranked else []
        return [self._row(None, person) for _place, person in ranked if person in self.unranked]

    def best_streaks(self, still_running: bool = False, person: Person | None = None) -> list[Streak]:
        """The longest run of wins, or of current runs if `still_running`, once for each person who has it.

        A single win is no streak. People with too few games are left out, and so are retired people's current runs.
        """
        streaks = []
        for who in [person] if person else self.people.values():
            tally = self.records.tally(who.id)
            wins = tally.streak if still_running else tally.longest_streak
            last_win = tally.streak_end if still_running else tally.longest_streak_end
            if last_win and wins > 1 and tally.games >= ENOUGH_GAMES and not (still_running and who.retired):
                streaks.append(Streak(who, wins, last_win))
        most = max((streak.wins for streak in streaks), default=0)
        return [streak for streak in streaks if streak.wins == most]

    def head_to_heads(self, person: Person | None = None) -> list[HeadToHead]:
        """One person against each opponent; or the pairs who have met most, each with its leader first.

        Pairs who have met too few times are left out.
        """
        met, ahead = self.records.met, self.records.ahead
        found: list[HeadToHead] = []
        for (one, other), games in met.most_common():
            if games < ENOUGH_GAMES or (not person and len(found) == _PAIRS_SHOWN):
                break
            won, lost = ahead[one, other], ahead[other, one]
            wanted = one == person.id if person else (won, one) > (lost, other) and not {one, other} & self.unranked
            if wanted and one in self.people and other in self.people:
                found.append(HeadToHead(self.people[one], self.people[other], won, lost, games - won - lost))
        return found

    def kinds_of(self, person: Person) -> list[KindRecords]:
        """The kinds of game that a person has played enough to have averages and bests."""
        return [kind for kind in self.records.kinds if kind.tally(person.id).results >= ENOUGH_GAMES]

    def average_games(self, kind: KindRecords, person: Person) -> list[tuple[str, Mean]]:
        """For each length of game that a person has played enough, its name and their totals."""
        means = [(length, by_person.get(person.id, Mean())) for length, by_person in kind.average_games.items()]
        return [(_length_if_several(kind, length), mean) for length, mean in means if mean.count >= ENOUGH_GAMES]

    def best_hands(self, kind: KindRecords, person: Person | None = None) -> list[Best]:
        """The lowest hand, once for each person who shares the record. Empty until there are enough games."""
        games = kind.tally(person.id).games if person else kind.games
        return self._record_holders(kind.best_hands, person) if games >= ENOUGH_GAMES else []

    def best_games(self, kind: KindRecords, person: Person | None = None) -> list[tuple[str, list[Best]]]:
        """For each length of game that was played enough, its name and the lowest total, once for each holder."""
        found = []
        for length, bests in kind.best_games.items():
            games = len(kind.recent_totals[length].get(person.id, ())) if person else kind.games_by_length[length]
            if games >= ENOUGH_GAMES and (best := self._record_holders(bests, person)):
                found.append((_length_if_several(kind, length), best))
        return found

    def hand_of(self, kind: KindRecords, best: Best) -> HandScore:
        """A best hand's cards, scored so that they can be drawn."""
        return score_hand(kind.rules.parse_hand(best.cards or ""), kind.rules)

    def by_average(self, kind: KindRecords) -> list[tuple[Person, Tally]]:
        """Those in the standings who have an average in this kind of game, with the lowest first."""
        found = [(row.person, kind.tally(row.person.id)) for row in self.standings]
        return sorted(
            (pair for pair in found if pair[1].shown_average is not None), key=lambda pair: pair[1].average or 0
        )

    def kind_name(self, kind: KindRecords) -> str:
        """The name of the kind of game that these records are for."""
        return kind_name(kind.rules)

    def recent_totals_chart(self, kind: KindRecords, person: Person) -> charts.Drawing | None:
        """A chart of a person's recent totals in the latest length of game, or else in their commonest.

        None if they have too few games.
        """
        totals = max((list(recent.get(person.id, ())) for recent in kind.recent_totals.values()), key=len, default=[])
        latest = list(kind.recent_totals.get(length_of(kind.latest_rules), {}).get(person.id, ()))
        totals = latest if len(latest) >= ENOUGH_GAMES else totals
        return charts.recent_totals(person.name, totals, person.colour or 0) if len(totals) >= ENOUGH_GAMES else None

    def _row(self, place: int | None, person_id: str) -> StandingsRow:
        return StandingsRow(place, self.people[person_id], self.records.tally(person_id))

    def _record_holders(self, bests: dict[str, Best], person: Person | None) -> list[Best]:
        """Return the best of these results, with ties, among the listed people or for `person` alone."""
        wanted = [person.id] if person else self.people
        return holders({key: bests[key] for key in wanted if key in bests})


class GroupView(RecordsView):
    """A group's records for a period, and the other periods to offer."""

    def __init__(self, groups: Groups, group: StoredGroup, period: Period) -> None:
        people = groups.people(group)
        records, undecided = groups.records(group, period), groups.count_undecided(group, period)
        super().__init__(people, records, undecided, self._person_url, period)
        self._groups, self._group = groups, group
        self.title = group_title(group.name, people)

    @property
    def period_query(self) -> dict[str, str]:
        """The period as a link's `from` and `to` arguments. Empty for all time."""
        return {key: date.isoformat() for key, date in zip(("from", "to"), self.period, strict=True) if date}

    @property
    def year(self) -> int | None:
        """The year, if the period is exactly one calendar year."""
        first = self.period.first
        return first.year if first and self.period == whole_year(first.year) else None

    @cached_property
    def years(self) -> list[int]:
        """The years to offer, latest first. Empty if all time is shown and every game is in one year."""
        first, last = self._groups.date_range(self._group)
        if not (first and last) or (first.year == last.year and self.period == ALL_TIME):
            return []
        return list(range(last.year, first.year - 1, -1))[:_YEARS_OFFERED]

    @cached_property
    def year_to_review(self) -> int | None:
        """The year shown, or else the latest game's year or the one before, if it is worth a year in review."""
        last = self._groups.date_range(self._group).last
        years = [self.year] if self.year else [last.year, max(1, last.year - 1)] if last else []
        worthy = (year for year in years if is_worth_reviewing(self._groups.results(self._group, whole_year(year))))
        return next(worthy, None)

    @property
    def offers_dates(self) -> bool:
        """Whether there is enough history for a part of it to be worth choosing."""
        return bool(self.period_query or self.years) or self.records.games + self.records.lone_results >= _MANY_GAMES

    def _person_url(self, person: Person) -> str:
        query: dict[str, Any] = self.period_query
        return url_for("groups.person", link=self._group.link, person_id=person.id, **query)


def _length_if_several(kind: KindRecords, length: Length) -> str:
    """The name of a length of game, or nothing if this kind has been played at no other."""
    return length_name(*length) if len({*kind.games_by_length, *kind.average_games}) > 1 else ""
