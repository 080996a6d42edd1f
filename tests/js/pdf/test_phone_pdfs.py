"""The PDFs that the phone writes, read back and compared with the server's."""

import io
import json
import random
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from itertools import islice, pairwise
from urllib.parse import urlencode

import pdfplumber
import pytest

from scorekeeper.golf.rules import STANDARD, preset
from scorekeeper.golf.scorecard import score_game
from scorekeeper.golf.wording.scorecard import headline
from scorekeeper.sheets.layout.colours import PLAYER_COLOURS
from scorekeeper.sheets.options import GameSheet
from scorekeeper.sheets.render.worker import PdfWorker
from scorekeeper.wire.game_file import game_from_dict
from scripts.phone_fonts import FOLDER, font_files
from tests.support.games import NAMES, played_game
from tests.support.pdf_reading import MM, PAPER_SIZES, darkest_part, pdf_text, read_pages
from tests.support.phone_pdfs import phone_pdfs
from tests.support.random_games import random_game, random_game_with_totals, random_rules
from tests.support.sample_sheets import EVERY_RULE, LONG_TITLE

# The server's card font has a letter for each suit, and for an empty place.
AS_ON_THE_SERVER = str.maketrans("♥♦♣♠–", "HDCSx", " \xa0\u2007\u200e")
LONG_NAMES = ["Wilhelmina Featherstonehaugh-Cholmondely", "W" * 40, "Александра Рождественская", "Παναγιώτης"]
SHEETS = {
    "seats": urlencode({"players": 6, "name": ["Ana", "", "Zoë", "Ana"], "rules": "jokers-5", "title": "Cabin"}, True),
    "18 holes": "holes=18",
    "eight players": urlencode({"name": ["Christopher", "Catherine", *NAMES[:6]]}, True),
    "twelve players": urlencode({"name": NAMES}, True),
    "to a limit": "rules=skyjo",
    "36 holes": "holes=36",
    "large print": "large_print=1",
    "large print for twelve": urlencode(
        {"name": NAMES, "large_print": 1, "rules": json.dumps(EVERY_RULE.to_dict())}, True
    ),
}
GAMES = {
    "216 cards": played_game(rules=preset("doubled")),
    "18 holes": played_game(NAMES[:2], replace(STANDARD, holes=18)),
    "long names": played_game(LONG_NAMES, replace(EVERY_RULE, holes=3), title=LONG_TITLE),
    "twelve players": played_game(NAMES, replace(preset("four-card"), holes=2)),
    "undecided": game_from_dict(
        {
            "format": 3,
            "players": ["Ana", "Ben"],
            "rules": {"holes": 1, "going_out": {"beaten": {"times": 2}}},
            "holes": [{"hands": [5, 8], "went_out": "open"}],
        }
    ),
}


@pytest.fixture(scope="module")
def made():
    """Node starts once for them all."""
    jobs = {f"{name} sheet": query for name, query in SHEETS.items()} | GAMES
    return dict(zip(jobs, phone_pdfs([(what, "letter") for what in jobs.values()]), strict=True))


def grid_cells(pdf):
    """What each cell of the grids holds, by its row and its player, without the small grey remarks."""
    found = {}
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        for page in document.pages:
            for (_hole, *names), *rows in grids_on(page):
                for above, (label, *cells) in pairwise([[""], *rows]):
                    row = (above[0], label) if label == "Exacttotal" else label
                    found |= {(row, name): cell for name, cell in zip(names, cells, strict=True) if cell}
    return found


def grids_on(page):
    """Yield each grid as rows of texts. Its cells are found from its ruled lines."""
    dark = [line for line in page.lines if darkest_part(line["stroking_color"]) < 0.2]
    across = [line for line in dark if (page.width - line["width"]) * MM < 25]
    dividers = defaultdict(list)
    for line in dark:
        if line["width"] < 0.01 and line["height"] * MM > 12:
            dividers[round(line["top"]), round(line["bottom"])].append(line["x0"])
    chars = [
        char for char in page.chars if char["size"] > 7.1 or not 0.3 < darkest_part(char["non_stroking_color"]) < 0.4
    ]

    def text_in(left, right, top, bottom):
        inside = (
            char for char in chars if left < char["x0"] < right and top < page.height - char["matrix"][5] < bottom
        )
        return "".join(char["text"] for char in inside).translate(AS_ON_THE_SERVER)

    for (top, bottom), xs in dividers.items():
        ys = [top, *sorted(line["top"] for line in across if top + 1 < line["top"] < bottom - 1), bottom]
        yield [[text_in(*sides, *ends) for sides in pairwise([0, *sorted(xs), page.width])] for ends in pairwise(ys)]


def characters(pdf, paper):
    """Check that the pages are of this paper, with all their text inside the margins, and return that text."""
    found = []
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        for page in document.pages:
            assert sorted(round(side * MM, 1) for side in (page.width, page.height)) == PAPER_SIZES[paper]
            for char in page.chars:
                assert min(char["x0"], char["top"], page.width - char["x1"], page.height - char["bottom"]) * MM >= 10
            found += page.chars
    return found


@pytest.mark.slow
def test_random_games_have_the_same_names_hands_totals_and_winner_as_on_the_server():
    rng = random.Random(22)
    endless = iter(lambda: random_game(rng), None)
    games = [*islice((game for game in endless if 4 <= len(game.entries) <= 40), 10), GAMES["18 holes"]]
    assert {score_game(game).decided for game in games} == {True, False}
    with closing(PdfWorker()) as worker:
        for game, ours in zip(games, phone_pdfs([(game, "a4") for game in games]), strict=True):
            theirs, scored = worker.make(GameSheet(game, "a4")), score_game(game)
            cells = grid_cells(ours)
            assert cells == grid_cells(theirs)
            assert len(cells) >= sum(cell.score is not None for hole in scored.holes for cell in hole.cells if cell) > 0
            winners = {name for (_row, name), cell in cells.items() if cell.endswith("Winner")}
            assert winners == {one.label.replace(" ", "") for one in scored.players if scored.has_won(one)}
            assert (
                "".join(char["text"] for char in characters(ours, "a4"))
                .replace(" ", "")
                .startswith(headline(scored).replace(" ", ""))
            )


@pytest.mark.slow
def test_a_game_with_final_totals_prints_what_is_known_and_no_more_on_both_sides():
    rng = random.Random(23)
    endless = iter(lambda: random_game_with_totals(rng), None)
    alone = game_from_dict({"players": NAMES[:3], "totals": [83, 105, 101], "date": "unknown"})
    games = [alone, *islice((game for game in endless if 4 <= len(game.entries) <= 30), 4)]
    with closing(PdfWorker()) as worker:
        for game, ours in zip(games, phone_pdfs([(game, "a4") for game in games]), strict=True):
            theirs = worker.make(GameSheet(game, "a4"))
            cells = grid_cells(ours)
            assert cells == grid_cells(theirs)
            assert sum(row == "Total" for row, _name in cells) == len(game.players)
            assert {int(row) for row, _name in cells if str(row).isdigit()} <= {hole for hole, _player in game.entries}
            assert "over the average" not in pdf_text(ours) + pdf_text(theirs)


def test_216_cards_fit_on_one_small_page_with_the_chart_and_the_rules(made):
    [page] = read_pages(made["216 cards"])
    assert len(made["216 cards"]) <= 80_000
    for words in ("Ana wins with 240", "Friday · 6 March 2026", "Points under or over the average", "Ana · 240"):
        assert words in page.text
    assert "Each player has six cards" in page.text
    assert "Hole 1, Dev: 34, doubled to 68: Ana had 13." in page.text


def test_the_chart_has_the_servers_colours(made):
    with pdfplumber.open(io.BytesIO(made["twelve players"])) as document:
        drawn = {line["stroking_color"] for page in document.pages for line in page.lines}
    for colour in PLAYER_COLOURS:
        wanted = pytest.approx([part / 255 for part in bytes.fromhex(colour[1:])], abs=0.01)
        assert any(list(found) == wanted for found in drawn if isinstance(found, tuple))


def test_an_undecided_game_names_no_winner(made):
    text = pdf_text(made["undecided"])
    assert "Who went out? That decides it" in text
    assert "pending pending" in text
    assert "Winner" not in text
    assert "Ana wins" not in text


def test_18_holes_break_after_nine_and_repeat_the_names(made):
    first, second = read_pages(made["18 holes"])
    assert [("Hole Ana Ben" in page.text, "Out" in page.text, "Total" in page.text) for page in (first, second)] == [
        (True, True, False),
        (True, False, True),
    ]


def test_long_names_in_three_alphabets_are_text_and_stay_on_the_page(made):
    text = "".join(char["text"] for char in characters(made["long names"], "letter"))
    assert all(word in text for name in LONG_NAMES if name != "W" * 40 for word in name.replace("-", " ").split())


def test_a_blank_sheet_keeps_every_seat_with_its_name_and_the_rules(made):
    [page] = read_pages(made["seats sheet"])
    with pdfplumber.open(io.BytesIO(made["seats sheet"])) as document:
        [[names, *_rows]] = grids_on(document.pages[0])
    assert names == ["Hole", "Ana", "", "Zoë", "Ana(2)", "", ""]
    assert all(words in page.text for words in ("Cabin", "Joker −5", "Total", "Winner"))


@pytest.mark.parametrize("name", ["18 holes", "eight players", "twelve players", "to a limit", "large print"])
def test_a_usual_blank_sheet_is_one_page_with_its_total_and_its_rules(made, name):
    [page] = read_pages(made[f"{name} sheet"])
    assert all(words in page.text for words in ("Total", "Winner", "Each player has"))


def test_names_in_narrow_columns_stay_whole(made):
    assert "Christopher Catherine Ana" in pdf_text(made["eight players sheet"])


def test_a_long_sheet_carries_its_totals_on(made):
    first, second = read_pages(made["36 holes sheet"])
    assert all(words in first.text for words in ("holes 1–18", "So far"))
    assert all(words in second.text for words in ("holes 19–36", "Total", "Winner"))


def test_large_print_has_nothing_under_12_points_and_room_for_everyone(made):
    for name in ("large print sheet", "large print for twelve sheet"):
        assert min(char["size"] for char in characters(made[name], "letter")) >= 11.99
    assert all(name in pdf_text(made["large print for twelve sheet"]) for name in NAMES)


@pytest.mark.slow
def test_any_blank_sheet_stays_on_its_paper_and_has_every_hole():
    rng = random.Random(5)
    asked = [(random_rules(rng), rng.randint(2, 12), rng.choice("01"), rng.choice(list(PAPER_SIZES))) for _ in range(8)]
    jobs = [
        (urlencode({"rules": json.dumps(rules.to_dict()), "players": players, "large_print": large}), paper)
        for rules, players, large, paper in asked
    ]
    for (rules, _players, _large, paper), pdf in zip(asked, phone_pdfs(jobs), strict=True):
        characters(pdf, paper)
        with pdfplumber.open(io.BytesIO(pdf)) as document:
            labels = {row[0] for page in document.pages for grid in grids_on(page) for row in grid}
        assert {"Total", *map(str, range(1, 2 if rules.open_ended else rules.holes + 1))} <= labels


@pytest.mark.slow
def test_the_committed_fonts_are_what_the_script_makes():
    assert {path.name: path.read_bytes() for path in FOLDER.iterdir()} == font_files(), "run scripts/make-fonts"
