"""Rate limits for each IP address, set so that a club of twenty tables behind one address never meets them.

A route declares its limit by putting `@limit_new_games` or `@limit_pdfs` below its route decorator.
"""

import ipaddress
import time
from collections.abc import Callable

from flask import Flask, request
from flask_limiter import Limiter, RateLimitExceeded, RouteLimit
from limits import parse_many
from limits.errors import ConfigurationError
from werkzeug.exceptions import TooManyRequests

from scorekeeper.golf.wording.language import N_, _
from scorekeeper.settings import Settings, SettingsError
from scorekeeper.web.helpers import context

LIMITS = {
    "new games": parse_many("120 per minute; 1000 per hour"),
    "PDFs": parse_many("240 per minute; 2000 per hour"),
    "unknown links": parse_many("300 per minute; 5000 per hour"),
}
_MESSAGES = {
    "new games": N_("Too many new games from this address; try again in {seconds} s."),
    "PDFs": N_("Too many PDFs from this address; try again in {seconds} s."),
    "unknown links": N_("Too many unknown links from this address; try again in {seconds} s."),
}


def _client_address() -> str:
    """The address to count a request against. An IPv6 subscriber has a whole /64, so that counts as one."""
    try:
        address = ipaddress.ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return str(address)


# If Redis is down or hangs, the error is logged and the request goes through, so that games can go on.
limiter = Limiter(
    _client_address, swallow_errors=True, storage_options={"socket_connect_timeout": 1, "socket_timeout": 1}
)
limiter.request_filter(lambda: not context.settings().rate_limits)


def _shared_limit(what: str, exempt_when: Callable[[], bool] | None = None) -> RouteLimit:
    """A decorator that applies one of `LIMITS`, with a single count for all the routes that use it."""
    return limiter.shared_limit(
        lambda: "; ".join(map(str, LIMITS[what])), scope=what, error_message=_MESSAGES[what], exempt_when=exempt_when
    )


limit_new_games = _shared_limit("new games")
# Some routes serve both a PDF and its print page, which is cheap to make.
limit_pdfs = _shared_limit("PDFs", exempt_when=lambda: not request.path.endswith(".pdf"))


def install(app: Flask, settings: Settings) -> None:
    """Turn on the rate limits, unless the settings turn them off. Raises `SettingsError` if their store is wrong."""
    if not settings.rate_limits:
        return
    app.config["RATELIMIT_STORAGE_URI"] = settings.rate_limit_store
    try:
        limiter.init_app(app)
    except (ConfigurationError, ValueError) as error:
        advice = 'use memory:// or redis://host:port, which needs pip install ".[redis]"'
        raise SettingsError(f"The rate limit store cannot be used; {advice}.") from error


def count(what: str) -> TooManyRequests | None:
    """Count this request against one of `LIMITS`, outside a route. Returns the refusal if it is over the limit."""
    try:
        with _shared_limit(what):
            return None
    except RateLimitExceeded as exceeded:
        return with_time_to_wait(exceeded)


def with_time_to_wait(exceeded: RateLimitExceeded) -> TooManyRequests:
    """The 429 error to show: its translated message and its `Retry-After` header say how long to wait."""
    assert limiter.current_limit
    seconds = max(1, limiter.current_limit.reset_at - int(time.time()))
    return TooManyRequests(_(str(exceeded.description), seconds=seconds), retry_after=seconds)
