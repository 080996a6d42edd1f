"""The sets and squares that the cards of one rank make. No other rank can affect them."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.golf.cards import Hand
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scoring.table import Group, Matching, Positions, ScoringTable, mask_of, positions_in


class Match(NamedTuple):
    sets: dict[int, int]
    """Each set's mask, and the index of the group that it lies in."""
    squares: list[int]
    """The masks of the squares that earn."""
    matched: int
    """The mask of all the cards in sets and squares."""
    alike: int
    """What the steps of the bonus for many alike are compared with."""
    step: tuple[int, int]
    """The highest step reached, and its points; zeros if there is none."""


def match_rank(held: int, matching: Matching, worths: Sequence[int], rules: Rules) -> Match | None:
    """`held` is the mask of the rank's cards, and `worths` are by position. None if nothing matches."""
    squares, matched = [], 0
    for square in matching.squares:
        if held & square == square:
            squares.append(square)
            matched |= square
    sets = _sets(held, matching.groups, matched, worths, rules.overlap)
    for mask in sets:
        matched |= mask
    if not matched:
        return None
    count = len(sets) if rules.kind_count == "sets" else matched.bit_count()
    reached = (0, 0)
    for step in matching.kind_bonus:
        reached = step if count >= step[0] else reached
    return Match(sets, squares[:1] if rules.block_count == "rank" else squares, matched, count, reached)


def find_sets(hand: Hand, table: ScoringTable, squares: list[Positions]) -> list[Positions]:
    """The sets that the table's general groups find in a hand, with no card taken as wild."""
    in_squares = mask_of({position for square in squares for position in square})
    worths = [table.values.get(card, 0) for card in hand.ranks]
    sets: dict[int, int] = {}
    for rank in dict.fromkeys(hand.ranks):
        held = mask_of(position for position, card in enumerate(hand.ranks) if card == rank)
        sets |= _sets(held, table.groups, in_squares, worths, overlap=True)
    return [positions_in(mask) for mask in sorted(sets, key=sets.__getitem__)]


def _sets(free: int, groups: Sequence[Group], in_squares: int, worths: Sequence[int], overlap: bool) -> dict[int, int]:
    sets: dict[int, int] = {}
    for index, group in enumerate(groups):
        alike = free & group.mask
        count = alike.bit_count()
        if count >= group.least:
            for mask in (alike,) if count <= group.most else _pairs(alike, in_squares, worths):
                sets.setdefault(mask, index)
                free &= -1 if overlap else ~mask
    return sets


def _pairs(alike: int, in_squares: int, worths: Sequence[int]) -> list[int]:
    """A square's cards pair up first, then the dearest, so the odd one out is the same however the hand is read."""
    ranked = sorted([(not in_squares >> at & 1, -worths[at], 1 << at) for at in positions_in(alike)])
    return [ranked[first][2] | ranked[first + 1][2] for first in range(0, len(ranked) - 1, 2)]
