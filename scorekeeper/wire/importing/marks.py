"""What each row and column of a table is taken for. A guess is nothing but these marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.wire.importing.grid import Cells


class Mark(StrEnum):
    NAMES = "names"
    """The players' names."""
    PLAYER = "player"
    """One player's scores."""
    HOLE = "hole"
    """The scores of one hole; or, beside a column of the holes' numbers, of each row's hole."""
    GAME = "game"
    """The totals of one whole game."""
    EVENING = "evening"
    """Each person's total for one evening, at tables that are not known."""
    TOTALS = "totals"
    """The totals of the holes before it."""
    START = "start"
    """Starting totals."""
    LABELS = "labels"
    """Headings, or the holes' numbers."""
    DATES = "dates"
    GAME_NUMBERS = "game-numbers"
    """Which game or table the scores belong to."""
    DETAILS = "details"
    """A column of Scorekeeper's own export, such as Cards, which is read by its heading."""
    TITLE = "title"
    """The title or date of the game that starts below it."""
    NEW_GAME = "new-game"
    """An empty row or column between two games."""
    LEFT_OUT = "left-out"


SCORES = (Mark.HOLE, Mark.GAME, Mark.EVENING, Mark.TOTALS, Mark.START)
"""The marks of the lines that cross the players' lines, and hold a score for each."""


@dataclass(slots=True)
class Line:
    """A row or a column of a table."""

    key: str
    """The answer `KEY=MARK` changes this line's mark."""
    name: str
    """As the user's spreadsheet calls it: `7` for a row, and `C` for a column."""
    cells: Cells
    mark: Mark = Mark.LEFT_OUT
    heading: str = ""


@dataclass(slots=True)
class Table:
    """Part of a sheet: any titles, a row of names or headings, and the rows down to the next such row."""

    sheet: str
    rows: list[Line]
    columns: list[Line]
    names_across: bool = True
    """Whether each player has a column. If not, each has a row, or a row for each hand."""

    @property
    def player_lines(self) -> list[Line]:
        """The columns if each player has one, and otherwise the rows."""
        return self.columns if self.names_across else self.rows

    @property
    def score_lines(self) -> list[Line]:
        """The lines that cross the players' lines."""
        return self.rows if self.names_across else self.columns

    @property
    def row_choices(self) -> Sequence[Mark]:
        """The marks that a row can be given. One that is empty can be only `NEW_GAME` or `LEFT_OUT`."""
        own = (Mark.NAMES, *SCORES) if self.names_across else (Mark.PLAYER, Mark.LABELS, Mark.DATES)
        return (*own, Mark.TITLE, Mark.LEFT_OUT)

    @property
    def column_choices(self) -> Sequence[Mark]:
        own = (Mark.PLAYER,) if self.names_across else (Mark.NAMES, *SCORES)
        return (*own, Mark.LABELS, Mark.DATES, Mark.GAME_NUMBERS, Mark.LEFT_OUT)
