"""What heads a group's printed pages: the title on the first, and the page number on the others."""

from collections.abc import Sequence

from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.layout.drawing import Box
from scorekeeper.sheets.layout.grid import draw_flag
from scorekeeper.sheets.layout.page import Page, Text
from scorekeeper.sheets.layout.typeface import isolated, largest_size, text_height


def put_title(page: Page, area: Box, title: str) -> float:
    """Write the title beside the flag at the top of the area, as large as fits, and return its height."""
    words, width = isolated(title), area.width - 9
    size = largest_size([words], (26, 22, 18, 14), width)
    flag = draw_flag(page.drawing, area.x, area.y, size)
    page.write(area.x + flag, area.y, width, Text(words, size, "bold green"), level=1)
    return text_height(words, size, width, True)


def put_page_numbers(pages: Sequence[Page], area: Box, size: float, prefix: str = "") -> None:
    """Write “Page 2 of 3”, after the prefix, at the top of every page but the first."""
    for number, page in enumerate(pages[1:], 2):
        words = prefix + _("Page {number} of {pages}", number=number, pages=len(pages))
        page.write(area.x, area.y, area.width, Text(words, size, "muted right"))
