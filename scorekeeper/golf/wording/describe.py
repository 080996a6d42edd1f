"""The rules in force in plain sentences: the one description that the pages and the PDFs share."""

from collections.abc import Callable
from functools import lru_cache
from typing import get_args

from scorekeeper.golf.cards import JOKER, RANKS, rank_of
from scorekeeper.golf.rules import RULES, Effect, GoingOut, Rule, Rules, default_cancel, usual_values
from scorekeeper.golf.rules.rule import Topic
from scorekeeper.golf.rules.shapes import Choice, Several, Table
from scorekeeper.golf.text import clauses, listed, signed
from scorekeeper.golf.wording import sets
from scorekeeper.golf.wording.cards import card_name, plural, the_card
from scorekeeper.golf.wording.language import N_, Language, _, current_language, ngettext
from scorekeeper.golf.wording.phrases import capitalised, count_word

_MULTIPLIED = {
    0: N_("has their score wiped to 0, if it is above zero"),
    2: N_("has their score doubled, if it is above zero"),
    3: N_("has their score tripled, if it is above zero"),
}


def summary(rules: Rules) -> str:
    """The size of a hand and the length of the game: `Six cards · nine holes`."""
    return capitalised(_("{cards} cards · {length}", cards=count_word(rules.cards), length=length_in_brief(rules)))


def length_in_brief(rules: Rules) -> str:
    """The game's length in a few words: `nine holes` or `to 100 points`."""
    if rules.open_ended:
        return _("to {limit} points", limit=rules.limit)
    if rules.limit:
        return _("{holes} or to {limit} points", holes=_holes_in_words(rules), limit=rules.limit)
    return _holes_in_words(rules)


def in_brief(rules: Rules) -> str:
    """The summary and any house rules: `Six cards · nine holes · jokers −2`."""
    return " · ".join([summary(rules), *house_rules_in_brief(rules)])


def house_rules_in_brief(rules: Rules) -> list[str]:
    """A word or two for each way in which these rules differ from the usual ones."""
    values = dict(rules.values)
    joker = values.pop(JOKER, None)
    pairs, twos = rules.cancel == ("column_pair",), rules.matched == (("2", "keep"),)
    doubled = rules.going_out == GoingOut(Effect(2))
    named = ("wild", "standings.by", "going_out.beaten", "going_out.lowest")
    others = [RULES[key] for key in RULES if key not in (*_OWN_WORDING, *named)] + [RULES["ranks"]]
    possible = {
        _("number cards"): bool(rules.deck),
        _("jokers {points}", points=signed(joker or 0)): joker is not None,
        _("own card values"): values != usual_values(rules.deck),
        _("wild cards"): bool(rules.wild),
        _("pairs in a column") if pairs else _("own matching"): list(rules.cancel) != default_cancel(rules.cards),
        _("twos keep") if twos else _("special sets"): bool(rules.matched and rules.can_match),
        _("bonuses"): rules.can_match and bool(rules.kind_bonus or rules.block_bonus),
        _("doubled if beaten") if doubled else _("going out counts"): rules.going_out.matters,
        _("match play"): rules.is_match_play,
        _("more house rules"): any(sentences_of(rule, rules) for rule in others),
    }
    return [words for words, applies in possible.items() if applies]


def describe(rules: Rules) -> tuple[str, ...]:
    """Describe every rule of the game, a sentence each."""
    return _cached_description(rules, current_language())


@lru_cache(maxsize=256)
def _cached_description(rules: Rules, _language: Language) -> tuple[str, ...]:
    """Return every sentence that describes the rules. `_language` is only part of the cache key."""
    return tuple(_sentences_about(rules, *get_args(Topic)))


def scoring_sentences(rules: Rules) -> list[str]:
    """What cancels, what earns a bonus, and what happens to the scores of a hole."""
    return _sentences_about(rules, "sets", "hand", "hole")


def going_out_sentences(rules: Rules) -> list[str]:
    return [text for key, rule in RULES.items() if key.startswith("going_out.") for text in sentences_of(rule, rules)]


def length_sentences(rules: Rules) -> list[str]:
    """When the game ends, and who wins it."""
    return _sentences_about(rules, "game")


def rules_in_force(rules: Rules) -> dict[str, list[str]]:
    """The sentences that describe each rule that is not at its default, by the rule's key."""
    changed = rules.differences()
    found = {}
    for key, rule in RULES.items():
        group, _dot, name = key.rpartition(".")
        if name in (changed.get(group, {}) if group else changed):
            found[key] = sentences_of(RULES[_DESCRIBED_UNDER.get(key, key)], rules) or [_(rule.label)]
    return found


def sentences_of(rule: Rule, rules: Rules) -> list[str]:
    """The sentences that describe one rule's value: none if it has no effect or, for most rules, is at its default."""
    value, shape = rules.value_of(rule.key), rule.shape
    if rule.topic == "sets" and rule.key != "cancel" and not rules.can_match:
        return []
    if rule.key in _OWN_WORDING:
        return _OWN_WORDING[rule.key](rules)
    if value == rule.default:
        return []
    if isinstance(shape, Choice):
        return [_(shape.options[value])]
    if isinstance(shape, Several) and isinstance(shape.of, Choice):
        return [_(shape.of.options[option]) for option in value]
    if isinstance(shape, Several):
        return [_(rule.sentence, value=listed(plural(c) if c == rank_of(c) else the_card(c) for c in value))]
    if isinstance(shape, Table):
        return [_(rule.sentence, key=signed(key), value=signed(item)) for key, item in value]
    if isinstance(value, Effect):
        return [_(rule.sentence, effect=_effect_in_words(value))]
    return [_(rule.sentence, value=signed(value))]


def layout_sentence(rules: Rules) -> str:
    """Say how many cards each player has, in what rows, and from how many decks if the rules set that."""
    blanks = {"cards": count_word(rules.cards), "rows": count_word(rules.rows), "columns": count_word(rules.columns)}
    if not rules.decks:
        return _("Each player has {cards} cards, in {rows} rows of {columns}.", **blanks)
    return ngettext(
        "Each player has {cards} cards, in {rows} rows of {columns}, from {count} deck.",
        "Each player has {cards} cards, in {rows} rows of {columns}, from {count} decks.",
        rules.decks,
        count=count_word(rules.decks),
        **blanks,
    )


def card_values(rules: Rules) -> list[tuple[str, str]]:
    """Rows for a table of values: `("Ace", "1")`, `("3 to 10", "face value")`, `("Jack, Queen", "10")`."""
    runs: list[tuple[list[str], int | None]] = []
    for card, points in rules.values:
        worth = None if card == str(points) else points
        if runs and runs[-1][1] == worth and _can_share_row(runs[-1][0][-1], card, rules):
            runs[-1][0].append(card)
        else:
            runs.append(([card], worth))
    return [
        (
            _row_name(cards, rules),
            signed(worth) if worth is not None else _("face value") if cards[1:] else signed(cards[0]),
        )
        for cards, worth in runs
    ]


def _sentences_about(rules: Rules, *topics: Topic) -> list[str]:
    found = [rule for topic in topics for rule in RULES.values() if rule.topic == topic]
    return [sentence for rule in found for sentence in sentences_of(rule, rules)]


def _can_share_row(before: str, card: str, rules: Rules) -> bool:
    """Whether two cards of one worth can share a row of the table of values."""
    if rules.deck:
        return int(card) == int(before) + 1
    return card != JOKER and (card in RANKS) == (before in RANKS)


def _row_name(cards: list[str], rules: Rules) -> str:
    """Name a row of the table of values: `3 to 10`, or `Jack, Queen`."""
    if len(cards) > 2 and cards[0] == rank_of(cards[0]):
        first, last = (card if card.isdigit() else card_name(card) for card in (cards[0], cards[-1]))
        return _("{first} to {last}", first=first, last=last)
    return ", ".join(map(signed if rules.deck else card_name, cards))


def _value_sentences(rules: Rules) -> list[str]:
    rows = [_("{cards} {points}", cards=cards, points=points) for cards, points in card_values(rules)]
    if rules.deck and dict(rules.values) == usual_values(rules.deck):
        return [_("Each card is worth its number.")]
    return [_("Points: {values}.", values=clauses(rows))]


def _deck_sentences(rules: Rules) -> list[str]:
    """Say how many copies of each number card the deck has. Empty for playing cards."""
    runs: list[tuple[list[str], int]] = []
    for number, copies in rules.deck or ():
        if runs and runs[-1][1] == copies and _can_share_row(runs[-1][0][-1], number, rules):
            runs[-1][0].append(number)
        else:
            runs.append(([number], copies))
    parts = [
        _(
            N_("{copies} each of {numbers}") if numbers[1:] else N_("{copies} of the {numbers}"),
            copies=count_word(copies),
            numbers=_row_name(numbers, rules),
        )
        for numbers, copies in runs
    ]
    return [_("The deck has number cards: {cards}.", cards=clauses(parts))] if parts else []


def _tie_sentences(rules: Rules) -> list[str]:
    """Say whether a tie counts as lowest for the player who went out, if going out matters."""
    if not rules.going_out.matters:
        return []
    return [_("A tie counts as lowest.") if rules.going_out.tie_is_lowest else _("A tie counts as beaten.")]


def _ending_sentences(rules: Rules) -> list[str]:
    """Say when the game ends and, unless it is match play, that the lowest total wins."""
    blanks = {"limit": rules.limit, "holes": _holes_in_words(rules)}
    if rules.is_match_play and rules.limit:
        return [_("The game ends when a total reaches {limit}, or after {holes}.", **blanks)]
    if rules.is_match_play:
        return [_("The game ends after {holes}.", **blanks)]
    if rules.limit:
        return [_("The game ends when a total reaches {limit}, or after {holes}; the lowest total wins.", **blanks)]
    return [_("The lowest total after {holes} wins.", **blanks)]


def _holes_in_words(rules: Rules) -> str:
    return ngettext("{holes} hole", "{holes} holes", rules.holes, holes=count_word(rules.holes))


def _effect_in_words(effect: Effect) -> str:
    """What an effect does, as the end of a sentence: `has their score doubled, and adds 5 points`."""
    parts = []
    if effect.times == "worst":
        parts.append(_("takes the hole’s highest score"))
    elif effect.times != 1:
        message = _MULTIPLIED.get(effect.times, N_("has their score multiplied by {times}, if it is above zero"))
        parts.append(_(message, times=effect.times))
    if effect.plus > 0:
        parts.append(ngettext("adds {count} point", "adds {count} points", effect.plus))
    elif effect.plus:
        parts.append(ngettext("takes off {count} point", "takes off {count} points", -effect.plus))
    if effect.plus_each:
        parts.append(_("adds {points} for each player who beat them", points=signed(effect.plus_each)))
    while parts[1:]:
        parts[:2] = [_("{first}, and {second}", first=parts[0], second=parts[1])]
    return parts[0]


# Rules whose sentences depend on other rules, or take more than one message with blanks.
_OWN_WORDING: dict[str, Callable[[Rules], list[str]]] = {
    "cards": lambda rules: [layout_sentence(rules)],
    "values": _value_sentences,
    "deck": _deck_sentences,
    "decks": lambda rules: [],
    "cancel": sets.cancel_sentences,
    "matched": sets.matched_sentences,
    "kind_bonus": sets.kind_bonus_sentences,
    "block_bonus": sets.block_bonus_sentences,
    "ranks": sets.own_rank_sentences,
    "going_out.tie_is_lowest": _tie_sentences,
    "holes": _ending_sentences,
    "limit": lambda rules: [],
}
_DESCRIBED_UNDER = {"decks": "cards", "limit": "holes"}
