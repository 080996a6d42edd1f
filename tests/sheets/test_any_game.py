"""Every valid game prints, whole."""

import random
from collections import Counter
from dataclasses import dataclass

import pytest

from scorekeeper.golf.cards import LAYOUTS
from scorekeeper.golf.game import MOST_PLAYERS
from scorekeeper.golf.rules import MOST_HOLES
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.sheets.layout.card_font import hand_text
from scorekeeper.sheets.layout.columns import pour_over_pages
from scorekeeper.sheets.layout.page import Label, Page, Paper
from scorekeeper.sheets.layout.prose import Headed, Paragraph, Together
from scorekeeper.sheets.layout.typeface import text_height
from scorekeeper.sheets.options import GameSheet
from scorekeeper.sheets.render.markup import plan_sheet
from tests.support.pdf_reading import all_text
from tests.support.random_games import random_game, random_game_with_totals
from tests.support.sample_sheets import PAPERS, full_game, with_notes


def scored_cells(game):
    return [cell for hole in scorecard(game).holes if hole.started for cell in hole.cells if cell]


def check_plan(game, paper):
    plan, cells = plan_sheet(GameSheet(game, paper)), scored_cells(game)
    texts = []
    for block in (block for page in plan.pages for block in page.blocks):
        if isinstance(block, Label):
            texts.append(block.text.words)
            height = text_height(block.text.words, block.text.size, block.width)
        else:
            texts += [cell.text.words for row in block.rows for cell in row.cells if cell.text]
            height = sum(row.height for row in (block.head, *block.rows) if row)
        assert block.y + height <= plan.paper.area.bottom + 0.1
    assert Counter(hand_text(cell.cards) for cell in cells if cell.cards) <= Counter(texts)
    letters = "".join("".join(texts).split()).replace("\xad", "")
    assert [cell.entry.note for cell in cells if "".join(cell.entry.note.split()) not in letters] == []


@pytest.mark.parametrize("seed", range(40))
def test_a_random_game_has_every_hand_and_note_on_its_pages(seed):
    rng = random.Random(seed)
    size = rng.randint(2, MOST_PLAYERS), rng.randint(1, MOST_HOLES), rng.choice(list(LAYOUTS))
    game = random_game(rng) if seed % 5 else full_game(rng, *size)
    check_plan(with_notes(game, rng, rng.choice([0, 0.1, 1])), rng.choice(PAPERS))


@pytest.mark.parametrize("seed", range(10))
def test_a_game_with_final_totals_has_every_known_hand_on_its_pages(seed):
    rng = random.Random(seed)
    check_plan(random_game_with_totals(rng), rng.choice(PAPERS))


@pytest.mark.parametrize(("share", "paper"), [(0, "letter"), (1, "a4")])
def test_the_largest_game_has_every_hand_and_note_on_its_pages(share, paper):
    rng = random.Random(1)
    check_plan(with_notes(full_game(rng, MOST_PLAYERS, MOST_HOLES, max(LAYOUTS)), rng, share), paper)


@pytest.mark.parametrize("seed", range(100, 108))
def test_nothing_collides_in_a_random_games_pdf(printed, seed):
    rng = random.Random(seed)
    game = random_game(rng)
    while len(game.entries) > 60:
        game = random_game(rng)
    text = all_text(printed(GameSheet(game, rng.choice(PAPERS))))
    assert all(" ".join(hand_text(cell.cards).split()) in text for cell in scored_cells(game) if cell.cards)


@pytest.mark.slow
def test_pages_of_notes_reach_the_pdf(printed):
    rng = random.Random(2)
    game = with_notes(full_game(rng, 4, 27, 6), rng, 1)
    text = all_text(printed(GameSheet(game)))
    for cell in scored_cells(game):
        assert cell.entry.note.split()[0] in text
        assert " ".join(hand_text(cell.cards).split()) in text


def test_a_paragraph_taller_than_a_page_runs_on():
    words, area, pages = " ".join(map(str, range(4000))), Paper("a4").area, [Page()]
    pour_over_pages(pages, [Together([Headed("Notes", 8, Paragraph(words, 9))])], area, area, 3)
    assert len(pages) > 1
    assert " ".join(block.text.words for page in pages for block in page.blocks) == f"Notes {words}"


def test_a_passage_that_fits_no_page_is_an_error_and_not_an_endless_loop():
    @dataclass
    class Picture:
        def height(self, width):
            return 1000

    with pytest.raises(ValueError, match="Picture is taller than a page"):
        pour_over_pages([Page()], [Picture()], Paper("a4").area, Paper("a4").area, 3)
