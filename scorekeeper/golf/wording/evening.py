"""What the evening's page, its TV board and its printed results say about a leaderboard."""

from scorekeeper.golf.group.evening import Leaderboard, LeaderboardRow
from scorekeeper.golf.text import listed, signed, tenths
from scorekeeper.golf.wording.language import _, ngettext


def figure_words(row: LeaderboardRow, board: Leaderboard) -> str:
    """The figure that gives a person their place. A list has either whole numbers or tenths, never both."""
    if row.figure is None:
        return ""
    is_mean = board.measure == "hole" or (board.measure == "result" and _has_several_games(board))
    return tenths(float(row.figure)) if is_mean else signed(int(row.figure))


def played_words(row: LeaderboardRow, board: Leaderboard) -> str:
    """How many holes or games a figure comes from, unless everyone has played just one game."""
    if not row.played:
        return ""
    if board.measure == "hole":
        return ngettext("{count} hole", "{count} holes", row.played)
    return ngettext("{count} game", "{count} games", row.played) if _has_several_games(board) else ""


def figure_heading(board: Leaderboard) -> str:
    if board.measure == "result":
        return _("Average") if _has_several_games(board) else _("Total")
    return _("Points per hole") if board.measure == "hole" else _("Wins")


def how_ranked(board: Leaderboard) -> str:
    if board.measure == "hole":
        return _("Whoever has the fewest points per hole is first.")
    if board.measure == "wins":
        return _("Whoever won the most games is first.")
    if _has_several_games(board):
        return _("Whoever has the lowest average game is first.")
    return _("Whoever has the lowest total is first.")


def winner_words(board: Leaderboard) -> str:
    """Name the winners of an evening that is over. Empty if nobody has a place."""
    if not (names := [row.name for row in board.leaders]):
        return ""
    return ngettext("{names} wins the evening", "{names} share the evening", len(names), names=listed(names))


def _has_several_games(board: Leaderboard) -> bool:
    return any(row.played > 1 for row in board.rows)
