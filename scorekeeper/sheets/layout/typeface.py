"""The packaged typeface: its files, and measurements of text set in it. Lengths are mm, and type sizes pt."""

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
"""Emoji need a taller line than letters do. `sheet.css` has both line heights."""
REGULAR, BOLD = "Regular", "SemiBold"
SOFT_HYPHEN = "\xad"

_WORD = re.compile(r"([^ ]+?(?:-(?=[^\W\d])|\xad|(?= |$)))( *)")
_ALPHABETIC_WORD = re.compile(r"[A-Za-z\xc0-\xd6\xd8-\xf6\xf8-\u052f\u1e00-\u1fff]{6,}")
_EMOJI = re.compile(r"[\U0001f000-\U0001faff\u2600-\u2604\u2607-\u27bf\u2b00-\u2bff\u231a-\u23ff\ufe0f]")
_COMMON = frozenset(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) | frozenset("−–—‘’“”…†→")
# fontTools reads a font's tables on first use, which two request threads must not do at once.
FONT_LOCK = threading.RLock()


def font_file(weight: str) -> bytes:
    """The bytes of the Fira Sans font file of this weight."""
    return files("fontpkg_fira_sans").joinpath("files", f"FiraSans-{weight}.ttf").read_bytes()


@cache
def open_font(weight: str) -> Any:
    """The font of this weight, as a fontTools `TTFont`."""
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(font_file(weight)), lazy=True)


def font_for(text: str, weight: str) -> bytes:
    """Return a font file for this text: a small Latin subset if that covers it, and otherwise the whole font."""
    if any(letter in _letter_widths(weight) for letter in set(text) - _COMMON - {"\u2007"}):
        return font_file(weight)
    with FONT_LOCK:
        return _common_subset(weight)


def isolated(text: str) -> str:
    """Add direction marks to right-to-left text, so that it doesn't reorder the words and numbers around it."""
    directions = [kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")]
    if set(directions) <= {"L"} or text.startswith("\u200e"):
        return text
    if directions[0] == "L" or (text[-1].isalpha() and text[0].isalpha() and "L" not in directions):
        return f"\u200e{text}\u200e"
    return f"\u200e\u202b{text}\u202c\u200e"


def text_width(text: str, size: float, bold: bool = False) -> float:
    """Return the width of one line. Letters that the typeface lacks are guessed wide, so it is never too small."""
    return _width_in_ems(text, BOLD if bold else REGULAR) * size * POINT


def text_height(text: str, size: float, width: float, bold: bool = False) -> float:
    """Return the height of the text when it is wrapped to this width."""
    lines = count_lines(hyphenated(text, size, width, bold), size, width, bold)
    return lines * size * POINT * (_EMOJI_LEADING if has_emoji(text) else LEADING)


def has_emoji(text: str) -> bool:
    return bool(_EMOJI.search(text))


def hyphenated(text: str, size: float, width: float, bold: bool = False) -> str:
    """Return the text with soft hyphens in any word that is too long for a line."""
    return _cached_hyphenated(text, size, width, bold, current_language().code)


def line_height(size: float) -> float:
    return size * POINT * LEADING


@lru_cache(maxsize=2048)
def count_lines(text: str, size: float, width: float, bold: bool = False) -> int:
    """Count the lines when the text wraps at spaces and hyphens, and inside any word that is too long for a line."""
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
    """Return the first of the sizes at which every text, in bold, fits in `lines` with whole words; else the last."""
    texts = list(texts)
    for size in sizes:
        if all(count_lines(text, size, width, True) <= lines and words_fit(text, size, width) for text in texts):
            return size
    return sizes[-1]


def words_fit(text: str, size: float, width: float) -> bool:
    """Whether bold text can be wrapped without dividing a word."""
    return all(text_width(word, size, True) <= width for word in text.split(" "))


@lru_cache(maxsize=2048)
def _cached_hyphenated(text: str, size: float, width: float, bold: bool, language: str) -> str:
    """The cache behind `hyphenated`."""

    def hyphenate(match: re.Match[str]) -> str:
        word, parts = match[0], []
        while len(word) > 3 and text_width(word, size, bold) > width:
            ends = range(2, len(word) - 1)
            most = max((end for end in ends if text_width(word[:end] + "-", size, bold) <= width), default=2)
            end = max((end for end in _syllable_ends(word, language) if most * 0.6 <= end <= most), default=most)
            parts.append(word[:end])
            word = word[end:]
        return SOFT_HYPHEN.join([*parts, word])

    return text if text_width(text, size, bold) <= width else _ALPHABETIC_WORD.sub(hyphenate, text)


def _syllable_ends(word: str, language: str) -> list[int]:
    import pyphen

    with FONT_LOCK:
        return list(pyphen.Pyphen(lang=pyphen.language_fallback(language) or "en").positions(word))


@lru_cache(maxsize=4096)
def _width_in_ems(text: str, weight: str) -> float:
    advances = _letter_widths(weight)
    # Add 2% for kerning and for browsers that round each letter's width.
    letters = text.replace(SOFT_HYPHEN, "")
    return 1.02 * sum(advances[letter] if letter in advances else _estimated_ems(letter) for letter in letters)


def _estimated_ems(letter: str) -> float:
    """Guess the width of a character that the typeface lacks."""
    category = unicodedata.category(letter)
    if category in ("Mn", "Me", "Cf"):
        return 0
    if category[0] == "S":
        return 1.3
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    return 0.75 if unicodedata.bidirectional(letter) in ("R", "AL") else 1.1


@cache
def _letter_widths(weight: str) -> dict[str, float]:
    """Map each character of the font to its width in ems."""
    with FONT_LOCK:
        font = open_font(weight)
        return {chr(code): font["hmtx"][name][0] / 1000 for code, name in font.getBestCmap().items()}


@cache
def _common_subset(weight: str) -> bytes:
    """Return a font file with only the common Latin characters."""
    from fontTools import subset
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(font_file(weight)))
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"]))
    subsetter.populate(text="".join(_COMMON))
    subsetter.subset(font)
    file = BytesIO()
    font.save(file)
    return file.getvalue()
