"""The forms that make a group, from names or from a file, and that restore one. Only these take a large file."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.people import Person, check_namesakes, new_person_id
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.importing import create_group
from scorekeeper.web.forms.importing import NEW_GROUP
from scorekeeper.web.helpers.group_context import groups, settings_page, typed_names
from scorekeeper.web.helpers.group_files import allow_group_file, import_group, open_new_group, restore_group
from scorekeeper.web.helpers.import_steps import handle_import
from scorekeeper.web.helpers.spreadsheets import starts_like_json
from scorekeeper.web.serving.limits import limit_new_games
from scorekeeper.wire.group_file import GroupFile, group_name

blueprint = Blueprint("group_files", __name__, url_prefix="/groups")


@blueprint.url_value_preprocessor
def _allow_large_files(endpoint: str | None, _values: object) -> None:
    """Raise the size limit for the routes that take a group file, before anything has read the form."""
    if endpoint != "group_files.create":
        allow_group_file()


@blueprint.errorhandler(GolfError)
def _show_mistake(error: GolfError) -> ResponseReturnValue:
    """Show the group's settings, or else the form for a new group, with the error."""
    link = (request.view_args or {}).get("link")
    return settings_page(link, str(error)) if link else render_template("groups/new.html", problem=str(error)), 422


@blueprint.get("")
def form() -> str:
    """Show the form for a new group."""
    return render_template("groups/new.html")


@blueprint.post("")
@limit_new_games
def create() -> ResponseReturnValue:
    """Create a group with the typed name and people, remember it on this phone, and redirect to it."""
    name, names = request.form.get("name", ""), typed_names(request.form.get("people", ""))
    if not name.strip():
        raise GolfError(_("Give the group a name."))
    check_namesakes(names)
    file = GroupFile(group_name(name), [Person(new_person_id(), person) for person in names])
    return open_new_group(create_group(groups(), file))


@blueprint.post("/import")
@limit_new_games
def import_file() -> ResponseReturnValue:
    """Create a group from the uploaded file, and redirect to it. A spreadsheet is previewed."""
    data = _sent_file()
    return import_group(data) if starts_like_json(data) else handle_import(NEW_GROUP)


@blueprint.post("/<link>/restore")
@limit_new_games
def restore(link: str) -> ResponseReturnValue:
    """Add what the group lacks from the uploaded file, and redirect to the group. A spreadsheet is previewed."""
    groups().find(link).editable()
    data = _sent_file()
    return restore_group(link, data) if starts_like_json(data) else handle_import(link)


def _sent_file() -> bytes:
    """The uploaded file's bytes. Raises `GolfError` if there is none."""
    if upload := request.files.get("file"):
        data: bytes = upload.read()
        upload.seek(0)  # The preview of a spreadsheet reads it again.
        return data
    raise GolfError(_("Choose a saved copy first."))
