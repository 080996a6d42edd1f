"""Entering and correcting hands on one phone."""

import json

import pytest
from playwright.sync_api import expect

from scorekeeper.golf.rules import PRESETS, Rules, preset
from tests.browser.phone import LANDSCAPE, LAPTOP, hands
from tests.browser.test_site import exported

TWELVE, NINE = "K 7 Q / 2 7 4", "9 A 5 / 9 3 K"


def test_totals_can_be_negative_zero_or_three_digits(open_phone, new_game, server):
    phone = open_phone(game := new_game())
    phone.press("total")
    for total in (-2, 0, 120):
        phone.total(total)
    phone.expect_text("#question", "Can a hand really score 120?")
    phone.button("Keep 120")
    phone.expect_scores(1, -2, 0, 120, None)
    phone.expect_text("#remarks", "Hole 1 is waiting for Dev.")
    phone.press("digit-1 digit-2 digit-3 digit-4")
    phone.expect_text("#working", "three digits at most")
    phone.press("minus next")
    phone.expect_sync("saved")
    assert hands(server, game, 1) == [-2, 0, 120, -123]


def test_a_skipped_player_is_named_and_holds_up_the_end(open_phone, new_game):
    phone = open_phone(new_game(rules=Rules.from_dict({"holes": 1})))
    phone.press(TWELVE)
    phone.more("Skip Ben")
    phone.press(f"{NINE} 3 4 5 6 8 J")
    phone.expect_text("#remarks", "Hole 1 is waiting for Ben.")
    phone.expect_entering("Ben", 1)
    expect(phone.page.locator("#afterwards [data-action=pdf]")).to_be_hidden()


def test_cancelled_cards_and_the_arithmetic_show_while_typing(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press("9 A 5 9 3")
    expect(phone.page.locator('#cards [data-state="cancelled"] .rank')).to_have_text(["9", "9"])
    phone.expect_text("#working", "Nines cancel: 1 + 5 + 3 = 9")


def test_a_fast_double_tap_is_two_cards_and_pinching_is_allowed(open_phone, new_game):
    phone = open_phone(new_game())
    box = phone.key("K").bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    phone.expect_entering("Ana", 1, "K K")
    expect(phone.key("K")).to_have_css("touch-action", "manipulation")
    assert phone.page.evaluate("visualViewport.scale") == 1
    assert "scal" not in phone.page.locator("meta[name=viewport]").get_attribute("content").replace("initial-scale", "")


def test_a_half_entered_hand_survives_rotation_reload_and_a_closed_tab(open_phone, new_game):
    phone = open_phone(game := new_game())
    phone.open(2, 2)
    phone.press("K 7")
    phone.page.set_viewport_size(dict(zip(("width", "height"), LANDSCAPE, strict=True)))
    phone.expect_entering("Cleo", 2, "K 7")
    phone.page.reload()
    phone.press("Q")
    phone.page.close()
    open_phone(game, tab_of=phone).expect_entering("Cleo", 2, "K 7 Q")


def test_a_wrong_card_in_an_earlier_hole_takes_four_taps_and_entry_resumes(open_phone, new_game, server):
    phone = open_phone(game := new_game(holes=4))
    phone.press(f"{TWELVE} 9 A")
    phone.taps, before = 0, hands(server, game, 2)[1]
    phone.open(2, 1)
    phone.expect_text("#heading", "Correcting hole 2")
    phone.tap(phone.page.locator(".slot").last)
    phone.press("2")
    assert phone.taps == 4
    phone.expect_entering("Ben", 5, "9 A")
    expect(phone.page.locator("#last:visible")).to_contain_text("Ben’s hole 2 is now")
    phone.open(5, 0)
    phone.tap('[data-slot="0"]')
    phone.press("A")
    assert phone.taps == 4 + 3, "one fewer in the hole being played"
    phone.expect_scores(5, 13, None, None, None)
    phone.expect_sync("saved")
    assert hands(server, game, 2)[1] == f"{before.rsplit(' ', 1)[0]} 2" != before
    phone.expect_totals(player["total"] for player in server.state(game["token"])["players"])


def test_a_stored_hand_can_be_typed_over_or_left_alone(open_phone, new_game, server):
    phone = open_phone(game := new_game(holes=1))
    before = hands(server, game, 1)
    phone.open(1, 0)
    phone.press(TWELVE)
    phone.open(1, 1)
    phone.press("retype K K")
    phone.button("Keep")
    phone.open(1, 2)
    phone.press("total")
    phone.total(7)
    phone.expect_sync("saved")
    assert hands(server, game, 1) == [TWELVE, before[1], 7, before[3]]


def test_a_fix_after_the_last_hole_changes_the_winners_and_the_pdf(open_phone, server):
    game = {"players": ["Ana", "Ben", "Cleo"], "rules": {"holes": 1}, "holes": [{"hands": [20, TWELVE, 9]}]}
    phone = open_phone(server.create(game))
    phone.expect_text("#headline", "Cleo wins with 9")
    phone.open(1, 1)
    phone.tap(phone.page.locator(".slot").last)
    phone.press("A")
    phone.expect_text("#headline", "Ben and Cleo win with 9")
    expect(phone.page.locator(".rank-line")).to_have_text(["1stBen9", "1stCleo9", "3rdAna20"])
    assert "Ben and Cleo win with 9" in phone.download_pdf()
    expect(phone.page.locator(".chart")).to_be_visible()


def test_undo_goes_several_steps_deep_also_after_a_reload(open_phone, new_game, server):
    phone = open_phone(game := new_game(rules=preset("doubled")))
    phone.press(f"{TWELVE} out {NINE}")
    phone.open(1, 0)
    phone.press("back " * 6)
    phone.expect_scores(1, None, 9, None, None)
    phone.expect_sync("saved")
    phone.page.reload()
    phone.press("undo")
    phone.expect_scores(1, 12, 9, None, None)
    phone.page.keyboard.type("u" * 14)
    phone.expect_entering("Ana", 1, "K 7 Q 2 7")
    phone.expect_sync("saved")
    assert hands(server, game, 1) == [None] * 4
    assert server.state(game["token"])["holes"][0]["went_out"]["player"] is None
    phone.press("redo")
    phone.expect_scores(1, 12, None, None, None)


def test_going_out_names_its_player_and_its_effect_is_spelt_out(open_phone, new_game):
    phone = open_phone(new_game(names=["North", "East"], rules=preset("doubled")))
    phone.expect_text("header", "North deals")
    phone.press(NINE)
    expect(phone.key("out")).to_have_text("East went out")
    phone.more("North went out")
    expect(phone.cell(1, 0)).to_have_attribute("data-marks", "dealer out")
    phone.press(f"out {TWELVE}")
    phone.expect_text("#recap", "12, doubled to 24: North had 9")
    phone.expect_text("header", "East deals")
    phone.button("Scorecard")
    expect(phone.cell(1, 0)).to_have_accessible_name("Hole 1, North, 9, total 9, dealer, best")
    expect(phone.cell(1, 1)).to_have_accessible_name("Hole 1, East, 24, total 24, out, changed")


@pytest.mark.parametrize(("answer", "score"), [("Ana", 24), ("Nobody", 12)])
def test_if_nobody_is_marked_the_phone_asks_who_went_out(open_phone, new_game, answer, score):
    phone = open_phone(new_game(names=["Ana", "Ben"], rules=preset("doubled")))
    phone.press(f"{TWELVE} {NINE}")
    phone.expect_text("#question", "Who went out in hole 1?")
    phone.tap(phone.page.locator("#question").get_by_role("button", name=answer))
    phone.expect_scores(1, score, 9)
    expect(phone.page.locator("#question")).to_be_hidden()


def test_an_adjustment_in_the_middle_of_a_hand(open_phone, new_game, server):
    phone = open_phone(game := new_game())
    phone.press("K 7 Q")
    phone.more("Add or take off points")
    phone.page.get_by_label("Points", exact=True).fill("five")
    phone.page.keyboard.press("Enter")
    phone.expect_text("#adjustment", "Points are a whole number")
    phone.page.get_by_label("Points", exact=True).fill("−5")
    phone.page.get_by_label("Why").fill("<b>peeked</b>")
    phone.button("Save")
    phone.press("2 7 4")
    phone.expect_text("#last", "Adjusted by −5 (<b>peeked</b>)")
    phone.expect_sync("saved")
    assert server.state(game["token"])["players"][0]["total"] == 7


def test_a_fifth_king_is_a_warning_and_not_a_block(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press(f"K K K 3 4 5 {TWELVE} {NINE}")
    phone.expect_text("#last", "Hole 1 has 5 Kings: too many for 1 deck.")
    phone.expect_scores(1, 12, 12, 9, None)
    expect(phone.page.locator('[data-marks~="check"]')).to_have_count(3)


def test_a_whole_hole_by_keyboard(open_phone, new_game, server):
    phone = open_phone(game := new_game(rules=preset("jokers")), LAPTOP)
    phone.page.keyboard.type("K7Q274" + "10jq/1t9")
    phone.expect_text("#spoken", "Ben scores 50. Now Cleo, hole 1.")
    phone.page.keyboard.type("*55")
    phone.page.keyboard.press("Backspace")
    phone.page.keyboard.type("6o345=-2\n")
    phone.expect_sync("saved")
    assert hands(server, game, 1) == [TWELVE, "10 J Q / A 10 9", "Joker 5 6 / 3 4 5", -2]
    assert server.state(game["token"])["holes"][0]["went_out"]["player"] == "p3"


def test_a_long_game_takes_no_more_taps_and_keeps_the_hole_in_view(open_phone, new_game):
    phone = open_phone(new_game(names=[""] * 12, rules=Rules.from_dict({"holes": 36}), holes=30))
    phone.press(TWELVE)
    phone.expect_entering("Player 2", 31, "")
    expect(phone.cell(31, 1)).to_be_in_viewport(ratio=0.9)


def test_a_rematch_is_one_tap(open_phone, new_game):
    phone = open_phone(new_game(holes=9))
    phone.button("Rematch")
    phone.expect_entering("Ana", 1, "")
    phone.expect_text("header", "Ben deals")


@pytest.mark.parametrize(
    ("now", "date"), [("03-07T00:30", "03-06"), ("03-07T09:00", "03-07"), ("03-14T00:30", "03-14")]
)
def test_a_rematch_after_midnight_keeps_its_evenings_date(open_phone, visit, server, now, date):
    game = {"date": "2026-03-06", "rules": {"holes": 1}, "players": ["Nell", "Ravi"], "holes": [{"hands": [4, 10]}]}
    on_server, alone = open_phone(server.create(game), timezone_id="UTC"), visit("import.html", timezone_id="UTC")
    alone.page.set_input_files("[name=file]", {"name": "a.json", "mimeType": "", "buffer": json.dumps(game).encode()})
    alone.tap("#import-file button")
    for phone in (on_server, alone):
        phone.expect_text("#headline", "Nell wins")
        phone.page.clock.set_fixed_time(f"2026-{now}:00Z")
        phone.button("Rematch")
        expect(phone.page.locator("#owner-hole")).to_have_text("Hole 1")
        assert json.loads(exported(phone))["date"] == f"2026-{date}"


def test_a_game_a_switch_and_one_more_player_all_reach_the_new_game(open_phone):
    phone = open_phone("/")
    phone.tap("[data-action=rules]")
    phone.tap(phone.page.get_by_label("Eight cards"))
    phone.tap(phone.page.get_by_label("doubles your score"))
    phone.button("Add a player")
    phone.button("Start")
    phone.page.wait_for_url("**/games/*")
    rules = phone.page.evaluate("fetch(`/api${location.pathname}`).then(answer => answer.json())")["rules"]
    assert rules == Rules.from_dict({**PRESETS["eight-card"], **PRESETS["doubled"]}).to_dict()
    expect(phone.page.locator("#scores .total")).to_have_count(5)
