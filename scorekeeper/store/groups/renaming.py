"""What a new name on a seat means to the game's group: a correction, or someone else."""

from collections.abc import Collection
from contextlib import suppress

import sqlalchemy as sa

from scorekeeper.golf.game import Game
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.names import is_default_name, name_key
from scorekeeper.store.errors import UnknownGroupError
from scorekeeper.store.games import lock_game
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.membership import mark_stale, people_in_game
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.seating import is_known_elsewhere
from scorekeeper.store.locks import retry_on_deadlock
from scorekeeper.store.rows import StoredGame
from scorekeeper.store.schema import group_games, seats
from scorekeeper.store.schema import groups as groups_table


def settle_group_of(groups: Groups, stored: StoredGame) -> int | None:
    """Have the game's group work out who its renamed players are, and return the group's id. None with no group."""
    query = sa.select(groups_table.c.watch_token).join(group_games).where(group_games.c.game_id == stored.id)
    with groups.database.reading() as connection:
        link = connection.scalar(query)
    with suppress(UnknownGroupError):  # It may have been deleted just now.
        return groups.find(link).id if link else None
    return None


def people_in_doubt(groups: Groups, group_id: int, stored: StoredGame, changed: Game) -> dict[str, Person]:
    """The people whose seats get a name that the group doesn't know, by player id.

    Left out are those for whom it makes no difference whether that is a correction, as they have no other games, and
    those who have plainly moved to another seat.
    """
    old_names = {player.id: name_key(player.name) for player in stored.game.players}
    renamed = [player for player in changed.players if old_names.get(player.id) != name_key(player.name)]
    with groups.database.reading() as connection:
        roster, seated = Roster(connection, group_id), people_in_game(connection, stored.id)
        moved = [roster.named(player.name) for player in renamed]
        return {
            player.id: person
            for player in renamed
            if not is_default_name(player.name) and not roster.named(player.name)
            if (person := roster.find(seated.get(player.id, ""))) and person not in moved
            if is_known_elsewhere(connection, roster, person, stored.id)
        }


@retry_on_deadlock
def vacate_seats(groups: Groups, link: str, player_ids: Collection[str]) -> None:
    """Forget which people these players were, so that their names alone say who they are."""
    with groups.database.writing() as connection:
        stored = lock_game(connection, link)
        connection.execute(seats.delete().where(seats.c.game_id == stored.id, seats.c.player_id.in_(player_ids)))
        mark_stale(connection, stored.id)
