"""Static files under a fingerprint of the release, so that a phone can keep them for good; the service worker."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request

from scorekeeper.assets import STATIC, TEMPLATES
from scorekeeper.web.bundles import bundles

blueprint = Blueprint("assets", __name__)

# Not from `mimetypes`: on Windows it trusts the registry, which can call JavaScript plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_GAME_FILES = ("game.bundle.js", "score.bundle.css", "watch.bundle.css", "icon.svg")
_OFFLINE_PAGE_FILES = ("app.css", "pages.css", "js/offline.js", "js/game/dom.js")


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    return files | bundles(files)


@cache
def release() -> str:
    templates = map(Path.read_bytes, sorted(TEMPLATES.rglob("*.html")))
    return hashlib.sha256(b"".join([*_files().values(), *templates])).hexdigest()[:10]


def asset_url(name: str) -> str:
    return f"/static/{release()}/{name}"


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name], 9)


@blueprint.get("/static/<version>/<path:name>")
def static_file(version: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    mimetype = _TYPES[Path(name).suffix]
    response = Response(_files()[name], mimetype=mimetype)
    if mimetype != "image/png" and request.accept_encodings["gzip"]:
        response.set_data(_compressed(name))
        response.content_encoding = "gzip"
    # A page from another release still gets files that work together, but must not keep them.
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if version == release() else "no-store"
    return response


@blueprint.get("/sw.js")
def service_worker() -> Response:
    """Served from the root, which is its scope. Its text changes with the release, which makes browsers replace it."""
    files = [asset_url(name) for name in (*_GAME_FILES, *_OFFLINE_PAGE_FILES)]
    script = _files()["sw.js"].decode().replace("__RELEASE__", release()).replace("__FILES__", " ".join(files))
    return Response(script, mimetype="text/javascript")


@blueprint.get("/offline")
def offline() -> str:
    return render_template("offline.html")


@blueprint.get("/robots.txt")
def robots() -> Response:
    # Games stay crawlable, since a crawler that may not fetch a page never sees its noindex.
    return Response("User-agent: *\nDisallow: /sheet.pdf\nDisallow: /api/\n", mimetype="text/plain")
