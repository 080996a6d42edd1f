"""Whether a season's page grows no faster than its people."""

import datetime
import random
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmark import load
from benchmark.figures import Figure
from scorekeeper.golf.group.season import RankBy
from scorekeeper.settings import DATABASE_FILE
from scorekeeper.store.games import Store
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.importing import create_group
from scorekeeper.wire.group_file import GroupFile, group_from_dict
from tests.support.servers import Server

FEW, MANY, EVENINGS = 20, 200, 52
_VIEWS = 15


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store(Path(folder) / DATABASE_FILE)) as store:
            links = [create_group(Groups(store.database), _club(people)).link for people in (MANY, FEW)]
        with Server(Path(folder)) as server, closing(load.Connection(server.port)) as connection:
            for by in RankBy:
                pages = [f"/groups/{link}/seasons/{by}" for link in links]
                pairs = [[connection.time(load.get(page)) for page in pages] for _ in range(_VIEWS)]
                many, few = (median(side) * 1000 for side in zip(*pairs, strict=True))
                work = f"A season's page by {by}, of {EVENINGS} evenings: {MANY} people against {FEW}"
                yield Figure(work, many / few, at_most=12, detail=f"{many:.0f} ms against {few:.1f}")


def _club(people: int) -> GroupFile:
    """A club in which everyone comes each week and plays one game of four, with a season for each way to rank."""
    rng, names, games = random.Random(people), [f"Member {number}" for number in range(people)], []
    for week in range(EVENINGS):
        date, seated = datetime.date(2026, 1, 1) + datetime.timedelta(weeks=week), rng.sample(names, people)
        for first in range(0, people, 4):
            totals = [rng.randint(40, 130) for _ in range(4)]
            games.append({"date": date.isoformat(), "players": seated[first : first + 4], "totals": totals})
    seasons = [{"id": by.value, "name": by.value, "by": by.value, "best": 40, "minimum": 26} for by in RankBy]
    return group_from_dict({"name": "Club", "games": games, "seasons": seasons})
