"""Writes a game as CSV: a row for each hand and each drop of an exact total, then one for each player's total."""

import csv
import io

from scorekeeper.golf.game import LONGEST_NAME
from scorekeeper.golf.scorecard import Scorecard, ScoredCell, ScoredHole, Standing
from scorekeeper.golf.wording.language import pgettext
from scorekeeper.golf.wording.scorecard import explain_drop, explain_extras, headline

_COLUMNS = (
    "Hole",
    "Player",
    "Cards",
    "Hand",
    "Went out",
    "Adjustment",
    "Note",
    "Score",
    "Running total",
    "Dealer",
    "Counted",
    "Place",
)
_MORE_COLUMNS = ("Holes won", "Working")
"""Added only under rules that release 1 didn't have, where a score may not follow from the other columns."""
_FIXED_WORDS = ("Hole", "Went out", "Dealer", "Counted")
OPEN_QUESTION = "?"
"""In the Went out column, for each hole that keeps the game from being decided."""

Row = dict[str, str | int | None]


def export_words() -> dict[str, str]:
    """The headings and the fixed words, in the current language."""
    return {
        "Hole": pgettext("spreadsheet", "Hole"),
        "Player": pgettext("spreadsheet", "Player"),
        "Cards": pgettext("spreadsheet", "Cards"),
        "Hand": pgettext("spreadsheet", "Hand"),
        "Went out": pgettext("spreadsheet", "Went out"),
        "Adjustment": pgettext("spreadsheet", "Adjustment"),
        "Note": pgettext("spreadsheet", "Note"),
        "Score": pgettext("spreadsheet", "Score"),
        "Running total": pgettext("spreadsheet", "Running total"),
        "Dealer": pgettext("spreadsheet", "Dealer"),
        "Counted": pgettext("spreadsheet", "Counted"),
        "Place": pgettext("spreadsheet", "Place"),
        "Holes won": pgettext("spreadsheet", "Holes won"),
        "Working": pgettext("spreadsheet", "Working"),
        "Start": pgettext("spreadsheet", "Start"),
        "Drop": pgettext("spreadsheet", "Drop"),
        "Total": pgettext("spreadsheet", "Total"),
        "yes": pgettext("spreadsheet", "yes"),
        "no": pgettext("spreadsheet", "no"),
        "playoff": pgettext("spreadsheet", "playoff"),
    }


def write_csv(card: Scorecard, separator: str = ",") -> bytes:
    """Return the game as the bytes of a CSV file, in the current language."""
    rows: list[Row] = [
        {"Hole": "Start", "Player": _name(standing), "Running total": standing.player.start_total}
        for standing in card.players
        if standing.player.start_total
    ]
    open_questions = card.open_questions if card.undecided else []
    for hole in card.holes:
        question: Row = {"Went out": OPEN_QUESTION} if hole.number in open_questions else {}
        cells = [cell for cell in hole.cells if cell]
        if any(cell.entry.hand is not None for cell in cells):
            rows += [_hand_row(cell, hole, card) | question for cell in cells]
            rows += [_drop_row(cell, card) for cell in cells if cell.drop]
    has_places = card.settled and not card.undecided
    rows += [
        {
            "Hole": "Total",
            "Player": _name(standing),
            "Running total": standing.total,
            "Place": standing.place if has_places else None,
            "Holes won": None if card.by_totals else standing.holes_won,
            "Working": headline(card) if card.finished and standing.place == 1 else None,
        }
        for standing in (card.ranking if has_places else card.players)
    ]
    text = io.StringIO()
    words, columns = export_words(), _COLUMNS + (() if card.game.rules.fits_release_1 else _MORE_COLUMNS)
    writer = csv.DictWriter(text, columns, extrasaction="ignore", delimiter=separator)
    writer.writerow(words)
    for row in rows:
        fixed = {column: words.get(str(row[column]), row[column]) for column in _FIXED_WORDS if column in row}
        writer.writerow({column: _escape_formula(value) for column, value in (row | fixed).items()})
    # Without a byte-order mark, Excel reads the file in the machine's legacy encoding.
    return text.getvalue().encode("utf-8-sig")


def _hand_row(cell: ScoredCell, hole: ScoredHole, scorecard: Scorecard) -> Row:
    hand = cell.entry.hand
    working = [cell.cards and cell.cards.explanation, explain_extras(cell._replace(drop=0), scorecard)]
    return {
        "Hole": hole.number,
        "Player": _name(scorecard.players[cell.seat]),
        "Cards": None if hand is None or isinstance(hand, int) else str(hand),
        "Hand": cell.points,
        "Went out": "yes" if cell.went_out else None,
        "Adjustment": cell.entry.adjust or None,
        "Note": cell.entry.note,
        "Score": cell.score,
        "Running total": None if cell.running_total is None else cell.running_total - cell.drop,
        "Dealer": "yes" if cell.seat == hole.dealer else None,
        "Counted": "yes" if hole.counted else "playoff" if hole.playoff else "no",
        "Working": ". ".join(part for part in working if part),
    }


def _drop_row(cell: ScoredCell, scorecard: Scorecard) -> Row:
    """The row that shows how landing on an exact total changed a player's total."""
    return {
        "Hole": "Drop",
        "Player": _name(scorecard.players[cell.seat]),
        "Score": cell.drop,
        "Running total": cell.running_total,
        "Working": explain_drop(cell),
    }


def _escape_formula(value: str | int | None) -> str | int | None:
    """Put an apostrophe before text that a spreadsheet would otherwise run as a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@＝＋－＠")) else value


def _name(standing: Standing) -> str:
    """The player's label. If the “(2)” of a namesake makes it too long to import, the name before that is cut."""
    label = standing.label
    number = label.removeprefix(standing.player.name)
    return label if len(label) <= LONGEST_NAME else label[: LONGEST_NAME - len(number)] + number
