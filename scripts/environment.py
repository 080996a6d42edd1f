"""Keeps `.venv/` at the versions in `uv.lock`. Standard library only, and readable by an older Python."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from system_packages import HOMEBREW_LIBRARIES, VENV_MODULE, provide

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
DEVELOPMENT = ("--group=dev", "--extra=postgres", "--extra=redis")

_LOCK = ROOT / "uv.lock"
_STAMP = VENV / "installed.txt"
_IS_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))"


def install(*parts: str) -> None:
    """Install the product and these groups or extras, given as uv's options, unless that has already been done."""
    fingerprint = _fingerprint()
    stamp = _STAMP.read_text("utf-8").split() if _STAMP.exists() and venv_program("python") else []
    installed = set(stamp) if fingerprint in stamp and venv_program("scorekeeper") else set()
    if installed.issuperset([fingerprint, *parts]):
        return
    print("Setting up .venv; later starts skip this.", file=sys.stderr)
    if not venv_program("python"):
        _create_venv()
    if not venv_program("uv"):
        if not venv_program("pip"):  # An environment that uv made.
            run_step(venv_program("python"), "-m", "ensurepip", "--default-pip")
        version = re.findall(r'name = "uv"\nversion = "(.+)"', _LOCK.read_text("utf-8"))[0]
        run_step(
            venv_program("python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", f"uv=={version}"
        )
    options = ("--quiet", "--frozen", "--inexact", "--no-default-groups", f"--python={venv_program('python')}")
    run_step(venv_program("uv"), "sync", *options, "--compile-bytecode", *parts)
    finish_installing(*installed, *parts)


def finish_installing(*parts: str) -> None:
    """Point `.venv/` at the product, and note that it holds these parts, so that the next start installs nothing."""
    # On Windows, Python 3.11 misreads a full path with a letter such as é in this file. A relative path has none.
    for path_file in VENV.glob("**/site-packages/*scorekeeper.pth"):
        path_file.write_text(os.path.relpath(ROOT, path_file.parent), "utf-8")
    _STAMP.write_text("\n".join(sorted({_fingerprint(), *parts})), "utf-8")


def venv_program(name: str) -> str:
    """The path of one of the environment's programs; empty if it is missing."""
    return shutil.which(name, path=str(BIN)) or ""


def run_step(*command: str) -> None:
    """Run a set-up command, and exit if it fails. Its output goes to standard error, to keep standard output clean."""
    variables = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(VENV), "VIRTUAL_ENV": str(VENV)}
    if subprocess.call(command, cwd=ROOT, env=variables, stdout=sys.stderr):
        sys.exit(f"Set-up stopped, because this failed: {' '.join(command)}")


def exec_in_venv(name: str, *arguments: str) -> NoReturn:
    """Replace this process with one of the environment's programs, so that signals reach that program."""
    os.environ["PATH"] = os.pathsep.join([str(BIN), os.environ.get("PATH", os.defpath)])
    if sys.platform == "darwin":
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", ":".join([*HOMEBREW_LIBRARIES, "/usr/lib"]))
    if os.name == "nt":  # There, exec would return to the shell at once.
        child = subprocess.Popen([venv_program(name), *arguments])
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the child too, which stops cleanly.
        sys.exit(child.wait())
    os.execv(venv_program(name), [venv_program(name), *arguments])


def _fingerprint() -> str:
    """A hash that changes when the dependencies change, or the project's folder moves."""
    lock = _LOCK.read_text("utf-8")
    return hashlib.sha256(f"{ROOT}{lock}".encode() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def _create_venv() -> None:
    """Make `.venv/` with the first Python found that is new enough."""
    found = filter(None, [sys.executable, *(shutil.which(f"python3.{minor}") for minor in range(11, 20))])
    python = next((python for python in found if _succeeds(python, _IS_NEW_ENOUGH)), None)
    if python is None:
        sys.exit(f"Scorekeeper needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if not _succeeds(python, "import ensurepip") and not provide(VENV_MODULE):
        sys.exit("Set-up stopped: Python cannot make an environment without its venv module.")
    run_step(python, "-m", "venv", "--clear", str(VENV))


def _succeeds(python: str, code: str) -> bool:
    """Whether this Python runs the code without an error."""
    return subprocess.run([python, "-c", code], capture_output=True).returncode == 0
