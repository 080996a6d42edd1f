"""Both engines sort names alike, and give the people at a table the same colours."""

import json
import random
import subprocess
from pathlib import Path

from scorekeeper.golf.game import new_game
from scorekeeper.golf.group.colours import with_colours
from scorekeeper.golf.names import alphabetical
from tests.js.node import TSX

NAMES = (
    "Zoe,Élodie,Elodie,emma,Özlem,Oscar,Øystein,Łukasz,Luis,Ægir,Åsa,Adam,Ana B,Anabel,Çetin,Cleo,Đorđe,Dora,Ñico,Nora,"
    "Strauß,Straus,Œdipe,İpek,Ivan,Жанна,Анна,Ελένη,李"
)


def test_names_and_colours_agree():
    rng = random.Random(23)
    tables = [[rng.choice([None, *range(12)]) for _seat in range(rng.randint(2, 12))] for _table in range(200)]
    question = json.dumps({"names": NAMES.split(","), "tables": tables}).encode()
    script = Path(__file__).with_name("people-twin.js")
    answer = json.loads(subprocess.run([TSX, script], input=question, capture_output=True, check=True).stdout)
    assert answer["names"] == sorted(NAMES.split(","), key=alphabetical)
    for own, on_phone in zip(tables, answer["colours"], strict=True):
        game = with_colours(new_game([""] * len(own)), {f"p{seat}": colour for seat, colour in enumerate(own, 1)})
        assert on_phone == [player.colour for player in game.players]
        assert len(set(on_phone)) == len(own)
