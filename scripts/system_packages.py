"""What pip cannot install: how to tell that it is there, and how each system gets it."""

from __future__ import annotations

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from ctypes.util import find_library
from pathlib import Path
from typing import NamedTuple

HOMEBREW_LIBRARIES = ("/opt/homebrew/lib", "/usr/local/lib")
# Where WeasyPrint looks on Windows, besides the PATH.
_WINDOWS_LIBRARIES = r"C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin;C:\Program Files\GTK3-Runtime Win64\bin"

_INSTALL_COMMANDS = {
    "apt": ("apt-get update", "apt-get install -y --no-install-recommends {}"),
    "dnf": ("dnf install -y {}",),
    "pacman": ("pacman -S --needed --noconfirm {}",),
    "brew": ("brew install {}",),
}


class Need(NamedTuple):
    """Something that must be installed: how to check for it, and its packages under each package manager."""

    name: str
    is_met: Callable[[], bool]
    apt: str
    dnf: str
    pacman: str
    brew: str


def _has_libraries(*names: str) -> bool:
    if os.name == "nt":
        folders = f"{os.environ.get('WEASYPRINT_DLL_DIRECTORIES', _WINDOWS_LIBRARIES)};{os.environ['PATH']}".split(";")
        return any(all(Path(folder, f"lib{name}-0.dll").exists() for name in names) for folder in folders)
    if sys.platform == "darwin":
        return any(all(Path(folder, f"lib{name}.0.dylib").exists() for name in names) for folder in HOMEBREW_LIBRARIES)
    try:
        return all(ctypes.CDLL(f"lib{name}.so.0") for name in names)
    except OSError:
        return False


def _has_program(*names: str) -> bool:
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), "/usr/sbin"])
    return any(shutil.which(name, path=path) for name in names)


def _has_fonts(*families: str) -> bool:
    listed = subprocess.check_output(["fc-list", ":", "family"]) if _has_program("fc-list") else b""
    return all(family.encode() in listed for family in families)


VENV_MODULE = Need("Python's venv module", lambda: False, "python3-venv", "python3", "python", "python")
PANGO = Need(
    "Pango (for PDFs)",
    lambda: _has_libraries("pango-1.0", "pangoft2-1.0", "harfbuzz-subset"),
    apt="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    dnf="pango harfbuzz",
    pacman="pango",
    brew="pango",
)
FONTS = Need(
    "the Noto fonts",
    lambda: _has_fonts("Noto Sans Arabic", "Noto Sans CJK", "Noto Color Emoji"),
    apt="fontconfig fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji",
    dnf="google-noto-sans-arabic-fonts google-noto-sans-cjk-fonts google-noto-color-emoji-fonts",
    pacman="noto-fonts noto-fonts-cjk noto-fonts-emoji",
    brew="font-noto-sans-arabic font-noto-sans-cjk font-noto-color-emoji",
)
CHROMIUM = Need(
    "Chromium",
    lambda: "CHROMIUM" in os.environ or _has_program("chromium", "chromium-browser"),
    *["chromium"] * 4,
)
WEBKIT = Need(
    "WebKitGTK's driver",
    lambda: _has_program("WebKitWebDriver") and _has_program("Xvfb"),
    # WebKit shows the camera's live view through GStreamer, whose plugins Debian only recommends.
    apt="webkit2gtk-driver xvfb libgl1-mesa-dri gstreamer1.0-gl gstreamer1.0-libav gstreamer1.0-plugins-bad",
    dnf="webkit2gtk4.1 webkitgtk6.0 xorg-x11-server-Xvfb",
    pacman="webkit2gtk-4.1 webkitgtk-6.0 xorg-server-xvfb",
    brew="",
)
FIREFOX = Need("Firefox", lambda: _has_program("firefox-esr", "firefox"), "firefox-esr", *["firefox"] * 3)
OLD_FIREFOX_LIBRARIES = Need(
    "dbus-glib (for an old Firefox)", lambda: bool(find_library("dbus-glib-1")), "libdbus-glib-1-2", *["dbus-glib"] * 3
)
WINE = Need("Wine", lambda: _has_program("wine"), "wine wine64", "wine", "wine", "")
GIT = Need("Git", lambda: _has_program("git"), *["git"] * 4)
NODE = Need("Node.js", lambda: _has_program("npm"), "nodejs npm", "nodejs npm", "nodejs npm", "node")
POSTGRESQL = Need(
    "PostgreSQL",
    lambda: _has_program("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
    apt="postgresql",
    dnf="postgresql-server",
    pacman="postgresql",
    brew="postgresql",
)
NGINX = Need("nginx", lambda: _has_program("nginx"), *["nginx"] * 4)
OPENSSL = Need("OpenSSL", lambda: _has_program("openssl"), *["openssl"] * 4)
REDIS = Need("Redis", lambda: _has_program("redis-server", "valkey-server"), "redis-server", "redis", "valkey", "redis")


def provide(*needs: Need) -> bool:
    """Install what is missing: at once as root or in CI, otherwise only after a yes. False if it is still missing."""
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return True
    _print_to_stderr(f"Missing: {', '.join(need.name for need in missing)}.")
    manager = next((name for name in _INSTALL_COMMANDS if _has_program(name, f"{name}-get")), None)
    if manager is None or os.name == "nt":
        _print_to_stderr("Install that with this system's package manager; Windows gets Pango from MSYS2.")
        return False
    is_root = os.geteuid() == 0
    packages = " ".join(getattr(need, manager) for need in missing)
    sudo = "" if is_root or manager == "brew" else "sudo "
    commands = [sudo + command.format(packages) for command in _INSTALL_COMMANDS[manager]]
    _print_to_stderr(f"To install:\n    {' && '.join(commands)}")
    if not (is_root or os.environ.get("CI", "").lower() not in ("", "0", "false") or _user_agrees()):
        return False
    variables = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    try:
        # Only the last status counts: one dead source fails an update without spoiling the install.
        statuses = [subprocess.call(command.split(), env=variables, stdout=sys.stderr) for command in commands]
    except OSError as error:
        _print_to_stderr(f"{error.filename}: {error.strerror}.")
        return False
    return statuses[-1] == 0


def require(*needs: Need) -> None:
    """Like `provide`, but exit if anything is still missing."""
    if not provide(*needs):
        sys.exit("Set-up stopped: this cannot run without those packages.")


def _user_agrees() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print("Run that now? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _print_to_stderr(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
