"""A club evening: a group's games of one date, their rounds, and one leaderboard across the tables."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from scorekeeper.golf.group.results import kind_of
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scorecard import Scorecard


@dataclass(slots=True)
class LeaderboardRow:
    """One person's evening so far, from complete holes."""

    name: str
    total: int = 0
    holes: int = 0
    place: int | None = None
    """None until they have a complete hole in a game that they have not left."""

    @property
    def average(self) -> Fraction:
        """The player's points per hole."""
        return Fraction(self.total, self.holes or 1)


def round_numbers(tables: Iterable[Collection[str]]) -> list[int]:
    """Each game's round, given who is in each game, in the order started. A round ends when someone plays again."""
    numbers, number, seated = [], 1, set[str]()
    for table in tables:
        if seated.intersection(table):
            number, seated = number + 1, set()
        seated.update(table)
        numbers.append(number)
    return numbers


def leaderboards(
    games: Sequence[tuple[Scorecard, Mapping[str, str]]], names: Mapping[str, str]
) -> list[tuple[Rules, list[LeaderboardRow]]]:
    """Rank an evening's people, with one leaderboard for each kind of game played.

    Each game comes with its person ids by player id, and `names` are by person id. Tables play at their own pace, so
    people are ranked by their average for a hole.
    """
    boards: dict[Rules, tuple[Rules, dict[str, LeaderboardRow]]] = {}
    for scorecard, people in games:
        rules = scorecard.game.rules
        rows = boards.setdefault(kind_of(rules), (rules, {}))[1]
        for standing in scorecard.players:
            if (person := people.get(standing.player.id, "")) in names:
                row = rows.setdefault(person, LeaderboardRow(names[person]))
                if standing.left or not scorecard.length_known:
                    continue  # They have no place in this game, so its holes don't count towards one for the evening.
                # Holes sat out and an exact total's drop count here, as they do at the table.
                row.total += standing.settled_total - standing.player.start_total
                known = [hole for hole in scorecard.holes if hole.counted and (hole.complete or scorecard.by_totals)]
                row.holes += sum(hole.cells[standing.seat] is not None for hole in known)
    return [(rules, _ranked(rows.values())) for rules, rows in boards.values()]


def _ranked(rows: Collection[LeaderboardRow]) -> list[LeaderboardRow]:
    """Return the rows sorted by their average, and set `place` on each."""
    ranked = sorted(rows, key=lambda one: (not one.holes, one.average, -one.holes, name_key(one.name)))
    averages = [row.average for row in ranked]
    for row in ranked:
        row.place = 1 + averages.index(row.average) if row.holes else None
    return ranked
