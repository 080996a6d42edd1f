"""Adds up a group's records from its stored results, and caches them so that one changed game costs little.

The results are split into runs of about a hundred games, and each run's records are cached too. Every cache key holds
stamps from the database, so a change made by another server is never hidden.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import orjson
import sqlalchemy as sa

from scorekeeper.golf.group.combining import combine_records
from scorekeeper.golf.group.records import Period, Records, records
from scorekeeper.golf.group.results import Outcome, Result
from scorekeeper.golf.rules import Rules
from scorekeeper.store.database import Database
from scorekeeper.store.groups.lone_results import lone_results_in
from scorekeeper.store.groups.rows import EVENING, GROUP_GAMES, PLAYED_ORDER, StoredGroup, within
from scorekeeper.store.schema import games, group_games

_GAMES_IN_A_RUN = 101
_HAS_RESULT = group_games.c.result.is_not(None)

_Run = tuple[tuple[int, str], ...]
"""Consecutive games, each as its id and its result's stamp."""


class RecordsCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._of_group = lru_cache(maxsize=64)(self._add_up_group)
        self._of_run = lru_cache(maxsize=256)(self._add_up_run)
        self._results_of_run = lru_cache(maxsize=128)(self._read_run)

    def records(self, group: StoredGroup, period: Period) -> Records:
        """Return the group's records for the period, computing them only if they are not cached for its stamp."""
        return self._of_group(group.id, group.stamp, period)

    def results(self, group: StoredGroup, period: Period) -> list[Result]:
        """The results of the group's decided games in the period, in the order played."""
        return [result for run in self._runs(group.id, period) for result in self._results_of_run(run)]

    def _add_up_group(self, group_id: int, _stamp: str, period: Period) -> Records:
        """Combine the records of a group's games in a period. `_stamp` is only there as part of the cache key."""
        with self._database.reading() as connection:
            lone_results = lone_results_in(connection, group_id, period).values()
        return combine_records([*map(self._of_run, self._runs(group_id, period)), records((), lone_results)])

    def _runs(self, group_id: int, period: Period) -> Iterator[_Run]:
        """The group's decided games in a period, split into runs."""
        query = sa.select(group_games.c.game_id, group_games.c.stamp).where(within(group_id, period), _HAS_RESULT)
        with self._database.reading() as connection:
            stamps = [(game_id, stamp) for game_id, stamp in connection.execute(query.order_by(*PLAYED_ORDER)).all()]
        return _split_into_runs(stamps)

    def _add_up_run(self, run: _Run) -> Records:
        return records(self._results_of_run(run))

    def _read_run(self, run: _Run) -> list[Result]:
        """Read these games' stored results."""
        query = sa.select(games.c.watch_token, group_games.c.date, games.c.rules, group_games.c.result, EVENING)
        query = query.select_from(GROUP_GAMES).where(group_games.c.game_id.in_(dict(run)), _HAS_RESULT)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(*PLAYED_ORDER)).all()
        results = []
        for watch_token, date, rules, result, evening in rows:
            extra_holes, lines, stopped_after = orjson.loads(result)
            outcomes = tuple(map(Outcome._make, lines))
            planned = _planned_rules(rules, extra_holes)
            results.append(Result(watch_token, date, planned, outcomes, evening, stopped_after))
        return results


def _split_into_runs(stamps: list[tuple[int, str]]) -> Iterator[_Run]:
    """Split games into runs that end at certain ids, so that adding or removing a game changes only its own run."""
    start = 0
    for end, (game_id, _stamp) in enumerate(stamps, 1):
        if game_id % _GAMES_IN_A_RUN == 0 or end == len(stamps):
            yield tuple(stamps[start:end])
            start = end


@lru_cache(maxsize=256)
def _planned_rules(text: str, extra_holes: int) -> Rules:
    """The stored rules, without the holes that were added to settle a tie."""
    rules = Rules.from_dict(orjson.loads(text))
    return replace(rules, holes=rules.holes - extra_holes)
