"""Rate limits by address, set so that a club of twenty tables behind one address never meets them."""

import ipaddress
import math
import time
from typing import Any

from flask import Flask, current_app, request
from flask_limiter import Limiter
from limits import parse_many
from limits.errors import ConfigurationError
from werkzeug.exceptions import TooManyRequests

from scorekeeper.golf.wording.language import N_, _
from scorekeeper.settings import Settings, SettingsError

LIMITS = {
    "new games": parse_many("120 per minute; 1000 per hour"),
    "PDFs": parse_many("240 per minute; 2000 per hour"),
    "unknown links": parse_many("300 per minute; 5000 per hour"),
}
_REFUSALS = {
    "new games": N_("Too many new games from this address; try again in {seconds} s."),
    "PDFs": N_("Too many PDFs from this address; try again in {seconds} s."),
    "unknown links": N_("Too many unknown links from this address; try again in {seconds} s."),
}
# A store that has stopped answering must not hold up the games.
_REDIS_OPTIONS: dict[str, Any] = {"socket_connect_timeout": 1, "socket_timeout": 1}
_LIMITED_ENDPOINTS = {
    "api.create": "new games",
    "api_groups.create": "new games",
    "api_groups.restore": "new games",
    "api_groups.start_game": "new games",
    "group_files.create": "new games",
    "group_files.import_file": "new games",
    "group_files.restore": "new games",
    "api_table.rematch": "new games",
    "home.start": "new games",
    "home.import_file": "new games",
    "games.rematch": "new games",
    "evening.draw": "new games",
    "group_printing.sheets_pdf": "PDFs",
    "group_printing.standings_pdf": "PDFs",
    "printing.game_pdf": "PDFs",
    "printing.sheet_pdf": "PDFs",
}


def install(app: Flask, settings: Settings) -> None:
    if not settings.rate_limits:
        return
    # The limiter gets an app of its own: its hooks would otherwise run for every saved hand, which has no limit.
    try:
        options = _REDIS_OPTIONS if settings.rate_limit_store.startswith("redis") else {}
        limiter = Limiter(_address, app=Flask(__name__), storage_uri=settings.rate_limit_store, storage_options=options)
    except (ConfigurationError, ValueError) as error:
        advice = 'use memory:// or redis://host:port, which needs pip install ".[redis]"'
        raise SettingsError(f"The rate limit store cannot be used; {advice}.") from error
    app.extensions["rate_limiter"] = limiter

    @app.before_request
    def limit_endpoint() -> None:
        what = _LIMITED_ENDPOINTS.get(request.endpoint or "")
        if what and (refusal := count(what)):
            raise refusal


def count(what: str) -> TooManyRequests | None:
    """Count one more from this address; the refusal, if that is too many."""
    limiter: Limiter | None = current_app.extensions.get("rate_limiter")
    if limiter is None:
        return None
    try:
        for limit in LIMITS[what]:
            if not limiter.limiter.hit(limit, what, _address()):
                reset = limiter.limiter.get_window_stats(limit, what, _address()).reset_time
                wait = max(1, math.ceil(reset - time.time()))
                return TooManyRequests(_(_REFUSALS[what], seconds=wait), retry_after=wait)
    except limiter.storage.base_exceptions:
        current_app.logger.warning("The rate limit store is out of reach, so nothing is being limited.")
    return None


def _address() -> str:
    """An IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        address = ipaddress.ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return str(address)
