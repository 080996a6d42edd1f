"""A person with a phone, using only what is on the screen."""

import re

from playwright.sync_api import expect

from tests.support.pdf_reading import read_pages

PHONE, SMALL, LANDSCAPE, SMALL_LANDSCAPE, LAPTOP = (390, 844), (320, 568), (844, 390), (568, 320), (1280, 800)

IN_SAFARI = (390, 664)
UNDER_MORE = {"away", "out-last", "redo", "retype", "turn"}
NEXT_HOLE = '[data-action="next-hole"]'
# The scores follow a tap by a frame and a short timer.
SCORES_DRAWN = "new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)))"


class Phone:
    def __init__(self, page):
        self.page, self.taps = page, 0
        self._last_key = None

    def tap(self, target, **where):
        self.taps += 1
        self._last_key = None
        # A new page shows its buttons a moment before its scripts have run, and only a test can tap so soon.
        self.page.wait_for_load_state("domcontentloaded")
        (self.page.locator(target) if isinstance(target, str) else target).tap(**where)

    def button(self, name):
        self.tap(self.page.get_by_role("button", name=re.compile(name)).filter(visible=True))

    def key(self, key):
        return self.page.locator(f'[data-key="{key}"]')

    def press(self, keys):
        """`data-key`s with spaces between; a hand's `/` is passed over."""
        for key in str(keys).replace("/", "").split():
            self._reach(key)
            # These taps are quicker than a person's, and two in one spot would count as a double tap.
            again = key == self._last_key or key in UNDER_MORE
            self.tap(self.key(key), position={"x": 7, "y": 7} if again else None)
            self._last_key = None if again else key

    def _reach(self, key):
        """Makes the tap that a person would need first: More for a rare key, or Next hole on a recap."""
        if key in UNDER_MORE:
            self.tap('[data-action="more"]')
        elif not self.key(key).is_visible() and self.page.locator(NEXT_HOLE).is_visible():
            self.tap(NEXT_HOLE)

    def more(self, name):
        self.tap('[data-action="more"]')
        self.tap(self.page.locator("#more").get_by_role("button", name=name), position={"x": 7, "y": 7})

    def menu(self, *names):
        """Opens the menu, and taps each of these items in turn."""
        self.tap("#menu-button")
        for name in names:
            self.tap(self.page.locator("dialog[open]").locator("a, button").filter(has_text=name))

    def total(self, number):
        self.press(" ".join("minus" if digit == "-" else f"digit-{digit}" for digit in str(number)) + " next")

    def wait_for_nameplate(self):
        """The nameplate swells for a moment when the player changes, so it can't be measured until then."""
        scripted = "document.getAnimations().filter(each => !(each instanceof CSSAnimation))"
        self.page.evaluate(f"Promise.allSettled({scripted}.map(each => each.finished)).then(() => null)")

    def cell(self, hole, seat):
        return self.page.locator(f'[data-cell="{hole}:{seat}"]')

    def open(self, hole, seat):
        """Taps a score, by way of the scorecard if the strip above the keypad doesn't show its hole."""
        self.page.wait_for_selector("body.live")
        self.page.evaluate(SCORES_DRAWN)
        if not self.cell(hole, seat).is_visible():
            self.tap('[data-action="close"]')
        self.tap(self.cell(hole, seat))

    def expect_scores(self, hole, *scores, timeout=None):
        texts = ["" if score is None else str(score).replace("-", "−") for score in scores]
        expect(self.page.locator(f'[data-cell^="{hole}:"]')).to_have_text(texts, timeout=timeout)

    def expect_totals(self, totals):
        expect(self.page.locator("#scores .total")).to_have_text([str(total).replace("-", "−") for total in totals])

    def expect_entering(self, name, hole, cards=None):
        expect(self.page.locator("#owner")).to_contain_text(name)
        expect(self.page.locator("#owner-hole")).to_have_text(f"Hole {hole}")
        if cards is not None:
            assert " ".join(self.page.locator("#cards .rank").all_text_contents()).strip(" ?") == cards

    def expect_text(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def expect_sync(self, status):
        expect(self.page.locator("[data-sync]")).to_have_attribute("data-sync", status, timeout=15_000)

    def download_pdf(self):
        """The words of the finished game's PDF, in the order that they were set."""
        with self.page.expect_download(timeout=60_000) as download:
            self.tap(self.page.get_by_role("link", name="Download the PDF"))
        pages = read_pages(download.value.path().read_bytes())
        return " ".join(word for page in pages for run in page.runs for word in run.text.replace("\u200e", "").split())


def hands(server, game, hole):
    return [entry["hand"] for entry in server.state(game["token"])["holes"][hole - 1]["entries"]]


def versions(server, game, hole):
    return [entry["version"] for entry in server.state(game["token"])["holes"][hole - 1]["entries"]]


def enter_elsewhere(server, game, hole, player, hand):
    status, _ = server.api("PUT", f"/games/{game['token']}/holes/{hole}/players/{player}", {"hand": hand})
    assert status == 200
