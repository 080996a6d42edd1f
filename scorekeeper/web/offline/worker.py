"""The service worker's settings: above all, the files that it caches, each with an integrity hash."""

import base64
import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence

from scorekeeper.web.serving.static_files import INSTALLED_APP_FILES, asset_url, static_content, static_names

_WORKER = "built/sw.js"
_HISTORY = "built/history.js"  # The result screen's script fetches this, so no template names it.
# How the names of the PDF writer's files begin, and of the camera's. A phone fetches these after all the others.
_LARGE_FEATURES = (("built/pdf/",), ("camera/", "built/camera"))
_LARGE = tuple(prefix for feature in _LARGE_FEATURES for prefix in feature)


def asset_content(name: str) -> bytes:
    """A static file's bytes. Raises `FileNotFoundError` if it is missing."""
    content = static_content(name)
    if content is None:
        raise FileNotFoundError(f"An offline page needs static/{name}. Add its source, and run `npm run build`.")
    return content


def with_dependencies(assets: Iterable[str]) -> list[str]:
    """The names of these static files, plus those that scripts fetch and the app icons, but not `sw.js`."""
    named = {*assets, *INSTALLED_APP_FILES, _HISTORY}
    return sorted((named | {name for name in static_names() if name.startswith(_LARGE)}) - {_WORKER})


def worker_script(
    pages: Mapping[str, bytes],
    assets: Sequence[str],
    fallback_pages: Mapping[str, str],
    *,
    has_server: bool,
) -> str:
    """The built `static/sw.ts`, under a line that holds its settings. Any change in a file changes the script.

    `pages` is the content of each page by its address, and `assets` names static files.
    `fallback_pages` says which of `pages` to show when another address can't be fetched.
    """
    fingerprinted = set(static_names()) - INSTALLED_APP_FILES

    def asset_entry(name: str) -> dict[str, str | None]:
        url = asset_url(name) if has_server else asset_url(name).removeprefix("/")
        return _entry(url, asset_content(name), is_fingerprinted=name in fingerprinted)

    settings = {
        "hasServer": has_server,
        "files": [
            *(asset_entry(name) for name in assets if not name.startswith(_LARGE)),
            *(_entry(url, content, is_fingerprinted=False) for url, content in pages.items()),
        ],
        "largeFiles": [
            [asset_entry(name) for name in assets if name.startswith(feature)] for feature in _LARGE_FEATURES
        ],
        "fallbackPages": fallback_pages,
    }
    version = hashlib.sha256(json.dumps(settings).encode()).hexdigest()[:12]
    script = asset_content(_WORKER).decode()
    return f"const SETTINGS = {json.dumps({'version': version} | settings, separators=(',', ':'))};\n{script}"


def _entry(url: str, content: bytes, *, is_fingerprinted: bool) -> dict[str, str | None]:
    """A file's entry in Workbox's list to cache. It has a revision unless its address holds a fingerprint."""
    digest = hashlib.sha256(content).digest()
    revision = None if is_fingerprinted else digest.hex()[:10]
    return {"url": url, "revision": revision, "integrity": f"sha256-{base64.b64encode(digest).decode()}"}
