"""A scorecard's small print: the rules in force, the key to its marks, and the notes."""

from collections.abc import Collection
from dataclasses import replace

from scorekeeper.golf import describe
from scorekeeper.golf.cards import JOKER
from scorekeeper.golf.scorecard import Scorecard, explain_extras
from scorekeeper.golf.text import listed, signed
from scorekeeper.sheets import working
from scorekeeper.sheets.brief_names import brief_names
from scorekeeper.sheets.game_summary import COLUMNS, HEADING
from scorekeeper.sheets.game_table import Place, table_lines
from scorekeeper.sheets.prose import Headed, Paragraph, Passage, Together, balanced_height, rules_text
from scorekeeper.sheets.typeface import SMALLEST


def small_print(card: Scorecard, cramped: Collection[Place], width: float) -> list[Passage]:
    """`cramped` holds the hands whose bonuses have no room in their cells, and so go in the notes."""

    def headed(heading: str, first: str, *rest: str) -> list[Passage]:
        paragraphs = [Paragraph(words, SMALLEST, 0.3) for words in (first, *rest)]
        paragraphs[-1] = Paragraph(paragraphs[-1].words, SMALLEST, 1.8)
        return [Headed(heading, HEADING, paragraphs[0]), *paragraphs[1:]]

    rules = headed("Rules in force", rules_text(describe.describe(card.game.rules)))
    key = headed("Reading the card", _key(card, cramped))
    notes = headed("Notes", *sentences) if (sentences := _notes(card, cramped)) else []
    flowing, one_each = [*rules, *key, *notes], [*rules, *key, Together(notes)]
    costs = balanced_height(one_each, width, COLUMNS) - balanced_height(flowing, width, COLUMNS)
    return one_each if notes and costs < 2 else flowing


def dense_small_print(card: Scorecard, cramped: Collection[Place]) -> list[Passage]:
    """The same words in one wide column with no headings, for when that saves a page."""
    parts = (rules_text(describe.describe(card.game.rules)), _key(card, cramped), " ".join(_notes(card, cramped)))
    return [Paragraph(words, SMALLEST, 0.5) for words in parts if words]


def _key(card: Scorecard, cramped: Collection[Place]) -> str:
    lines = table_lines(card)
    holes = [line for line in lines if not isinstance(line, str)]
    cells = {(hole.number, cell.seat): cell for hole in holes for cell in hole.cells if cell}
    hands = [cell.cards for cell in cells.values() if cell.cards]
    earning = [place for place, cell in cells.items() if working.earned(cell)]
    example = next((working.hand_sum(cells[place]) for place in earning if place not in cramped), "")
    noted = any(cell.entry.adjust or cell.entry.note for cell in cells.values())
    carry_on = ", adding on from “So far”" if "So far" in lines else ""
    sentences = {
        "A ring marks the hole’s best score, and a dark corner its dealer.": True,
        "Dotted cards matched, and lost their own value." if earning else "Dotted cards cancelled.": any(
            hand.cancelled for hand in hands
        ),
        "Cards in a heavy frame matched, and kept their value.": any(hand.kept for hand in hands),
        f"A sum such as {example} is the cards that count, then the points for a set or bonus.": example,
        "A star is a Joker.": any(JOKER in hand.hand.ranks for hand in hands),
        "A small “out” is who went out.": any(cell.went_out for cell in cells.values()),
        "The notes say what that did to a score.": any(cell.out_result for cell in cells.values()),
        f"For {working.SEE_NOTES}, see the notes.": noted or cramped,
        "A score without cards was typed as a total.": hands
        and any(cell.points is not None and not cell.cards for cell in cells.values()),
        "A cell struck through is a hole not played.": any(None in hole.cells for hole in holes),
        "The Out row includes Start.": "Out" in lines and "Start" in lines,
        f"In an empty cell, write the score left of the dots and the total right{carry_on}; "
        "fill in the circle for going out.": not card.finished,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def _notes(whole: Scorecard, cramped: Collection[Place]) -> list[str]:
    names = brief_names([line.label for line in whole.players])
    players = tuple(line._replace(label=name) for line, name in zip(whole.players, names, strict=True))
    card = replace(whole, players=players)
    notes = []
    for line in card.players:
        player = line.player
        if player.from_hole > 1:
            notes.append(f"{line.label} joined at hole {player.from_hole}, on {signed(player.start_total)}.")
        if line.left:
            notes.append(f"{line.label} left after hole {player.until_hole}.")
    if card.finished and card.last_hole < card.game.rules.holes:
        notes.append(f"The game ended after hole {card.last_hole}.")
    for hole in card.holes:
        if hole.missing and hole.number < card.last_complete:
            missing = listed(players[seat].label for seat in hole.missing)
            notes.append(f"Hole {hole.number} is waiting for {missing}, so the standings leave it out.")
        for cell in filter(None, hole.cells):
            hand = cell.cards.explanation if cell.cards and (hole.number, cell.seat) in cramped else ""
            if words := ". ".join(filter(None, (hand, explain_extras(cell, card)))):
                notes.append(f"Hole {hole.number}, {players[cell.seat].label}: {words}.")
    return notes
