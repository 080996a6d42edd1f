"""Numbers and words as people type and read them."""

import datetime
import json
import re
import unicodedata
from collections.abc import Iterable

from scorekeeper.golf.errors import GolfError

_WHOLE_NUMBER = re.compile(r"([+\-−–—‐‑]?)\s*([0-9]{1,18})")


def parse_number(text: str) -> int | None:
    """Read `-2`, `−2` or ` -2 `; None if the text is no whole number."""
    match = _WHOLE_NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not match:
        return None
    return int(match[2]) if match[1] in ("", "+") else -int(match[2])


def signed(number: int) -> str:
    """The number with a real minus sign."""
    return str(number).replace("-", "−")


def sum_text(terms: Iterable[int]) -> str:
    """`0 + 10 − 2`"""
    first, *rest = terms
    return signed(first) + "".join(f" {'−' if term < 0 else '+'} {abs(term)}" for term in rest)


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def long_date(date: datetime.date) -> str:
    """`6 March 2026`"""
    return f"{date.day} {date:%B} {date.year}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """`Ana, Ben and Cleo`"""
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def quoted(value: object) -> str:
    """Somebody's input, short and printable enough for a one-line message."""
    if value is None or isinstance(value, bool):
        value = json.dumps(value)
    text = "".join(letter if letter.isprintable() else "�" for letter in str(value)[:25])
    return f"“{text[:24]}…”" if len(text) > 24 else f"“{text}”"


def one_line(text: str, what: str, longest: int) -> str:
    """A name, title or note, with line breaks and control characters turned into spaces."""
    if re.search("[\ud800-\udfff]", text):
        raise GolfError(f"{what} is not valid Unicode text.")
    # Direction overrides would reverse whatever is printed after the text.
    text = re.sub("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]", " ", text)
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if len(line) > longest:
        raise GolfError(f"{what} has {len(line)} characters; the most is {longest}.")
    return line
