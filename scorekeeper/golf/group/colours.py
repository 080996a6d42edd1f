"""Which colour each player has. `static/css/common/players.css` and `sheets/layout/colours.py` have the colours."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from scorekeeper.golf.game import Game, Player

COLOURS = 12


def colour_index(player: Player) -> int:
    """The number of a player's colour: their person's, or else one from their id, which survives a change of seats."""
    if player.colour is not None:
        return player.colour
    at = player.number - 1
    # Late joiners are numbered from 13, and take their colours from the end of the list.
    return at if at < COLOURS else COLOURS - 1 - at % COLOURS


def next_colour(taken: Iterable[int | None]) -> int:
    """The colour for a new person: the first of those that the fewest people have."""
    uses = Counter(taken)
    return min(range(COLOURS), key=lambda colour: uses[colour])


def with_colours(game: Game, own: Mapping[str, int | None]) -> Game:
    """The game in its people's colours, which `own` gives by player id. With none, it is unchanged.

    A large group has more people than colours, so of two who share one, the later player borrows a free colour.
    """
    if not own:
        return game
    colours: dict[str, int] = {}
    players = sorted(game.players, key=lambda player: player.number)
    for player in players:
        if (colour := own.get(player.id)) is not None and colour not in colours.values():
            colours[player.id] = colour
    for player in players:
        colours.setdefault(player.id, next_colour(colours.values()))
    return replace(game, players=tuple(replace(player, colour=colours[player.id]) for player in game.players))
