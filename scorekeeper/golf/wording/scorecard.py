"""Describes a game in words: who leads, how far it has got, what is odd, and what changed a hand's score.

Released functions call their scorecard `card`, which callers may pass by name.
"""

from scorekeeper.golf.holes import Change, OutResult, ScoredCell, ScoredHole
from scorekeeper.golf.rules import Effect
from scorekeeper.golf.scorecard import Scorecard
from scorekeeper.golf.text import listed, signed
from scorekeeper.golf.wording.cards import plural
from scorekeeper.golf.wording.language import N_, _, ngettext
from scorekeeper.golf.wording.phrases import with_sign

_MULTIPLIED = {0: N_("wiped to {points}"), 2: N_("doubled to {points}"), 3: N_("tripled to {points}")}
_EACH_HOLE = {
    "each_hole.lowest": N_("{working}: the lowest of the hole"),
    "each_hole.tied": N_("{working}: tied with another player"),
}


def headline(card: Scorecard) -> str:
    """Say who leads or has won: `Ana wins with 110`. Empty if nobody leads yet; “Who went out?” if that decides it."""
    leaders, rules, current = card.leaders, card.game.rules, card.current_hole
    if not leaders:
        return ""
    if card.undecided:
        return _("Who went out? That decides it")
    if card.drawn:
        return _("A draw: everyone has reached {limit}", limit=rules.limit)
    count, names, score = len(leaders), listed(standing.label for standing in leaders), signed(leaders[0].settled_total)
    if rules.is_match_play:
        score = ngettext("{count} hole", "{count} holes", leaders[0].holes_won)
    blanks = {"names": names, "score": score}
    if current and current.playoff:
        return _("{names} are level with {score}, and play off", **blanks)
    if not card.finished:
        return ngettext("{names} leads with {score}", "{names} lead with {score}", count, **blanks)
    if card.decided_by == "playoff":
        return ngettext(
            "{names} wins with {score}, after a playoff", "{names} win with {score}, after a playoff", count, **blanks
        )
    if card.decided_by == "last_hole":
        return ngettext(
            "{names} wins with {score}, by the last hole", "{names} win with {score}, by the last hole", count, **blanks
        )
    return ngettext("{names} wins with {score}", "{names} win with {score}", count, **blanks)


def progress(card: Scorecard) -> str:
    """Say how far the game has got: `Hole 3 of 9`, `Hole 3, to 100`, `Game over` or `Not decided yet`."""
    hole, limit = card.current_hole, card.game.rules.limit
    if hole is None:
        return _("Game over") if card.decided else _("Not decided yet")
    if hole.playoff:
        return _("Hole {hole}, playoff", hole=hole.number)
    if card.game.rules.open_ended:
        return _("Hole {hole}, to {limit}", hole=hole.number, limit=limit)
    if limit:
        return _("Hole {hole} of {holes}, to {limit}", hole=hole.number, holes=card.last_hole, limit=limit)
    return _("Hole {hole} of {holes}", hole=hole.number, holes=card.last_hole)


def remarks(card: Scorecard) -> list[str]:
    """A sentence for each thing in the game that is missing or looks wrong, hole by hole."""
    latest = max((hole.number for hole in card.holes if (hole.counted or hole.playoff) and hole.started), default=0)
    found = totals_remarks(card)
    for hole in card.holes:
        if hole.number <= latest and hole.missing and not card.by_totals:
            names = listed(card.players[seat].label for seat in hole.missing)
            found.append(_("Hole {hole} is waiting for {names}.", hole=hole.number, names=names))
        if hole.started and not hole.counted and not hole.playoff:
            found.append(_("Hole {hole} is after the end of the game, and is not counted.", hole=hole.number))
        for standing in card.players if hole.playoff else ():
            if not hole.cells[standing.seat] and card.game.entry(hole.number, standing.player.id).hand is not None:
                message = _(
                    "{name} is not in the playoff at hole {hole}, so that hand is not counted.",
                    name=standing.label,
                    hole=hole.number,
                )
                found.append(message)
        if warning := surplus_warning(hole):
            found.append(warning)
    return [*found, open_questions_sentence(card.open_questions)] if card.undecided else found


def totals_remarks(scorecard: Scorecard) -> list[str]:
    """Say that the result comes from typed totals, or that the holes don't add up to them. Empty if neither is so."""
    if scorecard.by_totals:
        if any(hole.started for hole in scorecard.holes):
            return [_("Some scores are not known. The totals are for the whole game.")]
        return [_("Only the totals are known.")]
    return [
        _(
            "{name}’s holes add up to {sum}, not the {total} that was typed. The holes count.",
            name=standing.label,
            sum=signed(standing.total),
            total=signed(scorecard.game.totals[standing.player.id]),
        )
        for standing in scorecard.disagreeing
    ]


def open_questions_sentence(holes: list[int]) -> str:
    """Say that nobody has yet answered who went out in these holes."""
    return ngettext(
        "Nobody has said who went out in hole {holes}.",
        "Nobody has said who went out in holes {holes}.",
        len(holes),
        holes=listed(map(str, holes)),
    )


def surplus_warning(hole: ScoredHole) -> str:
    """Warn that a hole has more of some cards than its decks hold. Empty if it doesn't."""
    cards = [_("{count} {ranks}", count=count, ranks=plural(card)) for card, count in hole.surplus.items()]
    if not cards:
        return ""
    return ngettext(
        "Hole {hole} has {cards}: too many for {count} deck.",
        "Hole {hole} has {cards}: too many for {count} decks.",
        hole.decks,
        hole=hole.number,
        cards=listed(cards),
    )


def explain_extras(cell: ScoredCell, card: Scorecard) -> str:
    """Explain what changed a hand's score: `12, doubled to 24: East had 9`. Empty if nothing did."""
    exact = [change for change in cell.changes if change.key == "exactly.hand"]
    parts = [_explain_change(change, card) for change in exact]
    if cell.out_result and cell.points is not None:
        parts.append(_explain_going_out(exact[0].after if exact else cell.points, cell.out_result, card))
    parts += [_explain_change(change, card) for change in cell.changes[len(exact) :]]
    parts += [_explain_away(cell), explain_adjustment(cell.entry.adjust, cell.entry.note), explain_drop(cell)]
    return ". ".join(filter(None, parts))


def explain_adjustment(adjust: int, note: str) -> str:
    """Describe an entry's adjustment, its note or both: `Adjusted by +5 (misdeal)`. Empty if it has neither."""
    if adjust and note:
        return _("Adjusted by {points} ({note})", points=with_sign(adjust), note=note)
    if adjust:
        return _("Adjusted by {points}", points=with_sign(adjust))
    return _("Note: {note}", note=note) if note else ""


def explain_drop(cell: ScoredCell) -> str:
    """Explain how a total changed by landing on an exact number in this hole. Empty if it didn't."""
    if not cell.drop or cell.running_total is None:
        return ""
    before, after = signed(cell.running_total - cell.drop), signed(cell.running_total)
    return _("A total of exactly {before} becomes {after}", before=before, after=after)


def _explain_away(cell: ScoredCell) -> str:
    """Explain the score of a player who sat the hole out. Return "" for one who played."""
    if not cell.away:
        return ""
    if cell.score is None:
        return _("Sat out, and will take the hole’s highest score")
    return _("Sat out, and takes the hole’s highest score, {points}", points=signed(cell.score - cell.entry.adjust))


def _explain_change(change: Change, scorecard: Scorecard) -> str:
    """Explain how one house rule changed a score: `Exactly 25 becomes 0`."""
    if change.key in _EACH_HOLE:
        working = _effect_arithmetic(change.before, scorecard.game.rules.value_of(change.key), change.after)
        return _(_EACH_HOLE[change.key], working=working)
    blanks = {"before": signed(change.before), "after": signed(change.after)}
    if change.key == "exactly.hand":
        return _("Exactly {before} becomes {after}", **blanks)
    return _("By a house rule, {before} becomes {after}", **blanks)


def _explain_going_out(before: int, result: OutResult, scorecard: Scorecard) -> str:
    """Show how going out changed a score of `before`, and why."""
    working = _effect_arithmetic(before, result.effect, result.points)
    if not result.beaten or result.rival_seat is None or result.rival_points is None:
        return _("{working}: went out lowest", working=working)
    if result.charged_for > 1:
        return ngettext(
            "{working}: beaten by {count} player",
            "{working}: beaten by {count} players",
            result.charged_for,
            working=working,
        )
    name, points = scorecard.players[result.rival_seat].label, signed(result.rival_points)
    return _("{working}: {name} had {points}", working=working, name=name, points=points)


def _effect_arithmetic(before: int, effect: Effect, after: int) -> str:
    """Spell out an effect's arithmetic: `12, doubled to 24, plus 5 is 29`."""
    times, plus = effect.times, effect.plus
    steps, multiplied = [signed(before)], signed(after - plus)
    if times == "worst" and after - plus == before:
        steps.append(_("already the hole’s worst"))
    elif times == "worst":
        steps.append(_("replaced by the hole’s worst, {points}", points=multiplied))
    elif times != 1 and before <= 0:
        steps.append(_("not multiplied, as it isn’t above zero"))
    elif times != 1:
        steps.append(_(_MULTIPLIED.get(times, N_("times {times} is {points}")), times=times, points=multiplied))
    if plus:
        message = N_("plus {added} is {points}") if plus > 0 else N_("minus {added} is {points}")
        steps.append(_(message, added=abs(plus), points=signed(after)))
    return ", ".join(steps)
