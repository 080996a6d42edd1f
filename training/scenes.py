"""Lays cards on tables: whole scenes for the finder, and straightened corners for the reader."""

import math

import cv2
import numpy as np

from training import cards
from training.cards import BACK, CLUTTER, HEIGHT, RANKS, WIDTH, Card
from training.chance import Floats, Picture, between, chance, choice, gauss, whole
from training.tables import photographed, table_top

SCENE, STRIDE = 192, 8
CORNER_SIZE = (56, 64)
# What a corner's picture covers, in fractions of the card: from outside its edges to well inside.
CORNER_ACROSS, CORNER_DOWN = (-0.1, 0.42), (-0.07, 0.35)
NO_INDEX = len(RANKS)

_OUTLINE = np.float32([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)])
UNIT = np.float32([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_SHAPE = cv2.dilate(
    np.pad(np.ones((HEIGHT - 16, WIDTH - 16), np.float32), 8), cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (17, 17))
)


class Props:
    """Drawing is slower than placing, so cards and table tops are drawn once and used many times."""

    def __init__(self, faces: int) -> None:
        # The ranks that have several letters need more examples.
        self.faces = [cards.face(choice([*RANKS, "J", "Q", "K"])) for _ in range(faces)]
        self.backs = [cards.back() for _ in range(faces // 12)]
        self.clutter = [cards.clutter() for _ in range(faces // 20)]
        self.tops = [table_top(384) for _ in range(min(600, faces // 5))]

    def card(self) -> Card:
        return choice(self.faces if chance(0.82) else self.backs if chance(0.65) else self.clutter)

    def table(self, width: int, height: int) -> Picture:
        x, y = whole(0, 384 - width), whole(0, 384 - height)
        return choice(self.tops)[y : y + height, x : x + width].copy()


def lay(table: Picture, card: Picture, corners: Floats) -> None:
    """Paint a card, and its thin shadow, with its corners at these places, clockwise from its top left."""
    left, top = np.maximum(corners.min(0).astype(int) - 3, 0)
    right, bottom = np.minimum(corners.max(0).astype(int) + 4, table.shape[1::-1])
    if right - left < 2 or bottom - top < 2:
        return
    size, patch = (int(right - left), int(bottom - top)), table[top:bottom, left:right]
    # OpenCV puts a pixel's centre at a whole number, and we put its corner there.
    target = np.float32(corners - (left + 0.5, top + 0.5))
    warp = cv2.getPerspectiveTransform(_OUTLINE - 0.5, target)
    cover = cv2.warpPerspective(_SHAPE, warp, size)
    shrink = int(np.clip(round(HEIGHT / math.dist(corners[0], corners[3])), 1, 5))
    if shrink > 1:
        card = cv2.resize(card, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
        warp = cv2.getPerspectiveTransform(_OUTLINE / shrink - 0.5, target)
    ink = cv2.warpPerspective(card, warp, size, borderMode=cv2.BORDER_REPLICATE)
    shaded = cv2.blendLinear(patch * 0, patch, shade := cv2.blur(cover, (3, 3)) * between(0.1, 0.9), 1 - shade)
    patch[:] = cv2.blendLinear(ink, shaded, cover, 1 - cover)


def turn(angle: float) -> Floats:
    return np.float32([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])


def _places(length: float) -> list[Floats]:
    """Cards' corners on the table, around the origin: a grid, or loose."""
    half = np.float32([between(0.62, 0.75), 1]) * length / 2
    if chance(0.55):
        step, slack = half * 2 + length * between(0, 0.3) * np.float32([1, between(0.3, 1.5)]), between(0, 0.08)
        spots = [step * (x, y) for x in range(whole(2, 5)) for y in range(whole(2, 3))]
        middle = np.mean(spots, 0) + np.float32([gauss(0, 25), gauss(0, 25)])
        wobbles = [np.float32([gauss(0, slack), gauss(0, slack)]) * half for _ in spots]
        return [UNIT * half @ turn(gauss(0, slack)) + s + w - middle for s, w in zip(spots, wobbles, strict=True)]
    centres: list[Floats] = []
    apart = length * choice([0.7, 1, 1.1, 1.2])
    for attempt in range(whole(1, 14)):
        reach = 95 if attempt else 45
        centre = np.float32([between(-reach, reach), between(-reach, reach)])
        if all(math.dist(centre, other) > apart for other in centres):
            centres.append(centre)
    return [UNIT * half @ turn(between(0, math.tau)) + centre for centre in centres]


def _half_axes(corners: Floats) -> Floats:
    """From the centre to the middle of the right edge, and of the bottom edge."""
    return np.asarray(UNIT.T @ corners / 4, np.float32)


def scene(props: Props) -> tuple[Picture, Floats]:
    """A picture, and what the finder should say at each place: two heats, eight measures, and their weight."""
    table, cells = props.table(SCENE, SCENE), SCENE // STRIDE
    answer = np.zeros((11, cells, cells), np.float32)
    ys, xs = (np.mgrid[:cells, :cells] + 0.5) * STRIDE
    tilt = between(0, 0.35) if chance(0.55) else between(0.35, 1.05)
    spin = turn(choice([gauss(0, 0.1), math.pi / 2 + gauss(0, 0.1), between(0, math.tau)]))
    roll, length = turn(gauss(0, 0.15) if chance(0.7) else between(0, math.tau)), 26 * 5.6 ** between(0, 1)
    distance = max(length * between(2.5, 6), 260)
    for place in _places(length) if chance(0.97) else ():
        flat, card = place @ spin, props.card()
        depth = np.maximum(1 - flat[:, 1:] * math.sin(tilt) / distance, 0.3)
        corners = np.float32(flat * (1, math.cos(tilt)) / depth @ roll + SCENE / 2)
        corners += np.float32([[gauss(0, length * 0.006) for _ in "xy"] for _ in corners])
        for _ in range(whole(1, 4) if chance(0.05) else 0):
            pile = (corners - corners.mean(0)) @ turn(gauss(0, 0.1)) + corners.mean(0) + gauss(0, length * 0.04)
            lay(table, props.card().picture, pile)
        lay(table, card.picture, corners)
        centre, axes = corners.mean(0), _half_axes(corners)
        if card.rank == CLUTTER or not (0 < centre.min() < centre.max() < SCENE) or np.linalg.det(axes) < 10:
            continue
        away = np.stack([centre[0] - xs, centre[1] - ys])
        spread = np.tensordot(np.linalg.inv(axes).T, away, 1)
        heat = np.exp(-(spread**2).sum(0) / 0.2)
        heat[int(centre[1] // STRIDE), int(centre[0] // STRIDE)] = 1
        kind = int(card.rank == BACK)
        answer[kind] = np.maximum(answer[kind], heat)
        inside = heat > 0.3
        answer[2:4, inside] = away[:, inside] / (2 * STRIDE)
        # An axis and its opposite are the same card, so its angle is doubled.
        polar = [(math.log(math.hypot(x, y) / 24), 2 * math.atan2(y, x)) for x, y in axes]
        answer[4:10, inside] = np.float32([(size, math.cos(a), math.sin(a)) for size, a in polar]).reshape(6, 1)
        answer[10, inside] = heat[inside] / heat[inside].sum()
    return photographed(table, 1.1), answer


def corner(props: Props) -> tuple[Picture, int]:
    """A top corner, straightened as badly as the finder might, and its class."""
    card, on_right = choice(props.faces) if chance(0.94) else props.card(), chance(0.3)
    width, height = CORNER_SIZE
    size = np.float32([width / np.ptp(CORNER_ACROSS), height / np.ptp(CORNER_DOWN)])
    origin = np.float32([width + CORNER_ACROSS[0] * size[0] if on_right else -CORNER_ACROSS[0] * size[0], 0])
    origin[1] = -CORNER_DOWN[0] * size[1]
    slack = choice([0.6, 1, 1.4])
    skew = np.eye(2) + np.float32([[gauss(0, 0.08), gauss(0, 0.06)], [gauss(0, 0.07), gauss(0, 0.08)]]) * slack
    origin += np.clip([gauss(0, 4.5 * slack), gauss(0, 4.5 * slack)], -13, 13)
    outline = ((UNIT + 1) / 2 - (on_right, 0)) * size
    # A card that the finder took to be lying the other way must not be read as some other rank.
    sideways = chance(0.04)
    table = props.table(width, height)
    for beside in ((1 if on_right else -1, 0), (0, -1)):
        if chance(0.25):
            lay(table, props.card().picture, (outline + size * beside * between(0.99, 1.12)) @ skew + origin)
    lay(table, card.picture, np.roll(outline, int(sideways), 0) @ skew + origin)
    if chance(0.5):
        coarse = (round(width * (detail := between(0.45, 1))), round(height * detail * between(0.8, 1)))
        table = cv2.resize(cv2.resize(table, coarse, interpolation=cv2.INTER_AREA), CORNER_SIZE)
    indexed = card.rank in RANKS and not sideways and (card.four_indices or not on_right)
    return photographed(table, 1.1), RANKS.index(card.rank) if indexed else NO_INDEX
