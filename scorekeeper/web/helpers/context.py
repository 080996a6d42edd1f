"""What a route works with: the store, the settings, and the browser that made the request."""

from typing import cast
from urllib.parse import urlsplit

from flask import Response, after_this_request, current_app, g, request

from scorekeeper.settings import Settings
from scorekeeper.store.games import Store, StoredGame, is_token, new_token
from scorekeeper.web.serving.addresses import is_local, lan_urls

DEVICE_COOKIE = "scorekeeper-device"
LONGEST_COOKIE_LIFE = 400 * 24 * 60 * 60


def store() -> Store:
    return cast(Store, current_app.extensions["store"])


def settings() -> Settings:
    return cast(Settings, current_app.extensions["settings"])


def device() -> str:
    """This browser's random id, made if it has none. Also renews its cookie, as Safari clears localStorage."""
    if "device" in g:
        return cast(str, g.device)
    known = request.cookies.get(DEVICE_COOKIE, "")
    device_id = g.device = known if is_token(known) else new_token()

    @after_this_request
    def renew(response: Response) -> Response:
        secure = request.is_secure
        response.set_cookie(DEVICE_COOKIE, device_id, LONGEST_COOKIE_LIFE, secure=secure, httponly=True, samesite="Lax")
        return response

    return device_id


def remembered(stored: StoredGame) -> StoredGame:
    """Add a game to the list on this browser's home page, unless the request is a background one. Returns it."""
    if "Scorekeeper-Background" not in request.headers:
        store().remember(device(), stored)
    return stored


def shared_origin() -> str | None:
    """The scheme, host and port at which other phones can reach this server, or None if they can't."""
    if public_url := settings().public_url:
        return public_url.rstrip("/")
    if not is_local(urlsplit(request.host_url).hostname or "localhost"):
        return request.host_url.rstrip("/")
    return next(iter(lan_urls(settings().host, settings().port)), None)
