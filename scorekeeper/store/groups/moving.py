"""Games that start in a group, and games that are moved in and out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.golf.text import listed
from scorekeeper.golf.wording.language import _
from scorekeeper.store.games import insert_game, lock_game, new_token
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.membership import (
    add_to_group,
    has_copy,
    mark_stale,
    people_in_game,
    remove_from_group,
    set_seats,
)
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import EDIT_TOKEN, GROUP_GAMES, StoredGroup, count_games
from scorekeeper.store.locks import has_link, retry_on_deadlock
from scorekeeper.store.rows import StoredGame, stored_game
from scorekeeper.store.schema import games, group_games, starts
from scorekeeper.wire.group_file import GroupGame, check_room


@retry_on_deadlock
def start_games(groups: Groups, link: str, new: Sequence[GroupGame]) -> list[StoredGame]:
    """Store new games in the group: all of them, or none."""
    with groups.changing(link) as (connection, group):
        return insert_games(connection, group.id, new)


def insert_games(connection: sa.Connection, group_id: int, new: Sequence[GroupGame]) -> list[StoredGame]:
    """Store new games in a group that is locked."""
    check_room(games=count_games(connection, group_id) + len(new))
    roster = Roster(connection, group_id)
    started = []
    for entry in (identify_players(roster, entry) for entry in new):
        started.append(insert_game(connection, entry.game, new_token()))
        add_to_group(connection, group_id, started[-1], entry.people, table=entry.table)
    return started


def identify_players(roster: Roster, entry: GroupGame) -> GroupGame:
    """Match each named player to a person, adding to the group anyone who is new.

    A player who was given as a person takes that person's name.
    """
    people = roster.identify(entry.game, entry.people)
    players = tuple(
        replace(player, name=roster.person(people[player.id]).name)
        if player.id in people and player.id in entry.people
        else player
        for player in entry.game.players
    )
    return replace(entry, game=replace(entry.game, players=players), people=people)


@retry_on_deadlock
def move_in(groups: Groups, link: str, game_link: str) -> StoredGame:
    """Move a game into the group and out of any other. This needs its edit link, as the group can then change it.

    The group that it leaves is tidied as `remove_from_group` says. Refused if this one is full or has a copy.
    """
    with groups.changing(link, game_link) as (connection, group):
        own = group_games.c.group_id == group.id
        if not connection.execute(
            sa.select(games.c.id).select_from(GROUP_GAMES).where(own, has_link(games, game_link))
        ).first():
            check_room(games=count_games(connection, group.id) + 1)
            stored = lock_game(connection, game_link)
            if has_copy(connection, group.id, stored):
                message = _(
                    "This group already has a copy of the game of {names}. Move the copy out first.",
                    names=listed([player.name for player in stored.game.players]),
                )
                raise GolfError(message)
            remove_from_group(connection, game_link)
            people = Roster(connection, group.id).identify(stored.game, {})
            add_to_group(connection, group.id, stored, people, game_link)
            return stored
        # The game is here already, so only give the group its present link.
        stored = lock_game(connection, game_link)
        added = group_games.c.game_id == stored.id, group_games.c.added_with.is_not(None)
        connection.execute(group_games.update().where(*added).values(added_with=game_link))
        return stored


@retry_on_deadlock
def move_out(groups: Groups, link: str, game_link: str) -> None:
    """Take a game out of the group by either of its links. The game stays, but people added only for it are deleted."""
    with groups.changing(link) as (connection, group):
        row = _find_game_row(connection, group.id, game_link)
        remove_from_group(connection, row.token, keep_group=True)
        # A game joins a group by itself only while `starts` holds its link, and this one must not come back.
        connection.execute(starts.update().where(starts.c.game_id == row.id).values(token=""))


def game_in_group(groups: Groups, group: StoredGroup, game_link: str) -> tuple[StoredGame, dict[str, str]]:
    """One of the group's games, and its person ids by player id. It is editable only if the group can change it."""
    with groups.database.reading() as connection:
        row = _find_game_row(connection, group.id, game_link)
        return stored_game(row, row.edit_token if group.can_edit else None), people_in_game(connection, row.id)


@retry_on_deadlock
def set_who_played(groups: Groups, link: str, game_link: str, people: Mapping[str, str]) -> None:
    """Correct which person a player is. `people` gives person ids by player id."""
    with groups.changing(link) as (connection, group):
        row, roster = _find_game_row(connection, group.id, game_link), Roster(connection, group.id)
        stored = lock_game(connection, row.token)
        chosen = {stored.game.player(player).id: roster.person(person) for player, person in people.items()}
        now = people_in_game(connection, stored.id) | {player: person.id for player, person in chosen.items()}
        if len(set(now.values())) < len(now):
            raise GolfError(_("One person can’t be two players in a game."))
        for person in chosen.values():
            roster.change(person)
        set_seats(connection, group.id, stored.id, now)
        mark_stale(connection, stored.id)


def _find_game_row(connection: sa.Connection, group_id: int, game_link: str) -> Any:
    """The row of one of the group's games, given either of the game's links."""
    query = (
        sa.select(games, EDIT_TOKEN)
        .select_from(GROUP_GAMES)
        .where(group_games.c.group_id == group_id, has_link(games, game_link))
    )
    if row := connection.execute(query).first():
        return row
    raise MissingError(_("That game is not in this group."))
