"""The pages that change a game: players, length, rules, and replacing or deleting the game's link."""

from collections.abc import Callable, Collection

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form

from scorekeeper.golf import changes
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game
from scorekeeper.golf.questions import answer_nobody_remembers
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.text import parse_number
from scorekeeper.golf.wording.language import _
from scorekeeper.store.errors import UnavailableError
from scorekeeper.store.games import StaleError, StoredGame
from scorekeeper.store.groups import access
from scorekeeper.web.forms.rules import RulesForm
from scorekeeper.web.forms.table import JoinForm, SeatsForm, TableForm, table_forms
from scorekeeper.web.helpers import seat_names
from scorekeeper.web.helpers.context import device, store
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.web.views.group_choice import game_choice
from scorekeeper.web.views.home import known_names

blueprint = Blueprint("table", __name__, url_prefix="/games/<token>")


def _posted_version() -> int:
    """The version of the game that the form was made from, or -1, which is always out of date, if none was sent."""
    base = parse_number(request.form.get("base", ""))
    return -1 if base is None else base


def _save(token: str, form: Form, change: Callable[[Game], Game]) -> int:
    """Saves a form's change, and returns the HTTP status. If it fails, the reason is added to the form's errors."""
    try:
        store().change(token, lambda game: change(changes.made_from(game, _posted_version())))
    except StaleError as error:
        form.form_errors.append(_("{problem} Check what is below, then save again.", problem=error))
        return 409
    except (GolfError, UnavailableError) as error:
        form.form_errors.append(str(error))
        return 422 if isinstance(error, GolfError) else 503
    return 200


def _table_page(
    stored: StoredGame, forms: dict[str, TableForm], failed: TableForm | None = None, asked: Collection[str] = ()
) -> str:
    """Render the page of forms that change a game's players, title and end.

    `failed` is a form that was refused, and `asked` has the ids of the players whose new names need explaining.
    """
    group = seat_names.editable_group_of(stored)
    return render_template(
        "table/page.html",
        stored=stored,
        scorecard=forms["seats"].scorecard,
        forms=forms,
        failed=failed,
        asked=asked,
        holds_group=group is not None,
        choice=game_choice(stored),
        known_names=known_names([], groups().people(group)) if group else [],
    )


@blueprint.get("/table")
def page(token: str) -> str:
    """Show the “Players and rules” page."""
    stored = store().find(token).editable()
    return _table_page(stored, table_forms(scorecard(stored.game), request.form))


@blueprint.post("/table")
def change(token: str) -> ResponseReturnValue:
    """Save the form that `action` names and redirect, or show the page again with its errors or questions."""
    stored = store().find(token).editable()
    forms = table_forms(scorecard(stored.game), request.form)
    form = forms.get(request.form.get("action", ""))
    if form is None:
        raise GolfError(_("That change no longer applies to this game. Go back, and reload the page."))
    if not form.validate():
        return _table_page(stored, forms, form), 422
    changed, asked = stored.game, {}
    # A form made from an older version of the game is refused by `_save`, whatever it says.
    if isinstance(form, SeatsForm | JoinForm) and _posted_version() == stored.game.version:
        try:
            changed = form.apply(stored.game)
            asked = seat_names.people_to_ask_about(stored, changed)
        except GolfError as error:
            form.form_errors.append(str(error))
            return _table_page(stored, forms, form), 422
    if not seat_names.are_answered(asked):
        return _table_page(stored, forms, asked=asked)
    if (status := _save(token, form, form.apply)) != 200:
        return _table_page(stored, forms, form, asked), status
    seat_names.apply_answers(stored, changed, asked)
    # `drafts.ts` sends “stay” while another of the page's forms holds something unsaved.
    if "stay" in request.form:
        flash(_("That is saved. Your other change on this page isn’t saved yet."))
    if "up" in request.form or "stay" in request.form:
        return redirect(url_for("table.page", token=token), 303)
    return redirect(url_for("games.page", token=token), 303)


@blueprint.post("/nobody-remembers")
def nobody_remembers(token: str) -> ResponseReturnValue:
    """Save “nobody” for every “Who went out?” that the page showed as open, and redirect to the game."""
    holes = request.form.getlist("hole", type=int)
    store().change(token, lambda game: answer_nobody_remembers(game, holes))
    return redirect(url_for("games.page", token=token), 303)


def _render_rules_form(stored: StoredGame, form: RulesForm, base: int) -> str:
    return render_template("table/change_rules.html", stored=stored, form=form, base=base)


@blueprint.get("/change-rules")
def rules_form(token: str) -> str:
    """Show the form that changes the game's rules."""
    stored = store().find(token).editable()
    form = RulesForm.showing(stored.game.rules)
    if stored.game.rules.limit:
        form.holes.data = str(stored.game.rules.holes)  # Left blank, it would fall to nine if the limit were cleared.
    return _render_rules_form(stored, form, stored.game.version)


@blueprint.post("/change-rules")
def change_rules(token: str) -> ResponseReturnValue:
    """Show how the posted rules would change the totals. Once that is confirmed, save them and redirect."""
    stored = store().find(token).editable()
    game = stored.game
    form = RulesForm.from_post(request.form)
    if not form.validate() or "revise" in request.form:
        return _render_rules_form(stored, form, _posted_version()), 422 if form.errors else 200
    if "confirmed" in request.form:
        status = _save(token, form, lambda game: changes.change_rules(game, form.rules))
        if status != 200:
            return _render_rules_form(stored, form, game.version), status
        return redirect(url_for("games.page", token=token), 303)
    try:
        rescored = changes.change_rules(game, form.rules)
    except GolfError as error:
        form.form_errors.append(str(error))
        return _render_rules_form(stored, form, _posted_version()), 422
    return render_template(
        "table/confirm_rules.html",
        stored=stored,
        before=scorecard(game),
        after=scorecard(rescored),
        typed_totals=sum(isinstance(entry.hand, int) for entry in game.entries.values()),
        posted=request.form,
    )


@blueprint.get("/<any(delete, 'new-link'):action>")
def confirm(token: str, action: str) -> str:
    """Show the page that asks before deleting the game or replacing its edit link."""
    stored = store().find(token).editable()
    stays_in_group = action == "new-link" and access.group_getting_new_link(groups(), device(), stored)
    return render_template("table/confirm.html", stored=stored, action=action, stays_in_group=stays_in_group)


@blueprint.post("/delete")
def delete(token: str) -> ResponseReturnValue:
    """Delete the game, and redirect to the home page."""
    store().delete(token)
    flash(_("The game has been deleted."))
    return redirect(url_for("home.index"), 303)


@blueprint.post("/new-link")
def replace_link(token: str) -> ResponseReturnValue:
    """Replace the edit links of the game and its rematches, and redirect to the new one."""
    stored = access.replace_game_link(store(), groups(), device(), token)
    flash(_("The old link to score no longer works. Share has the new one."))
    return redirect(url_for("games.page", token=stored.link), 303)
