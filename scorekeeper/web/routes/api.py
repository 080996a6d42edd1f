"""The JSON API: games and their cells."""

import re

from flask import Blueprint, Response, request, url_for

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.auto_grouping import group_new_game, group_rematch
from scorekeeper.store.sent_games import SentGame, store_once
from scorekeeper.web.helpers.context import device, store
from scorekeeper.web.helpers.dates import dated
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.web.helpers.json_api import answer, answer_with_tokens, body
from scorekeeper.web.serving.limits import limit_new_games
from scorekeeper.wire.cell_writes import hand_write, went_out_write
from scorekeeper.wire.game_file import game_from_dict

blueprint = Blueprint("api", __name__)

_MOST_LINKS = 250


@blueprint.post("/api/games")
@limit_new_games
def create() -> Response:
    """Store a game file, and answer with its state and tokens.

    With an `Idempotency-Key`, a repeat gives the same game, and a phone's own game may join one of its groups.
    """
    game = dated(game_from_dict(body()))
    if key := request.headers.get("Idempotency-Key"):
        edition = request.headers.get("Scorekeeper-Edition", "")
        if not re.fullmatch("[0-9]{0,9}", edition):
            raise GolfError(_("Scorekeeper-Edition must be a whole number."))
        rematch_of = request.headers.get("Scorekeeper-Rematch-Of")
        sent = SentGame(game, key, request.get_data(), int(edition) if edition else None, rematch_of)
        stored = store_once(store().database, sent)
        if "Scorekeeper-Started" in request.headers:
            group_new_game(groups(), device(), stored, request.headers.get("Scorekeeper-Group"))
        elif rematch_of:
            group_rematch(groups(), device(), rematch_of, stored)
    else:
        stored = store().create(game)
    response = answer_with_tokens(stored, 201)
    response.location = url_for("api.read", token=stored.link)
    return response


@blueprint.get("/api/games/<token>")
def read(token: str) -> Response:
    """Answer with the game's state."""
    store().database.check()  # Phones poll this route, so this is how they learn that nothing can be saved.
    return answer(store().find(token))


@blueprint.put("/api/games/<token>/holes/<int:hole>/players/<player_id>")
def write_hand(token: str, hole: int, player_id: str) -> Response:
    """Save one player's hand, and answer with the game's state."""
    return answer(store().write(token, hand_write(hole, player_id, body())))


@blueprint.put("/api/games/<token>/holes/<int:hole>/went-out")
def write_went_out(token: str, hole: int) -> Response:
    """Save who went out of a hole, and answer with the game's state."""
    return answer(store().write(token, went_out_write(hole, body())))


@blueprint.delete("/api/games/<token>")
def delete(token: str) -> tuple[str, int]:
    store().delete(token)
    return "", 204


@blueprint.get("/api/deleted-games")
def deleted_games() -> dict[str, list[str]]:
    """Which of these links belong to deleted games. A phone asks so that it can drop its copies."""
    links = request.args.get("links", "").split(",")
    if len(links) > _MOST_LINKS:
        raise GolfError(_("At most {most} links can be asked about at once.", most=_MOST_LINKS))
    closed = store().why_closed(links)
    return {"deleted": [link for link, why in closed.items() if why == "deleted"]}


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    """Answer “ok” if the database is readable and undamaged, and otherwise 503."""
    store().database.check(immediately=True)
    store().secret_key()
    return {"status": "ok"}
