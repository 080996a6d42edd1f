"""The pages that take in a spreadsheet, pasted cells, a game file or a group file, and that take an import back."""

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.store.groups.spreadsheets.log import Import
from scorekeeper.store.groups.spreadsheets.taking_back import list_imports, take_back
from scorekeeper.web.forms.importing import LARGEST_IMPORT_FORM, NEW_GROUP
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.web.helpers.import_steps import file_page, handle_import
from scorekeeper.web.serving.limits import limit_new_games

blueprint = Blueprint("importing", __name__)


@blueprint.app_url_value_preprocessor
def _allow_large_files(endpoint: str | None, _values: object) -> None:
    """Raise the size limits for the routes that take a file, before anything has read the form."""
    if endpoint in ("home.import_file", "importing.into_group", "importing.into_new_group"):
        request.max_content_length = request.max_form_memory_size = LARGEST_IMPORT_FORM


def import_form() -> str:
    return render_template("importing/page.html")


@limit_new_games
def import_file() -> ResponseReturnValue:
    """Preview or store the sent file, when the user did not come from a group's page."""
    return handle_import(None)


@blueprint.get("/groups/<link>/import")
def group_form(link: str) -> str:
    """Show the form that imports into a group, and the group's earlier imports."""
    return file_page(link)


@blueprint.post("/groups/<link>/import")
@limit_new_games
def into_group(link: str) -> ResponseReturnValue:
    """Preview or store the sent file, with this group as the suggested destination."""
    groups().find(link).editable()
    return handle_import(link)


@blueprint.post("/import/new-group")
@limit_new_games
def into_new_group() -> ResponseReturnValue:
    return handle_import(NEW_GROUP)


@blueprint.post("/groups/<link>/imports/<import_id>/take-back")
def undo(link: str, import_id: str) -> ResponseReturnValue:
    """Take an import back and redirect to the group. If that deletes the group, redirect to the import page."""
    remains = take_back(groups(), link, import_id, keep_group=False)
    flash(_("The import was taken back."))
    return redirect(url_for("groups.page", link=link) if remains else url_for("home.import_form"), 303)


@blueprint.app_template_global()
def just_imported(group: StoredGroup) -> Import | None:
    """The import that led to this group's page, for as long as it can be taken back."""
    wanted = request.args.get("imported")
    imports = list_imports(groups(), group) if wanted and group.can_edit else []
    return next((done for done in imports if done.id == wanted), None)


@blueprint.app_template_global()
def take_back_address(link: str) -> str | None:
    """Where to post to take this game back, if the visitor has just imported it."""
    return session.pop("imported")[link] if link in session.get("imported", ()) else None


@blueprint.record_once
def _add_routes(state: BlueprintSetupState) -> None:
    """Register the import routes under “home”, where their endpoints were released."""
    state.app.add_url_rule("/import", "home.import_form", import_form)
    state.app.add_url_rule("/import", "home.import_file", import_file, methods=["POST"])
