"""“Our games” on a phone with no server."""

from playwright.sync_api import expect

from tests.browser.test_carrying_games import assert_accessible
from tests.browser.test_following import back_up, restore
from tests.support.clubs import game


def test_two_spellings_are_merged_and_restored_and_a_record_leads_to_its_game(visit, site):
    scores = [{"Ana": 4, "Ben": 9}, {"<b>Anna": 2, "Ben": 9}, {"Ana": 9, "Ben": 3}]
    phone, other = visit(), visit()
    restore(phone, site, {"format": 2, "games": [game(one, f"2026-03-0{day}") for day, one in enumerate(scores, 1)]})
    phone.expect_text("main", "3 games")
    phone.page.goto(f"{site.url}people.html")
    phone.tap(phone.page.locator(".placed", has_text="<b>Anna"))
    phone.tap(phone.page.get_by_text("Merge two names"))
    phone.page.select_option("#same_as", "Ben")
    phone.button("Make them one person")
    phone.expect_text(".error-summary", "played in the same game")
    phone.page.select_option("#same_as", "Ana")
    phone.button("Make them one person")
    expect(phone.page.locator("h1")).to_have_text("Ana")
    expect(phone.page.locator(".record-tile", has_text="Average game")).to_contain_text("5.0")
    phone.expect_text(".head-to-heads", "2 – 1")
    assert_accessible(phone)

    restore(other, site, back_up(phone, site))
    other.expect_text("main", "3 games")
    other.page.goto(f"{site.url}people.html")
    expect(other.page.locator(".placed bdi")).to_have_text(["Ana", "Ben"])
    other.tap(other.page.locator(".record-tile", has_text="Best game").get_by_role("link"))
    other.expect_text("#headline", "Ana wins with 2")
