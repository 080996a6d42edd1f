"""Scores from whatever somebody brings: a game file, a workbook, a CSV, or cells pasted from a spreadsheet.

A spreadsheet becomes a `grid` of text. `guess` puts `marks` on its rows and columns, which the user can change.
`drafts` and `games` then read the grid by those marks, and `sheets` joins the steps.
"""

import datetime
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.wire.game_file import game_from_dict
from scorekeeper.wire.importing.alphabets import file_text
from scorekeeper.wire.importing.cells import NoScoresError
from scorekeeper.wire.importing.delimited import split_text
from scorekeeper.wire.importing.doubts import Answers, DoubtError
from scorekeeper.wire.importing.found import Found, Reading, with_date_if_undated
from scorekeeper.wire.importing.grid import LARGEST_SPREADSHEET, Grid, check_size, make_grid
from scorekeeper.wire.importing.own_workbook import read_own_workbook
from scorekeeper.wire.importing.sheets import read_grids
from scorekeeper.wire.importing.workbooks import Sheet, is_workbook, read_sheets
from scorekeeper.wire.json_text import check_file, largest_import, parse_json

__all__ = [
    "LARGEST_SPREADSHEET",
    "DoubtError",
    "Found",
    "Reading",
    "file_text",
    "is_workbook",
    "only_game",
    "read_file",
    "read_game",
]


def read_file(
    data: bytes,
    answers: Collection[str] = (),
    name: str = "",
    date: datetime.date | None = None,
    guess_western: bool = True,
) -> Found:
    """Read all that a file holds. `date` is for the first week of a season, and for scores that have none.

    This raises only if there are no cells to show. Use `Found.checked` to insist on a reading that is beyond doubt.
    """
    if is_workbook(data):
        check_size(data)
        sheets, asked = read_sheets(data), Answers(answers, date)
        return read_own_workbook(sheets, asked) or read_grids(list(map(_grid, sheets)), asked)
    text, guessed = file_text(data, answers, guess_western)
    if not text.strip() and not name.lower().endswith(".json"):
        raise GolfError(_("This file is empty."))
    if text.lstrip().startswith(("{", "[")) or (name.lower().endswith(".json") and not _is_really_a_spreadsheet(text)):
        check_file(data, largest_import(data))
        game = with_date_if_undated(game_from_dict(parse_json(text)), date)
        return Found([Reading(game, encoding_guessed=guessed)], encoding_guessed=guessed)
    return replace(read_grids([make_grid(split_text(text))], Answers(answers, date)), encoding_guessed=guessed)


def read_game(data: bytes, answers: Collection[str] = (), name: str = "", guess_western: bool = True) -> Reading:
    """Read a file that holds one game. Raises `DoubtError` until `answers` holds one of that error's options."""
    return only_game(read_file(data, answers, name, guess_western=guess_western))


def only_game(found: Found) -> Reading:
    """The file's one game, or an error. If its date is in doubt, it is left with none."""
    dates_in_doubt = any(question.about_dates for question in found.open_questions)
    replace(found, questions=[question for question in found.questions if not question.about_dates]).checked()
    if found.results:
        what = ngettext(
            "This file holds {count} result with no table.",
            "This file holds {count} results with no table.",
            len(found.results),
        )
    elif len(found.games) > 1:
        what = _("This file holds {count} games.", count=len(found.games))
    else:
        reading = found.games[0]._replace(encoding_guessed=found.encoding_guessed)
        return reading._replace(game=replace(reading.game, date=None)) if dates_in_doubt else reading
    raise GolfError(f"{what} " + _("Import it into a group, on the Import page or with the API."))


def _is_really_a_spreadsheet(text: str) -> bool:
    """Whether the text of a file that is named as JSON holds a spreadsheet's scores instead."""
    with suppress(NoScoresError):
        return read_grids([make_grid(split_text(text))], Answers()).problem != str(NoScoresError())
    return False


def _grid(sheet: Sheet) -> Grid:
    """A workbook's sheet as a grid. If it has one column, as a CSV opened with the wrong separator does, split it."""
    rows: Iterable[list[str]] = sheet.rows
    if sheet.rows and len(sheet.rows[0]) == 1:
        with suppress(NoScoresError):
            rows = list(split_text("\n".join(row[0] for row in sheet.rows)))
    return make_grid(rows, sheet.name, sheet.hidden, sheet.corner)
