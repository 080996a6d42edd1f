"""A game's final totals, typed from paper."""

from playwright.sync_api import expect


def test_on_a_phone_alone_totals_are_typed_questioned_and_corrected_and_the_holes_come_later(visit):
    phone = visit("import.html")
    page = phone.page
    game = b'{"players": ["Ana", "Ben"], "rules": {"holes": 2}, "date": "unknown"}'
    page.set_input_files("[name=file]", {"name": "game.json", "mimeType": "application/json", "buffer": game})
    page.locator("form:has([name=file]) button.primary").click()
    phone.menu("Print or save", "Type the final totals")
    page.get_by_label("Ana").fill("880")
    page.get_by_label("Ben").fill("15")
    phone.button("Save")
    expect(page.locator(".error-summary")).to_contain_text("Ana: Is 880 right?")
    phone.button("Save")
    phone.expect_text("#headline", "Ben wins with 15")
    page.get_by_role("link", name="Correct the totals").click()
    page.get_by_label("Ana").fill("13")
    phone.button("Save")
    phone.expect_text("#headline", "Ana wins with 13")
    phone.expect_text("#remarks", "Only the totals are known.")

    phone.open(1, 0)
    phone.press("total")
    for score in (6, 7, 7, 5):
        phone.total(score)
    phone.expect_text("#headline", "Ben wins with 12")
    expect(page.locator("#remarks")).to_contain_text("holes add up to 12, not the 15 that was typed")
    page.locator("#undo-result").click()
    phone.expect_text("#headline", "Ana wins with 13")


def test_typed_boxes_outlive_a_save_with_no_connection(open_phone, new_game):
    game = new_game()
    page = open_phone(f"/games/{game['token']}/paper?back=evening").page
    address = page.url
    page.fill("#hand-1-p1", "7")
    page.fill("#total-p2", "64")
    page.context.set_offline(True)
    page.get_by_role("button", name="Save").click()
    expect(page.locator("[data-unsent]")).to_be_visible()
    page.context.set_offline(False)
    page.goto(address.partition("/paper")[0])
    page.goto(address)
    expect(page.locator("#hand-1-p1")).to_have_value("7")
    expect(page.locator("#total-p2")).to_have_value("64")
