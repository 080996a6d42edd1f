"""The game page's scripts and styles, each joined into one file when first asked for.

On bad Wi-Fi every request is another chance to fail, and one file compresses far better than twenty.
"""

import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
_COMMENT_OR_INDENT = re.compile(r"/\*[* ].*?\*/|^ *//[^\n]*|^ +", re.MULTILINE | re.DOTALL)
_BOARD = ("app.css", "game.css", "scorecard.css")


def bundles(files: Mapping[str, bytes]) -> dict[str, bytes]:
    def styles(*names: str) -> bytes:
        return _compact("".join(files[name].decode() for name in names))

    return {
        "game.bundle.js": _joined_modules(files, "js/game/", "main.js"),
        "score.bundle.css": styles(*_BOARD, "keypad.css", "keypad-layouts.css"),
        "watch.bundle.css": styles(*_BOARD, "watch.css"),
    }


def _joined_modules(files: Mapping[str, bytes], folder: str, entry: str) -> bytes:
    """The modules share one scope, so their top-level names must differ, and an import may not rename."""
    sources: dict[str, str] = {}
    waiting = [entry]
    while waiting:
        name = waiting.pop()
        sources[name] = files[folder + name].decode().replace("\r\n", "\n")
        waiting += [imported for imported in _IMPORT.findall(sources[name]) if imported not in sources]
    order = TopologicalSorter({name: _IMPORT.findall(source) for name, source in sources.items()}).static_order()
    joined = "".join(_IMPORT.sub("", sources[name]) for name in order)
    return _compact(re.sub(r"^export ", "", joined, flags=re.MULTILINE))


def _compact(text: str) -> bytes:
    return re.sub(r"\n\s*", "\n", _COMMENT_OR_INDENT.sub("", text)).encode()
