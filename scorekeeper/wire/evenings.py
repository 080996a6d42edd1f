"""What a group file holds about club evenings: the table that a game was drawn for, and lone results."""

import datetime
from collections.abc import Collection
from typing import Any

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import MOST_START_TOTAL, located
from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.tables import MOST_TABLES, Table
from scorekeeper.golf.notation.dates import parse_date
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.json_text import as_list, as_number, as_object, as_text


def table_to_dict(table: Table) -> dict[str, Any]:
    return {"evening": table.evening.isoformat(), "round": table.round, "number": table.number}


def read_table(value: object) -> Table:
    given = as_object(value, "“table”", Table._fields)
    return Table(_read_evening(given), read_table_number(given, "round"), read_table_number(given, "number"))


def read_table_number(given: dict[str, Any], key: str) -> int:
    """Read the number of a round or a table."""
    return _read_number(given, key, 1, MOST_TABLES)


def lone_result_to_dict(result: LoneResult) -> dict[str, Any]:
    return result._asdict() | {"evening": result.evening.isoformat(), "rules": result.rules.differences()}


def read_lone_results(value: object, person_ids: Collection[str]) -> list[LoneResult]:
    """Read a file's lone results, each of which must be for one of the file's people."""
    results = []
    for number, line in enumerate([] if value is None else as_list(value, "“lone_results”"), 1):
        with located(f"“lone_results” {number}"):
            given = as_object(line, _("A result"), LoneResult._fields)
            if (person := as_text(given.get("person"), "“person”")) not in person_ids:
                raise GolfError(_("This group has nobody with the id {id}.", id=quoted(person)))
            total = _read_number(given, "total", -MOST_START_TOTAL, MOST_START_TOTAL)
            results.append(LoneResult(person, _read_evening(given), total, Rules.from_dict(given.get("rules", {}))))
    return results


def _read_evening(given: dict[str, Any]) -> datetime.date:
    with located("“evening”"):
        return parse_date(as_text(given.get("evening"), "“evening”"))


def _read_number(given: dict[str, Any], key: str, least: int, most: int) -> int:
    number = as_number(given.get(key), f"“{key}”")
    if not least <= number <= most:
        blanks = {"key": key, "least": least, "most": most, "given": quoted(number)}
        raise GolfError(_("“{key}” must be from {least} to {most}, not {given}.", **blanks))
    return number
