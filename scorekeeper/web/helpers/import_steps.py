"""The steps from a sent file to its import: a question about its encoding, the preview, and storing it."""

from dataclasses import replace

from flask import abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.spreadsheets.storing import store_import
from scorekeeper.store.groups.spreadsheets.taking_back import list_imports
from scorekeeper.web.forms.importing import NEW_GROUP, NO_GROUP, ImportForm, read_import_form
from scorekeeper.web.helpers.context import device, remembered, store
from scorekeeper.web.helpers.dates import dated
from scorekeeper.web.helpers.group_context import add_to_matching_group, groups
from scorekeeper.web.helpers.group_files import import_group, restore_group
from scorekeeper.web.helpers.spreadsheets import starts_like_json, turn_to_read
from scorekeeper.web.views.importing.preview import Preview
from scorekeeper.wire.group_file import is_group_file
from scorekeeper.wire.importing import DoubtError, file_text
from scorekeeper.wire.json_text import largest_import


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
        return file_page(link, str(error)), 422
    page = render_template("importing/check.html", view=preview, action=action, link=link)
    return page, 422 if preview.problems else 200


def file_page(link: str | None, problem: str | None = None) -> str:
    """Render the page for choosing a file to import, into the group with this edit link if one is given."""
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
    """Store the file and redirect, if the user has confirmed it or it is a game file that needs no preview.

    Otherwise returns None. If the group refuses the file, the reason is added to the preview's problems.
    """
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
    """Store the file's only game and redirect to it. One from a spreadsheet may still join its players' group."""
    [reading], twin = preview.found.games, preview.twin
    was_shown = reading.from_spreadsheet or "keep" in request.form
    game = preview.plan.scorecards[0].game if preview.plan else reading.game  # With the holes that the user gave.
    game = replace(game, date_unknown=not game.date) if was_shown else dated(game)
    stored = remembered(store().create(game))
    if reading.from_spreadsheet and not twin and preview.destination.guess == NO_GROUP:
        add_to_matching_group(stored)  # As for a game that is played, the same people's second game makes a group.
    if not was_shown:
        return redirect(url_for("games.page", token=stored.link), 303)
    return _to_game(stored.link, url_for("table.delete", token=stored.link))


def _store_in_group(preview: Preview, from_group: bool) -> ResponseReturnValue:
    """Store what is new in the chosen group or a new one, and redirect to that group.

    A single game for an existing group redirects to the game instead, unless the user came `from_group`.
    """
    chosen = preview.destination.group
    group, done = store_import(groups(), chosen.link if chosen else None, preview.found, preview.choices)
    groups().remember(device(), group)
    if not (done.changes.added or done.changes.corrected):
        flash(_("Nothing in that file was new."))
        return redirect(url_for("groups.page", link=group.link), 303)
    if preview.single and chosen and done.changes.games and not from_group:
        [token] = (
            game.token or game.watch_token for game in groups().listed_games(group) if game.id in done.changes.games
        )
        return _to_game(token, url_for("importing.undo", link=group.link, import_id=done.id))
    return redirect(url_for("groups.page", link=group.link, imported=done.id), 303)


def _to_game(link: str, take_back: str) -> ResponseReturnValue:
    """Redirect to an imported game, whose page then offers, once, to post to `take_back`."""
    session["imported"] = {link: take_back}
    return redirect(url_for("games.page", token=link), 303)
