"""How the time to read a spreadsheet grows with its rows, in each shape."""

import os
import random
import time
from collections.abc import Callable, Iterator
from statistics import mean, median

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
        sheets = shape(games[:_GAMES]), shape(games)
        small, large = (shapes.as_workbook({"Golf": rows}) if is_workbook else shapes.as_csv(rows) for rows in sheets)
        # Taken in turn and for as long, so that a busy spell of the machine slows both alike.
        runs = [(mean(_seconds(small, _GAMES) for _ in range(10)), _seconds(large, 10 * _GAMES)) for _ in range(3)]
        few, many = map(median, zip(*runs, strict=True))
        detail = f"{1000 * few:.0f} ms for {_GAMES} games, {1000 * many:.0f} ms for {10 * _GAMES}"
        yield Figure(f"Reading ten times the rows: {what}", many / few, at_most=12, detail=detail)


def _seconds(data: bytes, games: int) -> float:
    """The CPU time that it takes to read a file of this many games."""
    start = _cpu()
    found = read_file(data).checked()
    if len(found.games) != games:
        raise RuntimeError(f"{games} games were read as {len(found.games)}.")
    return _cpu() - start


def _cpu() -> float:
    """A workbook is opened in another process, which counts too."""
    return time.process_time() + os.times().children_user + os.times().children_system
