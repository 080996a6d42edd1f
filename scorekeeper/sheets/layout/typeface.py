"""The packaged typeface: its files, and how much room text set in it needs. Lengths are mm, type sizes pt."""

import re
import threading
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Any

from scorekeeper.golf.wording.language import current_language

POINT = 25.4 / 72
SMALLEST = 7.0
LEADING = 1.25
_EMOJI_LEADING = 1.55
"""Emoji hang lower than letters. `sheet.css` has both figures."""
REGULAR, BOLD = "Regular", "SemiBold"
SOFT_HYPHEN = "\xad"

_WORD = re.compile(r"([^ ]+?(?:-(?=[^\W\d])|\xad|(?= |$)))( *)")
_ALPHABETIC_WORD = re.compile(r"[A-Za-z\xc0-\xd6\xd8-\xf6\xf8-\u052f\u1e00-\u1fff]{6,}")
_EMOJI = re.compile(r"[\U0001f000-\U0001faff\u2600-\u2604\u2607-\u27bf\u2b00-\u2bff\u231a-\u23ff\ufe0f]")
_COMMON = frozenset(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) | frozenset("−–—‘’“”…†→")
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
    """Keeps right-to-left text in one piece: its own punctuation stays with it, and the numbers around it stay out."""
    directions = [kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")]
    if set(directions) <= {"L"} or text.startswith("\u200e"):
        return text
    if directions[0] == "L" or (text[-1].isalpha() and text[0].isalpha() and "L" not in directions):
        return f"\u200e{text}\u200e"
    return f"\u200e\u202b{text}\u202c\u200e"


def text_width(text: str, size: float, bold: bool = False) -> float:
    """Never less than the real width: letters from the machine's own fonts are taken to be wide."""
    return _ems(text, BOLD if bold else REGULAR) * size * POINT


def text_height(text: str, size: float, width: float, bold: bool = False) -> float:
    lines = count_lines(hyphenated(text, size, width, bold), size, width, bold)
    return lines * size * POINT * (_EMOJI_LEADING if has_emoji(text) else LEADING)


def has_emoji(text: str) -> bool:
    return bool(_EMOJI.search(text))


def hyphenated(text: str, size: float, width: float, bold: bool = False) -> str:
    """The text with soft hyphens in any word that is too long for a line."""
    return _hyphenated(text, size, width, bold, current_language().code)


def line_height(size: float) -> float:
    return size * POINT * LEADING


@lru_cache(maxsize=2048)
def count_lines(text: str, size: float, width: float, bold: bool = False) -> int:
    """Lines taken when wrapped at spaces and hyphens, and inside any word that is too long for a line."""
    lines, used = 1, 0.0
    for word, spaces in _WORD.findall(text):
        needed = text_width(word.replace(SOFT_HYPHEN, "-"), size, bold)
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
        if all(count_lines(text, size, width, True) <= lines and words_fit(text, size, width) for text in texts):
            return size
    return sizes[-1]


def words_fit(text: str, size: float, width: float) -> bool:
    """Whether bold text can be wrapped without dividing a word."""
    return all(text_width(word, size, True) <= width for word in text.split(" "))


@lru_cache(maxsize=2048)
def _hyphenated(text: str, size: float, width: float, bold: bool, language: str) -> str:
    def divide(match: re.Match[str]) -> str:
        word, parts = match[0], []
        while len(word) > 3 and text_width(word, size, bold) > width:
            ends = range(2, len(word) - 1)
            most = max((end for end in ends if text_width(word[:end] + "-", size, bold) <= width), default=2)
            end = max((end for end in _syllable_ends(word, language) if most * 0.6 <= end <= most), default=most)
            parts.append(word[:end])
            word = word[end:]
        return SOFT_HYPHEN.join([*parts, word])

    return text if text_width(text, size, bold) <= width else _ALPHABETIC_WORD.sub(divide, text)


def _syllable_ends(word: str, language: str) -> list[int]:
    import pyphen

    with FONT_LOCK:
        return list(pyphen.Pyphen(lang=pyphen.language_fallback(language) or "en").positions(word))


@lru_cache(maxsize=4096)
def _ems(text: str, weight: str) -> float:
    advances = _advances(weight)
    # A little over, for kerning and for browsers that round each letter's width.
    letters = text.replace(SOFT_HYPHEN, "")
    return 1.02 * sum(advances[letter] if letter in advances else _foreign_ems(letter) for letter in letters)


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
