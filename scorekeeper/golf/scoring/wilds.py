"""Which rank each wild card stands for, so that the hand scores least.

Ranks score independently. So each rank is scored once with every share of the wilds, and the cheapest way to deal the
shares out is built up a rank at a time. The one link between ranks, a bonus paid only for the highest step in the hand,
is carried along as part of each plan.
"""

import time
from collections.abc import Sequence
from functools import cache

from scorekeeper.golf.cards import GAP
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scoring.matching import match_rank
from scorekeeper.golf.scoring.table import Matching, mask_of, positions_in, scoring_table

_FEW_WILDS = 3
_POINT = 16
"""A point outweighs any number of wilds that stand for another rank. Among equal scores, the fewest of those win."""


def best_reading(printed: Sequence[str], wilds: Sequence[int], worths: Sequence[int], rules: Rules) -> list[str]:
    """The rank that each position counts as. `printed` are the ranks on the cards, and `wilds` are positions."""
    matching = scoring_table(rules).matching
    ranks = [rank for rank in dict.fromkeys(printed) if rank != GAP]
    # A share has a bit for each wild. `places` turns it into a mask of positions.
    places = [0]
    for position in wilds:
        places += [mask | 1 << position for mask in places]
    everyone = len(places) - 1

    # (wilds dealt, highest competing step) -> (cost, each rank's share)
    plans: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {(0, 0): (0, ())}
    for rank in ranks:
        own = mask_of(position for position, other in enumerate(printed) if other == rank)
        offers = [_offer(own & ~places[everyone] | share, own, matching[rank], worths, rules) for share in places]
        longer: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {}
        for (dealt, highest), (cost, shares) in plans.items():
            for share in (everyone ^ dealt,) if rank == ranks[-1] else _shares_of(everyone ^ dealt):
                price, step = offers[share]
                key = (dealt | share, step if step > highest else highest)
                if (rival := longer.get(key)) is None or cost + price < rival[0]:
                    longer[key] = (cost + price, (*shares, share))
        plans = longer
        if len(wilds) > _FEW_WILDS:
            time.sleep(0)  # Lets other tables' requests run: Python would switch threads only every 5 ms.

    bonus = dict(rules.kind_bonus)
    cheapest = min(plans, key=lambda key: plans[key][0] + _POINT * bonus.get(key[1], 0))
    reading = list(printed)
    for rank, share in zip(ranks, plans[cheapest][1], strict=True):
        for position in positions_in(places[share]):
            reading[position] = rank
    return reading


def _offer(held: int, own: int, matching: Matching, worths: Sequence[int], rules: Rules) -> tuple[int, int]:
    """What it costs, against counting each card alone, if a rank holds these positions; and its competing step."""
    borrowed = (held & ~own).bit_count()
    match = match_rank(held, matching, worths, rules)
    if match is None:
        return borrowed, 0
    points = matching.block_bonus * len(match.squares) + (0 if matching.competes else match.step[1])
    if matching.matched != "keep":
        points += matching.matched * len(match.sets) - sum([worths[at] for at in positions_in(match.matched)])
    return _POINT * points + borrowed, match.step[0] if matching.competes else 0


@cache
def _shares_of(wilds: int) -> list[int]:
    return [share for share in range(wilds + 1) if share & wilds == share]
