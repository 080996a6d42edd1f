"""Asks who a renamed player is, in a game that is in a group, and acts on the answers."""

from flask import request

from scorekeeper.golf.game import Game
from scorekeeper.golf.group.people import Person, check_namesakes
from scorekeeper.store.games import StoredGame
from scorekeeper.store.groups import people, renaming
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.web.helpers.context import device
from scorekeeper.web.helpers.group_context import groups

_SAME, _OTHER = "same", "other"


def editable_group_of(stored: StoredGame) -> StoredGroup | None:
    """The game's group, if this phone has opened its edit link."""
    group = groups().opened_group_of(device(), stored)
    return group if group and group.can_edit else None


def people_to_ask_about(stored: StoredGame, changed: Game) -> dict[str, Person]:
    """The people whose seats this change may give to someone else, by player id. Empty for a game in no group.

    Raises `GolfError` if the change gives two players of a group's game the same name.
    """
    group_id = renaming.settle_group_of(groups(), stored)
    if group_id is None:
        return {}
    check_namesakes([player.name for player in changed.players], [player.name for player in stored.game.players])
    return renaming.people_in_doubt(groups(), group_id, stored, changed)


def are_answered(asked: dict[str, Person]) -> bool:
    """Whether the posted form says, for each of these players, if they are still the same person."""
    return all(_posted_answer(player_id) in (_SAME, _OTHER) for player_id in asked)


def apply_answers(stored: StoredGame, changed: Game, asked: dict[str, Person]) -> None:
    """Act on the posted answers to whether each renamed player is still the same person, once the game is saved.

    “Someone else” gives the seat to a new person. “The same” renames the person in all the group's games, but only
    if this phone has the group's edit link.
    """
    if others := [player_id for player_id in asked if _posted_answer(player_id) == _OTHER]:
        renaming.vacate_seats(groups(), stored.link, others)
    renaming.settle_group_of(groups(), stored)
    if asked and (group := editable_group_of(stored)):
        for player_id in asked.keys() - others:
            people.rename_person(groups(), group.link, asked[player_id].id, changed.player(player_id).name)


def _posted_answer(player_id: str) -> str | None:
    return request.form.get(f"who-{player_id}")
