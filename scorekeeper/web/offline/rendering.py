"""Renders the pages that work with no server."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from flask import Flask, g, render_template

from scorekeeper.web.offline.addresses import Rendering
from scorekeeper.web.offline.pages import PAGES
from scorekeeper.web.serving.security import META_POLICY

_NO_GAME = dict.fromkeys(("stored", "scorecard", "board", "state", "chart"))


class RenderedPages(NamedTuple):
    files: dict[str, bytes]
    """By file name, such as `game.html`."""
    assets: set[str]
    """The static files that the pages link to."""


@contextmanager
def blank_request(app: Flask, is_secure: bool) -> Iterator[None]:
    """A request with no cookies or query, so that a page is the same for everyone and matches its integrity hash."""
    with app.app_context(), app.test_request_context(base_url=f"http{'s' if is_secure else ''}://localhost"):
        yield


def render_pages(app: Flask, *, static_site: bool, is_secure: bool = True) -> RenderedPages:
    """Render every page in `PAGES`, in the current language."""
    rendered = RenderedPages({}, set())
    shared = {"on_phone": True, "no_server": static_site, "site_policy": META_POLICY}
    for name, page in PAGES.items():
        with blank_request(app, is_secure):
            g.offline_page = Rendering(name, static_site, rendered.assets)
            context = {**_NO_GAME, **shared, **page.context()}
            rendered.files[f"{name}.html"] = render_template(page.template, **context).encode()
    return rendered
