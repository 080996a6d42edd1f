"""Reads a group's games for its file, a batch at a time, so that memory does not grow with the group."""

from collections.abc import Container, Iterator

import sqlalchemy as sa

from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.rows import (
    GROUP_GAMES,
    PLAYED_ORDER,
    TABLE_COLUMNS,
    StoredGroup,
    drawn_table,
    in_batches,
    seats_in,
)
from scorekeeper.store.groups.seasons import saved_seasons
from scorekeeper.store.groups.series import series_in
from scorekeeper.store.rows import log_damage, readable_game
from scorekeeper.store.schema import games, group_games
from scorekeeper.wire.group_file import GroupGame, write_group_file


def export_group(groups: Groups, group: StoredGroup) -> Iterator[bytes]:
    """The group file, in pieces."""
    with groups.database.reading() as connection:
        series = series_in(connection, group.id)
    return write_group_file(
        group.name,
        groups.people(group),
        games_of(groups, group),
        groups.lone_results(group),
        series,
        saved_seasons(groups, group),
    )


def games_of(groups: Groups, group: StoredGroup, watch_tokens: Container[str] | None = None) -> Iterator[GroupGame]:
    """Every game, or those with these watch tokens, in the order played, apart from damaged ones."""
    ids = sa.select(games.c.id, games.c.watch_token).select_from(GROUP_GAMES).where(group_games.c.group_id == group.id)
    with groups.database.reading() as connection:
        listed = connection.execute(ids.order_by(*PLAYED_ORDER)).all()
    game_ids = [game_id for game_id, token in listed if watch_tokens is None or token in watch_tokens]
    columns = games.c.id, games.c.rules, games.c.document, group_games.c.group_id, group_games.c.file_id
    for batch in in_batches(game_ids):
        with groups.database.reading() as connection:
            query = sa.select(*columns, *TABLE_COLUMNS).select_from(GROUP_GAMES).where(games.c.id.in_(batch))
            rows = connection.execute(query.order_by(*PLAYED_ORDER)).all()
            seated = seats_in(connection, batch)
        for row in rows:
            if not (game := readable_game(row.rules, row.document)):
                log_damage(row.id)
            elif row.group_id == group.id:  # It may have been moved out since the ids were read.
                yield GroupGame(game, seated[row.id], row.file_id, drawn_table(row))
