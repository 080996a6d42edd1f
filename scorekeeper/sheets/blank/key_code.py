"""The QR code on a table's sheet, with the warning that it is a key."""

from itertools import groupby

import segno

from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.layout.drawing import Box, Pen
from scorekeeper.sheets.layout.page import Page, Text
from scorekeeper.sheets.layout.typeface import text_height

CODE_SIDE, CLEAR_MARGIN = 24.0, 3.5
"""A reader needs the margin to find the code."""
_INK = Pen(0, "#000000", filled=True)


def put_key_code(page: Page, link: str, box: Box, size: float) -> None:
    """The code goes at the right of the box, and the words beside it."""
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
    y, width = box.y, box.width - CODE_SIDE - CLEAR_MARGIN
    for words, look in (
        (_("Scan to score on a phone."), "bold green right"),
        (_("This sheet is a key: whoever scans it can change this game."), "right"),
    ):
        page.write(box.x, y, width, Text(words, size, look))
        y += text_height(words, size, width, True) + 1
