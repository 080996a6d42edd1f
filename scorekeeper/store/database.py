"""Connections and transactions, on SQLite or PostgreSQL."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from scorekeeper.golf.wording.language import N_, _
from scorekeeper.store import sqlite_file
from scorekeeper.store.backup import back_up
from scorekeeper.store.errors import BusyError, DamagedDatabaseError, DeadlockError, StoreError, UnavailableError
from scorekeeper.store.migrating import upgrade
from scorekeeper.store.prepared import Prepared

_TIMEOUT_SECONDS = 5
_BUSY = N_("The server’s database is busy; try again in a few seconds.")
_SQLITE_OPTIONS = {"timeout": _TIMEOUT_SECONDS}
_POSTGRES_OPTIONS = {
    "client_encoding": "utf8",
    "connect_timeout": _TIMEOUT_SECONDS,
    # Otherwise a database that vanishes from the network would hold a thread for a quarter of an hour.
    "tcp_user_timeout": 2000 * _TIMEOUT_SECONDS,
}
# A request that waits for a lock holds one of the server's few threads. PostgreSQL looks for a deadlock after 1 s.
# The second limit frees the locks of a server that has frozen in mid-transaction.
_POSTGRES_TIMEOUTS = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '30s'"
_DISK_FULL, _DEADLOCK, _LOCK_TIMEOUT = "53100", "40P01", "55P03"  # PostgreSQL's error codes.
_BEGIN, _BEGIN_IMMEDIATE, _COMMIT = (Prepared(sa.text(sql)) for sql in ("BEGIN", "BEGIN IMMEDIATE", "COMMIT"))


class Database:
    def __init__(self, location: Path | str) -> None:
        """Set up the connection pool. `location` is a SQLite file, or the URL of a SQLite or PostgreSQL database."""
        url = _parse_url(location)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.file = Path(url.database or "") if self.is_sqlite else None
        try:
            # We send BEGIN ourselves. The SQLite driver sends it only at the first write, too late for a lock.
            self.engine = sa.create_engine(
                url,
                isolation_level="AUTOCOMMIT",
                hide_parameters=True,
                paramstyle="named" if self.is_sqlite else "pyformat",  # `Prepared` passes values by name.
                pool_size=8,
                pool_use_lifo=True,  # SQLite drops a connection's cache whenever another one has written.
                pool_timeout=_TIMEOUT_SECONDS,
                pool_pre_ping=not self.is_sqlite,
                connect_args=_SQLITE_OPTIONS if self.is_sqlite else _POSTGRES_OPTIONS,
            )
        except ImportError:
            raise StoreError('PostgreSQL needs the postgres extra: pip install ".[postgres]".') from None
        configure = sqlite_file.configure if self.is_sqlite else _set_postgres_timeouts
        sa.event.listen(self.engine, "connect", lambda connection, _record: configure(connection))
        # Threads queue on this lock, because SQLite waits for its own lock by sleeping and polling.
        self._write_lock = threading.Lock()
        self._writer: sa.Connection | None = None
        self._guard: sqlite_file.FileGuard | None = None

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """A connection with no transaction. It works on a damaged file too, so that what is left can be exported."""
        if self._guard:
            self._guard.check_in_place()
        with self._translating_errors(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """Yield a connection in a transaction, and commit it. Others may wait for it, so score nothing inside it.

        Lock a row before changing it, in the order that `locks` describes.
        """
        self.check()
        # After an exception, the pool rolls the transaction back.
        connect = self._sqlite_writer if self.is_sqlite else self.engine.connect
        with self._translating_errors(), connect() as connection:
            (_BEGIN_IMMEDIATE if self.is_sqlite else _BEGIN).run(connection)
            yield connection
            _COMMIT.run(connection)

    def check(self, immediately: bool = False) -> None:
        """Raise `UnavailableError` if the SQLite file is gone or damaged. PostgreSQL reports that by itself.

        The file is searched for damage only now and then, unless `immediately`.
        """
        if self._guard:
            try:
                self._guard.check_undamaged(immediately)
            except sqlite3.Error as error:
                raise self._to_unavailable_error(error) from error

    def migrate(self) -> None:
        """Bring the tables up to date. A SQLite file is created if missing, and from then on is checked for damage."""
        if self.file:
            sqlite_file.create_private(self.file)
        with self.writing() as connection:
            upgrade(connection)
        if self.file:
            self._use_write_ahead_log()
            self._guard = sqlite_file.FileGuard(self.file)

    def empty_log(self) -> None:
        """Empty SQLite's write-ahead log, which would otherwise keep a deleted game's text for a while."""
        if self.is_sqlite:
            with suppress(UnavailableError), self._translating_errors(), self._sqlite_writer() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()

    def backup(self, target: Path) -> int:
        """Copy the database as of one moment, while others go on writing. Returns the number of games copied."""
        if not self.file:
            raise StoreError("This copies SQLite databases only; back up PostgreSQL with pg_dump.")
        return back_up(self.file, target)

    def close(self) -> None:
        with self._write_lock:
            self._close_writer()
        self.engine.dispose()

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        """Turn the driver's errors into `UnavailableError`, apart from those that the data caused."""
        try:
            yield
        except (sa.exc.IntegrityError, sa.exc.DataError):
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, self.engine.dialect.loaded_dbapi.Error) as error:
            raise self._to_unavailable_error(error) from error

    def _to_unavailable_error(self, error: Exception) -> UnavailableError:
        """Our error for a driver's error. If that reports damage, the next check also reads the whole file."""
        cause = getattr(error, "orig", error)
        reason = str(cause).partition("\n")[0]
        if sqlite_file.is_damage(cause):
            if self._guard:
                self._guard.suspect_damage()
            return DamagedDatabaseError(reason)
        code = getattr(cause, "sqlite_errorcode", None) or getattr(cause, "sqlstate", None)
        if code in (sqlite3.SQLITE_FULL, _DISK_FULL):
            return UnavailableError(_("The server’s disk is full, so nothing can be saved for now."), reason)
        if code in (sqlite3.SQLITE_BUSY, _LOCK_TIMEOUT):
            return BusyError(_(_BUSY), reason)
        if code == _DEADLOCK:
            return DeadlockError(_(_BUSY), reason)
        return UnavailableError(_("The server can’t use its database at the moment."), reason)

    @contextmanager
    def _sqlite_writer(self) -> Iterator[sa.Connection]:
        """Take the write lock, or raise `BusyError`, and yield the connection that is kept for writing.

        SQLite has one writer at a time, so that connection stays out of the pool until something fails.
        """
        if not self._write_lock.acquire(timeout=2 * _TIMEOUT_SECONDS):
            raise BusyError(_(_BUSY), "Other requests kept SQLite’s write lock for too long.")
        try:
            self._writer = self._writer or self.engine.connect()
            yield self._writer
        except BaseException:
            self._close_writer()
            raise
        finally:
            self._write_lock.release()

    def _close_writer(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            writer.close()

    def _use_write_ahead_log(self) -> None:
        # While another server is starting, this pragma fails without waiting, so it is tried again.
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while True:
            try:
                with self.reading() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except UnavailableError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.05)


def _set_postgres_timeouts(connection: Any) -> None:
    connection.execute(_POSTGRES_TIMEOUTS)
    connection.commit()


def _parse_url(location: Path | str) -> sa.URL:
    """The SQLAlchemy URL for a file or a URL. Raises `StoreError` unless it is a SQLite file or PostgreSQL."""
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
