"""The small sum under a score, which leads from the cards that count to the score."""

from scorekeeper.golf.scorecard import ScoredCell
from scorekeeper.golf.text import signed
from scorekeeper.sheets.typeface import SMALLEST, text_width

SEE_NOTES = "†"


def earned(cell: ScoredCell) -> list[int]:
    """Points for sets and bonuses, which no card shows."""
    return [step.points for step in cell.cards.steps if step.kind != "card" and step.points] if cell.cards else []


def hand_sum(cell: ScoredCell) -> str:
    """`20−10`: the cards that count, then what matching earned."""
    extras = earned(cell)
    return signed((cell.points or 0) - sum(extras)) + "".join(map(_added, extras))


def fits(cell: ScoredCell, width: float) -> bool:
    # `worst` stands where the hand's own sum would be.
    hidden = earned(cell) and cell.out_result and cell.out_result.effect.times == "worst"
    return not hidden and text_width(_in_full(cell), SMALLEST) <= width


def marks(cell: ScoredCell, width: float) -> str:
    """`out`, `out 16×2`, `20−10`, `12+5†`; where that is too long for the cell, a dagger points to the notes."""
    return _in_full(cell) if fits(cell, width) else "out " * cell.went_out + SEE_NOTES


def _in_full(cell: ScoredCell) -> str:
    # An adjustment always has its dagger, or it would pass for a bonus.
    noted = SEE_NOTES * bool(cell.entry.adjust or cell.entry.note)
    return f"{'out ' * cell.went_out}{_sum(cell)}{noted}".strip()


def _sum(cell: ScoredCell) -> str:
    if cell.points is None or (cell.score == cell.points and not earned(cell)):
        return ""
    working = hand_sum(cell)
    if cell.out_result:
        effect = cell.out_result.effect
        if effect.times == "worst":
            working = "worst"
        elif effect.times != 1 and cell.points > 0:
            working = f"({working})×{effect.times}" if earned(cell) else f"{working}×{effect.times}"
        working += _added(effect.plus)
    return working + _added(cell.entry.adjust)


def _added(points: int) -> str:
    return f"{'+' * (points > 0)}{signed(points)}" if points else ""
