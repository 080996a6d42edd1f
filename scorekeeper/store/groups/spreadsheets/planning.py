"""Works out what importing a file would change in a group. It writes nothing, so the preview uses it too."""

import datetime
import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from statistics import mean
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorekeeper.golf.game import Game
from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import Person, named_players, new_person_id, person_name
from scorekeeper.golf.group.recognising import Pairing, Scores, redated_evenings, scores_of
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules import STANDARD, Rules
from scorekeeper.golf.scorecard import Scorecard
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.importing import NO_GROUP, DraftRoster
from scorekeeper.store.groups.lone_results import lone_results_in
from scorekeeper.store.groups.moving import identify_players
from scorekeeper.store.groups.rows import (
    GROUP_GAMES,
    StoredGroup,
)
from scorekeeper.store.groups.spreadsheets.held_games import HeldGame, games_to_compare, with_same_totals
from scorekeeper.store.groups.spreadsheets.log import imports_in
from scorekeeper.store.groups.spreadsheets.names import match_names
from scorekeeper.store.groups.spreadsheets.usual_rules import scored_as_usual, usual_rules
from scorekeeper.store.schema import games, group_games, lone_results, people
from scorekeeper.wire.group_file import GroupGame
from scorekeeper.wire.importing.found import Found


class Difference(NamedTuple):
    """Scores in the file that are close to stored ones: either a correction, or a separate game or result."""

    given: GroupGame | LoneResult
    given_scores: Scores
    held: HeldGame | int | None
    """The game or the id of the lone result that the file may correct. None if the group can't change these scores."""
    held_scores: Scores


@dataclass(slots=True)
class Plan:
    roster: DraftRoster
    """The group's people, with the new ones."""
    state: object
    """What `group_state` gave before the group was read."""
    rules: Rules = STANDARD
    """The rules that the file's scores get if it gives none."""
    people: dict[str, Person] = field(default_factory=dict)
    """The person for each name in the file."""
    new_people: set[str] = field(default_factory=set)
    """The ids of those whom the group doesn't have yet."""
    scorecards: list[Scorecard] = field(default_factory=list)
    """Of every game in the file."""
    games: list[GroupGame] = field(default_factory=list)
    """The games that are new."""
    results: list[LoneResult] = field(default_factory=list)
    """The lone results that are new."""
    differences: list[Difference] = field(default_factory=list)
    known: int = 0
    """How many of the file's games and results the group has already."""


def plan_import(
    groups: Groups,
    group: StoredGroup | None,
    found: Found,
    chosen: Mapping[str, str],
    holes: int | None = None,
    compare: bool = True,
) -> Plan:
    """Compare a file with a group, or with a new one. `chosen` says who some names are: see `match_names`.

    `holes` says how many holes were played, for a file that has only totals.
    Without `compare`, all of the file's scores count as new.
    """
    group_id = group.id if group else NO_GROUP
    with groups.database.reading() as connection:
        state = group_state(connection, group_id)
        plan = Plan(DraftRoster(connection, group_id), state)
        held_results = lone_results_in(connection, group_id)
        file_ids = set(connection.scalars(sa.select(group_games.c.file_id).where(group_games.c.group_id == group_id)))
        earlier = [done.changes for done in imports_in(connection, group_id)]
    replaced = {game[0] for changes in earlier for game in changes.corrected_games}
    imported = {file_id for changes in earlier for file_id in changes.games}
    played = groups.results(group) if group else []
    plan.rules = usual = usual_rules(played, held_results.values(), holes)
    plan.scorecards = [scored_as_usual(reading, usual) for reading in found.games]
    dates = {reading.game.date for reading in found.games} | {result.date for result in found.results}
    held = list(games_to_compare(groups, group_id, dates, imported, with_same_totals(played, plan.scorecards)))

    spellings = _spellings(found)
    names = [{player: spellings[name] for player, name in named_players(card.game).items()} for card in plan.scorecards]
    given = list(map(scores_of, plan.scorecards, names))
    given_results = [_one_total(result.date, spellings[result.name], result.total) for result in found.results]
    stored = [*(game.scores for game in held), *map(_scores_of_result, held_results.values())]
    matched = match_names(plan.roster, dict.fromkeys(spellings.values()), chosen, [*given, *given_results], stored)
    for name, person in matched.items():
        plan.people[name] = person or plan.roster.add(Person(new_person_id(), person_name(name)), listed=False)
    plan.new_people = {plan.people[name].id for name, person in matched.items() if not person}

    ids = {name: person.id for name, person in plan.people.items()}
    entries = [
        GroupGame(_with_missing_date_unknown(card.game), {player: ids[name] for player, name in own.items()})
        for card, own in zip(plan.scorecards, names, strict=True)
    ]
    if not compare:
        held, replaced = [], file_ids
    _plan_games(plan, entries, [scores.with_people(ids) for scores in given], held, file_ids, replaced)
    if found.results:
        dated = [(ids[spellings[one.name]], one.date, one.total, one.rules or usual) for one in found.results]
        results = [LoneResult(person, date, total, rules) for person, date, total, rules in dated if date]
        _plan_results(plan, results, held_results if compare else {}, held)
    return plan


def group_state(connection: sa.Connection, group_id: int) -> object:
    """A value that changes when the group's people, lone results, list of games or finished games do."""
    revisions = sa.select(games.c.id, games.c.revision).select_from(GROUP_GAMES)
    queries: list[sa.Select[Any]] = [
        people.select().where(people.c.group_id == group_id),
        lone_results.select().where(lone_results.c.group_id == group_id),
        # A game that is being played changes all the time, and would keep a long import starting again.
        revisions.where(group_games.c.group_id == group_id, group_games.c.finished),
        sa.select(group_games.c.game_id).where(group_games.c.group_id == group_id),
    ]
    return [set(connection.execute(query)) for query in queries]


def _spellings(found: Found) -> dict[str, str]:
    """For each name in the file, the first way in which the file spells it: `Ana` for `ana`."""
    names = [name for reading in found.games for name in named_players(reading.game).values()]
    first: dict[str, str] = {}
    unique = dict.fromkeys([*names, *(result.name for result in found.results)])
    return {name: first.setdefault(name_key(name), name) for name in unique}


def _with_missing_date_unknown(game: Game) -> Game:
    """The game, marked so that it stays undated if it has no date."""
    return game if game.date else replace(game, date_unknown=True)


def _plan_games(
    plan: Plan,
    entries: Sequence[GroupGame],
    given: Sequence[Scores],
    held: Sequence[HeldGame],
    file_ids: Collection[str],
    replaced: Collection[str],
) -> None:
    """Sort the file's games into known ones, differences and new ones.

    `file_ids` are those of all the group's games, and `replaced` of those that no longer stand for the scores
    that they were imported with, because a later import corrected them.
    """
    pairing = Pairing(given, [game.scores for game in held])
    paired = list(pairing.pair_equal().values())
    # A game that ended after midnight may be listed under its evening's date.
    paired += pairing.pair_by(lambda own: given[own][:2], lambda at: _on_another_evening(held[at])).values()

    # A game's id comes from the scores that it was imported with, so it is recognised after it has been edited.
    accounted_for = {held[at].file_id for at in paired} | set(replaced)
    edited = Counter(_stem_of_file_id(file_id) for file_id in file_ids if file_id not in accounted_for)
    positions = {game.file_id: at for at, game in enumerate(held)}
    for own in list(pairing.given):
        if edited[stem := _id_stem(given[own])]:
            edited[stem] -= 1
            del pairing.given[own]
            pairing.stored.pop(positions.get(f"{stem}-{edited[stem]}", -1), None)
    plan.known += len(given) - len(pairing.given)

    taken = set(file_ids)
    numbers: dict[str, Iterator[int]] = defaultdict(count)

    def ready(own: int) -> GroupGame:
        stem = _id_stem(given[own])
        file_id = next(file_id for number in numbers[stem] if (file_id := f"{stem}-{number}") not in taken)
        return identify_players(plan.roster, replace(entries[own], id=file_id))

    for own, at in pairing.pair_similar().items():
        game = held[at] if held[at].stored.can_edit else None
        plan.differences.append(Difference(ready(own), given[own], game, held[at].scores))
    plan.games = list(map(ready, pairing.given))


def _on_another_evening(game: HeldGame) -> object:
    """The evening and totals of a game whose evening is not its date, and otherwise None."""
    return (game.evening, game.scores.totals) if game.evening != game.scores.date else None


def _id_stem(scores: Scores) -> str:
    """The start of an imported game's file id. A number after it tells equal games apart."""
    return hashlib.sha256(repr((scores.date, sorted(scores.totals), sorted(scores.holes))).encode()).hexdigest()[:20]


def _stem_of_file_id(file_id: str) -> str:
    return file_id.partition("-")[0]


def _plan_results(
    plan: Plan, results: Sequence[LoneResult], held_results: Mapping[int, LoneResult], held_games: Sequence[HeldGame]
) -> None:
    """Sort the file's lone results into known ones, differences and new ones.

    Someone who played at a table that evening gets no new result: theirs is compared with their games' totals.
    """
    given, stored = list(map(_scores_of_result, results)), list(map(_scores_of_result, held_results.values()))
    ids, pairing = list(held_results), Pairing(given, stored)
    plan.known += len(pairing.pair_equal())
    moved = redated_evenings(results, held_results.values())
    same_evening = pairing.pair_by(
        lambda own: (results[own].person, moved.get(results[own].evening, results[own].evening)),
        lambda at: (held_results[ids[at]].person, held_results[ids[at]].evening),
    )
    for own, at in same_evening.items():
        plan.differences.append(Difference(results[own], given[own], ids[at], stored[at]))

    played = defaultdict(list)
    for game in held_games:
        for person, total in game.scores.totals if game.scores.holes or game.stored.game.totals else ():
            played[person, game.evening].append(total)
    for own in pairing.given:
        person, evening, total, _rules = results[own]
        if not (totals := played.get((person, evening))):
            plan.results.append(results[own])
        elif total in totals or abs(total - mean(totals)) < 1:
            plan.known += 1
        else:
            at_tables = _one_total(evening, person, round(mean(totals)))
            plan.differences.append(Difference(results[own], given[own], None, at_tables))


def _one_total(date: datetime.date | None, who: str, total: int) -> Scores:
    return Scores(date, frozenset({(who, total)}))


def _scores_of_result(result: LoneResult) -> Scores:
    return _one_total(result.evening, result.person, result.total)
