"""Writes a workbook's cells through XlsxWriter, each as the type that it has: text, a number or a date."""

import datetime
import io
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

import xlsxwriter

Value = str | int | float | Fraction | datetime.date | None

# Spreadsheets disagree about earlier dates, so those are written as text.
_FIRST_DATE = datetime.date(1900, 3, 1)
_LOCAL_DATE = 14
"""The built-in format that shows a date as the reader's region writes it."""
_TEXT = {"num_format": "@", "indent": 1}
_MOST_WIDTH_ON_A_PAGE = 200
"""In characters. A wider sheet would be too small to read if it were printed on one page's width."""
_HEADING = {"bold": True, "font_color": "#ffffff", "bg_color": "#14543a"}


class Book:
    """A workbook in the making. Each sheet's rows must be written from the top down."""

    def __init__(self) -> None:
        self._file = io.BytesIO()
        # Rows go to a temporary file as they are written, so that memory does not grow with the group.
        self._book = xlsxwriter.Workbook(self._file, {"constant_memory": True})
        self._sizes: dict[object, tuple[int, int]] = {}
        self.style = cache(lambda **properties: self._book.add_format(properties))

    @property
    def cells(self) -> int:
        """How many cells the sheets' used ranges hold so far."""
        return sum(rows * columns for rows, columns in self._sizes.values())

    def add_sheet(self, name: str, headings: Sequence[Value], widths: Sequence[float], left: Iterable[int]) -> Any:
        """Add a sheet whose headings stay in view. `left` are the columns of text, and a width of 0 hides one."""
        sheet, text_columns = self._book.add_worksheet(name), set(left)
        for column, (heading, width) in enumerate(zip(headings, widths, strict=True)):
            sheet.set_column(column, column, width or None, None, {"hidden": not width})
            alignment = {} if column in text_columns else {"align": "right", "indent": 0}
            self.write(sheet, 0, column, heading, **_HEADING | alignment)
        sheet.freeze_panes(1, 0)
        sheet.repeat_rows(0)
        sheet.set_landscape()
        if sum(widths) <= _MOST_WIDTH_ON_A_PAGE:
            sheet.fit_to_pages(1, 0)
        return sheet

    def write_row(self, sheet: Any, row: int, values: Iterable[Value], **style: object) -> None:
        for column, value in enumerate(values):
            self.write(sheet, row, column, value, **style)

    def write(self, sheet: Any, row: int, column: int, value: Value, **style: object) -> None:
        """Write one cell. Text is never taken for a formula, a number or a link."""
        self._sizes[sheet] = row + 1, max(column + 1, self._sizes.get(sheet, (0, 0))[1])
        if isinstance(value, datetime.date) and value < _FIRST_DATE:
            value = value.isoformat()
        if value is None or value == "":
            sheet.write_blank(row, column, None, self.style(**style) if style else None)
        elif isinstance(value, str):
            sheet.write_string(row, column, value, self.style(**_TEXT | style))
        elif isinstance(value, datetime.date):
            sheet.write_datetime(row, column, value, self.style(**style | {"num_format": _LOCAL_DATE}))
        else:
            sheet.write_number(row, column, float(value), self.style(**style))

    def finish(self) -> bytes:
        self._book.close()
        return self._file.getvalue()


def width_for(texts: Iterable[str], least: float = 8) -> float:
    """The width of a column, in characters, that shows each of these texts in full."""
    return max([least, *(len(text) * 1.1 + 2 for text in texts)])
