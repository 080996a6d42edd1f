"""The scorecard as the game page shows it with no scripts. `static/js/view/scores.ts` draws the same."""

from collections.abc import Mapping
from typing import NamedTuple

from scorekeeper.golf.game import Player
from scorekeeper.golf.names import column_heads, short_labels
from scorekeeper.golf.scorecard import Scorecard, ScoredCell, ScoredHole, Standing
from scorekeeper.golf.text import ordinal, signed
from scorekeeper.golf.wording.language import N_, _, ngettext
from scorekeeper.golf.wording.scorecard import headline

_FIRST_ROWS = 9
"""A game to a number of points has no real last hole, so it shows only this many at first."""
_LETTERS_ON_TWO_LINES = 64
_MARK_WORDS = {
    "dealer": N_("dealer"),
    "out": N_("out"),
    "best": N_("best"),
    "changed": N_("changed"),
    "away": N_("sat out"),
    "drop": N_("total landed on a special number"),
    "check": N_("check these cards"),
}


class Column(NamedTuple):
    standing: Standing
    name: str
    """As much of the label as fits a narrow phone."""
    place: str
    leads: bool


class Box(NamedTuple):
    """One player's part of a row."""

    seat: int
    player: Player
    score: str
    total: str
    marks: list[str]
    spoken: str


class Row(NamedTuple):
    hole: ScoredHole
    stage: str
    """`complete`, `open`, `ahead` or `uncounted`; or `unknown`, if final totals stand in for it."""
    boxes: list[Box | None]


class Board:
    def __init__(self, scorecard: Scorecard) -> None:
        self._scorecard = scorecard
        self._undecided = scorecard.undecided
        labels = tuple(standing.label for standing in scorecard.players)
        self.staggered = len(labels) > 4 and column_heads(labels) != labels
        """Whether the names alternate between two lines, for room."""
        names = short_labels(labels, _LETTERS_ON_TWO_LINES // len(labels)) if self.staggered else column_heads(labels)
        self.columns = [self._column(standing, name) for standing, name in zip(scorecard.players, names, strict=True)]
        self.digits = max(3, *(len(signed(standing.total)) for standing in scorecard.players))
        self.rows = [self._row(hole) for hole in scorecard.holes[: self._count_rows_to_show()]]

    @property
    def headline(self) -> str:
        """The sentence that says who leads or has won."""
        return headline(self._scorecard) or _("Nobody leads yet")

    @property
    def played(self) -> str:
        """How many holes have been played, as a phrase such as “3 holes played”."""
        if not self._scorecard.length_known:
            return _("final totals")
        if self._scorecard.finished:
            return ngettext("{count} hole played", "{count} holes played", self._scorecard.last_hole)
        played = sum(hole.counted and hole.complete for hole in self._scorecard.holes)
        return ngettext("{count} hole complete", "{count} holes complete", played)

    @property
    def summary(self) -> str:
        """Everyone's standing on one line, for the preview of a link."""
        figures = ((standing.label, figure_of(standing, self._scorecard)) for standing in self._scorecard.ranking)
        return ", ".join(_("{name} {figure}", name=name, figure=figure) for name, figure in figures)

    def place(self, standing: Standing) -> str:
        """A player's place as text, such as “2nd” or “left”. Blank if they have none or the result is undecided."""
        if standing.left:
            return _("left")
        return ordinal(standing.place) if standing.place and not self._undecided else ""

    def _column(self, standing: Standing, name: str) -> Column:
        """A player's column heading. In match play it has their holes won in place of their place."""
        placed = self._scorecard.settled and not self._undecided
        place = self.place(standing) if placed or standing.left else ""
        if self._scorecard.game.rules.is_match_play and not standing.left:
            place = ngettext("{count} won", "{count} won", standing.holes_won)
        return Column(standing, name, place, placed and standing.place == 1)

    def _count_rows_to_show(self) -> int:
        """How many holes get a row. A game played to a points limit gains rows as it goes."""
        scorecard, current = self._scorecard, self._scorecard.current_hole
        used = max((hole.number for hole in scorecard.holes if hole.started or hole is current), default=0)
        planned = scorecard.last_hole
        return max(used, min(planned, max(_FIRST_ROWS, used + 1)) if scorecard.game.rules.limit else planned)

    def _row(self, hole: ScoredHole) -> Row:
        current = self._scorecard.current_hole
        if not hole.counted and not hole.playoff:
            stage = "uncounted"
        elif hole.complete:
            stage = "complete"
        elif self._scorecard.by_totals and not hole.started:
            stage = "unknown"
        else:
            stage = "open" if hole.started or (current and hole.number <= current.number) else "ahead"
        seats = {"dealer": [] if stage == "unknown" else [hole.dealer], "best": hole.best, "check": hole.suspects}
        return Row(hole, stage, [cell and self._box(hole.number, cell, seats) for cell in hole.cells])

    def _box(self, number: int, cell: ScoredCell, seats: Mapping[str, list[int]]) -> Box:
        """Build one player's box in hole `number`. `seats` gives the seats that have each of the hole's marks."""
        standing = self._scorecard.players[cell.seat]
        own = {
            "out": cell.went_out,
            "changed": cell.score != cell.points and not cell.away,
            "away": cell.away,
            "drop": cell.drop,
        }
        marks = [mark for mark in _MARK_WORDS if own.get(mark) or cell.seat in seats.get(mark, ())]
        score = "" if cell.score is None else signed(cell.score)
        total = "" if cell.running_total is None else signed(cell.running_total)
        spoken = [
            _("Hole {number}", number=number),
            standing.label,
            score or ("" if cell.away else _("not entered")),
            total and _("total {total}", total=total),
            *(_(_MARK_WORDS[mark]) for mark in marks),
        ]
        return Box(cell.seat, standing.player, score, total, marks, ", ".join(filter(None, spoken)))


def figure_of(standing: Standing, scorecard: Scorecard) -> str:
    """The figure by which a player is ranked, as text: their total, or in match play their holes won."""
    if not scorecard.game.rules.is_match_play:
        return signed(standing.settled_total)
    return ngettext("{count} hole", "{count} holes", standing.holes_won)
