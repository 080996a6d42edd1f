"""For the statements behind every poll and every saved hand, where SQLAlchemy took longer than the database."""

import collections
from typing import Any

import sqlalchemy as sa


class Prepared:
    """A statement compiled once, and run straight on the driver. Values are not converted: use text and integers."""

    def __init__(self, statement: sa.ClauseElement, *set_columns: str) -> None:
        self._statement, self._set_columns = statement, list(set_columns) or None
        self._sql: dict[str, str] = {}
        names = statement.selected_columns.keys() if isinstance(statement, sa.Select) else []
        self._row: Any = collections.namedtuple("Row", names)  # type: ignore[misc]

    def run(self, connection: sa.Connection, **values: str | int | None) -> Any:
        """The driver's cursor."""
        dialect = connection.dialect
        if dialect.name not in self._sql:
            self._sql[dialect.name] = str(self._statement.compile(dialect=dialect, column_keys=self._set_columns))
        driver: Any = connection.connection.dbapi_connection
        return driver.execute(self._sql[dialect.name], values)

    def rows(self, connection: sa.Connection, **values: str | int | None) -> list[Any]:
        return list(map(self._row._make, self.run(connection, **values).fetchall()))
