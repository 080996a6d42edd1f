"""The JSON API: groups, their people and their games."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, request, url_for

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups import moving, people
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.web.helpers.dates import dated
from scorekeeper.web.helpers.group_context import groups, requested_period
from scorekeeper.web.helpers.group_files import allow_group_file, create_from_file, restore_from_file
from scorekeeper.web.helpers.group_state import state_response
from scorekeeper.web.helpers.json_api import answer_with_tokens, body
from scorekeeper.web.serving.limits import limit_new_games
from scorekeeper.wire.group_file import group_game_from_dict
from scorekeeper.wire.json_text import as_object, as_text

blueprint = Blueprint("api_groups", __name__, url_prefix="/api/groups")


@blueprint.before_request
def _require_edit_link() -> None:
    """Refuse a write through a watch link before reading its body, which may be large."""
    if request.method not in ("GET", "HEAD", "OPTIONS") and (link := (request.view_args or {}).get("link")):
        groups().find(link).editable()


def _state_response_with_tokens(group: StoredGroup, status: int = 200) -> Response:
    return state_response(group, status, token=group.link, watch_token=group.watch_token)


def _body_with_one_of(*keys: str) -> dict[str, Any]:
    """The request's body, which has exactly one of these keys."""
    given = as_object(body(), _("The request"), keys)
    if len(given) != 1:
        raise GolfError(_("The request needs exactly one of these keys: {keys}.", keys=", ".join(keys)))
    return given


def _group_file_body() -> bytes:
    """Raise the request's size limit to a group file's, and read its body."""
    allow_group_file()
    return request.get_data()


@blueprint.post("")
@limit_new_games
def create() -> Response:
    """Create a group from the group file in the body, and answer with its state and tokens."""
    group = create_from_file(_group_file_body(), request.headers.get("Idempotency-Key"))
    response = _state_response_with_tokens(group, 201)
    response.location = url_for(".read", link=group.link)
    return response


@blueprint.get("/<link>")
def read(link: str) -> Response:
    """Answer with the group's state for the requested period."""
    return state_response(groups().find(link), period=requested_period())


@blueprint.patch("/<link>")
def rename(link: str) -> Response:
    groups().rename(link, as_text(_body_with_one_of("name")["name"], "“name”"))
    return state_response(groups().find(link))


@blueprint.delete("/<link>")
def delete(link: str) -> tuple[str, int]:
    """Delete the group, and keep its games."""
    groups().delete(link)
    return "", 204


@blueprint.post("/<link>/games")
@limit_new_games
def start_game(link: str) -> Response:
    """Store the body's game in the group, and answer with the game's state and tokens."""
    entry = group_game_from_dict(body())
    [stored] = moving.start_games(groups(), link, [replace(entry, game=dated(entry.game))])
    response = answer_with_tokens(stored, 201)
    response.location = url_for("api.read", token=stored.link)
    return response


@blueprint.put("/<link>/games/<game_link>")
def move_in(link: str, game_link: str) -> Response:
    """Put a game into the group, and return the group's state."""
    moving.move_in(groups(), link, game_link)
    return state_response(groups().find(link))


@blueprint.delete("/<link>/games/<game_link>")
def move_out(link: str, game_link: str) -> Response:
    """Take a game out of the group, and return the group's state."""
    moving.move_out(groups(), link, game_link)
    return state_response(groups().find(link))


@blueprint.post("/<link>/people")
def add_person(link: str) -> Response:
    """Add a person unless the group has that name already, and answer with its state and the person's `id`."""
    person = people.add_person(groups(), link, as_text(_body_with_one_of("name")["name"], "“name”"))
    return state_response(groups().find(link), 201, id=person.id)


@blueprint.patch("/<link>/people/<person_id>")
def change_person(link: str, person_id: str) -> Response:
    """Rename a person, merge or retire them or make them anonymous, and answer with the group's state."""
    given = _body_with_one_of("name", "same_as", "anonymous", "retired")
    if "name" in given:
        people.rename_person(groups(), link, person_id, as_text(given["name"], "“name”"))
    elif "same_as" in given:
        people.merge_people(groups(), link, person_id, as_text(given["same_as"], "“same_as”"))
    elif "retired" in given:
        if not isinstance(given["retired"], bool):
            raise GolfError(_("“retired” must be true or false."))
        people.set_retired(groups(), link, person_id, given["retired"])
    elif given["anonymous"] is True:
        people.make_anonymous(groups(), link, person_id)
    else:
        raise GolfError(_("“anonymous” can only be true. To name someone again, give “name”."))
    return state_response(groups().find(link))


@blueprint.delete("/<link>/people/<person_id>")
def remove_person(link: str, person_id: str) -> Response:
    """Delete a person who has no game or result, and answer with the group's state."""
    people.remove_person(groups(), link, person_id)
    return state_response(groups().find(link))


@blueprint.post("/<link>/restore")
@limit_new_games
def restore(link: str) -> Response:
    """Add what the group lacks from the group file in the body, and answer with its state."""
    added = restore_from_file(link, _group_file_body())
    return state_response(groups().find(link), added=added)


@blueprint.post("/<link>/edit-link")
def replace_edit_link(link: str) -> Response:
    """Replace the edit links of the group and its games, and answer with the group's state and tokens."""
    return _state_response_with_tokens(groups().replace_edit_link(link))


@blueprint.post("/<link>/watch-link")
def replace_watch_link(link: str) -> Response:
    return _state_response_with_tokens(groups().replace_watch_link(link))
