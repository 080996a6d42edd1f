"""What one cell holds: a score, a number, a dash or nothing."""

import re
from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.golf.cards import Away, Hand, means_away
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import parse_hand_or_total
from scorekeeper.golf.notation.characters import tidy
from scorekeeper.golf.notation.numbers import parse_points
from scorekeeper.golf.rules import STANDARD
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.dates import is_date
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.grid import MOST_DIFFERENT_CELLS

Score = Hand | int | Away | None

_CARDS = re.compile(r"(?i)(?=.*[\d/ ])(?:joker|[\dAJQKT/ ]){6,}")
_STARTS_WITH_A_NUMBER = re.compile(r"[\W_]*\d++(?!:\d|[^\W\d]{2})")
_EXPONENT = re.compile(r"[-+]?\d(?:\.\d+)?[eE][-+]\d\d?")


class NoScoresError(GolfError):
    def __init__(self) -> None:
        super().__init__(
            _("No scores were found. Give each player a column or a row, with their name first, and then each hole.")
        )


@lru_cache(maxsize=MOST_DIFFERENT_CELLS)
def is_blank(cell: str) -> bool:
    """Whether the cell is empty, or holds only a sign for no score, such as a dash, `x` or `n/a`."""
    return tidy(cell).strip(" -.").lower() in ("", "n/a", "na", "nan", "null", "#n/a", "x", "dnp", "dns", "abs")


def is_dash(cell: str) -> bool:
    return is_blank(cell) and tidy(cell).strip() == "-"


@lru_cache(maxsize=MOST_DIFFERENT_CELLS)
def is_score(cell: str) -> bool:
    """Whether the cell seems meant as a number or a hand, even one that can't be read."""
    if not cell or is_date(cell):
        return False
    return bool(_STARTS_WITH_A_NUMBER.match(cell) or _CARDS.fullmatch(cell)) or whole_number(cell) is not None


@lru_cache(maxsize=MOST_DIFFERENT_CELLS)
def is_word(cell: str) -> bool:
    """Whether the cell holds other text: it is not blank, not a score, and doesn't say that someone was away."""
    return not (is_blank(cell) or is_score(cell) or means_away(cell))


@lru_cache(maxsize=MOST_DIFFERENT_CELLS)
def whole_number(cell: str) -> int | None:
    """The cell's number, or None. Spreadsheets can show −2 as (2), and on paper a star often marks who went out."""
    if _EXPONENT.fullmatch(cell):
        return int(float(cell)) if float(cell).is_integer() else None
    return parse_points(re.sub(r"^\((\d+(?:[.,]\d+)?)\)$", r"-\1", re.sub(r"(?<=\d) ?\*$", "", cell)))


def number_in(cell: str) -> int | None:
    """The cell's number, or None if it is blank or says that someone was away. Anything else is refused."""
    number = whole_number(cell)
    if number is None and not is_blank(cell) and not means_away(cell):
        raise GolfError(_("{given} is not a whole number.", given=quoted(cell)))
    return number


def score_in(cell: str) -> Score:
    """The cell's number, hand of six cards or `AWAY`; None if it is blank. Anything else is refused."""
    number = whole_number(cell)
    if number is not None and not _CARDS.fullmatch(cell.replace("-", " ")):
        return number
    try:
        return None if is_blank(cell) else parse_hand_or_total(cell, STANDARD)
    except GolfError:
        if _CARDS.fullmatch(cell) or len(cell.split()) > 3:
            raise
        return number_in(cell)  # It was not meant as cards, so this names the cause better.


def dashes_are_zeros(scores: Sequence[str], answers: Answers) -> bool:
    """Whether a dash means 0, as in accounting format. The user is asked, unless there is no dash or there is a 0."""
    if not any(map(is_dash, scores)) or 0 in map(whole_number, scores):
        return False
    options = {"dash-zero": _("A score of 0"), "dash-blank": _("No score")}
    return answers.ask(_("What does a dash stand for?"), options) == "dash-zero"
