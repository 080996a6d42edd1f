"""Backs up a SQLite database. The new copy is checked before it replaces the last one."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from scorekeeper.store.errors import StoreError
from scorekeeper.store.rows import readable_game
from scorekeeper.store.sqlite_file import find_damage, open_existing


def back_up(source: Path, target: Path) -> int:
    """Copy the database as of one moment, while others go on writing. Returns the number of games copied.

    Raises `StoreError`, and leaves `target` alone, if it is not a backup or the copy is damaged or has lost every game.
    """
    games_before = _check_target_and_count_games(source, target)
    place = target.resolve()  # If `target` is a symbolic link, it stays one.
    handle, name = tempfile.mkstemp(".partial", f"{place.name}.", place.parent)
    os.close(handle)
    partial = Path(name)
    try:
        with closing(open_existing(source)) as original, closing(open_existing(partial)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        if damage := find_damage(partial, "integrity_check"):
            raise StoreError(f"The backup failed, as {source} is damaged ({damage}). {target} was left as it is.")
        copied = _count_games(partial) or 0
        if games_before and not copied:
            raise StoreError(f"{source} has no games, so {target}, which has {games_before}, was left as it is.")
        if games_before and (damaged := _first_damaged_game(partial)):
            raise StoreError(
                f"Game {damaged} is damaged, so {target}, which may hold a good copy of it, was left as it is. "
                "Name a new file, or delete that game; `scorekeeper games` gives its link."
            )
        partial.replace(place)
        return copied
    except sqlite3.Error as error:
        raise StoreError(f"The backup failed: {error}.") from error
    finally:
        partial.unlink(missing_ok=True)


def _check_target_and_count_games(source: Path, target: Path) -> int:
    """Count the games in the backup to be replaced. Raises unless that is a backup, an empty file or a new name."""
    own_files = [Path(f"{source}{suffix}").resolve() for suffix in ("", "-wal", "-shm")]
    if target.resolve() in own_files or (target.exists() and target.samefile(source)):
        raise StoreError(f"{target} is the database itself; name another file for the copy.")
    if not target.exists():
        return 0
    if not target.is_file():
        kind = "a folder" if target.is_dir() else "a pipe, socket or device"
        raise StoreError(f"{target} is {kind}; name a file for the copy.")
    count = _count_games(target) if target.stat().st_size else 0
    if count is None:
        raise StoreError(f"{target} exists and is not a backup; name another file for the copy.")
    return count


def _count_games(file: Path) -> int | None:
    """The number of games in a file, or None if it is not one of our databases."""
    try:
        with closing(open_existing(file, "immutable=1")) as connection:
            return int(connection.execute("SELECT count(watch_token) FROM games").fetchone()[0])
    except sqlite3.Error:
        return None


def _first_damaged_game(file: Path) -> int | None:
    """The id of the first game that can't be decoded. SQLite's own check does not look at the text in a row."""
    with closing(open_existing(file)) as connection:
        rows = connection.execute("SELECT id, rules, document FROM games")
        with closing(rows):
            return next((number for number, rules, document in rows if not readable_game(rules, document)), None)
