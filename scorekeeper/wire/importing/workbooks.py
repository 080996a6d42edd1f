"""From an xlsx, xls or ods file to the text of its cells, within the limits."""

import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.grid import MOST_CELLS, MOST_SHEETS, too_many_cells

_LARGEST_UNPACKED = 64 * 1024 * 1024
_MOST_SECONDS = 20
_PROGRAM = Path(__file__).with_name("workbook_process.py")
_WORKBOOK = re.compile(rb"\xd0\xcf\x11\xe0|PK\x03\x04.*?(?:xl/workbook|opendocument\.spreadsheet)", re.DOTALL)


class Sheet(NamedTuple):
    name: str
    hidden: bool
    corner: tuple[int, int]
    """How many empty rows and columns come before the first cell."""
    rows: list[list[str]]


def is_workbook(data: bytes) -> bool:
    return bool(_WORKBOOK.match(data))


def read_sheets(data: bytes) -> list[Sheet]:
    """The workbook's sheets, with each formula's last value, and dates as year-month-day."""
    if data.startswith(b"PK"):
        _check_unpacked_size(data)
    with TemporaryDirectory() as folder:
        # Calamine can tell each kind by its contents, but says why it refuses an ods file only if that is its name.
        path = Path(folder, "scores.ods" if b"opendocument.spreadsheet" in data[:200] else "scores")
        path.write_bytes(data)
        # -P keeps this folder's modules from hiding the standard library's.
        command = [sys.executable, "-P", *map(str, (_PROGRAM, path, MOST_SHEETS, MOST_CELLS, _LARGEST_UNPACKED // 2))]
        try:
            done = subprocess.run(command, capture_output=True, timeout=_MOST_SECONDS, check=False)
        except subprocess.TimeoutExpired:
            raise GolfError(_("This workbook takes too long to open. Save the scores as CSV.")) from None
    if done.returncode:
        raise _refusal("cells" if re.search(rb"(?i)memory|capacity overflow", done.stderr) else "damaged")
    answer = json.loads(done.stdout)
    if isinstance(answer, str):
        raise _refusal(answer)
    return [Sheet(name, hidden, tuple(corner), rows) for name, hidden, corner, rows in answer]


def _check_unpacked_size(data: bytes) -> None:
    """Refuse at once an archive that admits to being huge. One that lies meets the caps on memory and time."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise _refusal("damaged") from None
    if size > _LARGEST_UNPACKED:
        raise _refusal("unpacked")


def _refusal(cause: str) -> GolfError:
    """The error for a cause such as `password`, which `workbook_process` names in one word."""
    if cause == "cells":
        return too_many_cells()
    messages = {
        "sheets": _("This workbook has more than {most} sheets. Import it in parts.", most=MOST_SHEETS),
        "unpacked": _("This workbook is too large once it is unpacked. Save the scores as CSV."),
        "password": _("This workbook has a password. Save a copy without one."),
        "damaged": _("This file is damaged, or is not a workbook. Open it, and save it again as xlsx or CSV."),
    }
    return GolfError(messages[cause])
