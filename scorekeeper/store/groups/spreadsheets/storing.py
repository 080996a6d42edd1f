"""Stores what a file adds to a group, all or nothing.

As in a restore, everything slow is done with no lock held. If the group has changed by the time that it is locked,
perhaps by this same file, the import is planned again.
"""

from collections.abc import Mapping
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

import sqlalchemy as sa

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import name_digest
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.store.groups.exporting import games_of
from scorekeeper.store.groups.groups import Groups, insert_group
from scorekeeper.store.groups.importing import build_rows, insert_rows
from scorekeeper.store.groups.lone_results import add_lone_results
from scorekeeper.store.groups.membership import delete_unused_people
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import StoredGroup, count_games, find_group, mark_records_changed
from scorekeeper.store.groups.spreadsheets.correcting import correct
from scorekeeper.store.groups.spreadsheets.log import Import, new_import, save_import
from scorekeeper.store.groups.spreadsheets.planning import Plan, group_state, plan_import
from scorekeeper.store.locks import retry_on_deadlock
from scorekeeper.store.prepared import insert_many
from scorekeeper.store.schema import people
from scorekeeper.wire.group_file import GroupGame, check_file_size, check_room
from scorekeeper.wire.importing.doubts import DoubtError
from scorekeeper.wire.importing.found import Found


class Verdict(StrEnum):
    """What to do with scores in the file that are close to stored ones."""

    USE_FILE = "use-file"
    KEEP_STORED = "keep-stored"
    ADD_SEPARATELY = "add-separately"
    ADD_AGAIN = "add-again"
    """Add everything in the file, even scores that are the same as stored ones."""


class Choices(NamedTuple):
    """What the user has said about an import, beyond how to read the file."""

    people: Mapping[str, str] = {}
    """A person's id, or `SOMEONE_NEW`, for some of the file's names."""
    verdict: Verdict | None = None
    file_name: str = ""
    group_name: str = ""
    """The name for a new group."""
    holes: int | None = None
    """How many holes were played, for a file that has only totals. None means the group's usual number."""


def verdict_question(count: int) -> DoubtError:
    """The question to ask about this many differences."""
    question = ngettext(
        "{count} result in this file is nearly the same as one that the group has. Which is right?",
        "{count} results in this file are nearly the same as ones that the group has. Which are right?",
        count,
    )
    options: dict[str, str] = {
        Verdict.USE_FILE: _("The file: correct the group"),
        Verdict.KEEP_STORED: _("The group: leave it as it is"),
        Verdict.ADD_SEPARATELY: _("Both: they are separate games"),
    }
    return DoubtError(question, options)


@retry_on_deadlock
def store_import(groups: Groups, link: str | None, found: Found, choices: Choices) -> tuple[StoredGroup, Import]:
    """Add what is new to the group with this edit link, or to a new group. Returns the group and what changed.

    Scores close to stored ones are treated as the verdict says, which may overwrite them. With no verdict, they
    raise the `DoubtError` from `verdict_question`.
    """
    while True:
        group = groups.find(link).editable() if link else None
        plan = plan_import(
            groups, group, found, choices.people, choices.holes, compare=choices.verdict != Verdict.ADD_AGAIN
        )
        if plan.differences and not choices.verdict:
            raise verdict_question(len(plan.differences))
        if choices.verdict == Verdict.ADD_SEPARATELY:
            plan.games += [one.given for one in plan.differences if isinstance(one.given, GroupGame)]
            plan.results += [one.given for one in plan.differences if isinstance(one.given, LoneResult)]
        if plan.games or plan.results:
            _check_size(groups, group, plan)
        new_games = list(map(build_rows, plan.games))

        done = new_import(choices.file_name)
        changes = done.changes
        changes.games, changes.results = [str(entry.id) for entry in plan.games], len(plan.results)
        changes.people, changes.made_group = sorted(plan.new_people), not link
        with groups.database.writing() as connection:
            if not link:
                group = insert_group(connection, choices.group_name)
            elif plan.state != group_state(connection, (group := find_group(connection, link, lock=True)).id):
                continue
            check_room(games=count_games(connection, group.id) + len(new_games))
            insert_many(connection, people, [row | {"group_id": group.id} for row in plan.roster.new_rows])
            plan.roster.new_rows.clear()
            insert_rows(connection, group.id, plan.roster, new_games)
            add_lone_results(connection, group.id, plan.results, done.id)
            if choices.verdict == Verdict.USE_FILE:
                correct(connection, group.id, plan.differences, changes)
            if changes.added or changes.corrected:
                changes.names = _remember_names(connection, group.id, plan)
                save_import(connection, group.id, done)
                mark_records_changed(connection, group.id)
            delete_unused_people(connection, group.id)
            return group, done


def _check_size(groups: Groups, group: StoredGroup | None, plan: Plan) -> None:
    """Refuse an import that would make the group too large to back up."""
    all_games = chain(games_of(groups, group) if group else (), plan.games)
    results = [*(groups.lone_results(group) if group else ()), *plan.results]
    check_file_size(group.name if group else "", list(plan.roster.people.values()), all_games, results)


def _remember_names(connection: sa.Connection, group_id: int, plan: Plan) -> list[tuple[str, str]]:
    """Store the file's other names for people, for next week's file. Returns each new digest with its person's id."""
    roster, learnt = Roster(connection, group_id), []
    for name, planned in plan.people.items():
        person, digest = roster.person(planned.id), name_digest(name)
        if digest != name_digest(person.name) and digest not in person.former_names:
            roster.set_former_names(person, person.former_names | {digest})
            learnt.append((person.id, digest))
    return learnt
