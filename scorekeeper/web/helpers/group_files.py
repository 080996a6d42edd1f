"""Importing and exporting whole groups. A large one takes seconds, so they wait in a short queue, as PDFs do."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from tempfile import SpooledTemporaryFile
from typing import cast

from flask import Response, current_app, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.store.errors import BusyError
from scorekeeper.store.groups import importing
from scorekeeper.store.groups.exporting import export_group
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.web.forms.once import KEY_FIELD
from scorekeeper.web.helpers.context import device
from scorekeeper.web.helpers.dates import dated
from scorekeeper.web.helpers.downloads import download, safe_title
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.web.helpers.sent_json import read_sent_json
from scorekeeper.wire.group_file import LARGEST_GROUP_FILE, GroupFile, group_from_dict
from scorekeeper.work_queue import WorkQueue

_PLACES = 3
"""With the four places for PDFs, this leaves one of the server's eight threads always free for the tables."""
_LONGEST_WAIT_SECONDS = 30
_LARGEST_UNQUEUED_FILE = 8 * 1024
"""Room for a new group's name and people, which should not have to wait for somebody's backup."""
_LARGEST_EXPORT_IN_MEMORY = 1024 * 1024
_SWITCH_INTERVAL_SECONDS = 0.0001
"""A saved hand gives up Python's global lock at each query, and a busy thread usually keeps that lock for 5 ms."""


class _ExportFile(SpooledTemporaryFile[bytes]):
    def __del__(self) -> None:
        """The response closes the file once it is sent. This closes one that never was."""
        self.close()


def new_queue() -> WorkQueue:
    """The queue in which groups' imports and exports take turns."""
    return WorkQueue(_PLACES, _busy_error)


def allow_group_file() -> None:
    """Let this request be as large as a group file. Call it before the body is read."""
    request.max_content_length = LARGEST_GROUP_FILE


def create_from_file(data: bytes, request_key: str | None) -> StoredGroup:
    """Make a group from a group file or a phone's backup. The same file with the same key gives the same group."""
    key = hashlib.sha256(f"{request_key}\n".encode() + data).hexdigest() if request_key else None
    with turn_in_queue() if len(data) > _LARGEST_UNQUEUED_FILE else nullcontext():
        return importing.create_group(groups(), _parse_group_file(data), key)


def restore_from_file(link: str, data: bytes) -> int:
    """Wait in the queue, then add to the group what it lacks from this file. Returns the number of games added."""
    with turn_in_queue():
        return importing.restore(groups(), link, _parse_group_file(data))


def import_group(data: bytes) -> ResponseReturnValue:
    """Create a group from the file that a form sent, remember it on this phone, and redirect to it."""
    return open_new_group(create_from_file(data, request.form.get(KEY_FIELD)))


def restore_group(link: str, data: bytes) -> ResponseReturnValue:
    """Add what the group lacks from the file that a form sent, and redirect to the group with a message."""
    added = restore_from_file(link, data)
    some = ngettext("{count} game was added.", "{count} games were added.", added)
    flash(some if added else _("The group has every game in that file already."))
    return redirect(url_for("groups.page", link=link), 303)


def open_new_group(group: StoredGroup) -> ResponseReturnValue:
    """Remember the group on this phone, and redirect to its page."""
    groups().remember(device(), group)
    return redirect(url_for("groups.page", link=group.link), 303)


def download_group(group: StoredGroup) -> Response:
    """Wait in the queue, then send the group's file. A temporary copy lets a slow download hold no thread."""
    file = _ExportFile(_LARGEST_EXPORT_IN_MEMORY)
    with turn_in_queue():
        for piece in export_group(groups(), group):
            file.write(piece)
    return download(file, "application/json", f"{safe_title(group.name)}.group.json")


def _parse_group_file(data: bytes) -> GroupFile:
    """Parse a group file. A game with no date is dated today."""
    file = group_from_dict(read_sent_json(data, LARGEST_GROUP_FILE))
    return replace(file, games=[replace(entry, game=dated(entry.game)) for entry in file.games])


@contextmanager
def turn_in_queue() -> Iterator[None]:
    """Wait for a turn at slow work, or raise `BusyError`. During it, Python switches threads more often."""
    with cast(WorkQueue, current_app.extensions["group_file_queue"]).turn(_LONGEST_WAIT_SECONDS):
        usual_interval = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
        try:
            yield
        finally:
            sys.setswitchinterval(usual_interval)


def _busy_error() -> BusyError:
    """The error for when too many groups are being imported or backed up at once."""
    message = _("Several groups are being imported or backed up at the moment; try again in a few seconds.")
    return BusyError(message, "The queue for group files is full.")
