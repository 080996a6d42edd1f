"""Records and milestones on the result screen and in its picture, with a server and on a phone alone."""

import json

from playwright.sync_api import expect

from tests.support.clubs import game

EARLIER = [
    game({"Ana": 10, "Ben": 20} if day % 2 else {"Ana": 20, "Ben": 10}, f"2026-03-0{day}") for day in range(1, 7)
]
TONIGHT = game({"Ana": 4, "Ben": None}, "2026-04-01")
SHOWN = ["Best game ever Ana · 4, beating 10", "Personal best Ben · 9, beating 10"]
NOTE_DRAWN_TEXT = """window.drawn = [];
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (...given) {
  drawn.push(given[0]);
  fillText.apply(this, given);
}"""


def end_game(phone):
    phone.press("9 K K K K K")
    expect(phone.page.locator(".milestone")).to_have_text(SHOWN)


def picture_text(phone):
    phone.tap("[data-share=result]")
    expect(phone.page.locator("#share-result")).to_be_visible()
    text = phone.page.evaluate("drawn.splice(0)")
    phone.page.keyboard.press("Escape")
    return text


def test_a_phone_that_holds_the_group_sees_its_records_until_a_correction(open_phone, server):
    group = server.api("POST", "/groups", {"games": EARLIER})[1]["token"]
    tonight = server.api("POST", f"/groups/{group}/games", TONIGHT)[1]
    phone = open_phone(tonight, tab_of=open_phone(f"/groups/{group}"), before=NOTE_DRAWN_TEXT)
    end_game(phone)
    assert {"Best game ever", "Ana · 4, beating 10", "Personal best"} <= set(picture_text(phone))

    guest = open_phone("/", before=NOTE_DRAWN_TEXT)
    with guest.page.expect_response("**/group"):
        guest.page.goto(phone.page.url)
    assert "Best game ever" not in picture_text(guest)

    # With no connection the correction can't be judged, so the old records must go.
    phone.page.context.set_offline(True)
    phone.open(1, 1)
    phone.press("retype 3 K K K K K")
    phone.expect_text("#headline", "Ben wins")
    expect(phone.page.locator(".milestone")).to_have_count(0)
    phone.page.context.set_offline(False)
    expect(phone.page.locator(".milestone")).to_have_text(
        ["Best game ever Ben · 3, beating 10", "Personal best Ana · 4, beating 10"]
    )


def test_a_phone_alone_judges_a_game_by_those_that_it_holds(visit):
    phone = visit("import.html")
    for file in (*EARLIER, TONIGHT):
        phone.page.goto(phone.page.url.rpartition("/")[0] + "/import.html")
        upload = {"name": "game.json", "mimeType": "application/json", "buffer": json.dumps(file).encode()}
        phone.page.set_input_files("[name=file]", upload)
        phone.button("Import")
        phone.page.wait_for_selector("[data-sync=phone]")
    end_game(phone)
