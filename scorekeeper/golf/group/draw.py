"""Draws people into tables, so that those who have met least sit together."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain, combinations, count, islice
from math import ceil
from random import Random

Met = Mapping[tuple[str, str], int]
"""How many games two people have shared, by their ids, either way round."""

_MOST_SWAPS_TRIED = 60_000


def table_sizes(people: int, wanted: int) -> list[int]:
    """Split people into tables as evenly as possible. A table is larger than wanted only to avoid a tiny one.

    >>> table_sizes(10, 4), table_sizes(5, 4)
    ([4, 3, 3], [5])
    """
    tables = ceil(people / wanted)
    if tables > 1 and people // tables < (3 if wanted > 3 else 2):
        tables -= 1
    return [people // tables + (table < people % tables) for table in range(tables)]


def draw_numbered_tables(
    people: Sequence[str], wanted: int, met: Met, rng: Random, kept: Mapping[str, int], taken: Collection[int]
) -> dict[int, list[str]]:
    """Draw tables, and number them around those that are `taken`.

    People who have `kept` a table's number get it, as far as there are tables and seats for them.
    """
    sizes = table_sizes(len(people), wanted)
    kept_numbers = sorted(set(kept.values()))
    preferred = chain(kept_numbers, (number for number in count(1) if number not in kept_numbers))
    numbers = sorted(islice((number for number in preferred if number not in taken), len(sizes)))
    fixed = [[one for one in kept if kept[one] == number][:size] for number, size in zip(numbers, sizes, strict=True)]
    return dict(zip(numbers, draw_tables(people, wanted, met, rng, fixed), strict=True))


def draw_tables(
    people: Sequence[str], wanted: int, met: Met, rng: Random, fixed: Sequence[Sequence[str]] = ()
) -> list[list[str]]:
    """Seat people at tables of about the wanted size, with as few repeat meetings as a bounded search finds.

    Each of several shuffles is improved by swapping two people for as long as that helps, and the best is returned.
    `fixed` lists, for each table, the people who must sit at it.
    """
    # Squared, so that two pairs meeting a second time is better than one pair meeting a third.
    cost = {one: {other: met.get((one, other), 0) ** 2 for other in people} for one in people}
    swaps_in_a_pass = len(people) ** 2 // 2
    draws, passes = [], max(3, min(200, _MOST_SWAPS_TRIED // swaps_in_a_pass))
    sizes, staying = table_sizes(len(people), wanted), set(chain(*fixed))
    movable = [person for person in people if person not in staying]
    while passes > 0:
        shuffled = iter(rng.sample(movable, len(movable)))
        tables = [
            [*first, *islice(shuffled, size - len(first))]
            for size, first in zip(sizes, fixed or [()] * len(sizes), strict=True)
        ]
        while (passes := passes - 1) >= 0 and _swap_where_it_helps(tables, cost, staying):
            pass
        draws.append(tables)
    return min(draws, key=lambda tables: sum(cost[a][b] for table in tables for a, b in combinations(table, 2)))


def _swap_where_it_helps(
    tables: list[list[str]], cost: Mapping[str, Mapping[str, int]], staying: Collection[str]
) -> bool:
    """Make every swap between two tables that lowers the cost. Return whether any was made."""
    swapped = False
    for here, there in combinations(tables, 2):
        for seat in range(len(here)):
            for other_seat, other in enumerate(there):
                one = here[seat]
                gain = sum(cost[one][mate] - cost[other][mate] for mate in here if mate != one)
                gain += sum(cost[other][mate] - cost[one][mate] for mate in there if mate != other)
                if gain > 0 and one not in staying and other not in staying:
                    here[seat], there[other_seat], swapped = other, one, True
    return swapped
