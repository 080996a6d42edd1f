"""Steps of a club evening on a touch screen, for the tests and the benchmark."""

from pathlib import Path

MEMBERS = [f"Member {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
COUNT_TAPS = "addEventListener('pointerdown', () => { sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1 }, true)"
_KEYS = {" ": "next", "-": "minus"}


def new_club(request, server):
    people = [{"name": name} for name in MEMBERS]
    return request.post(f"{server.url}/api/groups", data={"name": "Tuesdays", "people": people}).json()


def taps_since(page):
    """How many taps a page with `COUNT_TAPS` has had since this was last asked."""
    return page.evaluate("() => { const taps = Number(sessionStorage.taps); sessionStorage.taps = 0; return taps }")


def draw_and_print(page):
    """Once people are ticked. Gives the PDF."""
    page.get_by_role("button", name="Seat everyone at tables").tap()
    with page.expect_download() as download:
        page.locator("[data-action=print-sheets]").tap()
    return Path(download.value.path()).read_bytes()


def tap_keys(page, keys):
    """Tap the number pad. A space is Next."""
    for letter in keys:
        key = _KEYS.get(letter, f"digit-{letter}")
        page.locator(f'[data-key="{key}"]').tap()


def save(page):
    page.get_by_role("button", name="Save", exact=True).tap()


def type_totals(page, totals):
    """From the first empty box on, from the evening's page and back to it."""
    page.get_by_role("link", name="Type the totals").tap()
    tap_keys(page, " ".join(map(str, totals)))
    save(page)
    page.get_by_text("Saved.", exact=True).wait_for()
