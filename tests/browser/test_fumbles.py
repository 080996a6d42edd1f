"""A tap too many, or in the wrong place, changes nothing that the person did not mean."""

import pytest
from playwright.sync_api import expect

from scorekeeper.golf.rules import preset
from tests.browser.phone import SMALL, enter_elsewhere
from tests.games import NAMES

TWELVE, NINE = "K 7 Q / 2 7 4", "9 A 5 / 9 3 K"


def double_tap(phone, target):
    """As the browser reports it: two clicks in one place, 100 ms apart by their own clock."""
    box = target.bounding_box()
    devtools, now = phone.page.context.new_cdp_session(phone.page), phone.page.evaluate("Date.now()") / 1000
    for delay in (0, 0.1):
        for kind in ("mousePressed", "mouseReleased"):
            click = {
                "x": box["x"] + 20,
                "y": box["y"] + 20,
                "button": "left",
                "clickCount": 1,
                "timestamp": now + delay,
            }
            devtools.send("Input.dispatchMouseEvent", {"type": kind, **click})


def test_back_stops_at_a_hand_that_was_opened_to_be_cleared(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press("total")
    for total in range(1, 7):
        phone.total(total)
    phone.open(1, 1)
    phone.press("back back back")
    phone.expect_entering("Ben", 1)
    phone.expect_scores(1, 1, None, 3, 4)
    phone.expect_scores(2, 5, 6, None, None)


def test_back_only_shows_a_hand_that_someone_else_has_corrected(open_phone, new_game, server):
    phone = open_phone(game := new_game())
    phone.press("total")
    phone.total(5)
    phone.expect_sync("saved")
    enter_elsewhere(server, game, 1, "p1", 8)
    phone.expect_scores(1, 8, None, None, None)
    phone.press("back")
    phone.expect_text("#digits", "8")
    phone.expect_scores(1, 8, None, None, None)


def test_back_returns_from_a_mistaken_next(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press(f"{TWELVE} 9 A 5 next back")
    phone.expect_entering("Ben", 1, "9 A 5")


def test_once_undo_has_restored_a_hand_the_next_cards_go_to_the_next_player(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press(f"{TWELVE} {NINE} {'back ' * 12} undo undo 3 4 5 6 8 J")
    phone.expect_scores(1, 12, 9, 36, None)


def test_a_stray_key_on_an_old_hand_is_not_saved_and_the_page_says_so(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press(TWELVE)
    phone.open(1, 0)
    phone.press("9")
    phone.open(1, 1)
    phone.expect_text("#remarks", "What you typed over Ana’s hole 1 is not saved.")
    phone.expect_scores(1, 12, None, None, None)


def test_next_does_not_leave_a_correction_half_made(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press(f"{TWELVE} back back 8 next")
    phone.expect_entering("Ana", 1, "K 7 Q 2 8")
    phone.expect_text("#working", "Finish the hand")


def test_a_double_tap_on_save_skips_nobody(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press("total digit-5")
    double_tap(phone, phone.key("next"))
    phone.expect_scores(1, 5, None, None, None)
    phone.expect_entering("Ben", 1)


def test_a_double_tap_answers_one_question_and_its_effect_is_spelt_out(open_phone, server):
    holes = [{"hands": [12, 9]}]
    phone = open_phone(server.create({"players": ["Ana", "Ben"], "rules": "doubled", "holes": holes}))
    phone.press(f"{TWELVE} {NINE}")
    double_tap(phone, phone.page.locator(".answer").first)
    phone.expect_text("#last", "Ana went out with 12, doubled to 24: Ben had 9.")
    phone.expect_text("#question", "Who went out in hole 1?")


def test_a_keypad_that_is_a_hole_ahead_says_so_on_its_went_out_button(open_phone, new_game):
    phone = open_phone(new_game())
    phone.open(2, 1)
    expect(phone.key("out")).to_have_text("Ben went out in hole 2")


def test_cards_for_someone_who_has_just_left_go_to_nobody_else(open_phone, new_game, server):
    phone = open_phone(game := new_game(holes=2))
    phone.press("K 7 Q")
    server.api("PATCH", f"/games/{game['token']}/players/p1", {"until_hole": 2, "base": 0})
    phone.expect_text("#notice", "took that hand out of hole 3")
    expect(phone.key("K")).to_be_hidden()


def test_on_a_small_phone_every_answer_and_every_total_is_in_view(open_phone, new_game, server):
    game = new_game(names=NAMES[:8], rules=preset("doubled"))
    for seat in range(1, 9):
        enter_elsewhere(server, game, 1, f"p{seat}", seat)
    phone = open_phone(game, SMALL)
    for part in phone.page.locator(".answer, #scores .total").all():
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("answer", "headline"), [("Save it", "Ben wins with 15"), ("As it was", "Ana wins with 12")])
def test_a_whole_change_that_was_left_unsaved_is_asked_about(open_phone, server, answer, headline):
    game = {"players": ["Ana", "Ben"], "rules": {"holes": 1}, "holes": [{"hands": [TWELVE, 15]}]}
    phone = open_phone(server.create(game))
    phone.open(1, 0)
    phone.press("Q")
    phone.button("Scorecard")
    phone.expect_text("#question", "Your change to Ana’s hole 1 is not saved yet.")
    phone.button(answer)
    expect(phone.page.locator("#question")).to_be_hidden()
    phone.expect_text("#headline", headline)


def test_while_a_hole_has_nobody_out_the_next_holes_button_names_its_hole(open_phone, new_game):
    phone = open_phone(new_game(names=["Ana", "Ben"], rules=preset("doubled")))
    phone.press(f"{TWELVE} {NINE}")
    expect(phone.key("out")).to_have_text("Ana went out in hole 2")


def test_undo_takes_back_a_tap_before_a_hand_and_says_what_a_hand_was(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press(f"{TWELVE} A 8 undo")
    phone.expect_entering("Ben", 1, "A")
    phone.expect_scores(1, 12, None, None, None)
    phone.press("undo undo")
    phone.expect_entering("Ana", 1, "")
    phone.expect_text("#notice", f"Undid the change to Ana’s hole 1, which was {TWELVE}.")


def test_typing_over_a_hand_that_was_only_looked_at_is_announced(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press(TWELVE)
    phone.open(1, 0)
    expect(phone.key("next")).to_have_text("Done")
    phone.press(NINE)
    phone.expect_text("#notice", "Changed Ana’s hole 1 from 12 to 9.")


def adjust(phone, points):
    phone.button("Adjust")
    phone.page.get_by_label("Points", exact=True).fill(str(points))
    phone.button("Save")


def test_after_adjusting_an_old_hand_entry_resumes(open_phone, new_game):
    phone = open_phone(new_game(names=["Ana", "Ben"]))
    phone.press(f"{TWELVE} {NINE}")
    phone.open(1, 0)
    adjust(phone, 5)
    phone.press(NINE)
    phone.expect_totals([26, 9])


def test_undoing_an_adjustment_in_the_middle_of_a_hand_is_no_conflict(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press("K 7 Q")
    adjust(phone, 5)
    phone.press("undo 2 7 4")
    phone.expect_sync("saved")
    phone.expect_scores(1, 12, None, None, None)


def test_the_o_key_marks_the_hand_being_typed_or_else_the_one_just_scored(open_phone, new_game):
    phone = open_phone(new_game())
    phone.page.keyboard.type("K7Q274o")
    expect(phone.cell(1, 0)).to_have_attribute("data-marks", "dealer out")
    phone.page.keyboard.type("9o")
    expect(phone.cell(1, 1)).to_have_attribute("data-marks", "out")


@pytest.mark.parametrize(
    ("keys", "cards"),
    [
        ("3 4 5 back undo", "3 4 5"),
        ("3 back undo", "3"),
        ("3 4 next undo", "3 4"),
        ("back undo", ""),
        ("3 4 5 undo undo 9", "3 9"),
    ],
)
def test_undo_takes_back_whatever_was_tapped_last(open_phone, new_game, keys, cards):
    phone = open_phone(new_game())
    phone.press(f"{TWELVE} {keys}")
    phone.expect_entering("Ben", 1, cards)
    phone.expect_scores(1, 12, None, None, None)


def test_after_a_reload_undo_still_starts_with_the_hand_being_typed(open_phone, new_game):
    phone = open_phone(new_game())
    phone.press(f"{TWELVE} 3 4 5")
    phone.expect_sync("saved")
    phone.page.reload()
    phone.press("undo undo")
    phone.expect_entering("Ben", 1, "3")
    phone.expect_scores(1, 12, None, None, None)
    phone.press("undo undo")
    phone.expect_scores(1, None, None, None, None)


def test_the_o_key_leaves_a_hand_from_holes_ago_alone(open_phone, new_game, server):
    phone = open_phone(game := new_game(names=["Ana", "Ben"]))
    phone.press(f"{TWELVE} {NINE}")
    for player in ("p1", "p2"):
        enter_elsewhere(server, game, 2, player, 5)
    phone.expect_entering("Ana", 3)
    phone.page.keyboard.type("o")
    expect(phone.key("out")).to_have_attribute("aria-pressed", "true")


def test_next_on_a_players_own_phone_stays_with_that_player(open_phone, new_game):
    phone = open_phone(new_game())
    phone.button("Menu")
    phone.tap(phone.page.locator("#me").get_by_role("button", name="Ben"))
    phone.press("next")
    phone.expect_entering("Ben", 2)
