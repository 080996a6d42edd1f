"""Reads dates as people and spreadsheets write them."""

import datetime
import re
from contextlib import suppress

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.notation.characters import LONGEST_TEXT, tidy
from scorekeeper.golf.text import MONTHS, long_date, quoted
from scorekeeper.golf.wording.language import _

_TIME = re.compile(r",?(?:t| at| ) ?\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]\.?m\.?|z|utc|[+-]\d\d:?\d\d)?$")
_FILLER = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|the|of)\b|(?<=\d)(?:st|nd|rd|th)\b"
)
_FORMATS = {2: "%y %m %d", 4: "%Y %m %d"}
_PART = re.compile(r"[^\s,./\\年月日-]+")


def parse_date(text: str) -> datetime.date:
    """Read a date. Refuse one that could mean two different days.

    >>> [str(parse_date(text)) for text in ("2026/03/06", "6 March 2026", "6.3.2026", "3/25/26")]
    ['2026-03-06', '2026-03-06', '2026-03-06', '2026-03-25']
    """
    dates = possible_dates(tidy(text).strip()) if len(text) <= LONGEST_TEXT else []
    if len(dates) > 1:
        raise GolfError(
            _(
                "The date {given} is ambiguous: it could be {one} or {other}. "
                "Write it year-month-day, such as {example}.",
                given=quoted(text),
                one=long_date(dates[0]),
                other=long_date(dates[1]),
                example=dates[0].isoformat(),
            )
        )
    if not dates:
        raise GolfError(_("The date must be year-month-day, such as 2026-03-06, not {given}.", given=quoted(text)))
    return dates[0]


def possible_dates(text: str) -> list[datetime.date]:
    """Every date that the text could mean."""
    with suppress(ValueError):
        return [datetime.datetime.fromisoformat(text).date()]
    text = _FILLER.sub("", _TIME.sub("", text.lower()))
    parts = _PART.findall(text)
    if len(parts) != 3:
        return []
    first, second, third = parts
    if len(first) == 4 and first.isdigit():
        orders = [(first, second, third)]
    elif re.search(r"\d\. ?\d", text):  # Countries that write dates with stops put the day first.
        orders = [(third, second, first)]
    else:
        orders = [(third, second, first), (third, first, second)]
        if len(third) == 2 and re.fullmatch(r"\d\d-\d\d-\d\d", text):
            orders.append((first, second, third))
    dates = []
    for year, month, day in orders:
        with suppress(ValueError):
            if len(year) in (2, 4) and len(day) <= 2:
                dates.append(
                    datetime.datetime.strptime(f"{year} {_month_number(month)} {day}", _FORMATS[len(year)]).date()
                )
    return list(dict.fromkeys(dates))


def _month_number(part: str) -> str:
    """The number of a month that is named in English or the reader's language. Other text is returned as it is."""
    found = [n for n, name in enumerate(MONTHS, 1) if any(s.lower().startswith(part) for s in (name, _(name)))]
    return str(found[0]) if len(part) >= 3 and len(found) == 1 else part
