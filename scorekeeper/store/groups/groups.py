"""Creates, reads and deletes groups, and remembers which phones have opened them."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sa

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.group.records import ALL_TIME, Period, Records
from scorekeeper.golf.group.results import Result
from scorekeeper.golf.names import alphabetical
from scorekeeper.store.database import Database
from scorekeeper.store.errors import UnavailableError
from scorekeeper.store.games import new_token, replace_edit_links
from scorekeeper.store.groups.lone_results import lone_results_in
from scorekeeper.store.groups.records_cache import RecordsCache
from scorekeeper.store.groups.results import refresh_results, stale_game_ids
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import (
    EDIT_TOKEN,
    GROUP_GAMES,
    NEWEST_FIRST,
    PLAYED_ORDER,
    ListedGame,
    StoredGroup,
    find_group,
    new_stamp,
    seats_in,
    stored_group,
    within,
)
from scorekeeper.store.locks import lock_games, lock_series, retry_on_deadlock
from scorekeeper.store.rows import StoredGame, readable_games
from scorekeeper.store.schema import games, group_games, group_visits, groups, lone_results, seats, visits
from scorekeeper.wire.group_file import group_name


class Groups:
    """Reads groups and changes their names and links. See `people`, `moving` and `importing` for other changes."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._records = RecordsCache(database)

    def find(self, link: str) -> StoredGroup:
        """The group that has this edit or watch link. Raises `UnknownGroupError` if there is none.

        This can write: games that have changed are scored again first, which may add, rename or delete people.
        """
        with self.database.reading() as connection:
            group = find_group(connection, link)
            stale_ids = stale_game_ids(connection, group.id)
        if stale_ids:
            with suppress(UnavailableError):
                refresh_results(self.database, group, stale_ids)
        # Read again even with nothing stale: another request may have stored a result between the two queries above.
        with self.database.reading() as connection:
            return find_group(connection, link)

    @contextmanager
    def changing(self, link: str, game_link: str = "") -> Iterator[tuple[sa.Connection, StoredGroup]]:
        """Yield a transaction and the group with this edit link, locked and with its results and people up to date.

        `game_link` also locks a game that may be in another group.
        """
        self.find(link).editable()
        with self.database.writing() as connection:
            if game_link:
                lock_series(connection, game_link, link)
            yield connection, find_group(connection, link, lock=True).editable()

    def people(self, group: StoredGroup) -> list[Person]:
        """The group's people in order of name, with the anonymous ones last."""
        with self.database.reading() as connection:
            found = Roster(connection, group.id).people.values()
        return sorted(found, key=lambda person: (person.anonymous, alphabetical(person.name)))

    def records(self, group: StoredGroup, period: Period = ALL_TIME) -> Records:
        """The group's records for a period. The value is cached and shared, so don't change it."""
        return self._records.records(group, period)

    def lone_results(self, group: StoredGroup, period: Period = ALL_TIME) -> list[LoneResult]:
        """The totals that the group's evenings hold with no table, oldest first."""
        with self.database.reading() as connection:
            return list(lone_results_in(connection, group.id, period).values())

    def results(self, group: StoredGroup, period: Period = ALL_TIME) -> list[Result]:
        """The results of the decided games in a period, in the order played, with undated games first."""
        return self._records.results(group, period)

    def count_undecided(self, group: StoredGroup, period: Period = ALL_TIME) -> int:
        """How many games the records leave out, because they are still being played or have an open question."""
        query = sa.select(sa.func.count()).where(within(group.id, period), group_games.c.result.is_(None))
        with self.database.reading() as connection:
            return connection.scalar(query) or 0

    def listed_games(self, group: StoredGroup, period: Period = ALL_TIME) -> list[ListedGame]:
        """Each game's links and date, in the order played. This is quick, as no game is decoded."""
        columns = (group_games.c.file_id, games.c.watch_token, edit_token_for(group), group_games.c.date)
        query = sa.select(*columns, group_games.c.finished, group_games.c.result.is_not(None)).select_from(GROUP_GAMES)
        with self.database.reading() as connection:
            rows = connection.execute(query.where(within(group.id, period)).order_by(*PLAYED_ORDER))
            return [ListedGame(*row) for row in rows]

    def games(
        self,
        group: StoredGroup,
        period: Period = ALL_TIME,
        most: int | None = None,
        skip: int = 0,
        person_id: str | None = None,
    ) -> list[tuple[StoredGame, dict[str, str]]]:
        """Games, newest first, each with its person ids by player id. Only an edit link gives editable games."""
        query = sa.select(games, edit_token_for(group)).select_from(GROUP_GAMES).where(within(group.id, period))
        if person_id:
            theirs = sa.select(seats.c.game_id).where(seats.c.group_id == group.id, seats.c.person_id == person_id)
            query = query.where(games.c.id.in_(theirs))
        query = query.order_by(*NEWEST_FIRST).limit(most).offset(skip)
        with self.database.reading() as connection:
            found = {stored.id: stored for stored in readable_games(connection.execute(query), "edit_token")}
            seated = seats_in(connection, list(found))
        return [(stored, seated[stored.id]) for stored in found.values()]

    def date_range(self, group: StoredGroup) -> Period:
        """The first and last dates of the games and lone results; None if there are none."""
        columns = ((group_games, group_games.c.date), (lone_results, lone_results.c.evening))
        queries = [
            sa.select(end(date)).where(table.c.group_id == group.id)
            for table, date in columns
            for end in (sa.func.min, sa.func.max)
        ]
        with self.database.reading() as connection:
            dates = [date for query in queries if (date := connection.scalar(query))]
        return Period(min(dates, default=None), max(dates, default=None))

    @retry_on_deadlock
    def rename(self, link: str, name: str) -> None:
        with self.changing(link) as (connection, group):
            connection.execute(groups.update().where(groups.c.id == group.id).values(name=group_name(name)))

    @retry_on_deadlock
    def replace_edit_link(self, link: str, games_too: bool = True, device: str = "") -> StoredGroup:
        """Replace the group's edit link, and by default its games' too, because the old link showed them.

        The phone `device` gets the new links.
        """
        with self.changing(link) as (connection, group):
            its_series = sa.select(games.c.series).select_from(GROUP_GAMES).where(group_games.c.group_id == group.id)
            lock_games(connection, games.c.series.in_(its_series.correlate(None)))
            token = new_token()
            connection.execute(groups.update().where(groups.c.id == group.id).values(token=token, series=None))
            own = sa.select(games.c.id, EDIT_TOKEN).select_from(GROUP_GAMES).where(group_games.c.group_id == group.id)
            editable = [row for row in connection.execute(own.order_by(games.c.id)) if games_too and row.edit_token]
            for row in editable:
                replace_edit_links(connection, row.edit_token, new_token())
            present = sa.select(games.c.token).where(games.c.id == group_games.c.game_id).scalar_subquery()
            added = group_games.c.game_id.in_([row.id for row in editable]), group_games.c.added_with.is_not(None)
            connection.execute(group_games.update().where(*added).values(added_with=present))
            theirs = visits.c.device == device, visits.c.game_id.in_([row.id for row in editable])
            present = sa.select(games.c.token).where(games.c.id == visits.c.game_id).scalar_subquery()
            connection.execute(visits.update().where(*theirs).values(token=present))
            group = find_group(connection, token)
            if device:
                remember_group(connection, device, group)
            return group

    @retry_on_deadlock
    def replace_watch_link(self, link: str) -> StoredGroup:
        """Give the group a new watch link, so that the old one stops working. `link` is its edit link."""
        with self.changing(link) as (connection, group):
            connection.execute(groups.update().where(groups.c.id == group.id).values(watch_token=new_token()))
            return find_group(connection, link)

    @retry_on_deadlock
    def delete(self, link: str) -> None:
        """Delete the group with its people, seasons and lone results. Its games still open by their own links."""
        with self.changing(link) as (connection, group):
            connection.execute(groups.delete().where(groups.c.id == group.id))
        self.database.empty_log()

    @retry_on_deadlock
    def rebuild(self, link: str) -> StoredGroup:
        """Score every game again, and store its result."""
        with self.changing(link) as (connection, group):
            connection.execute(group_games.update().where(group_games.c.group_id == group.id).values(stale=1))
        return self.find(link)

    def remember(self, device: str, group: StoredGroup) -> None:
        """Add a group to a phone's list, if the database can be written. A watch link never replaces its edit link."""
        known = next((other for other in self.opened_on(device) if other.id == group.id), None)
        if known is None or (group.can_edit and not known.can_edit):
            with suppress(UnavailableError), self.database.writing() as connection:
                remember_group(connection, device, find_group(connection, group.link, lock=True))

    def opened_on(self, device: str) -> list[StoredGroup]:
        """The groups that a phone has opened by a link that still works, newest first."""
        with self.database.reading() as connection:
            return groups_on(connection, device)

    def opened_group_of(self, device: str, stored: StoredGame) -> StoredGroup | None:
        """The game's group, but only if this phone has opened one of the group's working links."""
        with self.database.reading() as connection:
            group_id = connection.scalar(sa.select(group_games.c.group_id).where(group_games.c.game_id == stored.id))
            return next((group for group in groups_on(connection, device) if group.id == group_id), None)


def insert_group(connection: sa.Connection, name: str = "") -> StoredGroup:
    links = {"token": new_token(), "watch_token": new_token()}
    row = {"name": name, "stamp": new_stamp(), "created_at": datetime.datetime.now(datetime.UTC)}
    connection.execute(groups.insert(), links | row)
    return find_group(connection, links["token"])


def remember_group(connection: sa.Connection, device: str, group: StoredGroup) -> None:
    """Note that a phone opened a group by `group.link`, in place of any link that it had before."""
    connection.execute(
        group_visits.delete().where(group_visits.c.device == device, group_visits.c.group_id == group.id)
    )
    connection.execute(group_visits.insert().values(device=device, group_id=group.id, token=group.link))


def groups_on(connection: sa.Connection, device: str) -> list[StoredGroup]:
    """The groups that a phone has opened, newest first, apart from those whose link has since been replaced."""
    link = group_visits.c.token
    query = sa.select(groups, link.label("link")).join(group_visits).where(group_visits.c.device == device)
    query = query.where((link == groups.c.token) | (link == groups.c.watch_token)).order_by(groups.c.id.desc())
    return [stored_group(row, row.link) for row in connection.execute(query)]


def edit_token_for(group: StoredGroup) -> sa.Label[Any]:
    """The SQL column for each game's edit token. It is null if the group was opened by its watch link."""
    return EDIT_TOKEN if group.can_edit else sa.cast(sa.null(), sa.String).label("edit_token")
