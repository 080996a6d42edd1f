"""A game as it was entered: players, hands and who went out. Scores are derived in `scorecard`."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from scorekeeper.golf.cards import Hand
from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.golf.rules import MOST_HOLES, STANDARD, Rules
from scorekeeper.golf.text import one_line, parse_number, quoted, signed

FEWEST_PLAYERS, MOST_PLAYERS = 2, 12
LONGEST_NAME, LONGEST_TITLE, LONGEST_NOTE = 40, 80, 80
MOST_POINTS, MOST_START_TOTAL = 999, 99_999


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    from_hole: int = 1
    until_hole: int | None = None
    start_total: int = 0

    @property
    def number(self) -> int:
        """Higher for each player who joins."""
        return int(self.id.removeprefix("p"))

    def leaves_before(self, hole: int) -> bool:
        return self.until_hole is not None and self.until_hole < hole

    def plays(self, hole: int) -> bool:
        return self.from_hole <= hole and not self.leaves_before(hole)


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's cell in one hole: cards, a typed total, or nothing yet."""

    hand: Hand | int | None = None
    adjust: int = 0
    note: str = ""
    version: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class WentOut:
    """One hole's cell for who went out."""

    player: str | None = None
    version: int = field(default=0, compare=False)


NO_ENTRY, NOBODY_OUT = Entry(), WentOut()


@dataclass(frozen=True, slots=True)
class Game:
    players: tuple[Player, ...]
    """By seat."""
    rules: Rules = STANDARD
    title: str = ""
    date: datetime.date | None = None
    entries: Mapping[tuple[int, str], Entry] = field(default_factory=dict)
    """By hole and player id."""
    outs: Mapping[int, WentOut] = field(default_factory=dict)
    chosen_dealers: Mapping[int, str] = field(default_factory=dict)
    """By hole. In any other hole the deal moves one seat to the left."""
    ended_after: int | None = None
    version: int = field(default=0, compare=False)
    """Counts the changes to anything but cells: see `changes`."""

    def player(self, player_id: str) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise MissingError(f"This game has no player with the id {quoted(player_id)}.")

    def entry(self, hole: int, player_id: str) -> Entry:
        return self.entries.get((hole, player_id), NO_ENTRY)

    def went_out(self, hole: int) -> WentOut:
        return self.outs.get(hole, NOBODY_OUT)

    def dealers(self) -> dict[int, str]:
        """The id of each hole's dealer."""
        ids = [player.id for player in self.players]
        dealers, seat = {}, 0
        for hole in range(1, self.rules.holes + 1):
            if hole in self.chosen_dealers:
                seat = ids.index(self.chosen_dealers[hole])
            while not self.players[seat].plays(hole):
                seat = (seat + 1) % len(ids)
            dealers[hole] = ids[seat]
            seat = (seat + 1) % len(ids)
        return dealers

    def with_entry(self, hole: int, player_id: str, entry: Entry) -> "Game":
        """Write a hand's cell, raising its version."""
        self.check_playing(hole, player_id)
        entry = check_entry(entry, self.rules)
        written = Entry(entry.hand, entry.adjust, entry.note, self.entry(hole, player_id).version + 1)
        return replace(self, entries={**self.entries, (hole, player_id): written})

    def with_went_out(self, hole: int, player_id: str | None) -> "Game":
        """Write who went out, raising the cell's version."""
        self.check_hole(hole)
        if player_id is not None:
            self.check_playing(hole, player_id)
        return replace(self, outs={**self.outs, hole: WentOut(player_id, self.went_out(hole).version + 1)})

    def check_hole(self, hole: int) -> None:
        if not 1 <= hole <= self.rules.holes:
            raise MissingError(f"There is no hole {hole}; this game has {self.rules.holes}.")

    def check_playing(self, hole: int, player_id: str) -> None:
        self.check_hole(hole)
        player = self.player(player_id)
        if hole < player.from_hole:
            raise GolfError(f"{player.name} joins at hole {player.from_hole}, and so is not in hole {hole}.")
        if not player.plays(hole):
            raise GolfError(f"{player.name} leaves after hole {player.until_hole}, and so is not in hole {hole}.")

    def checked(self) -> "Game":
        """This game, if all its parts fit together."""
        if not FEWEST_PLAYERS <= len(self.players) <= MOST_PLAYERS:
            raise GolfError(f"A game needs {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(self.players)}.")
        for player in self.players:
            _check_player(player)
        for hole in range(1, self.rules.holes + 1):
            if not any(player.plays(hole) for player in self.players):
                raise GolfError(f"Nobody would be playing hole {hole}; end the game early instead.")
        for (hole, player_id), entry in sorted(self.entries.items()):
            if entry != NO_ENTRY:
                with located(f"Hole {hole}, {self.player(player_id).name}"):
                    self.check_playing(hole, player_id)
                    check_entry(entry, self.rules)
        for hole, out in self.outs.items():
            if out.player is not None:
                with located(f"Hole {hole}, who went out"):
                    self.check_playing(hole, out.player)
        for hole, dealer in self.chosen_dealers.items():
            with located(f"Hole {hole}, dealer"):
                self.check_playing(hole, dealer)
        if self.ended_after is not None and not 1 <= self.ended_after <= self.rules.holes:
            raise GolfError(f"The game can end after hole 1 to {self.rules.holes}, not after {self.ended_after}.")
        return self


def new_player(number: int, name: str, from_hole: int = 1, until_hole: int | None = None, start: int = 0) -> Player:
    """The game's `number`th player, from 1. The number stays with them when seats change."""
    return Player(f"p{number}", clean_name(name, number), from_hole, until_hole, start)


def new_game(names: Sequence[str], rules: Rules = STANDARD, title: str = "", date: datetime.date | None = None) -> Game:
    players = tuple(new_player(number, name) for number, name in enumerate(names, 1))
    return Game(players, rules, clean_title(title), date).checked()


def clean_name(name: str, number: int) -> str:
    return one_line(name, f"The name of player {number}", LONGEST_NAME) or f"Player {number}"


def clean_title(title: str) -> str:
    return one_line(title, "The title", LONGEST_TITLE)


def parse_hand_or_total(text: str, rules: Rules) -> Hand | int | None:
    """Cards, a total, or nothing. A total has at most three digits and a hand at least four cards."""
    text = text.strip()
    if not text:
        return None
    total = parse_number(text)
    if total is None:
        return rules.parse_hand(text)
    if abs(total) > MOST_POINTS and text.isdigit() and len(text.replace("10", "T")) > 3:
        return rules.parse_hand(text)
    return check_points(total, "A total")


def check_points(points: int, what: str, most: int = MOST_POINTS) -> int:
    if abs(points) > most:
        raise GolfError(f"{what} must be from {signed(-most)} to {most}, not {quoted(points)}.")
    return points


def check_entry(entry: Entry, rules: Rules) -> Entry:
    if isinstance(entry.hand, Hand):
        rules.check_hand(entry.hand)
    elif entry.hand is not None:
        check_points(entry.hand, "A total")
    check_points(entry.adjust, "An adjustment")
    return replace(entry, note=one_line(entry.note, "The note", LONGEST_NOTE)) if entry.note else entry


@contextmanager
def located(where: str) -> Iterator[None]:
    """Say where a mistake is: `Hole 2, Ben: 5 cards; this game needs 6.`"""
    try:
        yield
    except GolfError as error:
        raise GolfError(f"{where}: {error}") from error


def _check_player(player: Player) -> None:
    with located(player.name):
        check_points(player.start_total, "A starting total", MOST_START_TOTAL)
        if not 1 <= player.from_hole <= MOST_HOLES:
            raise GolfError(f"The first hole must be from 1 to {MOST_HOLES}, not {quoted(player.from_hole)}.")
        if player.until_hole is not None and not player.from_hole <= player.until_hole <= MOST_HOLES:
            span = f"{player.from_hole} to {MOST_HOLES}"
            raise GolfError(f"The last hole must be from {span}, not {quoted(player.until_hole)}.")
