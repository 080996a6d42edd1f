"""A game as it was entered: players, hands and who went out. Scores are derived in `scorecard`."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from scorekeeper.golf.cards import AWAY, Away, Hand, means_away
from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.golf.names import default_name
from scorekeeper.golf.notation.numbers import is_miscounted_hand, parse_points
from scorekeeper.golf.rules import MOST_HOLES, STANDARD, Rules
from scorekeeper.golf.text import clean_line, parse_number, quoted, signed
from scorekeeper.golf.wording.language import N_, _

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
    colour: int | None = field(default=None, compare=False)
    """Their colour in the game's group. It is set only to show or print the game, and is not stored with it."""

    @property
    def number(self) -> int:
        """The number in the player's id. Players who join later have higher numbers."""
        return int(self.id.removeprefix("p"))

    def leaves_before(self, hole: int) -> bool:
        return self.until_hole is not None and self.until_hole < hole

    def plays(self, hole: int) -> bool:
        """Whether the hole is from the player's first to their last, even if they sit it out."""
        return self.from_hole <= hole and not self.leaves_before(hole)


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's cell in one hole: cards, a typed total, `AWAY` if they sat out, or nothing yet."""

    hand: Hand | int | Away | None = None
    adjust: int = 0
    note: str = ""
    version: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class WentOut:
    """One hole's answer to “Who went out?”."""

    player: str | None = None
    version: int = field(default=0, compare=False)
    nobody: bool = False
    """True if the answer was that nobody went out, or that nobody remembers."""

    @property
    def answered(self) -> bool:
        return self.nobody or self.player is not None


NO_ENTRY, UNANSWERED = Entry(), WentOut()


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
    """The id of each dealer who was chosen, by hole. In any other hole the deal moves one seat to the left."""
    ended_after: int | None = None
    version: int = field(default=0, compare=False)
    """Goes up with every change that is not a write to a cell: see `changes`."""
    extra_holes: int = 0
    """How many of the rules' holes were added to settle a tie. A rematch is played without them."""
    id: str | None = field(default=None, compare=False)
    """The id that a phone gave the game at Start. It grants no access, and two stored games may share one."""
    edits: Mapping[str, int] = field(default_factory=dict, compare=False)
    """How often each phone had changed the game when it came to the server."""
    totals: Mapping[str, int] = field(default_factory=dict)
    """Every player's final total, by id, or nothing. They are the game's result for as long as any hole is missing."""
    date_unknown: bool = False
    """True if the game has no date on purpose. A new game that merely comes without one is dated today."""

    @property
    def planned_rules(self) -> Rules:
        """The rules without the holes that were added to settle a tie. The next game starts from these."""
        return replace(self.rules, holes=self.rules.holes - self.extra_holes) if self.extra_holes else self.rules

    def player(self, player_id: str) -> Player:
        """The player with this id. Raise `MissingError` if there is none."""
        for player in self.players:
            if player.id == player_id:
                return player
        raise MissingError(_("This game has no player with the id {id}.", id=quoted(player_id)))

    def entry(self, hole: int, player_id: str) -> Entry:
        """The player's entry in this hole, or `NO_ENTRY` if nothing has been entered."""
        return self.entries.get((hole, player_id), NO_ENTRY)

    def last_hole_entered(self, player_id: str | None = None) -> int:
        """The last hole with a hand, an adjustment or a note, from this player or from anyone. 0 if there is none."""
        cells = (cell for cell, entry in self.entries.items() if entry != NO_ENTRY)
        return max((hole for hole, owner in cells if player_id in (None, owner)), default=0)

    def went_out(self, hole: int) -> WentOut:
        """The hole's answer to “Who went out?”, or `UNANSWERED`."""
        return self.outs.get(hole, UNANSWERED)

    def dealers(self) -> dict[int, str]:
        """The id of each hole's dealer, also in the holes of a playoff that may never be needed."""
        ids = [player.id for player in self.players]
        dealers, seat = {}, 0
        for hole in range(1, self.rules.most_holes + 1):
            if hole in self.chosen_dealers:
                seat = ids.index(self.chosen_dealers[hole])
            for _passed in ids:
                if self.players[seat].plays(hole):
                    break
                seat = (seat + 1) % len(ids)
            dealers[hole] = ids[seat]
            seat = (seat + 1) % len(ids)
        return dealers

    def with_entry(self, hole: int, player_id: str, entry: Entry) -> "Game":
        """Return the game with a player's entry in a hole replaced, and that cell's version raised."""
        self.check_playing(hole, player_id)
        entry = check_entry(entry, self.rules)
        written = Entry(entry.hand, entry.adjust, entry.note, self.entry(hole, player_id).version + 1)
        return replace(self, entries={**self.entries, (hole, player_id): written})

    def with_went_out(self, hole: int, player_id: str | None, nobody: bool = False) -> "Game":
        """Return the game with a hole's “Who went out?” replaced, and that cell's version raised."""
        self.check_hole(hole)
        if player_id is not None:
            self.check_playing(hole, player_id)
        written = WentOut(player_id, self.went_out(hole).version + 1, nobody and player_id is None)
        return replace(self, outs={**self.outs, hole: written})

    def check_hole(self, hole: int) -> None:
        if not 1 <= hole <= self.rules.most_holes:
            raise MissingError(_("There is no hole {hole}; this game has {holes}.", hole=hole, holes=self.rules.holes))

    def check_playing(self, hole: int, player_id: str) -> None:
        self.check_hole(hole)
        player = self.player(player_id)
        if hole < player.from_hole:
            raise GolfError(
                _(
                    "{name} joins at hole {first}, and so is not in hole {hole}.",
                    name=player.name,
                    first=player.from_hole,
                    hole=hole,
                )
            )
        if not player.plays(hole):
            raise GolfError(
                _(
                    "{name} leaves after hole {last}, and so is not in hole {hole}.",
                    name=player.name,
                    last=player.until_hole,
                    hole=hole,
                )
            )

    def checked(self) -> "Game":
        """Return this game, or raise an error that says which of its parts don't fit together."""
        check_player_count(len(self.players))
        for player in self.players:
            _check_player(player, self.rules.holes)
        for hole in range(1, self.rules.holes + 1):
            if not any(player.plays(hole) for player in self.players):
                raise GolfError(_("Nobody would be playing hole {hole}; end the game early instead.", hole=hole))
        for (hole, player_id), entry in sorted(self.entries.items()):
            if entry != NO_ENTRY:
                try:
                    self.check_playing(hole, player_id)
                    check_entry(entry, self.rules)
                except GolfError:  # The place is worded only for a mistake, as this runs for every hand.
                    with located(_("Hole {hole}, {name}", hole=hole, name=self.player(player_id).name)):
                        raise
        for hole, out in self.outs.items():
            if out.player is not None:
                with located(_("Hole {hole}, who went out", hole=hole)):
                    self.check_playing(hole, out.player)
        for hole, dealer in self.chosen_dealers.items():
            with located(_("Hole {hole}, dealer", hole=hole)):
                self.check_playing(hole, dealer)
        if self.ended_after is not None and not 1 <= self.ended_after <= self.rules.most_holes:
            raise GolfError(
                _(
                    "The game can end after hole 1 to {most}, not after {given}.",
                    most=self.rules.most_holes,
                    given=self.ended_after,
                )
            )
        if not 0 <= self.extra_holes < self.rules.holes:
            most, given = self.rules.holes - 1, quoted(self.extra_holes)
            raise GolfError(_("A game can have 0 to {most} extra holes, not {given}.", most=most, given=given))
        if self.totals:
            _check_final_totals(self)
        return self


def new_player(number: int, name: str, from_hole: int = 1, until_hole: int | None = None, start: int = 0) -> Player:
    """Make the game's `number`th player, counting from 1. The number stays with them when seats change."""
    return Player(f"p{number}", clean_name(name, number), from_hole, until_hole, start)


def new_game(names: Sequence[str], rules: Rules = STANDARD, title: str = "", date: datetime.date | None = None) -> Game:
    players = tuple(new_player(number, name) for number, name in enumerate(names, 1))
    return Game(players, rules, clean_title(title), date).checked()


def clean_name(name: str, number: int) -> str:
    """Tidy and check a player's name. A blank one becomes the default name, such as `Player 2`."""
    too_long = N_("The name of player {number} has {count} characters; the most is {most}.")
    not_unicode = N_("The name of player {number} is not valid Unicode text.")
    return clean_line(name, LONGEST_NAME, too_long, not_unicode, number=number) or default_name(number)


def clean_title(title: str) -> str:
    too_long = N_("The title has {count} characters; the most is {most}.")
    return clean_line(title, LONGEST_TITLE, too_long, N_("The title is not valid Unicode text."))


def clean_note(note: str) -> str:
    too_long = N_("The note has {count} characters; the most is {most}.")
    return clean_line(note, LONGEST_NOTE, too_long, N_("The note is not valid Unicode text."))


def parse_hand_or_total(text: str, rules: Rules) -> Hand | int | Away | None:
    """Read cards, a total or “away”; None for empty text. Text that can be a whole hand is never read as a sum."""
    text = text.strip()
    if not text:
        return None
    if "/" not in text:  # Only a hand has rows, and nearly every hand is written with them.
        if means_away(text):
            return AWAY
        total = parse_number(text)
        if total is not None and abs(total) <= MOST_POINTS:
            return total
    try:
        return rules.parse_hand(text)
    except GolfError:
        total = None if is_miscounted_hand(text, rules.cards) else parse_points(text)
        if total is None:
            raise
    return _check_total(total)


def check_player_count(count: int) -> None:
    if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
        raise GolfError(
            _(
                "A game needs {fewest} to {most} players, not {count}.",
                fewest=FEWEST_PLAYERS,
                most=MOST_PLAYERS,
                count=count,
            )
        )


def check_points(points: int, what: str, most: int = MOST_POINTS) -> int:
    """Return the points if they are within ±`most`. `what` names them in the error."""
    return _check_range(points, most, N_("{what} must be from {least} to {most}, not {given}."), what=what)


def _check_total(total: int, most: int = MOST_POINTS) -> int:
    """Return the total if it is within ±`most`, or raise an error."""
    return _check_range(total, most, N_("A total must be from {least} to {most}, not {given}."))


def _check_range(points: int, most: int, refusal: str, **blanks: object) -> int:
    if abs(points) > most:
        raise GolfError(_(refusal, least=signed(-most), most=most, given=quoted(points), **blanks))
    return points


def check_entry(entry: Entry, rules: Rules) -> Entry:
    """Return the entry with its note cleaned, or raise an error if it is impossible under the rules."""
    if isinstance(entry.hand, Hand):
        rules.check_hand(entry.hand)
    elif entry.hand is not None and entry.hand != AWAY:
        _check_total(entry.hand)
    _check_range(entry.adjust, MOST_POINTS, N_("An adjustment must be from {least} to {most}, not {given}."))
    return replace(entry, note=clean_note(entry.note)) if entry.note else entry


@contextmanager
def located(where: str) -> Iterator[None]:
    """Put `where` before the message of any error raised inside: `Hole 2, Ben: 5 cards; this game needs 6.`"""
    try:
        yield
    except GolfError as error:
        raise GolfError(_("{field}: {problem}", field=where, problem=error)) from error


def _check_final_totals(game: Game) -> None:
    """Raise an error unless the game can be won on totals, and has one in range for each player."""
    if game.rules.is_match_play:
        raise GolfError(_("This game is won by holes, so it needs every hole’s scores."))
    if game.totals.keys() != {player.id for player in game.players}:
        raise GolfError(_("Unless every hole is in, every player needs a total."))
    for player in game.players:
        with located(player.name):
            _check_total(game.totals[player.id], MOST_START_TOTAL)


def _check_player(player: Player, holes: int) -> None:
    """Refuse a starting total, first hole or last hole that is out of range."""
    # A hole beyond the game's length is allowed, as the game may grow. The messages suggest only those that it has.
    with located(player.name):
        _check_range(
            player.start_total, MOST_START_TOTAL, N_("A starting total must be from {least} to {most}, not {given}.")
        )
        if not 1 <= player.from_hole <= MOST_HOLES:
            raise GolfError(
                _(
                    "The first hole must be from 1 to {most}, not {given}.",
                    most=holes,
                    given=quoted(player.from_hole),
                )
            )
        if player.until_hole is not None and not player.from_hole <= player.until_hole <= MOST_HOLES:
            raise GolfError(
                _(
                    "The last hole must be from {first} to {most}, not {given}.",
                    first=player.from_hole,
                    most=max(holes, player.from_hole),
                    given=quoted(player.until_hole),
                )
            )
