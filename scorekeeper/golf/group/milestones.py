"""The records that one game set and the milestones that it reached, judged against the games before it.

They are worked out whenever they are asked for, so a correction, a merge or a late import can't leave a false one.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.results import Outcome, Result, kind_of, length_of

MOST_MILESTONES = 2
EARLIER_GAMES = 5
"""A record needs this many earlier games to beat, and a table needs two people who have played this many."""
SHORTEST_STREAK = 3

Kind = Literal["best_game", "best_hand", "wins", "personal_best", "streak"]
_ScoreOf = Callable[[Outcome], int | None]


class Milestone(NamedTuple):
    kind: Kind
    seats: tuple[int, ...]
    figure: int
    """A record's score, or the number of wins."""
    previous: int | None = None
    """The score that a record beat."""
    beaten_since: bool = False
    these_rules_only: bool = False
    """Whether a game with other rules or of another length has a score as low as this record."""


class _History(NamedTuple):
    """One game, with the games played before and after it."""

    earlier: Sequence[Result]
    game: Result
    later: Sequence[Result]
    lone: Sequence[LoneResult]


def milestones(results: Sequence[Result], game: str, lone: Sequence[LoneResult] = ()) -> list[Milestone]:
    """The most notable things about the result whose `game` is given. `results` must be in the order played.

    A game with no date has none, because nobody knows which games came before it.
    """
    at = next((at for at, result in enumerate(results) if result.game == game), None)
    if at is None or results[at].date is None:
        return []
    history = _History(results[:at], results[at], results[at + 1 :], lone)
    return list(islice(_by_importance(history), MOST_MILESTONES)) if _table_is_established(history) else []


def _table_is_established(history: _History) -> bool:
    """Whether at least two of the game's people had played `EARLIER_GAMES` games before it."""
    played = Counter(outcome.person for result in history.earlier for outcome in result.outcomes)
    return sum(played[person] >= EARLIER_GAMES for _seat, person, _outcome in _people(history.game)) >= 2


def _by_importance(history: _History) -> Iterator[Milestone]:
    """Yield every milestone of the game, the most notable first."""
    rules, people = history.game.rules, _people(history.game)

    def same_kind(result: Result) -> bool:
        return kind_of(result.rules) == kind_of(rules)

    def same_length(result: Result) -> bool:
        """Whether the result is of the same kind of game, and also of the same length."""
        return same_kind(result) and length_of(result.rules) == length_of(rules)

    totals = _with_lone_totals(history)
    best_game = _record("best_game", totals, same_length, _whole_game_total_of())
    best_hand = _record("best_hand", history, same_kind, lambda outcome: outcome.best_hand)
    yield from filter(None, (best_game, best_hand))
    winners = [(seat, person) for seat, person, outcome in people if outcome.won]
    for seat, person in winners:
        wins = 1 + sum(_games_won(history.earlier, person))
        # Someone with a lone result may have won at that evening's table.
        is_first = wins == 1 and not any(one.person == person for one in _lone_until(history))
        if is_first or wins in (10, 25) or wins % 50 == 0:
            yield Milestone("wins", (seat,), wins)
    for seat, person, _outcome in sorted(people, key=lambda one: one[2].total):
        if not (best_game and seat in best_game.seats):
            yield from filter(None, [_record("personal_best", totals, same_length, _whole_game_total_of(person))])
    dated = [result for result in history.earlier if result.date]
    for seat, person in winners:
        streak = 1 + len(list(takewhile(bool, _games_won(dated[::-1], person))))
        if streak >= SHORTEST_STREAK:
            yield Milestone("streak", (seat,), streak)


def _record(
    kind: Kind, history: _History, comparable: Callable[[Result], bool], score_of: _ScoreOf
) -> Milestone | None:
    """The record that the game set, if its lowest score is below that of every comparable game before it."""

    def lowest_scores(results: Sequence[Result]) -> list[int]:
        scores = ([score for score in map(score_of, result.outcomes) if score is not None] for result in results)
        return [min(found) for found in scores if found]

    earlier, game, later, _lone = history
    own, before = lowest_scores([game]), lowest_scores([*filter(comparable, earlier)])
    if not own or len(before) < EARLIER_GAMES or own[0] >= min(before):
        return None
    score = own[0]
    seats = tuple(seat for seat, _person, outcome in _people(game) if score_of(outcome) == score)
    better = [result for result in later if comparable(result) and min(lowest_scores([result]), default=score) < score]
    # Tables on one evening finish in any order, so a better game of the same date may really have come first.
    if not seats or any(result.date == game.date for result in better):
        return None
    unlike = lowest_scores([result for result in (*earlier, *later) if not comparable(result)])
    return Milestone(kind, seats, score, min(before), bool(better), any(other <= score for other in unlike))


def _lone_until(history: _History) -> list[LoneResult]:
    """The lone results up to and including the game's date."""
    return [one for one in history.lone if history.game.date and one.evening <= history.game.date]


def _with_lone_totals(history: _History) -> _History:
    """The history with each lone result as a game of one player, because a best total has to beat those too."""

    def as_result(one: LoneResult) -> Result:
        return Result(
            "", one.evening, one.rules, (Outcome(one.person, None, False, one.total, 0, 0, True, None, None),)
        )

    until = _lone_until(history)
    after = [one for one in history.lone if history.game.date and one.evening > history.game.date]
    return history._replace(
        earlier=[*history.earlier, *map(as_result, until)], later=[*history.later, *map(as_result, after)]
    )


def _whole_game_total_of(person: str | None = None) -> _ScoreOf:
    """A function that gives an outcome's total if it can be a record: anyone's, or only this person's."""
    return lambda outcome: outcome.total if outcome.whole and person in (None, outcome.person) else None


def _people(result: Result) -> list[tuple[int, str, Outcome]]:
    """The seat, person and outcome of each player who has a name."""
    return [(seat, outcome.person, outcome) for seat, outcome in enumerate(result.outcomes) if outcome.person]


def _games_won(results: Sequence[Result], person: str) -> Iterator[bool]:
    """For each of these games that the person played, whether they won it."""
    return (outcome.won for result in results for outcome in result.outcomes if outcome.person == person)
