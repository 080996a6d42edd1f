"""Adds, renames, merges and removes a group's people. Renaming also changes every game that the group can change."""

from dataclasses import replace
from itertools import count

import sqlalchemy as sa

from scorekeeper.golf import changes
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.people import Person, new_person_id, person_name
from scorekeeper.golf.wording.language import _
from scorekeeper.store.games import insert_game, new_token, save_game
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.membership import add_to_group, people_in_game
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import EDIT_TOKEN, GROUP_GAMES, mark_records_changed
from scorekeeper.store.locks import lock_games, retry_on_deadlock
from scorekeeper.store.rows import readable_games
from scorekeeper.store.schema import games, group_games, lone_results, people, seats


def add_person(groups: Groups, link: str, name: str) -> Person:
    """Add a person, or return the person who already has that name."""
    return add_people(groups, link, [name])[0]


@retry_on_deadlock
def add_people(groups: Groups, link: str, names: list[str]) -> list[Person]:
    """Add these people in one transaction. A name that the group already has gives that person."""
    with groups.changing(link) as (connection, group):
        roster = Roster(connection, group.id)
        return [
            roster.change(known) if (known := roster.named(name)) else roster.add(Person(new_person_id(), name))
            for name in map(person_name, names)
        ]


@retry_on_deadlock
def rename_person(groups: Groups, link: str, person_id: str, name: str) -> None:
    """Rename a person, in the group's editable games too. Raises `GolfError` if someone else has that name."""
    with groups.changing(link) as (connection, group):
        roster = Roster(connection, group.id)
        person, name = roster.person(person_id), person_name(name)
        if roster.named(name) not in (None, person):
            raise GolfError(
                _("This group has someone called {name} already. Add an initial, or merge the two names.", name=name)
            )
        _rename_in_games(connection, group.id, roster.change(replace(person, name=name, anonymous=False)))


@retry_on_deadlock
def set_retired(groups: Groups, link: str, person_id: str, retired: bool) -> Person:
    """Mark a person as retired, so that they are no longer offered for games, or undo that. Their results stay."""
    with groups.changing(link) as (connection, group):
        roster = Roster(connection, group.id)
        return roster.change(replace(roster.person(person_id), retired=retired))


@retry_on_deadlock
def keep_at_table(groups: Groups, link: str, person_id: str, table: int | None) -> None:
    """Have every draw seat a person at the table with this number or, with None, at any table."""
    with groups.changing(link) as (connection, group):
        person = Roster(connection, group.id).person(person_id)
        own = people.c.group_id == group.id, people.c.id == person.id
        connection.execute(people.update().where(*own).values(kept_table=table, listed=True))


@retry_on_deadlock
def make_anonymous(groups: Groups, link: str, person_id: str) -> None:
    """Rename a person “Anonymous 1” or the like, in the group and its games. Their results stay.

    A game of theirs that the group can't change leaves the group, and a copy takes its place.
    """
    with groups.changing(link) as (connection, group):
        roster = Roster(connection, group.id)
        person = roster.person(person_id)
        if not person.anonymous:
            names = (_("Anonymous {number}", number=number) for number in count(1))
            name = next(name for name in names if not roster.named(name))
            person = roster.change(replace(person, name=name, anonymous=True))
        lock_games(connection, games.c.id.in_(_select_game_ids(group.id, person)))
        _copy_read_only_games(connection, group.id, person)
        _rename_in_games(connection, group.id, person)
    groups.database.empty_log()


@retry_on_deadlock
def merge_people(groups: Groups, link: str, person_id: str, same_as: str) -> None:
    """Merge the first person into `same_as`, renaming them in their games. Refused if they played each other."""
    with groups.changing(link) as (connection, group):
        roster = Roster(connection, group.id)
        gone, kept = roster.person(person_id), roster.person(same_as)
        if gone == kept:
            return
        if connection.execute(_select_game_ids(group.id, gone).intersect(_select_game_ids(group.id, kept))).first():
            raise GolfError(
                _("{one} and {other} played in the same game, so they are two people.", one=gone.name, other=kept.name)
            )
        _rename_in_games(connection, group.id, replace(gone, name=kept.name))
        theirs = group_games.c.game_id.in_(_select_game_ids(group.id, gone))
        connection.execute(group_games.update().where(theirs).values(stale=1))
        connection.execute(seats.update().where(_is_seat_of(group.id, gone)).values(person_id=kept.id))
        connection.execute(lone_results.update().where(_is_lone_result_of(group.id, gone)).values(person_id=kept.id))
        mark_records_changed(connection, group.id)
        roster.merge(gone, kept)


@retry_on_deadlock
def remove_person(groups: Groups, link: str, person_id: str) -> None:
    """Delete a person. This is refused if they have a game or a lone result."""
    with groups.changing(link) as (connection, group):
        person = Roster(connection, group.id).person(person_id)
        has_result = connection.scalar(sa.select(sa.exists().where(_is_lone_result_of(group.id, person))))
        if has_result or connection.execute(_select_game_ids(group.id, person).limit(1)).first():
            raise GolfError(_("{name} has games in this group. Remove their name instead.", name=person.name))
        same = (people.c.id == person.id) | (people.c.merged_into == person.id)
        connection.execute(people.delete().where(people.c.group_id == group.id, same))


def _is_seat_of(group_id: int, person: Person) -> sa.ColumnElement[bool]:
    return (seats.c.group_id == group_id) & (seats.c.person_id == person.id)


def _is_lone_result_of(group_id: int, person: Person) -> sa.ColumnElement[bool]:
    return (lone_results.c.group_id == group_id) & (lone_results.c.person_id == person.id)


def _select_game_ids(group_id: int, person: Person) -> sa.Select[tuple[int]]:
    return sa.select(seats.c.game_id).where(_is_seat_of(group_id, person))


def _copy_read_only_games(connection: sa.Connection, group_id: int, person: Person) -> None:
    """Swap each of this person's games that the group can't change for a copy that it can.

    The original leaves the group unchanged: it belongs to whoever replaced its link.
    """
    query = sa.select(games).select_from(GROUP_GAMES.join(seats))
    query = query.where(_is_seat_of(group_id, person), EDIT_TOKEN.is_(None)).order_by(games.c.id)
    for row in connection.execute(query).all():
        for original in readable_games([row], "watch_token"):
            seated = people_in_game(connection, original.id)
            connection.execute(group_games.delete().where(group_games.c.game_id == original.id))
            copy = insert_game(connection, original.game, new_token())
            add_to_group(connection, group_id, copy, seated, copy_of=original)


def _rename_in_games(connection: sa.Connection, group_id: int, person: Person) -> None:
    """Write a person's name into each of their games that the group can change."""
    query = sa.select(games, EDIT_TOKEN, seats.c.player_id).select_from(GROUP_GAMES.join(seats))
    query = query.where(_is_seat_of(group_id, person)).order_by(games.c.id).with_for_update(of=games, key_share=True)
    for row in connection.execute(query).all():
        for stored in readable_games([row], "edit_token"):
            names = {player.id: player.name for player in stored.game.players}
            if stored.can_edit and names.get(row.player_id, person.name) != person.name:
                renamed = changes.rename(stored.game, {row.player_id: person.name})
                save_game(connection, stored, renamed, same_result=True)
