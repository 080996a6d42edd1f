"""The players' colours. `static/css/common/players.css` has the same colours for screens."""

from scorekeeper.sheets.layout.drawing import GREY, Box, Drawing, Pen

PLAYER_COLOURS = (
    *("#8a5d00", "#1560b0", "#bd3220", "#17763e", "#7a3db8", "#00727a"),
    *("#b42478", "#5f6f00", "#a84b00", "#454fc4", "#77563a", "#4e5f6a"),
)
_FILLS = (
    *("#ffc94d", "#7cc4ff", "#ff9a8b", "#8fe0a4", "#d3b0ff", "#5fdede"),
    *("#ffa8d9", "#cfe060", "#ffae6b", "#aab4ff", "#dcc4a8", "#c6d2d9"),
)
_SHARED_FILL = "#dedbd0"


def draw_tinted(drawing: Drawing, box: Box, index: int | None, radius: float, strength: float = 1) -> None:
    """Draw a rounded box to write on in black, in a person's colour, or in grey for None. A low `strength` is paler."""
    fill, edge = (_SHARED_FILL, GREY) if index is None else (_FILLS[index], PLAYER_COLOURS[index])
    tint = bytes(round(255 - (255 - level) * strength) for level in bytes.fromhex(fill[1:]))
    drawing.rounded(Pen(0, f"#{tint.hex()}", filled=True), box, radius)
    drawing.rounded(Pen(0.3, edge), box, radius)
