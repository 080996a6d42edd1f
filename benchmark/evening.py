"""The taps that a club evening takes, as the page itself counts them."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmark.figures import Figure
from tests.browser.club import COUNT_TAPS, draw_and_print, new_club, taps_since, type_totals
from tests.support.servers import Server, launch_chromium


def run() -> list[Figure]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
        page.add_init_script(COUNT_TAPS)
        page.goto(f"{server.url}/groups/{new_club(page.request, server)['token']}/evenings/new")
        page.get_by_role("button", name="Tick everyone").tap()
        taps_since(page)
        draw_and_print(page)
        printing = taps_since(page)
        type_totals(page, range(41, 65))
        typing = taps_since(page)
    return [
        Figure("24 people, from ticked to the sheets' PDF", printing, "taps", at_most=3),
        Figure("24 final totals of two digits, from the evening's page", typing, "taps", at_most=48 + 24 + 3),
    ]
