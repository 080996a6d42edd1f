"""Builds the example hands that show what a set of rules does, and scores them."""

from scorekeeper.golf.cards import GAP, JOKER, Hand, rank_of
from scorekeeper.golf.game import Entry, new_game
from scorekeeper.golf.rules import MOST_WILDS, Rules, usual_values
from scorekeeper.golf.scorecard import score_game
from scorekeeper.golf.scoring import HandScore, score_hand
from scorekeeper.golf.wording.language import _
from scorekeeper.golf.wording.scorecard import explain_extras

_PLAIN_HANDS = {
    4: "K 6 2 4",
    6: "K 6 Q 2 5 4",
    8: "K 6 Q A 2 5 4 9",
    9: "K 6 Q 2 5 4 A 9 3",
    10: "K 6 Q A 8 2 5 4 9 3",
    12: "K 6 Q A 2 5 4 9 J 8 3 10",
    16: "K 6 Q A 2 5 4 9 J 8 3 10 A 4 K 5",
}
_AS_NUMBERS = {"K": "0", "A": "1", "J": "11", "Q": "12"}


def example_hand(rules: Rules) -> Hand:
    """A hand in this layout that shows a set, if the rules have any. It has no wild cards."""
    ranks, width = _PLAIN_HANDS[rules.cards].split(), rules.columns
    if rules.cancel[:1] == ("row",):
        sevens = range(width)
    elif rules.cancel[:1] == ("diagonal",):
        sevens = range(width - 1, rules.cards - 1, width - 1)
    else:
        sevens = range(1, rules.cards if "column" in rules.cancel else 2 * width, width)
    for position in sevens:
        ranks[position] = "7"
    if rules.has_jokers:
        ranks[max(position for position in range(rules.cards) if position not in sevens)] = JOKER
    return Hand(tuple(_usable_card(rank, rules) for rank in ranks))


def worked_examples(rules: Rules) -> list[HandScore]:
    """A hand with an ordinary set, then one each for a special set, a changed value, a wild, the bonuses and a gap."""
    plain, seven = example_hand(rules), _usable_card("7", rules)
    hands = [plain]
    if rules.matched and rules.cancel:
        hands.append(_swapped(plain, seven, rules.matched[0][0]))
    usual = usual_values(rules.deck)
    changed = [card for card, points in rules.values if card != JOKER and points != usual.get(card)]
    if unseen := [card for card in changed if card not in plain.ranks]:
        hands.append(_swapped(plain, _usable_card("K", rules), unseen[0]))
    if rules.wild and rules.can_match:
        first = plain.ranks.index(seven)
        hands.append(Hand((*plain.ranks[:first], rules.wild[0], *plain.ranks[first + 1 :])))
    if (rules.kind_bonus and rules.cancel) or rules.block_bonus:
        hands.append(_bonus_hand(plain, _usable_card("8", rules), rules))
    hands += [_bonus_hand(plain, rank, rules) for rank, _own in rules.ranks[:1]]
    if rules.gaps:
        hands.append(_swapped(plain, seven, GAP))
    return [score_hand(hand, rules) for hand in dict.fromkeys(hands) if _has_few_enough_wilds(hand, rules)]


def going_out_examples(rules: Rules) -> list[str]:
    """Sentences on what going out does to a score of 12, when beaten and when lowest. Empty if it does nothing."""
    examples = []
    for rival in (9, 15):
        game = new_game([_("North"), _("East"), _("South")], rules).with_went_out(1, "p1")
        for player, total in zip(game.players, (12, rival, 20), strict=True):
            game = game.with_entry(1, player.id, Entry(total))
        scorecard = score_game(game)
        out = [cell._replace(drop=0) for cell in scorecard.holes[0].cells if cell and cell.out_result]
        examples += [explain_extras(cell, scorecard) for cell in out]
    return examples


def _usable_card(rank: str, rules: Rules) -> str:
    """This rank if the deck has it and it isn't wild. Otherwise, another card that can take its place."""
    not_wild = [card for card, _points in rules.values if card == rank_of(card) and card not in rules.wild]
    number = _AS_NUMBERS.get(rank, rank)
    wanted = number if rules.deck else rank
    return wanted if wanted in not_wild else not_wild[(int(number) + 3 if number.isdigit() else 0) % len(not_wild)]


def _swapped(hand: Hand, one: str, other: str) -> Hand:
    """The hand with two ranks exchanged."""
    return Hand(tuple({one: other, other: one}.get(rank, rank) for rank in hand.ranks))


def _has_few_enough_wilds(hand: Hand, rules: Rules) -> bool:
    return sum(card in rules.wild_cards for card in hand.ranks) <= MOST_WILDS


def _bonus_hand(plain: Hand, rank: str, rules: Rules) -> Hand:
    """The plain hand with this rank filling one column after another, until it earns a bonus."""
    ranks = [_usable_card("6", rules) if card in (_usable_card("7", rules), rank) else card for card in plain.ranks]
    hand = plain
    for column in range(rules.columns):
        ranks[column :: rules.columns] = [rank] * rules.rows
        if not _has_few_enough_wilds(Hand(tuple(ranks)), rules):
            break
        hand = Hand(tuple(ranks))
        if any(step.kind.endswith("bonus") for step in score_hand(hand, rules).steps):
            break
    return hand
