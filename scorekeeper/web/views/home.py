"""What the home page's template is given."""

from collections.abc import Sequence

from scorekeeper.golf.game import Game
from scorekeeper.golf.group.people import Person, named_players
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules import STANDARD
from scorekeeper.web.forms.start import StartForm


def known_names(games: Sequence[Game], people: Sequence[Person]) -> list[str]:
    """The names to offer, each once: these games' players, then these people, less anyone anonymous or retired."""
    gone = {name_key(person.name) for person in people if person.anonymous or person.retired}
    gone -= {name_key(person.name) for person in people if not (person.anonymous or person.retired)}
    names: dict[str, str] = {}
    for name in [*(name for game in games for name in named_players(game).values()), *(one.name for one in people)]:
        names.setdefault(name_key(name), name)
    return [name for key, name in names.items() if key not in gone]


def blank_home_view() -> dict[str, object]:
    """The home page template's variables with no games or groups, for use with no server."""
    form = StartForm.showing(STANDARD, {})
    form.start_key.data = ""  # A cached page would send the same key every time.
    return {"form": form, "games": [], "held": [], "known_names": []}
