"""The JSON API: games and their cells."""

import datetime
import zlib
from dataclasses import replace
from functools import lru_cache
from typing import Any

import orjson
from flask import Blueprint, Response, request, url_for
from werkzeug.http import parse_accept_header

from scorekeeper.golf.game import Game
from scorekeeper.store.games import StoredGame
from scorekeeper.web.context import store
from scorekeeper.web.polling import etag
from scorekeeper.wire.cell_writes import hand_write, went_out_write
from scorekeeper.wire.game_file import game_from_dict
from scorekeeper.wire.json_text import read_json
from scorekeeper.wire.state import LiveState

blueprint = Blueprint("api", __name__)
_GZIP = 16 + zlib.MAX_WBITS


def state_of(stored: StoredGame) -> dict[str, Any]:
    return _live_state(stored.id).of(stored.game, stored.revision, stored.has_rematch)


@lru_cache(maxsize=128)
def _live_state(_game_id: int) -> LiveState:
    return LiveState()


def answer(stored: StoredGame, status: int = 200, **more: str) -> Response:
    content, headers = (
        orjson.dumps(state_of(stored) | more),
        [("ETag", etag(stored.revision)), ("Vary", "Accept-Encoding")],
    )
    # Pages are worth compressing hard. This is made anew for every hand, and the lightest level is much quicker.
    if _accepts_gzip(request.environ.get("HTTP_ACCEPT_ENCODING", "")):
        content = zlib.compress(content, level=1, wbits=_GZIP)
        headers.append(("Content-Encoding", "gzip"))
    return Response(content, status, headers, content_type="application/json")


@lru_cache(maxsize=16)
def _accepts_gzip(header: str) -> bool:
    return parse_accept_header(header)["gzip"] > 0


def answer_with_tokens(stored: StoredGame, status: int = 200) -> Response:
    return answer(stored, status, token=stored.link, watch_token=stored.watch_token)


def body() -> object:
    return read_json(request.get_data())


def dated(game: Game) -> Game:
    return game if game.date else replace(game, date=datetime.date.today())


@blueprint.post("/api/games")
def create() -> Response:
    stored = store().create(dated(game_from_dict(body())))
    response = answer_with_tokens(stored, 201)
    response.location = url_for("api.read", token=stored.link)
    return response


@blueprint.get("/api/games/<token>")
def read(token: str) -> Response:
    return answer(store().find(token))


@blueprint.put("/api/games/<token>/holes/<int:hole>/players/<player_id>")
def write_hand(token: str, hole: int, player_id: str) -> Response:
    return answer(store().write(token, hand_write(hole, player_id, body())))


@blueprint.put("/api/games/<token>/holes/<int:hole>/went-out")
def write_went_out(token: str, hole: int) -> Response:
    return answer(store().write(token, went_out_write(hole, body())))


@blueprint.delete("/api/games/<token>")
def delete(token: str) -> tuple[str, int]:
    store().delete(token)
    return "", 204


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    store().secret_key()
    return {"status": "ok"}
