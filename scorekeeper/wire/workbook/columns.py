"""The columns of the Games sheet, which has a row for each player of each game, and for each result with no table."""

from enum import Enum, auto

from scorekeeper.golf.wording.language import pgettext


class Column(Enum):
    """The sheet has these in this order, and then a column for each hole."""

    GAME = auto()
    DATE = auto()
    TITLE = auto()
    RULES = auto()
    SEAT = auto()
    PLAYER = auto()
    TOTAL = auto()
    PLACE = auto()
    FILE = auto()
    """Hidden. It holds the game file, since scores alone don't give a game's rules, late joiners or tie-breaks."""


def column_headings() -> dict[Column, str]:
    """Each column's heading, in the current language."""
    return {
        Column.GAME: pgettext("spreadsheet", "Game"),
        Column.DATE: pgettext("spreadsheet", "Date"),
        Column.TITLE: pgettext("spreadsheet", "Title"),
        Column.RULES: pgettext("spreadsheet", "Rules"),
        Column.SEAT: pgettext("spreadsheet", "Seat"),
        Column.PLAYER: pgettext("spreadsheet", "Player"),
        Column.TOTAL: pgettext("spreadsheet", "Total"),
        Column.PLACE: pgettext("spreadsheet", "Place"),
        Column.FILE: pgettext("spreadsheet", "Game file"),
    }
