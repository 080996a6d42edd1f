"""The pages that take in a spreadsheet, pasted cells, a game file or a group file, and that take an import back."""

from dataclasses import replace

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.store.groups.spreadsheets.log import Import
from scorekeeper.store.groups.spreadsheets.storing import store_import
from scorekeeper.store.groups.spreadsheets.taking_back import list_imports, take_back
from scorekeeper.web.forms.importing import LARGEST_IMPORT_FORM, NEW_GROUP, NO_GROUP, ImportForm, read_import_form
from scorekeeper.web.helpers.context import device, remembered, store
from scorekeeper.web.helpers.dates import dated
from scorekeeper.web.helpers.group_context import add_to_matching_group, groups
from scorekeeper.web.helpers.group_files import import_group, restore_group
from scorekeeper.web.helpers.spreadsheets import starts_like_json, turn_to_read
from scorekeeper.web.serving.limits import limit_new_games
from scorekeeper.web.views.importing.preview import Preview
from scorekeeper.wire.group_file import is_group_file
from scorekeeper.wire.importing import DoubtError, file_text
from scorekeeper.wire.json_text import largest_import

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
    return handle_import(None)


@blueprint.get("/groups/<link>/import")
def group_form(link: str) -> str:
    """Show the form that imports into a group, and the group's earlier imports."""
    return _first_page(link)


@blueprint.post("/groups/<link>/import")
@limit_new_games
def into_group(link: str) -> ResponseReturnValue:
    groups().find(link).editable()
    return handle_import(link)


@blueprint.post("/import/new-group")
@limit_new_games
def into_new_group() -> ResponseReturnValue:
    return handle_import(NEW_GROUP)


@blueprint.post("/groups/<link>/imports/<import_id>/take-back")
def undo(link: str, import_id: str) -> ResponseReturnValue:
    """Take an import back, and redirect to the group, or to the import page if the import had made the group."""
    remains = take_back(groups(), link, import_id, keep_group=False)
    flash(_("The import was taken back."))
    return redirect(url_for("groups.page", link=link) if remains else url_for("home.import_form"), 303)


@blueprint.app_template_global()
def just_imported(group: StoredGroup) -> Import | None:
    """The import that led to this group's page, for as long as it can be taken back."""
    wanted = request.args.get("imported")
    imports = list_imports(groups(), group) if wanted and group.can_edit else []
    return next((done for done in imports if done.id == wanted), None)


def handle_import(meant: str | None) -> ResponseReturnValue:
    """Store the sent file and redirect, or first show a preview, a question or an error.

    `meant` is the edit link of the group from whose page the user came, or `NEW_GROUP`.
    """
    link = None if meant == NEW_GROUP else meant
    if link:
        action = url_for("importing.into_group", link=link)
    else:
        action = url_for("importing.into_new_group" if meant else "home.import_file")
    try:
        form = read_import_form()
        if group_file := _as_group_file(form):
            return restore_group(link, group_file) if link else import_group(group_file)
        with turn_to_read(form.data):
            preview = Preview(form, meant)
            if stored := _store_if_confirmed(preview, from_group=bool(meant)):
                return stored
    except DoubtError as doubt:
        return render_template("importing/doubt.html", doubt=doubt, form=form, action=action)
    except GolfError as error:
        return _first_page(link, str(error)), 422
    page = render_template("importing/check.html", view=preview, action=action, link=link)
    return page, 422 if preview.problems else 200


def _first_page(link: str | None, problem: str | None = None) -> str:
    """Render the page for choosing a file."""
    group = groups().find(link).editable() if link else None
    imports = list_imports(groups(), group) if group else []
    return render_template("importing/page.html", link=link, imports=imports, problem=problem)


def _as_group_file(form: ImportForm) -> bytes | None:
    """The file as UTF-8, if it is a group file or a phone's backup."""
    if not starts_like_json(form.data):
        return None
    if len(form.data) > largest_import(form.data):
        abort(413)
    as_utf8 = file_text(form.data, form.answers, guess_western=False).text.encode()
    return as_utf8 if is_group_file(as_utf8) else None


def _store_if_confirmed(preview: Preview, from_group: bool) -> ResponseReturnValue | None:
    """Store the file and redirect, if the user has confirmed it or it is a game file that needs no preview."""
    is_game_file = preview.single and not preview.single.from_spreadsheet
    if preview.is_confirmed:
        try:
            return _store_alone(preview) if preview.goes_alone else _store_in_group(preview, from_group)
        except GolfError as error:
            preview.problems.append(str(error))
    elif is_game_file and preview.goes_alone and not (preview.twin or preview.problems or "shown" in request.form):
        return _store_alone(preview)
    return None


def _store_alone(preview: Preview) -> ResponseReturnValue:
    """Store the file's only game outside any group, and redirect to it."""
    [reading], twin = preview.found.games, preview.twin
    was_shown = reading.from_spreadsheet or "keep" in request.form
    game = replace(reading.game, date_unknown=not reading.game.date) if was_shown else dated(reading.game)
    stored = remembered(store().create(game))
    if reading.from_spreadsheet and not twin and preview.destination.guess == NO_GROUP:
        add_to_matching_group(stored)  # As for a game that is played, the same people's second game makes a group.
    return redirect(url_for("games.page", token=stored.link), 303)


def _store_in_group(preview: Preview, from_group: bool) -> ResponseReturnValue:
    """Store what is new in the chosen group. Redirect to the group, or to a single game that came from elsewhere."""
    chosen = preview.destination.group
    group, done = store_import(groups(), chosen.link if chosen else None, preview.found, preview.choices)
    groups().remember(device(), group)
    if not (done.changes.added or done.changes.corrected):
        flash(_("Nothing in that file was new."))
        return redirect(url_for("groups.page", link=group.link), 303)
    if preview.single and chosen and done.changes.games and not from_group:
        [token] = (game.token for game in groups().listed_games(group) if game.id in done.changes.games)
        return redirect(url_for("games.page", token=token), 303)
    return redirect(url_for("groups.page", link=group.link, imported=done.id), 303)


@blueprint.record_once
def _add_routes(state: BlueprintSetupState) -> None:
    """Register the import routes under “home”, where their endpoints were released."""
    state.app.add_url_rule("/import", "home.import_form", import_form)
    state.app.add_url_rule("/import", "home.import_file", import_file, methods=["POST"])
