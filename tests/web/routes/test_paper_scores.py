import random

import pytest

from scorekeeper.golf.game import new_game
from scorekeeper.golf.paper_scores import with_final_totals
from scorekeeper.golf.rules import PRESETS, Rules
from scorekeeper.golf.scorecard import scorecard
from tests.support.forms import fields_of, parse, text_of
from tests.support.games import NAMES


@pytest.fixture
def sheet(client):
    """Starts a game for Ana and Ben. Gives its API address, and a function that fills in its form.

    That is the form as it was at the start, or `page`, or with `page=None` a fresh one.
    """

    def start(**rules):
        token = client.post("/api/games", json={"players": NAMES[:2], "rules": rules}).json["token"]
        page = client.get(f"/games/{token}/paper")

        def send(fields, page=page, query=""):
            page = page or client.get(f"/games/{token}/paper")
            shown = {field.get("name"): field.get("value", "") for field in parse(page).iter("input")}
            shown = {name: value for name, value in shown.items() if "-" in name or name in ("date", "holes")}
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
        ({}, {"total-p1": "7", "total-p2": "8", "holes": "10"}, "must be from 1 to 9"),
        ({}, {"hand-1-p1": "3", "hand-1-p2": "4", "total-p1": "3", "total-p2": "5"}, "Say how many holes were played"),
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


def hands(state):
    return [entry["hand"] for hole in state["holes"] for entry in hole["entries"]]


def test_totals_make_up_no_hands_and_can_be_corrected_and_cleared(client, sheet):
    api, send = sheet()
    send({"total-p1": "83", "total-p2": "105"})
    state = client.get(api).json
    assert (totals(state), state["decided"], set(hands(state))) == ([83, 105], True, {None})
    send({"total-p2": "80"}, page=None)
    assert [(one["total"], one["winner"]) for one in client.get(api).json["players"]] == [(83, False), (80, True)]
    send({"total-p1": "", "total-p2": ""}, page=None)
    assert not client.get(api).json["finished"]


def test_holes_typed_later_are_not_added_to_the_totals_and_count_once_all_are_in(client, sheet):
    api, send = sheet(holes=2, **PRESETS["doubled"])
    page = api.removeprefix("/api")
    send({"total-p1": "13", "total-p2": "15"})
    send({"hand-1-p1": "6", "hand-1-p2": "7"}, page=None)
    assert totals(client.get(api).json) == [13, 15]
    send({"hand-2-p1": "7", "hand-2-p2": "5"}, page=None)
    state = client.get(api).json
    assert (totals(state), state["decided"]) == ([13, 12], True)
    assert "Ben’s holes add up to 12, not the 15 that was typed" in text_of(client.get(page))
    assert "totals" not in client.get(f"{page}/game.json").json
    send({"total-p2": "12"}, page=None)
    assert "that was typed" not in text_of(client.get(page))


@pytest.mark.parametrize(("typed", "length"), [((12, 18), 6), ((30, 40), None)])
def test_six_holes_that_add_up_to_the_totals_are_a_six_hole_game(client, sheet, typed, length):
    api, send = sheet()
    grid = {f"hand-{hole}-{player}": score for hole in range(1, 7) for player, score in (("p1", 2), ("p2", 3))}
    send(grid | {"total-p1": typed[0], "total-p2": typed[1]})
    state = client.get(api).json
    assert (tuple(totals(state)), state["decided"], state["ended_after"]) == (typed, True, length)
    assert hands(state)[12:] == [None] * 6


def test_an_unlikely_total_is_questioned_once(client, sheet):
    api, send = sheet()
    asked = send({"total-p1": "880", "total-p2": "90"})
    assert "Ana: Is 880 right?" in text_of(asked)
    assert "Ana: Is 808 right?" in text_of(send({"total-p1": "808"}, asked))
    assert client.get(api).json["revision"] == 0
    assert send({}, asked).status_code == 303
    assert send({"total-p2": "91"}, page=None).status_code == 303
    assert totals(client.get(api).json) == [880, 91]


def test_two_phones_that_correct_different_totals_keep_both(client, sheet):
    api, send = sheet()
    send({"total-p1": "83", "total-p2": "105"})
    opened = client.get(f"{api.removeprefix('/api')}/paper")
    send({"total-p1": "38"}, opened)
    send({"total-p2": "50"}, opened)
    assert totals(client.get(api).json) == [38, 50]
    assert "Total for Ana was changed by someone else" in text_of(send({"total-p1": "39"}, opened))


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


def test_a_sheet_that_is_sent_twice_gives_its_remark_once(client, sheet):
    api, send = sheet(holes=1)
    page = api.removeprefix("/api")
    send({"total-p1": "6", "total-p2": "8"})
    fields = fields_of(client.get(f"{page}/paper"), "date") | {"hand-1-p1": "6", "hand-1-p2": "7"}
    assert [client.post(f"{page}/paper", data=fields).status_code for _ in range(2)] == [303, 303]
    assert parse(client.get(page)).find(".//*[@id='notice']").text.count("add up to 7") == 1


@pytest.mark.parametrize(("answer", "decided"), [("?", False), ("", True), ("p1", True)])
def test_a_question_that_was_left_open_on_a_phone_stays_open_until_it_is_answered(client, sheet, answer, decided):
    api, send = sheet(holes=2, **PRESETS["doubled"])
    for player in ("p1", "p2"):
        client.put(f"{api}/holes/1/players/{player}", json={"hand": 5})
    [first, second] = parse(client.get(f"{api.removeprefix('/api')}/paper")).iter("select")
    assert (first[0].get("value"), second[0].get("value")) == ("?", "")
    send({"out-1": answer, "hand-1-p1": "6", "hand-2-p1": "3", "hand-2-p2": "4"}, page=None)
    state = client.get(api).json
    assert (state["finished"], state["decided"]) == (True, decided)
