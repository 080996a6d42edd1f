"""The small sum under a score, which leads from the cards that count to the score."""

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
    return pgettext("went out; very short", "out")


def earned(cell: ScoredCell) -> list[int]:
    """Points for sets and bonuses, which no card shows."""
    steps = cell.cards.steps if cell.cards else ()
    return [step.points for step in steps if step.kind not in ("card", "exactly") and step.points]


def hand_sum(cell: ScoredCell) -> str:
    """`20−10`: the cards that count, then what matching earned."""
    extras = earned(cell)
    return signed((cell.points or 0) - _for_exact_hand(cell) - sum(extras)) + "".join(map(_added, extras))


def is_changed(cell: ScoredCell) -> bool:
    """Whether a rule other than going out turned the score into another."""
    return bool(cell.changes or _for_exact_hand(cell))


def is_noted(cell: ScoredCell) -> bool:
    """Whether it always has a dagger. An adjustment does, or it would pass for a bonus."""
    return bool(cell.entry.adjust or cell.entry.note or cell.changes or (cell.cards and cell.cards.stands_for))


def has_own_working(cell: ScoredCell) -> bool:
    """Whether the cell's own marks say something that the notes otherwise wouldn't."""
    return bool(earned(cell) or _for_exact_hand(cell))


def fits(cell: ScoredCell, width: float) -> bool:
    # `worst` stands where the hand's own sum would be.
    hidden = earned(cell) and cell.out_result and cell.out_result.effect.times == "worst"
    return not hidden and text_width(_in_full(cell), SMALLEST) <= width


def marks(cell: ScoredCell, width: float) -> str:
    """`out`, `out 16×2`, `20−10`, `12+5†`; where that is too long for the cell, a dagger points to the notes."""
    return _in_full(cell) if fits(cell, width) else shortest_marks(cell.went_out)


def shortest_marks(went_out: bool) -> str:
    return f"{out_word()} {SEE_NOTES}" if went_out else SEE_NOTES


def _in_full(cell: ScoredCell) -> str:
    word = pgettext("missed this hole; very short", "sat out") if cell.away else out_word() * cell.went_out
    return f"{word} {_sum(cell)}{SEE_NOTES * is_noted(cell)}".strip()


def _for_exact_hand(cell: ScoredCell) -> int:
    return sum(step.points for step in cell.cards.steps if step.kind == "exactly") if cell.cards else 0


def _sum(cell: ScoredCell) -> str:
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
        working += _added(effect.plus)
    return working + _added(cell.entry.adjust)


def _added(points: int) -> str:
    return with_sign(points) if points else ""
