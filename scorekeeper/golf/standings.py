"""Players' places, and how a tie for first is broken."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorekeeper.golf.game import Game, Player
from scorekeeper.golf.holes import ScoredHole
from scorekeeper.golf.rules import PLAYOFF_HOLES, Rules


class Standing(NamedTuple):
    """One player's total and place in a game."""

    player: Player
    seat: int
    label: str
    """The name, made distinct from the others'."""
    total: int
    settled_total: int
    """The total of the complete holes only. The place comes from this, except in match play."""
    place: int | None
    left: bool
    holes_won: int = 0
    winner: bool = False
    """True once the game is finished. To name a winner, ask `Scorecard.has_won`."""


def hole_winners(hole: ScoredHole, rules: Rules) -> list[int]:
    """The seats that win a complete hole. Nobody wins a tied hole, unless the rules share it.

    Outside match play, nobody wins a hole that `holds_only_totals` either.
    """
    if hole.holds_only_totals and not rules.is_match_play:
        return []
    best = hole.best
    return best if len(best) == 1 or rules.standings.by == "holes_shared" else []


def places_by(measures: Mapping[int, int]) -> dict[int, int]:
    """Places by seat, with the lowest measure first. Equals share a place: 1, 1, 3."""
    ranked = sorted(measures.values())
    return {seat: 1 + ranked.index(measure) for seat, measure in measures.items()}


def lowest_in(hole: ScoredHole, seats: Sequence[int]) -> list[int]:
    """Those of these seats who have the lowest final score in a complete hole."""
    scores = {cell.seat: cell.score or 0 for cell in hole.cells if cell and cell.seat in seats}
    return [seat for seat, score in scores.items() if score == min(scores.values())]


def playoff_holes(game: Game, last_hole: int) -> range:
    """The holes that a playoff may take; none if the rules have no playoff. It stops at the game's `ended_after`."""
    if "playoff" not in game.rules.standings.ties:
        return range(0)
    return range(last_hole + 1, min(last_hole + PLAYOFF_HOLES, game.ended_after or game.rules.most_holes) + 1)
