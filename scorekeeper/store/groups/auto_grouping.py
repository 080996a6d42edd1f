"""Puts a new game in a group automatically, and creates a group when the same people play twice on one phone.

Only the games that the phone started, and the groups whose edit link it has opened, are considered. So nobody gets a
group's link by opening someone else's game.
"""

from contextlib import suppress

import sqlalchemy as sa

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.people import player_name_keys
from scorekeeper.store.errors import UnavailableError, UnknownLinkError
from scorekeeper.store.groups.groups import Groups, insert_group, remember_group
from scorekeeper.store.groups.membership import add_to_group, has_copy
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import StoredGroup, count_games, find_group
from scorekeeper.store.locks import lock_games, retry_on_deadlock
from scorekeeper.store.rows import StoredGame, readable_games
from scorekeeper.store.schema import games, group_games, seats, starts
from scorekeeper.wire.group_file import check_room

NO_GROUP = "none"
"""In place of a group's link: the game is to stay out of every group."""
_GAMES_COMPARED = 200
_UNGROUPED = ~sa.exists().where(group_games.c.game_id == games.c.id)


def group_new_game(groups: Groups, device: str, stored: StoredGame, chosen_link: str | None = None) -> None:
    """Note that a phone started this game, and put it in a group with the same people's earlier games.

    `chosen_link` is the group that the user chose, if any; `NO_GROUP` does nothing at all. People with no group get
    a new one at their second game. If the group or the disk is full, the game silently stays out.
    """
    if chosen_link == NO_GROUP:  # With no row in `starts`, neither it nor its rematches ever join by themselves.
        return
    chosen = next((group for group in groups.opened_on(device) if group.can_edit and group.link == chosen_link), None)
    names = player_name_keys(stored.game)
    group = groups.find(chosen.link) if chosen else usual_group(groups, device, names)
    alike = [game for game in ungrouped_games_of(groups, device, names) if game.id < stored.id]
    # The game is still played if the group or the disk is full. A second tap on Start fails on its row in `starts`.
    with suppress(GolfError, UnavailableError, UnknownLinkError, sa.exc.IntegrityError):
        _store_start(groups, device, stored, alike, group, is_chosen=chosen is not None)


def usual_group(groups: Groups, device: str, names: frozenset[str]) -> StoredGroup | None:
    """The phone's group in which these people play together, or else one in which all but one of them do.

    `names` come from `player_name_keys`. The odd one out is a guest, or a name that is misspelt.
    """
    nearly = None
    for group in [groups.find(group.link) for group in groups.opened_on(device) if group.can_edit]:
        with groups.database.reading() as connection:
            roster = Roster(connection, group.id)
            ids = {person.id for name in names if (person := roster.named(name))}
            strangers = len(names) - len(ids)
            if len(ids) < 2 or strangers > 1 or not _play_together(connection, roster, ids, most_absent=strangers):
                continue
        if not strangers:
            return group
        nearly = nearly or group
    return nearly


def ungrouped_games_of(groups: Groups, device: str, names: frozenset[str]) -> list[StoredGame]:
    """These people's games that a phone started, that are in no group and still have their first link. Oldest first."""
    query = sa.select(games).join(starts).where(starts.c.device == device, starts.c.token == games.c.token, _UNGROUPED)
    with groups.database.reading() as connection:
        rows = connection.execute(query.order_by(games.c.id.desc()).limit(_GAMES_COMPARED)).all()
    return [game for game in readable_games(reversed(rows), "token") if names and player_name_keys(game.game) == names]


@retry_on_deadlock
def _store_start(
    groups: Groups, device: str, stored: StoredGame, alike: list[StoredGame], group: StoredGroup | None, is_chosen: bool
) -> None:
    """Note that a phone started a game, and put it and the earlier `alike` games in `group`.

    With no group, one is created and remembered on the phone, if there are at least two games.
    """
    with groups.database.writing() as connection:
        if group:
            find_group(connection, group.link, lock=True)
        same_games = games.c.token.in_([game.link for game in (*alike, stored)])
        lock_games(connection, same_games)
        connection.execute(starts.insert().values(game_id=stored.id, device=device, token=stored.link))
        still_ungrouped = set(connection.scalars(sa.select(games.c.id).where(same_games, _UNGROUPED)))
        joining = [game for game in (*alike, stored) if game.id in still_ungrouped]
        if stored.id not in still_ungrouped or (group is None and len(joining) == 1):
            return
        if group is None:
            group = insert_group(connection)
            remember_group(connection, device, group)
        joining = [game for game in joining if not has_copy(connection, group.id, game)]
        check_room(games=count_games(connection, group.id) + len(joining))
        roster = Roster(connection, group.id)
        for game in joining:
            # A game that joins unasked counts as moved in, so replacing its link shuts the group out.
            added_with = None if is_chosen and game is stored else game.link
            add_to_group(connection, group.id, game, roster.identify(game.game, {}), added_with)


def group_rematch(groups: Groups, device: str, earlier_link: str, rematch: StoredGame) -> None:
    """Call `group_new_game` for a rematch, if this phone started the game before it."""
    with groups.database.reading() as connection:
        started = connection.scalar(
            sa.select(sa.exists().where(starts.c.device == device, starts.c.token == earlier_link))
        )
    if started and rematch.can_edit:
        group_new_game(groups, device, rematch)


def _play_together(connection: sa.Connection, roster: Roster, ids: set[str], most_absent: int) -> bool:
    """Whether these people, with at most `most_absent` others, are one game's players or all who haven't retired."""
    absent = [person for person in roster.people.values() if person.id not in ids and not person.retired]
    among_them = sa.func.count(sa.case((seats.c.person_id.in_(ids), 1)))
    query = sa.select(seats.c.game_id).where(seats.c.group_id == roster.group_id).group_by(seats.c.game_id)
    query = query.having(sa.func.count() <= len(ids) + most_absent, among_them == len(ids))
    return len(absent) <= most_absent or connection.execute(query.limit(1)).first() is not None
