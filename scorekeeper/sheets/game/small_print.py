"""A scorecard's small print: the rules in force, the legend for its marks, and the notes."""

from collections.abc import Collection

from scorekeeper.golf.cards import GAP, JOKER
from scorekeeper.golf.scorecard import Scorecard, ScoredHole
from scorekeeper.golf.wording import describe
from scorekeeper.golf.wording.how_to_play import name_credit
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.game import working
from scorekeeper.sheets.game.hands import Place
from scorekeeper.sheets.game.notes import notes_of
from scorekeeper.sheets.game.rows import Drops, is_match_play, scorecard_rows
from scorekeeper.sheets.game.summary import COLUMNS, HEADING
from scorekeeper.sheets.layout.columns import balanced_height
from scorekeeper.sheets.layout.prose import Headed, Paragraph, Passage, Together, rules_text
from scorekeeper.sheets.layout.sums import Sum
from scorekeeper.sheets.layout.typeface import SMALLEST


def small_print(card: Scorecard, cramped: Collection[Place], width: float) -> list[Passage]:
    """Return the small print under three headings. The hands in `cramped` are explained in the notes."""

    def with_heading(heading: str, first: str, *rest: str) -> list[Passage]:
        paragraphs = [Paragraph(words, SMALLEST, 0.3) for words in (first, *rest)]
        paragraphs[-1] = Paragraph(paragraphs[-1].words, SMALLEST, 1.8)
        return [Headed(heading, HEADING, paragraphs[0]), *paragraphs[1:]]

    rules = with_heading(_("Rules in force"), _rules_paragraph(card))
    legend = with_heading(_("Reading the card"), marks) if (marks := _legend(card, cramped)) else []
    notes = with_heading(_("Notes"), *sentences) if (sentences := notes_of(card, cramped)) else []
    flowing, column_each = [*rules, *legend, *notes], [*rules, *legend, Together(notes)]
    extra_height = balanced_height(column_each, width, COLUMNS) - balanced_height(flowing, width, COLUMNS)
    return column_each if notes and extra_height < 2 else flowing


def dense_small_print(card: Scorecard, cramped: Collection[Place]) -> list[Passage]:
    """Return the same text for one wide column with no headings, which sometimes saves a page."""
    parts = (_rules_paragraph(card), _legend(card, cramped), " ".join(notes_of(card, cramped)))
    return [Paragraph(words, SMALLEST, 0.5) for words in parts if words]


def _rules_paragraph(scorecard: Scorecard) -> str:
    return rules_text(filter(None, [*describe.describe(scorecard.game.rules), name_credit(scorecard.game.rules)]))


def _legend(scorecard: Scorecard, cramped: Collection[Place]) -> str:
    """Explain the marks that appear on this scorecard, and no others."""
    rows = scorecard_rows(scorecard)
    holes = [row for row in rows if isinstance(row, ScoredHole)]
    if not holes:
        return ""
    cells = {(hole.number, cell.seat): cell for hole in holes for cell in hole.cells if cell}
    hands = [cell.cards for cell in cells.values() if cell.cards]
    earning = [place for place, cell in cells.items() if working.earned(cell)]
    example = next((working.hand_sum(cells[place]) for place in earning if place not in cramped), "")
    pending = any(working.is_pending(cell, hole, scorecard.game.rules) for hole in holes for cell in hole.cells if cell)
    cancelled = _("Dotted cards matched, and lost their own value.") if earning else _("Dotted cards cancelled.")
    sentences = {
        _("A ring marks the hole’s best score, and a dark corner its dealer."): not is_match_play(scorecard),
        _("A ring marks who won the hole, and a dark corner its dealer."): is_match_play(scorecard),
        cancelled: any(hand.cancelled for hand in hands),
        _("Cards in a heavy frame matched, and kept their value."): any(hand.kept for hand in hands),
        _("A sum such as {sum} is the cards that count, then the points for a set or bonus.", sum=example): example,
        _("A star is a Joker."): any(JOKER in hand.hand.ranks for hand in hands),
        _("A dash is an empty place."): any(GAP in hand.hand.ranks for hand in hands),
        _("An arrow leads from a hand’s own points to what the house rules made of them."): any(
            map(working.is_changed, cells.values())
        ),
        _("An “Exact total” row changes a total, and not the score of the hole above it."): any(
            isinstance(row, Drops) for row in rows
        ),
        _("A playoff’s scores are in no total."): any(hole.playoff for hole in holes),
        _("A small “{out}” is who went out.", out=working.out_word()): any(cell.went_out for cell in cells.values()),
        _("The notes say what that did to a score."): any(cell.out_result for cell in cells.values()),
        _("A score with a question mark is pending: it may change when every hand of its hole is in."): pending,
        _("For {mark}, see the notes.", mark=working.SEE_NOTES): cramped or any(map(working.has_note, cells.values())),
        _("A score without cards was typed as a total."): hands
        and any(isinstance(cell.entry.hand, int) for cell in cells.values()),
        _("A cell struck through is a hole not played."): any(None in hole.cells for hole in holes),
        _("The Out row includes Start."): Sum.OUT in rows and Sum.START in rows,
        _how_to_fill_in(Sum.SO_FAR in rows): not scorecard.finished,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def _how_to_fill_in(has_total_so_far: bool) -> str:
    if has_total_so_far:
        return _(
            "In an empty cell, write the score left of the dots and the total right, adding on from “So far”; "
            "fill in the circle for going out."
        )
    return _(
        "In an empty cell, write the score left of the dots and the total right; fill in the circle for going out."
    )
