"""Joins the records of consecutive runs of games, so that a run which has not changed need not be added up again."""

from collections import Counter, deque
from collections.abc import Iterable

from scorekeeper.golf.group.records import RECENT_GAMES, Best, KindRecords, Records, Tally
from scorekeeper.golf.rules import Rules


def combine_records(runs: Iterable[Records]) -> Records:
    """Merge the records of consecutive runs of games, given in the order played. The runs are not changed."""
    tallies: dict[str, Tally] = {}
    kinds: dict[Rules, KindRecords] = {}
    met: Counter[tuple[str, str]] = Counter()
    ahead: Counter[tuple[str, str]] = Counter()
    for run in runs:
        _add_tallies(tallies, run.tallies)
        for kind in run.kinds_by_first_game:
            _add_kind(kinds.setdefault(kind.rules, KindRecords(kind.rules, latest_rules=kind.latest_rules)), kind)
        met.update(run.met)
        ahead.update(run.ahead)
    return Records(sum(kind.games for kind in kinds.values()), tallies, list(kinds.values()), met, ahead)


def _add_kind(total: KindRecords, later: KindRecords) -> None:
    """Add the later games' records to `total`, in place."""
    total.games += later.games
    total.lone_results += later.lone_results
    total.games_by_length.update(later.games_by_length)
    if later.games:
        total.latest_rules = later.latest_rules
    _add_tallies(total.tallies, later.tallies)
    _add_bests(total.best_hands, later.best_hands)
    for length, bests in later.best_games.items():
        _add_bests(total.best_games.setdefault(length, {}), bests)
    for length, recent in later.recent_totals.items():
        for person, totals in recent.items():
            total.recent_totals.setdefault(length, {}).setdefault(person, deque(maxlen=RECENT_GAMES)).extend(totals)
    for length, means in later.average_games.items():
        for person, mean in means.items():
            total.average_game(length, person).add(mean.total, mean.count)


def _add_tallies(totals: dict[str, Tally], later_tallies: dict[str, Tally]) -> None:
    """Add each person's later tally to `totals`, in place, joining up winning streaks that span both."""
    for person, later in later_tallies.items():
        total = totals.setdefault(person, Tally())
        if later.dated_games:
            _join_streaks(total, later)
        total.lone_results += later.lone_results
        total.games += later.games
        total.dated_games += later.dated_games
        total.wins += later.wins
        total.points += later.points
        total.holes += later.holes


def _join_streaks(total: Tally, later: Tally) -> None:
    """Carry `total`'s streaks on through the later games. Of two equally long streaks, the earlier is the record."""
    across = total.streak + later.opening_streak
    across_end = later.opening_streak_end or total.streak_end
    if total.opening_streak == total.dated_games:
        total.opening_streak, total.opening_streak_end = across, across_end
    for wins, end in ((across, across_end), (later.longest_streak, later.longest_streak_end)):
        if wins > total.longest_streak:
            total.longest_streak, total.longest_streak_end = wins, end
    total.streak = across if later.opening_streak == later.dated_games else later.streak
    total.streak_end = later.streak_end


def _add_bests(bests: dict[str, Best], later: dict[str, Best]) -> None:
    """Update `bests` in place with each later score that is the person's first or lowest."""
    for person, best in later.items():
        if person not in bests or best.score < bests[person].score:
            bests[person] = best
