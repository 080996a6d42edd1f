"""What the scripts for tests and measurements share."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from environment import DEVELOPMENT, ROOT, VENV, exec_in_venv, install, run_step, venv_program
from system_packages import CHROMIUM, FONTS, PANGO, Need, require

TESTS = ROOT / "tests"
_MOST_WORKERS = 8
"""Each has its own browser, server and PDF worker."""


def prepare_with_browser(*needs: Need) -> None:
    """Install the development packages, the libraries and fonts for PDFs, Chromium, and these other needs."""
    install(*DEVELOPMENT)
    if CHROMIUM.is_met() or _system_has_chromium_package():
        require(PANGO, FONTS, CHROMIUM, *needs)
        return
    require(PANGO, FONTS, *needs)
    # Each release of Playwright has a browser of its own.
    stamp = VENV / f"{next(VENV.glob('**/site-packages/playwright-*.dist-info')).stem}.browser"
    if not stamp.exists():
        run_step(venv_program("playwright"), "install", "chromium")
        stamp.touch()


def install_node_packages() -> None:
    """Keep `node_modules/` at the versions in `package-lock.json`."""
    lock, stamp = (ROOT / "package-lock.json").read_bytes(), ROOT / "node_modules" / ".installed"
    if not stamp.exists() or stamp.read_bytes() != lock:
        run_step(shutil.which("npm") or "npm", "ci", "--no-audit", "--no-fund")
        stamp.write_bytes(lock)


def from_conda_forge(package: str, name: str, *options: str) -> Path:
    """Install a conda-forge package into a folder of this name inside `.venv/`, once, and return that folder."""
    folder = VENV / name
    if not (folder / "bin").exists():
        if not shutil.which("micromamba"):
            sys.exit(f"This needs micromamba, to fetch {package} from conda-forge.")
        options = ("--yes", "--quiet", f"--prefix={folder}", "--channel=conda-forge", *options)
        run_step("micromamba", "create", *options, package)
    return folder


def run_pytest(arguments: Sequence[str], suite: Sequence[Path], *options: str, workers_per_core: int = 1) -> NoReturn:
    """Run the tests that the arguments name, or else the whole suite on every core. The directory stays the user's."""
    paths = [Path(argument.split("::")[0]).resolve() for argument in arguments if not argument.startswith("-")]
    if not any(TESTS in (path, *path.parents) and path.exists() for path in paths):
        options = (*options, *map(str, suite))
        if not {"--pdb", "-s"} & set(arguments):
            workers = min(workers_per_core * (os.cpu_count() or 1), _MOST_WORKERS)
            options = (*options, f"--numprocesses={workers}", "--dist=worksteal")
    # Container images often set this, and every server that a test starts would then compile the product again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    exec_in_venv("python", "-P", "-m", "pytest", *options, *arguments)


def _system_has_chromium_package() -> bool:
    """False on Ubuntu, whose Chromium is a snap, and on macOS, where Homebrew's is not on the PATH."""
    release = Path("/etc/os-release")
    return sys.platform == "linux" and release.exists() and "ubuntu" not in release.read_text("utf-8").lower()
