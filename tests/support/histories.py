"""Seeded groups whose scores are known without scoring them, for recomputing milestones and a year in review."""

import datetime
import random
from dataclasses import dataclass

from tests.support.games import NAMES

_RANKS = {0: "K", 1: "A"} | {value: str(value) for value in range(3, 11)}


@dataclass(frozen=True)
class Played:
    """A game in which each hand comes to the number given for it."""

    date: datetime.date | None
    names: tuple[str, ...]
    """By seat. An empty name is a guest whom the group doesn't know."""
    hands: tuple[tuple[int, ...], ...]
    """By seat, and then by hole."""
    cards: int = 6
    entered_as: str = "cards"
    """Or `numbers` for a typed total in each hole, or `totals` for the game's totals alone."""
    stopped_early: bool = False

    @property
    def holes(self):
        return len(self.hands[0]) + self.stopped_early

    @property
    def totals(self):
        return [sum(own) for own in self.hands]

    @property
    def winners(self):
        return [name for name, total in zip(self.names, self.totals, strict=True) if name and total == min(self.totals)]

    def total_of(self, name):
        return self.totals[self.names.index(name)]

    def file(self):
        """The game as a game file."""
        file = {
            "format": 3,
            "date": str(self.date or "unknown"),
            "rules": {"cards": self.cards, "holes": self.holes},
            "players": [{"name": name} for name in self.names],
        }
        if self.stopped_early:
            file["ended_after"] = self.holes - 1
        if self.entered_as == "totals":
            return file | {"totals": self.totals}
        return file | {"holes": [{"hands": [*map(self._hand, hole)]} for hole in zip(*self.hands, strict=True)]}

    def _hand(self, points):
        """Two cards that add up to the points, among Kings, which are worth nothing."""
        if self.entered_as == "numbers":
            return points
        first = next(value for value in _RANKS if points - value in _RANKS)
        return " ".join([_RANKS[first], _RANKS[points - first], *"K" * (self.cards - 2)])


def random_history(seed, games=70, people=5):
    """Games in the order played, with undated ones first. Scores fall slowly, so that records are set and tied."""
    rng, day, history = random.Random(seed), datetime.date(2025, 9, 1), []
    for number in range(games):
        day += datetime.timedelta(rng.choice([0, 0, 1, 6, 20]))
        # The last person joins late, and may still be waiting for a first win.
        names = rng.sample([*NAMES[: people - (number < games / 3)], ""], rng.randint(2, 4))
        lowest, holes = max(0, 11 - 13 * number // games), rng.choice([2, 2, 2, 3])
        hands = tuple(tuple(rng.randint(lowest, lowest + 9) for _ in range(holes)) for _ in names)
        entered_as = rng.choice(["cards", "cards", "cards", "numbers", "totals"])
        date = None if rng.random() < 0.05 else day
        history.append(Played(date, tuple(names), hands, rng.choice([6, 6, 6, 4]), entered_as, rng.random() < 0.08))
    return sorted(history, key=lambda game: game.date or datetime.date.min)
