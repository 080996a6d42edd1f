import json
import os
import subprocess
import sys

from scorekeeper.cli import main
from tests.support.score_sheets import as_workbook
from tests.support.tables import EVENTFUL_GAME, Table


def test_score_shows_its_arithmetic(run):
    assert run("score", "k7q274") == "K 7 Q / 2 7 4 scores 12\nSevens cancel: 0 + 10 − 2 + 4 = 12\n"
    assert run("score", "K", "7", "Q", "2", "7", "4") == run("score", "k7q274")


def test_a_hand_may_begin_with_a_minus(run):
    assert run("score", "-5,0,1,2,-5,12,11,2", "--rules", "play-nine").startswith("-5 0 1 2 / -5 12 11 2 scores 14")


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


def test_standings_of_totals_alone_count_no_holes(run, tmp_path):
    (tmp_path / "game.json").write_text('{"players": ["Ana", "Ben"], "totals": [83, 105]}')
    assert run("standings", "game.json").splitlines()[0] == "Ana wins with 83 (by the final totals)"


def test_standings_as_json_are_the_state_of_the_api(run, client, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(EVENTFUL_GAME))
    assert json.loads(run("standings", "game.json", "--json")) == Table(client, EVENTFUL_GAME).state


def test_a_doubt_about_a_csv_is_settled_with_read_as(run, tmp_path, capsys):
    (tmp_path / "old.csv").write_text("Hole;Ana;Ben\n1;12;20\n2;10;24\n3;17;33")
    assert main(["standings", "old.csv"]) != 0
    assert "Add --read-as with hole-scores" in capsys.readouterr().err
    for answer, totals in (("running-totals", [17, 33]), ("hole-scores", [39, 77])):
        state = json.loads(run("standings", "old.csv", "--json", "--read-as", answer))
        assert [player["total"] for player in state["players"]] == totals


def test_a_guessed_encoding_gets_one_warning_until_it_is_named(run, tmp_path, capsys):
    (tmp_path / "old.csv").write_bytes("Michał,Ben\n12,20\n-2,4".encode("cp1250"))
    assert main(["standings", "old.csv"]) == 0
    printed = capsys.readouterr()
    [warning] = printed.err.splitlines()
    assert ("Micha³" in printed.out, "Windows-1252" in warning, "--read-as" in warning) == (True, True, True)
    assert "Michał" in run("standings", "old.csv", "--read-as", "cp1250")
    assert "Micha³" in run("standings", "old.csv", "--read-as", "cp1252")


def test_a_workbook_is_read_and_what_was_left_out_is_named(tmp_path, capsys):
    rows = [["06/03/2026"], ["Hole", "Ana", "Par", "Ben"], [1, 12, 10, 3], [2, 0, 10, 20]]
    (path := tmp_path / "old.xlsx").write_bytes(as_workbook({"Golf": rows}))
    assert main(["standings", str(path), "--json"]) == 0
    printed = capsys.readouterr()
    state = json.loads(printed.out)
    assert ([player["total"] for player in state["players"]], state["date"]) == ([12, 23], None)
    assert "left out “Par” (column C)" in printed.err
    assert "has no date. Which day is “06/03/2026”? Add --read-as with day-first" in printed.err


def test_a_file_of_several_games_is_refused_with_their_number(tmp_path, capsys):
    (path := tmp_path / "old.csv").write_text("Date,Ana,Ben\n2026-01-04,55,60\n2026-01-11,71,40")
    assert main(["standings", str(path)]) != 0
    assert "holds 2 games. Import it into a group" in capsys.readouterr().err
