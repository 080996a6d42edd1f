"""The JSON API: changes to a game's rules, players and length. Each change names the version that it was made from."""

import datetime
from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response

from scorekeeper.golf import changes
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game
from scorekeeper.golf.paper_scores import with_final_totals
from scorekeeper.golf.scorecard import score_game
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups import renaming
from scorekeeper.web.helpers.context import store
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.web.helpers.json_api import answer, answer_with_tokens, body
from scorekeeper.web.serving.limits import limit_new_games
from scorekeeper.wire.game_file import read_date, read_rules, read_totals
from scorekeeper.wire.json_text import as_list, as_number, as_object, as_text, optional_number

blueprint = Blueprint("api_table", __name__, url_prefix="/api/games/<token>")


def _read_body(*required: str, optional: tuple[str, ...] = ()) -> dict[str, Any]:
    """The request's JSON object. It must have `base` and the required keys, and may have only the optional ones too."""
    fields = as_object(body(), "The request", (*required, *optional, "base"))
    for key in required:
        if key not in fields:
            raise GolfError(_("The request needs “{key}”.", key=key))
    if "base" not in fields:
        raise GolfError(_("The request needs “base”: the “version” of the state that the change was made from."))
    return fields


def _apply_change(token: str, fields: dict[str, Any], change: Callable[[Game], Game]) -> Response:
    """Save a change and answer with the state, or with 409 if the game is no longer at version `base`."""
    base = as_number(fields["base"], "“base”")
    return answer(store().change(token, lambda game: change(changes.made_from(game, base))))


@blueprint.put("/rules")
def change_rules(token: str) -> Response:
    fields = _read_body("rules")
    return _apply_change(token, fields, lambda game: changes.change_rules(game, read_rules(fields["rules"])))


@blueprint.patch("")
def retitle(token: str) -> Response:
    """Save the game's title, date or both."""
    fields = _read_body(optional=("title", "date"))

    def change(game: Game) -> Game:
        date = read_date(fields["date"]) if "date" in fields else game.date
        return changes.retitle(game, as_text(fields.get("title", game.title), "“title”"), date)

    return _apply_change(token, fields, change)


@blueprint.put("/end")
def end(token: str) -> Response:
    """End the game after the hole `after`, or play on if that is null."""
    fields = _read_body("after")
    return _apply_change(token, fields, lambda game: changes.end_after(game, optional_number(fields, "after")))


@blueprint.put("/totals")
def set_totals(token: str) -> Response:
    """Save the game's final totals, by seat, or remove them if `totals` is null."""
    fields = _read_body("totals", optional=("holes",))

    def change(game: Game) -> Game:
        if fields["totals"] is None:
            return changes.set_totals(game, {})
        if (holes := optional_number(fields, "holes")) is not None:
            game.check_hole(holes)
        return with_final_totals(game, read_totals(fields["totals"], game), holes or score_game(game).last_hole)

    return _apply_change(token, fields, change)


@blueprint.put("/seats")
def reseat(token: str) -> Response:
    """Save a new seating order."""
    fields = _read_body("players")
    order = [as_text(player_id, "A player’s id") for player_id in as_list(fields["players"], "“players”")]
    return _apply_change(token, fields, lambda game: changes.reseat(game, order))


@blueprint.put("/holes/<int:hole>/dealer")
def choose_dealer(token: str, hole: int) -> Response:
    fields = _read_body("player")
    return _apply_change(
        token, fields, lambda game: changes.choose_dealer(game, hole, as_text(fields["player"], "“player”"))
    )


@blueprint.post("/players")
def join(token: str) -> Response:
    """Add a player to the game, from the hole `from_hole`."""
    fields = _read_body("from_hole", optional=("name", "start_total", "seat"))
    name, from_hole = as_text(fields.get("name"), "“name”"), as_number(fields["from_hole"], "“from_hole”")
    start_total, seat = optional_number(fields, "start_total"), optional_number(fields, "seat")
    return _apply_change(token, fields, lambda game: changes.join(game, name, from_hole, start_total, seat))


@blueprint.patch("/players/<player_id>")
def change_player(token: str, player_id: str) -> Response:
    """Save a player's name, first hole, last hole or starting total.

    With `same_person` false, the game's group takes the new name for someone else, and not for a correction.
    """
    fields = _read_body(optional=("name", "from_hole", "until_hole", "start_total", "same_person"))
    if not isinstance(same_person := fields.get("same_person", True), bool):
        raise GolfError(_("“same_person” must be true or false."))

    def change(game: Game) -> Game:
        player = game.player(player_id)
        from_hole = as_number(fields.get("from_hole", player.from_hole), "“from_hole”")
        until_hole = optional_number(fields, "until_hole") if "until_hole" in fields else player.until_hole
        start_total = as_number(fields.get("start_total", player.start_total), "“start_total”")
        game = changes.set_holes_played(game, player_id, from_hole, until_hole, start_total)
        return changes.rename(game, {player_id: as_text(fields["name"], "“name”")}) if "name" in fields else game

    response = _apply_change(token, fields, change)
    if "name" in fields:
        if not same_person:
            renaming.vacate_seats(groups(), token, [player_id])
        renaming.settle_group_of(groups(), store().find(token))
    return response


@blueprint.delete("/players/<player_id>")
def remove(token: str, player_id: str) -> Response:
    """Remove a player from the game. This is refused if they have a hand in it."""
    return _apply_change(token, _read_body(), lambda game: changes.remove(game, player_id))


@blueprint.post("/rematch")
@limit_new_games
def rematch(token: str) -> Response:
    """Answer with the state and tokens of the game's rematch, which is created if there is none."""
    return answer_with_tokens(store().rematch(token, lambda game: changes.rematch(game, datetime.date.today())))


@blueprint.post("/edit-link")
def replace_edit_link(token: str) -> Response:
    """Give the game and its rematches new edit links, and answer with its state and tokens."""
    return answer_with_tokens(store().replace_edit_link(token))
