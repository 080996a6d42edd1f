"""Draws one card of an imagined deck: a face, a back, or something that only looks like a card."""

from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageDraw

from training import artwork
from training.chance import Colour, Picture, any_colour, between, chance, choice, clouds, near, whole

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "Joker")
BACK, CLUTTER = "back", "clutter"
WIDTH, HEIGHT = 150, 210

_OTHER_LETTERS = {"A": "1AA", "J": "BV", "Q": "D", "K": "RK"}
_INKS = [(240, 195, 50), (205, 30, 35), (40, 60, 150), (20, 20, 25), (30, 35, 80), (30, 35, 80)]
_SIDES: dict[int, list[float]] = {4: [0, 1], 6: [0, 0.5, 1], 8: [0, 1 / 3, 2 / 3, 1]}
# A rank -> how many pips stand in the two side columns, and how far down the middle ones are.
_PIPS: dict[int, tuple[int, list[float]]] = {
    2: (0, [0, 1]),
    3: (0, [0, 0.5, 1]),
    4: (4, []),
    5: (4, [0.5]),
    6: (6, []),
    7: (6, [0.25]),
}
_PIPS |= {8: (6, [0.25, 0.75]), 9: (8, [0.5]), 10: (8, [1 / 6, 5 / 6])}


@dataclass(frozen=True)
class Card:
    rank: str
    picture: Picture
    four_indices: bool = False


def _stamp(card: Image.Image, mask: Picture, ink: Colour, x: float, y: float, width: float, height: float) -> None:
    """Centred on x and y. All four lengths are fractions of the card's width."""
    size = max(1, round(width * WIDTH)), max(1, round(height * WIDTH))
    shape = Image.fromarray(cv2.resize(mask, size, interpolation=cv2.INTER_AREA))
    card.paste(tuple(map(int, ink)), (round(x * WIDTH - size[0] / 2), round(y * WIDTH - size[1] / 2)), shape)


def _paper() -> Image.Image:
    white = between(228, 255)
    return Image.new("RGB", (WIDTH, HEIGHT), (int(white), int(white - between(0, 6)), int(white - between(0, 20))))


def _figure(card: Image.Image, name: str, margin: float, top: float) -> None:
    framed, odd_colours, flipped = chance(0.6) and not name.startswith("J"), chance(0.35), chance(0.5)
    outline = np.full((200, 130), 255, np.uint8)
    if not framed and chance(0.7):
        outline = cv2.ellipse(outline * 0, (65, 100), (whole(42, 66), 100), between(-8, 8), 0, 360, 255, -1)
    for layer, ink in zip(artwork.figure(name), _INKS, strict=False):
        mask = np.minimum(layer[:, ::-1] if flipped else layer, outline)
        _stamp(card, mask, any_colour() if odd_colours else near(ink, 18), 0.5, 0.7, 1 - 2 * margin, 1.4 - 2 * top)
    if framed:
        _frame(card, margin, top)


def _frame(card: Image.Image, margin: float, top: float) -> None:
    box = (margin * WIDTH, top * WIDTH, (1 - margin) * WIDTH, HEIGHT - top * WIDTH)
    ImageDraw.Draw(card).rectangle(box, outline=tuple(map(int, near((40, 45, 90), 30))), width=whole(1, 2))


def _pips(card: Image.Image, count: int, pip: Picture, ink: Colour, margin: float) -> None:
    size = between(0.26, 0.38) * (1 - 2 * margin)
    left, top = margin + size * between(0.4, 0.65), between(0.2, 0.32) + max(0, margin - 0.2)
    sides, middle = _PIPS[count]
    for x, down in [(x, y) for x in (left, 1 - left) for y in _SIDES.get(sides, [])] + [(0.5, y) for y in middle]:
        _stamp(card, pip[::-1] if down > 0.5 else pip, ink, x, top + down * (1.4 - 2 * top), size, size * 1.15)


def _words(card: Image.Image, ink: Colour, top: float, lines: int) -> None:
    for line in range(lines):
        word = choice(["PLAYING CARD", "made in 1962", "No. 808 quality", "TOTAL 4.75", "Rules of play"])
        _stamp(
            card, choice(artwork.printed(word)), ink, 0.5, top + line * 0.09, between(0.3, 0.62), between(0.04, 0.07)
        )


def _joker_index(ink: Colour, x: float) -> Image.Image:
    index, font = Image.new("RGBA", (WIDTH, HEIGHT)), whole(0, len(artwork.printed("J")) - 1)
    size, top = between(0.06, 0.12), between(0.04, 0.09)
    if chance(0.25):
        star = np.zeros((100, 100), np.uint8)
        turns = [(np.pi * point / 5, 18 if point % 2 else 46) for point in range(10)]
        cv2.fillPoly(star, [np.int32([(50 + r * np.sin(a), 50 - r * np.cos(a)) for a, r in turns])], 255)
        if chance(0.5):
            cv2.circle(star, (50, 50), 46, 255, 5)
        _stamp(index, star, ink, x + 0.02, top + 0.08, 0.16, 0.16)
    elif chance(0.2):
        word = np.rot90(artwork.printed(choice(["JOKER", "Joker"]))[font], choice([1, 3]))
        _stamp(index, word, ink, x, top + size * 2.2, size, size * 4.4)
    else:
        width, step = size * between(0.7, 1.1), size * between(1.1, 1.3)
        for at, letter in enumerate("JOKER"):
            narrow = 0.7 if letter == "J" else 1
            _stamp(index, artwork.printed(letter)[font], ink, x, top + size / 2 + at * step, width * narrow, size)
    return index


def face(rank: str) -> Card:
    card, letter, jumbo = _paper(), choice("SHDC"), chance(0.18)
    pip, four = artwork.suit(letter), chance(0.12 if jumbo else 0.35)
    ink = near((200, 35, 40), 18) if letter in "HD" else near((25, 25, 30), 10)
    ink = near(choice([(30, 70, 170), (20, 120, 60)]), 15) if chance(0.03) else ink
    text = choice(_OTHER_LETTERS[rank]) if rank in _OTHER_LETTERS and chance(0.33) else rank
    glyph = choice(artwork.stroked(text) if chance(0.4) else artwork.printed(text))
    height = between(0.2, 0.32) if jumbo else between(0.09, 0.19)
    width = height * min(1.15, glyph.shape[1] / glyph.shape[0]) * between(0.62, 1.1)
    x, top = between(0.025, 0.07) + max(width, height * 0.6) / 2, between(0.04, 0.1)
    margin = min(0.33, x + height * between(0.3, 0.5)) if rank != "Joker" else between(0.17, 0.24)

    if jumbo and chance(0.5):
        tint = np.full((2, 2), whole(0, 90), np.uint8)
        _stamp(card, tint, (245, 220, 110), 0.5, 0.7, 1 - 2 * margin, 0.9)
        _frame(card, margin, 0.25)
    if rank.isdigit():
        _pips(card, int(rank), pip, ink, margin)
    elif rank == "A":
        size = between(0.2, 0.3) if chance(0.6) else between(0.7, 0.95) * (1 - 2 * margin)
        ornament = np.uint8(clouds(pip.shape[1], pip.shape[0], 14, 14) > (-0.5 if size > 0.35 and chance(0.7) else -9))
        _stamp(card, pip * ornament, ink, 0.5, 0.7, size, size * 1.15)
        if chance(0.3):
            _words(card, ink, 1.05, whole(1, 3))
            _words(card, ink, 0.25, whole(0, 1))
    else:
        name = choice(["J1", "J2", "J1", "J2", "SJ"]) if rank == "Joker" else choice("SHDC") + rank
        _figure(card, name, margin, between(0.08, 0.2) + 0.1 * jumbo)

    if rank == "Joker":
        index, four = _joker_index(ink, between(0.07, 0.12)), False
    else:
        index = Image.new("RGBA", (WIDTH, HEIGHT))
        small, gap = height * between(0.5, 0.9), between(0.01, 0.04)
        for centre in (x, 1 - x) if four else (x,):
            _stamp(index, glyph, ink, centre, top + height / 2, width, height)
            _stamp(index, pip, ink, centre, top + height + gap + small / 2, small * 0.85, small)
        if rank in "JQK" and chance(0.8):
            size = between(0.13, 0.22)
            _stamp(index, pip, ink, choice([margin + size * 0.65, 1 - margin - size * 0.65]), 0.29, size, size * 1.15)
    for turned in (index, index.rotate(180)):
        card.paste(turned.convert("RGB"), mask=turned.getchannel("A"))
    return Card(rank, np.array(card), four)


def back() -> Card:
    ink = near(choice([(170, 30, 40), (30, 55, 140), any_colour()]), 20)
    light = (240, 240, 235) if chance(0.7) else any_colour()
    if chance(0.5):
        tile = clouds(size := whole(3, 14), size, 3, 3)
        pattern = np.tile(np.block([[tile, tile[:, ::-1]], [tile[::-1], tile[::-1, ::-1]]]), (36, 26))[:HEIGHT, :WIDTH]
    else:
        pattern = clouds(WIDTH, HEIGHT, bumps := whole(4, 50), bumps * 7 // 5)
        pattern = (pattern + pattern[::-1] + pattern[:, ::-1] + pattern[::-1, ::-1]) / 2
    design = np.where((pattern > between(0.1, 1.5))[..., None], light, ink).astype(np.uint8)
    for y in choice([[], [HEIGHT // 2], [HEIGHT // 4, HEIGHT * 3 // 4]]):
        cv2.circle(design, (WIDTH // 2, y), 28, light, choice([-1, 3]))
    picture, edge = np.array(_paper()), whole(5, 13) if chance(0.8) else 0
    inside = np.s_[edge : HEIGHT - edge, edge : WIDTH - edge]
    picture[inside] = design[inside]
    return Card(BACK, picture)


def clutter() -> Card:
    """A napkin, a receipt, a score sheet or a phone."""
    card = _paper() if chance(0.6) else Image.new("RGB", (WIDTH, HEIGHT), tuple(map(int, any_colour())))
    if chance(0.6):
        _words(card, any_colour(), between(0.08, 0.4), whole(3, 13))
    for y in range(10, HEIGHT, whole(8, 30)) if chance(0.4) else ():
        ImageDraw.Draw(card).line((8, y, WIDTH - 8, y), (60, 60, 70))
    return Card(CLUTTER, np.array(card))
