"""The addresses that templates link to: on the server, in a phone's cache, or on the static site."""

from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlencode, urlunsplit

from flask import Flask, g, url_for

from scorekeeper.golf.wording.language import ENGLISH, current_language
from scorekeeper.web.offline.pages import FOLDER, PAGES
from scorekeeper.web.serving.static_files import asset_url

_PAGE_OF_ROUTE = {endpoint: name for name, page in PAGES.items() for endpoint in page.routes}


@dataclass
class Rendering:
    """The offline page that is being rendered. It is `g.offline_page`, which the server's own pages don't have."""

    name: str
    static_site: bool
    assets: set[str] = field(default_factory=set)
    """The static files that the page has linked to."""


def install(app: Flask) -> None:
    """Make templates build their addresses with this module, so that they also work in offline pages."""
    app.jinja_env.globals.update(url_for=address, asset=asset_address, language_url=language_address)


def address(endpoint: str, **values: str | int | None) -> str:
    """The `url_for` of templates. In an offline page, a link to a server's route leads to the page that replaces it.

    An offline page has no game, so a link to a game's route ends in `?game=`, and a script adds the game's id.
    """
    rendering: Rendering | None = g.get("offline_page")
    if rendering is None:
        return _server_address(endpoint, values)
    if endpoint == "offline.page":
        return _offline_page_address(rendering, str(values.pop("name")), values)
    if "token" in values and endpoint in _PAGE_OF_ROUTE:
        return _offline_page_address(rendering, _PAGE_OF_ROUTE[endpoint], {"game": ""})
    if not rendering.static_site:
        return _server_address(endpoint, values)  # The service worker falls back on the offline page if it has to.
    if endpoint == "offline.service_worker":
        return _site_root() + worker_file(current_language().code)
    if endpoint not in _PAGE_OF_ROUTE:
        raise LookupError(f"The page “{rendering.name}” links to {endpoint}, which needs a server.")
    return _offline_page_address(rendering, _PAGE_OF_ROUTE[endpoint], values)


def asset_address(name: str) -> str:
    """A static file's address. An offline page also notes the file, so that the service worker can cache it."""
    rendering: Rendering | None = g.get("offline_page")
    if rendering is None:
        return asset_url(name)
    rendering.assets.add(name)
    return _site_root() + asset_url(name).removeprefix("/") if rendering.static_site else asset_url(name)


def language_address(code: str) -> str:
    """The address of the offline page that is being rendered, in another language."""
    rendering: Rendering = g.offline_page
    if rendering.static_site:
        return f"{_site_root()}{language_folder(code)}{rendering.name}.html?game="
    return f"?lang={code}&game="


def language_folder(code: str) -> str:
    """A language's folder on the static site, such as `de/`. English is at the top, so it has ""."""
    return "" if code == ENGLISH.code else f"{code}/"


def worker_file(code: str) -> str:
    """The file name of a language's service worker. All are at the top of the static site, so as to cover all of it."""
    return "sw.js" if code == ENGLISH.code else f"sw-{code}.js"


def _server_address(endpoint: str, values: dict[str, str | int | None]) -> str:
    build: Callable[..., str] = url_for
    return build(endpoint, **values)


def _offline_page_address(rendering: Rendering, name: str, query: dict[str, str | int | None]) -> str:
    path = f"{name}.html" if rendering.static_site else f"{FOLDER}{name}.html"
    anchor = query.pop("_anchor", None)
    return urlunsplit(("", "", "./" if path == "index.html" else path, urlencode(query), str(anchor or "")))


def _site_root() -> str:
    """The relative path from the current language's folder to the top of the static site."""
    return "../" if language_folder(current_language().code) else ""
