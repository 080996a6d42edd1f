"""Old scores come in from any shape of spreadsheet, or a question is asked; they are never misread."""

import csv
import io
import random
import re
from contextlib import suppress
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules import PRESETS, preset
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.wording.language import speaking
from scorekeeper.golf.wording.scorecard import headline
from scorekeeper.translations import load_language
from scorekeeper.wire.game_file import game_from_dict, write_game_file
from scorekeeper.wire.importing import DoubtError, read_game
from scorekeeper.wire.spreadsheet import write_csv
from tests.support.games import played_game
from tests.support.random_games import random_game, random_game_with_totals

SCORES = {"Ana": [12, -2, 7], "Ben": [20, 4, 9]}


def scores(data, *answers):
    card = scorecard(read_game(data.encode() if isinstance(data, str) else data, answers).game)
    return {
        line.label: [(cell := hole.cells[line.seat]) and cell.score for hole in card.holes] for line in card.players
    }


@pytest.mark.parametrize(
    "text",
    [
        "Ana,Ben\n12,20\n-2,4\n7,9",
        "Ana,Ben\n12,20\n-2,4\n7,9\n17,33",
        "sep=;\r\nHole;Ana;Ben\r\n1;12,0;20,0\r\n2;(2);4\r\n3;7;9\r\n",
        "Golf night, Friday\nDate,6 March 2026\n\n,,Ana,Ben,\n,Hole 1,12,20,"
        "\n,,,,\n,Hole 2,−2,4\n,Hole 3,7,9\nAna won again",
        "Bahn,Ana,Ben\n1,12,20\n2,-2,4\n3,7,9\nSumma,17,33",
        "Hole,Ana,Ben,Notes\n3rd,7,9,\n1st,12,20,close one\n2nd,-2,4,",
        "Round,Ana,Ben\nR1,12,20\nR2,-2,4\nSubtotal,10,24\nRound,Ana,Ben\nR3,7,9\nTotal:,17,33\nPlace,1,2",
        ",Ana,,Ben,\nHole,Score,Total,Score,Total\n1,12,12,20,20\n2,-2,10,4,24\n3,7,17,9,33",
        "Hole,Ana,Ana total,Ben,Ben total\n1,12,12,20,20\n2,-2,10,4,24\n3,7,17,9,33",
        ",Hole,Ana,Ben\n0,1,12,20\n1,2,-2,4\n2,3,7,9",
        "Hole\tAna\tBen\n1\tK 7 Q / 2 7 4\t10+10\n2\tminus 2\t٤\n3\t7\t9",
        "Running totals\nHole,Ana,Ben\n1,12,20\n2,10,24\n3,17,33",
        "Place,Player,1,2,3,Total\n1,Ana,12,-2,7,17\n2,Ben,20,4,9,33",
        "Game,12\nName,H1,H2,H3\nAna,12,-2,7\nBen,20,4,9",
        "Ana,12,-2,7\nBen,20,4,9",
        "Ana,Hole,Weather,Ben\n12,1,sunny,20\n-2,2,,4\n7,3,wet and cold,9",
        "Sunday\nAna,12,-2,7\nBen,20,4,9",
        "Golf, Sunday\n,1,2,3\nAna,12,-2,7\nBen,20,4,9",
        "Hole,Ana,Cleo,Ben,Player 4\n1,12,,20,\n2,-2,,4,\n3,7,,9,\nTotal,17,0,33,0",
        "Hole,Ana,Ben\n1,12*,20\n2,-2*,4\n3,7,9 *",
        "Date,Hole,Ana,Ben\n3/6/2026,1,12,20\n3/6/2026,2,-2,4\n3/6/2026,3,7,9",
        "Ana: 12 -2 7\nBen: 20 4 9",
        "Our Friday game of Golf\nHole Ana Ben\n1 12 20\n2 -2 4\n3 7 9",
        "| Hole | Ana | Ben |\n|---|---|---|\n| 1 | 12 | 20 |\n| 2 | -2 | 4 |\n| 3 | 7 | 9 |",
        "Round,Name,Points\n1,Ana,12\n1,Ben,20\n2,Ana,-2\n2,Ben,4\n3,Ana,7\n3,Ben,9",
    ],
)
def test_every_shape_is_the_same_game(text):
    assert scores(text) == SCORES


@pytest.mark.parametrize(
    ("text", "answer", "other"),
    [
        ("Hole,Ana,Ben\n1,12,20\n2,10,24\n3,17,33", "running-totals", "hole-scores"),
        ("Hole,Ana,Ben\n1,12,20\n2,-2,4\n3,7,9\nTotal,18,33", "hole-scores", "running-totals"),
        ("Bahn,Ana,Ben\n1,12,20\n2,-2,4\n3,7,9", "numbered", "unnumbered"),
        (",Mon,Tue,Wed\nAna,12,-2,7\nBen,20,4,9", "rows", "columns"),
    ],
)
def test_a_real_doubt_is_asked_about(text, answer, other):
    with pytest.raises(DoubtError) as doubt:
        scores(text)
    assert set(doubt.value.options) == {answer, other}
    assert scores(text, answer) == SCORES


@pytest.mark.parametrize(
    "text",
    [
        "Hole,Ana,Ben,Cleo\n1, 12 , -   , - \n2, (2), 4 , - \nTotal, 10 , 4 , - ",
        "Hole,Player,Score\n1,Ana,12\n1,Ben,–\n2,Ana,-2\n2,Ben,4",
    ],
)
def test_a_dash_among_scores_may_be_a_spreadsheets_zero(text):
    with pytest.raises(DoubtError, match="dash"):
        scores(text)
    assert {name: own[:2] for name, own in scores(text, "dash-zero").items()} == {"Ana": [12, -2], "Ben": [0, 4]}
    assert scores(text, "dash-blank")["Ben"][:2] == [None, 4]


@pytest.mark.parametrize("holes", ["1,12,0\n2,-2,-", "1,12,0\n2,-,-", "1,12,5\n2,-,-"])
def test_a_dash_is_no_score_beside_a_written_zero_or_across_a_whole_hole(holes):
    assert scores(f"Hole,Ana,Ben\n{holes}", "hole-scores")["Ben"][1] is None


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"12,20\n-2,4", "No scores were found"),
        (b"sep=;\r\n", "No scores were found"),
        (b"sep=;\377\377Place;Player;192;Place;Player;192;3;M;4;9;33", "No scores were found"),
        (b"Ana Ben\n12 20\n4\n7 9", "No scores were found"),
        (b"Ana,Ben\n5,12,20\n2,-2,4", "no player’s name"),
        (b"Hole,Ana,Ben\n1,12,20\n2,1.5,4", "Hole 2, Ana: "),
        (b"Hole,Ana,Ben\n1,12,20\n1,3,4", "Hole 1 is there twice"),
        (b"Hole,Ana,Ben\n1,12,20\nBonus,3,4\n2,5,5", "What is “Bonus”?"),
        (b"Ana,Ben\n" + b"1,2\n" * 100, "at most 99 holes"),
        (b"PK\x03\x04....xl/workbook.xml", "damaged, or is not a workbook"),
        (b"Date,Ana,Ben\n2026-01-04,42,50\n2026-01-11,32,64", "holds 2 games"),
        (b"Game,Date,Ana,Ben\n1,4-Jan,42,50\n2,11-Jan,32,64", "holds 2 games"),
        (b'{"format": 2, "name": "Sundays", "games": []}', "a group or a backup"),
        (b"%PDF-1.7", "This is a PDF"),
        (b'{"app": "Tally", "rounds": []}', "from another app"),
        (b'{"players": ["Ana", "Ben",]}', "line 1, column 2"),
        (b'{"players": ["Ana", "Be', "line 1, column 21"),
    ],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(GolfError, match=re.escape(cause)):
        read_game(data)


def test_someone_with_no_score_yet_stays_in_an_unfinished_game():
    assert list(scores("Hole,Ana,Ben,Cleo\n1,12,20,\n2,,,", "hole-scores")) == ["Ana", "Ben", "Cleo"]


@pytest.mark.parametrize("first", ["Ana", "OTTO", "BM"])  # A font and a picture begin with the last two.
@pytest.mark.parametrize(("encoding", "guessed"), [("cp1252", True), ("utf-8", False), ("utf-16-be", False)])
def test_only_windows_1252_is_a_guess(first, encoding, guessed):
    reading = read_game(f"{first},Hélène\n12,20\n-2,4".encode(encoding))
    assert ([player.name for player in reading.game.players], reading.encoding_guessed) == ([first, "Hélène"], guessed)


@pytest.mark.parametrize(("name", "encoding"), [("Michał", "cp1250"), ("Дима", "cp1251"), ("Ayşe Ğ", "cp1254")])
def test_an_old_encoding_is_asked_about(name, encoding):
    data = f"{name},Ben\n12,20\n-2,4".encode(encoding)
    with pytest.raises(DoubtError) as doubt:
        read_game(data, guess_western=False)
    assert name.split()[0] in doubt.value.options[encoding]
    assert name in scores(data, encoding)


@pytest.mark.slow
def test_a_random_sheet_is_read_or_asked_about_however_it_is_saved():
    rng, asked = random.Random(1), 0
    for _ in range(300):
        names = rng.sample(["Zoë", "Ben, Jr.", "Player 3", "Jack", "O’Neil", "Mary Ann", "R"], rng.randint(2, 6))
        holes, running = rng.choice([4, 9, 18]), rng.random() < 0.5
        wanted = {name: [rng.randint(-4, 30) for _ in range(holes)] for name in names}
        total, label = rng.choice([None, "Total", "SUM"]), rng.choice(["{}", "Hole {}"])
        rows = [[rng.choice(["", "Golf"]), *map(label.format, range(1, holes + 1)), total]]
        rows += [[name, *(accumulate(own) if running else own), sum(own)] for name, own in wanted.items()]
        rows = [row if total else row[:-1] for row in rows]
        rows = list(zip(*rows, strict=True)) if rng.random() < 0.5 else rows
        rows.insert(rng.randrange(len(rows)), [])
        text = io.StringIO()
        writer = csv.writer(text, delimiter=rng.choice(",;\t|"), quoting=rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]))
        writer.writerows(rng.choice([[], [["Sunday"]], [["Our cup", "2026-03-06"], []]]) + rows)
        data = text.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
        try:
            assert scores(data) == wanted, text.getvalue()
        except DoubtError:
            answers = "running-totals" if running else "hole-scores", "numbered", "gap-same-game"
            assert scores(data, *answers) == wanted, text.getvalue()
            asked += 1
    assert asked < 45


def test_our_own_export_keeps_its_cards_under_the_usual_rules():
    game = played_game(rules=preset("doubled"))
    found = read_game(write_csv(scorecard(game))).game
    assert (found.players, found.rules, found.entries) == (game.players, game.rules, game.entries)


def card_of(rules, *holes, **more):
    players = ["Ana", "Ben", "Cleo"][: len(holes[0])]
    return scorecard(
        game_from_dict({"rules": rules, "players": players, "holes": [{"hands": h} for h in holes]} | more)
    )


def test_our_own_export_keeps_a_playoff_and_its_cards():
    card = card_of(PRESETS["play-nine"], [4, 4, 9], *[[3, 3, "away"]] * 8, ["-5 1 2 3 / -5 1 4 5", 2, None])
    found = read_game(write_csv(card)).game
    assert headline(scorecard(found)) == "Ben wins with 28, after a playoff"
    assert (found.players, found.rules, found.entries) == (card.game.players, preset("play-nine"), card.game.entries)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize(
    ("length", "standings", "holes", "result"),
    [
        (2, {"ties": ["last_hole"]}, [[9, 4], [4, 9]], "Ana wins with 13, by the last hole"),
        (2, {"by": "holes"}, [[1, 2], [1, 2]], "Ana wins with 2 holes"),
        (3, {"by": "holes"}, [[1, 2], ["away", 2], [9, 8]], "Ben wins with 2 holes"),
        (2, {"by": "holes_shared"}, [[1, 1], [3, 2]], "Ben wins with 2 holes"),
        (
            2,
            {"by": "holes", "ties": ["playoff"]},
            [[1, 9], [3, 2], [5, 5], [9, 5]],
            "Ben wins with 1 hole, after a playoff",
        ),
        (1, {"ties": ["playoff"]}, [[5, 5, 9], [3, None, None]], "Ana and Ben are level with 5, and play off"),
        (18, {"ties": ["playoff"]}, [[1, 2]] * 10, "Ana leads with 10"),
        (9, {"draw_at_limit": True}, [[51, 60]], "A draw: everyone has reached 50"),
    ],
)
def test_our_own_export_keeps_the_result_that_it_states(language, length, standings, holes, result):
    card = card_of({"holes": length, "limit": 50, "standings": standings}, *holes)
    with speaking(load_language(language)):
        data = write_csv(card)
    reading = read_game(data)
    assert (headline(scorecard(reading.game)), reading.caveat) == (result, None)


def test_a_drop_for_one_who_sat_out_changes_no_other_total():
    card = card_of({"exactly": {"total": {"12": 20}}}, [1, 2, 3], ["away", "away", 10])
    assert [line.total for line in scorecard(read_game(write_csv(card)).game).players] == [11, 20, 13]


@pytest.mark.slow
def test_our_own_export_keeps_every_total_under_any_rules():
    rng = random.Random(2)
    for card in (scorecard(random_game(rng)) for _ in range(40)):
        reading = read_game(write_csv(card, rng.choice(",;")))
        found = scorecard(reading.game)
        assert reading.caveat or {line.label for line in found.winners} == {line.label for line in card.winners}
        assert {line.label: line.total for line in found.players} == {line.label: line.total for line in card.players}


@given(st.data(), st.booleans())
def test_a_damaged_file_is_read_or_refused(data, as_csv):
    game = played_game(holes=1)
    whole = write_csv(scorecard(game)) if as_csv else write_game_file(game).encode()
    at = data.draw(st.integers(0, len(whole)))
    damaged = whole[:at] + data.draw(st.binary(max_size=4)) + whole[at + data.draw(st.integers(0, 30)) :]
    with suppress(GolfError):
        found = read_game(damaged).game
        assert read_game(write_game_file(found).encode()).game == found


@pytest.mark.parametrize("holes", [[], [[12, 20]], [[12, 20], [None, 4], [7, 9]]])
def test_our_own_export_keeps_totals_that_stand_in_for_holes(holes):
    players = ["Ana", "Ben"]
    card = scorecard(game_from_dict({"players": players, "holes": [{"hands": h} for h in holes], "totals": [83, 105]}))
    found = read_game(write_csv(card)).game
    assert (found.totals, found.entries, found.rules) == (card.game.totals, card.game.entries, card.game.rules)


@pytest.mark.slow
def test_our_own_export_keeps_such_totals_under_any_rules():
    rng = random.Random(1)
    for card in (scorecard(random_game_with_totals(rng)) for _ in range(40)):
        found = scorecard(read_game(write_csv(card)).game)
        assert {line.label: line.total for line in found.players} == {line.label: line.total for line in card.players}


def test_an_export_of_totals_alone_warns_if_it_cannot_say_when_someone_left():
    game = game_from_dict({"players": ["Ana", {"name": "Ben", "until_hole": 2}], "totals": [83, 9]})
    assert read_game(write_csv(scorecard(game))).caveat == "other_result"
