"""The Windows launcher under Wine, in a clone with CRLF line ends. `scripts/test-windows` runs these."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scorekeeper.golf.scorecard import score_game
from scorekeeper.golf.wording.scorecard import headline
from tests.browser.phone import Phone
from tests.support.games import played_game
from tests.support.servers import Server

ROOT = Path(__file__).parents[2]
# Without its folder, Wine would take the name for its own `start` command.
LAUNCHER = ("cmd", "/c", r".\start-windows.cmd")
PYTHON = r".venv\Scripts\python.exe"
PAUSE = "Press any key"
SCORECARD = score_game(played_game())


class Windows:
    """A new copy of Wine's Windows, which runs commands in `folder`."""

    def __init__(self, prefix, folder):
        python = os.environ["WINDOWS_PYTHON"]
        self.folder = folder
        # These would name this computer's own Python and settings.
        foreign = ("SCOREKEEPER_", "PYTHON", "VIRTUAL_ENV")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(foreign)} | {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEPATH": f"Z:{python};Z:{python}/Library/bin".replace("/", "\\"),
        }

    def start(self, *command, **variables):
        """Python fails under Wine unless its input and output are pipes."""
        return subprocess.Popen(
            ["wine", *command],
            cwd=self.folder,
            env=self.environment | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            errors="replace",
        )

    def run(self, *command):
        with self.start(*command) as process:
            printed = process.communicate(timeout=900)[0]
        assert process.returncode == 0, printed
        return printed

    def shut_down(self):
        """Ends this copy's programs, and no others."""
        subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)


def clone_with_crlf(folder):
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    # The project's own attributes would keep Unix line ends, which is the easier case.
    (folder / ".git/info").mkdir(exist_ok=True)
    (folder / ".git/info/attributes").write_text("* eol=crlf\n")
    subprocess.run(["git", "checkout", "--quiet", "HEAD", "--", "."], cwd=folder, check=True)
    assert b"\r\n" in (folder / "scripts/run").read_bytes()


def fill_environment(windows):
    """The launcher would use uv, which Wine 8 can't run. So Linux's uv fetches the same packages for Windows."""
    windows.run("python", "-m", "venv", ".venv")
    for arguments in (
        "export --frozen --no-default-groups --no-emit-project --output-file=locked.txt",
        "pip install --python-platform=windows --python-version=3.11 --target=.venv/Lib/site-packages -r locked.txt",
    ):
        command = [sys.executable, "-m", "uv", "--quiet", *arguments.split(), f"--python={sys.executable}"]
        subprocess.run(command, cwd=windows.folder, check=True)
    windows.run(PYTHON, "-m", "pip", "install", "--quiet", "--no-deps", "--editable", ".")
    finish = "import sys; sys.path.append('scripts'); import environment; environment.finish_installing()"
    windows.run("python", "-c", finish)


@pytest.fixture
def windows(tmp_path):
    windows = Windows(tmp_path / "wine", tmp_path / "Zoë’s games" / "scorekeeper")
    clone_with_crlf(windows.folder)
    windows.run("winecfg", "-v", "win10")
    yield windows
    windows.shut_down()


def read_until(process, text):
    """What the launcher prints, up to this text. After a failure it pauses, so that ends the wait too."""
    printed = ""
    while text not in printed:
        character = process.stdout.read(1)
        assert character, printed
        printed += character
        assert text == PAUSE or PAUSE not in printed, printed
    return printed


def play(phone):
    for seat, standing in enumerate(SCORECARD.players, 1):
        phone.page.fill(f"#name_{seat}", standing.label)
    phone.button("Start")
    for cell in (cell for hole in SCORECARD.holes for cell in hole.cells):
        phone.press(cell.entry.hand)
    expect(phone.page.locator("#headline")).to_have_text(headline(SCORECARD))
    phone.expect_sync("saved")


def test_the_launcher_starts_a_server_that_scores_a_game_and_backs_it_up(windows, browser, tmp_path):
    fill_environment(windows)
    with windows.start(*LAUNCHER, "--port", "0", BROWSER="cmd /c echo Opened %s") as launcher:
        try:
            printed = read_until(launcher, "Opened") + launcher.stdout.readline()
            assert "Missing: Pango" in printed
            address = re.search(r"Opened (http://127\.0\.0\.1:\d+)", printed)[1]
            with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as context:
                phone = Phone(context.new_page())
                phone.page.goto(address)
                play(phone)
                assert headline(SCORECARD) in phone.download_pdf()
                token = phone.page.url.rpartition("/")[2]
            windows.run("python", r"scripts\run", "backup", "backup.sqlite3")
        finally:
            windows.shut_down()

    (tmp_path / "restored").mkdir()
    (windows.folder / "backup.sqlite3").rename(tmp_path / "restored" / "scorekeeper.sqlite3")
    with Server(tmp_path / "restored") as server:
        totals = [player["total"] for player in server.state(token)["players"]]
    assert totals == [standing.total for standing in SCORECARD.players]


def test_with_no_python_the_launcher_says_where_to_get_it_and_waits_for_a_key(windows):
    with windows.start(*LAUNCHER, WINEPATH=r"C:\no-python") as launcher:
        assert "https://www.python.org/downloads/" in read_until(launcher, PAUSE)
        launcher.communicate("\n", timeout=60)
    assert launcher.returncode == 1
