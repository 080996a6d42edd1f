"""Compares players' names, tells namesakes apart, and shortens names to fit narrow columns."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.golf.notation.characters import tidy
from scorekeeper.golf.wording.language import _

_DEFAULT_NAME = re.compile("Player ([0-9]{1,2})")
_BUTTON_LETTERS = 12
_JOINER = "\u200d"
# Unicode doesn't split these into a letter and an accent, but dictionaries file them under the plain letters.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i"})


def default_name(number: int) -> str:
    """The name stored for a player who gave none. It is part of the format, so it is never translated."""
    return f"Player {number}"


def is_default_name(name: str) -> bool:
    return bool(_DEFAULT_NAME.fullmatch(name))


def shown_name(name: str) -> str:
    """The name as a page shows it: a default name such as `Player 2` is translated."""
    return _("Player {number}", number=found[1]) if (found := _DEFAULT_NAME.fullmatch(name)) else name


def name_key(name: str) -> str:
    """The name in a form for comparing, which ignores case, spacing and style of quote: O’Neil equals o'neil."""
    return " ".join(tidy(name).casefold().split())


def alphabetical(name: str) -> tuple[str, str]:
    """The key that sorts names as a dictionary does: Élodie is under E, and accents only settle ties."""
    accented = unicodedata.normalize("NFKD", name_key(name))
    plain = "".join(letter for letter in accented if not unicodedata.combining(letter))
    return plain.translate(_PLAIN_LETTERS), accented


def distinct_labels(names: Sequence[str]) -> list[str]:
    """The names, with `(2)`, `(3)` and so on after repeats."""
    keys = list(map(name_key, names))
    taken = set(keys)
    labels: list[str] = []
    for index, name in enumerate(names):
        label, count = name, 1
        if keys[index] in keys[:index]:
            while name_key(label) in taken:
                count += 1
                label = f"{name} ({count})"
            taken.add(name_key(label))
        labels.append(label)
    return labels


@lru_cache(maxsize=256)
def column_heads(labels: tuple[str, ...]) -> tuple[str, ...]:
    """The labels shortened to fit side by side on the narrowest phone."""
    return tuple(short_labels(labels, max(2, 32 // len(labels))))


@lru_cache(maxsize=256)
def button_labels(labels: tuple[str, ...]) -> tuple[str, ...]:
    """The labels shortened to fit on a button."""
    return tuple(short_labels(labels, _BUTTON_LETTERS))


def short_labels(labels: Sequence[str], letters: int) -> list[str]:
    """Shorten labels to about this many letters, keeping them distinct from each other."""
    shorts = [_shorten(label, letters) for label in labels]
    # Beside “Grandma Jo”, a bare “Grandma” would be ambiguous, so it gets an initial.
    whole = [label for label in labels if label in shorts]
    shorts = [
        _with_initial(label, letters, -1)
        if short != label and any(other.startswith(f"{short} ") for other in whole)
        else short
        for label, short in zip(labels, shorts, strict=True)
    ]
    for others in (
        [_with_initial(label, letters, -1) for label in labels],
        [_with_initial(label, letters, 0) for label in labels],
        [f"{_shorten(label, letters - 1)}{number}" for number, label in enumerate(labels, 1)],
    ):
        shorts = [short if shorts.count(short) == 1 else other for short, other in zip(shorts, others, strict=True)]
    return shorts if len(set(shorts)) == len(shorts) else [str(number) for number in range(1, len(labels) + 1)]


def _shorten(label: str, letters: int) -> str:
    """The whole label if it fits, and otherwise as much of its first name as fits."""
    whole = _truncate(label, letters)
    words = label.split()
    first_name = next((word for word in words if word[0].isalnum()), words[0])
    if whole == label:
        return whole
    # A name that lacks only its last letters looks misspelt.
    cut = _truncate(first_name, letters)
    return cut if cut == first_name or letters < 6 else f"{_truncate(first_name, letters - 2)}…"


def _with_initial(label: str, letters: int, word: int) -> str:
    """The first name and the initial of a later word: `word` is 0 for the second word, or -1 for the last."""
    first, *rest = label.split()
    if not rest:
        return _truncate(label, letters)
    other = rest[word].strip("()") or rest[word]
    ending = other[:2] if other.isdigit() else _truncate(other, 1)
    if letters > 4:
        ending = f" {ending}"
    # A button has room to keep the first name whole; a narrow column must also fit the initial.
    return _shorten(first, letters if letters >= _BUTTON_LETTERS else letters - len(ending)) + ending


def _truncate(text: str, letters: int) -> str:
    """Cut text to this width, keeping at least one letter, and never splitting an accented letter or an emoji."""
    width = 0
    for index, letter in enumerate(text):
        skin_tone = "\U0001f3fb" <= letter <= "\U0001f3ff"
        if index and (unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf") or skin_tone):
            continue
        if index and text[index - 1] == _JOINER:
            continue
        width += 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        if index and width > letters:
            return text[:index]
    return text
