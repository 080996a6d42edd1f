"""A table's rules as one immutable value, to and from its JSON object."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal

from scorekeeper.golf.cards import JOKER, LAYOUTS, RANKS, Hand, parse_rank
from scorekeeper.golf.errors import GolfError, RulesError
from scorekeeper.golf.text import listed, parse_number, quoted, signed

CANCELS = ("column", "row", "diagonal", "column_pair", "any_pair", "any_set")
STANDARD_VALUES = {"A": 1, "2": -2, **{str(n): n for n in range(3, 11)}, "J": 10, "Q": 10, "K": 0}
MOST_HOLES = 36

PRESETS: Mapping[str, Mapping[str, Any]] = {
    "standard": {},
    "twos-keep": {"matched": {"2": "keep"}},
    "jokers": {"values": {JOKER: -2}},
    "jokers-5": {"values": {JOKER: -5}},
    "doubled": {"going_out": {"beaten": {"times": 2}}},
    "four-card": {"cards": 4},
    "nine-card": {"cards": 9},
    "nine-card-pairs": {"cards": 9, "cancel": ["column_pair"]},
    "eight-card": {
        "cards": 8,
        "values": {"2": 2, JOKER: -5},
        "matched": {JOKER: "keep"},
        "kind_bonus": {"4": -10, "6": -15, "8": -20},
    },
}


@dataclass(frozen=True, slots=True)
class Effect:
    """What happens to the score of the player who went out."""

    times: int | Literal["worst"] = 1
    plus: int = 0


@dataclass(frozen=True, slots=True)
class GoingOut:
    beaten: Effect = Effect()
    lowest: Effect = Effect()
    tie_is_lowest: bool = True

    @property
    def matters(self) -> bool:
        return self.beaten != Effect() or self.lowest != Effect()


@dataclass(frozen=True, slots=True)
class Rules:
    """Checked rules, written out in full. Build them with `from_dict`; mappings are pairs, so that rules hash."""

    cards: int
    values: tuple[tuple[str, int], ...]
    cancel: tuple[str, ...]
    matched: tuple[tuple[str, int | Literal["keep"]], ...]
    kind_bonus: tuple[tuple[int, int], ...]
    block_bonus: int
    going_out: GoingOut
    holes: int
    limit: int | None
    decks: int | None

    @staticmethod
    def from_dict(data: object) -> "Rules":
        given = _object("rules", data, [field.name for field in fields(Rules)])
        cards = _layout(given.get("cards", 6))
        values = STANDARD_VALUES | {
            rank: _number(f"values.{rank}", points, -50, 50) for rank, points in _by_rank("values", given).items()
        }
        limit, decks = given.get("limit"), given.get("decks")
        return Rules(
            cards=cards,
            values=tuple(values.items()),
            cancel=_cancel(given.get("cancel", default_cancel(cards)), cards),
            matched=_matched(_by_rank("matched", given), values),
            kind_bonus=_kind_bonus(given.get("kind_bonus", {}), cards),
            block_bonus=_points("block_bonus", given.get("block_bonus", 0)),
            going_out=_going_out(given.get("going_out", {})),
            holes=_number("holes", given.get("holes", 9 if limit is None else MOST_HOLES), 1, MOST_HOLES),
            limit=None if limit is None else _number("limit", limit, 1, 9999),
            decks=None if decks is None else _number("decks", decks, 1, 4),
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "cards": self.cards,
            "values": dict(self.values),
            "cancel": list(self.cancel),
            "matched": dict(self.matched),
            "kind_bonus": {str(count): points for count, points in self.kind_bonus},
            "block_bonus": self.block_bonus,
            "going_out": asdict(self.going_out),
            "holes": self.holes,
            "limit": self.limit,
            "decks": self.decks,
        }

    @property
    def rows(self) -> int:
        return LAYOUTS[self.cards][0]

    @property
    def columns(self) -> int:
        return LAYOUTS[self.cards][1]

    @property
    def has_jokers(self) -> bool:
        return self.values[-1][0] == JOKER

    @property
    def can_match(self) -> bool:
        """If not, what matched cards would score or earn has no effect."""
        return bool(self.cancel or self.block_bonus)

    def decks_for(self, players: int) -> int:
        if self.decks:
            return self.decks
        if players > 8:
            return 3
        return 1 if players <= 4 and self.cards <= 6 else 2

    def check_hand(self, hand: Hand) -> Hand:
        if len(hand.ranks) != self.cards:
            raise GolfError(f"{len(hand.ranks)} cards; this game needs {self.cards}.")
        if not self.has_jokers and JOKER in hand.ranks:
            raise GolfError("The hand has a Joker, but this game is played without jokers.")
        return hand

    def parse_hand(self, text: str) -> Hand:
        return self.check_hand(Hand.parse(text, self.cards))


def default_cancel(cards: int) -> list[str]:
    return ["column", "row"] if cards == 9 else ["column"]


def preset(name: str) -> Rules:
    if name not in PRESETS:
        raise GolfError(f"There is no preset {quoted(name)}; choose {listed(PRESETS, 'or')}.")
    return Rules.from_dict(PRESETS[name])


def _object(key: str, value: object, known: Collection[str] | None = None) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise RulesError(key, f"must be an object, not {quoted(value)}")
    for name in value:
        if known is not None and name not in known:
            raise RulesError(key, f"{quoted(name)} is not a known key; use {listed(known, 'or')}")
    return value


def _word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _whole(value: object) -> int | None:
    if isinstance(value, str):
        return parse_number(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def _number(key: str, value: object, least: int, most: int, otherwise: str = "") -> int:
    number = _whole(value)
    if number is None or not least <= number <= most:
        raise RulesError(key, f"must be a whole number from {signed(least)} to {most}{otherwise}, not {quoted(value)}")
    return number


def _points(key: str, value: object, otherwise: str = "") -> int:
    return _number(key, value, -100, 100, otherwise)


def _layout(value: object) -> int:
    cards = _whole(value)
    if cards is None or cards not in LAYOUTS:
        raise RulesError("cards", f"must be {listed(map(str, LAYOUTS), 'or')}, not {quoted(value)}")
    return cards


def _by_rank(key: str, rules: Mapping[str, object]) -> dict[str, object]:
    found = {}
    for name, value in _object(key, rules.get(key, {})).items():
        rank = parse_rank(str(name))
        if rank is None:
            raise RulesError(key, f"{quoted(name)} is not a rank")
        if rank in found:
            raise RulesError(key, f"{rank} is given twice")
        found[rank] = value
    return {rank: found[rank] for rank in RANKS if rank in found}


def _cancel(value: object, cards: int) -> tuple[str, ...]:
    if not isinstance(value, list | tuple):
        raise RulesError("cancel", f"must be a list, not {quoted(value)}")
    value = list(map(_word, value))
    for name in value:
        if name not in CANCELS:
            raise RulesError("cancel", f"{quoted(name)} is not a kind of set; use {listed(CANCELS, 'or')}")
    names = tuple(name for name in CANCELS if name in value)
    for alone in ("any_pair", "any_set"):
        if alone in names and len(names) > 1:
            raise RulesError("cancel", f"{alone} cannot be combined with another kind of set")
    rows, columns = LAYOUTS[cards]
    if "diagonal" in names and rows != columns:
        raise RulesError("cancel", f"a diagonal needs a square of 4 or 9 cards, not {cards}")
    return names


def _matched(given: Mapping[str, object], in_play: Collection[str]) -> tuple[tuple[str, int | Literal["keep"]], ...]:
    if JOKER in given and JOKER not in in_play:
        raise RulesError(f"matched.{JOKER}", "jokers are not in play until the Joker has a value")
    return tuple(
        (rank, "keep" if _word(value) == "keep" else _points(f"matched.{rank}", value, " or “keep”"))
        for rank, value in given.items()
    )


def _kind_bonus(value: object, cards: int) -> tuple[tuple[int, int], ...]:
    steps = {}
    for name, points in _object("kind_bonus", value).items():
        count = _whole(name)
        if count is None or not 2 <= count <= cards:
            raise RulesError("kind_bonus", f"a step is a count of cards from 2 to {cards}, not {quoted(name)}")
        if count in steps:
            raise RulesError("kind_bonus", f"{count} is given twice")
        steps[count] = _points(f"kind_bonus.{count}", points)
    return tuple(sorted(steps.items()))


def _going_out(value: object) -> GoingOut:
    given = _object("going_out", value, ("beaten", "lowest", "tie_is_lowest"))
    tie_is_lowest = given.get("tie_is_lowest", True)
    if not isinstance(tie_is_lowest, bool):
        raise RulesError("going_out.tie_is_lowest", f"must be true or false, not {quoted(tie_is_lowest)}")
    beaten, lowest = (_effect(f"going_out.{case}", given.get(case, {})) for case in ("beaten", "lowest"))
    return GoingOut(beaten, lowest, tie_is_lowest)


def _effect(key: str, value: object) -> Effect:
    given = _object(key, value, ("times", "plus"))
    times = given.get("times", 1)
    return Effect(
        times="worst" if _word(times) == "worst" else _number(f"{key}.times", times, 0, 10, " or “worst”"),
        plus=_points(f"{key}.plus", given.get("plus", 0)),
    )


STANDARD = preset("standard")
