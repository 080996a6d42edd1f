"""A game as CSV: a row for each hand, then a row for each player's total."""

import csv
import io

from scorekeeper.golf.cards import Hand
from scorekeeper.golf.scorecard import Scorecard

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


def write_csv(card: Scorecard) -> bytes:
    rows: list[dict[str, str | int | None]] = [
        {"Hole": "Start", "Player": line.label, "Running total": line.player.start_total}
        for line in card.players
        if line.player.start_total
    ]
    for hole in card.holes:
        rows += [
            {
                "Hole": hole.number,
                "Player": card.players[cell.seat].label,
                "Cards": str(cell.entry.hand) if isinstance(cell.entry.hand, Hand) else None,
                "Hand": cell.points,
                "Went out": "yes" if cell.went_out else None,
                "Adjustment": cell.entry.adjust or None,
                "Note": cell.entry.note,
                "Score": cell.score,
                "Running total": cell.running_total,
                "Dealer": "yes" if cell.seat == hole.dealer else None,
                "Counted": "yes" if hole.counted else "no",
            }
            for cell in hole.cells
            if cell and hole.started
        ]
    rows += [
        {
            "Hole": "Total",
            "Player": line.label,
            "Running total": line.total,
            "Place": line.place if card.settled else None,
        }
        for line in (card.ranking if card.settled else card.players)
    ]
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    writer.writerows({column: _inert(value) for column, value in row.items()} for row in rows)
    # Without a byte-order mark, Excel reads the file in the machine's legacy encoding.
    return text.getvalue().encode("utf-8-sig")


def _inert(value: str | int | None) -> str | int | None:
    """Keep a spreadsheet from running text as a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@＝＋－＠")) else value
