"""A busy club: many tables of four phones that poll and enter hands, while PDFs are made."""

import random
import re
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from statistics import quantiles

import psutil

from benchmark import load
from benchmark.figures import Figure
from benchmark.servers import Server

TABLES, HOLES = 50, 9
POLL_SECONDS = 1.5
"""As on the game page."""
HOLE_SECONDS = 2 * POLL_SECONDS
"""A whole game in 27 seconds: about a hundred times the pace of real play."""


class Phone:
    def __init__(self, port: int, token: str, player: str, hands: list[str], delay: float) -> None:
        self.token, self.player, self.hands = token, player, hands
        self.seconds: list[float] = []
        self.errors = 0
        self._connection, self._delay, self._revision = load.Connection(port), delay, 0

    def play(self, start: float) -> None:
        with closing(self._connection):
            for hole, hand in enumerate(self.hands, 1):
                due = start + self._delay + (hole - 1) * HOLE_SECONDS
                self._send(load.save(self.token, hole, self.player, hand), due)
                for later in (POLL_SECONDS / 2, POLL_SECONDS * 3 / 2):
                    self._send(load.poll(self.token, self._revision), due + later)

    def _send(self, request: load.Request, due: float) -> None:
        """Timed from when it was due, so that a server that falls behind cannot slow the load down unnoticed."""
        time.sleep(max(0, due - time.perf_counter()))
        try:
            status, head = self._connection.send(request)
        except OSError:
            self._connection.close()
            status, head = 0, b""
        self.seconds.append(time.perf_counter() - due)
        self.errors += status not in (200, request.status)
        if revision := re.search(rb'(?i)ETag: W/"(\d+)', head):
            self._revision = int(revision[1])


def run(server: Server) -> list[Figure]:
    rng = random.Random(1)
    tables = [_seat_table(server, rng) for _ in range(TABLES)]
    phones = [phone for table in tables for phone in table]
    memory = pdfs = 0
    with ThreadPoolExecutor(len(phones)) as pool, closing(load.Connection(server.port)) as printer:
        printer.time(load.get("/sheet.pdf"))
        start = time.perf_counter() + 1
        playing = [pool.submit(phone.play, start) for phone in phones]
        while wait(playing, timeout=1).not_done:
            printer.time(load.get(f"/games/{rng.choice(phones).token}/scorecard.pdf"))
            memory, pdfs = max(memory, _resident_bytes(server)), pdfs + 1
        for phone_playing in playing:
            phone_playing.result()
    seconds = [taken for phone in phones for taken in phone.seconds]
    percentiles = quantiles(seconds, n=100)
    errors, lost = sum(phone.errors for phone in phones), sum(_lost(server, table) for table in tables)
    work = f"{TABLES} tables of four phones"
    counts = f"{len(seconds):,} requests, {len(phones) * HOLES:,} hands, {pdfs} PDFs"
    return [
        Figure(f"{work}: errors and lost hands", errors + lost, "", at_most=0, detail=counts),
        Figure(f"{work}: p99", percentiles[98] * 1000, "ms", detail=f"median {percentiles[49] * 1000:.1f} ms"),
        Figure(f"{work}: memory", memory / 1e6, "MB", at_most=250, detail="peak resident, with the PDF worker"),
    ]


def _seat_table(server: Server, rng: random.Random) -> list[Phone]:
    token = server.create({"players": ["Ana", "Ben", "Cleo", "Dev"]})["token"]
    holes = [load.dealt(rng) for _ in range(HOLES)]
    return [
        Phone(server.port, token, player, [hands[seat] for hands in holes], rng.uniform(0, HOLE_SECONDS))
        for seat, player in enumerate(load.PLAYERS)
    ]


def _lost(server: Server, table: list[Phone]) -> int:
    holes = server.state(table[0].token)["holes"]
    return sum(
        hole["entries"][seat]["hand"] != hand
        for seat, phone in enumerate(table)
        for hole, hand in zip(holes, phone.hands, strict=True)
    )


def _resident_bytes(server: Server) -> int:
    process = psutil.Process(server.process.pid)
    return sum(int(each.memory_info().rss) for each in (process, *process.children(recursive=True)))
