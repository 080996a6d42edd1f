from playwright.sync_api import expect

SHEET = "Hole,Ana,Ben,Cy,Dot,Eli\n1,12,4,9,9,3\n2,0,19,8,20,2\n3,7,5,9,4,8\n"


def test_the_winner_follows_a_changed_mark_on_a_small_phone(open_phone):
    page = open_phone("/import", size=(320, 568)).page
    page.fill("#pasted", SHEET)
    page.get_by_role("button", name="Continue").click()
    summary, update = page.locator("[data-section=summary]"), page.locator("[data-update]")
    expect(summary).to_contain_text("Eli wins with 13")
    expect(update).to_be_hidden()
    page.fill("#title", "Cabin")

    mark = page.get_by_label("Column F")
    mark.scroll_into_view_if_needed()
    mark.focus()
    before = mark.bounding_box()
    mark.select_option(label="Left out")
    expect(summary).to_contain_text("Ana wins with 19")
    expect(summary).to_be_in_viewport()
    expect(mark).to_be_focused()
    assert abs(mark.bounding_box()["y"] - before["y"]) < 2
    expect(mark).to_be_in_viewport()
    assert min(before["width"], before["height"]) >= 44
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.context.set_offline(True)
    page.get_by_label("Row 4").select_option(label="Left out")
    expect(page.get_by_text("That change could not be shown.")).to_be_visible()
    page.context.set_offline(False)
    update.click()
    expect(summary).to_contain_text("Ana wins with 12")
    page.get_by_role("button", name="Keep this game").click()
    page.wait_for_url("**/games/*")
    assert "Cabin" in page.title()
