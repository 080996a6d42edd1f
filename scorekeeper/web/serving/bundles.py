"""The game page's built script and styles, under the names that release 1 gave them."""

from collections.abc import Mapping

from scorekeeper.assets import STATIC


def bundles(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Takes static files by their paths. A built file that is not among them is read from `static/built/`."""
    return {
        name.replace(".", ".bundle."): files.get(f"built/{name}") or (STATIC / "built" / name).read_bytes()
        for name in ("game.js", "score.css", "watch.css")
    }
