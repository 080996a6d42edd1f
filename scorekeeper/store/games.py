"""Creates, reads, changes and deletes stored games. A game is found by its edit link or its watch link."""

import datetime
import re
import secrets
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from scorekeeper.golf.game import Game
from scorekeeper.golf.writes import ConflictError, Write, apply_write
from scorekeeper.store.closed_links import CloseReason, close_links, why_closed
from scorekeeper.store.database import Database
from scorekeeper.store.errors import DamagedGameError, UnknownLinkError, WatchOnlyError
from scorekeeper.store.groups import membership
from scorekeeper.store.locks import lock_series, retry_on_deadlock
from scorekeeper.store.prepared import Prepared
from scorekeeper.store.recent import encoded
from scorekeeper.store.rows import StoredGame as StoredGame
from scorekeeper.store.rows import readable_games, stored_game
from scorekeeper.store.schema import accepted_writes, games, group_visits, settings, starts, visits

_TOKEN = re.compile(r"[A-Za-z0-9_-]{22}")
_HAS_LINK = (games.c.token == sa.bindparam("link")) | (games.c.watch_token == sa.bindparam("link"))
_SELECT_GAME = sa.select(*(column for column in games.c if column.name not in ("start_key", "created_at")))
_UPDATE = games.update().where(games.c.id == sa.bindparam("game"))
_FIND = Prepared(_SELECT_GAME.where(_HAS_LINK))
_LOCK = Prepared(_SELECT_GAME.where(_HAS_LINK).with_for_update())
_REVISION = Prepared(sa.select(games.c.revision, games.c.stamp).where(_HAS_LINK))
_SAVE = Prepared(_UPDATE, "revision", "stamp", "rules", "document")
_SET_LINKS = Prepared(_UPDATE, "token", "rematch_token", "start_key")
_ACCEPT = Prepared(accepted_writes.insert())
_ACCEPTED = Prepared(
    sa.select(accepted_writes).where(
        accepted_writes.c.game_id == sa.bindparam("game"),
        accepted_writes.c.write_id.in_([sa.bindparam("write"), sa.bindparam("base")]),
    )
)


class StaleError(ConflictError):
    """A change was made from an old version of the game. `stored` is the game as it is now."""

    def __init__(self, conflict: ConflictError, stored: StoredGame) -> None:
        super().__init__(str(conflict))
        self.stored = stored


def new_token() -> str:
    """A new secret for a link, with 128 random bits."""
    return secrets.token_urlsafe(16)


def is_token(text: str) -> bool:
    """Whether the text has the form of a link's token. It need not belong to a game."""
    return _TOKEN.fullmatch(text) is not None


class Store:
    """The stored games. Opening it brings the database's tables up to date."""

    def __init__(self, location: Path | str) -> None:
        self.database = Database(location)
        try:
            self.database.migrate()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.database.close()

    def secret_key(self) -> str:
        """The key that signs cookies. Every server on this database has the same one."""
        with self.database.reading() as connection:
            return str(connection.scalar(sa.select(settings.c.value).where(settings.c.name == "secret_key")))

    @retry_on_deadlock
    def create(self, game: Game, start_key: str | None = None) -> StoredGame:
        """Store a new game. A repeated `start_key` returns its earlier game instead, unless that was changed since."""
        try:
            with self.database.writing() as connection:
                if start_key:
                    earlier = connection.execute(_SELECT_GAME.where(games.c.start_key == start_key)).first()
                    if earlier and earlier.revision == 0:
                        return stored_game(earlier, earlier.token)
                    if earlier:
                        connection.execute(_UPDATE, {"game": earlier.id, "start_key": None})
                return insert_game(connection, game, new_token(), start_key)
        except sa.exc.IntegrityError:
            # Another server stored a game with the same `start_key` first.
            with self.database.reading() as connection:
                earlier = connection.execute(_SELECT_GAME.where(games.c.start_key == (start_key or ""))).one()
            return stored_game(earlier, earlier.token)

    def find(self, link: str) -> StoredGame:
        """The game that has this edit or watch link. Raises `UnknownLinkError` if there is none."""
        with self.database.reading() as connection:
            return stored_game(_find_row_or_raise(connection, _FIND, link), link)

    def revision(self, link: str) -> int:
        """The game's revision number. Raises `UnknownLinkError` if no game has this link."""
        return self.revision_and_stamp(link)[0]

    def revision_and_stamp(self, link: str) -> tuple[int, str]:
        """The game's revision and stamp, which tell a poll whether it has changed. The game is not decoded."""
        with self.database.reading() as connection:
            row = _find_row_or_raise(connection, _REVISION, link)
        return row.revision, row.stamp

    def why_closed(self, links: Iterable[str]) -> dict[str, CloseReason]:
        """For each of these links that used to work, whether its game was deleted or given a new link."""
        with self.database.reading() as connection:
            return why_closed(connection, filter(is_token, links))

    @retry_on_deadlock
    def write(self, link: str, write: Write) -> StoredGame:
        """Save one cell and return the game. A repeated write id changes nothing; a conflict raises `StaleError`."""
        with self.database.writing() as connection:
            stored = lock_game(connection, link)
            base_id = write.base if isinstance(write.base, str) else None
            rows = _ACCEPTED.rows(connection, game=stored.id, write=write.id, base=base_id)
            accepted = {row.write_id: row for row in rows}
            if write.id in accepted:
                return stored
            base_version = write.base if isinstance(write.base, int) else None
            if base_id in accepted and accepted[base_id].cell == str(write.cell):
                base_version = accepted[base_id].version
            game = _apply_change(stored, lambda game: apply_write(game, write, base_version))
            stored = save_game(connection, stored, game)
            if write.id:
                version = write.cell.read(stored.game).version
                _ACCEPT.run(connection, game_id=stored.id, write_id=write.id, cell=str(write.cell), version=version)
            return stored

    @retry_on_deadlock
    def change(self, link: str, change: Callable[[Game], Game]) -> StoredGame:
        """Read, change and save a game, as if no other write came in between.

        `change` may score the game, so it runs with no lock held. It runs again if the game was saved meanwhile.
        """
        while True:
            stored = self.find(link).editable()
            game = _apply_change(stored, change)
            with self.database.writing() as connection:
                if _is_unchanged(_find_row_or_raise(connection, _LOCK, link), stored):
                    return save_game(connection, stored, game)

    @retry_on_deadlock
    def rematch(self, link: str, next_game: Callable[[Game], Game]) -> StoredGame:
        """Return the game's rematch, storing `next_game(game)` if it has none. `next_game` runs with no lock held."""
        while True:
            stored = self.find(link).editable()
            if existing := self.find_rematch(link):
                return existing
            game = next_game(stored.game)
            with self.database.writing() as connection:
                lock_series(connection, link)
                if _is_unchanged(_find_row_or_raise(connection, _FIND, link), stored):
                    return insert_rematch(connection, stored, game)

    def find_rematch(self, link: str) -> StoredGame | None:
        """The game's rematch, if it has one."""
        with self.database.reading() as connection:
            return _rematch_of(connection, _find_row_or_raise(connection, _FIND, link), link)

    def latest_rematch(self, link: str) -> StoredGame | None:
        """Follow this game's rematches to the last one. It is editable only if every game on the way is."""
        with self.database.reading() as connection:
            row = _find_row_or_raise(connection, _FIND, link)
            chain = sa.select(games.c.id, games.c.token, games.c.rematch_id, games.c.rematch_token)
            by_id = {other.id: other for other in connection.execute(chain.where(games.c.series == row.series))}
            while (following := by_id.pop(row.rematch_id, None)) and following.rematch_id in by_id:
                row, link = following, row.rematch_token if link == row.token else ""
            return _rematch_of(connection, row, link)

    def series(self, stored: StoredGame) -> list[StoredGame]:
        """All the games in this one's series of rematches, oldest first, read-only and without damaged ones."""
        with self.database.reading() as connection:
            rows = connection.execute(_SELECT_GAME.where(games.c.series == stored.series).order_by(games.c.id))
            return list(readable_games(rows, "watch_token"))

    @retry_on_deadlock
    def replace_edit_link(self, link: str) -> StoredGame:
        """Give the game a new edit link, and also each rematch that the old link could edit."""
        with self.database.writing() as connection:
            lock_series(connection, link)
            stored = replace(lock_game(connection, link), link=new_token())
            replace_edit_links(connection, link, stored.link)
            return stored

    @retry_on_deadlock
    def delete(self, link: str) -> None:
        """Delete the game that has this edit link, and whatever `delete_game` deletes with it."""
        with self.database.writing() as connection:
            delete_game(connection, link)
        self.database.empty_log()

    @retry_on_deadlock
    def remember(self, device: str, stored: StoredGame) -> None:
        """Add a game to a phone's list. A watch link never replaces the edit link that the list has."""
        visit = (visits.c.device == device) & (visits.c.game_id == stored.id)
        with self.database.reading() as connection:
            known = connection.scalar(sa.select(visits.c.token).where(visit))
        if known is None or (stored.can_edit and known != stored.link):
            with self.database.writing() as connection:
                _find_row_or_raise(connection, _LOCK, stored.link)
                connection.execute(visits.delete().where(visit))
                connection.execute(visits.insert().values(device=device, game_id=stored.id, token=stored.link))

    @retry_on_deadlock
    def forget(self, device: str) -> None:
        """Forget which games and groups a phone has opened or started. None of them is deleted."""
        with self.database.writing() as connection:
            for table in (visits, starts, group_visits):
                connection.execute(table.delete().where(table.c.device == device))

    def opened_on(self, device: str) -> list[StoredGame]:
        """The games that a phone has opened, newest first. One whose edit link was replaced is not editable."""
        query = _SELECT_GAME.add_columns(visits.c.token.label("link")).join(visits).where(visits.c.device == device)
        with self.database.reading() as connection:
            return list(readable_games(connection.execute(query.order_by(games.c.id.desc())), "link"))

    def all_games(self, on_damage: Callable[[DamagedGameError], None] | None = None) -> Iterator[StoredGame]:
        """Every game with its edit link, oldest first. A damaged one goes to `on_damage`, or else to the log."""
        with self.database.reading() as connection:
            yield from readable_games(connection.execute(_SELECT_GAME.order_by(games.c.id)), "token", on_damage)


def _find_row_or_raise(connection: sa.Connection, query: Prepared, link: str) -> Any:
    """Run a query for the game that has this link and return its row, or raise `UnknownLinkError`."""
    rows = query.rows(connection, link=link) if is_token(link) else []
    if not rows:
        raise UnknownLinkError
    return rows[0]


def _apply_change(stored: StoredGame, change: Callable[[Game], Game]) -> Game:
    """The changed game. A conflict is raised again as `StaleError`, so that the answer can show the stored game."""
    try:
        return change(stored.game)
    except ConflictError as conflict:
        raise StaleError(conflict, stored) from None


def _is_unchanged(row: Any, stored: StoredGame) -> bool:
    """Whether the database row still has the revision and stamp that `stored` was read with."""
    return (row.revision, row.stamp) == (stored.revision, stored.stamp)


def lock_game(connection: sa.Connection, link: str) -> StoredGame:
    """Lock the row of the game that has this edit link until the transaction ends, and return the game."""
    return stored_game(_find_row_or_raise(connection, _LOCK, link), link).editable()


def new_game_row(series: str, start_key: str | None = None) -> dict[str, Any]:
    """A new row of `games` with new links, apart from the columns that hold the game itself."""
    links = {"token": new_token(), "watch_token": new_token()}
    now = datetime.datetime.now(datetime.UTC)
    return links | {"revision": 0, "series": series, "start_key": start_key, "created_at": now}


def insert_game(connection: sa.Connection, game: Game, series: str, start_key: str | None = None) -> StoredGame:
    """Store a new game in this series, with new links."""
    row = new_game_row(series, start_key) | encoded(game)
    # Not RETURNING, which SQLite has only from 3.35.
    key: Any = connection.execute(games.insert(), row).inserted_primary_key
    return StoredGame(key.id, row["token"], row["watch_token"], 0, game, series, has_rematch=False)


def insert_rematch(connection: sa.Connection, earlier: StoredGame, game: Game) -> StoredGame:
    """Store a game as the rematch of `earlier`, and in its group if that can take it. The series must be locked."""
    rematch = insert_game(connection, game, earlier.series)
    links = {"rematch_id": rematch.id, "rematch_token": rematch.link}
    connection.execute(_UPDATE, {"game": earlier.id, "revision": earlier.revision + 1} | links)
    membership.add_rematch_to_group(connection, earlier, rematch)
    return rematch


def save_game(connection: sa.Connection, stored: StoredGame, game: Game, same_result: bool = False) -> StoredGame:
    """Store `game` as the next revision of `stored`, whose row must be locked. The same object is not saved again.

    Unless `same_result`, its group will later work out its result again, and who any renamed players are.
    """
    if game is stored.game:
        return stored
    revision, stamp = stored.revision + 1, secrets.token_hex(4)
    _SAVE.run(connection, game=stored.id, revision=revision, stamp=stamp, **encoded(game))
    if not same_result:
        membership.mark_stale(connection, stored.id)
        names = {player.id: player.name for player in stored.game.players}
        renamed = [player.id for player in game.players if names.get(player.id, player.name) != player.name]
        membership.mark_renamed(connection, stored.id, renamed)
    return replace(stored, revision=revision, stamp=stamp, game=game)


def delete_game(connection: sa.Connection, link: str) -> None:
    """Delete a game. If it is in the middle of a series, the game before it then leads to the game after it.

    People who were in its group only for this game are deleted too, and so is an unnamed group that is left empty.
    """
    lock_series(connection, link)
    row = _find_row_or_raise(connection, _FIND, link)
    if link != row.token:  # The game is not read, so that a damaged one can be deleted.
        raise WatchOnlyError
    membership.remove_from_group(connection, link)
    close_links(connection, "deleted", row.token, row.watch_token)
    before = games.update().where(games.c.series == row.series, games.c.rematch_id == row.id)
    token = sa.case((games.c.rematch_token == row.token, sa.literal(row.rematch_token, sa.String)))
    connection.execute(before.values(rematch_id=row.rematch_id, rematch_token=token, revision=games.c.revision + 1))
    connection.execute(games.delete().where(games.c.id == row.id))


def replace_edit_links(connection: sa.Connection, old: str, new: str) -> None:
    """Change a game's edit link from `old` to `new`, and give new ones to the rematches that `old` could edit."""
    while rows := [row for row in _LOCK.rows(connection, link=old) if row.token == old]:
        close_links(connection, "replaced", old)
        old, following = rows[0].rematch_token, new_token()
        _SET_LINKS.run(connection, game=rows[0].id, token=new, rematch_token=old and following, start_key=None)
        new = following


def _rematch_of(connection: sa.Connection, row: Any, link: str) -> StoredGame | None:
    """The rematch of the game in `row`. It is editable only through an edit link, and until its own is replaced."""
    rematch = connection.execute(_SELECT_GAME.where(games.c.id == row.rematch_id)).first()
    return stored_game(rematch, row.rematch_token if link == row.token else None) if rematch else None
