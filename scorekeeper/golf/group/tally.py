"""One person's running figures, and how many games it takes for a figure to be shown."""

from dataclasses import dataclass

from scorekeeper.golf.group.results import Outcome, Result

ENOUGH_GAMES = 3
"""With fewer games, an average, a best or a head to head only repeats the games themselves."""
ENOUGH_FOR_A_RATE = 5


@dataclass(slots=True)
class Mean:
    """Some games' totals, added up and counted."""

    total: int = 0
    count: int = 0

    @property
    def value(self) -> float:
        return self.total / self.count

    def add(self, total: int, count: int = 1) -> None:
        self.total += total
        self.count += count


@dataclass(slots=True)
class Tally:
    """One person's games, wins, points and streaks."""

    games: int = 0
    wins: int = 0
    points: int = 0
    holes: int = 0
    streak: int = 0
    """Wins in a row, up to their latest game. A game that they missed doesn't end it."""
    longest_streak: int = 0
    opening_streak: int = 0
    """Wins in a row from their first game. `combining` needs it to join a streak to the one before."""
    dated_games: int = 0
    """The games that can be part of a streak. One with no date has no known place in the order."""
    lone_results: int = 0
    streak_end: Result | None = None
    """The last win of `streak`. The next two fields are the same for the other streaks."""
    longest_streak_end: Result | None = None
    opening_streak_end: Result | None = None

    @property
    def results(self) -> int:
        """How many games and lone results they have."""
        return self.games + self.lone_results

    @property
    def average(self) -> float | None:
        """Points for each hole played."""
        return self.points / self.holes if self.holes else None

    @property
    def shown_average(self) -> float | None:
        """The average, once there are enough results for it to mean something."""
        return self.average if self.results >= ENOUGH_GAMES else None

    @property
    def win_rate(self) -> int | None:
        """The percentage of games won, with a half rounded up, once there are enough games."""
        return int(100 * self.wins / self.games + 0.5) if self.games >= ENOUGH_FOR_A_RATE else None

    def add(self, outcome: Outcome, result: Result | None = None) -> None:
        """Count one more game in this tally. Only a `result` with a date extends or ends a streak."""
        self.games += 1
        self.wins += outcome.won
        self.points += outcome.points
        self.holes += outcome.holes
        if not (result and result.date):
            return
        self.dated_games += 1
        self.streak, self.streak_end = (self.streak + 1, result) if outcome.won else (0, None)
        if self.streak == self.dated_games:
            self.opening_streak, self.opening_streak_end = self.streak, result
        if self.streak > self.longest_streak:
            self.longest_streak, self.longest_streak_end = self.streak, result

    def add_lone_result(self, total: int, holes: int) -> None:
        """Count a total that has no table. `holes` is 0 if their number is unknown, which leaves the average alone."""
        self.lone_results += 1
        self.points += total if holes else 0
        self.holes += holes
