"""Input far past each stated limit is refused, by every way in."""

import json
from urllib.parse import quote

import pytest

# Normalising accents that are out of order takes quadratic time, so these must be refused before that.
# Form encoding triples their size.
IN_JSON, IN_FORM = ("a" + "\u0301" * count + "\u0316" * count for count in (65_000, 20_000))
PLAYERS = {"players": ["Ana", "Ben"]}

GAME_FILES = {
    "name": {"players": [IN_JSON, "Ben"]},
    "title": PLAYERS | {"title": IN_JSON},
    "date": PLAYERS | {"date": IN_JSON},
    "card in a rule": PLAYERS | {"rules": {"values": {IN_JSON: 1}}},
    "number in a rule": PLAYERS | {"rules": {"holes": IN_JSON}},
    "players": {"players": ["A"] * 60_000},
    "holes": PLAYERS | {"holes": [{}] * 80_000},
    "body": "a" * 300_000,
}
ENTRIES = {
    "note": {"hand": 1, "note": IN_JSON},
    "hand": {"hand": IN_JSON},
    "total": {"hand": "9" * 200_000},
    "adjustment": {"hand": 1, "adjust": IN_JSON},
}


def compact(body):
    return json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()


@pytest.fixture
def hole(client):
    return f"/games/{client.post('/api/games', json=PLAYERS).json['token']}/holes/1"


@pytest.mark.parametrize("part", GAME_FILES)
def test_in_a_game_file(client, part):
    status = {"body": 413, "holes": 400}.get(part, 422)
    assert client.post("/api/games", data=compact(GAME_FILES[part])).status_code == status


@pytest.mark.parametrize("part", ENTRIES)
def test_in_an_entry(client, hole, part):
    assert client.put(f"/api{hole}/players/p1", data=compact(ENTRIES[part])).status_code == 422


@pytest.mark.parametrize("field", ["name_1", "title", "p1-note", "p1-hand", "p1-adjust"])
def test_in_a_form(client, hole, field):
    assert client.post(hole if field.startswith("p1-") else "/", data={field: IN_FORM}).status_code == 422


@pytest.mark.parametrize("address", ["/sheet.pdf?name=", "/?rules="])
def test_in_an_address(client, address):
    assert client.get(address + quote(IN_FORM)).status_code == 414
