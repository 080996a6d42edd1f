"""A group's people, and how the names in a game are compared with theirs."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import LONGEST_NAME, Game
from scorekeeper.golf.names import is_default_name, name_key
from scorekeeper.golf.text import clean_line
from scorekeeper.golf.wording.language import N_, _

MOST_PEOPLE, MOST_GAMES = 200, 10_000


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    anonymous: bool = False
    colour: int | None = None
    """The number of their colour, from 0. Everyone gets one when they are added to a group."""
    retired: bool = False
    """Whether they have stopped playing. Their results stay, but they are not offered for a game."""
    kept_table: int | None = None
    """The number of the table at which every draw seats them, for someone who can't move about."""
    former_names: frozenset[str] = field(default=frozenset(), compare=False)
    """The `name_digest` of each other name that they have had, by which an older spreadsheet still finds them."""


def new_person_id() -> str:
    return secrets.token_hex(5)


def name_digest(name: str) -> str:
    """A short hash of a name, which recognises it without keeping it."""
    return hashlib.sha256(name_key(name).encode()).hexdigest()[:12]


def person_name(text: str) -> str:
    """Clean and check a name that was typed for a person."""
    name = clean_line(text, LONGEST_NAME, N_("A name has {count} characters; the most is {most}."))
    if not name:
        raise GolfError(_("A person needs a name."))
    return name


def named_players(game: Game) -> dict[str, str]:
    """Names by player id, without the blank ones. Namesakes are told apart by number, as on the scorecard."""
    names: dict[str, str] = {}
    for player in sorted(game.players, key=lambda player: player.number):
        if not is_default_name(player.name):
            names[player.id] = unused_name(player.name, map(name_key, names.values()))
    return names


def player_name_keys(game: Game) -> frozenset[str]:
    """The `name_key` of each named player, to compare with another game's. Empty unless at least two have names."""
    keys = frozenset(map(name_key, named_players(game).values()))
    return keys if len(keys) > 1 else frozenset()


def check_namesakes(names: Sequence[str], earlier: Sequence[str] = ()) -> None:
    """Refuse a repeated name, as a group could not tell the two people apart. Repeats in `earlier` may stay."""
    uses, earlier_uses = Counter(map(name_key, names)), Counter(map(name_key, earlier))
    for name in names:
        if uses[name_key(name)] > max(1, earlier_uses[name_key(name)]) and not is_default_name(name):
            raise GolfError(
                _("Are there two people called {name}? Add an initial, so that each keeps their own scores.", name=name)
            )


def unused_name(name: str, taken_keys: Iterable[str]) -> str:
    """The name, with `(2)`, `(3)` and so on if it is taken."""
    taken = set(taken_keys)
    unused, count = name, 1
    while name_key(unused) in taken:
        count += 1
        ending = f" ({count})"
        unused = name[: LONGEST_NAME - len(ending)] + ending
    return unused
