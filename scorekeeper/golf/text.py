"""Formats numbers, lists and dates for people to read, and cleans the lines of text that they type."""

import datetime
import json
import re
import unicodedata
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.notation.characters import is_invisible
from scorekeeper.golf.notation.numbers import parse_number as parse_number
from scorekeeper.golf.wording.language import N_, _, pgettext

MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
# Cleaning removes spare spaces and joins accents to letters, so a line that fits may arrive several times as long.
_MOST_SHRINKAGE = 10
# Spanish changes “y” to “e” before the sound of i, and “o” to “u” before the sound of o.
_STARTS_WITH_I = re.compile("[\u2068“«]?h?[ií](?![aeoáéó])", re.IGNORECASE)
_STARTS_WITH_O = re.compile("[\u2068“«]?(h?[oó]|8|11\\b)", re.IGNORECASE)


def signed(number: int | str) -> str:
    """The number with a real minus sign."""
    return str(number).replace("-", "−")


def tenths(number: float) -> str:
    """The number to one decimal place, such as `−2.5`. A half is rounded up, as it is on the phone."""
    rounded = Decimal(float(number)).quantize(Decimal("0.1"), ROUND_HALF_UP)
    return signed(str(rounded)).replace(".", pgettext("decimal mark", "."))


def clauses(parts: Iterable[str]) -> str:
    """Join clauses with semicolons. French puts a space before each."""
    return f"{pgettext('between clauses', ';')} ".join(parts)


def sum_text(terms: Iterable[int]) -> str:
    """The terms written as a sum, such as `0 + 10 − 2`."""
    first, *rest = terms
    return signed(first) + "".join(f" {'−' if term < 0 else '+'} {abs(term)}" for term in rest)


def ordinal(number: int) -> str:
    """A place, such as `2nd`."""
    match 0 if number % 100 in (11, 12, 13) else number % 10:
        case 1 if number > 1:
            return pgettext("a place after the first, such as 21", "{number}st", number=number)
        case 1:
            return pgettext("place", "{number}st", number=number)
        case 2:
            return pgettext("place", "{number}nd", number=number)
        case 3:
            return pgettext("place", "{number}rd", number=number)
    return pgettext("place", "{number}th", number=number)


def long_date(date: datetime.date) -> str:
    """A date such as `6 March 2026`."""
    day = pgettext("the first of a month", "1") if date.day == 1 else date.day
    return pgettext("date", "{day} {month} {year}", day=day, month=_(MONTHS[date.month - 1]), year=date.year)


def listed(words: Iterable[str], last: str = "and") -> str:
    """A list such as `Ana, Ben and Cleo`. With `last="or"`, a choice."""
    *most, final = words
    if not most:
        return final
    others = ", ".join(most)
    match last:
        case "and" if _STARTS_WITH_I.match(final):
            return pgettext("before the sound of i", "{others} and {last}", others=others, last=final)
        case "and":
            return _("{others} and {last}", others=others, last=final)
        case "or" if _STARTS_WITH_O.match(final):
            return pgettext("before the sound of o", "{others} or {last}", others=others, last=final)
        case "or":
            return _("{others} or {last}", others=others, last=final)
    return f"{others} {last} {final}"


def quoted(value: object) -> str:
    """Put a user's input in quotation marks, shortened and made printable for an error message."""
    if value is None or isinstance(value, bool):
        value = json.dumps(value)
    text = "".join(letter if letter.isprintable() else "�" for letter in str(value)[:25])
    return _("“{text}”", text=f"{text[:24]}…" if len(text) > 24 else text)


def one_line(text: str, what: str, longest: int) -> str:
    """Check and tidy a line of text as `clean_line` does, with error messages that begin with `what`."""
    too_long = N_("{what} has {count} characters; the most is {most}.")
    return clean_line(text, longest, too_long, N_("{what} is not valid Unicode text."), what=what)


def clean_line(
    text: str,
    longest: int,
    too_long: str = N_("This has {count} characters; the most is {most}."),
    not_unicode: str = N_("This is not valid Unicode text."),
    **blanks: object,
) -> str:
    """Check a name, title or note, and turn its line breaks and control characters into spaces.

    Return an empty string if none of it is visible. `too_long` and `not_unicode` are the error messages to use.
    """
    if len(text) > _MOST_SHRINKAGE * longest:
        raise GolfError(_(too_long, count=len(text), most=longest, **blanks))
    if re.search("[\ud800-\udfff]", text):
        raise GolfError(_(not_unicode, **blanks))
    # Direction overrides would reverse whatever is printed after the text.
    text = re.sub("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]", " ", text)
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if len(line) > longest:
        raise GolfError(_(too_long, count=len(line), most=longest, **blanks))
    return "" if all(letter == " " or is_invisible(letter) for letter in line) else line
