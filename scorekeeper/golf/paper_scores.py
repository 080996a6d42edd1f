"""Final totals that were copied from a sheet, with or without the holes that led to them."""

from collections.abc import Mapping
from dataclasses import replace

from scorekeeper.golf import changes
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game, Player
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scorecard import Scorecard, score_game
from scorekeeper.golf.scoring import scoring_table
from scorekeeper.golf.text import signed
from scorekeeper.golf.wording.language import _


def with_final_totals(game: Game, totals: Mapping[str, int], last_hole: int) -> Game:
    """Return the game ended after `last_hole`, with these totals by player id in place of any that it had.

    If every hole is in, the totals are only checked. A player whose own holes are all in needs no total.
    """
    by_holes = score_game(replace(game, totals={}))
    if last_hole != by_holes.last_hole:
        game = changes.end_after(game, last_hole if last_hole < game.rules.holes else None)
        by_holes = score_game(replace(game, totals={}))
    if all(hole.complete for hole in by_holes.holes if hole.counted):
        check_totals_agree(by_holes, totals)
        return changes.set_totals(game, {})
    known = {
        standing.player.id: standing.total
        for standing in by_holes.players
        if all(hole.complete for hole in by_holes.holes if hole.counted and hole.cells[standing.seat])
    }
    return changes.set_totals(game, known | dict(totals))


def holes_covered(game: Game, totals: Mapping[str, int]) -> int | None:
    """How many holes these totals are for, if nobody has said. None if someone has to say.

    Totals that the first holes add up to are those of a shorter game. If only some of them add up, it is unclear.
    """
    by_holes = score_game(replace(game, totals={}))
    counted = by_holes.holes[: by_holes.last_hole]
    typed = max((hole.number for hole in counted if hole.started), default=0)
    if typed == by_holes.last_hole:
        return typed
    if typed and all(hole.complete for hole in counted[:typed]):
        still_playing = [one for one in by_holes.players if one.player.id in totals and one.player.plays(typed + 1)]
        agree = [totals[one.player.id] == one.total for one in still_playing]
        if any(agree):
            return typed if all(agree) else None
    return None if game.rules.open_ended and game.ended_after is None else by_holes.last_hole


def check_totals_agree(scorecard: Scorecard, totals: Mapping[str, int]) -> None:
    """Raise an error that names the first player whose holes don't add up to their total. `totals` are by player id."""
    for standing in scorecard.players:
        if (given := totals.get(standing.player.id, standing.total)) != standing.total:
            blanks = {"name": standing.label, "sum": signed(standing.total), "total": signed(given)}
            raise GolfError(
                _("{name}’s holes add up to {sum}, not {total}. Correct one, or clear the total.", **blanks)
            )


def total_doubt(game: Game, player: Player, total: int, last_hole: int) -> str:
    """A question to ask before saving a final total that is probably mistyped, or "" for a likely total."""
    holes = sum(player.plays(hole) for hole in range(1, last_hole + 1))
    if total - player.start_total in _likely_points(game.rules, holes):
        return ""
    return _("Is {total} right? That is an unusual total for this game.", total=signed(total))


def _likely_points(rules: Rules, holes: int) -> range:
    """The points that a player can be expected to score in this many holes.

    One hand may be the worst or the best that the cards allow. The others are taken to be no worse than average
    cards that match nothing, and no better than a point below zero for every two cards.
    """
    values = scoring_table(rules).values.values()
    mean, others = max(sum(values) // len(values), 1), max(holes - 1, 0)
    most = rules.cards * (2 * max(*values, 1) + mean * others)
    least = rules.cards * min(*values, -2) - rules.cards * others // 2
    return range(least, most + 1)
