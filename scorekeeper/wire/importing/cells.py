"""From a spreadsheet's text to rows of cells, whatever parts them."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Sequence

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.notation.characters import LONGEST_TEXT, tidy
from scorekeeper.golf.notation.numbers import parse_points
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.doubts import settle

MOST_ROWS, MOST_COLUMNS = 2500, 120
_SAMPLE = 4000

Row = list[str]


class NoScoresError(GolfError):
    def __init__(self) -> None:
        super().__init__(
            _("No scores were found. Give each player a column or a row, with their name first, and then each hole.")
        )


def read_cells(text: str) -> list[Row]:
    """Rows of one length, without those rows and columns that are empty."""
    text = re.sub(r'(?i)\A"?sep=.*', "", text.replace("\r\n", "\n").replace("\r", "\n"))
    rows = []
    for row in _split(text):
        if any(cell.strip(" -:") for cell in row if cell):  # A line of dashes is only a rule.
            rows.append(row)
        if len(rows) > MOST_ROWS:
            raise GolfError(_("The table has more than {most} rows; import one game at a time.", most=MOST_ROWS))
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    if len(used) > MOST_COLUMNS:
        raise GolfError(_("The table has more than {most} columns; import one game at a time.", most=MOST_COLUMNS))
    return [[_cleaned(row[at]) if at < len(row) else "" for at in used] for row in rows]


def is_blank(cell: str) -> bool:
    return tidy(cell).strip(" -.").lower() in ("", "n/a", "x")


def is_dash(cell: str) -> bool:
    return tidy(cell).strip() == "-"


def dashes_are_zeros(scores: Sequence[str], answers: Collection[str]) -> bool:
    """A spreadsheet's accounting format shows every 0 as a dash; on paper, a dash is a hand that wasn't played."""
    if not any(map(is_dash, scores)) or 0 in map(parse_points, scores):
        return False
    options = {"dash-zero": _("A score of 0"), "dash-blank": _("No score")}
    return settle(_("What does a dash stand for?"), options, answers) == "dash-zero"


def without_brackets(cell: str) -> str:
    """Spreadsheets can show −2 as (2)."""
    return re.sub(r"^\((\d+(?:[.,]\d+)?)\)$", r"-\1", cell)


def number_in(cell: str) -> int | None:
    """None for a blank cell."""
    number = None if is_blank(cell) else parse_points(without_brackets(cell))
    if number is None and not is_blank(cell):
        raise GolfError(_("{given} is not a whole number.", given=quoted(cell)))
    return number


def _split(text: str) -> Iterator[Row]:
    sample = text.lstrip(",;\t\n ")[:_SAMPLE]
    numbers = {mark: _count_numbers(sample, mark) for mark in "\t;|,"}
    mark = max(numbers, key=lambda mark: numbers[mark])
    if numbers[mark] > (0, 1):
        return _rows(text, mark)
    # With only spaces between cells, an empty one would shift those after it.
    rows = [line.split() for line in text.split("\n") if line.strip()]
    if not rows:
        raise NoScoresError
    start = next(at for at, row in enumerate(rows) if len(row) == len(rows[-1]))
    if any(len(row) != len(rows[-1]) for row in rows[start:]) or re.search(r"\d \d", " ".join(rows[start - 1] * start)):
        raise NoScoresError
    return iter([[" ".join(row)] for row in rows[:start]] + rows[start:])


def _count_numbers(text: str, mark: str) -> tuple[int, int]:
    """The cells that hold just a number, and then the rows that the mark divides."""
    rows = [row for row in _rows(text, mark) if len(row) > 1]
    return sum(bool(re.fullmatch(r"[-−+]?\d+(?:[.,]\d+)?", cell)) for row in rows for cell in row if cell), len(rows)


def _rows(text: str, mark: str) -> Iterator[Row]:
    try:
        for row in csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True):
            yield list(map(str.strip, row))
    except csv.Error:
        raise NoScoresError from None


def _cleaned(cell: str) -> str:
    if len(cell) > LONGEST_TEXT:
        raise GolfError(_("The cell {given} is longer than {most} characters.", given=quoted(cell), most=LONGEST_TEXT))
    # An apostrophe keeps a spreadsheet from running the rest as a formula.
    return re.sub(r"^'(?=[=+\-@＝＋－＠])", "", cell)
