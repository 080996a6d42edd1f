"""What the blank sheet and the scorecard share: the masthead, the names, the ruled grid and its marks."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from scorekeeper.sheets.layout.drawing import DOTTED, FINE, FRAME, RULE, SOLID, Box, Drawing, Pen
from scorekeeper.sheets.layout.page import GridRow, Page, Text
from scorekeeper.sheets.layout.typeface import (
    POINT,
    SMALLEST,
    hyphenated,
    isolated,
    largest_size,
    line_height,
    text_height,
)

NAME_PADDING, LABEL_PADDING = 1.0, 0.5
"""On each side; `sheet.css` has the same."""
MARK_RADIUS = 1.25
_POLE = Pen(0.45, FRAME.colour)


def fit_names(names: Sequence[str], column: float, largest: float, smallest: float = SMALLEST) -> tuple[float, float]:
    """One type size for all the names, and the height that the longest takes."""
    width = column - 2 * NAME_PADDING
    sizes = [size for size in (16, 14, 12, 11, 10, 9, 8) if smallest < size <= largest] + [smallest]
    size = largest_size(names, sizes, width, lines=2)
    return size, max(text_height(name, size, width, True) for name in names)


def name_text(name: str, size: float, column: float) -> Text:
    return Text(hyphenated(isolated(name), size, column - 2 * NAME_PADDING, True), size, "bold name")


def fitted(words: str, size: float, width: float, look: str, smallest: float = SMALLEST) -> Text:
    """A short label, shrunk and then hyphenated if a translation is too long for its place."""
    size = largest_size([words], [*range(int(size), int(smallest), -1), smallest], width)
    return Text(hyphenated(words, size, width, "bold" in look), size, look)


def draw_flag(drawing: Drawing, x: float, y: float, size: float) -> float:
    """A flag in its hole, beside a line of type of this size. Returns the width that it takes."""
    em = size * POINT
    pole, top, ground = x + 0.24 * em, y + 0.14 * em, y + 0.95 * em
    drawing.down(_POLE, pole, top, ground - top)
    drawing.line(SOLID, (pole, top), (pole + 0.52 * em, top + 0.2 * em), (pole, top + 0.4 * em))
    drawing.rounded(SOLID, Box(x, ground - 0.04 * em, 0.48 * em, 0.08 * em), 0.04 * em)
    return 0.95 * em


def draw_grid(
    drawing: Drawing, box: Box, label: float, players: int, rows: Sequence[GridRow], heavy: Collection[int]
) -> None:
    """Rule a grid. `heavy` holds the indexes of the rows that have a heavy line above them."""
    for index, y in enumerate(accumulate((row.height for row in rows[:-1]), initial=box.y)):
        if index:
            drawing.across(FRAME if index in heavy else RULE, box.x, y, box.width)
    for seat in range(players):
        drawing.down(RULE, box.x + label + seat * (box.width - label) / players, box.y, box.height)
    drawing.rounded(FRAME, box, 1.6)


def put_blank(page: Page, label: Text, x: float, line: float, width: float) -> None:
    """A labelled line to write on."""
    page.write(x, line - line_height(label.size) - 0.1, width, label)
    page.drawing.across(RULE, x, line, width)


def draw_dealer_mark(drawing: Drawing, x: float, y: float, side: float) -> None:
    drawing.line(SOLID, (x, y), (x + side, y), (x, y + side))


def draw_empty_corner(drawing: Drawing, x: float, y: float, side: float) -> None:
    """A dealer's mark to fill in. The cell's own rules are its other two sides."""
    drawing.line(FINE, (x + side, y), (x, y + side))


def draw_out_mark(drawing: Drawing, x: float, y: float, scale: float = 1) -> None:
    drawing.small_circle(FINE, x, y, MARK_RADIUS * scale)


def score_width(column: float) -> float:
    """The part of an empty cell that is for the hole's score; the rest is for the running total."""
    return column * 0.56


def draw_empty_circle(drawing: Drawing, cell: Box, scale: float = 1) -> None:
    inset = MARK_RADIUS * scale + 0.9
    draw_out_mark(drawing, cell.x + inset, cell.bottom - inset, scale)


def draw_dots(drawing: Drawing, cells: Box) -> None:
    drawing.down(DOTTED, cells.x + score_width(cells.width), cells.y, cells.height)
