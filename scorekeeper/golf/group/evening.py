"""Ranks the people of one club evening across its tables."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.group.results import Result, kind_of, outcomes, stopped_after
from scorekeeper.golf.group.season import RankBy, Season
from scorekeeper.golf.group.season_ranking import SeasonStandings, rank_season
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scorecard import Scorecard

Played = tuple[Scorecard, Mapping[str, str]]
"""A game, and its person ids by player id."""


class LeaderboardRow(NamedTuple):
    person: Person
    place: int | None = None
    figure: Fraction | None = None
    """None, like the place, for someone who has nothing that counts yet."""
    played: int = 0
    """How many holes the figure comes from if people are ranked by the hole, and otherwise how many games."""


class Leaderboard(NamedTuple):
    """The people who played one kind of game, best first."""

    rules: Rules
    measure: Literal["result", "hole", "wins"]
    """What ranks people: the mean of their totals, their points for each hole, or the games that they won."""
    rows: list[LeaderboardRow]
    stopped_after: int | None = None
    """Games that were cut short are ranked apart, as their totals are lower."""


def leaderboards(
    evening: datetime.date, games: Sequence[Played], lone_results: Sequence[LoneResult], people: Sequence[Person]
) -> list[Leaderboard]:
    """Rank everyone who is seated or has a lone result. Tied people keep the order of `people`.

    Tables play at their own pace, so while one is part of the way through, places go by points for each hole.
    """
    decided = [
        Result("", evening, card.game.planned_rules, outcomes(card, seated), evening, stopped_after(card))
        for card, seated in games
        if card.decided
    ]
    for_points = [game for game in games if not game[0].game.rules.is_match_play]
    if any(card.last_complete and not card.decided for card, _seated in for_points):
        matches = [result for result in decided if result.rules.is_match_play]
        boards = [*_hole_boards(for_points, lone_results, people), *result_boards(matches, (), people)]
    else:
        boards = list(result_boards(decided, lone_results, people))
    if games and not boards:
        rules = games[0][0].game.planned_rules
        boards = [Leaderboard(rules, "wins" if rules.is_match_play else "result", [])]
    waiting = {person for _card, seated in games for person in seated.values()}
    waiting -= {row.person.id for board in boards for row in board.rows}
    if waiting:
        boards[0].rows.extend(LeaderboardRow(person) for person in people if person.id in waiting)
    return boards


def result_boards(
    results: Sequence[Result], lone_results: Sequence[LoneResult], people: Sequence[Person]
) -> Iterator[Leaderboard]:
    """Yield a leaderboard for each kind and length of game in an evening's results, the most played first."""
    while results or lone_results:
        only_matches = not lone_results and all(result.rules.is_match_play for result in results)
        season = Season(by=RankBy.WINS if only_matches else RankBy.AVERAGE)
        standings = rank_season(season, people, results, lone_results)
        yield _board_of(standings)
        results = [result for result in results if result not in standings.games]
        lone_results = [result for result in lone_results if result not in standings.lone_results]


def _board_of(standings: SeasonStandings) -> Leaderboard:
    """Turn the standings of a season of one evening into that evening's leaderboard."""
    played = Counter(outcome.person for game in standings.games for outcome in game.outcomes if outcome.place)
    played.update(result.person for result in standings.lone_results)
    rows = [LeaderboardRow(row.person, row.place, row.figure, played[row.person.id]) for row in standings.rows]
    if not standings.games:
        return Leaderboard(standings.lone_results[0].rules, "result", rows)
    game = standings.games[0]
    return Leaderboard(game.rules, "wins" if game.rules.is_match_play else "result", rows, game.stopped_after)


def _hole_boards(
    games: Sequence[Played], lone_results: Sequence[LoneResult], people: Sequence[Person]
) -> Iterator[Leaderboard]:
    """Rank each kind of game by points for each hole. Equal figures share a place."""
    kinds: dict[Rules, tuple[Rules, Counter[str], Counter[str]]] = {}
    for rules, person, its_points, its_holes in _points_and_holes(games, lone_results):
        _rules, points, holes = kinds.setdefault(kind_of(rules), (rules, Counter(), Counter()))
        points[person] += its_points
        holes[person] += its_holes
    for rules, points, holes in kinds.values():
        figures = {person: Fraction(points[person.id], holes[person.id]) for person in people if holes[person.id]}
        lowest_first = sorted(figures.values())
        rows = [
            LeaderboardRow(person, 1 + lowest_first.index(figures[person]), figures[person], holes[person.id])
            for person in sorted(figures, key=figures.__getitem__)
        ]
        yield Leaderboard(rules, "hole", rows)


def _points_and_holes(
    games: Sequence[Played], lone_results: Sequence[LoneResult]
) -> Iterator[tuple[Rules, str, int, int]]:
    """The rules, person, points and holes of each score so far. A total for an unknown number of holes is left out."""
    for card, seated in games:
        holes = [hole.number for hole in card.holes if hole.counted and (hole.complete or card.by_totals)]
        for standing in card.players:
            player = standing.player
            if card.length_known and not standing.left and player.id in seated:
                # Holes sat out and an exact total's drop count here, as they do at the table.
                points = standing.settled_total - player.start_total
                yield card.game.planned_rules, seated[player.id], points, sum(map(player.plays, holes))
    for result in lone_results:
        if not result.rules.open_ended:
            yield result.rules, result.person, result.total, result.rules.holes
