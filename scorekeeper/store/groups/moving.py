"""Games that start in a group, and games that are moved in and out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.golf.names import is_stand_in
from scorekeeper.golf.wording.language import _
from scorekeeper.store.games import insert_game, lock_game, new_token
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.membership import join, leave, mark_stale, seated_in, set_seats
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import EDIT_TOKEN, GROUP_GAMES, StoredGroup, count_games
from scorekeeper.store.rows import StoredGame, stored_game
from scorekeeper.store.schema import games, group_games
from scorekeeper.wire.group_file import GroupGame, check_room


def start_games(groups: Groups, link: str, new: Sequence[GroupGame]) -> list[StoredGame]:
    """Store new games in the group: all of them, or none."""
    with groups.changing(link) as (connection, group):
        check_room(games=count_games(connection, group.id) + len(new))
        roster = Roster(connection, group.id)
        return [insert_in_group(connection, group.id, roster, replace(entry, id=None)) for entry in new]


def insert_in_group(connection: sa.Connection, group_id: int, roster: Roster, entry: GroupGame) -> StoredGame:
    """A player who is given as a person takes that person's name."""
    people = roster.identify(entry.game, entry.people)
    players = tuple(
        replace(player, name=roster.person(people[player.id]).name)
        if player.id in people and (player.id in entry.people or is_stand_in(player.name))
        else player
        for player in entry.game.players
    )
    stored = insert_game(connection, replace(entry.game, players=players), new_token())
    join(connection, group_id, stored, people, file_id=entry.id)
    return stored


def move_in(groups: Groups, link: str, game_link: str) -> StoredGame:
    """By the game's edit link, as the group's link will be able to change it. It leaves any other group."""
    with groups.changing(link) as (connection, group):
        own = group_games.c.group_id == group.id
        if not connection.execute(sa.select(games.c.id).select_from(GROUP_GAMES).where(own, _is(game_link))).first():
            check_room(games=count_games(connection, group.id) + 1)
            leave(connection, game_link)
            stored = lock_game(connection, game_link)
            join(connection, group.id, stored, Roster(connection, group.id).identify(stored.game, {}), game_link)
            return stored
        stored = lock_game(connection, game_link)
        added = group_games.c.game_id == stored.id, group_games.c.added_with.is_not(None)
        connection.execute(group_games.update().where(*added).values(added_with=game_link))
        return stored


def move_out(groups: Groups, link: str, game_link: str) -> None:
    """By either of the game's links. The game stays, under its own links."""
    with groups.changing(link) as (connection, group):
        leave(connection, _own_game(connection, group.id, game_link).token, keep_group=True)


def game_in_group(groups: Groups, group: StoredGroup, game_link: str) -> tuple[StoredGame, dict[str, str]]:
    """The game as far as the group's link opens it, and its person ids by player id."""
    with groups.database.reading() as connection:
        row = _own_game(connection, group.id, game_link)
        return stored_game(row, row.edit_token if group.can_edit else None), seated_in(connection, row.id)


def say_who_played(groups: Groups, link: str, game_link: str, people: Mapping[str, str]) -> None:
    """Correct which person a player is. `people` gives person ids by player id."""
    with groups.changing(link) as (connection, group):
        row, roster = _own_game(connection, group.id, game_link), Roster(connection, group.id)
        stored = lock_game(connection, row.token)
        chosen = {stored.game.player(player).id: roster.person(person) for player, person in people.items()}
        now = seated_in(connection, stored.id) | {player: person.id for player, person in chosen.items()}
        if len(set(now.values())) < len(now):
            raise GolfError(_("One person can’t be two players in a game."))
        for person in chosen.values():
            roster.change(person)
        set_seats(connection, group.id, stored.id, now)
        mark_stale(connection, stored.id)


def _is(game_link: str) -> sa.ColumnElement[bool]:
    link = game_link if game_link.isprintable() else ""
    return (games.c.token == link) | (games.c.watch_token == link)


def _own_game(connection: sa.Connection, group_id: int, game_link: str) -> Any:
    query = (
        sa.select(games, EDIT_TOKEN).select_from(GROUP_GAMES).where(group_games.c.group_id == group_id, _is(game_link))
    )
    if row := connection.execute(query).first():
        return row
    raise MissingError(_("That game is not in this group."))
