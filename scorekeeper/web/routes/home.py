"""The home page: start a game, or find one again."""

import hashlib
from contextlib import suppress
from dataclasses import asdict

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf import changes
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import FEWEST_PLAYERS, MOST_PLAYERS, Game, clean_name, new_game
from scorekeeper.golf.group.people import check_namesakes
from scorekeeper.golf.names import is_default_name, name_key
from scorekeeper.golf.rules import STANDARD
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.wording.language import _
from scorekeeper.store.games import StoredGame, is_token
from scorekeeper.web.forms.rules_link import read_rules_parameter
from scorekeeper.web.forms.start import StartForm
from scorekeeper.web.helpers.context import device, remembered, store
from scorekeeper.web.helpers.group_context import (
    add_to_matching_group,
    chosen_group,
    latest_game_in,
    opened_groups,
    with_peoples_names,
)
from scorekeeper.web.serving.limits import limit_new_games
from scorekeeper.web.views.group_choice import start_choice
from scorekeeper.web.views.home import known_names
from scorekeeper.wire.game_file import write_game_file

blueprint = Blueprint("home", __name__)


def _render_home_page(form: StartForm, games: list[StoredGame], **context: object) -> str:
    scored = [(stored, scorecard(stored.game)) for stored in games]
    held = opened_groups()
    editable = [each for each in held if each.group.can_edit]
    # A form that was opened from a group's page offers only that group's people.
    chosen = [each for each in editable if each.group.link == chosen_group()]
    played = [] if chosen else [stored.game for stored in games if stored.can_edit]
    names = known_names(played, [person for each in chosen or editable for person in each.people])
    if editable:
        choice = start_choice(_trial_game(form.names), chosen_group())
        context |= {"choice": choice, "is_chosen": choice.group == chosen_group()}
    return render_template("home/page.html", form=form, games=scored, held=held, known_names=names, **context)


def _trial_game(names: list[str]) -> Game:
    """An unsaved game with these names, which are still being typed. A name that can't be used counts as blank."""
    seats = [""] * min(max(len(names), FEWEST_PLAYERS), MOST_PLAYERS)
    for seat, name in enumerate(names[:MOST_PLAYERS]):
        with suppress(GolfError):
            seats[seat] = clean_name(name, seat + 1)
    return new_game(seats)


@blueprint.get("/")
def index() -> ResponseReturnValue:
    """Show the home page. Its start form is filled in from the last game, and from any rules in the link."""
    games = store().opened_on(device())
    last = None if "fresh" in request.args else next((stored for stored in games if stored.can_edit), None)
    last = latest_game_in(request.args.get("group")) or last
    rules, people = (last.game.planned_rules, _seat_fields(with_peoples_names(last))) if last else (STANDARD, {})
    if "rules" not in request.args:
        return _render_home_page(StartForm.showing(rules, people), games, remembered=last is not None)
    try:
        rules = read_rules_parameter(request.args["rules"])
    except GolfError as error:
        return _render_home_page(StartForm.showing(rules, people), games, problem=str(error)), 422
    # A query with players is this form's own, on its way back from How to play.
    return _render_home_page(StartForm.showing(rules, people), games, from_link="players" not in request.args)


@blueprint.get("/group-choice")
def group_choice() -> dict[str, object]:
    """Say which of this phone's groups a game of these names would join, for the start form to show."""
    names = request.args.getlist("name")
    blanks = [""] * (min(request.args.get("players", 0, type=int), MOST_PLAYERS) - len(names))
    return asdict(start_choice(_trial_game(names + blanks), chosen_group()))


@blueprint.post("/")
@limit_new_games
def start() -> ResponseReturnValue:
    """Store a new game, list it on this phone, put it in any matching group, and redirect to it.

    A preset's button, or a mistake, shows the form again instead.
    """
    if "preset" in request.form:
        form = StartForm.with_preset(request.form["preset"], request.form)
        return _render_home_page(form, store().opened_on(device()), rules_open=True)
    form = StartForm.from_post(request.form)
    game = form.game()
    if game is None:
        return _render_home_page(form, store().opened_on(device()), rules_open=form.has_rule_errors), 422
    try:
        _check_namesakes_in_group(game)
    except GolfError as error:
        return _render_home_page(form, store().opened_on(device()), problem=str(error)), 422
    # A page from release 1 has no form key, but two taps on its Start send the same start key and the same game.
    repeat_key = hashlib.sha256(f"{form.start_key.data}{write_game_file(game)}".encode()).hexdigest()
    stored = add_to_matching_group(remembered(store().create(game, repeat_key)))
    return redirect(url_for("games.page", token=stored.link), 303)


@blueprint.get("/privacy")
def privacy() -> str:
    return render_template("home/privacy.html")


@blueprint.post("/forget")
def forget() -> ResponseReturnValue:
    """Empty this phone's lists of games and groups, deleting none, and redirect to the home page."""
    store().forget(device())
    flash(_("The list of games on this phone is now empty. Their links still work."))
    return redirect(url_for("home.index"), 303)


def _check_namesakes_in_group(game: Game) -> None:
    """Refuse two players of one name, if the game is about to join a group."""
    try:
        check_namesakes([player.name for player in game.players])
    except GolfError:
        if is_token(start_choice(game, chosen_group()).group):
            raise


def _seat_fields(game: Game) -> dict[str, str]:
    """The start form's fields for the people who would play this game's rematch, less any who have retired."""
    people = [person for each in opened_groups() for person in each.people]
    offered = set(map(name_key, known_names([game], people)))
    names = [player.name for player in changes.rematch(game, None).players]
    names = [name for name in names if is_default_name(name) or name_key(name) in offered]
    fields = {f"name_{seat}": name for seat, name in enumerate(names, 1) if not is_default_name(name)}
    return fields | {"players": str(max(len(names), FEWEST_PLAYERS))}
