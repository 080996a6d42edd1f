"""What each import changed in a group, so that it can be taken back."""

import datetime
import secrets
from dataclasses import asdict, dataclass, field

import orjson
import sqlalchemy as sa

from scorekeeper.store.schema import spreadsheet_imports


@dataclass(slots=True)
class Changes:
    games: list[str] = field(default_factory=list)
    """The file ids of the games that were added."""
    results: int = 0
    """How many lone results were added. Each of their rows has the import's id."""
    people: list[str] = field(default_factory=list)
    """The ids of the people who were added."""
    names: list[tuple[str, str]] = field(default_factory=list)
    """Each person's id, with the digest of another name that the user said was theirs."""
    corrected_games: list[tuple[str, str, str, dict[str, str], str]] = field(default_factory=list)
    """Each game's file id; its rules, document and people before; and a digest of the game after."""
    corrected_results: list[tuple[int, int, int]] = field(default_factory=list)
    """Each lone result's id, and its totals before and after."""
    moved_results: list[tuple[int, str, str]] = field(default_factory=list)
    """Each lone result's id, and its evenings before and after, as year-month-day."""
    made_group: bool = False

    @property
    def added(self) -> int:
        return len(self.games) + self.results

    @property
    def corrected(self) -> int:
        return len(self.corrected_games) + len(self.corrected_results) + len(self.moved_results)


@dataclass(frozen=True, slots=True)
class Import:
    id: str
    file_name: str
    made_at: datetime.datetime
    changes: Changes


def new_import(file_name: str) -> Import:
    """An import that has changed nothing yet."""
    return Import(secrets.token_hex(8), file_name, datetime.datetime.now(datetime.UTC), Changes())


def save_import(connection: sa.Connection, group_id: int, done: Import) -> None:
    """Record what an import changed, so that it can be taken back."""
    row = asdict(done) | {"group_id": group_id, "changes": orjson.dumps(done.changes).decode()}
    connection.execute(spreadsheet_imports.insert(), row)


def imports_in(connection: sa.Connection, group_id: int) -> list[Import]:
    """The group's imports that have not been taken back, newest first."""
    query = spreadsheet_imports.select().where(spreadsheet_imports.c.group_id == group_id)
    rows = connection.execute(query.order_by(spreadsheet_imports.c.made_at.desc()))
    return [Import(row.id, row.file_name, row.made_at, Changes(**orjson.loads(row.changes))) for row in rows]
