"""A small typeface whose letters are playing cards, built from the packaged one.

WeasyPrint's time follows the number of boxes, so a row of cards is one line of real text, `K 7 Q`, not a box for
each card. The kind of space before a rank chooses its frame: see `hand_text`.
"""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Any

from scorekeeper.golf.cards import JOKER, RANKS
from scorekeeper.golf.scoring import HandScore
from scorekeeper.sheets.typeface import open_font

JOKER_SIGN = "★"
# In thousandths of the type size, which is the size of the rank's letter.
_WIDTH, _HEIGHT, _GAP, _RADIUS, _MIDDLE = 1500, 1800, 170, 240, 345
PITCH_ACROSS, PITCH_DOWN = (_WIDTH + _GAP) / 1000, (_HEIGHT + _GAP) / 1000
# A card reaches back into the space before it: PDF readers copy `8 8 8` as `888` unless the spaces are this wide.
_SPACE = 500
_OVERHANG = _SPACE - _GAP

_SPACES = {"plain": " ", "cancelled": "\u00a0", "kept": "\u2007"}
_WEIGHTS = {"plain": "SemiBold", "cancelled": "Regular", "kept": "SemiBold"}
_STAR = ((0, 520), (123, 170), (495, 161), (200, -65), (306, -421), (0, -210))

Point = tuple[int, int]


def hand_text(score: HandScore) -> str:
    """The hand's rows as lines, which this typeface draws as cards."""
    cards = [
        _SPACES["cancelled" if at in score.cancelled else "kept" if at in score.kept else "plain"]
        + (JOKER_SIGN if rank == JOKER else rank)
        for at, rank in enumerate(score.hand.ranks)
    ]
    across = len(score.hand.rows[0])
    return "\n".join("".join(cards[start : start + across]) for start in range(0, len(cards), across))


@cache
def card_font() -> bytes:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    blanks = [".notdef", "one", "zero", *(f"before.{state}" for state in _SPACES)]
    cards = {f"card{rank}.{state}": _card(rank, state) for state in _SPACES for rank in RANKS}
    letters = {ord(JOKER_SIGN if rank == JOKER else rank): f"card{rank}.plain" for rank in RANKS if rank != "10"}
    spaces = {ord(space): f"before.{state}" for state, space in _SPACES.items()}
    ascent, descent = _MIDDLE + (_HEIGHT + _GAP) // 2, (_HEIGHT + _GAP) // 2 - _MIDDLE

    builder = FontBuilder(1000)
    builder.setupGlyphOrder([*blanks, *cards])
    builder.setupCharacterMap(letters | spaces | {ord("1"): "one", ord("0"): "zero"})
    builder.setupGlyf({name: TTGlyphPen(None).glyph() for name in blanks} | cards)
    card_metrics = (_WIDTH - _OVERHANG, -_OVERHANG)
    builder.setupHorizontalMetrics(dict.fromkeys(blanks, (_SPACE, 0)) | dict.fromkeys(cards, card_metrics))
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupOS2(usWinAscent=ascent, usWinDescent=descent, fsType=0)
    credits: dict[int | str, str] = {
        number: open_font("Regular")["name"].getDebugName(number) for number in (0, 13, 14)
    }
    builder.setupNameTable({"familyName": "Golf Cards", "styleName": "Regular", "psName": "GolfCards", **credits})
    builder.setupPost()
    builder.addOpenTypeFeatures(_substitutions())
    file = BytesIO()
    builder.save(file)
    return file.getvalue()


def _substitutions() -> str:
    def every(state: str) -> str:
        return " ".join(f"card{rank}.{state}" for rank in RANKS)

    frames = "".join(
        f"sub before.{state} [{every('plain')}]' by [{every(state)}];" for state in _SPACES if state != "plain"
    )
    return f"""
        languagesystem DFLT dflt; languagesystem latn dflt;
        feature ccmp {{
            lookup ten {{ sub one zero by card10.plain; }} ten;
            lookup frames {{ {frames} }} frames;
        }} ccmp;
    """


def _card(rank: str, state: str) -> Any:
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    if state == "cancelled":
        for dash in _dashes():
            _polygon(pen, dash)
    else:
        _rounded(pen, inset=0, clockwise=True)
        _rounded(pen, inset=165 if state == "kept" else 60, clockwise=False)
    if rank == JOKER:
        _star(pen, hollow=state == "cancelled")
    else:
        _letters(pen, rank, _WEIGHTS[state])
    glyph = pen.glyph()
    glyph.coordinates.translate((-_OVERHANG, 0))
    return glyph


def _letters(pen: Any, rank: str, weight: str) -> None:
    from fontTools.pens.transformPen import TransformPen

    font = open_font(weight)
    outlines = font["glyf"]
    names = [font.getBestCmap()[ord(letter)] for letter in rank]
    spacing = 70
    x = (_WIDTH - sum(outlines[name].xMax - outlines[name].xMin + spacing for name in names) + spacing) // 2
    for name in names:
        outlines[name].draw(TransformPen(pen, (1, 0, 0, 1, x - outlines[name].xMin, 0)), outlines)
        x += outlines[name].xMax - outlines[name].xMin + spacing


def _star(pen: Any, hollow: bool) -> None:
    corners = [*_STAR, *((-x, y) for x, y in reversed(_STAR[1:-1]))]
    _polygon(pen, [(_WIDTH // 2 + x, _MIDDLE - 40 + y) for x, y in corners])
    if hollow:
        _polygon(pen, [(_WIDTH // 2 + x * 3 // 4, _MIDDLE - 40 + y * 3 // 4) for x, y in reversed(corners)])


def _rounded(pen: Any, inset: int, clockwise: bool) -> None:
    left, right = (inset, _WIDTH - inset) if clockwise else (_WIDTH - inset, inset)
    low, high = _MIDDLE - _HEIGHT // 2 + inset, _MIDDLE + _HEIGHT // 2 - inset
    up = _RADIUS - inset
    across = up if clockwise else -up
    pen.moveTo((left, low + up))
    for start, corner, end in (
        ((left, high - up), (left, high), (left + across, high)),
        ((right - across, high), (right, high), (right, high - up)),
        ((right, low + up), (right, low), (right - across, low)),
        ((left + across, low), (left, low), (left, low + up)),
    ):
        pen.lineTo(start)
        pen.qCurveTo(corner, end)
    pen.closePath()


def _dashes() -> Iterator[list[Point]]:
    """A dotted frame, and a stroke from corner to corner that stops short of the rank."""
    low, high, thick, long = _MIDDLE - _HEIGHT // 2, _MIDDLE + _HEIGHT // 2, 45, 130
    for step in range(5):
        x = 165 + step * 260
        for y in (low, high - thick):
            yield [(x, y), (x, y + thick), (x + long, y + thick), (x + long, y)]
    for step in range(6):
        y = low + 165 + step * 268
        for x in (0, _WIDTH - thick):
            yield [(x, y), (x, y + long), (x + thick, y + long), (x + thick, y)]
    for x, y in ((40, low + 70), (_WIDTH - 410, high - 470)):
        yield [(x, y), (x + 335, y + 425), (x + 370, y + 400), (x + 35, y - 25)]


def _polygon(pen: Any, corners: list[Point]) -> None:
    pen.moveTo(corners[0])
    for corner in corners[1:]:
        pen.lineTo(corner)
    pen.closePath()
