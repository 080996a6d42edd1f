"""How an exported game was won. The CSV holds no rules, but its Total rows have the result that they gave."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game
from scorekeeper.golf.notation.numbers import parse_points
from scorekeeper.golf.rules import STANDARD, Rules
from scorekeeper.golf.scorecard import Scorecard, scorecard
from scorekeeper.golf.wording.language import speaking
from scorekeeper.golf.wording.scorecard import headline
from scorekeeper.translations import language_codes, load_language

Caveat = Literal["other_result", "end_unknown"]

_WINS = ("total", "holes", "holes_shared")
_TIES: tuple[list[str], ...] = ([], ["last_hole"], ["playoff"], ["last_hole", "playoff"])


@dataclass(frozen=True, slots=True)
class Ending:
    """What an export says of its result."""

    totals: Mapping[int, Mapping[str, str]]
    """The Total rows, by seat."""
    last_counted: int
    playoff: frozenset[tuple[int, int]]
    """The hole and seat of each row in a playoff."""

    @property
    def headline(self) -> str | None:
        """The export's sentence on who won. Empty if the game wasn't over, and None if it has no Working column."""
        return max((row["Working"] for row in self.totals.values() if "Working" in row), default=None)

    def applied(self, game: Game) -> Game:
        """The game with the simplest length and rules for winning that come closest to this result."""
        if self.headline is None and not self.playoff:
            return game
        best, closest, totals = game, self.agreement(game), _totals(game)
        for variant in self._variants(game):
            if all(closest):
                break
            if (agreement := self.agreement(variant)) > closest and _totals(variant) == totals:
                best, closest = variant, agreement
        return best

    def agreement(self, game: Game) -> tuple[bool, ...]:
        """Whether the game has this result's playoff, finish, places, holes won and headline, the weightiest first."""
        card = scorecard(game)
        played_off = [hole for hole in card.holes if hole.playoff]
        return (
            self.playoff <= {(hole.number, cell.seat) for hole in played_off for cell in hole.cells if cell},
            self.headline is None or card.finished == bool(self.headline),
            self._column_agrees("Place", [line.place for line in card.players]),
            not game.rules.is_match_play or self._column_agrees("Holes won", [line.holes_won for line in card.players]),
            not self.headline or (card.finished and _sorted_words(self.headline) in _headlines(game)),
        )

    def caveat(self, game: Game) -> Caveat | None:
        """The warning to give if the game's result differs from the export's, or it may not have ended; else None."""
        if not all(self.agreement(game)):
            return "other_result"
        return "end_unknown" if self.headline is None and _is_end_unclear(scorecard(game)) else None

    def _column_agrees(self, heading: str, figures: list[int | None]) -> bool:
        """Whether the Total rows have these figures, by seat, under the heading. True if the column is empty."""
        stated = {seat: parse_points(row.get(heading, "")) for seat, row in self.totals.items()}
        return not any(stated.values()) or all(figures[seat] == figure for seat, figure in stated.items())

    def _variants(self, game: Game) -> Iterator[Game]:
        """Yield the game under each length, limit and way of winning that the export might have had."""
        end, nine = self.last_counted, STANDARD.holes
        lengths = [(game.rules.holes, game.ended_after), (end, None), (end + nine - end % nine, None)]
        if self.playoff:
            lengths.append((end, max(self.playoff)[0]))  # It was given up while still tied.
        limits = [None, *map(int, re.findall(r"\d{1,4}", self.headline or "")[-1:])]  # A draw's headline has it.
        for draw_at, by, (holes, ended_after), ties in product(limits, _WINS, dict.fromkeys(lengths), _TIES):
            standings = {"by": by, "ties": ties, "draw_at_limit": bool(draw_at)}
            with suppress(GolfError):
                rules = Rules.from_dict({"holes": holes, "limit": draw_at, "standings": standings})
                yield replace(game, rules=rules, ended_after=ended_after).checked()


def _totals(game: Game) -> list[int]:
    return [line.total for line in scorecard(game).players]


def _is_end_unclear(card: Scorecard) -> bool:
    """Whether the game could be either over or still going. Nine or eighteen holes are taken for a whole game."""
    whole = card.finished and (card.game.ended_after or card.last_hole in (9, 18))
    return bool(card.last_complete) and card.settled and not whole


def _headlines(game: Game) -> Iterator[list[str]]:
    """Yield the sorted words of the game's headline in each language."""
    for code in language_codes():
        with speaking(load_language(code)):
            words = _sorted_words(headline(scorecard(game)))
        yield words


def _sorted_words(sentence: str) -> list[str]:
    """The words, sorted so that order doesn't count: winners are named by seat, and a late joiner's seat is a guess."""
    return sorted(re.findall(r"\w+", sentence))
