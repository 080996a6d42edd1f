"""Reads the colours of the people in a game."""

from dataclasses import replace

import sqlalchemy as sa

from scorekeeper.golf.group.colours import with_colours
from scorekeeper.store.database import Database
from scorekeeper.store.rows import StoredGame
from scorekeeper.store.schema import people, seats

_SEATED_PEOPLE = seats.join(people, (people.c.group_id == seats.c.group_id) & (people.c.id == seats.c.person_id))


def in_peoples_colours(database: Database, stored: StoredGame) -> StoredGame:
    """The game with its people's colours, to show or print. A game in no group is unchanged."""
    query = sa.select(seats.c.player_id, people.c.colour).select_from(_SEATED_PEOPLE)
    with database.reading() as connection:
        own = dict(connection.execute(query.where(seats.c.game_id == stored.id)).all())
    return replace(stored, game=with_colours(stored.game, own))
