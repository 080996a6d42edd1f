"""Queries and types that the modules about groups share."""

import datetime
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from scorekeeper.golf.game import Game
from scorekeeper.golf.group.records import ALL_TIME, Period
from scorekeeper.golf.group.tables import Table
from scorekeeper.store.errors import UnknownGroupError, WatchOnlyGroupError
from scorekeeper.store.locks import has_link
from scorekeeper.store.schema import games, group_games, groups, seats

GROUP_GAMES = group_games.join(games)
EDIT_TOKEN = sa.case(
    (group_games.c.added_with.is_(None) | (group_games.c.added_with == games.c.token), games.c.token)
).label("edit_token")
"""The game's edit token, or null if the game was moved in with a link that has since been replaced."""
# Undated games count as the oldest. SQLite and PostgreSQL differ on where nulls go, unless they are told.
PLAYED_ORDER = (group_games.c.date.asc().nulls_first(), group_games.c.game_id.asc())
NEWEST_FIRST = (group_games.c.date.desc().nulls_last(), group_games.c.game_id.desc())
EVENING = sa.func.coalesce(group_games.c.evening, group_games.c.date)
"""The date of the evening that a game belongs to. It is null for an undated game that was not drawn."""
TABLE_COLUMNS = (group_games.c.evening, group_games.c.round, group_games.c.table_number)
_BATCH_SIZE = 100


@dataclass(frozen=True, slots=True)
class StoredGroup:
    """A group from the database, with the link by which it was opened."""

    id: int
    link: str
    """The token that opened it. If that is the watch token, this object does not hold the edit token."""
    watch_token: str
    name: str
    stamp: str

    @property
    def can_edit(self) -> bool:
        return self.link != self.watch_token

    def editable(self) -> "StoredGroup":
        """Return this group, or raise `WatchOnlyGroupError` if it was opened by its watch link."""
        if not self.can_edit:
            raise WatchOnlyGroupError
        return self


@dataclass(frozen=True, slots=True)
class ListedGame:
    id: str
    """The game's id in the group's file."""
    watch_token: str
    token: str | None
    """The edit token, or None if the link that opened the group can't change this game."""
    date: datetime.date | None
    finished: bool
    decided: bool


def stored_group(row: Any, link: str) -> StoredGroup:
    """The group in this row. It is editable only if `link` is its present edit token."""
    return StoredGroup(row.id, link if link == row.token else row.watch_token, row.watch_token, row.name, row.stamp)


def find_group(connection: sa.Connection, link: str, lock: bool = False) -> StoredGroup:
    """The group that has this edit or watch link. `lock` locks its row until the transaction ends."""
    query = groups.select().where(has_link(groups, link))
    row = connection.execute(query.with_for_update() if lock else query).first()
    if not row:
        raise UnknownGroupError
    return stored_group(row, link)


def drawn_table(row: Any) -> Table | None:
    """The table that a game was drawn for, from a row with `TABLE_COLUMNS`."""
    return Table(row.evening, row.round, row.table_number) if row.evening else None


def table_values(table: Table | None) -> dict[str, Any]:
    """The values of `TABLE_COLUMNS` for a game that was drawn for this table, or for none."""
    return {column.name: value for column, value in zip(TABLE_COLUMNS, table or (None, None, None), strict=True)}


def new_stamp() -> str:
    """Return a random value to mark a change, so that whatever was cached under the old stamp is not used."""
    return secrets.token_hex(8)


def mark_records_changed(connection: sa.Connection, group_id: int) -> None:
    """Give the group a new stamp, so that every server stops using its cached records."""
    connection.execute(groups.update().where(groups.c.id == group_id).values(stamp=new_stamp()))


def within(group_id: int, period: Period) -> sa.ColumnElement[bool]:
    """The SQL condition for a group's games in a period. An undated game is only in all time."""
    if period == ALL_TIME:
        return group_games.c.group_id == group_id
    first, last = period.first or datetime.date.min, period.last or datetime.date.max
    return (group_games.c.group_id == group_id) & group_games.c.date.between(first, last)


def date_in_group(game: Game, otherwise: datetime.date | None) -> datetime.date | None:
    """The date under which a group lists a game: its own, None if that is unknown, or `otherwise` if it has none."""
    return None if game.date_unknown else game.date or otherwise


def in_batches(game_ids: Sequence[int]) -> Iterator[Sequence[int]]:
    """Split ids into batches whose games need little memory and only a short transaction."""
    return (game_ids[start : start + _BATCH_SIZE] for start in range(0, len(game_ids), _BATCH_SIZE))


def seats_in(connection: sa.Connection, game_ids: Sequence[int]) -> dict[int, dict[str, str]]:
    """For each of these games, its person ids by player id."""
    seated: dict[int, dict[str, str]] = {game_id: {} for game_id in game_ids}
    query = sa.select(seats.c.game_id, seats.c.player_id, seats.c.person_id).where(seats.c.game_id.in_(game_ids))
    for game_id, player_id, person_id in connection.execute(query).all():
        seated[game_id][player_id] = person_id
    return seated


def count_games(connection: sa.Connection, group_id: int) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(group_games.c.group_id == group_id)) or 0
