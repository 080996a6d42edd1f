"""A seat holds a person: the start form's group, a new name on a seat, colours and retiring."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.test_groups import ONE_HOLE, play
from tests.browser.test_site import start as start_game


def colours(page):
    """The colours at the head of the scorecard, by seat."""
    return [head.get_attribute("data-colour") for head in page.locator("#scores th[data-colour]").all()]


def test_the_start_form_and_the_result_say_which_group_and_one_tap_changes_it(open_phone):
    phone = open_phone(ONE_HOLE)
    page, home = phone.page, phone.page.url.partition("?")[0]
    for _game in range(2):
        expect(page.get_by_role("radiogroup", name="Group")).to_have_count(0)
        play(phone, {"Ana": 4, "Ben": 9, "Cleo": 12})
        page.goto(home)

    family = page.get_by_role("radio", name="Ana, Ben and Cleo")
    expect(family).to_be_checked()
    page.fill("#name_3", "Cloe")
    expect(page.get_by_text("New to this group: Cloe")).to_be_visible()
    assert Axe().run(page).response["violations"] == []
    page.fill("#name_2", "Uma")
    expect(page.get_by_role("radio", name="None")).to_be_checked()
    page.get_by_role("radio", name="None").click()
    play(phone, {"Cleo": 1, "Ana": 2, "Ben": 3})

    page.get_by_role("button", name="Add it to “Ana, Ben and Cleo”").click()
    expect(page.get_by_text("This game is in the group “Ana, Ben and Cleo”.")).to_be_visible()
    assert colours(page) == ["2", "0", "1"]
    page.get_by_role("button", name="Leave it out").click()
    expect(page.get_by_text("This game is in no group.")).to_be_visible()


def test_with_no_server_people_keep_their_colours_are_asked_about_and_can_retire(visit):
    def start(*names):
        page.goto(home)
        start_game(phone, *names)
        phone.press("total")
        for total in range(len(names)):
            phone.total(total)
        expect(page.locator("#headline")).to_contain_text(names[0])

    def retype(seat, old, new, answer):
        page.goto(page.url.replace("game.html", "table.html"))
        page.get_by_label(f"Seat {seat}").fill(new)
        page.get_by_role("button", name="Save names").click()
        expect(page.locator(".who")).to_contain_text(old)
        page.get_by_label(answer).check()
        page.get_by_role("button", name="Save names").click()
        phone.expect_sync("phone")

    phone = visit('index.html?rules={"holes":1}')
    page, home = phone.page, phone.page.url
    people = home.partition("index.html")[0] + "people.html"
    start("Wes", "Anq", "Ben")
    start("Wes", "Ben", "Anq")
    retype(3, "Anq", "Ana", "Yes, correct")
    assert colours(page) == ["0", "2", "1"]
    retype(2, "Ben", "Uma", "No, it is someone else")

    page.goto(people)
    rows = page.locator(".standings tbody tr:visible")
    expect(rows).to_have_text(["1 Wes 2 2", "2 Uma 0 1", "2 Ana 0 2", "2 Ben 0 1"], use_inner_text=True)
    page.get_by_role("link", name="1 Wes").click()
    page.get_by_text("For someone who no longer plays.").click()
    page.get_by_role("button", name="Retire them").click()
    expect(rows).to_have_count(3)
    expect(page.locator(".retired")).to_contain_text("Wes")
    page.goto(home)
    expect(page.locator("#name_1")).to_have_value("Uma")
    expect(page.locator('#known-names [value="Wes"]')).to_have_count(0)

    page.goto(people.replace("people", "import"))
    with page.expect_download() as backup:
        page.click('[data-action="backup"]')
    other = visit("import.html").page
    other.set_input_files("[name=file]", backup.value.path())
    other.click("#import-file button")
    expect(other.get_by_text("2 games").first).to_be_visible()
    other.goto(people)
    expect(other.locator(".retired")).to_contain_text("Wes")
