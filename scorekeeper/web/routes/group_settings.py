"""The forms that change a group: its name, its people, which games it has, and its links."""

import re
from contextlib import suppress

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.golf.group.people import check_namesakes
from scorekeeper.golf.names import alphabetical
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.text import listed
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.store.errors import UnknownGroupError, UnknownLinkError, WatchOnlyError, WatchOnlyGroupError
from scorekeeper.store.groups import access, moving, people
from scorekeeper.web.helpers.context import device, store
from scorekeeper.web.helpers.group_context import groups, settings_page, typed_names
from scorekeeper.web.helpers.person_page import person_page

blueprint = Blueprint("group_settings", __name__, url_prefix="/groups/<link>")

_GAME_LINK = re.compile(r"(?:/games/|^)([\w-]{22})(?![\w-])")


@blueprint.before_request
def _require_edit_link() -> None:
    groups().find((request.view_args or {})["link"]).editable()


@blueprint.errorhandler(GolfError)
def _show_mistake(error: GolfError) -> ResponseReturnValue:
    """Show the error on the page that has the form: a person's, or else the settings."""
    address = request.view_args or {}
    if "person_id" in address:
        with suppress(MissingError):  # Someone else may have merged or removed them meanwhile.
            return person_page(address["link"], address["person_id"], str(error)), _status_of(error)
    return settings_page(address["link"], str(error)), _status_of(error)


def _status_of(error: GolfError) -> int:
    return 404 if isinstance(error, MissingError) else 422


def _redirect_with_message(
    message: str, link: str, endpoint: str = ".page", anchor: str | None = None
) -> ResponseReturnValue:
    flash(message)
    return redirect(url_for(endpoint, link=link, _anchor=anchor), 303)


@blueprint.get("/settings")
def page(link: str) -> str:
    return settings_page(link)


@blueprint.post("/name")
def rename(link: str) -> ResponseReturnValue:
    """Save the group's name, and redirect to the group."""
    groups().rename(link, request.form.get("name", ""))
    return _redirect_with_message(_("The name is saved."), link, "groups.page")


@blueprint.post("/people")
def add_people(link: str) -> ResponseReturnValue:
    """Add the typed people, and redirect to the settings with how many were new."""
    names = typed_names(request.form.get("people", ""))
    check_namesakes(names)
    before = {person.id for person in groups().people(groups().find(link))}
    # With no names, the blank one is refused with its reason.
    found = set(people.add_people(groups(), link, names or [""]))
    known = sorted((person.name for person in found if person.id in before), key=alphabetical)
    if added := len(found) - len(known):
        flash(ngettext("{count} person was added.", "{count} people were added.", added))
    if known:
        flash(
            _(
                "In the group already: {names}. For someone else of the same name, add an initial.",
                names=listed(known),
            )
        )
    return redirect(url_for(".page", link=link), 303)


@blueprint.post("/people/<person_id>/name")
def rename_person(link: str, person_id: str) -> ResponseReturnValue:
    """Rename a person, in their games too, and redirect to the group."""
    people.rename_person(groups(), link, person_id, request.form.get("name", ""))
    return _redirect_with_message(_("The name is changed, in every game too."), link, "groups.page")


@blueprint.post("/people/<person_id>/merge")
def merge(link: str, person_id: str) -> ResponseReturnValue:
    """Merge this person into the one in `same_as`, and redirect to the group."""
    if not request.form.get("same_as"):
        raise GolfError(_("Choose who this person is the same as."))
    people.merge_people(groups(), link, person_id, request.form["same_as"])
    return _redirect_with_message(_("The two are now one person."), link, "groups.page")


@blueprint.post("/people/<person_id>/retired")
def set_retired(link: str, person_id: str) -> ResponseReturnValue:
    """Retire a person, or with `back` bring them back, and redirect to the group."""
    person = people.set_retired(groups(), link, person_id, "back" not in request.form)
    if person.retired:
        message = _("{name} has retired. Their games and records stay.", name=person.name)
    else:
        message = _("{name} is back.", name=person.name)
    return _redirect_with_message(message, link, "groups.page")


@blueprint.post("/people/<person_id>/anonymous")
def make_anonymous(link: str, person_id: str) -> ResponseReturnValue:
    """Remove a person's name from the group and its games, and redirect to the group."""
    people.make_anonymous(groups(), link, person_id)
    return _redirect_with_message(_("The name is gone from the group and its games."), link, "groups.page")


@blueprint.post("/people/<person_id>/remove")
def remove_person(link: str, person_id: str) -> ResponseReturnValue:
    """Delete a person who has no game or result, and redirect to the settings."""
    people.remove_person(groups(), link, person_id)
    return _redirect_with_message(_("The person was removed."), link)


@blueprint.post("/games")
def move_in(link: str) -> ResponseReturnValue:
    """Move the ticked and pasted games in, once all are checked. Remembers the group, and redirects to it."""
    groups().remember(device(), groups().find(link))  # So that this group never counts as someone else's.
    pasted = request.form.get("pasted", "").strip()
    game_links = request.form.getlist("game") + _GAME_LINK.findall(pasted)
    if not game_links or (pasted and not _GAME_LINK.search(pasted)):
        raise GolfError(_("Tick a game, or paste a game’s link to score."))
    try:
        for game_link in game_links:
            _check_free_to_move(game_link)
        for game_link in game_links:
            moving.move_in(groups(), link, game_link)
    except (UnknownGroupError, WatchOnlyGroupError):
        raise
    except (UnknownLinkError, WatchOnlyError) as refusal:
        raise GolfError(str(refusal)) from None
    count = len(set(game_links))
    return _redirect_with_message(
        ngettext("{count} game was moved in.", "{count} games were moved in.", count), link, "groups.page"
    )


def _check_free_to_move(game_link: str) -> None:
    """Raise unless this is a game's edit link, and the game is not in someone else's group."""
    stored = store().find(game_link).editable()
    if access.is_in_someone_elses_group(groups(), device(), stored):
        names = listed([player.name for player in stored.game.players])
        raise GolfError(
            _(
                "The game of {names} belongs to another group, and stays there. "
                "Ask whoever keeps that group to move it out.",
                names=names,
            )
        )


@blueprint.get("/games/<game_link>")
def game(link: str, game_link: str) -> str:
    """The page that corrects who played one game, or moves the game out."""
    group = groups().find(link)
    stored, seated = moving.game_in_group(groups(), group, game_link)
    context = {"game": stored, "scorecard": scorecard(stored.game), "seated": seated}
    return render_template("groups/game.html", group=group, people=groups().people(group), **context)


@blueprint.post("/games/<game_link>")
def say_who_played(link: str, game_link: str) -> ResponseReturnValue:
    """Save which person each player is, and redirect to the group's games."""
    chosen = {key.removeprefix("is_"): who for key, who in request.form.items() if key.startswith("is_") and who}
    moving.set_who_played(groups(), link, game_link, chosen)
    return _redirect_with_message(_("The game now counts for these people."), link, "groups.games")


@blueprint.post("/games/<game_link>/out")
def move_out(link: str, game_link: str) -> ResponseReturnValue:
    """Take a game out of the group, list it on this phone's home page, and redirect to the group's games."""
    stored, _seated = moving.game_in_group(groups(), groups().find(link), game_link)
    # Put the game on this phone's home page first, because the group may have been the only way to reach it.
    with suppress(UnknownLinkError):
        store().remember(device(), stored)
    moving.move_out(groups(), link, game_link)
    return _redirect_with_message(
        _("The game has left the group. It is still on this phone’s home page."), link, "groups.games"
    )


@blueprint.post("/edit-link")
def replace_edit_link(link: str) -> ResponseReturnValue:
    """Replace the group's edit link, and if asked its games' and its watch link. Redirects to Share."""
    group = groups().replace_edit_link(link, games_too="games_too" in request.form, device=device())
    if "watch_too" in request.form:
        groups().replace_watch_link(group.link)
    return _redirect_with_message(_("The old link no longer works. Here is the new one."), group.link, "groups.share")


@blueprint.post("/watch-link")
def replace_watch_link(link: str) -> ResponseReturnValue:
    """Replace the group's watch link, and redirect to Share."""
    groups().replace_watch_link(link)
    return _redirect_with_message(_("The old link no longer works. Here is the new one."), link, "groups.share")


@blueprint.post("/delete")
def delete(link: str) -> ResponseReturnValue:
    """Delete the group, keeping its games, and redirect to the home page."""
    groups().delete(link)
    flash(_("The group is deleted. Its games still open by their own links."))
    return redirect(url_for("home.index"), 303)
