"""Tells running totals from each hole's own score."""

from collections.abc import Sequence
from itertools import pairwise

from scorekeeper.wire.importing.cells import Score

_WORST_HAND = 60


def keeps_rising(columns: Sequence[Sequence[Score]]) -> bool | None:
    """Hole scores fall about as much as they rise; running totals hardly fall, and outgrow any hand. Else None."""
    numbers = [[score for score in column if isinstance(score, int)] for column in columns]
    steps = [after - before for column in numbers for before, after in pairwise(column)]
    falls = [-step for step in steps if step < 0]
    fallen, risen = sum(falls), sum(steps) + sum(falls)
    if 4 * len(falls) >= len(steps) and 3 * fallen >= risen and fallen >= 8:
        return False
    if len(steps) >= 8 and 10 * fallen <= risen and max(max(column, default=0) for column in numbers) > _WORST_HAND:
        return True
    return None


def differences(column: Sequence[Score], start: int) -> list[Score]:
    """Each hole's own score, from a player's running totals."""
    steps: list[Score] = []
    for total in column:
        steps.append(total - start if isinstance(total, int) else total)
        start = total if isinstance(total, int) else start
    return steps
