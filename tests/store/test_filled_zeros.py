"""Sheets that the real release 2 filled with zeros become games with totals, wherever they were stored."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from scorekeeper.wire.game_file import game_from_dict
from scorekeeper.wire.importing import read_game
from scorekeeper.wire.state import game_state
from tests.js.node import TSX
from tests.support.old_databases import install_old_database
from tests.support.releases import release_2

pytestmark = pytest.mark.slow

TESTS = Path(__file__).parents[1]
TABLE = {"players": ["Ana", "Ben", "Zoë"], "date": "2026-03-06"}
COMING_AND_GOING = ["Ana", {"name": "Ben", "until_hole": 4}, {"name": "Zoë", "from_hole": 3, "start_total": 20}]


def fields(totals, holes=()):
    """The form's fields. `holes` has scores by seat, by hole."""
    hands = {f"hand-{hole}-p{seat}": hand for hole, row in dict(holes).items() for seat, hand in enumerate(row, 1)}
    return hands | {f"total-p{seat}": total for seat, total in enumerate(totals, 1)}


SIX_HOLES = dict.fromkeys(range(1, 7), (1, 2, 3))
# Each has its game, what was typed, the language, the holes that are real, and where it ends if that is early.
SHEETS = [
    *((TABLE, fields([83, 105, 101]), language, [], None) for language in ("en", "de", "es", "fr")),
    (TABLE | {"rules": "doubled"}, fields([50, 40, 40], {2: ("K7Q274", 5, 6), 5: (1, 2, 3)}), "de", [2, 5], None),
    (TABLE | {"rules": "skyjo"}, fields([104, 80, 61]) | {"holes": 6}, "fr", [], 6),
    (TABLE | {"players": COMING_AND_GOING}, fields([83, 30, 70]), "es", [], None),
    (TABLE | {"rules": {"each_hole": {"tied": {"plus": 5}}}}, fields([83, 105, 101]), "en", [], None),
    (TABLE, fields([6, 12, 18], SIX_HOLES), "en", list(SIX_HOLES), 6),
]
REAL_ZEROS = (TABLE, fields([83, 105, 101], {1: (0, 0, 0), 2: (4, 5, 6)}), "en")
"""Only the database can tell its first hole from a filled one."""
WON_BY_A_FILLED_HOLE = (
    TABLE | {"rules": {"standings": {"ties": ["last_hole"]}}},
    fields([50, 50, 60], {1: (9, 1, 1)}),
    "en",
)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = release_2(tmp_path_factory.mktemp("release-2"))
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "node_modules").symlink_to(TSX.parents[1])
    return folder


@pytest.fixture(scope="module")
def old(release):
    """What release 2 answered and exported. Its database is in its own folder."""
    sheets = json.dumps([*(sheet[:3] for sheet in SHEETS), REAL_ZEROS, WON_BY_A_FILLED_HOLE])
    command = [sys.executable, "-P", TESTS / "support/release_2_sheets.py", release]
    made = subprocess.check_output(command, input=sheets.encode(), env=os.environ | {"PYTHONPATH": str(release)})
    return json.loads(made)


def result(state):
    return state["finished"], [(player["total"], player["place"], player["winner"]) for player in state["players"]]


def holes_with_hands(state):
    return [hole["number"] for hole in state["holes"] if any(entry["hand"] is not None for entry in hole["entries"])]


def check(old, states):
    """Every game keeps its result, and only its real holes."""
    assert [result(state) for state in states] == [result(game["state"]) for game in old["games"]]
    for (*_typed, real, end), game, state in zip(SHEETS, old["games"], states, strict=False):
        assert len(holes_with_hands(game["state"])) > len(real)
        assert (holes_with_hands(state), state["ended_after"], state["decided"]) == (real, end, True)


def wins(group):
    return [(person["name"], person["games"], person["wins"]) for person in group["people"]]


def test_in_the_database(old, release, make_app, database_url):
    install_old_database(release / "scorekeeper.sqlite3", database_url)
    client = make_app().test_client()
    states = [client.get(f"/api/games/{game['token']}").json for game in old["games"]]
    check(old, states)
    assert holes_with_hands(states[len(SHEETS)]) == [1, 2]
    assert states[0]["revision"] > old["games"][0]["state"]["revision"]
    group = client.get(f"/api/groups/{old['group']['token']}").json
    assert wins(group) == wins(old["group"])
    assert [person["id"] for person in group["people"]] == [person["id"] for person in old["group"]["people"]]


def test_in_game_files_and_a_groups_file(old, client):
    check(old, [client.post("/api/games", json=game["file"]).json for game in old["games"]])
    group = client.post("/api/groups", json=old["group_file"]).json
    check(old, [client.get(f"/api/games/{game['token']}").json for game in group["games"]])
    assert wins(group) == wins(old["group"])


def test_in_a_csv(old):
    """A CSV holds no rules, so this takes the games with the usual ones."""
    for game in old["games"][:4]:
        state = game_state(read_game(game["csv"].encode()).game)
        assert (result(state), holes_with_hands(state)) == (result(game["state"]), [])


def test_on_a_phone_as_a_file_in_storage_and_in_a_link(old, release):
    command = [TSX, TESTS / "js/phone/release-2-zeros.js", release / "static/js"]
    read = json.loads(
        subprocess.check_output(command, input=json.dumps([one["file"] for one in old["games"]]).encode())
    )
    for files in zip(*read, strict=True):
        # Python would convert any zeros that the phone had left, so look at the phone's own files too.
        assert [len(file["holes"]) for file in files[: len(SHEETS)]] == [max(sheet[3], default=0) for sheet in SHEETS]
        check(old, [game_state(game_from_dict(file)) for file in files])


def test_a_page_of_release_2_that_was_left_open_shows_the_servers_result(release):
    state = game_state(game_from_dict(TABLE | {"totals": [105, 83, 101]}))
    command = [TSX, TESTS / "js/phone/release-2-result.js", release / "static/js"]
    seen = json.loads(subprocess.check_output(command, input=json.dumps(state).encode()))
    assert seen == [True, "Ben wins with 83", [105, 83, 101]]
