from dataclasses import replace
from itertools import product

import pytest

from scorekeeper.golf import describe
from scorekeeper.golf.cards import Hand
from scorekeeper.golf.game import Entry, new_game
from scorekeeper.golf.rules import STANDARD, Rules
from scorekeeper.golf.scorecard import headline, scorecard
from scorekeeper.golf.text import signed
from scorekeeper.sheets.options import GameSheet
from tests.games import NAMES, played_game
from tests.sheets.samples import LONG_NAMES, LONG_TITLE, PAPERS, eventful_game


def all_text(pages):
    return " ".join(run.text for page in pages for run in page.runs).replace("\u200e", "")


def shape_around(page, run):
    """Whether a small closed shape, such as a ring, surrounds the text."""
    return any(
        shape.left < run.left and run.right < shape.right < shape.left + 12 and shape.top < run.top < shape.bottom
        for shape in page.shapes
    )


@pytest.mark.parametrize(("cards", "paper"), list(product((4, 6, 8, 9, 10), PAPERS)))
def test_nine_holes_for_four_fit_one_page_with_every_card_and_score(printed, cards, paper):
    rules = Rules.from_dict({"cards": cards, "values": {"Joker": -5}, "going_out": {"beaten": {"times": 2}}})
    names = [LONG_NAMES[seat] for seat in (0, 2, 4, 8)]
    game = played_game(names, rules, title=LONG_TITLE)
    [page] = printed(GameSheet(game, paper))
    text, card = all_text([page]), scorecard(game)
    for cell in (cell for hole in card.holes for cell in hole.cells):
        assert f"{str(cell.entry.hand).replace(' /', '').replace('Joker', '★')} {signed(cell.score)}" in text
    assert headline(card) in text
    assert " ".join(describe.describe(rules)) in text
    assert "Running totals" in text


@pytest.mark.parametrize(
    ("players", "holes", "cards", "paper", "count"),
    [(2, 18, 4, "letter", 2), (7, 9, 6, "a4", 1), (8, 9, 9, "letter", 2), (12, 9, 10, "a4", 2), (3, 36, 8, "a4", 2)],
)
def test_long_games_repeat_the_names_and_split_no_hole(printed, players, holes, cards, paper, count):
    game = played_game(LONG_NAMES[:players], Rules.from_dict({"cards": cards, "holes": holes}), title=LONG_TITLE)
    pages = printed(GameSheet(game, paper))
    assert len(pages) == count
    hands = [str(entry.hand).replace(" /", "") for entry in game.entries.values()]
    on_page = [[hand for hand in hands if hand in all_text([page])] for page in pages]
    assert {hand for found in on_page for hand in found} == set(hands)
    for number, (page, found) in enumerate(zip(pages, on_page, strict=True), 1):
        assert not found or page.run("Hole").top < 50
        assert number == 1 or f"Page {number} of {count}" in page.text


def test_a_crowded_unfinished_game_of_nine_cards_still_takes_one_page(printed):
    house = {"values": {"Joker": -5}, "matched": {"2": "keep"}, "going_out": {"beaten": {"times": 2}}}
    game = played_game(rules=Rules.from_dict({"cards": 9} | house), holes=7, title=LONG_TITLE)
    [page] = printed(GameSheet(replace(game, players=(replace(game.players[0], start_total=40), *game.players[1:]))))
    assert all(words in all_text([page]) for words in ("Running totals", "Matched twos keep", "doubled to"))


def test_each_holes_best_score_is_ringed(printed):
    game = played_game()
    [page] = printed(GameSheet(game))
    ringed = [run.text for run in page.runs if run.size > 10 and shape_around(page, run)]
    assert ringed == [signed(hole.cells[seat].score) for hole in scorecard(game).holes for seat in hole.best]


def test_joiners_leavers_doubling_and_adjustments_can_be_checked_by_eye(printed):
    text = all_text(printed(GameSheet(eventful_game())))
    for expected in (
        "Ana and Ana (2) win with 44",
        "Start 0 0 0 40",
        "K 8 Q 2 8 4 24 out 12×2",
        "3 4 5 6 7 8 38 33+5†",
        "Total 44 Winner 41 left 88 3rd 44 Winner 5 not counted",
        "Ana (2) joined at hole 3, on 40.",
        "Ben left after hole 3.",
        "Hole 2, Ana: 12, doubled to 24: Ben had 9.",
        "Adjusted by +5 (peeked).",
        "The game ended after hole 4.",
    ):
        assert expected in text


def test_an_unfinished_game_leaves_room_for_a_pencil(printed):
    game = played_game(holes=3).with_entry(4, "p1", Entry(0))
    [page] = printed(GameSheet(game))
    totals = " ".join(str(line.total) for line in scorecard(game).players)
    assert f"4 0 5 6 7 8 9 So far {totals} Total Standings" in all_text([page])
    assert "leads with" in page.text
    assert page.run("9").top - page.run("8").top >= 9


def test_a_game_with_no_hands_or_only_totals_prints(printed):
    game = new_game(NAMES, replace(STANDARD, holes=2))
    assert "Standings" not in all_text(printed(GameSheet(game)))
    for hole, player in product((1, 2), game.players):
        game = game.with_entry(hole, player.id, Entry(-999))
    assert "Kit and Lou win with −1998" in all_text(printed(GameSheet(game)))


def test_a_huge_score_in_a_narrow_column_stays_readable(printed):
    game = played_game(NAMES[:7], replace(STANDARD, holes=2)).with_entry(1, "p1", Entry(-999, -999))
    [page] = printed(GameSheet(game))
    assert page.run("−1998").size == pytest.approx(7, abs=0.01)


def test_eighteen_holes_turn_the_page_after_the_front_nine(printed):
    game = played_game(rules=replace(STANDARD, holes=18))
    front, back = printed(GameSheet(game))
    holes = scorecard(game).holes
    for page, label, nine in ((front, "Out", holes[:9]), (back, "In", holes[9:])):
        sums = " ".join(str(sum(hole.cells[seat].score for hole in nine)) for seat in range(4))
        assert f"{label} {sums}" in page.text


def test_notes_run_on_to_another_page_and_none_is_lost(printed):
    game = new_game(NAMES[:4])
    for hole, player in product(range(1, 10), game.players):
        game = game.with_entry(hole, player.id, Entry(Hand.parse("K7Q274"), -999, LONG_TITLE))
    assert all_text(printed(GameSheet(game))).count("Adjusted by −999") == 36
