"""The QR code on a club table's sheet, with a warning that whoever scans it can change the game."""

from itertools import groupby

import segno

from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.layout.drawing import Box, Pen
from scorekeeper.sheets.layout.page import Page, Text
from scorekeeper.sheets.layout.typeface import text_height

CODE_SIDE, QUIET_ZONE = 24.0, 3.5
"""A scanner needs the empty margin round the code to find it."""
_INK = Pen(0, "#000000", filled=True)


def put_qr_code(page: Page, link: str, box: Box, size: float) -> None:
    """Draw the code at the right of the box and its caption on the left, and set the drawing's description."""
    modules = segno.make_qr(link, error="m").matrix
    step, left = CODE_SIDE / len(modules), box.right - CODE_SIDE
    for row, dots in enumerate(modules):
        column = 0
        for dark, run in groupby(dots):
            length = len(list(run))
            if dark:
                page.drawing.rectangle(_INK, Box(left + column * step, box.y + row * step, length * step, step))
            column += length
    page.drawing.description = _("Ruled lines and marks; a QR code that opens this table’s game")
    y, width = box.y, box.width - CODE_SIDE - QUIET_ZONE
    for text in _caption(size):
        page.write(box.x, y, width, text)
        y += text_height(text.words, size, width, True) + 1


def qr_code_height(width: float, size: float) -> float:
    """The height that the code and its caption need in a box this wide. In large print the caption is the taller."""
    room = width - CODE_SIDE - QUIET_ZONE
    return max(
        CODE_SIDE + QUIET_ZONE, 1 + sum(text_height(text.words, size, room, True) + 1 for text in _caption(size))
    )


def _caption(size: float) -> list[Text]:
    return [
        Text(_("Scan to score on a phone."), size, "bold green right"),
        Text(_("This sheet is a key: whoever scans it can change this game."), size, "right"),
    ]
