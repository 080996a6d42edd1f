"""PDFs that the phone makes by itself, and its print pages. `tests/js/pdf/` checks what the pages hold."""

import io
from dataclasses import replace

import pdfplumber
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorekeeper.golf.rules import STANDARD, preset
from scorekeeper.golf.scorecard import score_game
from scorekeeper.golf.wording.scorecard import headline
from scorekeeper.wire.game_file import game_to_dict, write_game_file
from tests.browser.setup import Setup
from tests.browser.test_installed import until
from tests.browser.test_recap_and_result import SHARE_SHEET
from tests.support.games import NAMES, played_game
from tests.support.pdf_reading import pdf_text, qr_codes, read_pages
from tests.support.sample_sheets import hide_pango
from tests.support.servers import Server
from tests.support.sites import ALL_KEPT, CACHED_PATHS, IN_CONTROL

RESULT_PDF = "#afterwards [data-action=pdf]"
ON_AN_IPHONES_HOME_SCREEN = f"navigator.standalone = true; {SHARE_SHEET}"


@pytest.fixture
def host():
    return "localhost"


@pytest.fixture
def phone_with(visit):
    """Opens a game that lives on the phone."""

    def open_(game, **options):
        phone = visit("import.html", **options)
        file = {"name": "game.json", "mimeType": "application/json", "buffer": write_game_file(game).encode()}
        phone.page.set_input_files("#file", file)
        phone.tap("#import-file button")
        phone.page.wait_for_url("**/game.html?game=*")
        return phone

    return open_


def downloaded(phone, control):
    """Taps a control, and returns the name and the content of the file that it gives."""
    with phone.page.expect_download(timeout=60_000) as download:
        phone.tap(control)
    return download.value.suggested_filename, download.value.path().read_bytes()


def open_print_page(phone):
    phone.menu("Print or save", "Print the scorecard")
    expect(phone.page.locator("#printout")).to_contain_text("Total")


def test_with_no_connection_one_tap_gives_the_pdf_that_the_print_page_shows(phone_with, site):
    phone = phone_with(played_game(["Ana", "ليلى", "山田", "Dev 🎉"]))
    game_page = phone.page.url
    phone.page.goto(site.url)
    until(phone, ALL_KEPT)
    site.stop()
    phone.page.goto(game_page)
    expect(phone.page.locator(".step").first).to_be_visible()
    name, pdf = downloaded(phone, RESULT_PDF)
    assert name == "Friday 2026-03-06.pdf"
    assert len(pdf) <= 80_000
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        [page] = document.pages
        written = "".join(char["text"] for char in page.chars)
        # Three names need the device's fonts, and each is in the grid, the standings and the chart.
        assert len(page.images) == 9
    assert written.startswith(headline(score_game(played_game())))

    open_print_page(phone)
    assert "".join(phone.page.locator("#printout text[font-family=Printout]").all_text_contents()) == written
    assert phone.page.locator("#printout text[font-family=sans-serif]").count() == 9
    assert pdf_text(downloaded(phone, "[data-action=pdf]")[1]) == pdf_text(pdf)


def test_an_unfinished_game_gives_its_pdf_on_the_chosen_paper_and_a_sheet_for_its_table(phone_with):
    phone = phone_with(played_game(NAMES[:3], preset("jokers-5"), holes=2))
    phone.menu("Print or save")
    phone.tap("#files [data-paper] >> text=A4")
    [page] = read_pages(downloaded(phone, "#files [data-action=pdf]")[1])
    assert (round(page.width), "unfinished" in page.text, "So far" in page.text) == (210, True, True)

    open_print_page(phone)
    phone.tap("text=A blank sheet for this table")
    expect(phone.page.locator("#name_3")).to_have_value("Cleo")
    [sheet] = read_pages(downloaded(phone, "[data-action=sheet]")[1])
    assert round(sheet.width) == 210
    assert all(words in sheet.text for words in ("Ana Ben Cleo", "Joker −5", "Total", "Winner"))


def test_the_sheet_page_takes_seats_names_rules_and_large_print(visit):
    phone = visit("sheet.html", locale="en-GB")
    page = phone.page
    page.select_option("#players", "6")
    page.fill("#name_1", "Ana")
    page.fill("#name_3", "Cleo")
    page.check("#large_print")
    Setup(page).tap("Four cards", "18 holes")
    page.reload()
    expect(page.locator("#printout")).to_contain_text("Four cards · 18 holes")
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []
    name, pdf = downloaded(phone, "[data-action=sheet]")
    sheet = read_pages(pdf)[0]
    assert (name, round(min(sheet.width, sheet.height))) == ("Golf score sheet.pdf", 210)
    assert (sheet.text.count("Player"), "Ana Cleo" in sheet.text) == (4, True)


def test_a_link_to_an_impossible_sheet_says_why(visit):
    expect(visit("sheet.html?players=13").page.get_by_text("A sheet is for 2 to 12 players, not 13.")).to_be_visible()


def test_an_iphones_home_screen_app_hands_every_pdf_to_the_share_sheet_and_has_no_print_button(phone_with, site):
    phone = phone_with(played_game(), before=ON_AN_IPHONES_HOME_SCREEN)

    def shares(control, name):
        address = phone.page.url
        phone.tap(control)
        phone.page.wait_for_function("() => shared.length === 1", timeout=60_000)
        assert (phone.page.evaluate("shared[0].files[0][0]"), phone.page.url) == (name, address)

    expect(phone.page.locator(".step").first).to_be_visible()
    shares(RESULT_PDF, "Friday 2026-03-06.pdf")
    open_print_page(phone)
    expect(phone.page.locator("#print")).to_be_hidden()
    shares("[data-action=pdf]", "Friday 2026-03-06.pdf")
    for page in ("sheet.html", ""):
        phone.page.goto(site.url + page)
        shares("[data-action=sheet]", "Golf score sheet.pdf")


@pytest.mark.parametrize(
    "game",
    [played_game(), played_game(NAMES[:8]), played_game(NAMES[:2], replace(STANDARD, holes=18))],
    ids=["four players", "eight players", "18 holes"],
)
def test_no_page_spills_in_a_browser_that_chooses_its_own_margins(phone_with, game):
    phone = phone_with(game)
    open_print_page(phone)
    phone.page.evaluate("""() => {
      for (const sheet of document.styleSheets)
        for (const [at, rule] of [...sheet.cssRules].entries().toArray().reverse())
          if (rule instanceof CSSPageRule) sheet.deleteRule(at);
    }""")
    margins = dict.fromkeys(("top", "bottom", "left", "right"), "1in")
    printed = read_pages(phone.page.pdf(format="Letter", margin=margins))
    assert len(printed) == (1 if game == played_game() else 2) == phone.page.locator("#printout svg").count()
    assert "Download" not in printed[0].text


def test_the_first_page_and_the_game_page_fetch_nothing_of_the_writer(phone_with, site):
    phone = phone_with(played_game(), service_workers="block")
    expect(phone.page.locator(".step").first).to_be_visible()
    phone.page.goto(site.url, wait_until="networkidle")
    assert [path for path, _status in site.asked if "/built/pdf/" in path] == []

    site.stop()
    phone.tap("[data-action=sheet]")
    phone.expect_text("#pdf-problem", "The first PDF needs a connection.")
    site.start()
    assert "Ana Ben Cleo Dev" in pdf_text(downloaded(phone, "[data-action=sheet]")[1])
    expect(phone.page.locator("#pdf-problem")).to_be_empty()


def test_without_pango_the_servers_buttons_use_the_phones_writer(open_phone, tmp_path):
    with Server(tmp_path, environment={"PYTHONPATH": hide_pango(tmp_path)}) as server:
        phone = open_phone(server.create(game_to_dict(played_game())), on=server)
        expect(phone.page.locator(".step").first).to_be_visible()
        assert headline(score_game(played_game())) in pdf_text(downloaded(phone, RESULT_PDF)[1])

        home = f"http://localhost:{server.port}/"
        phone.page.goto(f"{home}?fresh")
        phone.page.fill("#name_2", "Zoë")
        assert "Zoë" in pdf_text(downloaded(phone, "[data-action=sheet]")[1])

        phone.page.goto(f"{home}sheet?name=Ana&name=Bo&holes=18&large_print=1")
        assert "Ana Bo" in pdf_text(downloaded(phone, "text=Download the PDF")[1])
        phone.page.check("#card_boxes")
        phone.button("Download the PDF")
        expect(phone.page.get_by_text("PDFs need the Pango library")).to_be_visible(timeout=60_000)


def test_with_the_server_away_the_pdf_has_the_hands_that_are_waiting(open_phone, tmp_path):
    with Server(tmp_path) as server:
        phone = open_phone(server.create({"players": ["Ana", "Ben"]}), on=server)
        until(phone, IN_CONTROL)
        until(phone, f"{CACHED_PATHS}.then(paths => paths.filter(path => path.includes('/built/pdf/')).length === 3)")
        server.kill()
        phone.press("K 7 Q / 2 7 4")
        phone.expect_sync("waiting")
        phone.menu("Print or save")
        assert "K 7 Q" in pdf_text(downloaded(phone, "#files [data-action=pdf]")[1])


def test_the_address_of_an_old_ready_made_sheet_leads_to_the_same_sheet(visit):
    page = visit("fr/sheet-8-a4.pdf").page
    expect(page.locator("#players")).to_have_value("8")
    expect(page.locator("[name=paper][value=a4]")).to_be_checked()
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_the_card_for_the_box_leads_to_the_sites_own_address_from_any_language(visit, site):
    phone = visit("de/sheet.html", locale="de-DE")
    phone.tap("a[href*='card.html']")
    pdf = downloaded(phone, "[data-action=card]")[1]
    address = phone.page.url.partition("de/card.html")[0]
    assert qr_codes(pdf) == [address]
    assert address in pdf_text(pdf)


def test_a_servers_card_has_the_address_that_phones_can_reach(open_phone, tmp_path):
    assert open_phone("/card").page.get_by_text("Only this computer can open").is_visible()
    address = "https://a-family-with-a-very-long-name-indeed.golf-scores.example"
    with Server(tmp_path, "--public-url", address) as server:
        assert qr_codes(downloaded(open_phone("/card", on=server), "[data-action=card]")[1]) == [f"{address}/"]
