"""Decides what happens when two phones write to one cell: the write is stored, or a person is asked to choose."""

from collections.abc import Callable
from dataclasses import dataclass

from scorekeeper.golf.game import Entry, Game, WentOut
from scorekeeper.golf.names import shown_name
from scorekeeper.golf.wording.language import _


class ConflictError(Exception):
    """A change was based on a version of the game that someone else has changed since."""


@dataclass(frozen=True, slots=True)
class Cell:
    """A player's hand in a hole or, with no player, who went out of it."""

    hole: int
    player: str | None = None

    def read(self, game: Game) -> Entry | WentOut:
        """What the game holds in this cell."""
        return game.went_out(self.hole) if self.player is None else game.entry(self.hole, self.player)

    def __str__(self) -> str:
        return f"{self.hole}:{self.player or 'out'}"


@dataclass(frozen=True, slots=True)
class Write:
    """A change to one cell, and the version of the cell that it was based on."""

    cell: Cell
    change: Callable[[Game], Game]
    base: int | str | None = None
    """The cell's version when editing began, or the id of an earlier write to it. None overwrites."""
    id: str | None = None


def apply_write(game: Game, write: Write, base_version: int | None) -> Game:
    """Return the game after a write, or raise a conflict if it would overwrite what someone else wrote.

    `base_version` is the version that the write's base stands for, or None if the base names an unknown write.
    If someone else wrote the same thing, the game is returned unchanged.
    """
    changed = write.change(game)
    stored = write.cell.read(game)
    if write.base is None or base_version == stored.version:
        return changed
    written = write.cell.read(changed)
    # "Nobody" and "not answered" score the same, so a difference between them is no conflict.
    if written == stored or (isinstance(written, WentOut) and written.player == game.went_out(write.cell.hole).player):
        return game
    hole, player = write.cell.hole, write.cell.player
    if player is None:
        raise ConflictError(_("Who went out in hole {hole} was changed by someone else in the meantime.", hole=hole))
    name = shown_name(game.player(player).name)
    raise ConflictError(
        _("{name}’s hand in hole {hole} was changed by someone else in the meantime.", name=name, hole=hole)
    )
