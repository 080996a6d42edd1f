"""Draws an evening's round, and changes who sits where afterwards. Each change returns what to tell the user."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from random import Random

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import FEWEST_PLAYERS, MOST_PLAYERS, Player, new_game
from scorekeeper.golf.group.draw import draw_numbered_tables
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.group.tables import MOST_TABLES, Table
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.evening_changes import EveningChanges
from scorekeeper.store.groups.evenings import Evening, EveningGame
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.wire.group_file import GroupGame


def draw_round(groups: Groups, evening: Evening, came: Sequence[Person], table_size: int, rules: Rules) -> list[str]:
    """Seat these people at tables, and store a game for each. Returns a sentence for each kept table not given.

    They join the latest round, unless one of them is in it already; then a new round begins.
    """
    people = {person.id: person for person in came}
    is_new_round = not evening.games or not people.keys().isdisjoint(evening.seats)
    number = max((game.table.round for game in evening.games), default=0) + 1 if is_new_round else evening.round
    taken = {game.table.number for game in evening.games if game.table.round == number}
    kept = {person.id: person.kept_table for person in came if person.kept_table}
    tables = draw_numbered_tables(list(people), table_size, _meetings(groups, evening.group), Random(), kept, taken)
    if len(evening.games) + len(tables) > MOST_TABLES or number > MOST_TABLES:
        raise GolfError(_("An evening has room for {most} games.", most=MOST_TABLES))
    changes = EveningChanges(evening)
    changes.arrivals += came
    for table, seated in tables.items():
        title = _("Round {round}, table {table}", round=number, table=table)
        title = title if number > 1 else _("Table {table}", table=table)
        game = new_game([people[person].name for person in seated], rules, title, evening.date)
        by_player = {player.id: person for player, person in zip(game.players, seated, strict=True)}
        changes.new_games.append(GroupGame(game, by_player, table=Table(evening.date, number, table)))
    changes.save(groups)
    return [
        _("{name} could not be kept at table {table} this time.", name=people[person].name, table=table)
        for person, table in kept.items()
        if person not in tables.get(table, ())
    ]


def tables_with_room(evening: Evening) -> list[EveningGame]:
    """The tables at which someone can still sit down. Those that have not begun are first, the smallest leading."""
    tables = [table for table in evening.open_tables if len(table.stored.game.players) < MOST_PLAYERS]
    return sorted(tables, key=lambda table: (not table.has_no_scores, len(table.stored.game.players)))


def can_leave(evening: Evening, person: Person) -> bool:
    """Whether a person is seated and has no score at their table, so that they can be moved or removed."""
    table = evening.seats.get(person.id)
    if not table or table not in evening.open_tables:
        return False
    return not table.stored.game.last_hole_entered(_player(table, person).id)


def seat_latecomer(groups: Groups, evening: Evening, person: Person, table: EveningGame) -> list[str]:
    """Add a person to a table's game from its current hole, and return what to tell the user."""
    if person.id in evening.seats:
        raise GolfError(_("{name} has a seat already.", name=person.name))
    changes = EveningChanges(evening)
    said = _sit_down(changes, table, person)
    changes.save(groups)
    return said


def move(groups: Groups, evening: Evening, person: Person, table: EveningGame) -> list[str]:
    """Move a person who has no score yet to another table, and return what to tell the user.

    If that leaves someone alone, their game is deleted and they are moved too.
    """
    left = _table_to_leave(evening, person)
    if left is table:
        return []
    changes = EveningChanges(evening)
    said = _sit_down(changes, table, person) + _get_up(changes, left, person)
    changes.save(groups)
    return said


def swap(groups: Groups, evening: Evening, one: Person, other: Person) -> list[str]:
    """Give each of two people who have no score yet the other's seat, and return what to tell the user."""
    tables = {person: _table_to_leave(evening, person) for person in (one, other)}
    if tables[one] is tables[other]:
        raise GolfError(_("{one} and {other} are at the same table.", one=one.name, other=other.name))
    changes, said = EveningChanges(evening), []
    for coming, going in ((one, other), (other, one)):
        table, player = tables[going], _player(tables[going], going)
        said += _sit_down(changes, table, coming, table.stored.game.players.index(player))
        changes.unseat(table, player.id)
    changes.save(groups)
    return said


def remove_no_show(groups: Groups, evening: Evening, person: Person) -> list[str]:
    """Take an absent person from their table, and return what to tell the user.

    If that leaves someone alone, their game is deleted and they get another seat.
    """
    changes = EveningChanges(evening)
    said = _get_up(changes, _table_to_leave(evening, person), person)
    changes.save(groups)
    return [_("Absent: {names}.", names=person.name), *said]


def _player(table: EveningGame, person: Person) -> Player:
    return next(player for player in table.stored.game.players if table.people.get(player.id) == person.id)


def _table_to_leave(evening: Evening, person: Person) -> EveningGame:
    """The person's table. Raises `GolfError` if they have none, or can no longer leave it."""
    if person.id not in evening.seats:
        raise GolfError(_("{name} has no seat in this round.", name=person.name))
    if not can_leave(evening, person):
        raise GolfError(_("{name} already has a score at their table, and so stays there.", name=person.name))
    return evening.seats[person.id]


def _sit_down(changes: EveningChanges, table: EveningGame, person: Person, seat: int | None = None) -> list[str]:
    """Seat a person from the hole that the table is playing, level with its highest total."""
    hole = table.scorecard.current_hole
    changes.seat(table, person, hole.number if hole else 1, seat)
    return [_("{name} now sits at: {table}.", name=person.name, table=table.table_name)]


def _get_up(changes: EveningChanges, table: EveningGame, person: Person) -> list[str]:
    """Take a person from their table. If that leaves someone alone, the table closes and they get another seat.

    Returns what to tell the user. Raises `GolfError` if the table would have to close and can't.
    """
    if len(table.stored.game.players) > FEWEST_PLAYERS:
        changes.unseat(table, _player(table, person).id)
        return []
    others = [other for other in tables_with_room(changes.evening) if other is not table]
    alone = [changes.evening.people[other] for other in table.people.values() if other != person.id]
    if not (others and alone and table.has_no_scores):
        raise GolfError(_("That would leave one person alone at their table. Seat someone else there first."))
    changes.delete(table)
    return _sit_down(changes, min(others, key=lambda other: len(changes.game(other).players)), alone[0])


def _meetings(groups: Groups, group: StoredGroup) -> Counter[tuple[str, str]]:
    """How many games each pair has shared. Recent undecided games count too, as they may still be on paper."""
    met = groups.records(group).met.copy()
    undecided = {game.watch_token for game in groups.listed_games(group) if not game.decided}
    for stored, people in groups.games(group, most=MOST_TABLES) if undecided else ():
        if stored.watch_token in undecided:
            met.update(permutations(people.values(), 2))
    return met
