"""What a game's result screen may say about its group. Only a phone that has opened the group is told anything."""

from flask import Blueprint, Response, jsonify, render_template

from scorekeeper.golf.group.milestones import milestones
from scorekeeper.web.helpers.context import device, store
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.web.views.group_choice import game_choice

blueprint = Blueprint("game_group", __name__, url_prefix="/games/<token>/group")


@blueprint.get("")
def read(token: str) -> Response:
    """Answer with HTML that names the game's group or offers one, and its milestones if this phone has opened it."""
    stored = store().find(token)
    held = groups().opened_group_of(device(), stored)
    choice = game_choice(stored)
    answer = {"group": render_template("groups/of_game.html", stored=stored, choice=choice)} if choice else {}
    if not held:
        return jsonify(answer)
    group = groups().find(held.link)  # This also brings the group's results up to date.
    found = milestones(groups().results(group), stored.watch_token, groups().lone_results(group))
    return jsonify(**answer, milestones=[milestone._asdict() for milestone in found])
