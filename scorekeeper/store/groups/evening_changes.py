"""Collects changes to an evening's tables and lone results, and saves them in one transaction.

Changing a game may score it, which must not happen under a lock. So the changes are worked out first, and saving is
refused if one of the games has moved on since it was read.
"""

from collections.abc import Mapping

import sqlalchemy as sa

from scorekeeper.golf import changes
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game
from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.wording.language import _
from scorekeeper.store.games import delete_game, lock_game, save_game
from scorekeeper.store.groups.evenings import Evening, EveningGame
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.lone_results import add_lone_results, correct_lone_result, remove_lone_results
from scorekeeper.store.groups.membership import set_seats
from scorekeeper.store.groups.moving import insert_games
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.locks import lock_games, retry_on_deadlock
from scorekeeper.store.schema import games
from scorekeeper.wire.group_file import GroupGame


class EveningChanges:
    def __init__(self, evening: Evening) -> None:
        self.evening = evening
        self.arrivals: list[Person] = []
        """People who are being seated or given a result. Those whom the group lacks are added to it."""
        self.new_games: list[GroupGame] = []
        self.new_lone_results: list[LoneResult] = []
        self.lone_totals: dict[int, int | None] = {}
        """The corrected totals of lone results, by id. None removes the result."""
        self._games: dict[int, Game] = {}
        self._people: dict[int, Mapping[str, str]] = {}
        self._deleted: set[int] = set()

    def game(self, table: EveningGame) -> Game:
        """A table's game, with the changes so far."""
        return self._games.get(table.stored.id, table.stored.game)

    def set_game(self, table: EveningGame, game: Game) -> None:
        self._games[table.stored.id] = game

    def seat(self, table: EveningGame, person: Person, from_hole: int, seat: int | None = None) -> str:
        """Add a person to a table's game, and return their new player id."""
        game = changes.join(self.game(table), person.name, from_hole, seat=seat)
        player_id = game.players[-1 if seat is None else seat].id
        self.set_game(table, game)
        self._people[table.stored.id] = {**self._people.get(table.stored.id, table.people), player_id: person.id}
        self.arrivals.append(person)
        return player_id

    def unseat(self, table: EveningGame, player_id: str) -> None:
        """Take a player who has no hands out of a table's game."""
        self.set_game(table, changes.remove(self.game(table), player_id))
        people = self._people.get(table.stored.id, table.people)
        self._people[table.stored.id] = {player: person for player, person in people.items() if player != player_id}

    def delete(self, table: EveningGame) -> None:
        """Mark a table's game to be deleted by `save`."""
        self._deleted.add(table.stored.id)

    @retry_on_deadlock
    def save(self, groups: Groups) -> None:
        """Store all the changes, or none. Raises `GolfError` if their games or people have changed meanwhile."""
        with groups.changing(self.evening.group.link) as (connection, group):
            roster = Roster(connection, group.id)
            for person in self.arrivals:
                if person.id not in self.evening.people:
                    roster.add(person)
            self._check_people_remain(roster)
            # Lone results go first, so that someone whose only game is deleted is not deleted with it.
            add_lone_results(connection, group.id, self.new_lone_results)
            self._save_games(connection, group.id)
            for result_id, total in self.lone_totals.items():
                if total is None:
                    remove_lone_results(connection, group.id, [result_id])
                else:
                    correct_lone_result(connection, group.id, result_id, total)
            if self.new_games:
                insert_games(connection, group.id, self.new_games)
        if self._deleted:
            groups.database.empty_log()

    def _check_people_remain(self, roster: Roster) -> None:
        """Refuse to store a seat or a result for someone who has just been merged or removed."""
        wanted = {one.person for one in self.new_lone_results}
        wanted.update(person for people in self._people.values() for person in people.values())
        if wanted - roster.people.keys():
            raise _changed_meanwhile()

    def _save_games(self, connection: sa.Connection, group_id: int) -> None:
        """Save or delete each changed game. Raises `GolfError` if one has changed since it was read."""
        touched = self._games.keys() | self._deleted
        lock_games(connection, games.c.id.in_(touched))
        read = [table.stored for table in self.evening.games if table.stored.id in touched]
        for stored in sorted(read, key=lambda stored: stored.id in self._deleted):
            if lock_game(connection, stored.link).revision != stored.revision:
                raise _changed_meanwhile()
            if stored.id in self._deleted:
                delete_game(connection, stored.link)
                continue
            save_game(connection, stored, self._games[stored.id])
            if stored.id in self._people:
                set_seats(connection, group_id, stored.id, self._people[stored.id])


def _changed_meanwhile() -> GolfError:
    return GolfError(_("Someone else changed this evening at the same moment, so nothing was saved. Try again."))
