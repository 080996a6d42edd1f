"""Adds games to groups and removes them, and keeps a group up to date when a game is saved or rematched."""

import datetime
import hashlib
from collections.abc import Collection, Mapping

import sqlalchemy as sa

from scorekeeper.golf.group.people import MOST_GAMES, named_players
from scorekeeper.golf.group.tables import Table, fits_evening, table_past_midnight
from scorekeeper.store.groups.rows import count_games, date_in_group, drawn_table, mark_records_changed, table_values
from scorekeeper.store.prepared import Prepared
from scorekeeper.store.rows import StoredGame
from scorekeeper.store.schema import games, group_games, groups, lone_results, people, seats

_STALE = Prepared(
    group_games.update()
    .where(group_games.c.game_id == sa.bindparam("game"), group_games.c.stale == sa.literal_column("0"))
    .values(stale=sa.literal_column("1"))
)


def mark_stale(connection: sa.Connection, game_id: int) -> None:
    """Mark a game's result as out of date. It is calculated when the group is next read, so that saving is quick."""
    _STALE.run(connection, game=game_id)


def mark_renamed(connection: sa.Connection, game_id: int, player_ids: Collection[str]) -> None:
    """Mark these players' seats as having new names, so that `seating` looks again at who they are."""
    if player_ids:
        theirs = seats.c.game_id == game_id, seats.c.player_id.in_(player_ids)
        connection.execute(seats.update().where(*theirs).values(renamed=True))


def file_id_of(stored: StoredGame) -> str:
    """The id that a game gets in a group's file. Copies keep it, and it gives away no link."""
    return hashlib.sha256(stored.watch_token.encode()).hexdigest()[:16]


def has_copy(connection: sa.Connection, group_id: int, stored: StoredGame) -> bool:
    """Whether the group has a copy of this game, which came from a file or was made to remove a name."""
    former_id = sa.select(games.c.former_file_id).where(games.c.id == stored.id, games.c.former_group_id == group_id)
    file_ids = [file_id_of(stored), *connection.scalars(former_id)]
    same_id = group_games.c.group_id == group_id, group_games.c.file_id.in_(file_ids)
    return bool(connection.scalar(sa.select(sa.exists().where(*same_id, group_games.c.game_id != stored.id))))


def add_to_group(
    connection: sa.Connection,
    group_id: int,
    stored: StoredGame,
    people_by_player: Mapping[str, str],
    added_with: str | None = None,
    copy_of: StoredGame | None = None,
    table: Table | None = None,
) -> None:
    """Put a game in a group. A player who is not in `people_by_player` is matched by name later.

    `added_with` is the edit link of a game that is moved in; the group can change the game only while that link works.
    It is None for a game that began in the group.
    """
    game = {"group_id": group_id, "game_id": stored.id}
    date = date_in_group(stored.game, datetime.date.today())
    row = {"file_id": file_id_of(copy_of or stored), "added_with": added_with, "date": date, "stale": 1}
    connection.execute(group_games.insert(), game | row | table_values(table))
    set_seats(connection, group_id, stored.id, people_by_player)


def set_seats(connection: sa.Connection, group_id: int, game_id: int, people_by_player: Mapping[str, str]) -> None:
    """Replace the record of which person each of a game's players is. This also undoes `mark_renamed`."""
    connection.execute(seats.delete().where(seats.c.game_id == game_id))
    game = {"group_id": group_id, "game_id": game_id}
    if rows := [game | {"player_id": player, "person_id": person} for player, person in people_by_player.items()]:
        connection.execute(seats.insert(), rows)


def add_rematch_to_group(connection: sa.Connection, earlier: StoredGame, rematch: StoredGame) -> None:
    """Add a rematch to the earlier game's group, if that group can still change the earlier game and has room.

    During a club evening, it stays at the earlier game's table.
    """
    row = connection.execute(group_games.select().where(group_games.c.game_id == earlier.id)).first()
    if not row or row.added_with not in (None, earlier.link) or count_games(connection, row.group_id) >= MOST_GAMES:
        return
    seated = people_in_game(connection, earlier.id)
    by_name = {name: player for player, name in named_players(earlier.game).items() if player in seated}
    earlier_ids = {player: by_name[name] for player, name in named_players(rematch.game).items() if name in by_name}
    same = {player: seated[earlier_id] for player, earlier_id in earlier_ids.items()}
    if row.evening:
        table = drawn_table(row) if fits_evening(row.evening, rematch.game.date) else None
    else:
        table = table_past_midnight(earlier.game.title, earlier.game.date, rematch.game.date)
    add_to_group(connection, row.group_id, rematch, same, row.added_with and rematch.link, table=table)
    query = sa.select(seats.c.player_id).where(seats.c.game_id == earlier.id, seats.c.renamed)
    renamed = set(connection.scalars(query))
    mark_renamed(connection, rematch.id, [player for player in same if earlier_ids[player] in renamed])


def remove_from_group(connection: sa.Connection, link: str, keep_group: bool = False) -> None:
    """Take the game with this edit link out of its group, if it has one, and delete people added only for it.

    A group that is left with no name, people or games is deleted, unless `keep_group`.
    """
    query = sa.select(group_games.c.group_id, group_games.c.file_id, games.c.id).join_from(group_games, games)
    if not (link.isprintable() and (row := connection.execute(query.where(games.c.token == link)).first())):
        return
    mark_records_changed(connection, row.group_id)
    connection.execute(group_games.delete().where(group_games.c.game_id == row.id))
    former = {"former_group_id": row.group_id, "former_file_id": row.file_id}
    connection.execute(games.update().where(games.c.id == row.id).values(former))
    delete_unused_people(connection, row.group_id)
    if keep_group:
        return
    has_games = sa.exists().where(group_games.c.group_id == row.group_id)
    has_people = sa.exists().where(people.c.group_id == row.group_id)
    connection.execute(groups.delete().where(groups.c.id == row.group_id, groups.c.name == "", ~has_games, ~has_people))


def people_in_game(connection: sa.Connection, game_id: int) -> dict[str, str]:
    """The person id of each of a game's players, by player id."""
    return {
        row.player_id: row.person_id for row in connection.execute(seats.select().where(seats.c.game_id == game_id))
    }


def delete_unused_people(connection: sa.Connection, group_id: int) -> None:
    """Delete people who were added only because they played, and who now have no game or lone result."""
    has_seat = sa.exists().where(seats.c.group_id == group_id, seats.c.person_id == people.c.id)
    has_result = sa.exists().where(lone_results.c.group_id == group_id, lone_results.c.person_id == people.c.id)
    connection.execute(people.delete().where(people.c.group_id == group_id, ~people.c.listed, ~has_seat, ~has_result))
