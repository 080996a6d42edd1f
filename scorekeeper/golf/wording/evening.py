"""What the evening's page, its TV board and its printed results say about a leaderboard."""

from collections.abc import Iterable

from scorekeeper.golf.group.evening import Leaderboard, LeaderboardRow
from scorekeeper.golf.text import listed
from scorekeeper.golf.wording.describe import in_brief
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.golf.wording.season import decimals_needed, number_text

_MOST_WINNERS_NAMED = 4


def figure_words(board: Leaderboard) -> dict[str, str]:
    """The total, average or wins that give each person their place, by their id, or "" if they have none."""
    is_mean = board.measure == "hole" or (board.measure == "result" and _has_several_games(board))
    decimals = decimals_needed({row.figure for row in board.rows if row.figure is not None}) if is_mean else 0
    return {row.person.id: "" if row.figure is None else number_text(row.figure, decimals) for row in board.rows}


def played_words(row: LeaderboardRow, board: Leaderboard) -> str:
    """How many holes or games a figure comes from, unless everyone has played just one game."""
    if not row.played:
        return ""
    if board.measure == "hole":
        return ngettext("{count} hole", "{count} holes", row.played)
    return ngettext("{count} game", "{count} games", row.played) if _has_several_games(board) else ""


def game_words(board: Leaderboard) -> str:
    """A leaderboard's rules in brief, and the hole after which its games ended, if they ended early."""
    ending = [_("ended after hole {hole}", hole=board.stopped_after)] if board.stopped_after else []
    return " · ".join([in_brief(board.rules), *ending])


def figure_heading(board: Leaderboard) -> str:
    if board.measure == "result":
        return _("Average") if _has_several_games(board) else _("Total")
    return _("Points per hole") if board.measure == "hole" else _("Wins")


def how_ranked(boards: Iterable[Leaderboard]) -> str:
    """Say how places are decided, with a sentence for each way that these leaderboards use."""
    return " ".join(dict.fromkeys(map(_how_one_is_ranked, boards)))


def _how_one_is_ranked(board: Leaderboard) -> str:
    if board.measure == "hole":
        return _("Whoever has the fewest points per hole is first.")
    if board.measure == "wins":
        return _("Whoever won the most games is first.")
    if _has_several_games(board):
        return _("Whoever has the lowest average game is first.")
    return _("Whoever has the lowest total is first.")


def winner_words(board: Leaderboard) -> str:
    """Name the winners of an evening that is over. Empty if nobody has a place."""
    if not (names := [row.person.name for row in board.rows if row.place == 1]):
        return ""
    if len(names) > _MOST_WINNERS_NAMED:
        return _("{count} people share the evening", count=len(names))
    return (
        _("{names} share the evening", names=listed(names))
        if names[1:]
        else _("{name} wins the evening", name=names[0])
    )


def _has_several_games(board: Leaderboard) -> bool:
    return any(row.played > 1 for row in board.rows)
