import json
import random
import re

import pytest

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.wire.document import decode_game, encode_game, encode_rules
from scorekeeper.wire.game_file import game_from_dict, read_game_file, write_game_file
from scorekeeper.wire.json_text import read_json
from tests.support.random_games import random_game, random_game_with_totals

TEXT = '{\n"players": [{"name": "Zoë"}, {"name": "Ben"}],\n"holes": [{"hands": ["K7Q274", "–2"]}]\n}\n'


@pytest.mark.slow
def test_export_then_import_loses_nothing():
    rng = random.Random(1)
    for game in (make(rng) for make in [random_game] * 150 + [random_game_with_totals] * 50):
        assert read_game_file(write_game_file(game).encode()) == game
        assert decode_game(encode_rules(game.rules), encode_game(game)) == game


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"])
def test_a_file_is_read_however_it_was_saved(encoding, newline):
    card = scorecard(read_game_file(TEXT.replace("\n", newline).encode(encoding)))
    assert [(line.label, line.total) for line in card.players] == [("Zoë", 12), ("Ben", -2)]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2, "teams": []}, "format 2, from a newer release"),
        ({"player": []}, "unknown key, “player”"),
        ({"players": [{"name": "Ana"}]}, "2 to 12 players, not 1"),
        ({"players": ["Ana", "B" * 41]}, "The name of player 2 has 41 characters"),
        ({"date": "06/03/2026"}, "year-month-day"),
        ({"rules": {"holes": 1}, "holes": [{}, {}]}, "has 2 holes, but its rules have 1"),
        ({"holes": [{}, {"hands": [1, "K7Q27"]}]}, "Hole 2, Ben: 5 cards; this game needs 6"),
        ({"holes": [{"hands": [1000, 1]}]}, "Hole 1, Ana: A total must be from −999 to 999"),
        ({"holes": [{"hands": [1.5, 1]}]}, "Hole 1, Ana: A total must be a whole number"),
        ({"holes": [{"hands": [True, 1]}]}, "Hole 1, Ana: A hand is cards as text"),
        ({"holes": [{"hands": [1]}]}, "Hole 1: 1 hand for 2 players"),
        ({"holes": [{"went_out": 2}]}, "Hole 1: “went_out” must be a seat from 0 to 1"),
        ({"players": ["Ana", {"name": "Ben", "from_hole": 2}], "holes": [{"hands": [1, 1]}]}, "Hole 1, Ben: Ben joins"),
        ({"ended_after": 10}, "after hole 1 to 9"),
    ],
)
def test_a_refusal_names_the_hole_the_player_and_the_cause(changes, cause):
    with pytest.raises(GolfError, match=re.escape(cause)):
        read_game_file(json.dumps({"players": ["Ana", "Ben"]} | changes).encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b'{"players": [}', "line 1, column 14"), (b'{"holes": [], "holes": []}', "“holes” twice")],
)
def test_broken_json_is_refused_with_its_place(data, cause):
    with pytest.raises(GolfError, match=cause):
        read_game_file(data)


def test_several_adjustments_to_one_hand_add_up():
    adjustments = [{"seat": 0, "points": 5, "note": "peeked"}, {"seat": 0, "points": "−2", "note": "sorry"}]
    entry = game_from_dict({"players": ["Ana", "Ben"], "holes": [{"adjustments": adjustments}]}).entry(1, "p1")
    assert (entry.adjust, entry.note) == (3, "peeked; sorry")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("value", [{}, {"hand": 5}, {"players": ["李明", "王芳"]}])
def test_short_json_with_no_byte_order_mark_is_read(value, encoding):
    assert read_json(json.dumps(value, ensure_ascii=False).encode(encoding)) == value


def test_json_that_windows_1252_cannot_hold_is_refused():
    with pytest.raises(GolfError, match="Save it as UTF-8"):
        read_game_file('{"players": ["Ťapka", "Ben"]}'.encode("cp1250"))
