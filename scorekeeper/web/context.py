"""What a route works with: the store, the settings and the phone that is asking."""

from typing import cast

from flask import Response, after_this_request, current_app, g, request

from scorekeeper.settings import Settings
from scorekeeper.store.games import Store, StoredGame, is_token, new_token

DEVICE_COOKIE = "scorekeeper-device"
_LONGEST_COOKIE_LIFE = 400 * 24 * 60 * 60


def store() -> Store:
    return cast(Store, current_app.extensions["store"])


def settings() -> Settings:
    return cast(Settings, current_app.extensions["settings"])


def device() -> str:
    """This browser's random id. Safari clears script storage after a week; a cookie renewed at each visit lasts."""
    if "device" in g:
        return cast(str, g.device)
    known = request.cookies.get(DEVICE_COOKIE, "")
    device_id = g.device = known if is_token(known) else new_token()

    @after_this_request
    def renew(response: Response) -> Response:
        secure = request.is_secure
        response.set_cookie(
            DEVICE_COOKIE, device_id, _LONGEST_COOKIE_LIFE, secure=secure, httponly=True, samesite="Lax"
        )
        return response

    return device_id


def remembered(stored: StoredGame) -> StoredGame:
    """Put a game on this phone's home page."""
    store().remember(device(), stored)
    return stored
