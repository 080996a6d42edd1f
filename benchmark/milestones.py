"""Whether looking for records slows the tap that ends a game, with 1,000 games on a server or on the phone."""

import json
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmark.figures import Figure
from benchmark.groups import club_file
from benchmark.offline import FILL
from benchmark.phone import TIME_TAPS, SlowPhone
from scorekeeper.web.offline.site import site_files
from scorekeeper.wire.game_file import game_to_dict
from tests.support.games import NAMES, played_game
from tests.support.servers import Server, launch_chromium
from tests.support.sites import FOLDER, FileServer

GAMES, ROUNDS = 1000, 15
PERFECT_HAND = "2 2 K / K K 2"
# Notes when a milestone is first drawn, and the longest time for which the page couldn't have answered a tap.
WATCH = """() => {
  let last = performance.now();
  window.longestPause = 0;
  addEventListener("click", event => { window.tapped = last = event.timeStamp; longestPause = 0 }, true);
  window.shown = new Promise(resolve => setInterval(() => {
    const now = performance.now();
    [longestPause, last] = [Math.max(longestPause, now - last), now];
    if (document.querySelector(".milestone")) resolve(now - tapped);
  }, 4));
}"""
# How long after the last tap the page first asked for anything to do with records.
FIRST_ASKED = """() => performance.getEntriesByType("resource")
  .find(entry => /history\\.js|\\/group$/.test(entry.name)).startTime - tapped"""
# Gives the open game these cells, and forgets where its keypad was.
SET_CELLS = """cells => {
  const prefix = `golf:phone-${new URLSearchParams(location.search).get("game")}:`;
  const record = JSON.parse(localStorage[`${prefix}game`]);
  for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) localStorage.removeItem(key);
  localStorage[`${prefix}game`] = JSON.stringify({...record, game: {...record.game, cells}});
}"""

Table = tuple[SlowPhone, Callable[[], object]]
"""A phone, and a function that opens a game on it with one hand left to enter."""


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        root, browser = Path(folder), launch_chromium(playwright)
        with Server(root) as server:
            group = server.api("POST", "/groups", json.loads(club_file(GAMES)))[1]["token"]
            yield from _compare("in a group of 1,000", _on_server(browser, server, group), _on_server(browser, server))
        for name, content in site_files().items():
            (root / FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
            (root / FOLDER / name).write_bytes(content)
        with FileServer(root) as site:
            many, alone = (_on_phone(browser, site.url, count) for count in (GAMES, 1))
            yield from _compare("on a phone that holds 1,000", many, alone)
        browser.close()


def _compare(where: str, ours: Table, alone: Table) -> Iterator[Figure]:
    """End a game at each table in turn. Only the first has a history, and so a milestone to show."""
    times, waits, pauses, early = [], [], [], 0
    for _round in range(ROUNDS):
        baseline, tap = _end_game(*alone), _end_game(*ours)
        times.append((tap, baseline))
        ours[0].page.wait_for_selector(".milestone")
        waits.append(ours[0].page.evaluate("shown"))
        early += ours[0].page.evaluate(FIRST_ASKED) < tap
        pauses.append((ours[0].page.evaluate("longestPause"), alone[0].page.evaluate("longestPause")))
    for work, pairs in ((f"The tap that ends a game {where}", times), ("The longest pause after it", pauses)):
        ours_ms, alone_ms = (median(side) for side in zip(*pairs, strict=True))
        detail = f"{ours_ms:.1f} ms against {alone_ms:.1f} ms"
        yield Figure(f"{work} ÷ with no other games", ours_ms / alone_ms, at_most=1.1, detail=detail)
    yield Figure("Games in which work on records began before the result was painted", early, "", at_most=0)
    yield Figure("From that tap until its milestones show", median(waits), "ms")


def _end_game(phone: SlowPhone, open_game: Callable[[], object]) -> float:
    """Milliseconds from the game's last tap to the paint."""
    open_game()
    phone.page.wait_for_selector("#game[data-view=keypad]")
    for script in (TIME_TAPS, WATCH):
        phone.page.evaluate(script)
    phone.page.keyboard.type("34567")
    # Throttling would add more noise than the difference that is looked for.
    return phone.tap('[data-key="8"]', slowdown=1)


def _on_server(browser: Browser, server: Server, group: str = "") -> Table:
    phone, file = SlowPhone(browser, server.url), _last_hand_missing()
    if group:
        phone.page.goto(f"{server.url}/groups/{group}")

    def open_game() -> None:
        token = server.api("POST", f"/groups/{group}/games" if group else "/games", file)[1]["token"]
        if opened:
            server.api("DELETE", f"/games/{opened.pop()}")  # So that the next game sets the same record.
        opened.append(token)
        phone.page.goto(f"{server.url}/games/{token}")

    opened: list[str] = []
    return phone, open_game


def _on_phone(browser: Browser, url: str, count: int) -> Table:
    phone = SlowPhone(browser, url)
    for seat, name in enumerate(NAMES[:4], 1):
        phone.page.fill(f"[name=name_{seat}]", name)
    phone.page.tap("[data-action=start]")
    phone.page.wait_for_selector("[data-sync=phone]")
    phone.page.evaluate(FILL, [count, _cells(game_to_dict(played_game()))])

    def open_game() -> None:
        phone.page.evaluate(SET_CELLS, _cells(_last_hand_missing()))
        phone.page.reload()

    return phone, open_game


def _last_hand_missing() -> dict[str, Any]:
    """A game file in which the first player is about to set a record."""
    file = game_to_dict(played_game())
    for hole in file["holes"]:
        hole["hands"][0] = PERFECT_HAND
    file["holes"][-1]["hands"][-1] = None
    return file


def _cells(file: dict[str, Any]) -> dict[str, Any]:
    """A game file's hands as a phone stores them."""
    return {
        f"{number}:p{seat}": {"hand": hand, "version": 1}
        for number, hole in enumerate(file["holes"], 1)
        for seat, hand in enumerate(hole["hands"], 1)
        if hand
    }
