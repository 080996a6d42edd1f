"""Game -> scores, totals, places and dealers: the one view that pages, API, PDF and CSV all read.

`static/js/game/scorecard.js` does the same on the phone, and a seeded test holds the two together.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from scorekeeper.golf.cards import JOKER, RANKS, Hand, plural
from scorekeeper.golf.game import LONGEST_NAME, Entry, Game, Player
from scorekeeper.golf.names import distinct_labels
from scorekeeper.golf.rules import Effect, GoingOut
from scorekeeper.golf.scoring import HandScore, score_hand
from scorekeeper.golf.text import listed, signed

_table = attrgetter("players", "rules", "chosen_dealers", "ended_after")
"""All that a scorecard depends on, besides cells."""


@dataclass(frozen=True, slots=True)
class OutResult:
    """What going out did to a score."""

    effect: Effect
    beaten: bool
    points: int
    rival_seat: int | None
    """Whoever had the lowest of the other hands."""
    rival_points: int | None


class ScoredCell(NamedTuple):
    seat: int
    entry: Entry
    cards: HandScore | None
    """None for a typed total or an empty cell."""
    points: int | None
    """The hand alone."""
    went_out: bool
    out_result: OutResult | None
    """None unless going out has an effect on this hand."""
    score: int | None
    """Going out and adjustment included."""
    running_total: int | None


class ScoredHole(NamedTuple):
    number: int
    dealer: int
    """A seat."""
    cells: tuple[ScoredCell | None, ...]
    """By seat; None for someone who is not in this hole."""
    complete: bool
    counted: bool
    """False after the game's end."""
    decks: int

    @property
    def started(self) -> bool:
        return any(cell and cell.score is not None for cell in self.cells)

    @property
    def missing(self) -> list[int]:
        """Seats whose hands are not in yet."""
        return [cell.seat for cell in self.cells if cell and cell.score is None]

    @property
    def best(self) -> list[int]:
        """Seats with the lowest score of a complete hole."""
        scores = {cell.seat: cell.score for cell in self.cells if cell and cell.score is not None}
        return [seat for seat, score in scores.items() if self.complete and score == min(scores.values())]

    @property
    def surplus(self) -> dict[str, int]:
        """Ranks of which the hole holds more cards than its decks do, with their counts."""
        counts = Counter(rank for cell in self.cells if cell and cell.cards for rank in cell.cards.hand.ranks)
        return {rank: counts[rank] for rank in RANKS if counts[rank] > self.decks * (2 if rank == JOKER else 4)}

    @property
    def suspects(self) -> list[int]:
        """Seats that hold a surplus rank."""
        surplus = self.surplus.keys()
        return [cell.seat for cell in self.cells if cell and cell.cards and surplus & set(cell.cards.hand.ranks)]


class Standing(NamedTuple):
    player: Player
    seat: int
    label: str
    """The name, made distinct from the others'."""
    total: int
    settled_total: int
    """From complete holes only: what the place comes from."""
    place: int | None
    left: bool


@dataclass(frozen=True, slots=True)
class Scorecard:
    game: Game
    players: tuple[Standing, ...]
    """By seat."""
    holes: tuple[ScoredHole, ...]
    last_hole: int
    """The last hole that counts."""
    last_complete: int
    """The last complete hole that counts; 0 if there is none."""
    finished: bool

    @property
    def ranking(self) -> list[Standing]:
        """Lowest total first; people with no place last."""
        return sorted(self.players, key=lambda line: (line.place is None, line.place or 0, line.seat))

    @property
    def leaders(self) -> list[Standing]:
        return [line for line in self.players if line.place == 1]

    @property
    def winners(self) -> list[Standing]:
        return self.leaders if self.finished else []

    @property
    def ended_early(self) -> bool:
        """By choice, rather than by running out of holes or reaching a limit."""
        return self.finished and self.last_hole == self.game.ended_after and self.last_hole < self.game.rules.holes

    @property
    def settled(self) -> bool:
        """Whether the places come from the totals as shown, with no hole half entered."""
        return not any(hole.counted and hole.started and not hole.complete for hole in self.holes)

    @property
    def current_hole(self) -> ScoredHole | None:
        """The hole being played: the one after the last complete hole, or else the first with a gap."""
        counted = self.holes[: self.last_hole]
        return next((hole for hole in counted[self.last_complete :] + counted if not hole.complete), None)

    def running_totals(self, seat: int) -> list[int | None]:
        """A player's total at their start and after each complete hole that counts, by hole from 0; else None."""
        player = self.players[seat].player
        total = player.start_total
        totals: list[int | None] = [None] * (self.last_hole + 1)
        if player.from_hole <= self.last_hole:
            totals[player.from_hole - 1] = total
        for hole in self.holes[: self.last_hole]:
            cell = hole.cells[seat]
            if hole.complete and cell and cell.score is not None:
                total += cell.score
                totals[hole.number] = total
        return totals


def scorecard(game: Game, earlier: Scorecard | None = None) -> Scorecard:
    """An `earlier` scorecard only saves time: a saved hand changes no hole before its own."""
    players, limit = game.players, game.rules.limit
    last_hole = game.ended_after or game.rules.holes
    totals = [player.start_total for player in players]
    settled = totals.copy()
    holes = list(_unchanged_holes(game, earlier)) if earlier else []
    unbroken, last_complete = True, 0

    for number, dealer in game.dealers().items():
        if number > len(holes):
            holes.append(_score_hole(game, number, dealer, totals if number <= last_hole else None))
        hole = holes[number - 1]
        unbroken = unbroken and hole.complete
        if not hole.counted:
            continue
        for cell in hole.cells:
            if cell and cell.score is not None:
                totals[cell.seat] += cell.score
                settled[cell.seat] += cell.score if hole.complete else 0
        last_complete = number if hole.complete else last_complete
        if unbroken and limit:
            staying = [cell.seat for cell in hole.cells if cell and not players[cell.seat].leaves_before(last_hole)]
            last_hole = number if any(totals[seat] >= limit for seat in staying) else last_hole

    # Someone who stays until a limit ends the game has not left it.
    left = [player.leaves_before(last_hole) for player in players]
    latest_start = min(last_complete + 1, last_hole) if last_complete else 0
    placed = [seat for seat, player in enumerate(players) if not left[seat] and player.from_hole <= latest_start]
    ranked = sorted([settled[seat] for seat in placed])
    places = {seat: 1 + ranked.index(settled[seat]) for seat in placed}
    labels = _labels(players)
    standings = tuple(
        Standing(player, seat, labels[player.id], totals[seat], settled[seat], places.get(seat), left[seat])
        for seat, player in enumerate(players)
    )
    finished = all(hole.complete for hole in holes[:last_hole])
    return Scorecard(game, standings, tuple(holes), last_hole, last_complete, finished)


def go_out(points: Mapping[int, int], seat: int, going_out: GoingOut) -> OutResult | None:
    """Apply the going-out rule to one of a complete hole's scores, given by seat."""
    own = points[seat]
    rival = min((other for other in points if other != seat), key=points.__getitem__, default=None)
    lowest = rival is None or own < points[rival] or (own == points[rival] and going_out.tie_is_lowest)
    effect = going_out.lowest if lowest else going_out.beaten
    if effect == Effect():
        return None
    if effect.times == "worst":
        own = max(points.values())
    elif own > 0:
        own *= effect.times
    return OutResult(effect, not lowest, own + effect.plus, rival, None if rival is None else points[rival])


def explain_extras(cell: ScoredCell, card: Scorecard) -> str:
    """What going out and an adjustment did to a hand: `12, doubled to 24: East had 9`. Empty if nothing."""
    parts = []
    if cell.out_result and cell.points is not None:
        parts.append(_explain_going_out(cell.points, cell.out_result, card))
    if cell.entry.adjust:
        note = f" ({cell.entry.note})" if cell.entry.note else ""
        parts.append(f"Adjusted by {'+' * (cell.entry.adjust > 0)}{signed(cell.entry.adjust)}{note}")
    elif cell.entry.note:
        parts.append(f"Note: {cell.entry.note}")
    return ". ".join(parts)


def headline(card: Scorecard) -> str:
    """`Ana wins with 110`, `Ana and Ben lead with 31`; empty before any hole is complete."""
    leaders = card.leaders
    if not leaders:
        return ""
    verb = ("win" if card.finished else "lead") + "s" * (len(leaders) == 1)
    return f"{listed(line.label for line in leaders)} {verb} with {signed(leaders[0].settled_total)}"


def progress(card: Scorecard) -> str:
    """`Hole 3 of 9`, `Hole 3, to 100`"""
    hole, limit = card.current_hole, card.game.rules.limit
    if hole is None:
        return "Game over"
    return f"Hole {hole.number}, to {limit}" if limit else f"Hole {hole.number} of {card.last_hole}"


def portable_names(lines: Sequence[Standing]) -> list[str]:
    """Names for a new game or a file, where namesakes are numbered by seat. If that would swap them, their labels."""
    names = [line.player.name for line in lines]
    if distinct_labels(names) == [line.label for line in lines]:
        return names
    endings = [line.label.removeprefix(line.player.name) for line in lines]
    return [name[: LONGEST_NAME - len(ending)] + ending for name, ending in zip(names, endings, strict=True)]


def remarks(card: Scorecard) -> list[str]:
    """What is odd or missing, hole by hole."""
    latest = max((hole.number for hole in card.holes if hole.counted and hole.started), default=0)
    found = []
    for hole in card.holes:
        if hole.number <= latest and hole.missing:
            found.append(f"Hole {hole.number} is waiting for {listed(card.players[s].label for s in hole.missing)}.")
        if hole.started and not hole.counted:
            found.append(f"Hole {hole.number} is after the end of the game, and is not counted.")
        if surplus := hole.surplus:
            cards = listed(f"{count} {plural(rank)}" for rank, count in surplus.items())
            found.append(f"Hole {hole.number} has {cards}: too many for {hole.decks} deck{'s' * (hole.decks > 1)}.")
    return found


def _explain_going_out(points: int, result: OutResult, card: Scorecard) -> str:
    times, plus = result.effect.times, result.effect.plus
    multiplied = signed(result.points - plus)
    steps = [signed(points)]
    if times == "worst":
        same = result.points - plus == points
        steps.append("already the hole’s worst" if same else f"replaced by the hole’s worst, {multiplied}")
    elif times != 1 and points <= 0:
        steps.append("not multiplied, as it isn’t above zero")
    elif times != 1:
        verb = {0: "wiped", 2: "doubled", 3: "tripled"}.get(times)
        steps.append(f"{verb} to {multiplied}" if verb else f"times {times} is {multiplied}")
    if plus:
        steps.append(f"{'plus' if plus > 0 else 'minus'} {abs(plus)} is {signed(result.points)}")
    if result.beaten and result.rival_seat is not None and result.rival_points is not None:
        return f"{', '.join(steps)}: {card.players[result.rival_seat].label} had {signed(result.rival_points)}"
    return f"{', '.join(steps)}: went out lowest"


def _unchanged_holes(game: Game, earlier: Scorecard) -> tuple[ScoredHole, ...]:
    """Those before the first that was written to. Cells are compared by identity, as `==` leaves out versions."""
    old = earlier.game
    if _table(game) != _table(old) or not old.entries.keys() <= game.entries.keys() or old.outs.keys() - game.outs:
        return ()
    written = [cell[0] for cell, entry in game.entries.items() if old.entries.get(cell) is not entry]
    written += [hole for hole, out in game.outs.items() if old.outs.get(hole) is not out]
    return earlier.holes[: min(written) - 1] if written else earlier.holes


def _score_hole(game: Game, number: int, dealer: str, totals: Sequence[int] | None) -> ScoredHole:
    """`totals` are by seat, before this hole; None if it is after the game's end."""
    players, rules, out_id = game.players, game.rules, game.went_out(number).player
    entries = {seat: game.entry(number, player.id) for seat, player in enumerate(players) if player.plays(number)}
    cards, points = {}, {}
    for seat, entry in entries.items():
        if isinstance(entry.hand, Hand):
            cards[seat] = score_hand(entry.hand, rules)
            points[seat] = cards[seat].points
        elif entry.hand is not None:
            points[seat] = entry.hand
    complete = len(points) == len(entries)

    cells: list[ScoredCell | None] = [None] * len(players)
    for seat, entry in entries.items():
        went_out = players[seat].id == out_id
        result = go_out(points, seat, rules.going_out) if went_out and complete else None
        score = (result.points if result else points[seat]) + entry.adjust if seat in points else None
        running = None if score is None or totals is None else totals[seat] + score
        cells[seat] = ScoredCell(seat, entry, cards.get(seat), points.get(seat), went_out, result, score, running)
    dealer_seat = [player.id for player in players].index(dealer)
    decks = rules.decks_for(len([player for player in players if player.from_hole <= number]))
    return ScoredHole(number, dealer_seat, tuple(cells), complete, totals is not None, decks)


@lru_cache(maxsize=256)
def _labels(players: tuple[Player, ...]) -> dict[str, str]:
    # In order of joining, so that reseating never swaps two namesakes' labels.
    by_joining = sorted(players, key=lambda player: player.number)
    labels = distinct_labels([player.name for player in by_joining])
    return {player.id: label for player, label in zip(by_joining, labels, strict=True)}
