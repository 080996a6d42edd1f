"""Games that were saved a moment ago, which the next request needn't decode again.

They are looked up by their whole stored text, so a change made by another server is never hidden.
"""

import threading
from collections import OrderedDict

from scorekeeper.golf.game import Game
from scorekeeper.wire.document import decode_game, encode_game, encode_rules

_MOST_GAMES = 256
_games: OrderedDict[tuple[str, str], Game] = OrderedDict()
_turn = threading.Lock()


def encoded(game: Game) -> dict[str, str]:
    """The columns that hold a game."""
    rules, document = encode_rules(game.rules), encode_game(game)
    with _turn:
        _games[rules, document] = game
        if len(_games) > _MOST_GAMES:
            _games.popitem(last=False)
    return {"rules": rules, "document": document}


def decoded(rules: str, document: str) -> Game:
    return _games.get((rules, document)) or decode_game(rules, document)
