"""What an evening's printed notices say: where everyone sits, and the results."""

import datetime
from collections.abc import Sequence

from scorekeeper.golf.group.evening import Leaderboard
from scorekeeper.golf.text import long_date, ordinal
from scorekeeper.golf.wording.evening import (
    figure_heading,
    figure_words,
    game_words,
    how_ranked,
    played_words,
    winner_words,
)
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.options import Listing, Notice


def seating_notice(
    group: str, date: datetime.date, round_number: int, seats: Sequence[tuple[str, str]], paper: str
) -> Notice:
    """The notice of who sits where. `seats` are each person's name and their table's, in the order to print them."""
    caption = " · ".join([long_date(date), *([_("Round {round}", round=round_number)] if round_number > 1 else [])])
    listing = Listing("", ("", _("Name"), ""), tuple(("", name, table) for name, table in seats))
    return Notice(group, caption, _("Who sits where"), (listing,), paper=paper)


def results_notice(group: str, date: datetime.date, boards: Sequence[Leaderboard], is_over: bool, paper: str) -> Notice:
    headline = (winner_words(boards[0]) if is_over else "") or _("Results so far")
    listings = tuple(_listing(board, game_words(board) if boards[1:] else "") for board in boards)
    caption = long_date(date) + ("" if boards[1:] else f" · {game_words(boards[0])}")
    return Notice(group, caption, headline, listings, how_ranked(boards), paper)


def _listing(board: Leaderboard, heading: str) -> Listing:
    figures = figure_words(board)
    rows = tuple(
        (ordinal(row.place) if row.place else "–", row.person.name, played_words(row, board), figures[row.person.id])
        for row in board.rows
    )
    return Listing(heading, (_("Place"), _("Name"), "", figure_heading(board)), rows)
