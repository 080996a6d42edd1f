"""Hand + rules -> score, with its steps. `static/js/game/scoring.js` evaluates the same table."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from scorekeeper.golf.cards import Hand, plural
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.text import listed, signed, sum_text

Positions = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Group:
    """Positions in which `least` to `most` cards of one rank make a set."""

    positions: Positions
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class ScoringTable:
    """Rules compiled into values and positions, so that a scorer knows no rule by name."""

    rows: int
    columns: int
    values: Mapping[str, int]
    groups: tuple[Group, ...]
    matched: Mapping[str, int | Literal["keep"]]
    kind_bonus: tuple[tuple[int, int], ...]
    squares: tuple[Positions, ...]
    block_bonus: int


class Step(NamedTuple):
    """One term of a hand's sum."""

    kind: Literal["card", "set", "kind_bonus", "block_bonus"]
    rank: str
    positions: Positions
    points: int


@dataclass(frozen=True, slots=True)
class HandScore:
    hand: Hand
    points: int
    steps: tuple[Step, ...]
    cancelled: frozenset[int]
    """Positions of matched cards that lose their own values."""
    kept: frozenset[int]
    """Positions of matched cards that keep them."""

    @property
    def remarks(self) -> list[str]:
        """What matched, and what it earned: `sevens cancel`, `4 eights −10`."""
        scoring_sets = {step.rank for step in self.steps if step.kind == "set" and step.points}
        cancelled = [rank for rank in self._ranks_at(self.cancelled) if rank not in scoring_sets]
        kept = self._ranks_at(self.kept)
        remarks = [f"{listed(map(plural, cancelled))} cancel"] if cancelled else []
        remarks += [f"{listed(map(plural, kept))} keep their value"] if kept else []
        for step in self.steps:
            if step.kind != "card" and step.points:
                what = {"set": "set of", "kind_bonus": len(step.positions), "block_bonus": "square of"}[step.kind]
                remarks.append(f"{what} {plural(step.rank)} {'+' * (step.points > 0)}{signed(step.points)}")
        return remarks

    @property
    def arithmetic(self) -> str:
        """`0 + 10 − 2 + 4 = 12`"""
        terms = [step.points for step in self.steps if step.points or step.kind == "card"]
        if len(terms) > 1:
            return f"{sum_text(terms)} = {signed(self.points)}"
        return f"leaves {signed(self.points)}"

    @property
    def explanation(self) -> str:
        """`Sevens cancel: 0 + 10 − 2 + 4 = 12`"""
        remarks = "; ".join(self.remarks)
        return f"{remarks[0].upper()}{remarks[1:]}: {self.arithmetic}" if remarks else self.arithmetic

    def _ranks_at(self, positions: frozenset[int]) -> list[str]:
        return list(dict.fromkeys(self.hand.ranks[position] for position in sorted(positions)))


@lru_cache(maxsize=256)
def scoring_table(rules: Rules) -> ScoringTable:
    height, width = rules.rows, rules.columns
    everywhere = tuple(range(rules.cards))
    columns = [everywhere[column::width] for column in range(width)]
    rows = [everywhere[row * width : (row + 1) * width] for row in range(height)]
    diagonals = [everywhere[:: width + 1], everywhere[width - 1 : -1 : width - 1]]
    groups = {
        "column": [Group(column, height, height) for column in columns],
        "row": [Group(row, width, width) for row in rows],
        "diagonal": [Group(diagonal, width, width) for diagonal in diagonals],
        "column_pair": [Group(column, 2, height) for column in columns],
        "any_pair": [Group(everywhere, 2, 2)],
        "any_set": [Group(everywhere, 2, rules.cards)],
    }
    corners = [corner for row in rows[:-1] for corner in row[:-1]] if rules.block_bonus else []
    return ScoringTable(
        rows=height,
        columns=width,
        values=dict(rules.values),
        groups=tuple(group for name in rules.cancel for group in groups[name]),
        matched=dict(rules.matched),
        kind_bonus=rules.kind_bonus,
        squares=tuple((corner, corner + 1, corner + width, corner + width + 1) for corner in corners),
        block_bonus=rules.block_bonus,
    )


def find_sets(hand: Hand, table: ScoringTable, squares: list[Positions]) -> list[Positions]:
    in_squares = {position for square in squares for position in square}
    sets = []
    for group in table.groups:
        ranks = dict.fromkeys([hand.ranks[position] for position in group.positions])
        if len(ranks) == len(group.positions):
            continue
        # A square's cards pair up first, so that the odd one out doesn't depend on which way the hand is read.
        positions = sorted(group.positions, key=lambda position: position not in in_squares)
        for rank in ranks:
            alike = tuple(position for position in positions if hand.ranks[position] == rank)
            sets += [alike[start : start + group.most] for start in range(0, len(alike) - group.least + 1, group.most)]
    return list(dict.fromkeys(sets))


@lru_cache(maxsize=4096)
def score_hand(hand: Hand, rules: Rules) -> HandScore:
    """Score one layout, keeping the steps so that a player can check them."""
    ranks = rules.check_hand(hand).ranks
    table = scoring_table(rules)
    squares = [square for square in table.squares if len({ranks[position] for position in square}) == 1]
    sets = find_sets(hand, table, squares)
    matched = sorted({position for group in sets + squares for position in group})
    kept = frozenset(position for position in matched if table.matched.get(ranks[position]) == "keep")
    cancelled = frozenset(matched) - kept

    steps = [Step("card", rank, (at,), table.values[rank]) for at, rank in enumerate(ranks) if at not in cancelled]
    for group in sets:
        points = table.matched.get(ranks[group[0]], 0)
        steps.append(Step("set", ranks[group[0]], group, 0 if points == "keep" else points))
    for rank, count in Counter(ranks[position] for position in matched).items() if table.kind_bonus else ():
        if reached := [points for least, points in table.kind_bonus if count >= least]:
            steps.append(Step("kind_bonus", rank, tuple(at for at in matched if ranks[at] == rank), reached[-1]))
    for rank, square in {ranks[square[0]]: square for square in squares}.items():
        steps.append(Step("block_bonus", rank, square, table.block_bonus))
    return HandScore(hand, sum(step.points for step in steps), tuple(steps), cancelled, kept)
