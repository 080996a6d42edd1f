"""The manual's pictures: the real app in a real browser, and its real PDFs."""

import io
import random
import tempfile
from pathlib import Path

import pdfplumber
from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import sync_playwright

from scorekeeper.cli import main as scorekeeper
from scorekeeper.golf.game import Entry
from scorekeeper.golf.rules import preset
from scorekeeper.golf.scoring import score_hand
from scorekeeper.wire.game_file import game_to_dict
from tests.browser.phone import Phone
from tests.support import example_groups
from tests.support.games import deal, played_game
from tests.support.servers import Server, launch_chromium
from tests.support.sites import ALL_KEPT, FOLDER, IPHONE, FileServer

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
RULES, GAP = preset("doubled"), 36
HOME_ADDRESS = ("--public-url", "http://192.168.1.20:8000")


def well_played(holes):
    """Each hole is the lowest of many deals, since people don't keep the cards that they were dealt."""
    rng, game = random.Random(8), played_game(rules=RULES, holes=0)
    for hole in range(1, holes + 1):
        deals = ([score_hand(hand, RULES) for hand in deal(rng, RULES, 4)] for _ in range(120))
        scores = min(deals, key=lambda hands: sum(hand.points for hand in hands))
        for player, score in zip(game.players, scores, strict=True):
            game = game.with_entry(hole, player.id, Entry(score.hand))
        by_score = sorted(range(4), key=lambda seat: scores[seat].points)
        game = game.with_went_out(hole, game.players[by_score[hole % 4 == 2]].id)
    return game_to_dict(game)


def save_side_by_side(images, name, radius):
    width, height = images[0].size
    picture = Image.new("RGB", (len(images) * (width + GAP) + GAP, height + 2 * GAP), "#d5d9d2")
    mask = Image.new("L", (width * 4, height * 4))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * 4, fill=255)
    for index, image in enumerate(images):
        picture.paste(image, (GAP + index * (width + GAP), GAP), mask.resize(image.size))
    PICTURES.mkdir(exist_ok=True)
    picture.save(PICTURES / name, optimize=True)


def new_phone(browser, **options):
    return browser.new_page(viewport={"width": 390, "height": 664}, device_scale_factor=1.5, has_touch=True, **options)


def screenshot(page):
    return Image.open(io.BytesIO(page.screenshot()))


def first_page(pdf, resolution=110):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return document.pages[0].to_image(resolution, antialias=True).original


def type_names(page):
    for seat, player in enumerate(played_game(holes=0).players, 1):
        page.fill(f"#name_{seat}", player.name)
    page.locator("h1").click()


def picture_a_game(browser, server):
    page = new_phone(browser)
    page.goto(server.url)
    type_names(page)
    screens = [screenshot(page)]
    for holes, keys, theme in (
        (4, "K 7 Q 2 7 4 9 A 5 9 3", "light"),
        (6, "K 7 Q 2 7 4 9 A 5 9 3 K 2 8 K A 8 3 J 4 6 J 4 2", "dark"),
        (9, "", "light"),
    ):
        page = new_phone(browser, color_scheme=theme)
        page.goto(f"{server.url}/games/{server.create(well_played(holes))['token']}")
        Phone(page).press(keys)
        if theme == "dark":
            page.locator(".answer").nth(2).click(delay=400)
        Phone(page).expect_sync("saved")
        page.wait_for_timeout(4000)  # For the animations to end.
        screens.append(screenshot(page))
    save_side_by_side(screens, "phone.png", 22)
    pdfs = (f"{server.url}/sheet.pdf", f"{page.url}/scorecard.pdf")
    save_side_by_side([first_page(page.request.get(f"{url}?paper=a4").body()) for url in pdfs], "paper.png", 0)


def open_new_group(browser, server, group_file):
    status, group = server.api("POST", "/groups", group_file)
    assert status == 201, group
    page = new_phone(browser)
    page.goto(f"{server.url}/groups/{group['token']}")
    return page, group["token"]


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    page.wait_for_load_state("networkidle")


def picture_a_family(browser, server):
    page, _ = open_new_group(browser, server, example_groups.family())
    screens = [screenshot(page)]
    follow(page, "Ana")
    screens.append(screenshot(page))
    page.locator(".record-tile", has_text="Best game").locator("a").first.click()
    page.get_by_text("Best game ever").wait_for()
    page.wait_for_timeout(4000)
    save_side_by_side([*screens, screenshot(page)], "our-games.png", 22)


def picture_a_club(browser, server):
    page, token = open_new_group(browser, server, example_groups.club())
    home = page.url
    page.goto(f"{home}/evenings/new")
    page.click("[data-action=tick-all]")
    page.click("[data-action=draw]")
    page.wait_for_load_state("networkidle")
    screens = [screenshot(page)]
    follow(page, "Type the totals")
    for box, total in zip(page.locator("[data-box]").all(), ("83", "105", "97"), strict=False):
        box.evaluate("(box, total) => box.value = total", total)
    screens.append(screenshot(page))
    server.api("POST", f"/groups/{token}/seasons", {"name": "Winter league", "by": "points", "best": 5})
    page.goto(home)
    follow(page, "See the whole season")
    save_side_by_side([*screens, screenshot(page)], "club.png", 22)


def picture_a_spreadsheet(browser, server):
    page, _ = open_new_group(browser, server, example_groups.family())
    follow(page, "Import a spreadsheet")
    page.fill("textarea", example_groups.family_spreadsheet())
    page.get_by_role("button", name="Continue").click()
    page.wait_for_load_state("networkidle")
    screens = [screenshot(page)]
    page.get_by_role("heading", name="Your spreadsheet").evaluate("heading => heading.scrollIntoView()")
    save_side_by_side([*screens, screenshot(page)], "spreadsheet.png", 22)


def picture_the_computer(browser, folder):
    with Server(folder, *HOME_ADDRESS) as server:
        page = browser.new_page(viewport={"width": 1100, "height": 625})
        page.goto(server.url, wait_until="networkidle")
        save_side_by_side([screenshot(page)], "computer.png", 12)


def picture_a_relatives_phone(browser, folder):
    scorekeeper(["site", str(folder / FOLDER)])
    with FileServer(folder) as site:
        page = new_phone(browser, user_agent=IPHONE)
        page.goto(site.url)
        while not page.evaluate(ALL_KEPT):
            page.wait_for_timeout(200)
        type_names(page)
        screens = [screenshot(page)]
        page.goto(f"{site.url}sheet.html", wait_until="networkidle")
        page.locator("a[href*='card.html']").evaluate("link => link.scrollIntoView({block: 'center'})")
        screens.append(screenshot(page))
    with Server(folder / "data", "--public-url", "https://golf.example") as server:
        page.goto(f"{server.url}/card")
        with page.expect_download() as download:
            page.click("[data-action=card]")
        card = first_page(download.value.path().read_bytes(), 230).crop((68, 185, 657, 1015))
        screens.append(ImageOps.pad(card, screens[0].size, color="white"))
    save_side_by_side(screens, "relative.png", 22)


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        browser, folder = launch_chromium(playwright), Path(name)
        with Server(folder / "game", *HOME_ADDRESS) as server:
            for picture in (picture_a_game, picture_a_family, picture_a_club, picture_a_spreadsheet):
                picture(browser, server)
        picture_the_computer(browser, folder / "computer")
        picture_a_relatives_phone(browser, folder / "site")
        browser.close()


if __name__ == "__main__":
    main()
