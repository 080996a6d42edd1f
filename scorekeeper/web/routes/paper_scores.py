"""Typing a paper sheet in: every hole as a grid, or the final totals alone."""

import re

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game import Game
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.wording.language import _
from scorekeeper.golf.wording.scorecard import headline, totals_remarks
from scorekeeper.store.errors import UnavailableError
from scorekeeper.store.games import StoredGame
from scorekeeper.store.groups.evenings import evening_of
from scorekeeper.web.forms.paper_scores import PaperScores
from scorekeeper.web.helpers.context import device, store
from scorekeeper.web.helpers.group_context import groups

blueprint = Blueprint("paper_scores", __name__, url_prefix="/games/<token>/paper")

_EVENING_PATH = re.compile(r"/groups/[\w-]+/evenings/[\d-]+", re.ASCII)


@blueprint.get("")
def page(token: str) -> str:
    """Show the form for typing in a paper sheet's holes or totals."""
    stored = store().find(token).editable()
    return _render_form(stored, PaperScores(stored.game, {}))


@blueprint.post("")
def save(token: str) -> ResponseReturnValue:
    """Save the typed sheet and redirect to the game or its evening, or show the form again with its errors."""
    stored = store().find(token).editable()
    form = PaperScores(stored.game, request.form.to_dict())

    def change(game: Game) -> Game:
        nonlocal form
        form = PaperScores(game, request.form.to_dict())
        return form.changed_game() or game

    try:
        stored = store().change(token, change)
    except UnavailableError as error:
        form.errors.append((None, str(error)))
        return _render_form(stored, form), 503
    if form.errors:
        return _render_form(stored, form), 422
    if (scored := scorecard(stored.game)).disagreeing:
        flash(" ".join(totals_remarks(scored)))
    if not (evening := _evening_url(stored)):
        return redirect(url_for("games.page", token=token), 303)
    result = headline(scored)
    flash(_("Saved. {result}.", result=result) if result else _("Saved."))
    return redirect(evening, 303)


def _evening_url(stored: StoredGame) -> str:
    """The address of the club evening's page if this page was opened from there, or else "".

    The group's link comes from the phone's list of groups, so that this page's address is safe to pass on.
    """
    back = request.args.get("back", "")
    if back == "evening" and (group := groups().opened_group_of(device(), stored)):
        groups().find(group.link)  # This stores the game's date in its group, if it has just been changed.
        if date := evening_of(groups(), stored):
            return url_for("evening.page", link=group.link, date=date)
    return back if _EVENING_PATH.fullmatch(back) else ""  # Release 2 gave the whole address.


def _render_form(stored: StoredGame, form: PaperScores) -> str:
    return render_template("paper_scores/page.html", stored=stored, form=form, evening=_evening_url(stored))
