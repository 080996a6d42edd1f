"""Takes an import back."""

from collections.abc import Collection

import sqlalchemy as sa

from scorekeeper.golf.errors import MissingError
from scorekeeper.golf.wording.language import _
from scorekeeper.store.closed_links import close_links
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.lone_results import remove_imported_lone_results
from scorekeeper.store.groups.membership import delete_unused_people
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import EDIT_TOKEN, GROUP_GAMES, StoredGroup, in_batches, mark_records_changed
from scorekeeper.store.groups.spreadsheets.correcting import undo_corrections
from scorekeeper.store.groups.spreadsheets.log import Changes, Import, imports_in
from scorekeeper.store.locks import lock_games, retry_on_deadlock
from scorekeeper.store.schema import games, group_games, people, spreadsheet_imports
from scorekeeper.store.schema import groups as groups_table


def list_imports(groups: Groups, group: StoredGroup) -> list[Import]:
    """The group's imports that can be taken back, newest first."""
    with groups.database.reading() as connection:
        return imports_in(connection, group.id)


@retry_on_deadlock
def take_back(groups: Groups, link: str, import_id: str, keep_group: bool = True) -> bool:
    """Delete what an import added, with the people whom it alone brought, and undo its corrections.

    Unless `keep_group`, a group that it made and that is now empty is deleted too. Returns whether the group remains.
    """
    with groups.changing(link) as (connection, group):
        imports = imports_in(connection, group.id)
        done = next((one for one in imports if one.id == import_id), None)
        if not done:
            raise MissingError(_("This group has no such import. It may have been taken back already."))
        # A game that was deleted and then imported again belongs to the later import.
        again = (later.changes.games for later in imports[: imports.index(done)])
        _delete_games(connection, group.id, set(done.changes.games).difference(*again))
        undo_corrections(connection, group.id, done.changes)
        remove_imported_lone_results(connection, group.id, done.id)
        _forget_people(connection, group.id, done.changes)
        connection.execute(spreadsheet_imports.delete().where(spreadsheet_imports.c.id == done.id))
        mark_records_changed(connection, group.id)
        remains = keep_group or not (done.changes.made_group and _delete_if_empty(connection, group.id))
    groups.database.empty_log()
    return remains


def _delete_games(connection: sa.Connection, group_id: int, file_ids: Collection[str]) -> None:
    """Delete those of these games that the group still has and can change. Their rematches stay."""
    query = sa.select(games.c.id, group_games.c.file_id, EDIT_TOKEN).select_from(GROUP_GAMES)
    rows = connection.execute(query.where(group_games.c.group_id == group_id).order_by(games.c.id))
    for batch in in_batches([row.id for row in rows if row.file_id in file_ids and row.edit_token]):
        these = games.c.id.in_(batch)
        lock_games(connection, these)
        for links in connection.execute(sa.select(games.c.token, games.c.watch_token).where(these)).all():
            close_links(connection, "deleted", *links)
        connection.execute(games.delete().where(these))


def _forget_people(connection: sa.Connection, group_id: int, changes: Changes) -> None:
    """Forget the names that an import taught, and delete the people whom it brought unless they have other results."""
    roster = Roster(connection, group_id)
    for person_id, digest in changes.names:
        if person := roster.find(person_id):
            roster.set_former_names(person, person.former_names - {digest})
    # Renaming or merging has made some of them listed. One stays so if someone from elsewhere was merged into them.
    own = people.c.group_id == group_id
    brought, others = set(changes.people), people.c.id.not_in(changes.people)
    brought -= set(connection.scalars(sa.select(people.c.merged_into).where(own, others)))
    connection.execute(people.update().where(own, people.c.id.in_(brought)).values(listed=False))
    delete_unused_people(connection, group_id)


def _delete_if_empty(connection: sa.Connection, group_id: int) -> bool:
    """Delete the group if it has no people or games, and return whether it was deleted."""
    unused = (~sa.exists().where(table.c.group_id == group_id) for table in (people, group_games))
    return bool(connection.execute(groups_table.delete().where(groups_table.c.id == group_id, *unused)).rowcount)
