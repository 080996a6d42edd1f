"""A whole group to and from its file."""

from collections import Counter
from dataclasses import replace

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.people import named_players
from scorekeeper.golf.group.records import Period
from scorekeeper.golf.names import name_key
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.moving import insert_in_group
from scorekeeper.store.groups.results import BATCH
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import StoredGroup, count_games
from scorekeeper.store.schema import group_games
from scorekeeper.wire.group_file import GroupFile, GroupGame, check_room, fingerprint


def export_group(groups: Groups, group: StoredGroup) -> GroupFile:
    ids = {listed.watch_token: listed.id for listed in groups.listed_games(group)}
    games = [GroupGame(stored.game, people, ids.get(stored.watch_token)) for stored, people in groups.games(group)]
    return GroupFile(group.name, groups.people(group), games[::-1])


def create_group(groups: Groups, file: GroupFile) -> StoredGroup:
    link = groups.create(file.name).link
    try:
        restore(groups, link, file)
    except GolfError:
        groups.delete(link)
        raise
    return groups.find(link)


def restore(groups: Groups, link: str, file: GroupFile) -> int:
    """Add the people and games that the group lacks, and change none that it has. Gives the number of games added.

    Games go in by batches. If that is cut short, restoring the file again adds the rest.
    """
    missing = _missing(groups, groups.find(link).editable(), file)
    with groups.changing(link) as (connection, group):
        check_room(games=count_games(connection, group.id) + len(missing))
        roster = Roster(connection, group.id)
        # Someone whom the group knows by id is not also somebody else, by name.
        ids = {person.id: known.id for person in file.people if (known := roster.find(person.id))}
        for person in file.people:
            if person.id not in ids:
                namesake = roster.named(person.name)
                is_same = namesake and namesake.id not in ids.values() and not person.anonymous
                ids[person.id] = namesake.id if namesake and is_same else roster.add(person).id
        check_room(people=len(roster.people) + len(_newcomers(roster, missing, ids)))
    added = 0
    for start in range(0, len(missing), BATCH):
        batch = missing[start : start + BATCH]
        with groups.changing(link) as (connection, group):
            roster = Roster(connection, group.id)
            same = group_games.c.group_id == group.id, group_games.c.file_id.in_([entry.id for entry in batch])
            present = {row.file_id for row in connection.execute(group_games.select().where(*same))}
            for entry in batch:
                if entry.id not in present:
                    people = {player: ids.get(person, person) for player, person in entry.people.items()}
                    insert_in_group(connection, group.id, roster, replace(entry, people=people))
                    added += 1
                    present |= {entry.id} - {None}
    return added


def _missing(groups: Groups, group: StoredGroup, file: GroupFile) -> list[GroupGame]:
    """A game is known by its id, or else by all that it holds. Two alike in the file are two games."""
    ids = {listed.watch_token: listed.id for listed in groups.listed_games(group)}
    present, in_file = set(ids.values()), {entry.id for entry in file.games}
    unknown = [entry for entry in file.games if entry.id not in present]
    if not (unknown and present):
        return unknown
    dates = [entry.game.date for entry in unknown if entry.game.date]
    around = groups.games(group, Period(min(dates, default=None), max(dates, default=None)))
    unclaimed = Counter(
        fingerprint(stored.game) for stored, _ in around if ids.get(stored.watch_token, "") not in in_file
    )
    missing = []
    for entry in unknown:
        if unclaimed and unclaimed[own := fingerprint(entry.game)]:
            unclaimed[own] -= 1
        else:
            missing.append(entry)
    return missing


def _newcomers(roster: Roster, games: list[GroupGame], ids: dict[str, str]) -> set[str]:
    """The names in these games that will be new people."""
    return {
        name_key(name)
        for entry in games
        for player, name in named_players(entry.game).items()
        if entry.people.get(player) not in ids and not roster.named(name)
    }
