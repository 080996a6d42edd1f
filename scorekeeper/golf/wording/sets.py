"""Describes the rules about sets and bonuses in sentences."""

from collections.abc import Sequence

from scorekeeper.golf.rules import Rules
from scorekeeper.golf.text import clauses, listed, signed
from scorekeeper.golf.wording.cards import plural
from scorekeeper.golf.wording.language import N_, _
from scorekeeper.golf.wording.phrases import capitalised, count_word

_SETS = {
    "column": N_("{down} cards of one rank in a column"),
    "row": N_("{across} cards of one rank in a row"),
    "diagonal": N_("{across} cards of one rank on a diagonal"),
    "column row": N_("{down} cards of one rank in a column or row"),
    "column diagonal": N_("{down} cards of one rank in a column or diagonal"),
    "row diagonal": N_("{down} cards of one rank in a row or diagonal"),
    "column row diagonal": N_("{down} cards of one rank in a column, row or diagonal"),
    "column_two": N_("any two cards of one rank in a column"),
    "any_pair": N_("any two cards of one rank, wherever they lie,"),
    "any_set": N_("two or more cards of one rank, wherever they lie,"),
}
_COLUMN_PAIR = {
    2: _SETS["column"],
    3: N_("two or three cards of one rank in a column"),
    4: N_("two or more cards of one rank in a column"),
}


def cancel_sentences(rules: Rules) -> list[str]:
    """Say which sets of cards cancel and score 0, or that none do."""
    if not rules.can_match:
        return [_("Nothing cancels: every card counts.")]
    if not rules.cancel:
        return [_("Columns and rows don’t cancel.")]
    sets = _sets_in_words(rules.cancel, rules)
    if "any_pair" in rules.cancel or ("column_two" in rules.cancel and rules.rows > 2):
        return [_("{sets} cancel and score 0; an odd one out counts.", sets=sets)]
    return [_("{sets} cancel and score 0.", sets=sets)]


def matched_sentences(rules: Rules) -> list[str]:
    """Say which ranks keep their value, or score points of their own, when they match."""
    sentences = []
    if kept := [plural(rank) for rank, points in rules.matched if points == "keep"]:
        sentences.append(_("Matched {ranks} keep their value.", ranks=listed(kept)))
    own = {rank: own.cancel for rank, own in rules.ranks if own.cancel is not None}
    scoring = {rank: points for rank, points in rules.matched if points != "keep" and own.get(rank, rules.cancel)}
    for points in dict.fromkeys(scoring.values()):
        ranks = listed((plural(rank) for rank in scoring if scoring[rank] == points), "or")
        sentences.append(_("A set of {ranks} scores {points}.", ranks=ranks, points=signed(points)))
    return sentences


def kind_bonus_sentences(rules: Rules) -> list[str]:
    """Describe the bonus for many cards of one rank, if there is one."""
    return [_kind_bonus_sentence(rules.kind_bonus, rules)] if rules.kind_bonus else []


def block_bonus_sentences(rules: Rules) -> list[str]:
    """Describe the bonus for a square of four cards alike, if there is one."""
    return [_square_sentence(rules.block_bonus)] if rules.block_bonus else []


def own_rank_sentences(rules: Rules) -> list[str]:
    """Describe the sets and bonuses that apply to one rank only."""
    sentences = []
    for rank, own in rules.ranks:
        said = []
        if own.cancel is not None:
            said.append(
                _("{sets} make a set.", sets=_sets_in_words(own.cancel, rules))
                if own.cancel
                else _("There are no sets.")
            )
        if own.kind_bonus is not None:
            said.append(
                _kind_bonus_sentence(own.kind_bonus, rules)
                if own.kind_bonus
                else _("There is no bonus for many alike.")
            )
        if own.block_bonus is not None and (own.block_bonus or rules.block_bonus):
            said.append(_square_sentence(own.block_bonus) if own.block_bonus else _("A square earns nothing."))
        sentences += [_("For {ranks} only: {sentence}", ranks=plural(rank), sentence=sentence) for sentence in said]
    return sentences


def _sets_in_words(kinds: Sequence[str], rules: Rules) -> str:
    """Say what makes a set: `Two cards of one rank in a column`."""
    lines = [kind for kind in kinds if kind in ("column", "row", "diagonal")]
    if rules.rows == rules.columns and lines:
        kinds = [" ".join(lines), *(kind for kind in kinds if kind not in lines)]
    messages = dict.fromkeys(_SETS.get(kind, _COLUMN_PAIR[rules.rows]) for kind in kinds)
    down, across = count_word(rules.rows), count_word(rules.columns)
    return capitalised(listed((_(message, down=down, across=across) for message in messages), "or"))


def _kind_bonus_sentence(steps: Sequence[tuple[int, int]], rules: Rules) -> str:
    """Describe the bonus for several of a kind. Each step is a count and the points that it earns."""
    (count, points), *more = steps
    higher = [_("{count}, {points}", count=count_word(count), points=signed(points)) for count, points in more]
    blanks = {"count": count_word(count), "points": clauses([signed(points), *higher])}
    if rules.kind_count == "sets":
        return capitalised(_("{count} sets of one rank earn {points}.", **blanks))
    return capitalised(_("{count} matched cards of one rank earn {points}.", **blanks))


def _square_sentence(bonus: int | str) -> str:
    """Describe the bonus for four cards of one rank that lie in a square."""
    if isinstance(bonus, str):
        return _("A square of four cards of one rank worth more than 0 is matched, and earns minus the rank’s value.")
    return _("A square of four cards of one rank is matched, and earns {points}.", points=signed(bonus))
