"""The date of a new game."""

import datetime
from contextlib import suppress
from dataclasses import replace

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game
from scorekeeper.wire.game_file import read_date


def dated(game: Game) -> Game:
    """The game, with today's date if it has none and doesn't say that its date is unknown."""
    return game if game.date or game.date_unknown else replace(game, date=datetime.date.today())


def phone_date(text: str | None) -> datetime.date:
    """The date that the phone sent, since its time zone may differ. If it sent no valid one, the server's date."""
    with suppress(GolfError):
        return read_date(text) or datetime.date.today()
    return datetime.date.today()
