"""The small arithmetic printed under a score, which shows how the cards led to it."""

from scorekeeper.golf.rules import STANDARD, Rules
from scorekeeper.golf.scorecard import ScoredCell, ScoredHole
from scorekeeper.golf.text import signed
from scorekeeper.golf.wording.language import pgettext
from scorekeeper.golf.wording.phrases import with_sign
from scorekeeper.sheets.layout.typeface import SMALLEST, text_width

SEE_NOTES, PENDING, BECOMES = "†", "?", "→"


def is_pending(cell: ScoredCell, hole: ScoredHole, rules: Rules) -> bool:
    """Whether the score may change when the hole's other hands are in."""
    others_matter = rules.each_hole != STANDARD.each_hole or (cell.went_out and rules.going_out.matters)
    return not hole.complete and cell.score is not None and others_matter


def out_word() -> str:
    """The short word that marks who went out."""
    return pgettext("went out; very short", "out")


def earned(cell: ScoredCell) -> list[int]:
    """List the points that a hand got for sets and bonuses, which can't be read off its cards."""
    steps = cell.cards.steps if cell.cards else ()
    return [step.points for step in steps if step.kind not in ("card", "exactly") and step.points]


def hand_sum(cell: ScoredCell) -> str:
    """Return a sum such as `20−10`: the value of the cards that count, then the points for sets and bonuses."""
    extras = earned(cell)
    return signed((cell.points or 0) - _exact_hand_points(cell) - sum(extras)) + "".join(map(_signed_term, extras))


def is_changed(cell: ScoredCell) -> bool:
    """Whether a rule other than going out replaced the hand's score."""
    return bool(cell.changes or _exact_hand_points(cell))


def has_note(cell: ScoredCell) -> bool:
    """Whether the cell gets a footnote: for an adjustment, a note, a rule that changed its score, or a wild card."""
    return bool(cell.entry.adjust or cell.entry.note or cell.changes or (cell.cards and cell.cards.stands_for))


def has_own_working(cell: ScoredCell) -> bool:
    """Whether the hand has a bonus, which the notes explain only if it doesn't fit in the cell."""
    return bool(earned(cell) or _exact_hand_points(cell))


def fits(cell: ScoredCell, width: float) -> bool:
    """Whether the whole working can be shown under the score: it fits this width, and hides no bonus."""
    # When going out gives the hole's worst score, the word `worst` replaces the hand's sum, which hides its bonus.
    hidden = earned(cell) and cell.out_result and cell.out_result.effect.times == "worst"
    return not hidden and text_width(_full_marks(cell), SMALLEST) <= width


def marks(cell: ScoredCell, width: float) -> str:
    """Return the text under a score: `out`, `out 16×2`, `20−10`, `12+5†`. If too long, a † points to the notes."""
    return _full_marks(cell) if fits(cell, width) else shortest_marks(cell.went_out)


def shortest_marks(went_out: bool) -> str:
    """The text under a score whose working doesn't fit: a † that points to the notes, after any `out`."""
    return f"{out_word()} {SEE_NOTES}" if went_out else SEE_NOTES


def _full_marks(cell: ScoredCell) -> str:
    """The whole text under a score: `out` or `sat out`, the working, and a † if there is a note."""
    word = pgettext("missed this hole; very short", "sat out") if cell.away else out_word() * cell.went_out
    return f"{word} {_working(cell)}{SEE_NOTES * has_note(cell)}".strip()


def _exact_hand_points(cell: ScoredCell) -> int:
    """The points that a rule for an exact hand added or took off, or 0."""
    return sum(step.points for step in cell.cards.steps if step.kind == "exactly") if cell.cards else 0


def _working(cell: ScoredCell) -> str:
    """Return the arithmetic from the cards to the final score, or nothing if they are simply added up."""
    if cell.points is None or cell.score is None:
        return ""
    working = hand_sum(cell)
    if is_changed(cell):
        working += BECOMES + signed(cell.score - cell.entry.adjust)
    elif cell.score == cell.points and not earned(cell):
        return ""
    elif cell.out_result:
        effect = cell.out_result.effect
        if effect.times == "worst":
            working = pgettext("the hole’s worst score; very short", "worst")
        elif effect.times != 1 and cell.points > 0:
            working = f"({working})×{effect.times}" if earned(cell) else f"{working}×{effect.times}"
        working += _signed_term(effect.plus)
    return working + _signed_term(cell.entry.adjust)


def _signed_term(points: int) -> str:
    """The points as a term of a sum, such as `+5`; empty for 0."""
    return with_sign(points) if points else ""
