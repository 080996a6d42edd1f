"""The dates in a spreadsheet: in a cell or inside a title, with or without their year, and in either order."""

import datetime
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.notation.characters import tidy
from scorekeeper.golf.notation.dates import possible_dates
from scorekeeper.golf.text import MONTHS, long_date, quoted
from scorekeeper.golf.wording.language import _, speaking
from scorekeeper.translations import language_codes, load_language
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.grid import MOST_DIFFERENT_CELLS

_DAY, _MONTH = r"\d\d?(?:st|nd|rd|th|er|\.)?", r"[^\W\d]{3,10}\.?"
_WITH_YEAR = re.compile(
    rf"(?i)(?<![\d:])(?:\d{{4}}[-/.年] ?\d\d?[-/.月] ?\d\d?日?|\d\d?([-/.]) ?\d\d?\1 ?(?:\d\d){{1,2}}|20\d{{6}}"
    rf"|(?:{_DAY}[ /-]?(?:of |de )?{_MONTH}|\b{_MONTH}[ -]{_DAY})[ ,/-]+(?:de )?(?:\d\d){{1,2}})(?![\d:])"
)
_WITHOUT_YEAR = re.compile(rf"(?:{_MONTH},? )??({_DAY}[ -]{_MONTH}|{_MONTH}[ -]{_DAY}|\d\d?/\d\d?|\d\d?\.\d\d?\.)")
_ABOUT_THE_FILE = re.compile(r"(?i)export|genera(?:ted|do)|généré|printed|imprim|gedruckt|created|erstellt|updated")
_DIGIT = re.compile(r"\d")
_NO_YEAR = 1904
"""Stands in for a year that is not written. It is a leap year."""
_SERIAL_ZERO = datetime.date(1899, 12, 30)
_ORDERS = ("day-first", "month-first", "year-first")


@lru_cache(maxsize=MOST_DIFFERENT_CELLS)
def find_date(text: str) -> tuple[str, Sequence[datetime.date]]:
    """The part of the text that is a date, and each day that it could mean. Both are empty unless it has just one."""
    if len(text) < 3 or not _DIGIT.search(text):
        return "", ()
    text = tidy(text)
    if re.fullmatch(
        r"(?:3[6-9]|4\d)\d{3}(?:\.\d+)?", text
    ):  # A date that has lost its format shows as a count of days.
        return text, [_SERIAL_ZERO + datetime.timedelta(days=int(text[:5]))]
    # In “Game 1 - 14 March”, the dash parts a label from the date.
    written = [(found[0], found[0]) for found in _WITH_YEAR.finditer(re.sub(r"(?<=\d) - (?=\d\d?\D{3})", ": ", text))]
    if not written and (found := _WITHOUT_YEAR.fullmatch(text)):
        written = [(text, f"{found[1]} {_NO_YEAR}")]
    dates = [(part, days) for part, whole in written if (days := _in_any_language(whole))]
    return dates[0] if len(dates) == 1 else ("", ())


def is_date(cell: str) -> bool:
    """Whether the cell holds a date. `10-4-12` could also be a sum, but is far more often a date."""
    return bool(find_date(cell)[1])


def title_date(row: Sequence[str]) -> str:
    """The cell of a title row that dates the scores below it, or "". The day of an export or a printout doesn't."""
    is_about_file = any(_ABOUT_THE_FILE.search(cell) for cell in row)
    return "" if is_about_file else next(filter(is_date, reversed(row)), "")


def _in_any_language(text: str) -> list[datetime.date]:
    """The days that a date could mean. Its month may be named in any language on offer."""
    text = re.sub(r"\b(?:de|of) |(?<=\d)(?:er|st|nd|rd|th)\b", "", text.lower())
    if word := re.search(r"[^\W\d]{3,}", text):
        month = _months().get(word[0])
        return possible_dates(text.replace(word[0], f" {month} ")) if month else []
    return possible_dates(text)


@cache
def _months() -> dict[str, str]:
    """Each month's English name, by its names and their beginnings. One that fits two months, as “jui” does, has ""."""
    months: dict[str, str] = {}
    for code in language_codes():
        with speaking(load_language(code)):
            for month in MONTHS:
                for start in (_(month).lower()[:letters] for letters in range(3, 11)):
                    months[start] = month if months.get(start, month) == month else ""
    return months


def _by_order(text: str) -> dict[str, datetime.date]:
    """For a date all in short numbers, the day that it means in each order that is possible."""
    part, days = find_date(text)
    first = re.search(r"(?<![\d/-])(\d\d?)[-/]\d", part)
    return {
        order: day
        for day in days
        for order, number in zip(_ORDERS, (day.day, day.month, day.year % 100), strict=True)
        if first and int(first[1]) == number
    }


def _first_year(titles: Iterable[str]) -> int | None:
    return min((int(year) for title in titles for year in re.findall(r"\b(?:19|20)\d\d\b", title)), default=None)


class Calendar:
    """Reads one file's dates. They are all in one order, so 25/03 settles what 06/03 means."""

    def __init__(self, cells: Iterable[str], titles: Iterable[str], answers: Answers) -> None:
        self._answers = answers
        self._orders = set(_ORDERS).intersection(*filter(None, map(_by_order, cells)))
        self._year = _first_year(titles)
        self._latest: datetime.date | None = None
        self._known: dict[str, datetime.date | None] = {}

    def turn_to(self, titles: Iterable[str]) -> None:
        """Go on to the table that has these titles. If they name another year, its dates start from that one."""
        if (year := _first_year(titles)) and year != self._year:
            self._year, self._latest, self._known = year, None, {}

    def date(self, text: str) -> datetime.date | None:
        """Read the file's next date, which may ask for its order or year. None if it is unknown, or until then.

        Call this in the file's order, because a date with no year takes its year from the one before.
        """
        if text not in self._known:
            self._known[text] = self._read(text)
            self._latest = self._known[text] or self._latest
        return self._known[text]

    def week(self, weeks_after_first: int) -> datetime.date | None:
        """The date this many weeks after the first week's, which the user is asked for. None until they answer."""
        first = self._answers.ask_date(_("What is the date of the first week?"))
        try:
            return first and first + datetime.timedelta(weeks=weeks_after_first)
        except OverflowError:
            raise GolfError(_("{given} is not a date.", given=quoted(str(first)))) from None

    def _read(self, text: str) -> datetime.date | None:
        """The day that the text means, or None if it is unknown. Refuse text that is not a date."""
        if text.lower() in ("?", "unknown"):
            return None
        part, days = find_date(text)
        if not days:
            options = {"no-date": _("Leave the date unknown")}
            self._answers.ask(_("{given} is not a date.", given=quoted(text)), options, about_dates=True)
            return None
        day = days[0] if len(days) == 1 else self._resolve_ambiguous(part)
        return self._with_year(day, part) if day.year == _NO_YEAR else day

    def _resolve_ambiguous(self, text: str) -> datetime.date:
        """The day that a date such as 06/03 means, by the order of the file's other dates, or else by asking."""
        days = _by_order(text) or dict(zip(_ORDERS, find_date(text)[1], strict=False))
        days = {order: day for order, day in days.items() if order in self._orders} or days
        options = {order: long_date(day).replace(str(_NO_YEAR), "").strip(" ,") for order, day in days.items()}
        if len(options) == 1:
            return next(iter(days.values()))
        return days[self._answers.ask(_("Which day is {given}?", given=quoted(text)), options, about_dates=True)]

    def _with_year(self, day: datetime.date, text: str) -> datetime.date | None:
        """The day in the year nearest the previous date, or a title's year. Failing both, ask; None until answered."""
        near = self._latest or (day.replace(year=self._year, day=1) if self._year else None)
        near = near or self._answers.ask_date(_("{given} has no year. What is its whole date?", given=quoted(text)))
        if near is None:
            return None
        years = range(near.year if near.year == self._year else near.year - 1, near.year + 2)
        days = [found for year in years for found in possible_dates(f"{year:04}-{day:%m-%d}")]
        if not days:
            raise GolfError(_("{given} is not a date.", given=quoted(text)))
        return min(days, key=lambda found: abs(found - near))
