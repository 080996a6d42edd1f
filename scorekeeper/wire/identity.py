"""A game's identity in a file. Phones use it to tell copies of one game apart; the server only keeps it for them."""

import re
from typing import Any

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _

_ID = re.compile(r"[\w-]{1,32}", re.ASCII)
_MOST_EDITS = 2**53 - 1
"""The largest whole number that JavaScript holds exactly."""


def read_id(value: object) -> str | None:
    """Return the value if it is None or a valid id: up to 32 letters, digits and dashes. Refuse anything else."""
    if value is not None and not (isinstance(value, str) and _ID.fullmatch(value)):
        raise GolfError(_("An id is text of up to 32 letters, digits and dashes, not {given}.", given=quoted(value)))
    return value


def read_edits(value: object) -> dict[str, int]:
    """Read how often each phone has changed the game. Null gives an empty dict, and damaged data is refused."""
    if value is None:
        return {}
    if isinstance(value, dict) and all(_ID.fullmatch(editor) and _is_count(count) for editor, count in value.items()):
        return value
    raise GolfError(_("“edits” is damaged. Remove it, or export the game again."))


def identity_keys(game: Game) -> dict[str, Any]:
    """`id` and `edits`, if the game came with them."""
    return {key: value for key, value in (("id", game.id), ("edits", game.edits)) if value}


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= _MOST_EDITS
