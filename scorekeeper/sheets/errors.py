"""Why a PDF was not made. The print page needs no PDF maker, so each of these can offer it instead."""

import sys

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import _


class PdfError(GolfError):
    """The sheet is possible, but its PDF was not made."""


class PdfBusyError(PdfError):
    """Too many PDFs are already waiting."""


class PdfUnavailableError(PdfError):
    """WeasyPrint cannot load its system libraries."""


class MissingFontError(PdfError):
    """Something that was typed would print as boxes."""


def pango_advice() -> str:
    commands = {
        "darwin": "brew install pango",
        "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)",
    }
    command = commands.get(sys.platform, "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0")
    return _(
        "PDFs need the Pango library, which is not installed where Scorekeeper runs. To add it: {command}",
        command=command,
    )
