"""Ranks the people of one club evening across its tables."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.results import Result, kind_of, length_of, outcomes
from scorekeeper.golf.names import alphabetical
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scorecard import Scorecard

Played = tuple[Scorecard, Mapping[str, str]]
"""A game, and its person ids by player id."""

Measure = Literal["result", "hole", "wins"]
"""What ranks people: the mean of their totals, their points for each hole, or the games that they won."""


class LeaderboardRow(NamedTuple):
    name: str
    place: int | None
    figure: Fraction | None
    """None, like the place, for someone who has nothing that counts yet."""
    played: int
    """How many holes the figure comes from if people are ranked by the hole, and otherwise how many games."""


class Leaderboard(NamedTuple):
    """The people who played one kind and length of game, best first."""

    rules: Rules
    measure: Measure
    rows: list[LeaderboardRow]

    @property
    def leaders(self) -> list[LeaderboardRow]:
        return [row for row in self.rows if row.place == 1]


class _Score(NamedTuple):
    """What one game or lone result adds to a person's figure."""

    person: str | None
    points: int
    played: int


def leaderboards(
    evening: datetime.date, games: Sequence[Played], lone_results: Sequence[LoneResult], names: Mapping[str, str]
) -> list[Leaderboard]:
    """Rank everyone who is seated or has a lone result. The kind and length of game that was played most is first.

    Tables play at their own pace, so while one is part of the way through, places go by points for each hole.
    """
    boards = []
    for rules in _most_played_first([*(one.rules for one in lone_results), *(_rules_of(one) for one, _ in games)]):
        its_games = [game for game in games if _key(_rules_of(game[0])) == _key(rules)]
        its_lone = [one for one in lone_results if _key(one.rules) == _key(rules)]
        seated = {person for _scorecard, people in its_games for person in people.values()}
        if not rules.is_match_play and any(one.last_complete and not one.decided for one, _ in its_games):
            boards.append(_ranked(rules, "hole", _hole_scores(its_games, its_lone), seated, names))
        else:
            decided = [Result("", evening, rules, outcomes(*game)) for game in its_games if game[0].decided]
            boards.append(_by_results(rules, decided, its_lone, seated, names))
    return boards


def final_leaderboard(
    results: Sequence[Result], lone_results: Sequence[LoneResult], names: Mapping[str, str]
) -> Leaderboard:
    """The first leaderboard of an evening that is over, from its stored results, of which there must be some."""
    rules = _most_played_first([*(one.rules for one in lone_results), *(one.rules for one in results)])[0]
    its_results = [one for one in results if _key(one.rules) == _key(rules)]
    return _by_results(rules, its_results, [one for one in lone_results if _key(one.rules) == _key(rules)], (), names)


def _rules_of(scorecard: Scorecard) -> Rules:
    return scorecard.game.planned_rules


def _key(rules: Rules) -> object:
    """Equal for games whose results can be compared."""
    return kind_of(rules), length_of(rules), rules.is_match_play


def _most_played_first(played: Sequence[Rules]) -> list[Rules]:
    """One set of rules for each kind and length of game. Of two that were played as often, the later is first."""
    by_key = defaultdict(list)
    for rules in reversed(played):
        by_key[_key(rules)].append(rules)
    return [same[0] for same in sorted(by_key.values(), key=len, reverse=True)]


def _by_results(
    rules: Rules,
    results: Sequence[Result],
    lone_results: Sequence[LoneResult],
    seated: Collection[str],
    names: Mapping[str, str],
) -> Leaderboard:
    """Rank people as a season does: by the mean of their totals, or in match play by their wins."""
    placed = [outcome for result in results for outcome in result.outcomes if outcome.place]
    if rules.is_match_play:
        return _ranked(rules, "wins", (_Score(one.person, one.won, 1) for one in placed), seated, names)
    scores = [_Score(one.person, one.total, 1) for one in placed]
    return _ranked(rules, "result", scores + [_Score(one.person, one.total, 1) for one in lone_results], seated, names)


def _hole_scores(games: Sequence[Played], lone_results: Sequence[LoneResult]) -> Iterable[_Score]:
    """Each person's points from complete holes. A total for an unknown number of holes can't be among them."""
    yield from (_Score(one.person, one.total, one.rules.holes) for one in lone_results if not one.rules.open_ended)
    for scorecard, people in games:
        holes = [hole for hole in scorecard.holes if hole.counted and (hole.complete or scorecard.by_totals)]
        for standing in scorecard.players:
            player = standing.player
            if scorecard.length_known and not standing.left:
                # Holes sat out and an exact total's drop count here, as they do at the table.
                played = sum(player.plays(hole.number) for hole in holes)
                yield _Score(people.get(player.id), standing.settled_total - player.start_total, played)


def _ranked(
    rules: Rules, measure: Measure, scores: Iterable[_Score], seated: Collection[str], names: Mapping[str, str]
) -> Leaderboard:
    """Add up each person's scores and give out places. Equal figures share one, and people with none come last."""
    points: dict[str, int] = defaultdict(int)
    played: dict[str, int] = defaultdict(int)
    for score in scores:
        if score.person and score.person in names and score.played:
            points[score.person] += score.points
            played[score.person] += score.played
    figures = {person: Fraction(points[person], 1 if measure == "wins" else played[person]) for person in played}
    best_first = sorted(figures.values(), reverse=measure == "wins")
    rows = [
        LeaderboardRow(names[person], 1 + best_first.index(figure), figure, played[person])
        for person, figure in figures.items()
    ]
    rows += [LeaderboardRow(names[person], None, None, 0) for person in seated if person in names.keys() - figures]
    return Leaderboard(rules, measure, sorted(rows, key=lambda row: (not row.place, row.place, alphabetical(row.name))))
