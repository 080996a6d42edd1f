"""Seeded random rules, hands and games. The rules are drawn from their declarations, so none can be left out."""

from scorekeeper.golf.cards import AWAY, RANKS, Hand
from scorekeeper.golf.errors import RulesError
from scorekeeper.golf.rules import MOST_WILDS, RULES, Rules, shapes
from scorekeeper.golf.scorecard import score_game
from scorekeeper.wire.game_file import game_from_dict, game_to_dict
from tests.support.games import NAMES


def random_value(rng, shape, rules):
    match shape:
        case shapes.Number(least, most, words):
            # Small numbers often, so that scores land on them and tie.
            small = rng.randint(max(least, -3), min(most, 12))
            return rng.choice([small, small, rng.randint(least, min(most, 400)), *words])
        case shapes.Among(numbers):
            return rng.choice(numbers)
        case shapes.Count():
            return rng.randint(2, rng.choice([4, rules.cards]))
        case shapes.Flag():
            return rng.random() < 0.5
        case shapes.Choice(options):
            return rng.choice(list(options))
        case shapes.Card(suits):
            rank = rng.choice(list(dict(rules.deck or ())) or RANKS)
            return rank + rng.choice(["", "", "H", "S"]) if suits and not rules.deck and rank != "Joker" else rank
        case shapes.Several(of):
            return [random_value(rng, of, rules) for _ in range(rng.choice([0, 1, 1, 2, 2, 3]))]
        case shapes.Table(keys, values):
            return {
                str(random_value(rng, keys, rules)): random_value(rng, values, rules) for _ in range(rng.randint(1, 6))
            }
        case shapes.Record(_, parts):
            return {name: random_value(rng, part, rules) for name, part in parts.items() if rng.random() < 0.6}
    raise AssertionError(f"No random value for {shape}")


def random_rules(rng):
    """A mixture of any of the rules. Each is tried in turn, and left out if it can't go with those before it."""
    rules, given, chance = Rules(), {}, rng.choice([0.2, 0.5, 0.8])
    for key in dict.fromkeys(["cards", "deck", *RULES]):
        if rng.random() < {"cards": 1, "deck": 0.2, "holes": 0.8}.get(key, chance):
            value = random_value(rng, RULES[key].shape, rules)
            group, _, name = key.rpartition(".")
            tried = given | ({group: given.get(group, {}) | {name: value}} if group else {name: value})
            try:
                rules, given = Rules.from_dict(tried), tried
            except RulesError:
                continue
    return rules


def random_hand(rng, rules):
    """From only a few cards, more often than not, so that sets and bonuses are common."""
    special = sorted({*rules.wild_cards, *dict(rules.ranks), *dict(rules.matched)})
    while True:
        cards = rng.choices(rules.keys, k=rng.choice([1, 2, 2, 3, 4, 13]))
        cards += rng.sample(special, min(len(special), rng.randint(0, 2)))
        hand = Hand(tuple(rng.choices(cards, k=rules.cards)))
        if sum(card in rules.wild_cards for card in hand.ranks) <= MOST_WILDS:
            return hand


def random_game_with_totals(rng):
    """A `random_game` with some or all of its hands forgotten, and final totals that often tie. Some have no date."""
    while (game := random_game(rng)).rules.is_match_play:
        pass
    kept = rng.choice([0, 0.5, 0.9])
    holes = {hole for hole in range(1, game.rules.most_holes + 1) if rng.random() < kept}
    file = game_to_dict(game)
    file["holes"] = [hole if number in holes else {} for number, hole in enumerate(file["holes"], 1)]
    if all(hole.complete for hole in score_game(game_from_dict(file)).holes if hole.counted):
        file["holes"][0] = {}
    most = rng.choice([2, 150])
    totals = [rng.randint(-1, most) for _ in game.players]
    return game_from_dict(file | {"totals": totals, "date": rng.choice(["unknown", "2026-03-06"])})


def random_game(rng):
    """With late joiners, leavers, gaps, typed totals, sitting out, adjustments, dealers, playoffs and early ends."""
    rules = random_rules(rng)
    players = [{"name": rng.choice(NAMES)} for _ in range(rng.choice([2, 3, 4, 4, 6, 12]))]
    for player in players[1:]:
        if rng.random() < 0.2:
            player |= {"from_hole": rng.randint(1, rules.holes), "start_total": rng.randint(-20, 150)}
        if rng.random() < 0.2:
            player["until_hole"] = rng.randint(player.get("from_hole", 1), rules.holes)
    # In a close game, totals tie.
    gaps, away, close, holes = rng.choice([0, 0, 0.1]), rng.choice([0, 0.1]), rng.random() < 0.4, []
    for number in range(1, rng.choice([rules.most_holes, rng.randint(0, rules.most_holes)]) + 1):
        seats = [s for s, p in enumerate(players) if p.get("from_hole", 1) <= number <= p.get("until_hole", number)]
        hands = [None] * len(players)
        for seat in seats:
            if rng.random() < away:
                hands[seat] = AWAY
            elif rng.random() >= gaps:
                typed = rng.choice([0, 0, 0, 1]) if close else rng.randint(-3, 6)
                hands[seat] = typed if close or rng.random() < 0.5 else str(random_hand(rng, rules))
        adjusted = [seat for seat in seats if rng.random() < (0 if close else 0.1)]
        adjustments = [{"seat": s, "points": rng.randint(-9, 9), "note": rng.choice(["", "peeked"])} for s in adjusted]
        dealer = rng.choice(seats) if rng.random() < 0.1 else None
        went_out = None if close else rng.choice([None, *seats])
        holes.append({"hands": hands, "went_out": went_out, "dealer": dealer, "adjustments": adjustments})
    ended_after = rng.choice([None, None, None, rng.randint(1, rules.most_holes)])
    return game_from_dict({"rules": rules.to_dict(), "players": players, "holes": holes, "ended_after": ended_after})
