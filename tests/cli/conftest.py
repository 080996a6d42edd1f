import os

import pytest

from scorekeeper.cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command that must succeed, in an empty folder and with no settings; gives what it printed."""
    for name in [name for name in os.environ if name.startswith("SCOREKEEPER_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SCOREKEEPER_DATA", str(tmp_path))
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status, printed = main(list(map(str, arguments))), capsys.readouterr()
        assert (status, printed.err) == (0, "")
        return printed.out

    return run
