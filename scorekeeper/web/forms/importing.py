"""The import page's form. Each preview carries the file and all that the user has said, so the server keeps nothing."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass

from flask import request

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import LONGEST_TITLE
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.store.groups.spreadsheets.storing import Verdict
from scorekeeper.web.helpers.spreadsheets import split_answers
from scorekeeper.wire.importing.grid import LARGEST_SPREADSHEET

LARGEST_IMPORT_FORM = LARGEST_SPREADSHEET * 3 // 2
"""Room for the largest spreadsheet as text in a hidden field, and for the other fields."""
NO_GROUP, NEW_GROUP = "none", "new"
"""The values of the field `group` that are not a group's link."""


@dataclass(frozen=True, slots=True)
class ImportForm:
    data: bytes
    file_name: str
    answers: list[str]
    """The answers to the questions that were put to the user, from the fields `answer`, `answer-2` and so on."""
    switches: list[str]
    """The answers that overrule a guess, from the fields `switch-1` and so on."""
    marks: list[str]
    """The answers that change the mark of a row or column."""
    verdict: Verdict | None

    @property
    def all_answers(self) -> list[str]:
        return [*self.answers, *self.switches, *self.marks]

    @property
    def carried(self) -> str:
        """The file compressed into text, for a hidden field to carry to the next page."""
        return urlsafe_b64encode(zlib.compress(self.data)).decode()

    @property
    def wants_import(self) -> bool:
        """Whether the user asked to import the file, rather than only to see the preview again."""
        is_kept = "keep" in request.form or self.verdict == Verdict.ADD_AGAIN
        return is_kept and not {"update", "reset"} & request.form.keys()

    def typed(self, field: str) -> str | None:
        """The text in a field, or None if it still has the value that the file gave it."""
        text = request.form.get(field)
        return None if text == request.form.get(f"guessed-{field}") else text

    def details(self) -> list[tuple[str, str]]:
        """The posted title, date, holes and people, to pass on as hidden fields while the preview can't show them."""
        return [
            field
            for field in request.form.items()
            if field[0].startswith(("title", "date", "holes", "guessed-", "person-"))
        ]

    def chosen_people(self, group: StoredGroup | None) -> dict[str, str]:
        """The person whom the user chose in this group, for each name that they changed."""
        prefix = person_field(group, "")
        return {key.removeprefix(prefix): id_ for key, id_ in request.form.items() if key.startswith(prefix) and id_}


def read_import_form() -> ImportForm:
    """Read the request's form. Raises `GolfError` if it has no file."""
    data, name = _sent_file()
    answers, verdict = split_answers([*_posted_values("answer"), *_posted_values("verdict")])
    # The answers to some questions are marks. They come first, so that the grid's menus overrule them.
    marks = [*(answer for answer in answers if "=" in answer), *_posted_values("mark")]
    answers = [answer for answer in answers if "=" not in answer]
    switches, marks = ([], []) if "reset" in request.form else (_posted_values("switch"), marks)
    printable = "".join(filter(str.isprintable, name))[:LONGEST_TITLE]
    return ImportForm(data, printable, answers, switches, marks, verdict)


def person_field(group: StoredGroup | None, name: str) -> str:
    """The name of the form field that says who `name` is. It has the group's id, so another group ignores it."""
    return f"person-{group.id if group else NEW_GROUP}-{name}"


def _posted_values(prefix: str) -> list[str]:
    """The values, other than empty ones, of the posted fields whose names start with this."""
    return [value for key, value in request.form.items(multi=True) if key.startswith(prefix) and value]


def _sent_file() -> tuple[bytes, str]:
    """The bytes and name of the file that was uploaded, pasted or carried from the last page. Raises if none was."""
    if upload := request.files.get("file"):
        return upload.read(), upload.filename or ""
    if (pasted := request.form.get("pasted", "")).strip():
        return pasted.encode(), ""
    with suppress(KeyError, ValueError, zlib.error):
        data = zlib.decompressobj().decompress(urlsafe_b64decode(request.form["carried"]), LARGEST_SPREADSHEET + 1)
        return data, request.form.get("file_name", "")
    raise GolfError(_("Choose a game file first, or paste the scores."))
