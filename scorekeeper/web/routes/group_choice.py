"""Changes a game's group from the game's own pages, on a phone that holds the groups concerned."""

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups import moving
from scorekeeper.store.groups.auto_grouping import NO_GROUP
from scorekeeper.web.helpers.context import store
from scorekeeper.web.helpers.group_context import groups, opened_groups
from scorekeeper.web.views.group_choice import game_choice

blueprint = Blueprint("group_choice", __name__)


@blueprint.post("/games/<token>/group")
def change(token: str) -> ResponseReturnValue:
    """Move the game to the group whose watch link is in `group`, or with “none” to no group. Redirect to the game."""
    choice, wanted = game_choice(store().find(token).editable()), request.form.get("group")
    target = next((each for each in opened_groups() if each.group.can_edit and each.group.watch_token == wanted), None)
    if not (choice and choice.can_change and (target or wanted == NO_GROUP)):
        raise GolfError(_("This phone can’t change that group. Open the group’s link, then try again."))
    if target:
        moving.move_in(groups(), target.group.link, token)
    elif choice.current:
        moving.move_out(groups(), choice.current.group.link, token)
    flash(
        _("The game is now in the group “{name}”.", name=target.title) if target else _("The game is now in no group.")
    )
    return redirect(url_for("games.page", token=token), 303)
