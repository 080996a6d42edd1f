"""Creates a group from a file, or restores a file into a group.

Everything slow is done first, with no lock held: finding what is missing, scoring it and building its rows. One short
transaction then inserts the rows, so an import that is cut short leaves nothing behind.
"""

import datetime
import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorekeeper.golf.game import Game
from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import Person, name_digest
from scorekeeper.store.games import new_game_row, new_token
from scorekeeper.store.groups.exporting import games_of
from scorekeeper.store.groups.groups import Groups, insert_group
from scorekeeper.store.groups.lone_results import add_lone_results, lone_results_in
from scorekeeper.store.groups.moving import identify_players
from scorekeeper.store.groups.results import result_columns, score
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import StoredGroup, date_in_group, find_group, mark_records_changed, table_values
from scorekeeper.store.groups.seasons import add_missing_seasons
from scorekeeper.store.groups.series import join_series
from scorekeeper.store.locks import retry_on_deadlock
from scorekeeper.store.prepared import insert_many
from scorekeeper.store.schema import games, group_games, group_imports, people, seats
from scorekeeper.wire.document import encode_game, encode_rules
from scorekeeper.wire.group_file import GroupFile, GroupGame, check_file_size, check_room, fingerprint

NO_GROUP = 0


class NewGame(NamedTuple):
    """A game's rows, without the ids that the database will give the game and its group."""

    games_row: dict[str, Any]
    group_games_row: dict[str, Any]
    people_by_player: dict[str, str]


class DraftRoster(Roster):
    """A roster that collects the rows of new people, and does not insert them."""

    def __init__(self, connection: sa.Connection, group_id: int) -> None:
        super().__init__(connection, group_id)
        self.new_rows: list[dict[str, object]] = []

    def _insert(self, row: dict[str, object]) -> None:
        """Collect the row in `new_rows`, and leave the database alone."""
        self.new_rows.append(row)


def create_group(groups: Groups, file: GroupFile, key: str | None = None) -> StoredGroup:
    """Store a new group with the file's people and games. A repeated `key` gives the group that it made before."""
    if link := _link_made_by(groups, key):
        return groups.find(link)
    with groups.database.reading() as connection:
        roster = DraftRoster(connection, NO_GROUP)
    ids = _match_people(roster, file.people)
    added = _identify_games(roster, ids, file.games)
    check_file_size(file.name, list(roster.people.values()), added, file.lone_results)
    new_games = list(map(build_rows, added))
    try:
        with groups.database.writing() as connection:
            group = insert_group(connection, file.name)
            if key:
                connection.execute(group_imports.insert().values(key=key, group_id=group.id, token=group.link))
            insert_rows(connection, group.id, roster, new_games)
            join_series(connection, group.id, file.series, {entry.id for entry in added})
            _add_missing_lone_results(connection, group.id, ids, file.lone_results)
            add_missing_seasons(connection, group.id, file.seasons)
            return group
    except sa.exc.IntegrityError:
        if link := _link_made_by(groups, key):  # Another server stored the same request first.
            return groups.find(link)
        raise


@retry_on_deadlock
def restore(groups: Groups, link: str, file: GroupFile) -> int:
    """Add the people, games, lone results and seasons that the group lacks, and change none that it has.

    Returns the number of games added.
    """
    while True:
        group = groups.find(link).editable()
        with groups.database.reading() as connection:
            contents = _read_contents(connection, group.id)
            roster = DraftRoster(connection, group.id)
        present_ids = contents[0]
        unknown = [entry for entry in file.games if entry.id not in present_ids]
        ids = _match_people(roster, file.people)
        added = _without_copies(groups, group, roster, file, _identify_games(roster, ids, unknown))
        if added:
            check_room(games=len(present_ids) + len(added))
            all_games = chain(games_of(groups, group), added)
            check_file_size(group.name, list(roster.people.values()), all_games, groups.lone_results(group))
        new_games = list(map(build_rows, added))
        with groups.database.writing() as connection:
            find_group(connection, link, lock=True).editable()
            # If the group has changed meanwhile, perhaps by this same file, what it lacks is worked out again.
            if _read_contents(connection, group.id) == contents:
                insert_rows(connection, group.id, roster, new_games)
                join_series(connection, group.id, file.series, {entry.id for entry in added})
                _add_missing_lone_results(connection, group.id, ids, file.lone_results)
                add_missing_seasons(connection, group.id, file.seasons)
                mark_records_changed(connection, group.id)
                return len(added)


def _link_made_by(groups: Groups, key: str | None) -> str | None:
    """The edit link that an earlier import with this key was given, if there was one."""
    with groups.database.reading() as connection:
        link: str | None = connection.scalar(sa.select(group_imports.c.token).where(group_imports.c.key == key))
    return link


def _read_contents(connection: sa.Connection, group_id: int) -> tuple[set[str], set[Any]]:
    """The file ids of a group's games, and the rows of its people."""
    file_ids = connection.scalars(sa.select(group_games.c.file_id).where(group_games.c.group_id == group_id))
    return set(file_ids), set(connection.execute(people.select().where(people.c.group_id == group_id)))


def _match_people(roster: Roster, file_people: Sequence[Person]) -> dict[str, str]:
    """Add the file's people to the roster, and return each one's id in the group by their id in the file."""
    # People are matched by id first, and only the rest by name.
    ids = {person.id: known.id for person in file_people if (known := roster.find(person.id))}
    for person in file_people:
        if person.id not in ids:
            namesake = roster.named(person.name)
            is_same = namesake and namesake.id not in ids.values() and not person.anonymous
            ids[person.id] = namesake.id if namesake and is_same else roster.add(person).id
    return ids


def _identify_games(roster: Roster, ids: Mapping[str, str], entries: Sequence[GroupGame]) -> list[GroupGame]:
    """The file's games with each player matched to a person, who is added if new. A repeated game id is dropped."""
    by_id: dict[str, GroupGame] = {}
    for entry in entries:
        if (file_id := entry.id or secrets.token_hex(8)) not in by_id:
            given = {player: ids.get(person, person) for player, person in entry.people.items()}
            by_id[file_id] = identify_players(roster, replace(entry, people=given, id=file_id))
    return list(by_id.values())


def _add_missing_lone_results(
    connection: sa.Connection, group_id: int, ids: Mapping[str, str], results: Sequence[LoneResult]
) -> None:
    """Add the file's lone results that the group lacks. Totals are not compared, as they may have been corrected."""
    unmatched = Counter((one.person, one.evening) for one in lone_results_in(connection, group_id).values())
    missing = []
    for result in (one._replace(person=ids[one.person]) for one in results):
        if unmatched[result.person, result.evening]:
            unmatched[result.person, result.evening] -= 1
        else:
            missing.append(result)
    add_lone_results(connection, group_id, missing)


def _without_copies(
    groups: Groups, group: StoredGroup, roster: Roster, file: GroupFile, entries: list[GroupGame]
) -> list[GroupGame]:
    """Leave out games that the group has under another id. Two equal games in the file count as two games."""
    if not entries:
        return []
    dates, ids_in_file = {entry.game.date for entry in entries}, {entry.id for entry in file.games}
    others = (entry for entry in games_of(groups, group) if entry.id not in ids_in_file and entry.game.date in dates)
    unmatched = Counter(fingerprint(entry.game) for entry in others)
    if not unmatched:
        return entries
    present_names = {digest: person.name for person in roster.people.values() for digest in person.former_names}
    missing = []
    for entry in entries:
        spellings = map(fingerprint, (entry.game, _with_present_names(entry.game, present_names)))
        if copy := next((one for one in spellings if unmatched[one]), None):
            unmatched[copy] -= 1
        else:
            missing.append(entry)
    return missing


def _with_present_names(game: Game, present_names: Mapping[str, str]) -> Game:
    """The game as it reads since its people were renamed or merged. The names are keyed by former names' digests."""
    players = (replace(one, name=present_names.get(name_digest(one.name), one.name)) for one in game.players)
    return replace(game, players=tuple(players))


def build_rows(entry: GroupGame) -> NewGame:
    """Score a game and encode it, ready for `insert_rows`."""
    game = entry.game
    # Not `recent.encoded`, which would push the games that are being played out of its cache.
    games_row = new_game_row(new_token()) | {"rules": encode_rules(game.rules), "document": encode_game(game)}
    games_row["created_at"] = str(games_row["created_at"])
    date = date_in_group(game, datetime.date.today())
    membership = {"file_id": entry.id, "date": date and str(date)} | table_values(entry.table)
    membership["evening"] = entry.table and str(entry.table.evening)
    return NewGame(games_row, membership | result_columns(score(game), entry.people), dict(entry.people))


def insert_rows(connection: sa.Connection, group_id: int, roster: DraftRoster, new_games: list[NewGame]) -> None:
    """Insert the new people and games. Someone who was added only for a game that was left out is skipped."""
    seated = {person for new in new_games for person in new.people_by_player.values()}
    people_rows = [row | {"group_id": group_id} for row in roster.new_rows if row["listed"] or row["id"] in seated]
    insert_many(connection, people, people_rows)
    insert_many(connection, games, [new.games_row for new in new_games])
    tokens = [new.games_row["token"] for new in new_games]
    ids = dict(connection.execute(sa.select(games.c.token, games.c.id).where(games.c.token.in_(tokens))).all())
    memberships, seat_rows = [], []
    for token, new in zip(tokens, new_games, strict=True):
        owner = {"group_id": group_id, "game_id": ids[token]}
        memberships.append(owner | new.group_games_row)
        seat_rows += [owner | {"player_id": key, "person_id": value} for key, value in new.people_by_player.items()]
    insert_many(connection, group_games, memberships)
    insert_many(connection, seats, seat_rows)
