"""Connections, transactions and migrations, on SQLite or PostgreSQL."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from scorekeeper.store.errors import StoreError, UnavailableError
from scorekeeper.store.prepared import Prepared

# Every commit reaches the disk before it is answered, and a deleted game is overwritten.
SQLITE_PRAGMAS = ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON")
_PATIENCE_SECONDS = 5
_MIGRATION_LOCK = 0x476F6C66
_SQLITE_OPTIONS = {"timeout": _PATIENCE_SECONDS}
_POSTGRES_OPTIONS = {
    "client_encoding": "utf8",
    "connect_timeout": _PATIENCE_SECONDS,
    # Otherwise a database that vanishes from the network would hold a thread for a quarter of an hour.
    "tcp_user_timeout": 2000 * _PATIENCE_SECONDS,
}
_BEGIN, _BEGIN_IMMEDIATE, _COMMIT = (Prepared(sa.text(sql)) for sql in ("BEGIN", "BEGIN IMMEDIATE", "COMMIT"))


class Database:
    def __init__(self, location: Path | str) -> None:
        """`location` is a SQLite file, or the URL of a SQLite or PostgreSQL database."""
        url = _parse_url(location)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.file = Path(url.database or "") if self.is_sqlite else None
        try:
            # Transactions are begun by hand: the SQLite driver's own begin too late to guard a read-modify-write.
            self.engine = sa.create_engine(
                url,
                isolation_level="AUTOCOMMIT",
                hide_parameters=True,
                paramstyle="named" if self.is_sqlite else "pyformat",  # `Prepared` passes values by name.
                pool_size=8,
                pool_use_lifo=True,  # SQLite drops a connection's cache whenever another one has written.
                pool_timeout=_PATIENCE_SECONDS,
                pool_pre_ping=not self.is_sqlite,
                connect_args=_SQLITE_OPTIONS if self.is_sqlite else _POSTGRES_OPTIONS,
            )
        except ImportError:
            raise StoreError('PostgreSQL needs the postgres extra: pip install ".[postgres]".') from None
        if self.is_sqlite:
            sa.event.listen(self.engine, "connect", _configure_sqlite)
        # Threads queue here in turn; waiting on SQLite's own lock means sleeping and polling.
        self._turn = threading.Lock()
        self._writer: sa.Connection | None = None

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self._explained(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction. On PostgreSQL, select a row `FOR UPDATE` before changing it."""
        # The pool rolls back whatever an exception leaves open.
        with self._explained(), self._sqlite_writer() if self.is_sqlite else self.engine.connect() as connection:
            (_BEGIN_IMMEDIATE if self.is_sqlite else _BEGIN).run(connection)
            yield connection
            _COMMIT.run(connection)

    def migrate(self) -> None:
        """Bring the tables up to date. Servers that start together take turns."""
        if self.file:
            _create_private(self.file)
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        with self.writing() as connection:
            if not self.is_sqlite:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
                raise StoreError("The database is from a newer release and was left untouched; update Scorekeeper.")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        if self.is_sqlite:
            self._use_write_ahead_log()

    def empty_log(self) -> None:
        """SQLite's write-ahead log would keep a deleted game's text until it is overwritten."""
        if self.is_sqlite:
            with suppress(UnavailableError), self._explained(), self._sqlite_writer() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()

    def backup(self, target: Path) -> int:
        """Copy the database as of one moment, while others go on writing; the number of games copied."""
        if not self.file:
            raise StoreError("This copies SQLite databases only; back up PostgreSQL with pg_dump.")
        if target.is_dir():
            raise StoreError(f"{target} is a folder; name a file for the copy.")
        own_files = [Path(f"{self.file}{suffix}").resolve() for suffix in ("", "-wal", "-shm")]
        if target.resolve() in own_files or (target.exists() and target.samefile(self.file)):
            raise StoreError(f"{target} is the database itself; name another file for the copy.")
        replaced = _games_in(target) if target.exists() and target.stat().st_size else 0
        if replaced is None:
            raise StoreError(f"{target} exists and is not a backup; name another file for the copy.")
        # A failed copy must not destroy the last good one.
        partial = target.with_name(f"{target.name}.partial")
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
        try:
            with closing(sqlite3.connect(self.file)) as source, closing(sqlite3.connect(partial)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            copied = _games_in(partial) or 0
            if replaced and not copied:
                raise StoreError(f"{self.file} has no games, so {target}, which has {replaced}, was left as it is.")
            partial.replace(target)
            return copied
        except sqlite3.Error as error:
            raise StoreError(f"The backup failed: {error}.") from error
        finally:
            partial.unlink(missing_ok=True)

    def close(self) -> None:
        with self._turn:
            self._return_writer()
        self.engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.IntegrityError, sa.exc.DataError):
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, self.engine.dialect.loaded_dbapi.Error) as error:
            raise _unavailable(error) from error

    @contextmanager
    def _sqlite_writer(self) -> Iterator[sa.Connection]:
        """There is one writer at a time, so its connection is kept out of the pool until something fails."""
        with self._turn:
            self._writer = self._writer or self.engine.connect()
            try:
                yield self._writer
            except BaseException:
                self._return_writer()
                raise

    def _return_writer(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            writer.close()

    def _use_write_ahead_log(self) -> None:
        # This pragma fails at once, without waiting, while another server is starting.
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                with self.reading() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except UnavailableError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.05)


def _games_in(file: Path) -> int | None:
    """None if the file is not one of our databases."""
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?immutable=1", uri=True)) as connection:
            return int(connection.execute("SELECT count(watch_token) FROM games").fetchone()[0])
    except sqlite3.Error:
        return None


def _parse_url(location: Path | str) -> sa.URL:
    if isinstance(location, Path):
        return sa.URL.create("sqlite", database=str(location))
    try:
        url = sa.make_url(location)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("A database URL looks like postgresql://user@host/name or sqlite:///path/to/file.")
    return url


def _create_private(file: Path) -> None:
    """The file holds every game's edit link, so other users of the machine may not read it."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)


def _configure_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    for pragma in SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _unavailable(error: Exception) -> UnavailableError:
    cause = getattr(error, "orig", error)
    reason = str(cause).partition("\n")[0]
    if getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL or getattr(cause, "sqlstate", None) == "53100":
        return UnavailableError("The server’s disk is full, so nothing can be saved for now.", reason)
    return UnavailableError("The server can’t use its database at the moment.", reason)
