"""Games leaving a phone that has no server: to another phone, to a file, and to the home screen."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorekeeper.golf.rules import Rules
from scorekeeper.wire.game_file import game_to_dict
from tests.browser.phone import SMALL
from tests.browser.test_installed import until
from tests.support.games import NAMES, played_game
from tests.support.sites import ALL_KEPT, IPHONE

TWELVE = "K 7 Q / 2 7 4"


@pytest.fixture
def host():
    return "localhost"


def choose(phone, content):
    phone.page.set_input_files(
        "#file", {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(content).encode()}
    )
    phone.tap("#import-file button")


def wait_for_game(phone):
    phone.page.wait_for_url("**/game.html?*")
    phone.expect_sync("phone")


def take_over(phone):
    phone.tap("[data-action=take-over]")
    wait_for_game(phone)


def follow(phone, link):
    with phone.page.expect_navigation(wait_until="networkidle"):
        phone.tap(phone.page.get_by_role("link", name=link, exact=True))


def with_game(visit, game, **options):
    phone = visit("import.html", **options)
    choose(phone, game)
    wait_for_game(phone)
    return phone


def hand_over_link(phone):
    phone.button("Menu")
    phone.button("Share with other phones")
    expect(field := phone.page.locator("[data-game-link]")).not_to_have_value("")
    return field.input_value()


def paste(phone, link):
    phone.page.get_by_label("Paste a link").fill(link)
    phone.button("Open")


def assert_accessible(phone):
    results = Axe().run(phone.page)
    assert results.violations_count == 0, results.generate_report()


def test_a_game_is_handed_to_another_phone_with_the_server_gone(visit, site):
    giver, taker = with_game(visit, game_to_dict(played_game(holes=8))), visit()
    until(taker, ALL_KEPT)
    giver.page.wait_for_load_state("networkidle")
    site.stop()
    giver.press(TWELVE)
    link = hand_over_link(giver)
    giver.expect_text("#share", "Live play on several phones needs a server")
    expect(giver.page.locator("#hand-over svg")).to_be_visible()
    assert_accessible(giver)

    taker.page.goto(link[:-20])
    taker.expect_text(".error-summary", "damaged or cut short")
    taker.page.goto(link, wait_until="commit")
    take_over(taker)
    taker.expect_scores(9, 12, None, None, None)
    taker.expect_totals(giver.page.locator("#scores .total").all_text_contents())
    taker.press(TWELVE)
    taker.page.goto(link, wait_until="commit")
    wait_for_game(taker)
    taker.expect_scores(9, 12, 12, None, None)
    giver.expect_scores(9, 12, None, None, None)


def test_a_game_too_long_for_a_code_still_has_its_link(visit):
    phone = with_game(visit, game_to_dict(played_game(NAMES, Rules.from_dict({"holes": 36}), holes=35)))
    link = hand_over_link(phone)
    expect(phone.page.locator("#hand-over svg")).to_be_hidden()
    expect(phone.page.get_by_text("too long for a QR code")).to_be_visible()
    other = visit("import.html")
    paste(other, link)
    take_over(other)
    other.expect_entering("Ana", 36)


def test_the_home_screen_is_offered_at_the_end_of_a_game_and_its_steps_carry_the_games_over(visit):
    spy = "navigator.storage.persist = async () => (window.persisted = true)"
    game = {"title": "Cabin", "players": ["Ana", "Ben"], "rules": {"holes": 1}, "holes": [{"hands": [20, None]}]}
    safari = with_game(visit, game, before=spy, user_agent=IPHONE, permissions=["clipboard-read", "clipboard-write"])
    expect(offer := safari.page.locator("#home-screen-offer")).to_be_hidden()
    safari.press(TWELVE)
    assert safari.page.evaluate("window.persisted")
    expect(offer).to_contain_text("seven days")
    follow(safari, "Keep them safe")
    safari.button("Copy my games")
    safari.expect_text("#copy-games", "Copied")
    copied = safari.page.evaluate("navigator.clipboard.readText()")
    assert_accessible(safari)

    app = visit(before="navigator.standalone = true", user_agent=IPHONE)
    follow(app, "Paste a link")
    paste(app, "hello")
    app.expect_text(".error-summary", "not a link to a game")
    paste(app, copied)
    app.expect_text("#restored", "1 game was added.")
    follow(app, "See the games")
    app.expect_text("main", "Ben wins with 12")
    expect(app.page.locator("#home-screen-offer")).to_be_hidden()

    follow(safari, "Home")
    safari.button("Not now")
    safari.page.reload()
    safari.expect_text("main", "Ben wins with 12")
    expect(offer).to_be_hidden()


def test_a_backup_restores_once_on_a_new_phone_and_fills_its_table_of_people(visit):
    def game(day, ana, ben, **rules):
        holes = [{"hands": [ana, ben, 50]}]
        return {"date": day, "players": ["Ana", "ben", ""], "rules": {"holes": 1} | rules, "holes": holes}

    old = visit("import.html")
    games = [game("2025-12-14", 3, 20), game("2025-12-21", 30, TWELVE), game("2025-12-28", 6, 10)]
    choose(old, {"games": [*games, game("2026-01-11", 9, -2, cards=4)]})
    with old.page.expect_download() as download:
        old.button("Back up every game")
    backup = json.loads(download.value.path().read_bytes())

    new = visit("import.html", size=SMALL)
    choose(new, backup)
    new.expect_text("#restored", "4 games were added.")
    choose(new, backup)
    new.expect_text("#restored", "0 games were added. 4 were here already")
    follow(new, "See the games")
    follow(new, "All our games")
    figures = new.page.locator(".standings tbody tr > *")
    expect(figures).to_have_text(["1 Ana", "2", "4", "13.0", "2 ben", "2", "4", "14.0"])
    expect(new.page.locator(".record-tile", has_text="Best hand").get_by_role("img")).to_have_accessible_name(TWELVE)
    assert_accessible(new)
    new.page.select_option("#year", "2025")
    expect(figures).to_have_text(["1 Ana", "2", "3", "13.0", "2 ben", "1", "3", "14.0"])
