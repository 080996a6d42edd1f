import json
import os
import subprocess
import sys

from tests.tables import EVENTFUL_GAME, Table


def test_score_shows_its_arithmetic(run):
    assert run("score", "k7q274") == "K 7 Q / 2 7 4 scores 12\nSevens cancel: 0 + 10 − 2 + 4 = 12\n"
    assert run("score", "K", "7", "Q", "2", "7", "4") == run("score", "k7q274")


def test_score_takes_a_preset_or_a_file_of_rules(run, tmp_path):
    (tmp_path / "ours.json").write_text('{"matched": {"2": "keep"}}', "utf-16")
    for rules in ("twos-keep", "ours.json"):
        result = json.loads(run("score", "2KK2KK", "--rules", rules, "--json"))
        assert (result["hand"], result["score"]) == ("2 K K / 2 K K", -4)


def test_score_loads_no_server_database_or_pdf_library():
    code = "import sys; from scorekeeper.cli import main; main(['score', 'K7Q274']); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "scores 12" in printed
    assert {"flask", "weasyprint", "sqlalchemy", "jinja2", "fontTools"}.isdisjoint(printed.split())


def test_score_prints_on_a_console_with_no_minus_sign():
    command = [sys.executable, "-m", "scorekeeper.cli", "score", "K7Q274"]
    assert b"scores 12" in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})


def test_standings_rank_by_complete_holes(run, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(EVENTFUL_GAME))
    lines = [" ".join(line.split()) for line in run("standings", "game.json").splitlines()]
    assert lines[:4] == [
        "North leads with 20 (2 of 4 holes complete)",
        "1st 20 North (33 with incomplete holes)",
        "2nd 22 South",
        "left 10 Zoë",
    ]


def test_standings_as_json_are_the_state_of_the_api(run, client, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(EVENTFUL_GAME))
    assert json.loads(run("standings", "game.json", "--json")) == Table(client, EVENTFUL_GAME).state
