"""Which group a game is in, or will be in: what the start form and the result show, and the choices that they offer."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.golf.game import Game
from scorekeeper.golf.group.colours import colour_index, next_colour, with_colours
from scorekeeper.golf.group.people import Person, named_players, player_name_keys
from scorekeeper.golf.names import name_key
from scorekeeper.golf.text import listed
from scorekeeper.golf.wording.language import _
from scorekeeper.store.games import StoredGame
from scorekeeper.store.groups.access import is_in_someone_elses_group
from scorekeeper.store.groups.auto_grouping import NO_GROUP, ungrouped_games_of, usual_group
from scorekeeper.web.helpers.context import device
from scorekeeper.web.helpers.group_context import OpenedGroup, groups, opened_groups

_NEW_GROUP = "new"


@dataclass(frozen=True, slots=True)
class StartChoice:
    """The group of the game in the start form."""

    group: str
    """A group's edit link, “none”, or “new” if these people's second game will make a group."""
    colours: list[int]
    """By seat."""
    note: str = ""
    """Names the players whom the group doesn't know, so that a misspelling is noticed."""


@dataclass(frozen=True, slots=True)
class GameChoice:
    """The group of a stored game, as far as this phone may know it."""

    current: OpenedGroup | None
    others: Sequence[OpenedGroup]
    """The groups to which the game can be moved."""
    can_change: bool


def start_choice(game: Game, chosen: str | None) -> StartChoice:
    """Where this game would go if it were started now: to the `chosen` group, or else to its players' usual one."""
    held = {each.group.link: each for each in opened_groups() if each.group.can_edit}
    if chosen not in (*held, NO_GROUP):
        names = player_name_keys(game)
        usual = usual_group(groups(), device(), names)
        chosen = usual.link if usual else _NEW_GROUP if ungrouped_games_of(groups(), device(), names) else NO_GROUP
    if chosen not in held:
        return StartChoice(str(chosen), list(map(colour_index, game.players)))
    people = held[chosen].people
    by_name = {name_key(person.name): person for person in people}
    seated = {player: by_name.get(name_key(name)) for player, name in named_players(game).items()}
    strangers = [game.player(player).name for player, person in seated.items() if not person]
    note = _("New to this group: {names}", names=listed(strangers)) if strangers else ""
    coloured = with_colours(game, _colours(seated, people))
    return StartChoice(str(chosen), list(map(colour_index, coloured.players)), note)


def game_choice(stored: StoredGame) -> GameChoice | None:
    """The game's group and the groups that it can move to, among those that this phone has opened. None if neither."""
    held = opened_groups()
    group = groups().opened_group_of(device(), stored)
    current = next((each for each in held if group and each.group.id == group.id), None)
    can_change = stored.can_edit and not is_in_someone_elses_group(groups(), device(), stored)
    others = [each for each in held if can_change and each.group.can_edit and each is not current]
    return GameChoice(current, others, can_change) if current or others else None


def _colours(seated: dict[str, Person | None], people: Sequence[Person]) -> dict[str, int | None]:
    """Each player's colour, by player id. A stranger has the one that they will get on joining."""
    taken = [person.colour for person in people]
    colours = {}
    for player, person in seated.items():
        if not person:
            taken.append(next_colour(taken))
        colours[player] = person.colour if person else taken[-1]
    return colours
