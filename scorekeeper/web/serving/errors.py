"""Turns every error into a response with a clear message: JSON under /api, and a page elsewhere."""

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from flask_limiter import RateLimitExceeded
from werkzeug.exceptions import HTTPException

from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.golf.wording.language import Lazy, _
from scorekeeper.store.errors import DamagedGameError, UnavailableError, UnknownLinkError, WatchOnlyError
from scorekeeper.store.games import StaleError
from scorekeeper.store.rows import log_damage
from scorekeeper.web.helpers.context import store
from scorekeeper.web.helpers.json_api import state_of
from scorekeeper.web.serving import limits
from scorekeeper.wire.group_file import LARGEST_GROUP_FILE
from scorekeeper.wire.importing.grid import LARGEST_SPREADSHEET
from scorekeeper.wire.json_text import LARGEST_FILE, NotJsonError

_STATUSES = {NotJsonError: 400, WatchOnlyError: 403, MissingError: 404, GolfError: 422}
_MESSAGES = {
    400: Lazy("The server could not understand this request."),
    404: Lazy("There is nothing at this address."),
    405: Lazy("This address can’t be used in that way."),
    413: Lazy("That is too large: the most that can be sent is {size} KB.", size=LARGEST_FILE // 1024),
    414: Lazy("This address is too long. Something in it has more characters than it may."),
    500: Lazy("Something went wrong on the server."),
}


def install(app: Flask) -> None:
    """Register the app's error handlers."""
    for kind in _STATUSES:
        app.register_error_handler(kind, _bad_input)
    app.register_error_handler(UnknownLinkError, _unknown_link)
    app.register_error_handler(DamagedGameError, _damaged_game)
    app.register_error_handler(StaleError, _stale)
    app.register_error_handler(UnavailableError, _unavailable)
    app.register_error_handler(RateLimitExceeded, lambda error: _http_error(limits.with_time_to_wait(error)))
    app.register_error_handler(HTTPException, _http_error)


def _error_response(status: int, message: str, **more: object) -> Response:
    """The error as JSON for the API and the health check, and otherwise as a page."""
    if request.path.startswith("/api/") or request.path == "/healthz":
        return make_response(jsonify(error=message, **more), status)
    return make_response(render_template("error.html", status=status, message=message, **more), status)


def _bad_input(error: Exception) -> Response:
    """Report a `GolfError`, unless the request's link is unknown or may not write, which is reported instead."""
    # Routes parse the body before they look up the game, so the link may not have been checked yet.
    if request.method not in ("GET", "HEAD") and (token := (request.view_args or {}).get("token")):
        try:
            store().find(token).editable()
        except UnknownLinkError as unknown:
            return _unknown_link(unknown)
        except UnavailableError as unavailable:
            return _unavailable(unavailable)
        except DamagedGameError as damaged:
            if damaged.edit_link:
                return _damaged_game(damaged)
            error = WatchOnlyError()
        except WatchOnlyError as refusal:
            error = refusal
    return _error_response(next(status for kind, status in _STATUSES.items() if isinstance(error, kind)), str(error))


def _unknown_link(error: UnknownLinkError) -> Response:
    """A 404 that says why the link no longer works, if that is known; a 429 after too many unknown links."""
    # Only unknown links are limited, so one phone that polls a deleted game can't lock out others at its address.
    if refusal := limits.count("unknown links"):
        return _http_error(refusal)
    link = (request.view_args or {}).get("token", "")
    try:
        why = store().why_closed([link]).get(link, "unknown")
    except UnavailableError as unavailable:
        return _unavailable(unavailable)
    return _error_response(404, str(error), gone=True, why=why)


def _damaged_game(error: DamagedGameError) -> Response:
    """Log the damage and answer 422, with the link that can delete the game if the request had it."""
    log_damage(error.game_id)
    return _error_response(422, str(error), damaged=True, edit_link=error.edit_link)


def _stale(error: StaleError) -> Response:
    """A 409 with the current state, for a change that was made from an older one."""
    return _error_response(409, str(error), state=state_of(error.stored))


def _unavailable(error: UnavailableError) -> Response:
    """Log why the database can't be used just now, and answer 503."""
    current_app.logger.error("%s (%s)", error, error.reason)
    response = _error_response(503, str(error))
    response.headers["Retry-After"] = "5"
    return response


def _http_error(error: HTTPException) -> Response:
    """The response for one of Werkzeug's errors, with our wording in place of its default description."""
    status, has_own_message = error.code or 500, error.description != type(error).description
    message = str(error.description if has_own_message else _MESSAGES.get(status, error.description))
    if status == 413 and request.max_content_length == LARGEST_GROUP_FILE:
        message = _("That is too large: a group file can be at most {size} MB.", size=LARGEST_GROUP_FILE >> 20)
    elif status == 413 and (request.max_content_length or 0) >= LARGEST_SPREADSHEET:
        message = _(
            "That is too large: a spreadsheet can be at most {size} MB, and a game file {game} KB.",
            size=LARGEST_SPREADSHEET >> 20,
            game=LARGEST_FILE >> 10,
        )
    response = _error_response(status, message)
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response
