"""What a server gives a phone to cache: the offline pages and the service worker."""

from functools import cache

from flask import Flask, render_template

from scorekeeper.golf.wording.language import speaking
from scorekeeper.translations import load_language
from scorekeeper.web.offline.pages import FOLDER, PAGES
from scorekeeper.web.offline.rendering import blank_request, render_pages
from scorekeeper.web.offline.worker import with_dependencies, worker_script
from scorekeeper.web.serving.static_files import static_names


def install(app: Flask) -> None:
    """Give the app a cache of the offline pages and service worker, which are built once for each language."""
    app.extensions["offline_files"] = cache(lambda language, is_secure: _files(app, language, is_secure))


def _files(app: Flask, language: str, is_secure: bool) -> dict[str, bytes]:
    """Build one language's offline pages and service worker, by path. The privacy page depends on `is_secure`."""
    with speaking(load_language(language)):
        rendered = render_pages(app, static_site=False, is_secure=is_secure)
        pages = {FOLDER + name: content for name, content in rendered.files.items()}
        with blank_request(app, is_secure):
            pages["/offline"] = render_template("offline.html").encode()
    # The pages of the server's own games are cached too, and they use other scripts and styles.
    assets = with_dependencies([*rendered.assets, *(name for name in static_names() if name.startswith("built/"))])
    fallbacks = {
        rule.rule: f"{FOLDER}{name}.html"
        for name, page in PAGES.items()
        for endpoint in page.routes
        for rule in app.url_map.iter_rules(endpoint)
        if not rule.arguments
    }
    return pages | {"/sw.js": worker_script(pages, assets, fallbacks, has_server=True).encode()}
