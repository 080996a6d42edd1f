"""The order in which transactions lock rows, so that two of them never wait for each other on PostgreSQL.

1. Groups, by rising id.
2. Games, by rising id.
3. Rows that belong to those, such as `group_games` and `arrivals`.

A transaction may skip a step: saving a hand locks only its game. SQLite has one writer at a time, and ignores all this.
"""

import functools
from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar

import sqlalchemy as sa

from scorekeeper.store.errors import DeadlockError
from scorekeeper.store.schema import games, group_games, groups

_RETRIES = 3
_Arguments = ParamSpec("_Arguments")
_Returned = TypeVar("_Returned")


def retry_on_deadlock(function: Callable[_Arguments, _Returned]) -> Callable[_Arguments, _Returned]:
    """Decorate a function that makes its change in one transaction, so that it runs again after a deadlock.

    A deadlock is still possible if a game changes group while its locks are being taken, or with another program.
    """

    @functools.wraps(function)
    def retrying(*arguments: _Arguments.args, **options: _Arguments.kwargs) -> _Returned:
        for _retry in range(_RETRIES):
            with suppress(DeadlockError):
                return function(*arguments, **options)
        return function(*arguments, **options)

    return retrying


def lock_series(connection: sa.Connection, game_link: str, group_link: str = "") -> None:
    """Lock the games in this game's series, after their groups and the group that has `group_link`."""
    series = sa.select(games.c.series).where(has_link(games, game_link)).scalar_subquery()
    in_series = games.c.series == series.correlate(None)
    their_groups = sa.select(group_games.c.group_id).join(games).where(in_series)
    wanted = their_groups.union(sa.select(groups.c.id).where(has_link(groups, group_link)).correlate(None))
    group_ids = sa.select(groups.c.id).where(groups.c.id.in_(wanted)).order_by(groups.c.id)
    connection.execute(group_ids.with_for_update()).all()
    lock_games(connection, in_series)


def lock_games(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> None:
    """Lock the rows of the games that meet the condition, until the transaction ends."""
    connection.execute(sa.select(games.c.id).where(condition).order_by(games.c.id).with_for_update()).all()


def has_link(table: sa.Table, link: str) -> sa.ColumnElement[bool]:
    """Matches the game or group that has this edit or watch link."""
    link = link if link.isprintable() else ""  # PostgreSQL refuses text with a NUL in it.
    return (table.c.token == link) | (table.c.watch_token == link)
