"""Seeded random rules, hands and games that reach every corner of the model."""

from scorekeeper.golf.cards import JOKER, LAYOUTS, RANKS, Hand
from scorekeeper.golf.rules import Rules
from scorekeeper.wire.game_file import game_from_dict
from tests.games import NAMES


def random_rules(rng):
    cards = rng.choice(list(LAYOUTS))
    values = {rank: rng.randint(-50, 50) for rank in RANKS if rng.random() < (0.5 if rank == JOKER else 0.15)}
    lines = ["column", "row", "column_pair"] + ["diagonal"] * (cards in (4, 9))
    in_play = RANKS if JOKER in values else RANKS[:-1]

    def points():
        return rng.choice([0, rng.randint(-100, 100)])

    def effect():
        return {"times": rng.choice([1, 1, 2, "worst", rng.randint(0, 10)]), "plus": points()}

    return Rules.from_dict(
        {
            "cards": cards,
            "values": values,
            "cancel": rng.choice([["any_pair"], ["any_set"], *[rng.sample(lines, rng.randint(0, 3))] * 4]),
            "matched": {rank: rng.choice(["keep", points()]) for rank in in_play if rng.random() < 0.25},
            "kind_bonus": {str(count): points() for count in range(2, cards + 1) if rng.random() < 0.25},
            "block_bonus": points(),
            "going_out": {"beaten": effect(), "lowest": effect(), "tie_is_lowest": rng.random() < 0.5},
            "holes": rng.choice([9, rng.randint(1, 12), rng.randint(1, 36)]),
            "limit": rng.choice([None, rng.randint(1, 400)]),
            "decks": rng.choice([None, rng.randint(1, 4)]),
        }
    )


def random_hand(rng, rules):
    """From only a few ranks, more often than not, so that sets and bonuses are common."""
    ranks = rng.sample([rank for rank, _ in rules.values], rng.choice([1, 2, 2, 3, 4, 13]))
    return Hand(tuple(rng.choices(ranks, k=rules.cards)))


def random_game(rng):
    """With late joiners, leavers, gaps, typed totals, adjustments, chosen dealers and early ends."""
    rules = random_rules(rng)
    players = [{"name": rng.choice(NAMES)} for _ in range(rng.choice([2, 3, 4, 4, 6, 12]))]
    for player in players[1:]:
        if rng.random() < 0.25:
            player |= {"from_hole": rng.randint(1, rules.holes), "start_total": rng.randint(-20, 150)}
        if rng.random() < 0.25:
            player["until_hole"] = rng.randint(player.get("from_hole", 1), rules.holes)
    gaps, holes = rng.choice([0, 0, 0.1]), []
    for number in range(1, rng.choice([rules.holes, rng.randint(0, rules.holes)]) + 1):
        seats = [s for s, p in enumerate(players) if p.get("from_hole", 1) <= number <= p.get("until_hole", number)]
        hands = [None] * len(players)
        for seat in seats:
            if rng.random() >= gaps:
                hands[seat] = rng.choice([str(random_hand(rng, rules)), rng.randint(-3, 6)])
        adjusted = [seat for seat in seats if rng.random() < 0.1]
        adjustments = [{"seat": s, "points": rng.randint(-9, 9), "note": rng.choice(["", "peeked"])} for s in adjusted]
        dealer = rng.choice(seats) if rng.random() < 0.1 else None
        holes.append(
            {"hands": hands, "went_out": rng.choice([None, *seats]), "dealer": dealer, "adjustments": adjustments}
        )
    ended_after = rng.choice([None, None, rng.randint(1, rules.holes)])
    return game_from_dict({"rules": rules.to_dict(), "players": players, "holes": holes, "ended_after": ended_after})
