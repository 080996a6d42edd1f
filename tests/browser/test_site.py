"""The static site: one visit, and then a phone is all that a table needs."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scorekeeper.golf.scorecard import scorecard
from scorekeeper.wire.game_file import read_game_file
from tests.browser.phone import Phone
from tests.browser.test_installed import until
from tests.support.pdf_reading import read_pages
from tests.support.servers import chromium_options
from tests.support.sites import ALL_KEPT, FOLDER

FIXTURES = Path(__file__).parents[1] / "fixtures"
TWELVE, NINE = "K 7 Q / 2 7 4", "9 A 5 / 9 3 K"


@pytest.fixture
def host():
    return "localhost"


def start(phone, *names, rules=None, status="phone"):
    phone.page.select_option("#players", str(len(names)))
    for seat, name in enumerate(names, 1):
        phone.page.fill(f"#name_{seat}", name)
    if rules:
        set_rules(phone, rules)
    phone.tap("[data-action=start]")
    phone.expect_sync(status)


def set_rules(phone, rules):
    fill = "(field, text) => { field.value = text; field.form.dispatchEvent(new Event('input', {bubbles: true})) }"
    phone.page.locator("[name=rules]").evaluate(fill, json.dumps(rules))


def menu(phone, *items):
    phone.menu(*items)


def exported(phone):
    with phone.page.expect_download() as download:
        menu(phone, "Print or save", "Save a copy of this game")
    return download.value.path().read_bytes()


def standings(file):
    card = scorecard(read_game_file(file))
    return card.finished, [(standing.label, standing.total, standing.place) for standing in card.players]


def test_a_whole_evening_after_one_visit(browser, site, tmp_path):
    errors, requests = [], []

    @contextmanager
    def restarted():
        options = {"viewport": {"width": 390, "height": 844}, "has_touch": True} | chromium_options()
        with browser.browser_type.launch_persistent_context(tmp_path / "profile", **options) as context:
            context.on("weberror", lambda error: errors.append(error.error.stack))
            context.on("request", lambda request: requests.append(request.url))
            context.pages[0].goto(site.url)
            yield Phone(context.pages[0])

    with restarted() as phone:
        until(phone, ALL_KEPT)
        site.stop()
        assert [asked for asked in site.asked if asked[1] >= 400] == []
        phone.page.reload()
        start(phone, "Ana", "Ben", rules={"holes": 3, "values": {"Joker": -5}})
        phone.press(f"{TWELVE} {NINE}")
        menu(phone, "Players and rules")
        phone.tap("text=Someone joins")
        phone.page.fill("#join-name", "Cleo")
        phone.button("Add them")
        phone.expect_totals([12, 9, 12])
        phone.press(f"{NINE} Joker 7")

    with restarted() as phone:
        phone.tap("text=Golf: Ana, Ben, Cleo")
        phone.expect_entering("Ben", 2, "★ 7")
        phone.press(f"Q 2 7 4 {NINE} {TWELVE} {TWELVE} {TWELVE}")
        phone.expect_text("#headline", "Ben wins with 28")
        phone.open(1, 0)
        phone.tap("[data-slot='2']")
        phone.press("A")
        phone.expect_totals([24, 28, 33])
        assert standings(exported(phone)) == (True, [("Ana", 24, 1), ("Ben", 28, 2), ("Cleo", 33, 3)])

        menu(phone, "Print or save", "Print the scorecard")
        phone.expect_text("main", "Ana wins with 24")
        [printed] = read_pages(phone.page.pdf())
        assert "Ana wins with 24" in printed.text
        phone.page.go_back()
        phone.tap("[data-action=rematch]")
        phone.expect_entering("Ana", 1, "")
        phone.press(f"{TWELVE} {NINE} Q Q Q J J J")
        menu(phone, "Players and rules")
        expect(phone.page.locator("#seats-p1")).to_have_value("Ana")  # The script has filled the page in.
        phone.page.fill("#seats-p1", "Anna")
        phone.tap("text=Play longer, or end early")
        phone.button("End the game")
        phone.button("Save names")  # The page waited for it.
        phone.page.get_by_label("No, it is someone else").check()  # Ana is in the first game too.
        phone.button("Save names")
        phone.expect_text("#headline", "Ben wins with 9")
        menu(phone, "Players and rules")
        phone.tap("text=Change the rules")
        set_rules(phone, {"holes": 3, "values": {"Q": 0}})
        phone.button("See what changes")
        phone.expect_text("#rescored", "−30")
        phone.button("Apply the rules")
        phone.expect_totals([2, 9, 30])
        second = exported(phone)
        assert standings(second) == (True, [("Anna", 2, 1), ("Ben", 9, 2), ("Cleo", 30, 3)])

        menu(phone, "How to play")
        phone.page.fill("#hand", TWELVE)
        phone.button("Score it")
        phone.expect_text("#answer", "Scores 2")
        phone.tap("text=Score sheets")
        with phone.page.expect_download() as download:
            phone.tap("[data-action=sheet]")
        assert download.value.path().read_bytes().startswith(b"%PDF")
        phone.tap("text=Import a game")
        for name, content, answer in (
            ("a.json", b"{", "not a game file"),
            ("a.csv", b"Ana,Ben", "spreadsheet needs a server"),
            ("a.json", second, "already has the same scores"),
        ):
            phone.page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})
            phone.tap("#import-file button")
            expect(phone.page.get_by_text(answer)).to_be_visible()
        phone.expect_text("body", "Anna wins with 2")
        menu(phone, "Home")
        expect(phone.page.locator("[data-phone-games=finished] li")).to_have_count(2)
        expect(phone.page.locator("#name_1")).to_have_value("Anna")
        phone.tap("text=What is stored")
        phone.expect_text("main", "Nothing leaves your phone")
    assert errors == []
    assert [url for url in requests if not url.removeprefix("blob:").startswith(site.url)] == []


def test_a_late_joiners_holes_can_be_corrected(visit):
    phone = visit()
    start(phone, "Ana", "Ben")
    phone.press(f"{TWELVE} {NINE}")
    menu(phone, "Players and rules")
    phone.tap("text=Someone joins")
    phone.page.fill("#join-name", "Cleo")
    phone.button("Add them")
    phone.expect_totals([12, 9, 12])
    menu(phone, "Players and rules")
    phone.tap("text=Plays holes 2 to 9, from a total of 12")
    corrections = phone.page.locator("details[open]")
    corrections.get_by_label("Starting total").fill("20")
    phone.tap(corrections.get_by_role("button", name="Save"))
    phone.expect_totals([12, 9, 20])


def test_two_tabs_keep_each_others_hands_and_a_deleted_game_is_named(visit):
    first = visit()
    start(first, "Ana", "Ben")
    second = visit(first.page.url.rpartition("/")[2], tab_of=first)
    second.open(1, 1)
    second.press("9 A 5")
    first.press(TWELVE)
    second.press("9 3 K")
    for phone in (first, second):
        phone.expect_scores(1, 12, 9)
    menu(first, "Players and rules")
    first.tap("text=Delete this game")
    first.button("Delete this game")
    first.page.wait_for_url(f"**/{FOLDER}/")
    second.page.reload()
    expect(second.page.locator("#no-game")).to_be_visible()


@pytest.mark.parametrize(
    "breakage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})",
        "for (let size = 1 << 22, key = 0; size; ) try { localStorage['k' + Math.random()] = 'x'.repeat(size) } "
        "catch { size >>= 1 }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_a_game_outlasts_a_reload_and_other_pages(visit, breakage):
    phone = visit(before=breakage)
    phone.page.on("dialog", lambda dialog: dialog.accept())
    start(phone, "Ana", "Ben")
    phone.expect_text("#notice", "kept only in this tab")
    phone.press(TWELVE)
    phone.page.reload()
    phone.press(NINE)
    menu(phone, "Players and rules")
    expect(phone.page.locator("#seats-p1")).to_have_value("Ana")  # The script has filled the page in.
    phone.page.fill("#seats-p1", "Anna")
    phone.button("Save names")
    phone.expect_scores(1, 12, 9)
    assert standings(exported(phone))[1] == [("Anna", 12, 2), ("Ben", 9, 1)]


def test_a_game_that_the_first_release_with_a_phone_keeper_stored_still_opens(visit):
    stored = (FIXTURES / "phone-storage-2.json").read_text("utf-8")
    phone = visit(before=f"if (!localStorage.length) Object.assign(localStorage, {stored})")
    phone.tap("text=Golf: Ana, Ben, Cleo")
    phone.expect_totals([21, 9, 12])
    phone.expect_entering("Ben", 2, "★ 7")


def test_how_to_play_is_redrawn_for_any_rules_as_the_server_would_draw_it(visit, open_phone):
    def shown(phone):
        parts = phone.page.locator("h1, #in-force, [data-part], .values, #examples, .diagram, #try-keys")
        return ["".join(text.replace("×", "").split()) for text in parts.all_text_contents()]

    for query in ("?rules=skyjo", '?rules={"cards":9,"wild":["3"],"going_out":{"beaten":{"times":2}}}'):
        phone = visit(f"rules.html{query}")
        phone.expect_text("#in-force", "These house rules.")
        assert shown(phone) == shown(open_phone(f"/rules{query}"))
    expect(phone.page.locator("#your-cards button")).to_have_count(9)
