"""The game page on a slow phone: the time from a tap to its paint, and the page's size."""

import random
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmark.figures import Figure
from scorekeeper.golf.rules import Rules
from scorekeeper.wire.game_file import game_to_dict
from tests.support.games import NAMES, deal, played_game
from tests.support.servers import Server, launch_chromium

SLOWDOWN, HOLES_ENTERED = 4, 2
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<button style="width:70px;height:56px" onclick="this.textContent++">0</button>"""
# A message posted from an animation frame arrives once that frame has been styled, laid out and painted.
TIME_TAPS = """() => addEventListener("click", event => {
  window.painted = new Promise(resolve => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now() - event.timeStamp);
    channel.port2.postMessage(0);
  }));
}, true)"""
# The result's script and styles are fetched in the background, and play does not wait for them.
KB_FOR_PLAY_AND_RESULT = """() => {
  const all = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  return [false, true].map(forResult => all
    .filter(entry => entry.name.includes("/result.") === forResult)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 1000);
}"""


class SlowPhone:
    def __init__(self, browser: Browser, url: str | None = None) -> None:
        self.page: Page = browser.new_page(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
        if url:
            self.page.goto(url)
        else:
            self.page.set_content(BARE_PAGE)
        self.page.evaluate(TIME_TAPS)
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._rng = random.Random(1)

    def tap(self, selector: str, slowdown: int = SLOWDOWN) -> float:
        """Milliseconds from the finger lifting to the paint."""
        box: Any = self.page.locator(selector).bounding_box()
        # Throttling keeps a core busy, so only the page being tapped is throttled.
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        # The wait is random so that taps land anywhere within a frame, and long enough not to be a double tap.
        self.page.wait_for_timeout(self._rng.uniform(250, 300))
        self.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        milliseconds = float(self.page.evaluate("painted"))
        self.page.wait_for_timeout(60)
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        return milliseconds


def run() -> list[Figure]:
    rules = Rules.from_dict({"holes": 36})
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        usual, long = played_game(holes=8), played_game(NAMES, rules, holes=rules.holes - HOLES_ENTERED - 1)
        urls = [f"{server.url}/games/{server.create(game_to_dict(game))['token']}" for game in (usual, long)]
        sizes = []
        for url in urls:
            with browser.new_page() as page:
                page.goto(url, wait_until="networkidle")
                sizes.append(page.evaluate(KB_FOR_PLAY_AND_RESULT))
        ours, bare = SlowPhone(browser, urls[1]), SlowPhone(browser)
        rng = random.Random(2)
        times, bare_times = [], []
        for _hole in range(HOLES_ENTERED):
            for hand in deal(rng, rules, len(NAMES)):
                times += [ours.tap(f'[data-key="{rank}"]') for rank in hand.ranks]
                bare_times += [bare.tap("button") for _ in range(2)]
            ours.tap('[data-action="next-hole"]')
        browser.close()

    baseline = median(bare_times)

    def ratio(work: str, times: list[float]) -> Figure:
        detail = f"{median(times):.1f} ms against {baseline:.1f} ms"
        return Figure(f"{work} ÷ a bare button", median(times) / baseline, at_most=2, detail=detail)

    return [
        ratio("Tap to paint, 12 players and 36 holes", times),
        ratio("The same, only taps that complete a hand", times[rules.cards - 1 :: rules.cards]),
        Figure("The game page and all it loads for play, 4 players and 9 holes", sizes[0][0], "KB", at_most=50),
        Figure("The same, 12 players and 36 holes", sizes[1][0], "KB"),
        Figure("What it then fetches in the background for the result", sizes[0][1], "KB"),
    ]
