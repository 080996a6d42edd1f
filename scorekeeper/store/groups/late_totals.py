"""Adds one more person's total to an evening whose sheets are in."""

from scorekeeper.golf.changes import set_totals
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.evening_changes import EveningChanges
from scorekeeper.store.groups.evenings import Evening, EveningGame
from scorekeeper.store.groups.groups import Groups


def add_total_at_table(groups: Groups, evening: Evening, person: Person, total: int, table: EveningGame) -> None:
    """Add a person and their total to a game that has final totals. Refused if they played elsewhere at the time."""
    for game in evening.games:
        if (game.table.round, game.number) == (table.table.round, table.number) and person.id in game.people.values():
            raise GolfError(_("{name} has a seat already.", name=person.name))
    changes = EveningChanges(evening)
    # A game has a total for everyone or for nobody, so they are taken out while the person joins.
    changes.set_game(table, set_totals(table.stored.game, {}))
    player_id = changes.seat(table, person, from_hole=1)
    changes.set_game(table, set_totals(changes.game(table), {**table.stored.game.totals, player_id: total}))
    changes.save(groups)


def add_lone_result(groups: Groups, evening: Evening, person: Person, total: int, rules: Rules) -> None:
    """Store a person's total with no table. Refused if they have a seat or a result in this evening already."""
    has_result = any(result.person == person.id for result in evening.lone_results.values())
    if has_result or any(person.id in game.people.values() for game in evening.games):
        raise GolfError(_("{name} is in this evening already. Type or correct their total there.", name=person.name))
    changes = EveningChanges(evening)
    changes.arrivals.append(person)
    changes.new_lone_results.append(LoneResult(person.id, evening.date, total, rules))
    changes.save(groups)
