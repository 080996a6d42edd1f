"""How the time to read a spreadsheet grows with its rows, in each shape."""

import os
import random
import time
from collections.abc import Callable, Iterator

from benchmark.figures import Figure
from scorekeeper.wire.importing import read_file
from tests.support import score_sheets as shapes

_GAMES = 100
_SHAPES: dict[str, tuple[Callable[[object], object], bool]] = {
    "a row for each game": (shapes.row_per_game, False),
    "a row for each hole": (shapes.row_per_hole, False),
    "a row for each hand": (shapes.row_per_hand, False),
    "a row for each player": (shapes.row_per_player, False),
    "blocks under repeated names": (shapes.blocks, False),
    "a workbook with a row for each hole": (shapes.row_per_hole, True),
}


def run() -> Iterator[Figure]:
    games = shapes.random_games(random.Random(1), 10 * _GAMES, one_a_day=True)
    for what, (shape, is_workbook) in _SHAPES.items():
        few, many = (_seconds(shape(games[:count]), is_workbook, count) for count in (_GAMES, 10 * _GAMES))
        detail = f"{1000 * few:.0f} ms for {_GAMES} games, {1000 * many:.0f} ms for {10 * _GAMES}"
        yield Figure(f"Reading ten times the rows: {what}", many / few, at_most=12, detail=detail)


def _seconds(rows: object, is_workbook: bool, games: int) -> float:
    """The least CPU time of three runs."""
    data = shapes.as_workbook({"Golf": rows}) if is_workbook else shapes.as_csv(rows)
    times = []
    for _ in range(3):
        start = _cpu()
        found = read_file(data).checked()
        times.append(_cpu() - start)
        if len(found.games) != games:
            raise RuntimeError(f"{games} games were read as {len(found.games)}.")
    return min(times)


def _cpu() -> float:
    """A workbook is opened in another process, which counts too."""
    return time.process_time() + os.times().children_user + os.times().children_system
