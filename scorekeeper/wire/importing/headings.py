"""What the words at the head of a spreadsheet's rows and columns mean, in every language on offer."""

import re
from functools import cache, lru_cache

from scorekeeper.golf.names import name_key
from scorekeeper.golf.notation.numbers import parse_number
from scorekeeper.golf.wording.language import pgettext, speaking
from scorekeeper.translations import language_codes, load_language
from scorekeeper.wire.importing.cells import is_word
from scorekeeper.wire.importing.dates import is_date
from scorekeeper.wire.importing.grid import MOST_DIFFERENT_CELLS
from scorekeeper.wire.spreadsheet import export_words

_SIGNS = dict.fromkeys(("#", "no", "nr"), "Hole") | dict.fromkeys("σ∑", "Total")
_INITIALS = {"h": "Hole", "r": "Hole", "g": "Game", "w": "Week"}
_ALSO_NAMES = ("tot", "max", "min", "media", "nota")


def _other_words() -> dict[str, str]:
    """More headings to recognise, in the current language: comma-separated lists, by their English meaning."""
    return {
        "Hole": pgettext("headings to recognise; any number", "holes, round, rounds, rd, deal"),
        "Game": pgettext("headings to recognise; any number", "game, match, table"),
        "Week": pgettext("headings to recognise; any number", "week, wk, evening, night"),
        "Date": pgettext("headings to recognise; any number", "date, day, when"),
        "Player": pgettext("headings to recognise; any number", "players, name, names, who"),
        "Part of a name": pgettext("headings to recognise; any number", "first name, last name, surname"),
        "Score": pgettext("headings to recognise; any number", "scores, points, pts"),
        "Total": pgettext(
            "headings to recognise; any number", "totals, tot, sum, final, final score, grand total, overall, result"
        ),
        "Running total": pgettext("headings to recognise; any number", "running totals, running, cumulative, so far"),
        "Subtotal": pgettext("headings to recognise; any number", "subtotal, out, in, front, back, front 9, back 9"),
        "Place": pgettext("headings to recognise; any number", "rank, position, pos"),
        "Other": pgettext(
            "headings to recognise; any number",
            "notes, comment, comments, winner, loser, where, location, venue, time, duration, year, season, id, number,"
            " average, avg, mean, par, lowest, highest, best, worst, most, fewest, min, max, difference, diff, margin,"
            " handicap, hcp, net, wins, games, played, evenings, count,"
            " low, high, minutes, pot, stake, dues, paid, attendance, present",
        ),
    }


@lru_cache(maxsize=MOST_DIFFERENT_CELLS)
def meaning(cell: str) -> str | None:
    """The English heading that a cell amounts to, such as `Total`; None for a name or a score."""
    meanings = _meanings(language_codes())
    # “Total score”, “Hole no.”, “Player name” and “Hole / Player” mean what their first word does.
    words = [meanings.get(word) for word in _words(cell)]
    if "Total" in words and re.search(r"\b(?:19|20)\d\d\b", cell) and len(words) == 2:
        return "Total"
    return meanings.get(name_key(cell).strip(" :.*=")) or (words[0] if words and all(words) else None)


@lru_cache(maxsize=MOST_DIFFERENT_CELLS)
def numbered(cell: str) -> tuple[str | None, int | None]:
    """What a label counts, and its number: `Hole 3` gives `("Hole", 3)`, `3rd` `(None, 3)`, and a name two Nones."""
    found = re.fullmatch(r"(\D*?)(\d{1,5})(?:st|nd|rd|th|[.,]0+)?(\D*)", name_key(cell))
    words = _words(f"{found[1]} {found[3]}" if found else cell)
    number = int(found[2]) if found else parse_number(words.pop()) if words else None
    kinds = [_INITIALS.get(word) or meaning(word) for word in words]
    if number is None or not all(kinds) or (found and found[1] == "-"):
        return None, None
    kinds = ["Hole" if kind == "Hand" else kind for kind in kinds]
    return next((kind for kind in kinds if kind != "Score"), "Score" if kinds else None), number


def hole_number(cell: str) -> int | None:
    """The number in a label such as `3`, `H3` or `Hole 3`. None for anything else, such as `Week 3`."""
    kind, number = numbered(cell)
    return number if kind in (None, "Hole", "Score") else None


def is_label(cell: str) -> bool:
    """Whether the cell heads scores: “3”, “Hole 3”, “Game 3”, “Week 3”, a date, or just “Score”."""
    kind, number = numbered(cell)
    is_counted = number is not None and kind in (None, "Hole", "Score", "Game", "Week")
    return is_counted or is_date(cell) or meaning(cell) == "Score"


@lru_cache(maxsize=MOST_DIFFERENT_CELLS)
def is_name(cell: str) -> bool:
    """Whether the cell is surely a person's name, as “Player 2”, “Ronda Lee” and “Ana’s score” are."""
    if not is_word(cell) or is_date(cell) or meaning(cell) or numbered(cell)[1] is not None:
        return numbered(cell)[0] == "Player"
    words = [word for word in _words(cell) if meaning(word) and not may_be_a_name(word)]
    return all(word == "player" or meaning(word) in ("Score", "Subtotal", "no") for word in words)


@lru_cache(maxsize=MOST_DIFFERENT_CELLS)
def may_be_a_name(cell: str) -> bool:
    """Whether this heading is also what someone could be called, as Ronda and Tot are. Its numbers must decide."""
    key = name_key(cell)
    return key in _ALSO_NAMES or (key.isalpha() and key not in _meanings(("en",)) and meaning(key) != "Other")


def player_name(cell: str) -> str:
    """Ana, from “Ana:” or “Ana’s score”."""
    name, _space, last = cell.rstrip(":").replace("_", " ").rpartition(" ")
    return re.sub("['’]s$", "", name) if name and meaning(last) == "Score" else cell.rstrip(":")


def _words(cell: str) -> list[str]:
    """The cell's words in lower case, split at spaces, at punctuation and inside camelCase."""
    return re.findall(r"[^\s/\\_():.$€£%-]+", name_key(re.sub("(?<=[a-z])(?=[A-Z])", " ", cell)))


@cache
def _meanings(codes: tuple[str, ...]) -> dict[str, str]:
    """Every known heading in these languages, by its `name_key`, with the English heading that it means."""
    meanings = dict(_SIGNS)
    for code in codes:
        with speaking(load_language(code)):
            for english, words in (*export_words().items(), *_other_words().items()):
                for word in words.split(","):
                    meanings.setdefault(name_key(word), english)
    return meanings
