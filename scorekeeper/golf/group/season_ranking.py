"""Ranks a season's people by their evenings. Figures are fractions, so that only a true tie shares a place."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import mode
from typing import NamedTuple

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.group.records import ALL_TIME
from scorekeeper.golf.group.results import Result, kind_of, length_of
from scorekeeper.golf.group.season import RankBy, Season
from scorekeeper.golf.rules import Rules


class Format(NamedTuple):
    """A kind of game and a length. Totals can be compared only within one format."""

    kind: Rules
    holes: int
    limit: int | None


class Attendance(NamedTuple):
    """One person's evening."""

    result: Fraction
    """The mean of their totals that evening."""
    worth: Fraction
    """What the evening brings to their figure: the result, its points or the games won."""
    dropped: bool = False
    """True if it is not among their best evenings."""


@dataclass(frozen=True, slots=True)
class SeasonRow:
    person: Person
    evenings: Mapping[datetime.date, Attendance]
    figure: Fraction
    place: int | None = None
    """None for someone who came to too few evenings."""


@dataclass(frozen=True, slots=True)
class SeasonStandings:
    season: Season
    dates: Sequence[datetime.date]
    rows: Sequence[SeasonRow]
    """Best first."""
    format: Format | None
    """What counts, or None if nothing does."""
    games: Sequence[Result]
    lone_results: Sequence[LoneResult]
    """These and `games` are what was counted."""
    games_left_out: int
    lone_results_left_out: int
    undated_games: int
    """These are left out too. A season with dates says nothing of them, as they may be from any time."""
    has_match_play_left_out: bool
    undecided_games: int = 0
    """Games in the season's dates that have no result yet. Only the store knows of them."""


def rank_season(
    season: Season, people: Sequence[Person], results: Sequence[Result], lone_results: Sequence[LoneResult] = ()
) -> SeasonStandings:
    """Rank a season, given all of a group's results in the order played. Tied people keep the order of `people`."""
    played = [(game.evening, game) for game in results if game.evening and season.includes(game.evening)]
    reported = [lone for lone in lone_results if season.includes(lone.evening)]
    eligible = [(date, game) for date, game in played if season.by == RankBy.WINS or not game.rules.is_match_play]
    game_formats = [(date, _format_of_game(game)) for date, game in eligible]
    lone_formats = {rules: _format_to_count_with(rules, game_formats) for rules in {lone.rules for lone in reported}}
    # An evening's results with no table weigh as one game.
    chosen = _most_played([*dict.fromkeys((one.evening, lone_formats[one.rules]) for one in reported), *game_formats])
    games = [entry for entry, (_date, its_format) in zip(eligible, game_formats, strict=True) if its_format == chosen]
    counted = [lone for lone in reported if lone_formats[lone.rules] == chosen]
    evenings = _evenings_by_person(season.by, games, counted)
    rows = [_row(season, person, evenings[person.id]) for person in people if person.id in evenings]
    return SeasonStandings(
        season=season,
        dates=sorted({date for row in rows for date in row.evenings}),
        rows=_placed(season, rows),
        format=chosen,
        games=[game for _date, game in games],
        lone_results=counted,
        games_left_out=len(played) - len(games),
        lone_results_left_out=len(reported) - len(counted),
        undated_games=sum(game.evening is None for game in results) if season.period == ALL_TIME else 0,
        has_match_play_left_out=len(eligible) < len(played),
    )


def _format_of(rules: Rules) -> Format:
    return Format(kind_of(rules), *length_of(rules))


def _format_of_game(game: Result) -> Format:
    """The game's kind and length. One that was cut short has the length that it reached."""
    planned = _format_of(game.rules)
    return planned._replace(holes=game.stopped_after) if game.stopped_after else planned


def _format_to_count_with(rules: Rules, games: Iterable[tuple[datetime.date, Format]]) -> Format:
    """The format of a result with no table. Its rules are often a guess, so it joins the usual games of its length."""
    as_long = [(date, played) for date, played in games if (played.holes, played.limit) == length_of(rules)]
    return _most_played(as_long) or _format_of(rules)


def _most_played(played: Iterable[tuple[datetime.date, Format]]) -> Format | None:
    """The format played most, or on a tie the latest."""
    in_order = [its_format for _date, its_format in sorted(played, key=lambda entry: entry[0])]
    return mode(reversed(in_order)) if in_order else None


def _evenings_by_person(
    by: RankBy, games: Iterable[tuple[datetime.date, Result]], lone_results: Iterable[LoneResult]
) -> dict[str, dict[datetime.date, Attendance]]:
    """Each person's result for each evening that they came to, and what it is worth, in order of date."""
    totals: dict[datetime.date, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    wins: Counter[tuple[datetime.date, str]] = Counter()
    for date, game in games:
        for outcome in game.outcomes:
            if outcome.person and outcome.place:
                totals[date][outcome.person].append(outcome.total)
                wins[date, outcome.person] += outcome.won
    for lone in lone_results:
        totals[lone.evening][lone.person].append(lone.total)

    evenings: dict[str, dict[datetime.date, Attendance]] = defaultdict(dict)
    for date in sorted(totals):
        results = {person: Fraction(sum(own), len(own)) for person, own in totals[date].items()}
        if by == RankBy.POINTS:
            worths = _points(results)
        elif by == RankBy.WINS:
            worths = {person: Fraction(wins[date, person]) for person in results}
        else:
            worths = results
        for person, result in results.items():
            evenings[person][date] = Attendance(result, worths[person])
    return evenings


def _points(results: Mapping[str, Fraction]) -> dict[str, Fraction]:
    """An evening's points: 1 for coming, 1 for each person with a higher result, and ½ for each with the same."""
    counts = Counter(results.values())
    points, higher = {}, 0
    for result in sorted(counts, reverse=True):
        points[result] = 1 + higher + Fraction(counts[result] - 1, 2)
        higher += counts[result]
    return {person: points[result] for person, result in results.items()}


def _row(season: Season, person: Person, evenings: Mapping[datetime.date, Attendance]) -> SeasonRow:
    """A person's row, with no place yet: the mean or sum of their best evenings. Of equals, the later is dropped."""
    dropped = set()
    if season.best:
        best_first = sorted(evenings, key=lambda date: evenings[date].worth, reverse=season.by != RankBy.AVERAGE)
        dropped = set(best_first[season.best :])
    kept = [evening.worth for date, evening in evenings.items() if date not in dropped]
    figure = sum(kept, Fraction()) / (len(kept) if season.by == RankBy.AVERAGE else 1)
    marked = {date: evening._replace(dropped=date in dropped) for date, evening in evenings.items()}
    return SeasonRow(person, marked, figure)


def _placed(season: Season, rows: Iterable[SeasonRow]) -> list[SeasonRow]:
    """Sort the rows and give them places: 1, 1, 3. Those with too few evenings come last, with none."""
    ranked: list[SeasonRow] = []
    too_few = []
    for row in sorted(rows, key=lambda row: row.figure, reverse=season.by != RankBy.AVERAGE):
        if len(row.evenings) < (season.minimum or 0):
            too_few.append(row)
        else:
            is_tied = ranked and ranked[-1].figure == row.figure
            ranked.append(replace(row, place=ranked[-1].place if is_tied else len(ranked) + 1))
    return ranked + too_few
