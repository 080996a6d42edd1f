"""Games by their links: create, read, change, rematch and delete."""

import datetime
import re
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from scorekeeper.golf.game import Game
from scorekeeper.golf.writes import ConflictError, Write, apply_write
from scorekeeper.store.database import Database
from scorekeeper.store.errors import UnknownLinkError, WatchOnlyError
from scorekeeper.store.prepared import Prepared
from scorekeeper.store.recent import decoded, encoded
from scorekeeper.store.schema import accepted_writes, games, settings, visits

_TOKEN = re.compile(r"[A-Za-z0-9_-]{22}")
_HAS_LINK = (games.c.token == sa.bindparam("link")) | (games.c.watch_token == sa.bindparam("link"))
_STORED = sa.select(*(column for column in games.c if column.name not in ("start_key", "created_at")))
_UPDATE = games.update().where(games.c.id == sa.bindparam("game"))
_FIND = Prepared(_STORED.where(_HAS_LINK))
_LOCK = Prepared(_STORED.where(_HAS_LINK).with_for_update())
_REVISION = Prepared(sa.select(games.c.revision).where(_HAS_LINK))
_SAVE = Prepared(_UPDATE, "revision", "rules", "document")
_ACCEPT = Prepared(accepted_writes.insert())
_ACCEPTED = Prepared(
    sa.select(accepted_writes).where(
        accepted_writes.c.game_id == sa.bindparam("game"),
        accepted_writes.c.write_id.in_([sa.bindparam("write"), sa.bindparam("base")]),
    )
)


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A game as seen through one of its links."""

    id: int
    link: str
    """The token that opened it. Through a watch link, the edit token is nowhere in this object."""
    watch_token: str
    revision: int
    game: Game
    series: str
    has_rematch: bool

    @property
    def can_edit(self) -> bool:
        return self.link != self.watch_token

    def editable(self) -> "StoredGame":
        if not self.can_edit:
            raise WatchOnlyError
        return self


class StaleError(ConflictError):
    """A conflict, with the game as it is now."""

    def __init__(self, conflict: ConflictError, stored: StoredGame) -> None:
        super().__init__(str(conflict))
        self.stored = stored


def new_token() -> str:
    """128 random bits."""
    return secrets.token_urlsafe(16)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


class Store:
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
        """The same for every server on this database."""
        with self.database.reading() as connection:
            return str(connection.scalar(sa.select(settings.c.value).where(settings.c.name == "secret_key")))

    def create(self, game: Game, start_key: str | None = None) -> StoredGame:
        """Store a new game. A repeated `start_key` gives the game that it made before, if that is still untouched."""
        try:
            with self.database.writing() as connection:
                if start_key:
                    earlier = connection.execute(_STORED.where(games.c.start_key == start_key)).first()
                    if earlier and earlier.revision == 0:
                        return _stored(earlier, earlier.token)
                    if earlier:
                        connection.execute(_UPDATE, {"game": earlier.id, "start_key": None})
                return _insert(connection, game, new_token(), start_key)
        except sa.exc.IntegrityError:
            # Another server stored the same tap first.
            with self.database.reading() as connection:
                earlier = connection.execute(_STORED.where(games.c.start_key == (start_key or ""))).one()
            return _stored(earlier, earlier.token)

    def find(self, link: str) -> StoredGame:
        with self.database.reading() as connection:
            return _stored(_row(connection, _FIND, link), link)

    def revision(self, link: str) -> int:
        with self.database.reading() as connection:
            return int(_row(connection, _REVISION, link).revision)

    def write(self, link: str, write: Write) -> StoredGame:
        """Write one cell, at most once for each write id."""
        with self.database.writing() as connection:
            stored = _lock(connection, link)
            base_id = write.base if isinstance(write.base, str) else None
            rows = _ACCEPTED.rows(connection, game=stored.id, write=write.id, base=base_id)
            accepted = {row.write_id: row for row in rows}
            if write.id in accepted:
                return stored
            base_version = write.base if isinstance(write.base, int) else None
            if base_id in accepted and accepted[base_id].cell == str(write.cell):
                base_version = accepted[base_id].version
            stored = _save(connection, stored, lambda game: apply_write(game, write, base_version))
            if write.id:
                version = write.cell.read(stored.game).version
                _ACCEPT.run(connection, game_id=stored.id, write_id=write.id, cell=str(write.cell), version=version)
            return stored

    def change(self, link: str, change: Callable[[Game], Game]) -> StoredGame:
        """Read, change and save a game, with no other write in between."""
        with self.database.writing() as connection:
            return _save(connection, _lock(connection, link), change)

    def rematch(self, link: str, next_game: Callable[[Game], Game]) -> StoredGame:
        """The game's rematch, made now unless someone has asked for it already."""
        with self.database.writing() as connection:
            row = _row(connection, _LOCK, link)
            stored = _stored(row, link).editable()
            if existing := _rematch_of(connection, row, link):
                return existing
            new = _insert(connection, next_game(stored.game), stored.series)
            links = {"rematch_id": new.id, "rematch_token": new.link}
            connection.execute(_UPDATE, {"game": stored.id, "revision": stored.revision + 1} | links)
            return new

    def find_rematch(self, link: str) -> StoredGame | None:
        with self.database.reading() as connection:
            return _rematch_of(connection, _row(connection, _FIND, link), link)

    def series(self, stored: StoredGame) -> list[StoredGame]:
        """The games joined to this one by rematches, oldest first, all through their watch links."""
        with self.database.reading() as connection:
            rows = connection.execute(_STORED.where(games.c.series == stored.series).order_by(games.c.id))
            return [_stored(row, row.watch_token) for row in rows]

    def replace_edit_link(self, link: str) -> StoredGame:
        """Also replaces the edit links of the rematches that the old one led to."""
        with self.database.writing() as connection:
            stored = replace(_lock(connection, link), link=new_token())
            old, new = link, stored.link
            while rows := [row for row in _LOCK.rows(connection, link=old) if row.token == old]:
                old, following = rows[0].rematch_token, new_token()
                tokens = {"token": new, "rematch_token": old and following, "start_key": None}
                connection.execute(_UPDATE, {"game": rows[0].id} | tokens)
                new = following
            return stored

    def delete(self, link: str) -> None:
        """The game before it in a series then leads to the game after it."""
        with self.database.writing() as connection:
            row = _row(connection, _LOCK, link)
            _stored(row, link).editable()
            before = games.update().where(games.c.series == row.series, games.c.rematch_id == row.id)
            token = sa.case((games.c.rematch_token == row.token, sa.literal(row.rematch_token, sa.String)))
            connection.execute(
                before.values(rematch_id=row.rematch_id, rematch_token=token, revision=games.c.revision + 1)
            )
            connection.execute(games.delete().where(games.c.id == row.id))
        self.database.empty_log()

    def remember(self, device: str, stored: StoredGame) -> None:
        """Note that a phone opened a game. Its watch link never displaces its edit link."""
        visit = (visits.c.device == device) & (visits.c.game_id == stored.id)
        with self.database.reading() as connection:
            known = connection.scalar(sa.select(visits.c.token).where(visit))
        if known is None or (stored.can_edit and known != stored.link):
            with self.database.writing() as connection:
                _row(connection, _LOCK, stored.link)
                connection.execute(visits.delete().where(visit))
                connection.execute(visits.insert().values(device=device, game_id=stored.id, token=stored.link))

    def forget(self, device: str) -> None:
        with self.database.writing() as connection:
            connection.execute(visits.delete().where(visits.c.device == device))

    def opened_on(self, device: str) -> list[StoredGame]:
        """A phone's games, newest first. One whose edit link has been replaced can still be watched."""
        query = _STORED.add_columns(visits.c.token.label("link")).join(visits).where(visits.c.device == device)
        with self.database.reading() as connection:
            return [_stored(row, row.link) for row in connection.execute(query.order_by(games.c.id.desc()))]

    def all_games(self) -> Iterator[StoredGame]:
        """Oldest first, through their edit links."""
        with self.database.reading() as connection:
            for row in connection.execute(_STORED.order_by(games.c.id)):
                yield _stored(row, row.token)


def _row(connection: sa.Connection, query: Prepared, link: str) -> Any:
    rows = query.rows(connection, link=link) if is_token(link) else []
    if not rows:
        raise UnknownLinkError
    return rows[0]


def _stored(row: Any, link: str | None) -> StoredGame:
    """Anything but the present edit token opens the game to watch."""
    opened_by = row.token if link == row.token else row.watch_token
    game = decoded(row.rules, row.document)
    return StoredGame(row.id, opened_by, row.watch_token, row.revision, game, row.series, row.rematch_id is not None)


def _lock(connection: sa.Connection, link: str) -> StoredGame:
    return _stored(_row(connection, _LOCK, link), link).editable()


def _insert(connection: sa.Connection, game: Game, series: str, start_key: str | None = None) -> StoredGame:
    token, watch_token = new_token(), new_token()
    row = {
        "token": token,
        "watch_token": watch_token,
        "revision": 0,
        **encoded(game),
        "series": series,
        "start_key": start_key,
        "created_at": datetime.datetime.now(datetime.UTC),
    }
    game_id = connection.execute(games.insert().returning(games.c.id), row).scalar_one()
    return StoredGame(game_id, token, watch_token, 0, game, series, has_rematch=False)


def _save(connection: sa.Connection, stored: StoredGame, change: Callable[[Game], Game]) -> StoredGame:
    try:
        game = change(stored.game)
    except ConflictError as conflict:
        raise StaleError(conflict, stored) from None
    if game is stored.game:
        return stored
    revision = stored.revision + 1
    _SAVE.run(connection, game=stored.id, revision=revision, **encoded(game))
    return replace(stored, revision=revision, game=game)


def _rematch_of(connection: sa.Connection, row: Any, link: str) -> StoredGame | None:
    rematch = connection.execute(_STORED.where(games.c.id == row.rematch_id)).first()
    return _stored(rematch, row.rematch_token if link == row.token else None) if rematch else None
