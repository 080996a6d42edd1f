"""The rules in force in plain sentences: the one description that the pages and the PDFs share."""

from functools import lru_cache

from scorekeeper.golf.cards import JOKER, RANK_NAMES, Hand, plural
from scorekeeper.golf.rules import STANDARD_VALUES, Effect, GoingOut, Rules, default_cancel
from scorekeeper.golf.text import listed, signed

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def count_word(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def summary(rules: Rules) -> str:
    """`Six cards · nine holes`"""
    length = f"to {rules.limit} points" if rules.limit else _holes(rules)
    return f"{count_word(rules.cards).capitalize()} cards · {length}"


def in_brief(rules: Rules) -> str:
    """`Six cards · nine holes · jokers −2`: the summary, and which rules differ from the usual ones."""
    values = dict(rules.values)
    joker = values.pop(JOKER, None)
    departures = {
        f"jokers {signed(joker or 0)}": joker is not None,
        "own card values": values != STANDARD_VALUES,
        "pairs in a column" if rules.cancel == ("column_pair",) else "own matching": (
            list(rules.cancel) != default_cancel(rules.cards)
        ),
        "twos keep" if rules.matched == (("2", "keep"),) else "special sets": bool(rules.matched and rules.can_match),
        "bonuses": rules.can_match and bool(rules.kind_bonus or rules.block_bonus),
        "doubled if beaten" if rules.going_out == GoingOut(Effect(2)) else "going out counts": rules.going_out.matters,
    }
    return " · ".join([summary(rules), *(words for words, applies in departures.items() if applies)])


@lru_cache(maxsize=256)
def describe(rules: Rules) -> tuple[str, ...]:
    """Every rule in force, a sentence each."""
    values = "; ".join(f"{cards} {points}" for cards, points in card_values(rules))
    return (layout_sentence(rules), f"Points: {values}.", *scoring_sentences(rules), *length_sentences(rules))


def layout_sentence(rules: Rules) -> str:
    cards, rows, columns = map(count_word, (rules.cards, rules.rows, rules.columns))
    decks = f", from {count_word(rules.decks)} deck{'s' * (rules.decks > 1)}" if rules.decks else ""
    return f"Each player has {cards} cards, in {rows} rows of {columns}{decks}."


def card_values(rules: Rules) -> list[tuple[str, str]]:
    """Rows for a table of values: `("Ace", "1")`, `("3 to 10", "face value")`, `("Jack, Queen", "10")`."""
    runs: list[tuple[list[str], str]] = []
    for rank, points in rules.values:
        worth = "face value" if rank == str(points) else signed(points)
        if runs and runs[-1][1] == worth and rank != JOKER:
            runs[-1][0].append(rank)
        else:
            runs.append(([rank], worth))
    return [
        (_run_name(ranks), ranks[0] if ranks[1:] == [] and worth == "face value" else worth) for ranks, worth in runs
    ]


def scoring_sentences(rules: Rules) -> list[str]:
    """What cancels, what earns a bonus, and what going out does."""
    if not rules.can_match:
        return ["Nothing cancels: every card counts.", *going_out_sentences(rules)]
    return [*_set_sentences(rules), *_bonus_sentences(rules), *going_out_sentences(rules)]


def going_out_sentences(rules: Rules) -> list[str]:
    going_out = rules.going_out
    cases = (("without the lowest score", going_out.beaten), ("with the lowest score", going_out.lowest))
    sentences = [f"Whoever goes out {case} {_effect(effect)}." for case, effect in cases if effect != Effect()]
    if sentences:
        sentences.append(f"A tie counts as {'lowest' if going_out.tie_is_lowest else 'beaten'}.")
    return sentences


def length_sentences(rules: Rules) -> list[str]:
    if rules.limit:
        return [f"The game ends when a total reaches {rules.limit}, or after {_holes(rules)}; the lowest total wins."]
    return [f"The lowest total after {_holes(rules)} wins."]


def example_hand(rules: Rules) -> Hand:
    """A hand in this layout that shows a set, if the rules have any."""
    ranks = {
        4: "K 7 2 4",
        6: "K 7 Q 2 5 4",
        8: "K 7 Q A 2 5 4 9",
        9: "K 7 Q 2 5 4 A 9 3",
        10: "K 7 Q A 8 2 5 4 9 3",
    }[rules.cards].split()
    width = rules.columns
    if rules.cancel[:1] == ("row",):
        sevens = range(width)
    elif rules.cancel[:1] == ("diagonal",):
        sevens = range(width - 1, rules.cards - 1, width - 1)
    else:
        sevens = range(1, rules.cards if "column" in rules.cancel else 2 * width, width)
    ranks[1] = "6"
    for position in sevens:
        ranks[position] = "7"
    if rules.has_jokers:
        ranks[max(position for position in range(rules.cards) if position not in sevens)] = JOKER
    return Hand(tuple(ranks))


def _holes(rules: Rules) -> str:
    return f"{count_word(rules.holes)} hole{'s' * (rules.holes > 1)}"


def _run_name(ranks: list[str]) -> str:
    if len(ranks) > 2:
        return " to ".join(rank if rank.isdigit() else RANK_NAMES[rank] for rank in (ranks[0], ranks[-1]))
    return ", ".join(RANK_NAMES[rank] for rank in ranks)


def _set_sentences(rules: Rules) -> list[str]:
    down, across = count_word(rules.rows), count_word(rules.columns)
    kinds = {
        "column": f"{down} cards of one rank in a column",
        "row": f"{across} cards of one rank in a row",
        "diagonal": f"{across} cards of one rank on a diagonal",
        "column_pair": f"{'two or three' if rules.rows > 2 else 'two'} cards of one rank in a column",
        "any_pair": "any two cards of one rank, wherever they lie,",
        "any_set": "two or more cards of one rank, wherever they lie,",
    }
    lines = [name for name in rules.cancel if name in ("column", "row", "diagonal")]
    if rules.rows == rules.columns and len(lines) > 1:
        phrases = [f"{down} cards of one rank in a {listed(lines, 'or')}"]
        phrases += [kinds[name] for name in rules.cancel if name not in lines]
    else:
        phrases = list(dict.fromkeys(kinds[name] for name in rules.cancel))
    if not phrases:
        sentences = ["Columns and rows don’t cancel."]
    else:
        odd = "; an odd one out counts" if "any_pair" in rules.cancel else ""
        sentences = [f"{listed(phrases, 'or').capitalize()} cancel and score 0{odd}."]
    if kept := [plural(rank) for rank, points in rules.matched if points == "keep"]:
        sentences.append(f"Matched {listed(kept)} keep their value.")
    for points in dict.fromkeys(points for _, points in rules.matched if points != "keep" and rules.cancel):
        ranks = listed((plural(rank) for rank, other in rules.matched if other == points), "or")
        sentences.append(f"A set of {ranks} scores {signed(points)}.")
    return sentences


def _bonus_sentences(rules: Rules) -> list[str]:
    sentences = []
    if rules.kind_bonus:
        (count, points), *more = rules.kind_bonus
        higher = "".join(f"; {count_word(count)}, {signed(points)}" for count, points in more)
        sentences.append(f"{count_word(count).capitalize()} matched cards of one rank earn {signed(points)}{higher}.")
    if rules.block_bonus:
        sentences.append(f"A square of four cards of one rank is matched, and earns {signed(rules.block_bonus)}.")
    return sentences


def _effect(effect: Effect) -> str:
    parts = []
    if effect.times == "worst":
        parts.append("takes the hole’s highest score")
    elif effect.times != 1:
        verb = {0: "wiped to 0", 2: "doubled", 3: "tripled"}.get(effect.times, f"multiplied by {effect.times}")
        parts.append(f"has their score {verb}, if it is above zero")
    if effect.plus:
        points = f"{abs(effect.plus)} point{'s' * (abs(effect.plus) > 1)}"
        parts.append(f"adds {points}" if effect.plus > 0 else f"takes off {points}")
    return ", and ".join(parts)
