"""Each player's result in one game. A group's records are added up from these alone."""

import datetime
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.golf.rules import STANDARD, Rules
from scorekeeper.golf.scorecard import Scorecard, ScoredCell, Standing


class Outcome(NamedTuple):
    """How one player did in one game."""

    person: str | None
    """None for a player with no name."""
    place: int | None
    """None for someone who left."""
    won: bool
    total: int
    points: int
    """The scores of the holes that they played, without a starting total."""
    holes: int
    whole: bool
    """Whether they played every hole of a game of the full length, so that the total can be a record."""
    best_hand: int | None
    """The lowest that their cards came to, before going out. Typed totals have no cards, and don't count."""
    best_cards: str | None


class Result(NamedTuple):
    """A decided game."""

    game: str
    """The game's watch token."""
    date: datetime.date | None
    """None if it is unknown. Such a game counts in all-time figures, but in no period or streak."""
    rules: Rules
    outcomes: tuple[Outcome, ...]
    evening: datetime.date | None = None
    """The date of the evening that it was drawn for, or else its own date. None if it has neither."""
    stopped_after: int | None = None
    """The last hole of a game that its players chose to cut short. Its totals are not those of a whole game."""


def outcomes(scorecard: Scorecard, people: Mapping[str, str]) -> tuple[Outcome, ...]:
    """Each player's outcome, in seat order. `people` gives person ids by player id."""
    return tuple(_outcome(scorecard, standing, people.get(standing.player.id)) for standing in scorecard.players)


def stopped_after(scorecard: Scorecard) -> int | None:
    """The last hole of a game that was cut short, or None. A game to a limit that has only totals counts as whole."""
    is_whole = not scorecard.ended_early or (scorecard.by_totals and scorecard.game.rules.open_ended)
    return None if is_whole else scorecard.last_hole


@lru_cache(maxsize=256)
def kind_of(rules: Rules) -> Rules:
    """The rules without those for the game's length and its winner. Games of one kind score a hole the same way."""
    return replace(rules, holes=STANDARD.holes, limit=None, decks=None, standings=STANDARD.standings)


def length_of(rules: Rules) -> tuple[int, int | None]:
    """The number of holes (0 if open-ended) and the points limit. Only totals of one kind and length are compared."""
    return 0 if rules.open_ended else rules.holes, rules.limit


def played_cells(scorecard: Scorecard, seat: int) -> list[ScoredCell]:
    """A player's cells in the complete holes that count, without the holes that they sat out."""
    cells = [hole.cells[seat] for hole in scorecard.holes if hole.counted and hole.complete]
    return [cell for cell in cells if cell and not cell.away]


def _holes_seated(scorecard: Scorecard, seat: int) -> int:
    """How many of the holes that count a player was in, whether or not their hands are known."""
    return sum(hole.counted and hole.cells[seat] is not None for hole in scorecard.holes)


def _outcome(scorecard: Scorecard, standing: Standing, person: str | None) -> Outcome:
    """Sum up how one player did in the game, for the group's records."""
    played = played_cells(scorecard, standing.seat)
    best = min((cell for cell in played if cell.cards), key=lambda cell: cell.points or 0, default=None)
    full_length = not (scorecard.ended_early or scorecard.game.extra_holes)
    points, holes = sum(cell.score or 0 for cell in played), len(played)
    if scorecard.by_totals:
        points, holes = standing.total - standing.player.start_total, _holes_seated(scorecard, standing.seat)
    sat_out = any(
        cell and cell.away for cell in (hole.cells[standing.seat] for hole in scorecard.holes if hole.counted)
    )
    return Outcome(
        person=person,
        place=standing.place,
        won=scorecard.has_won(standing),
        total=standing.total,
        points=points if scorecard.length_known else 0,
        holes=holes if scorecard.length_known else 0,
        whole=full_length and holes == scorecard.last_hole and not (sat_out or standing.player.start_total),
        best_hand=best.points if best else None,
        best_cards=getattr(best.entry.hand, "text", None) if best else None,
    )
