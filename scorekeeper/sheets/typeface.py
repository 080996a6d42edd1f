"""The packaged typeface: its files, and how much room text set in it needs. Lengths are mm, type sizes pt."""

import re
import threading
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Any

POINT = 25.4 / 72
SMALLEST = 7.0
LEADING = 1.25
REGULAR, BOLD = "Regular", "SemiBold"

_WORD = re.compile(r"([^ ]+?(?:-(?=[^\W\d])|(?= |$)))( *)")
_COMMON = frozenset(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) | frozenset("−–—‘’“”…†")
# fontTools reads a font's tables on first use, which two request threads must not do at once.
FONT_LOCK = threading.RLock()


def font_file(weight: str) -> bytes:
    return files("fontpkg_fira_sans").joinpath("files", f"FiraSans-{weight}.ttf").read_bytes()


@cache
def open_font(weight: str) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(font_file(weight)), lazy=True)


def font_for(text: str, weight: str) -> bytes:
    """A font file that has all that the typeface offers for this text: a twentieth of the size for most."""
    if any(letter in _advances(weight) for letter in set(text) - _COMMON - {"\u2007"}):
        return font_file(weight)
    with FONT_LOCK:
        return _common_subset(weight)


def isolated(text: str) -> str:
    """Keeps the numbers around a right-to-left name from being drawn into it."""
    backwards = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return f"\u200e{text}\u200e" if backwards else text


def text_width(text: str, size: float, bold: bool = False) -> float:
    """Never less than the real width: letters from the machine's own fonts are taken to be wide."""
    return _ems(text, BOLD if bold else REGULAR) * size * POINT


def text_height(text: str, size: float, width: float, bold: bool = False) -> float:
    return count_lines(text, size, width, bold) * line_height(size)


def line_height(size: float) -> float:
    return size * POINT * LEADING


@lru_cache(maxsize=2048)
def count_lines(text: str, size: float, width: float, bold: bool = False) -> int:
    """Lines taken when wrapped at spaces and hyphens, and inside any word that is too long for a line."""
    lines, used = 1, 0.0
    for word, spaces in _WORD.findall(text):
        needed = text_width(word, size, bold)
        if used and used + needed > width:
            lines, used = lines + 1, 0.0
        for piece in [needed] if needed <= width else [text_width(letter, size, bold) for letter in word]:
            if used and used + piece > width:
                lines, used = lines + 1, 0.0
            used += piece
        used += text_width(spaces, size, bold)
    return lines


def largest_size(texts: Iterable[str], sizes: Sequence[float], width: float, lines: int = 1) -> float:
    """The first size at which each bold text fits in this many lines with its words whole; else the last."""
    texts = list(texts)
    for size in sizes:
        if all(
            count_lines(text, size, width, True) <= lines
            and all(text_width(word, size, True) <= width for word in text.split(" "))
            for text in texts
        ):
            return size
    return sizes[-1]


@lru_cache(maxsize=4096)
def _ems(text: str, weight: str) -> float:
    advances = _advances(weight)
    # A little over, for kerning and for browsers that round each letter's width.
    return 1.02 * sum(advances[letter] if letter in advances else _foreign_ems(letter) for letter in text)


def _foreign_ems(letter: str) -> float:
    category = unicodedata.category(letter)
    if category in ("Mn", "Me", "Cf"):
        return 0
    if category[0] == "S":
        return 1.3
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    return 0.75 if unicodedata.bidirectional(letter) in ("R", "AL") else 1.1


@cache
def _advances(weight: str) -> dict[str, float]:
    with FONT_LOCK:
        font = open_font(weight)
        return {chr(code): font["hmtx"][name][0] / 1000 for code, name in font.getBestCmap().items()}


@cache
def _common_subset(weight: str) -> bytes:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(font_file(weight)))
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"]))
    subsetter.populate(text="".join(_COMMON))
    subsetter.subset(font)
    file = BytesIO()
    font.save(file)
    return file.getvalue()
