"""Serves static files at addresses that hold the release's fingerprint, so that a browser can cache them for ever."""

import hashlib
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, send_from_directory

from scorekeeper.assets import STATIC, TEMPLATES
from scorekeeper.golf.wording.language import current_language
from scorekeeper.translations import catalogue_files
from scorekeeper.web.serving.catalogue_scripts import catalogue_script, catalogue_script_name
from scorekeeper.web.serving.security import CAMERA_WORKER_POLICY

blueprint = Blueprint("assets", __name__)

# Python's `mimetypes` reads the registry on Windows, which can call JavaScript plain text.
_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
COMPRESSIBLE_TYPES = [mimetype for mimetype in _TYPES.values() if mimetype != "image/png"]
# A browser may stop updating an installed app if its manifest moves, so these keep one address in every release.
INSTALLED_APP_FILES = frozenset({"app.webmanifest", "icon-192.png", "icon-512.png"})


def static_names() -> list[str]:
    """The path, within `static/`, of every file that is served."""
    return sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*") if path.suffix in _TYPES)


def static_content(name: str) -> bytes | None:
    """The bytes that are served under this name, if any: a file in `static/`, or a language's script."""
    path = STATIC / name
    return path.read_bytes() if path.is_file() else catalogue_script(name)


@cache
def release() -> str:
    """A fingerprint of this release, which changes whenever a static file, a template or a translation does."""
    static = [STATIC / name for name in static_names()]
    paths = [*static, *sorted(TEMPLATES.rglob("*.html")), *catalogue_files().values()]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:10]


def asset_url(name: str) -> str:
    """A static file's address, which holds the release's fingerprint unless it is an installed app's file."""
    return f"/static/{'app' if name in INSTALLED_APP_FILES else release()}/{name}"


@blueprint.app_template_global()
def catalogue_url() -> str | None:
    """The address of the script that holds the current language's translations. English needs none."""
    code = current_language().code
    return asset_url(catalogue_script_name(code)) if code in catalogue_files() else None


@blueprint.get("/static/<version>/<path:name>")
def static_file(version: str, name: str) -> Response:
    """Serve a static file or a language's script. Browsers may cache it for ever if `version` is this release's."""
    mimetype = _TYPES.get(Path(name).suffix) or abort(404)
    if script := catalogue_script(name):
        response = Response(script, mimetype=mimetype)
    else:
        response = send_from_directory(STATIC, name, mimetype=mimetype, conditional=False, etag=False)
        # Read the file now: a compressed stream has no length, and waitress would close the connection after it.
        response.make_sequence()
        response.close()
    if name == "built/camera/worker.js":
        response.headers["Content-Security-Policy"] = CAMERA_WORKER_POLICY
    # A page from another release gets this release's files, so its browser must not cache them under that address.
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if version == release() else "no-store"
    return response


@blueprint.get("/robots.txt")
def robots() -> Response:
    # Games stay crawlable, since a crawler that may not fetch a page never sees its noindex.
    return Response("User-agent: *\nDisallow: /sheet.pdf\nDisallow: /api/\n", mimetype="text/plain")
