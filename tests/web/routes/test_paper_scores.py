import random

import pytest

from scorekeeper.golf.game import new_game
from scorekeeper.golf.paper_scores import with_final_totals
from scorekeeper.golf.rules import PRESETS, Rules
from scorekeeper.golf.scorecard import scorecard
from tests.support.forms import parse, text_of
from tests.support.games import NAMES


@pytest.fixture
def sheet(client):
    """Starts a game for Ana and Ben. Gives its API address, and a function that fills in its form."""

    def start(**rules):
        token = client.post("/api/games", json={"players": NAMES[:2], "rules": rules}).json["token"]
        page = client.get(f"/games/{token}/paper")

        def send(fields, page=page, query=""):
            shown = {field.get("name"): field.get("value", "") for field in parse(page).iter("input")}
            shown = {name: value for name, value in shown.items() if "-" in name or name == "date"}
            return client.post(f"/games/{token}/paper{query}", data=shown | fields)

        return f"/api/games/{token}", send

    return start


def totals(state):
    return [player["total"] for player in state["players"]]


def test_a_grid_takes_points_cards_who_went_out_and_a_date(client, sheet):
    api, send = sheet(holes=2, **PRESETS["doubled"])
    grid = {"hand-1-p1": "K7Q274", "hand-1-p2": "−2", "out-1": "p1", "hand-2-p1": "3", "hand-2-p2": "10+4"}
    assert send(grid | {"date": "2026-03-06", "total-p1": "27"}).status_code == 303
    state = client.get(api).json
    assert (totals(state), state["finished"], state["date"]) == ([27, 12], True, "2026-03-06")
    assert state["holes"][1]["went_out"]["nobody"]


@pytest.mark.parametrize(
    ("rules", "fields", "cause"),
    [
        ({}, {"hand-1-p1": "7", "hand-2-p2": "kk"}, "Hole 2, Ben: 2 cards"),
        ({"holes": 1}, {"hand-1-p1": "7", "hand-1-p2": "1", "total-p1": "8"}, "Ana’s holes add up to 7, not 8"),
        ({}, {"total-p1": "lots"}, "Ana: “lots” is not a whole number"),
        ({"limit": 100}, {"total-p1": "104", "total-p2": "80"}, "Say how many holes were played"),
        ({"standings": {"by": "holes"}}, {"total-p1": "7", "total-p2": "8"}, "needs every hole’s scores"),
        ({}, {"total-p1": "7"}, "every player needs a total"),
        ({}, {"date": "soon"}, "Date: "),
    ],
)
def test_a_mistake_is_named_and_nothing_is_saved_or_lost(client, sheet, rules, fields, cause):
    api, send = sheet(**rules)
    response = send(fields)
    assert (response.status_code, client.get(api).json["revision"]) == (422, 0)
    assert cause in text_of(response)
    assert fields.items() <= {(field.get("name"), field.get("value")) for field in parse(response).iter("input")}


def test_another_phones_hand_is_kept_unless_this_form_changed_it_and_insists(client, sheet):
    api, send = sheet()
    for player in ("p1", "p2"):
        client.put(f"{api}/holes/1/players/{player}", json={"hand": 5})
    refused = send({"hand-1-p1": "9"})
    assert "Hole 1, Ana was changed by someone else" in text_of(refused)
    assert send({}, refused).status_code == 303
    assert totals(client.get(api).json) == [9, 5]


def test_totals_alone_finish_a_game_to_a_limit(client, sheet):
    api, send = sheet(limit=100)
    send({"total-p1": "104", "total-p2": "80", "holes": "6"})
    state = client.get(api).json
    assert (totals(state), state["finished"]) == ([104, 80], True)


@pytest.mark.parametrize(("back", "followed"), [("/groups/abc/evenings/2026-03-06", True), ("//example.org", False)])
def test_saving_leads_back_only_to_an_evening(sheet, back, followed):
    assert (sheet()[1]({}, query=f"?back={back}").location == back) == followed


@pytest.mark.parametrize(
    "rules", [{}, PRESETS["skyjo"], {"each_hole": {"lowest": {"plus": -3}, "tied": {"plus": 5}}}, {"holes": 18}]
)
def test_final_totals_come_out_as_typed_whatever_the_rules_do_to_a_hole(rules):
    rng = random.Random(1)
    for _ in range(20):
        game = new_game(NAMES[:4], Rules.from_dict(rules))
        typed = {player.id: rng.randint(-5, 130) for player in game.players}
        scored = scorecard(with_final_totals(game, typed, 9))
        assert ([standing.total for standing in scored.players], scored.finished) == (list(typed.values()), True)
        assert [standing.holes_won for standing in scored.players] == [0] * 4
