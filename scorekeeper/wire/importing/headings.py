"""What the words at the head of a spreadsheet's rows and columns mean, in every language on offer."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import LONGEST_TITLE
from scorekeeper.golf.names import name_key
from scorekeeper.golf.notation.dates import parse_date
from scorekeeper.golf.notation.numbers import parse_number
from scorekeeper.golf.wording.language import pgettext, speaking
from scorekeeper.translations import language_codes, load_language
from scorekeeper.wire.spreadsheet import export_words

MOST_TITLE_ROWS = 8
_SIGNS = dict.fromkeys(("#", "no", "nr"), "Hole") | dict.fromkeys("σ∑", "Total")


def _other_words() -> dict[str, str]:
    """By the export's word for the same thing, if it has one."""
    return {
        "Hole": pgettext("headings to recognise; any number", "holes, round, rounds, rd, deal, game"),
        "Player": pgettext("headings to recognise; any number", "players, name, names, who"),
        "Score": pgettext("headings to recognise; any number", "scores, points, pts"),
        "Total": pgettext(
            "headings to recognise; any number", "totals, tot, sum, final, final score, grand total, overall, result"
        ),
        "Running total": pgettext("headings to recognise; any number", "running totals, running, cumulative, so far"),
        "Subtotal": pgettext("headings to recognise; any number", "subtotal, out, in, front, back, front 9, back 9"),
        "Place": pgettext("headings to recognise; any number", "rank, position, pos"),
        "Note": pgettext("headings to recognise; any number", "notes, comment, comments, average, avg, winner, date"),
    }


def meaning(cell: str) -> str | None:
    """The English heading that a cell amounts to, such as `Total`; None for a name or a score."""
    meanings = _meanings(language_codes())
    key = name_key(cell).strip(" :.*=")
    if key in meanings:
        return meanings[key]
    # “Total score”, “Hole no.”, “Player name” and “Hole / Player” mean what their first word does.
    words = [meanings.get(word) for word in re.findall(r"[^\s/\\_()-]+", key)]
    return words[0] if words and all(words) else None


def hole_number(cell: str) -> int | None:
    """From `3`, `Hole 3`, `H3` or `3rd`."""
    found = re.fullmatch(r"(\D*?)[ _#]*(\d{1,3})(?:st|nd|rd|th|[.,]0+)?[.:)]?(\D*)", name_key(cell))
    if found and all(word in ("", "h", "r") or meaning(word) == "Hole" for word in (found[1], found[3])):
        return int(found[2])
    first, _, rest = cell.partition(" ")
    return parse_number(rest) if meaning(first) == "Hole" else None


def title_and_date(rows: Sequence[Sequence[str]]) -> tuple[str, datetime.date | None]:
    """From the lines above a table. A date that could be either of two stays in the title."""
    words, date = [], None
    for cell in (cell for row in rows for cell in row if cell and not meaning(cell)):
        with suppress(GolfError):
            date = parse_date(cell)
            continue
        words.append(cell)
    return ", ".join(words)[:LONGEST_TITLE], date


@cache
def _meanings(codes: tuple[str, ...]) -> dict[str, str]:
    meanings = dict(_SIGNS)
    for code in codes:
        with speaking(load_language(code)):
            for english, word in export_words().items():
                meanings.setdefault(name_key(word), english)
            for english, words in _other_words().items():
                for word in words.split(","):
                    meanings.setdefault(name_key(word), english)
    return meanings
