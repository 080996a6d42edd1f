"""Works out a game's scores, totals and places. The pages, the API, the PDF and the CSV all read the result.

`static/js/golf/scorecard.ts` does the same on the phone, and a seeded test checks that the two agree.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Literal

from scorekeeper.golf.game import LONGEST_NAME, NO_ENTRY, Game, Player
from scorekeeper.golf.holes import ScoredCell as ScoredCell
from scorekeeper.golf.holes import ScoredHole as ScoredHole
from scorekeeper.golf.holes import score_hole
from scorekeeper.golf.names import distinct_labels, shown_name
from scorekeeper.golf.standings import Standing as Standing
from scorekeeper.golf.standings import hole_winners, lowest_in, places_by, playoff_holes
from scorekeeper.golf.wording.language import Language, current_language

_setup_of = attrgetter("players", "rules", "chosen_dealers", "ended_after", "totals")
"""The parts of a game, other than its cells, that its scorecard depends on."""


@dataclass(frozen=True, slots=True)
class Scorecard:
    """A game with all its scores, totals and places worked out."""

    game: Game
    players: tuple[Standing, ...]
    """By seat."""
    holes: tuple[ScoredHole, ...]
    """The rules' holes, and after them any that a playoff has reached or that hold an entry."""
    last_hole: int
    """The last hole that counts."""
    last_complete: int
    """The last complete hole that counts; 0 if there is none."""
    finished: bool
    """Whether every hand is in, or the final totals are. To name a winner, ask `decided`."""
    drawn: bool = False
    """Whether everyone reached the limit, under the rule that nobody then wins."""
    decided_by: Literal["last_hole", "playoff"] | None = None
    """The last tie-break that put somebody out of first place. It has no bearing on `decided`."""
    spare_holes: tuple[ScoredHole, ...] = ()
    """The further holes that a playoff could yet need."""
    by_totals: bool = False
    """Whether the result comes from the game's final totals, because some of its holes are missing."""

    @property
    def ranking(self) -> list[Standing]:
        """The standings in order of place. Players with no place come last."""
        return sorted(self.players, key=lambda standing: (standing.place is None, standing.place or 0, standing.seat))

    @property
    def leaders(self) -> list[Standing]:
        """Those in first place so far. Empty until a hole is complete or the final totals are known."""
        return [standing for standing in self.players if standing.place == 1]

    @property
    def winners(self) -> list[Standing]:
        """Those in first place once every hand is in. They can still change until the game is `decided`."""
        return self.leaders if self.finished and not self.drawn else []

    @property
    def open_questions(self) -> list[int]:
        """The numbers of the complete holes whose scores still depend on an unanswered “Who went out?”."""
        if self.by_totals or not self.game.rules.going_out.matters:
            return []
        return [
            hole.number
            for hole in self.holes
            if hole.complete
            and (hole.counted or hole.playoff)
            and not self.game.went_out(hole.number).answered
            and not all(cell.away for cell in hole.cells if cell)
        ]

    @property
    def decided(self) -> bool:
        """Whether the result is final. Anything that names a winner, or counts a game in a record, must ask this.

        Any open question is taken to matter: with limits, exact totals and playoffs, one point can change who wins.
        """
        return self.finished and not self.open_questions

    @property
    def undecided(self) -> bool:
        """Whether every hand is in, and only open questions keep the game from being decided."""
        return self.finished and not self.decided

    def has_won(self, standing: Standing) -> bool:
        """Whether this player may be named as a winner. Unlike `Standing.winner`, it waits for open questions."""
        return standing.winner and self.decided

    @property
    def ended_early(self) -> bool:
        """Whether the players chose to stop, rather than running out of holes or reaching a limit."""
        rules = self.game.rules
        reached_limit = rules.limit and any(one.total >= rules.limit for one in self.players if not one.left)
        return (
            self.finished
            and self.last_hole == self.game.ended_after
            and self.last_hole < rules.holes
            and not reached_limit
        )

    @property
    def length_known(self) -> bool:
        """False for a game to a limit that has only its totals, if nobody said how many holes it took."""
        return not (self.by_totals and self.game.rules.open_ended and self.game.ended_after is None)

    @property
    def disagreeing(self) -> list[Standing]:
        """The players whose holes, now that all are in, don't add up to the final total that was typed for them."""
        return [one for one in self.players if self.game.totals.get(one.player.id, one.total) != one.total]

    @property
    def settled(self) -> bool:
        """Whether no hole is half entered, so that the places match the totals shown. See also `decided`."""
        return self.by_totals or not any(hole.counted and hole.started and not hole.complete for hole in self.holes)

    @property
    def current_hole(self) -> ScoredHole | None:
        """The hole after the last complete one, or else the first that lacks a hand. None once the game is finished."""
        played = [hole for hole in self.holes if (hole.counted or hole.playoff) and not self.by_totals]
        return next((hole for hole in played[self.last_complete :] + played if not hole.complete), None)

    def running_totals(self, seat: int) -> list[int | None]:
        """A player's total after each hole, from their start at index 0. None for a hole they didn't complete."""
        player = self.players[seat].player
        total = player.start_total
        totals: list[int | None] = [None] * (self.last_hole + 1)
        if player.from_hole <= self.last_hole:
            totals[player.from_hole - 1] = total
        for hole in self.holes[: self.last_hole]:
            cell = hole.cells[seat]
            if hole.complete and cell and cell.score is not None and cell.running_total is not None:
                total += cell.score + cell.drop
                totals[hole.number] = total
        return totals


def score_game(game: Game, earlier: Scorecard | None = None) -> Scorecard:
    """Score a whole game. Passing the game's `earlier` scorecard saves rescoring the holes that haven't changed."""
    scorer = _Scorer(game, _unchanged_holes(game, earlier) if earlier else ())
    scorer.count_holes()
    if game.totals and not scorer.finished:
        scorer.use_final_totals()
    players, rules, last_hole = game.players, game.rules, scorer.last_hole

    # Someone who stays until a limit ends the game has not left it.
    left = [player.leaves_before(last_hole) for player in players]
    played = last_hole if scorer.by_totals else scorer.last_complete
    latest_start = min(played + 1, last_hole) if played else 0
    placed = [seat for seat, player in enumerate(players) if not left[seat] and player.from_hole <= latest_start]
    places = places_by(
        {seat: -scorer.holes_won[seat] if rules.is_match_play else scorer.settled_totals[seat] for seat in placed}
    )
    at_limit = all(scorer.settled_totals[seat] >= (rules.limit or 0) for seat in placed)
    drawn = scorer.finished and rules.standings.draw_at_limit and at_limit
    if drawn:
        places = dict.fromkeys(placed, 1)
    elif scorer.finished:
        tied = [seat for seat in placed if places[seat] == 1]
        first = scorer.break_tie(tied)
        places |= {seat: 1 + len(first) for seat in tied if seat not in first}

    labels, won = _labels_by_id(players, current_language()), scorer.finished and not drawn
    standings = tuple(
        Standing(
            *(
                player,
                seat,
                labels[player.id],
                scorer.totals[seat],
                scorer.settled_totals[seat],
                places.get(seat),
                left[seat],
            ),
            holes_won=scorer.holes_won[seat],
            winner=won and places.get(seat) == 1,
        )
        for seat, player in enumerate(players)
    )
    holes, spare = scorer.all_holes()
    ending = scorer.finished, drawn, scorer.decided_by
    return Scorecard(game, standings, holes, last_hole, scorer.last_complete, *ending, spare, scorer.by_totals)


scorecard = score_game
"""The name that `score_game` was released under."""


def portable_names(lines: Sequence[Standing]) -> list[str]:
    """The names to give these players in a new game, so that each keeps their label."""
    return _names_that_keep_labels([standing.player.name for standing in lines], [standing.label for standing in lines])


def names_for_file(game: Game) -> list[str]:
    """The names to write in a game file, by seat, so that each player has the same label when it is read."""
    labels = _labels_by_id(game.players, current_language())
    return _names_that_keep_labels([p.name for p in game.players], [labels[p.id] for p in game.players])


def _names_that_keep_labels(names: list[str], labels: list[str]) -> list[str]:
    """The names, with their labels' numbers added if a new game would otherwise number namesakes differently."""
    if distinct_labels(list(map(shown_name, names))) == labels:
        return names
    endings = [label.removeprefix(shown_name(name)) for name, label in zip(names, labels, strict=True)]
    return [name[: LONGEST_NAME - len(ending)] + ending for name, ending in zip(names, endings, strict=True)]


class _Scorer:
    """Scores a game's holes in order: those that count, then a playoff's, then the rest. Lists are by seat."""

    def __init__(self, game: Game, unchanged: Sequence[ScoredHole]) -> None:
        self.game, self.holes, self.dealers = game, list(unchanged), game.dealers()
        self.totals = [player.start_total for player in game.players]
        self.settled_totals = self.totals.copy()
        self.holes_won = [0] * len(game.players)
        self.last_hole = min(game.ended_after or game.rules.holes, game.rules.holes)
        self.last_complete = 0
        self.finished = True
        """Becomes false at the first hole that is not complete."""
        self.decided_by: Literal["last_hole", "playoff"] | None = None
        self.by_totals = False

    def count_holes(self) -> None:
        """Add up the totals and holes won, stopping at the hole in which a total reaches the limit."""
        players, rules = self.game.players, self.game.rules
        may_drop = set(range(len(players))) if rules.exactly.total else set()
        for number in range(1, self.last_hole + 1):
            hole = self._scored_hole(number, self.totals, sorted(may_drop) if self.finished else ())
            if self.game.totals and not self.finished:
                # The missing holes were played, so a sum without them is nobody's running total.
                cells = tuple(cell and cell._replace(running_total=None) for cell in hole.cells)
                self.holes[number - 1] = hole._replace(cells=cells)
            for cell in hole.cells:
                if cell and cell.score is not None:
                    self.totals[cell.seat] += cell.score + cell.drop
                    self.settled_totals[cell.seat] += cell.score + cell.drop if hole.complete else 0
                    if cell.drop and rules.exactly.total_once:
                        may_drop.discard(cell.seat)
            if not hole.complete:
                self.finished = False
                continue
            self.last_complete = number
            for seat in hole_winners(hole, rules):
                self.holes_won[seat] += 1
            if self.finished and rules.limit:
                staying = [c.seat for c in hole.cells if c and not players[c.seat].leaves_before(self.last_hole)]
                if any(self.totals[seat] >= rules.limit for seat in staying):
                    self.last_hole = number
                    return

    def use_final_totals(self) -> None:
        """Replace the sums of the holes with the game's final totals, and mark the game as finished."""
        self.totals = self.settled_totals = [self.game.totals[player.id] for player in self.game.players]
        self.finished = self.by_totals = True

    def break_tie(self, tied: list[int]) -> list[int]:
        """Return the seats that are still first after the tie-breaks. An unfinished playoff clears `finished`.

        Final totals finish a game, so with them a tie-break whose hole is missing is passed over.
        """
        if len(tied) > 1 and "last_hole" in self.game.rules.standings.ties and self.holes[self.last_hole - 1].complete:
            tied = self._after_tie_break(tied, lowest_in(self.holes[self.last_hole - 1], tied), "last_hole")
        for number in playoff_holes(self.game, self.last_hole):
            seated = [seat for seat in tied if self.game.players[seat].plays(number)]
            tied = self._after_tie_break(tied, seated, "playoff")
            is_missing = any(self.game.entry(number, self.game.players[seat].id).hand is None for seat in seated)
            if len(seated) < 2 or (self.by_totals and is_missing):
                break
            hole = self._scored_hole(number, playoff=tied)
            if not hole.complete:
                self.finished = False
                break
            tied = self._after_tie_break(tied, hole.best, "playoff")
        return tied

    def all_holes(self) -> tuple[tuple[ScoredHole, ...], tuple[ScoredHole, ...]]:
        """Score the remaining holes. Return those to show, and the spare ones that a playoff may still need."""
        game, shown = self.game, self.game.rules.holes
        self.holes += [score_hole(game, n, self.dealers[n]) for n in range(len(self.holes) + 1, len(self.dealers) + 1)]
        for hole in self.holes[shown:]:
            if hole.playoff or any(cell and cell.entry != NO_ENTRY for cell in hole.cells):
                shown = hole.number
        return tuple(self.holes[:shown]), tuple(self.holes[shown:])

    def _scored_hole(
        self,
        number: int,
        totals: Sequence[int] | None = None,
        may_drop: Sequence[int] = (),
        playoff: Sequence[int] = (),
    ) -> ScoredHole:
        """Return the hole with this number. If it is not in `self.holes` yet, score it and add it."""
        if number > len(self.holes):
            dealer = self._playoff_dealer(number, playoff) if playoff else self.dealers[number]
            self.holes.append(score_hole(self.game, number, dealer, totals, may_drop, playoff))
        return self.holes[number - 1]

    def _playoff_dealer(self, number: int, playoff: Sequence[int]) -> str:
        """The id of a playoff hole's dealer: the next in turn who is in the playoff and didn't deal its last hole."""
        ids, previous = [player.id for player in self.game.players], self.holes[number - 2]
        in_turn = ids.index(self.dealers[number])
        seats = [seat for seat in playoff if not (previous.playoff and seat == previous.dealer)]
        return ids[min(seats, key=lambda seat: (seat - in_turn) % len(ids))]

    def _after_tie_break(self, tied: list[int], rest: list[int], by: Literal["last_hole", "playoff"]) -> list[int]:
        """Return the seats that survive a tie-break, and set `decided_by` if it put anyone out."""
        if 0 < len(rest) < len(tied):
            self.decided_by = by
        return rest or tied


def _unchanged_holes(game: Game, earlier: Scorecard) -> tuple[ScoredHole, ...]:
    """The earlier scorecard's holes that come before the first hole written to since."""
    old = earlier.game
    if (
        _setup_of(game) != _setup_of(old)
        or not old.entries.keys() <= game.entries.keys()
        or old.outs.keys() - game.outs
    ):
        return ()
    # Cells are compared by identity, because `==` ignores their versions.
    written = [cell[0] for cell, entry in game.entries.items() if old.entries.get(cell) is not entry]
    written += [hole for hole, out in game.outs.items() if old.outs.get(hole) is not out]
    return earlier.holes[: min(written) - 1] if written else earlier.holes


@lru_cache(maxsize=256)
def _labels_by_id(players: tuple[Player, ...], _language: Language) -> dict[str, str]:
    """Each player's name as shown, by id, with a number after any name that is repeated."""
    # Namesakes are numbered in order of joining, so that reseating never swaps their labels.
    by_joining = sorted(players, key=lambda player: player.number)
    labels = distinct_labels([shown_name(player.name) for player in by_joining])
    return {player.id: label for player, label in zip(by_joining, labels, strict=True)}
