"""A program that prints the sheets of a workbook as JSON.

Calamine keeps a sheet's whole range in memory, and ends the process if that fails. So it runs here, under a cap.
Nothing of Scorekeeper's is imported, so that it starts quickly.
"""

import datetime
import json
import sys
from contextlib import suppress

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

_MOST_MEMORY = 400 * 1024 * 1024


def read(path: str, most_sheets: int, most_cells: int, most_text: int) -> list[object] | str:
    """Each sheet's name, whether it is hidden, its first cell's place and its rows; or a word for what is wrong."""
    book = CalamineWorkbook.from_path(path)
    listed = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if len(listed) > most_sheets:
        return "sheets"
    sheets: list[object] = []
    for about in listed:
        sheet = book.get_sheet_by_name(about.name)
        most_cells -= sheet.height * sheet.width
        if most_cells < 0:
            return "cells"
        rows = [list(map(_text, row)) for row in sheet.to_python()]
        most_text -= sum(len(cell) for row in rows for cell in row)
        if most_text < 0:
            return "unpacked"
        sheets.append([about.name, about.visible != SheetVisibleEnum.Visible, sheet.start or (0, 0), rows])
    return sheets


def _text(value: object) -> str:
    """A cell as text: a date as year-month-day, and a number without the noise in a formula's last digits."""
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    return f"{round(value, 9) + 0:.15g}" if isinstance(value, float) else str(value)


def _cap_memory() -> None:
    """Limit this process's memory where the system allows: Windows doesn't, and macOS may not."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))


if __name__ == "__main__":
    _cap_memory()
    try:
        answer = read(sys.argv[1], *map(int, sys.argv[2:]))
    except PasswordError:
        answer = "password"
    except CalamineError as error:
        answer = "cells" if "limit" in str(error).lower() else "damaged"
    sys.stdout.write(json.dumps(answer))
