"""What each row and column of a table is taken for. A guess is nothing but these marks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import is_score
from scorekeeper.wire.importing.grid import Cells, Grid
from scorekeeper.wire.importing.headings import may_be_a_name, meaning

_DETAILS = {"Cards", "Went out", "Adjustment", "Note", "Dealer", "Counted"}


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


@dataclass(slots=True, eq=False)
class Line:
    """A row or a column of a table."""

    key: str
    """The answer `KEY=MARK` changes this line's mark."""
    name: str
    """As the user's spreadsheet calls it: `7` for a row, and `C` for a column."""
    cells: Cells
    mark: Mark = Mark.LEFT_OUT
    heading: str = ""
    chosen: Mark | None = None
    """The mark that the user gave it."""

    @property
    def is_gap(self) -> bool:
        """Whether every cell of the line is empty."""
        return not any(self.cells)

    @property
    def has_scores(self) -> bool:
        return any(map(is_score, self.cells))

    @property
    def place(self) -> str:
        """Where the line is, in words: `row 7` or `column C`."""
        return _("row {number}", number=self.name) if self.name.isdigit() else _("column {letter}", letter=self.name)

    def at(self, positions: Sequence[int]) -> list[str]:
        """The cells at these positions."""
        return [self.cells[position] for position in positions]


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
    def keys(self) -> list[Line]:
        """The columns that say which hole, game or date a row belongs to."""
        return [line for line in self.columns if line.mark in (Mark.LABELS, Mark.DATES, Mark.GAME_NUMBERS)]

    def obey(self) -> None:
        """Replace guessed marks with the user's, where they suit the table's direction, and set each row's heading."""
        for lines, choices in ((self.rows, self.row_choices), (self.columns, self.column_choices)):
            for line in lines:
                if line.chosen and line.chosen in (*choices, Mark.NEW_GAME):
                    line.mark = line.chosen
        # A row's heading is its player's name, or its label. “Total” may also stand among the dates.
        first = marked(Mark.LABELS if self.names_across else Mark.NAMES, self.columns)[:1]
        columns = first + self.keys
        margin = marked(Mark.LEFT_OUT, self.columns[: min(positions(Mark.PLAYER, self.columns), default=0)])
        for at, row in enumerate(self.rows):
            cells = [line.cells[at] for line in columns if line in first or meaning(line.cells[at])]
            if not any(line.cells[at] for line in columns):  # “Average” may stand in any column before the players.
                cells = [cell for line in margin if meaning(cell := line.cells[at]) and not may_be_a_name(cell)]
            row.heading = next(filter(None, cells), "")

    @property
    def row_choices(self) -> Sequence[Mark]:
        """The marks that a row can be given. One that is empty can be only `NEW_GAME` or `LEFT_OUT`."""
        own = (Mark.NAMES, *SCORES) if self.names_across else (Mark.PLAYER, Mark.LABELS, Mark.DATES)
        return (*own, Mark.TITLE, Mark.LEFT_OUT)

    @property
    def column_choices(self) -> Sequence[Mark]:
        own = (Mark.PLAYER,) if self.names_across else (Mark.NAMES, *SCORES)
        return (*own, Mark.LABELS, Mark.DATES, Mark.GAME_NUMBERS, Mark.LEFT_OUT)


def marked(mark: Mark, lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.mark == mark]


def positions(mark: Mark, lines: Sequence[Line]) -> list[int]:
    """The indexes of the lines that have this mark."""
    return [at for at, line in enumerate(lines) if line.mark == mark]


def mark_details(table: Table) -> None:
    """If the table has a row for each hand, under the headings of our own CSV, mark the columns beside its scores."""
    words = {meaning(line.heading) for line in table.columns}
    if not table.names_across and words >= {"Hole", "Player", "Score"} and words & _DETAILS:
        for line in table.columns:
            if meaning(line.heading) in (*_DETAILS, "Hand", "Running total", "Place", "Holes won", "Working"):
                line.mark = Mark.DETAILS


def rows_of(grid: Grid, sheet: int, given: Mapping[str, str]) -> list[Line]:
    """The sheet's rows, unmarked. `given` has the user's marks, by a line's key or by its name in every table."""
    numbered = zip(map(str, grid.row_numbers), grid.rows, strict=True)
    return [_line(f"{sheet}:{number}", number, cells, "", given) for number, cells in numbered]


def table_of(grid: Grid, sheet: int, rows: list[Line], head: int, given: Mapping[str, str]) -> Table:
    """The table of these rows, unmarked. Its columns take their headings from the row at `head`, unless that is −1."""
    columns = zip(grid.column_letters, zip(*(row.cells for row in rows), strict=True), strict=True)
    return Table(
        grid.name,
        rows,
        [
            _line(f"{sheet}:{letter}{rows[0].name}", letter, cells, "" if head < 0 else cells[head], given)
            for letter, cells in columns
        ],
    )


def _line(key: str, name: str, cells: Cells, heading: str, given: Mapping[str, str]) -> Line:
    """Make a line, with the mark that the user chose for its key or its name, if any."""
    word = given.get(key) or given.get(name)
    return Line(key, name, cells, heading=heading, chosen=Mark(word) if word and word in list(Mark) else None)
