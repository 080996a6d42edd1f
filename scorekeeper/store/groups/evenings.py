"""Reads a group's club evenings: one with its tables and lone results, or the list of them all."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import sqlalchemy as sa

from scorekeeper.golf.group.evening import Leaderboard, leaderboards, result_boards
from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.group.records import Period
from scorekeeper.golf.group.tables import MOST_TABLES, Sitting, Table, tables_of
from scorekeeper.golf.scorecard import Scorecard, score_game
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.groups import Groups, edit_token_for
from scorekeeper.store.groups.lone_results import lone_results_in
from scorekeeper.store.groups.rows import EVENING, GROUP_GAMES, TABLE_COLUMNS, StoredGroup, drawn_table, seats_in
from scorekeeper.store.rows import StoredGame, readable_games
from scorekeeper.store.schema import games, group_games, lone_results


class EveningGame(NamedTuple):
    stored: StoredGame
    scorecard: Scorecard
    people: Mapping[str, str]
    """Person ids, by player id."""
    table: Table
    was_drawn: bool
    number: int
    """1 for its table's first game, 2 for the rematch, and so on."""

    @property
    def has_no_scores(self) -> bool:
        return not (self.stored.game.totals or self.stored.game.last_hole_entered())

    @property
    def is_awaited(self) -> bool:
        """Whether the evening still needs this game's result. A rematch that was never begun is not needed."""
        return not self.scorecard.decided and not (self.number > 1 and self.has_no_scores)

    @property
    def table_name(self) -> str:
        """What its table is called in the room. A game that was not drawn goes by its title, if it has one."""
        return ("" if self.was_drawn else self.stored.game.title) or _("Table {table}", table=self.table.number)


@dataclass(frozen=True)
class Evening:
    group: StoredGroup
    date: datetime.date
    games: Sequence[EveningGame]
    """By round and table, and then in the order played."""
    lone_results: Mapping[int, LoneResult]
    """By their ids."""
    people: Mapping[str, Person]
    """All the group's people by id, in order of name."""

    @cached_property
    def round(self) -> int:
        """The number of the latest drawn round, or of the latest round if none was drawn. 0 if there are no games."""
        first_games = [game for game in self.games if game.number == 1]
        return max(((game.was_drawn, game.table.round) for game in first_games), default=(False, 0))[1]

    @cached_property
    def tables(self) -> list[EveningGame]:
        """The latest game at each table of the latest round."""
        return list({game.table: game for game in self.games if game.table.round == self.round}.values())

    @cached_property
    def open_tables(self) -> list[EveningGame]:
        """Those of `tables` at which the seating can still be changed."""
        return [game for game in self.tables if game.stored.can_edit and not game.scorecard.finished]

    @cached_property
    def seats(self) -> dict[str, EveningGame]:
        """Where each person sits in the latest round, by their id, in order of name."""
        found = {person: game for game in self.tables for person in game.people.values()}
        return {person: found[person] for person in self.people if person in found}

    @cached_property
    def leaderboards(self) -> list[Leaderboard]:
        played = [(game.scorecard, game.people) for game in self.games if game.is_awaited or game.scorecard.decided]
        return leaderboards(self.date, played, list(self.lone_results.values()), list(self.people.values()))

    @property
    def is_over(self) -> bool:
        """Whether every result is in, so that the winner can be named."""
        return bool(self.leaderboards) and not any(game.is_awaited for game in self.games)


class ListedEvening(NamedTuple):
    date: datetime.date
    leaderboard: Leaderboard | None
    """None while a result is missing."""


def read_evening(groups: Groups, group: StoredGroup, date: datetime.date) -> Evening:
    """The group's evening of this date, which may be empty. Only an edit link gives editable games."""
    query = sa.select(games, edit_token_for(group), *TABLE_COLUMNS).select_from(GROUP_GAMES)
    query = query.where(group_games.c.group_id == group.id, EVENING.between(date, date))
    with groups.database.reading() as connection:
        rows = connection.execute(query.order_by(games.c.id.desc()).limit(MOST_TABLES)).all()[::-1]
        seated = seats_in(connection, [row.id for row in rows])
        lone = lone_results_in(connection, group.id, Period(date, date))
    found, drawn = list(readable_games(rows, "edit_token")), {row.id: drawn_table(row) for row in rows}
    tables = tables_of(date, [Sitting(drawn[one.id], one.series, seated[one.id].values()) for one in found])
    its_games = [
        EveningGame(one, score_game(one.game), seated[one.id], table, bool(drawn[one.id]), tables[:count].count(table))
        for count, (one, table) in enumerate(zip(found, tables, strict=True), 1)
    ]
    its_games.sort(key=lambda game: game.table)
    return Evening(group, date, its_games, lone, {person.id: person for person in groups.people(group)})


def list_evenings(groups: Groups, group: StoredGroup) -> list[ListedEvening]:
    """Every evening that has a game or a lone result, newest first."""
    results, lone = defaultdict(list), defaultdict(list)
    for result in groups.results(group):
        if result.evening:
            results[result.evening].append(result)
    for lone_result in groups.lone_results(group):
        lone[lone_result.evening].append(lone_result)
    undecided = sa.select(EVENING).where(group_games.c.group_id == group.id, group_games.c.result.is_(None))
    with groups.database.reading() as connection:
        unsure = set(connection.scalars(undecided.where(EVENING.is_not(None))))
    people = groups.people(group)

    def leaderboard(date: datetime.date) -> Leaderboard | None:
        if date in unsure and not (date in results and read_evening(groups, group, date).is_over):
            return None
        return next(result_boards(results[date], lone[date], people))

    return [ListedEvening(date, leaderboard(date)) for date in sorted({*results, *lone, *unsure}, reverse=True)]


def latest_club_evening(groups: Groups, group: StoredGroup) -> datetime.date | None:
    """The date of the latest evening that was drawn or has a lone result. A family's group has none."""
    with groups.database.reading() as connection:
        dates = [
            connection.scalar(sa.select(sa.func.max(table.c.evening)).where(table.c.group_id == group.id))
            for table in (group_games, lone_results)
        ]
    return max(filter(None, dates), default=None)


def evening_of(groups: Groups, stored: StoredGame) -> datetime.date | None:
    """The date of the evening that a group's game belongs to."""
    with groups.database.reading() as connection:
        date: datetime.date | None = connection.scalar(sa.select(EVENING).where(group_games.c.game_id == stored.id))
    return date
