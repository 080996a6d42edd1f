"""Nearly every request is a poll that finds no change, so those are answered before Flask sees them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_etags

from scorekeeper.store.errors import UnavailableError, UnknownLinkError
from scorekeeper.store.games import Store

_GAME_PATH = re.compile(r"/api/games/([^/]+)")


def etag(revision: int) -> str:
    """Weak, so that it is the same whether or not the body is compressed."""
    return f'W/"{revision}"'


@dataclass(frozen=True, slots=True)
class UnchangedPolls:
    app: WSGIApplication
    store: Store

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        known = environ.get("HTTP_IF_NONE_MATCH")
        path = _GAME_PATH.fullmatch(environ.get("PATH_INFO", ""))
        if known and path and environ["REQUEST_METHOD"] in ("GET", "HEAD"):
            # The app meets the same failure, and explains it.
            with suppress(UnknownLinkError, UnavailableError):
                revision = self.store.revision(path[1])
                if known == etag(revision) or parse_etags(known).contains_weak(str(revision)):
                    start_response(
                        "304 Not Modified", [("ETag", etag(revision)), ("Cache-Control", "private, no-cache")]
                    )
                    return []
        return self.app(environ, start_response)
