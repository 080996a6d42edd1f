"""The JSON API: importing a spreadsheet into a group, and taking an import back."""

from flask import Blueprint, Response, jsonify, request

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.options import check_holes
from scorekeeper.store.groups.spreadsheets.storing import Choices, store_import
from scorekeeper.store.groups.spreadsheets.taking_back import list_imports, take_back
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.web.helpers.group_state import state_response
from scorekeeper.web.helpers.spreadsheets import split_answers, turn_to_read
from scorekeeper.web.serving.limits import limit_new_games
from scorekeeper.wire.game_file import read_date
from scorekeeper.wire.importing import DoubtError, read_file
from scorekeeper.wire.importing.grid import LARGEST_SPREADSHEET

blueprint = Blueprint("api_imports", __name__, url_prefix="/api/groups/<link>")


@blueprint.errorhandler(DoubtError)
def _ask(doubt: DoubtError) -> tuple[Response, int]:
    """A 422 with a question about the file, and the `read_as` values that answer it. With none, it asks for `date`."""
    question = str(doubt) if doubt.options else _("{question} Add date=YYYY-MM-DD to the address.", question=doubt)
    return jsonify(error=question, answers=list(doubt.options), labels=dict(doubt.options)), 422


@blueprint.post("/import")
@limit_new_games
def import_file(link: str) -> Response:
    """Add what is new in the body's spreadsheet, and answer with the group's state."""
    groups().find(link).editable()
    request.max_content_length = LARGEST_SPREADSHEET
    data, (answers, verdict) = _sent_file(), split_answers(request.args.getlist("read_as"))
    holes = check_holes(request.args["holes"]) if "holes" in request.args else None
    with turn_to_read(data):
        found = read_file(data, answers, date=read_date(request.args.get("date")), guess_western=False).checked()
        _group, done = store_import(groups(), link, found, Choices(_chosen_people(), verdict, holes=holes))
    changes = done.changes
    return state_response(
        groups().find(link),
        added=changes.added,
        corrected=changes.corrected,
        left_out=list(dict.fromkeys(line.heading for line in found.left_out)),
        import_id=done.id if changes.added or changes.corrected else None,
    )


@blueprint.get("/imports")
def list_all(link: str) -> Response:
    """Answer with the imports that can be taken back, newest first."""
    imports = list_imports(groups(), groups().find(link).editable())
    return jsonify(
        imports=[
            {
                "id": one.id,
                "date": str(one.made_at.date()),
                "added": one.changes.added,
                "corrected": one.changes.corrected,
            }
            for one in imports
        ]
    )


@blueprint.delete("/imports/<import_id>")
def undo(link: str, import_id: str) -> Response:
    """Take an import back, and answer with the group's state."""
    take_back(groups(), link, import_id)
    return state_response(groups().find(link))


def _sent_file() -> bytes:
    """The request's body, or its field `file` if it is a form with an upload."""
    if request.mimetype == "multipart/form-data" and "file" in request.files:
        return bytes(request.files["file"].read())
    return request.get_data()


def _chosen_people() -> dict[str, str]:
    """A person's id for each name that the request's `person=NAME=ID` arguments give."""
    parts = [argument.rpartition("=") for argument in request.args.getlist("person")]
    if not all(name and person for name, _equals, person in parts):
        raise GolfError(_("“person” must be a name from the file, then “=”, then a person’s id or “new”."))
    return {name: person for name, _equals, person in parts}
