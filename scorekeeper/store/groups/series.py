"""Carries a group's series of rematches into its file and out again. A series is a list of the games' file ids."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest

import sqlalchemy as sa

from scorekeeper.store.groups.rows import GROUP_GAMES
from scorekeeper.store.schema import games, group_games


def series_in(connection: sa.Connection, group_id: int) -> list[list[str]]:
    """Each series that has several games in the group, with its first game first."""
    query = sa.select(games.c.series, group_games.c.file_id).select_from(GROUP_GAMES)
    found = defaultdict(list)
    for series, file_id in connection.execute(query.where(group_games.c.group_id == group_id).order_by(games.c.id)):
        found[series].append(file_id)
    return [file_ids for file_ids in found.values() if len(file_ids) > 1]


def join_series(
    connection: sa.Connection, group_id: int, all_series: Iterable[Sequence[str]], added: Collection[str | None]
) -> None:
    """Make each game that was just `added` the rematch of the one before it in its series.

    Games that the group had before are left alone, so that no link that is already out there leads to more than it did.
    """
    query = sa.select(group_games.c.file_id, games.c.id, games.c.token, games.c.series).select_from(GROUP_GAMES)
    rows = connection.execute(query.where(group_games.c.group_id == group_id))
    unjoined = {row.file_id: row for row in rows if row.file_id in added}
    updates = []
    for file_ids in all_series:
        # Everything else takes a series to be in the order of its ids.
        members = sorted((unjoined.pop(one) for one in file_ids if one in unjoined), key=lambda row: row.id)
        for game, rematch in zip_longest(members, members[1:]):
            links = {"rematch_id": rematch and rematch.id, "rematch_token": rematch and rematch.token}
            updates.append({"game": game.id, "series": members[0].series} | links)
    if updates:
        connection.execute(games.update().where(games.c.id == sa.bindparam("game")), updates)
