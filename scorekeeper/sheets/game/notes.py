"""The notes under a scorecard, which explain what doesn't fit in its cells."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from scorekeeper.golf.scorecard import Scorecard, ScoredCell, ScoredHole
from scorekeeper.golf.scoring import HandScore
from scorekeeper.golf.text import clauses, listed, signed
from scorekeeper.golf.wording.cards import a_card, the_card
from scorekeeper.golf.wording.language import N_, _
from scorekeeper.golf.wording.phrases import capitalised
from scorekeeper.golf.wording.scorecard import explain_extras, totals_remarks
from scorekeeper.sheets.game import working
from scorekeeper.sheets.game.brief_names import brief_names
from scorekeeper.sheets.game.hands import Place
from scorekeeper.sheets.game.rows import totals_are_final
from scorekeeper.sheets.layout.typeface import isolated


def notes_of(scorecard: Scorecard, cramped: Collection[Place]) -> list[str]:
    """List the notes on the game, then on each hole. `cramped` holds the hands whose working doesn't fit its cell."""
    names = brief_names([standing.label for standing in scorecard.players])
    brief = with_labels(scorecard, names)
    return [*_game_notes(brief), *(note for hole in brief.holes for note in _hole_notes(brief, hole, cramped))]


def with_labels(scorecard: Scorecard, labels: list[str]) -> Scorecard:
    """Return a copy of the scorecard in which the players, by seat, have these labels."""
    players = (standing._replace(label=label) for standing, label in zip(scorecard.players, labels, strict=True))
    return replace(scorecard, players=tuple(players))


def _game_notes(scorecard: Scorecard) -> Iterator[str]:
    """Yield the notes on typed totals, on who joined or left, and on an early end."""
    yield from totals_remarks(scorecard)
    for standing in scorecard.players:
        name, player = standing.label, standing.player
        if player.from_hole > 1:
            total = signed(player.start_total)
            yield _("{name} joined at hole {hole}, on {total}.", name=name, hole=player.from_hole, total=total)
        if standing.left:
            yield _("{name} left after hole {hole}.", name=name, hole=player.until_hole)
    if totals_are_final(scorecard) and scorecard.last_hole < scorecard.game.rules.holes:
        yield _("The game ended after hole {hole}.", hole=scorecard.last_hole)


def _hole_notes(scorecard: Scorecard, hole: ScoredHole, cramped: Collection[Place]) -> Iterator[str]:
    """Yield the sentences that explain a hole: missing hands, uncounted hands, and the notes on each score."""
    if hole.missing and hole.number < scorecard.last_complete and not scorecard.by_totals:
        names = listed(scorecard.players[seat].label for seat in hole.missing)
        yield _("Hole {hole} is waiting for {names}, so the standings leave it out.", hole=hole.number, names=names)
    for standing in scorecard.players if hole.playoff else ():
        if not hole.cells[standing.seat] and scorecard.game.entry(hole.number, standing.player.id).hand is not None:
            message = N_("{name} is not in the playoff at hole {hole}, so that hand is not counted.")
            yield _(message, name=standing.label, hole=hole.number)
    for cell in filter(None, hole.cells):
        for words in _cell_notes(scorecard, hole, cell, (hole.number, cell.seat) in cramped):
            name = scorecard.players[cell.seat].label
            yield _("Hole {hole}, {name}: {working}.", hole=hole.number, name=name, working=words)


def _wild_card_note(hand: HandScore) -> str:
    """Say which rank each wild card in the hand stands for."""
    cards = hand.hand.ranks
    readings = (
        _("{wild} stands for {rank}", wild=the_card(cards[at]), rank=a_card(rank)) for at, rank in hand.stands_for
    )
    return capitalised(clauses(readings))


def _cell_notes(scorecard: Scorecard, hole: ScoredHole, cell: ScoredCell, cramped: bool) -> list[str]:
    """List one hand's notes: its working or wild cards, a pending score, and whatever changed its score.

    They are kept apart because `= 12. 12, doubled` would read as one number.
    """
    parts = [cell.cards.explanation if cramped else _wild_card_note(cell.cards)] if cell.cards else []
    if cell.went_out and working.is_pending(cell, hole, scorecard.game.rules):
        parts.append(_("Went out; {score} is pending until every hand is in", score=signed(cell.score or 0)))
    if cell.entry.note:
        cell = cell._replace(entry=replace(cell.entry, note=isolated(cell.entry.note)))
    return list(filter(None, [*parts, explain_extras(cell, scorecard)]))
