"""Which evening, round and table each of a club's games belongs to."""

import datetime
import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

MOST_TABLES = 200
"""Games in one evening, over all its rounds."""
# The titles that release 2's draw gave its games, in its four languages.
_DRAWN_TITLE = re.compile(r"(?:(?:Round|Durchgang|Tanda|Tour) (\d+), )?(?:[Tt]able|Tisch|[Mm]esa) (\d+)")


class Table(NamedTuple):
    """One table in one round of an evening. Its rematches are played at it too."""

    evening: datetime.date
    round: int
    number: int


class Sitting(NamedTuple):
    """What is needed of a game to tell at which table it was played."""

    drawn: Table | None
    series: str
    people: Collection[str]


def fits_evening(evening: datetime.date, date: datetime.date | None) -> bool:
    """Whether a game of this date can be part of the evening, which may run past midnight."""
    return date is not None and 0 <= (date - evening).days <= 1


def table_past_midnight(title: str, date: datetime.date | None, rematch_date: datetime.date | None) -> Table | None:
    """The table that release 2 drew a game for, if its rematch is on the next day. Only the game's title tells."""
    match = _DRAWN_TITLE.fullmatch(title)
    if not (match and date and rematch_date and (rematch_date - date).days == 1):
        return None
    numbers = int(match[1] or 1), int(match[2])
    return Table(date, *numbers) if all(1 <= number <= MOST_TABLES for number in numbers) else None


def tables_of(evening: datetime.date, sittings: Sequence[Sitting]) -> list[Table]:
    """The table of each of an evening's games, given in the order in which they were started.

    A game that was not drawn gets the table of another game in its series of rematches, or else the next free one.
    """
    by_series = {sitting.series: sitting.drawn for sitting in sittings if sitting.drawn}
    seated: dict[Table, set[str]] = {}
    drawn_tables = {sitting.drawn for sitting in sittings if sitting.drawn}
    tables = []
    for drawn, series, people in sittings:
        table = drawn or by_series.get(series)
        if not table:
            number, taken = _round_for(people, seated)
            table = Table(evening, number, max(taken, default=0) + 1)
            while table in drawn_tables:
                table = table._replace(number=table.number + 1)
        by_series[series] = table
        seated.setdefault(table, set()).update(people)
        tables.append(table)
    return tables


def _round_for(people: Collection[str], seated: Mapping[Table, set[str]]) -> tuple[int, set[int]]:
    """The round in which these people sit down, and the numbers of the tables that it already has.

    They join the latest round, unless one of them is in it already.
    """
    latest = max((table.round for table in seated), default=1)
    its_tables = [table for table in seated if table.round == latest]
    if any(not seated[table].isdisjoint(people) for table in its_tables):
        return latest + 1, set()
    return latest, {table.number for table in its_tables}
