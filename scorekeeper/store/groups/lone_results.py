"""Stores the totals that an evening holds with no table. Whoever changes them must have the group locked."""

from collections.abc import Collection, Iterable
from functools import lru_cache

import orjson
import sqlalchemy as sa

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.records import ALL_TIME, Period
from scorekeeper.golf.rules import Rules
from scorekeeper.store.groups.membership import delete_unused_people
from scorekeeper.store.groups.rows import in_batches, mark_records_changed
from scorekeeper.store.schema import lone_results
from scorekeeper.wire.document import encode_rules


def add_lone_results(
    connection: sa.Connection, group_id: int, results: Iterable[LoneResult], import_id: str | None = None
) -> None:
    """Store results for people whom the group has. `import_id` lets an import take them back later."""
    rows = [
        {"person_id": one.person, "evening": one.evening, "total": one.total, "rules": encode_rules(one.rules)}
        for one in results
    ]
    if rows:
        connection.execute(lone_results.insert().values(group_id=group_id, import_id=import_id), rows)
        mark_records_changed(connection, group_id)


def lone_results_in(connection: sa.Connection, group_id: int, period: Period = ALL_TIME) -> dict[int, LoneResult]:
    """The group's lone results by their ids, oldest evening first."""
    row = lone_results.c
    query = sa.select(row.id, row.person_id, row.evening, row.total, row.rules).where(row.group_id == group_id)
    if period.first:
        query = query.where(row.evening >= period.first)
    if period.last:
        query = query.where(row.evening <= period.last)
    return {
        result_id: LoneResult(person, evening, total, _decoded_rules(rules))
        for result_id, person, evening, total, rules in connection.execute(query.order_by(row.evening, row.id))
    }


def correct_lone_result(connection: sa.Connection, group_id: int, result_id: int, total: int) -> None:
    own = lone_results.c.group_id == group_id, lone_results.c.id == result_id
    connection.execute(lone_results.update().where(*own).values(total=total))
    mark_records_changed(connection, group_id)


def remove_lone_results(connection: sa.Connection, group_id: int, result_ids: Collection[int]) -> None:
    """Delete these results, and anyone who was added to the group only for them."""
    for batch in in_batches(list(result_ids)):
        connection.execute(
            lone_results.delete().where(lone_results.c.group_id == group_id, lone_results.c.id.in_(batch))
        )
    delete_unused_people(connection, group_id)
    mark_records_changed(connection, group_id)


def remove_imported_lone_results(connection: sa.Connection, group_id: int, import_id: str) -> int:
    """Delete the results that one import added, and anyone added only for them. Returns the number of results."""
    theirs = lone_results.c.group_id == group_id, lone_results.c.import_id == import_id
    result_ids = connection.scalars(sa.select(lone_results.c.id).where(*theirs)).all()
    remove_lone_results(connection, group_id, result_ids)
    return len(result_ids)


@lru_cache(maxsize=64)
def _decoded_rules(text: str) -> Rules:
    return Rules.from_dict(orjson.loads(text))
