"""The user's own grid, with a menu of marks on each row and column. A long or wide one is shown a part at a time."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from scorekeeper.golf.wording.language import _, pgettext
from scorekeeper.wire.importing.marks import Line, Mark, Table

_ROWS_IN_A_PART, _COLUMNS_IN_A_PART = 50, 60


class Option(NamedTuple):
    value: str
    label: str
    chosen: bool


class Piece(NamedTuple):
    """Some rows and columns of one table."""

    table: Table
    row_range: slice
    column_range: slice

    @property
    def rows(self) -> list[Line]:
        return self.table.rows[self.row_range]

    @property
    def columns(self) -> list[Line]:
        return self.table.columns[self.column_range]


class GridView:
    def __init__(self, tables: Sequence[Table], marks: Sequence[str], part: int) -> None:
        """`marks` are the answers with which the user has changed marks, and `part` counts from 0."""
        self._marks = {answer.partition("=")[0]: answer for answer in marks}
        self._parts = _parts(tables)
        self._part = part if 0 <= part < len(self._parts) else 0
        self.pieces = self._parts[self._part] if self._parts else []

    def options(self, line: Line, choices: Sequence[Mark]) -> list[Option]:
        """The menu of marks for a row or column. The current mark's value is empty unless the user chose it."""
        if line.is_gap:
            choices = (Mark.NEW_GAME, Mark.LEFT_OUT)
        values = {mark: f"{line.key}={mark}" for mark in (choices if line.mark in choices else (line.mark, *choices))}
        values[line.mark] = self._marks.get(line.key, "")
        names = _mark_names()
        return [Option(value, names[mark], mark == line.mark) for mark, value in values.items()]

    def is_changed(self, line: Line) -> bool:
        """Whether the user has chosen this row's or column's mark."""
        return line.key in self._marks

    def marks_elsewhere(self) -> list[str]:
        """The marks that the user chose for rows and columns that are not being shown."""
        shown = {line.key for piece in self.pieces for line in chain(piece.rows, piece.columns)}
        return [answer for key, answer in self._marks.items() if key not in shown]

    def part_options(self) -> list[Option]:
        """The menu for choosing which part of a large grid to show."""
        return [Option(str(at), _part_name(part), at == self._part) for at, part in enumerate(self._parts)]


def _mark_names() -> dict[Mark, str]:
    """What each mark is called, in the current language."""
    return {
        Mark.NAMES: pgettext("mark", "Names"),
        Mark.PLAYER: pgettext("mark", "Player"),
        Mark.HOLE: pgettext("mark", "Hole"),
        Mark.GAME: pgettext("mark", "Game"),
        Mark.EVENING: pgettext("mark", "Evening"),
        Mark.TOTALS: pgettext("mark", "Totals"),
        Mark.START: pgettext("mark", "Starting totals"),
        Mark.LABELS: pgettext("mark", "Labels"),
        Mark.DATES: pgettext("mark", "Dates"),
        Mark.GAME_NUMBERS: pgettext("mark", "Which game"),
        Mark.DETAILS: pgettext("mark", "Details"),
        Mark.TITLE: pgettext("mark", "Title"),
        Mark.NEW_GAME: pgettext("mark", "New game"),
        Mark.LEFT_OUT: pgettext("mark", "Left out"),
    }


def _parts(tables: Sequence[Table]) -> list[list[Piece]]:
    """Gather the tables' pieces into parts that a phone can show. A part never has two pieces of one table."""
    parts: list[list[Piece]] = []
    room = 0
    for piece in chain.from_iterable(map(_pieces, tables)):
        if len(piece.rows) > room or piece.table is parts[-1][-1].table:
            parts.append([])
            room = _ROWS_IN_A_PART
        parts[-1].append(piece)
        room -= len(piece.rows)
    return parts


def _pieces(table: Table) -> Iterator[Piece]:
    """Cut a table into blocks of rows and columns that are small enough to show."""
    for row in range(0, len(table.rows), _ROWS_IN_A_PART):
        for column in range(0, len(table.columns), _COLUMNS_IN_A_PART):
            yield Piece(table, slice(row, row + _ROWS_IN_A_PART), slice(column, column + _COLUMNS_IN_A_PART))


def _part_name(part: Sequence[Piece]) -> str:
    """Say where a part is: `Rows 51 to 100`, with its sheet and its columns if they are needed."""
    first, last = part[0], part[-1]
    if first.table.sheet != last.table.sheet:
        return f"{first.table.sheet} – {last.table.sheet}"
    words = [first.table.sheet, _("Rows {first} to {last}", first=first.rows[0].name, last=last.rows[-1].name)]
    if len(first.table.columns) > _COLUMNS_IN_A_PART:
        words.append(f"{first.columns[0].name}–{first.columns[-1].name}")
    return " · ".join(filter(None, words))
