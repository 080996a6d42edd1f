"""Keeps each seat's person in step with the name on it.

Saving a game only marks the seats whose names changed. Who sits in them is settled when the group is next read.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import sqlalchemy as sa

from scorekeeper.golf.game import Game
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.names import is_default_name
from scorekeeper.store.groups.membership import mark_renamed, set_seats
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.schema import lone_results, seats


def renamed_seats(connection: sa.Connection, game_ids: Sequence[int]) -> dict[int, set[str]]:
    """For each of these games, the ids of the players who have been renamed since their person was settled."""
    renamed: dict[int, set[str]] = defaultdict(set)
    query = sa.select(seats.c.game_id, seats.c.player_id).where(seats.c.game_id.in_(game_ids), seats.c.renamed)
    for game_id, player_id in connection.execute(query):
        renamed[game_id].add(player_id)
    return renamed


def is_known_elsewhere(connection: sa.Connection, roster: Roster, person: Person, game_id: int) -> bool:
    """Whether the person would stay in the group without this game: they are listed, or have other results."""
    other_seat = seats.c.group_id == roster.group_id, seats.c.person_id == person.id, seats.c.game_id != game_id
    lone_result = lone_results.c.group_id == roster.group_id, lone_results.c.person_id == person.id
    has_played = sa.exists().where(*other_seat) | sa.exists().where(*lone_result)
    return person.id not in roster.unlisted or bool(connection.scalar(sa.select(has_played)))


def settle_seats(
    connection: sa.Connection,
    roster: Roster,
    game_id: int,
    game: Game,
    before: Mapping[str, str],
    renamed: Collection[str],
) -> dict[str, str]:
    """Store which person each player is, now that players may have joined, left or been renamed, and return that.

    A name that the group knows is that person. Any other name is a correction, and the seat keeps its person.
    If this is that person's only game, they are renamed too. A named player with no person is added to the group.
    """
    seated = {player.id: before[player.id] for player in game.players if player.id in before.keys() - renamed}
    named = [player for player in game.players if player.id in renamed and not is_default_name(player.name)]
    corrected, namesakes = [], []
    for player in named:
        if (person := roster.named(player.name)) is None:
            corrected.append(player)
        elif person.id in seated.values():
            namesakes.append(player.id)
        else:
            seated[player.id] = person.id
    for player in corrected:
        if before[player.id] not in seated.values():
            seated[player.id] = before[player.id]
    for player in named:
        person = roster.find(seated.get(player.id, ""))
        may_take_name = person and roster.named(player.name) in (None, person)
        if person and may_take_name and not is_known_elsewhere(connection, roster, person, game_id):
            # Nobody was asked whether this is the same person, so the old name is not kept as a former name.
            roster.set_former_names(roster.change(replace(person, name=player.name), listed=False), person.former_names)
    now = roster.identify(game, seated, strict=False)
    if now != before or renamed:
        set_seats(connection, roster.group_id, game_id, now)
        # Two names may be halfway through being swapped, so a namesake is looked at again after the next change.
        mark_renamed(connection, game_id, namesakes)
    return now
