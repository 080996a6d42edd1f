"""Groups that nobody asked for: from one phone's games with the same people, and from a series of rematches."""

from contextlib import suppress

import sqlalchemy as sa

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.people import MOST_GAMES, company
from scorekeeper.store.errors import UnavailableError
from scorekeeper.store.groups.groups import Groups, insert_group, remember_group
from scorekeeper.store.groups.membership import join
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import StoredGroup, count_games, find_group, stored_group
from scorekeeper.store.rows import StoredGame, sound_games
from scorekeeper.store.schema import games, group_games, seats, starts
from scorekeeper.store.schema import groups as groups_table
from scorekeeper.wire.group_file import check_room

_GAMES_COMPARED = 200
_UNGROUPED = ~sa.exists().where(group_games.c.game_id == games.c.id)


def gather(groups: Groups, device: str, stored: StoredGame, chosen: str | None = None) -> None:
    """Note that a phone started this game, and put it with the games that the same people played before.

    Only this phone's own games and groups are looked at. `chosen` is the link of a group that it was started from.
    """
    held = [groups.find(group.link) for group in groups.opened_on(device) if group.can_edit]
    # A full group or disk is no reason not to play. Nor is a second tap on Start, which has done all this already.
    with suppress(GolfError, UnavailableError, sa.exc.IntegrityError), groups.database.writing() as connection:
        connection.execute(starts.insert().values(game_id=stored.id, device=device, token=stored.link))
        keys = company(stored.game)
        group = next((group for group in held if group.link == chosen), None)
        group = group or next((group for group in held if _has_played(connection, group, keys)), None)
        own = (
            sa.select(games).join(starts).where(starts.c.device == device, starts.c.token == games.c.token, _UNGROUPED)
        )
        recent = sound_games(connection.execute(own.order_by(games.c.id.desc()).limit(_GAMES_COMPARED)), "token")
        alike = [game for game in recent if game.id == stored.id or (keys and company(game.game) == keys)]
        if group is None and len(alike) > 1 and alike[0].id == stored.id:
            remember_group(connection, device, group := insert_group(connection))
        if group and alike and alike[0].id == stored.id:
            find_group(connection, group.link, lock=True)
            check_room(games=count_games(connection, group.id) + len(alike))
            roster = Roster(connection, group.id)
            for game in reversed(alike):
                join(connection, group.id, game, roster.identify(game.game, {}))


def gather_rematch(groups: Groups, device: str, earlier_link: str, rematch: StoredGame) -> None:
    """A rematch counts as started by this phone if the game before it was. In a group, it has joined already."""
    with groups.database.reading() as connection:
        started = connection.scalar(
            sa.select(sa.exists().where(starts.c.device == device, starts.c.token == earlier_link))
        )
    if started and rematch.can_edit:
        gather(groups, device, rematch)


def group_of_series(groups: Groups, device: str, series: str, links: set[str]) -> StoredGroup | None:
    """The group of a series, made now if need be, provided that one of these links edits its first game.

    Once the group holds other games too, that link no longer leads to it: it would give more than it ever did.
    """
    query = sa.select(games, group_games.c.group_id).outerjoin(group_games).where(games.c.series == series)
    query = query.order_by(games.c.id).limit(MOST_GAMES)
    with groups.database.reading() as connection:
        rows = connection.execute(query).all()
    if len(rows) < 2 or rows[0].token not in links:
        return None
    with groups.database.writing() as connection:
        connection.execute(games.select().where(games.c.id == rows[0].id).with_for_update(key_share=True))
        rows = connection.execute(query).all()
        if rows[0].group_id is None:
            group, link = insert_group(connection, series=series), rows[0].token
            for row in rows:
                for stored in sound_games([row] if row.group_id is None else [], "token"):
                    join(connection, group.id, stored, {}, added_with=link or "")
                link = row.rematch_token if link == row.token else None
        else:
            made = groups_table.c.id == rows[0].group_id, groups_table.c.series == series
            found = connection.execute(groups_table.select().where(*made)).first()
            if not found or count_games(connection, found.id) > sum(row.group_id == found.id for row in rows):
                return None
            group = stored_group(found, found.token)
        remember_group(connection, device, group)
    return group


def _has_played(connection: sa.Connection, group: StoredGroup, keys: frozenset[str]) -> bool:
    """Whether these are the people of one of the group's games, or all of its people."""
    roster = Roster(connection, group.id)
    ids = {person.id for key in keys if (person := roster.named(key))}
    if not keys or len(ids) < len(keys):
        return False
    among_them = sa.func.count(sa.case((seats.c.person_id.in_(ids), 1)))
    query = sa.select(seats.c.game_id).where(seats.c.group_id == group.id).group_by(seats.c.game_id)
    query = query.having(sa.func.count() == len(ids), among_them == len(ids))
    return len(ids) == len(roster.people) or connection.execute(query.limit(1)).first() is not None
