"""Caches recently saved games, so that the next request need not decode them.

They are looked up by their whole stored text, so a change made by another server is never hidden.
"""

import threading
from collections import OrderedDict
from dataclasses import replace

from scorekeeper.golf.game import Game
from scorekeeper.wire.document import decode_game, encode_game, encode_rules

_MOST_GAMES = 256
_games: OrderedDict[tuple[str, str], Game] = OrderedDict()
_lock = threading.Lock()


def encoded(game: Game) -> dict[str, str]:
    """Encode a game as the values of its `rules` and `document` columns, and cache it."""
    rules, document = encode_rules(game.rules), encode_game(game)
    with _lock:
        _games[rules, document] = game
        if len(_games) > _MOST_GAMES:
            _games.popitem(last=False)
    return {"rules": rules, "document": document}


def decoded(rules: str, document: str) -> Game:
    """The game that these columns hold, from the cache if it is there."""
    return _games.get((rules, document)) or _check_types(decode_game(rules, document))


def _check_types(game: Game) -> Game:
    """Return the game, or raise if damage has left valid JSON with wrong values. Hands are skipped, for speed."""
    texts = [game.title, *(player.name for player in game.players), *(entry.note for entry in game.entries.values())]
    numbers = [game.version, *(player.number for player in game.players), *(e.adjust for e in game.entries.values())]
    numbers += game.totals.values()
    if set(map(type, texts)) != {str} or set(map(type, numbers)) != {int}:
        raise TypeError("A stored value is of the wrong type.")
    replace(game, entries={}).checked()
    return game
