"""A family's three Sundays, across two phones."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

ONE_HOLE = '/?rules={"holes":1}'


def play(phone, totals, type_names=True):
    """From the start form to the result."""
    page = phone.page
    if type_names:
        page.select_option("#players", str(len(totals)))
        for seat, name in enumerate(totals, 1):
            page.fill(f"#name_{seat}", name)
    page.click('[data-action="start"]')
    phone.expect_sync("saved")
    phone.press("total")
    for total in totals.values():
        phone.total(total)
    expect(page.get_by_role("link", name="All our games")).to_be_visible()
    phone.expect_sync("saved")


def expect_standings(phone, *rows):
    expect(phone.page.locator("#standings tbody tr")).to_have_text(rows, use_inner_text=True)


def test_three_sundays_across_two_phones(open_phone):
    first = open_phone(ONE_HOLE)
    home = first.page.url.partition("?")[0]
    play(first, {"Ana": 4, "Ben": 9, "Cleo": 12})

    first.page.goto(home)
    expect(first.page.get_by_text("Your groups")).to_have_count(0)
    play(first, {"Ben": 3, "Cleo": 8, "Ana": 6})
    first.page.get_by_role("link", name="All our games").click()
    expect(first.page.locator("h1")).to_have_text("Ana, Ben and Cleo")
    expect_standings(first, "1 Ana 1 2", "1 Ben 1 2", "3 Cleo 0 2")
    first.page.get_by_role("link", name="Share").click()
    link = first.page.get_by_label("Link: To play and change").input_value()

    second = open_phone("/groups/" + link.rpartition("/")[2], size=(320, 568))
    second.page.locator("#standings").get_by_role("link", name="Ben").click()
    second.page.get_by_text("Change the name").click()
    second.page.get_by_label("Name", exact=True).fill("Benjamin")
    second.page.get_by_role("button", name="Save").click()
    second.page.get_by_role("link", name="New game").click()
    expect(second.page.locator("#name_1")).to_have_value("Benjamin")
    play(second, {"Benjamin": 0, "Cleo": 1, "Ana": 5}, type_names=False)

    first.page.goto(home)
    first.page.get_by_role("link", name="Standings, records").click()
    expect_standings(first, "1 Benjamin 2 3 4.0", "2 Ana 1 3 5.0", "3 Cleo 0 3 7.0")
    second.page.get_by_role("link", name="All our games").click()
    expect(second.page.locator(".record-tile", has_text="Winning streak now")).to_contain_text("Benjamin")
    assert second.page.evaluate("document.documentElement.scrollWidth") <= 320
    assert Axe().run(second.page).response["violations"] == []
