"""One game on several phones that have no server: following it, taking it over, and choosing between copies."""

import io
import json

import pytest
import zxingcpp
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from scorekeeper.wire.game_file import game_to_dict
from tests.browser.phone import IN_SAFARI
from tests.browser.test_carrying_games import (
    TWELVE,
    assert_accessible,
    choose,
    hand_over_link,
    take_over,
    wait_for_game,
    with_game,
)
from tests.browser.test_installed import until
from tests.support.games import NAMES, played_game
from tests.support.sites import IN_CONTROL


@pytest.fixture
def host():
    return "localhost"


def stored_games(phone):
    return phone.page.evaluate("Object.keys(localStorage).filter(key => key.endsWith(':game')).length")


def code_on_screen(phone):
    """What another phone's camera reads, from a picture of the screen at half its size and a little out of focus."""
    expect(phone.page.locator("[data-game-link]")).not_to_have_value("")
    picture = Image.open(io.BytesIO(phone.page.screenshot())).convert("L")
    small = picture.resize((picture.width // 2, picture.height // 2), Image.LANCZOS)
    [code] = zxingcpp.read_barcodes(small.filter(ImageFilter.GaussianBlur(0.6)))
    assert code.text == phone.page.locator("[data-game-link]").input_value()
    phone.button("Close")
    return code.text


def code_from_recap(phone):
    phone.tap("#recap [data-panel=share]")
    return code_on_screen(phone)


def scan(phone, link):
    phone.page.goto(link, wait_until="commit")
    phone.page.wait_for_selector("body.live")


def back_up(phone, site):
    phone.page.goto(f"{site.url}import.html")
    with phone.page.expect_download() as download:
        phone.tap("[data-action=backup]")
    return json.loads(download.value.path().read_bytes())


def restore(phone, site, backup):
    phone.page.goto(f"{site.url}import.html")
    choose(phone, backup)


def records(phone, site):
    phone.page.goto(f"{site.url}people.html")
    phone.expect_text("#counted", "1 finished game")
    return phone.page.locator("#records").inner_text()


@pytest.mark.slow
def test_three_phones_follow_one_game_through_a_correction_a_take_over_and_two_restores(visit, site):
    ana = with_game(visit, {"players": ["Ana", "Ben"], "rules": {"holes": 3}, "holes": [{"hands": [20, None]}]})
    ben, cleo = visit(), visit()
    for phone in (ana, ben, cleo):
        until(phone, IN_CONTROL)
    site.stop()

    ana.press(TWELVE)
    first = code_from_recap(ana)
    for phone in (ben, cleo):
        scan(phone, first)
        phone.expect_text("#following", "after hole 1")
        phone.expect_totals([20, 12])
        expect(phone.page.locator("[data-key]")).to_have_count(0)
    assert_accessible(ben)
    early = back_up(cleo, site)

    ana.press(f"{TWELVE} {TWELVE}")
    ana.open(1, 1)
    ana.tap("[data-slot='0']")
    ana.press("A")
    ana.expect_totals([32, 25])
    scan(ben, second := hand_over_link(ana))
    ben.expect_text("#notice", "New scores in hole 2. A correction in hole 1.")
    ben.expect_text("#following", "after hole 2")
    ben.expect_totals([32, 25])

    take_over(ben)
    ben.press(f"{TWELVE} {TWELVE}")
    scan(ben, second)
    ben.expect_text("#notice", "already has later scores")
    ben.expect_text("#headline", "Ben wins with 37")
    scan(ana, hand_over_link(ben))
    ana.expect_text("#following", "Final scores")
    assert_accessible(ana)

    restore(cleo, site, back_up(ben, site))
    cleo.expect_text("#restored", "1 was brought up to date.")
    restore(ana, site, early)
    ana.expect_text("#restored", "1 was here already, and is unchanged.")
    assert [stored_games(phone) for phone in (ana, ben, cleo)] == [1, 1, 1]
    assert records(ana, site) == records(ben, site) == records(cleo, site)
    cleo.expect_text("#latest", "37")


def test_the_code_for_nine_holes_of_six_players_scans_from_a_small_blurred_picture(visit):
    phone = with_game(visit, game_to_dict(played_game(NAMES[:6])), size=IN_SAFARI)
    hand_over_link(phone)
    phone.expect_text("#share", "An iPhone’s camera opens the game in Safari")
    assert "#copy=" in code_on_screen(phone)


def test_when_both_copies_have_changed_the_person_keeps_one_or_both(visit, site):
    def backup(editor, *hands):
        game = {"id": "g", "edits": {"g": 2, editor: 1}, "players": ["Ana", "Ben"], "holes": [{"hands": hands}]}
        return {"games": [game]}

    phone = visit("import.html")
    choose(phone, backup("a", 3, 4))
    phone.expect_text("#restored", "1 game was added.")
    choose(phone, backup("b", 3, 9))
    phone.expect_text("#choice", "They differ in hole 1.")
    expect(phone.page.locator(".copy-line b")).to_have_text(["3", "4", "3", "9"])
    expect(phone.page.locator(".copy-line small")).to_have_text(["", "Hole 1: 4", "", "Hole 1: 9"])
    assert_accessible(phone)
    phone.tap("[data-keep=first]")
    phone.expect_text("#restored", "1 was here already, and is unchanged.")
    for editor, hand, keep, said in (("b", 9, "second", "1 was brought up to date"), ("c", 7, "both", "1 game was")):
        restore(phone, site, backup(editor, 3, hand))
        phone.tap(f"[data-keep={keep}]")
        phone.expect_text("#restored", said)
    assert sorted(game["holes"][0]["hands"] for game in back_up(phone, site)["games"]) == [[3, 7], [3, 9]]


def test_a_copy_that_release_2_left_is_pointed_out_and_can_be_removed(visit, site):
    game = {"date": "2026-03-06", "players": ["Ana", "Ben"], "rules": {"holes": 2}}
    holes = [{"hands": [3, 4]}, {"hands": [5, 6]}]
    phone = visit("import.html")
    choose(phone, {"format": 2, "games": [game | {"id": "a", "holes": holes[:1]}, game | {"id": "b", "holes": holes}]})
    phone.tap("text=See the games")
    phone.tap("text=Compare the copies")
    phone.tap("[data-keep=second]")
    phone.expect_text("#restored", "1 copy was removed.")
    assert [kept["id"] for kept in back_up(phone, site)["games"]] == ["b"]


def test_start_after_going_back_leads_to_the_same_game(visit):
    phone = visit()
    phone.tap("[data-action=start]")
    wait_for_game(phone)
    first = phone.page.url
    phone.press(TWELVE)
    phone.page.go_back()
    phone.tap("[data-action=start]")
    wait_for_game(phone)
    assert (phone.page.url, stored_games(phone)) == (first, 1)

    phone.menu("Home")
    phone.page.wait_for_load_state()
    phone.tap("[data-action=start]")
    wait_for_game(phone)
    assert stored_games(phone) == 2


def test_a_link_reaches_a_phone_in_another_language_without_a_redirect(visit, site):
    """Safari before iOS 17 drops the fragment, and so the game, when a service worker redirects."""
    link = hand_over_link(with_game(visit, {"players": ["Ana", "Ben"], "holes": [{"hands": [3, 4]}]}))
    german = visit("de/", locale="de-DE")
    until(german, IN_CONTROL)
    site.stop()
    redirected = []
    german.page.on("request", lambda request: request.redirected_from and redirected.append(request.url))
    german.page.goto(link, wait_until="commit")
    expect(german.page.locator("#scores .total")).to_have_text(["3", "4"])
    assert "/de/" in german.page.url
    assert redirected == []
