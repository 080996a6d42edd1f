"""A SQLite database as a file on disk: how it is opened, and whether it is still there and sound."""

import os
import sqlite3
import threading
import time
from contextlib import closing
from functools import partial
from pathlib import Path, PurePath
from urllib.parse import quote

from scorekeeper.golf.wording.language import _
from scorekeeper.store.errors import DamagedDatabaseError, UnavailableError

# Every commit reaches the disk before it is answered (macOS needs `fullfsync` for that), and a deleted game is
# overwritten.
SQLITE_PRAGMAS = ("foreign_keys = ON", "synchronous = FULL", "fullfsync = ON", "secure_delete = ON")
_REST_PER_SECOND_OF_CHECKING = 100


def configure(connection: sqlite3.Connection) -> None:
    for pragma in SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    # Bytes that are not text then spoil their own game, and not the whole query.
    connection.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")


def create_private(file: Path) -> None:
    """The file holds every game's edit link, so other users of the machine may not read it."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)


def file_uri(file: PurePath) -> str:
    """Not `as_uri()`: for a Windows share that gives `file://nas/…`, and SQLite refuses a URI with a host."""
    path = file.as_posix()
    return f"file://{'' if path.startswith('/') else '/'}{quote(os.fsencode(path), safe='/:')}"


def open_existing(file: Path, option: str = "mode=rw") -> sqlite3.Connection:
    """Unlike `sqlite3.connect`, this never makes an empty database."""
    connection = sqlite3.connect(f"{file_uri(file.resolve())}?{option}", uri=True)
    try:
        configure(connection)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def is_damage(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def find_damage(file: Path, check: str = "quick_check") -> str | None:
    """What is wrong with the file's pages. A new connection reads them from the disk, not from its cache."""
    try:
        with closing(open_existing(file)) as connection:
            if not connection.execute("PRAGMA page_count").fetchone()[0]:
                return "it is empty"
            verdict = connection.execute(f"PRAGMA {check}(1)").fetchone()[0]
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        verdict = str(error)
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


class FileGuard:
    """SQLite goes on writing to a file that has been deleted, replaced or damaged. This notices."""

    def __init__(self, file: Path) -> None:
        self._file, self._opened = file, file.stat()
        self._checked_as: tuple[int, int] | None = None
        self._damage: str | None = None
        self._next_check = 0.0
        self._checking = threading.Lock()

    def check_in_place(self) -> os.stat_result:
        try:
            now = self._file.stat()
        except OSError as error:
            raise _lost(f"{self._file}: {error.strerror}. Put it back, or restore a backup and restart.") from error
        if not os.path.samestat(now, self._opened):
            raise _lost(f"{self._file} was replaced while in use. Stop the server, restore it again, and restart.")
        return now

    def check_sound(self, at_once: bool = False) -> None:
        """Reads the whole file, but only if it has changed and, unless `at_once`, for at most 1% of the time."""
        now = self.check_in_place()
        seen = (now.st_mtime_ns, now.st_size)
        due = seen != self._checked_as and (at_once or time.monotonic() >= self._next_check)
        if due and self._checking.acquire(blocking=at_once):
            try:
                began = time.monotonic()
                self._damage, self._checked_as = find_damage(self._file), seen
                self._next_check = began + (time.monotonic() - began) * _REST_PER_SECOND_OF_CHECKING
            finally:
                self._checking.release()
        if self._damage:
            raise DamagedDatabaseError(f"{self._file}: {self._damage}")

    def suspect_damage(self) -> None:
        """A failing disk changes no modification time, so a query may be the first to know."""
        self._checked_as = None


def _lost(reason: str) -> UnavailableError:
    return UnavailableError(_("The server has lost its database, so nothing can be saved for now."), reason)
