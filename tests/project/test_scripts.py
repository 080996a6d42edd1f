import io
import json
import os
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.mark.slow
def test_run_works_from_any_folder_and_keeps_relative_paths(tmp_path):
    (tmp_path / "ours.json").write_text('{"values": {"K": 5}}')
    command = [SCRIPTS / "run", "score", "K7Q274", "--rules", "ours.json", "--json"]
    assert json.loads(subprocess.check_output(command, cwd=tmp_path))["score"] == 17


@pytest.mark.slow
def test_the_mac_launcher_reaches_serve_from_any_folder_and_waits_after_a_failure(tmp_path):
    launcher = SCRIPTS.parent / "start-mac.command"
    assert "usage: scorekeeper serve" in subprocess.check_output([launcher, "--help"], cwd=tmp_path, text=True)
    failed = subprocess.run([launcher, "--port", "none"], cwd=tmp_path, input="\n", capture_output=True, text=True)
    assert (failed.returncode, failed.stdout) == (1, "Press Return to close this window.\n")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("user", "ci", "keyboard", "installs"),
    [
        (0, "", io.StringIO(), True),
        (1000, "true", io.StringIO(), True),
        (1000, "", Terminal("y\n"), True),
        (1000, "", Terminal("\n"), False),
        (1000, "false", io.StringIO("y\n"), False),
    ],
    ids=["root", "CI", "yes", "no", "nobody to ask"],
)
def test_system_packages_need_root_ci_or_a_yes(tmp_path, monkeypatch, capfd, user, ci, keyboard, installs):
    # Stand-ins, and the only programs on the PATH: a test must not change the machine.
    for name, line in (("sudo", '"$@"'), ("apt-get", f'echo "$@" >> "{tmp_path}/asked"')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(sys, "stdin", keyboard)
    packages = runpy.run_path(SCRIPTS / "system_packages.py")

    assert packages["provide"](packages["GIT"]) == (tmp_path / "asked").exists() == installs
    printed = capfd.readouterr()
    assert (printed.out, "apt-get install -y --no-install-recommends git" in printed.err) == ("", True)


def test_redirected_output_keeps_its_minus_signs_under_a_legacy_encoding():
    legacy = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "10 − 2".encode() in subprocess.check_output([SCRIPTS / "run", "score", "K7Q274"], env=legacy)


def test_the_version_is_the_packages():
    version = tomllib.loads((SCRIPTS.parent / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert subprocess.check_output([SCRIPTS / "run", "--version"], text=True) == f"scorekeeper {version}\n"


def test_the_mac_launcher_runs_from_any_folder_and_waits_after_a_failure(tmp_path):
    command = [SCRIPTS.parent / "start-mac.command", "--port", "eighty"]
    run = subprocess.run(command, cwd=tmp_path, input="\n", capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (1, "Press Return to close this window.\n")
    assert "--port" in run.stderr
