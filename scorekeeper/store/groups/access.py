"""Who may do what with a game that is in a group. The rule is under "Links" in docs/hosting.md."""

import sqlalchemy as sa

from scorekeeper.store.games import Store
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.store.rows import StoredGame
from scorekeeper.store.schema import group_games
from scorekeeper.store.schema import groups as groups_table


def is_in_someone_elses_group(groups: Groups, device: str, stored: StoredGame) -> bool:
    """Whether the game is in a group whose edit link this phone has not opened."""
    held = groups.opened_group_of(device, stored)
    return _membership(groups, stored) is not None and not (held and held.can_edit)


def was_made_from_series(groups: Groups, group: StoredGroup) -> bool:
    """Whether release 2 made this group from a series of rematches, and its edit link is still the same.

    That release gave the link to anyone who could score the series' first game, so strangers may have it.
    """
    with groups.database.reading() as connection:
        return connection.scalar(sa.select(groups_table.c.series).where(groups_table.c.id == group.id)) is not None


def group_getting_new_link(groups: Groups, device: str, stored: StoredGame) -> int | None:
    """The id of the game's group, if that group keeps edit access when this phone replaces the game's edit link."""
    membership = _membership(groups, stored)
    if membership is None:
        return None
    group_id, added_with = membership
    if added_with is None:  # The game began in the group.
        return group_id
    held = groups.opened_group_of(device, stored)
    is_trusted = held and held.can_edit and not was_made_from_series(groups, held)
    return group_id if is_trusted and added_with == stored.link else None


def replace_game_link(store: Store, groups: Groups, device: str, link: str) -> StoredGame:
    """Replace the edit links of a game and its rematches. This phone, and its own groups, get the new ones."""
    keeping = {game.id: group_getting_new_link(groups, device, game) for game in _with_rematches(store, link)}
    opened = {game.id for game in store.opened_on(device)}
    replaced = store.replace_edit_link(link)
    for game in _with_rematches(store, replaced.link):
        if game.id == replaced.id or game.id in opened:
            store.remember(device, game)
        if group_id := keeping.get(game.id):
            membership = group_games.c.game_id == game.id, group_games.c.group_id == group_id
            moved_in = group_games.update().where(*membership, group_games.c.added_with.is_not(None))
            with groups.database.writing() as connection:
                connection.execute(moved_in.values(added_with=game.link))
    return replaced


def _with_rematches(store: Store, link: str) -> list[StoredGame]:
    """The game with this edit link, and each rematch that the link can change."""
    found = [store.find(link).editable()]
    while (rematch := store.find_rematch(found[-1].link)) and rematch.can_edit:
        found.append(rematch)
    return found


def _membership(groups: Groups, stored: StoredGame) -> sa.Row[int, str | None] | None:
    """The id of the game's group, and the link with which the game was moved in."""
    query = sa.select(group_games.c.group_id, group_games.c.added_with).where(group_games.c.game_id == stored.id)
    with groups.database.reading() as connection:
        return connection.execute(query).first()
