"""A picture of a table at the end of a hole: hands in their layouts, around a stock and a discard pile."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from training import cards
from training.chance import Floats, Picture, between, gauss
from training.scenes import UNIT, lay, turn
from training.tables import table_top

_HALF_CARD = np.float32([0.357, 0.5])


def tabletop(
    hands: Sequence[Sequence[Picture]], columns: int, discard: Picture | None, size: tuple[int, int]
) -> Picture:
    """Hands go clockwise from the nearest, each in reading order as its owner sees it. Lengths are in card heights."""
    placed: list[tuple[Picture, Floats]] = []
    distance = (len(hands) > 1) * (columns * 0.45 + len(hands[0]) / columns * 0.6 + between(0.4, 0.9))
    for seat, hand in enumerate(hands):
        facing = turn(seat * math.tau / len(hands) + gauss(0, 0.1))
        step = _HALF_CARD * 2 + (between(0.05, 0.22), between(0.05, 0.2))
        for at, card in enumerate(hand):
            spot = step * (at % columns - (columns - 1) / 2, at // columns - (len(hand) / columns - 1) / 2)
            centre = spot + np.float32([gauss(0, 0.025), distance + gauss(0, 0.025)])
            placed.append((card, (UNIT * _HALF_CARD @ turn(gauss(0, 0.05)) + centre) @ facing))
    if discard is not None:
        pile = [(cards.back().picture, -0.5)] * 3 + [(cards.face("5").picture, 0.5), (discard, 0.5)]
        placed += [(card, UNIT * _HALF_CARD @ turn(gauss(0, 0.15)) + (x, 0)) for card, x in pile]
    tilt = between(0.1, 0.55)
    flat = np.stack([corners for _, corners in placed])
    seen = flat * (1, math.cos(tilt)) / (1 - flat[..., 1:] * math.sin(tilt) / (3.2 * np.abs(flat).max()))
    low, high = seen.min((0, 1)), seen.max((0, 1))
    seen = (seen - (low + high) / 2) * (size / (high - low)).min() * between(0.82, 0.95) + np.float32(size) / 2
    table: Picture = cv2.resize(table_top(384), size, interpolation=cv2.INTER_CUBIC)
    for (card, _), corners in zip(placed, seen, strict=True):
        lay(table, card, np.float32(corners))
    return table
