"""Hands that show what a table's rules do, scored by the scorer."""

from scorekeeper.golf.cards import JOKER, Hand
from scorekeeper.golf.describe import example_hand
from scorekeeper.golf.game import Entry, new_game
from scorekeeper.golf.rules import STANDARD_VALUES, Rules
from scorekeeper.golf.scorecard import explain_extras, scorecard
from scorekeeper.golf.scoring import HandScore, score_hand


def worked_examples(rules: Rules) -> list[HandScore]:
    """A hand with an ordinary set, then one each for a special set, a changed value and the bonuses, if any."""
    plain = example_hand(rules)
    hands = [plain]
    if rules.matched and rules.cancel:
        hands.append(_swapped(plain, "7", rules.matched[0][0]))
    changed = [rank for rank, points in rules.values if rank != JOKER and points != STANDARD_VALUES[rank]]
    if unseen := [rank for rank in changed if rank not in plain.ranks]:
        hands.append(_swapped(plain, "K", unseen[0]))
    if (rules.kind_bonus and rules.cancel) or rules.block_bonus:
        hands.append(_bonus_hand(plain, rules))
    return [score_hand(hand, rules) for hand in dict.fromkeys(hands)]


def going_out_examples(rules: Rules) -> list[str]:
    """What happens to a 12 when it is beaten and when it is lowest; only the cases that have an effect."""
    examples = []
    for rival in (9, 15):
        game = new_game(["North", "East", "South"], rules).with_went_out(1, "p1")
        for player, total in zip(game.players, (12, rival, 20), strict=True):
            game = game.with_entry(1, player.id, Entry(total))
        card = scorecard(game)
        examples += [explain_extras(cell, card) for cell in card.holes[0].cells if cell and cell.out_result]
    return examples


def _swapped(hand: Hand, one: str, other: str) -> Hand:
    return Hand(tuple({one: other, other: one}.get(rank, rank) for rank in hand.ranks))


def _bonus_hand(plain: Hand, rules: Rules) -> Hand:
    """Eights, a column at a time, until they earn a bonus."""
    ranks = ["6" if rank in ("7", "8") else rank for rank in plain.ranks]
    for column in range(rules.columns):
        ranks[column :: rules.columns] = ["8"] * rules.rows
        if any(step.kind.endswith("bonus") for step in score_hand(Hand(tuple(ranks)), rules).steps):
            break
    return Hand(tuple(ranks))
