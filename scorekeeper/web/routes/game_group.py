"""What a game's result screen may say about its group. Only a phone that has opened the group is told anything."""

from flask import Blueprint, Response, jsonify

from scorekeeper.golf.group.milestones import milestones
from scorekeeper.web.helpers.context import device, store
from scorekeeper.web.helpers.group_context import groups

blueprint = Blueprint("game_group", __name__, url_prefix="/games/<token>/group")


@blueprint.get("")
def read(token: str) -> Response:
    """Answer with the game's records and milestones, or with an empty object if this phone doesn't hold its group."""
    stored = store().find(token)
    held = groups().opened_group_of(device(), stored)
    if not held:
        return jsonify({})
    group = groups().find(held.link)  # This also brings the group's results up to date.
    found = milestones(groups().results(group), stored.watch_token, groups().lone_results(group))
    return jsonify(milestones=[milestone._asdict() for milestone in found])
