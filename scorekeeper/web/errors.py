"""Every failure as a sentence: JSON under /api, a page elsewhere."""

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.store.errors import UnavailableError, UnknownLinkError, WatchOnlyError
from scorekeeper.store.games import StaleError
from scorekeeper.web import limits
from scorekeeper.web.api import state_of
from scorekeeper.web.context import store
from scorekeeper.wire.json_text import LARGEST_FILE, NotJsonError

_STATUSES = {NotJsonError: 400, WatchOnlyError: 403, MissingError: 404, GolfError: 422}
_PLAIN_WORDS = {
    404: "There is nothing at this address.",
    405: "This address can’t be used in that way.",
    413: f"That is too large: the most that can be sent is {LARGEST_FILE // 1024} KB.",
    500: "Something went wrong on the server.",
}


def install(app: Flask) -> None:
    for kind in _STATUSES:
        app.register_error_handler(kind, _mistake)
    app.register_error_handler(UnknownLinkError, _unknown_link)
    app.register_error_handler(StaleError, _stale)
    app.register_error_handler(UnavailableError, _unavailable)
    app.register_error_handler(HTTPException, _http_error)


def _answer(status: int, message: str, **more: object) -> Response:
    if request.path.startswith("/api/") or request.path == "/healthz":
        return make_response(jsonify(error=message, **more), status)
    return make_response(render_template("error.html", status=status, message=message), status)


def _mistake(error: Exception) -> Response:
    # Routes read a body before they look up its game, but a link that cannot write is the first thing to be told.
    if request.method not in ("GET", "HEAD") and (token := (request.view_args or {}).get("token")):
        try:
            store().find(token).editable()
        except UnknownLinkError as unknown:
            return _unknown_link(unknown)
        except UnavailableError as unavailable:
            return _unavailable(unavailable)
        except WatchOnlyError as refusal:
            error = refusal
    return _answer(next(status for kind, status in _STATUSES.items() if isinstance(error, kind)), str(error))


def _unknown_link(error: UnknownLinkError) -> Response:
    # Only misses are refused: one phone polling a deleted game must not lock out its whole club.
    refusal = limits.count("unknown links")
    return _http_error(refusal) if refusal else _answer(404, str(error), gone=True)


def _stale(error: StaleError) -> Response:
    return _answer(409, str(error), state=state_of(error.stored))


def _unavailable(error: UnavailableError) -> Response:
    current_app.logger.error("%s (%s)", error, error.reason)
    response = _answer(503, str(error))
    response.headers["Retry-After"] = "5"
    return response


def _http_error(error: HTTPException) -> Response:
    status, own_words = error.code or 500, error.description != type(error).description
    response = _answer(status, str(error.description if own_words else _PLAIN_WORDS.get(status, error.description)))
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response
