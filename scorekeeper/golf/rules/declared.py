"""Every rule, declared once. Validation, the form, the descriptions, the manual and the tests all follow from it.

`docs/code.md` says how to add one.
"""

# ruff: noqa: RUF009 (`rule` makes a dataclass field)

from dataclasses import dataclass, field, replace
from typing import Literal

from scorekeeper.golf.cards import LAYOUTS
from scorekeeper.golf.rules.rule import Effect, Example, RankRules, rule, rules_in
from scorekeeper.golf.rules.shapes import Among, Card, Choice, Count, Flag, Number, NumberCard, Record, Several, Table
from scorekeeper.golf.wording.language import N_

SCORING_VERSION = 3
"""Rises with any new rule or change of arithmetic, here and in `static/js/golf/rules/declared.ts`."""

MOST_HOLES = 99
LIMIT_HOLES = 36
"""How many holes a game played to a points limit has, unless its rules say otherwise."""
STANDARD_VALUES = {"A": 1, "2": -2, **{str(n): n for n in range(3, 11)}, "J": 10, "Q": 10, "K": 0}

SET_KINDS = {
    "column": N_("A whole column"),
    "row": N_("A whole row"),
    "diagonal": N_("A whole diagonal"),
    "column_pair": N_("Two in a column, even of three"),
    "column_two": N_("Just two in a column; a third counts"),
    "any_pair": N_("Any two alike, wherever they lie"),
    "any_set": N_("Two or more alike, wherever they lie"),
}
CANCELS = tuple(SET_KINDS)

_POINTS = Number(-100, 100, label=N_("Points"))
_RANK = Card(label=N_("Rank"))
_CANCEL = Several(Choice(SET_KINDS, N_("{value} is not a kind of set; use {choices}")), label=N_("What cancels"))
_STEPS = Table(Count(label=N_("How many alike")), _POINTS, label=N_("A bonus for many alike"))
_SQUARE = Number(-100, 100, {"minus_value": N_("Minus the rank’s value")}, label=N_("A square of four alike"))
_EXACTLY = Table(Number(-999, 999, label=N_("Exactly")), Number(-999, 999, label=N_("Becomes")))


def _effect_shape(times: str, plus: str, **more: Number) -> Record:
    """The shape of an effect, with these labels for its `times` and `plus`."""
    worst = {"worst": N_("Becomes the hole’s worst")}
    return Record(Effect, {"times": Number(0, 10, worst, label=times), "plus": replace(_POINTS, label=plus), **more})


@dataclass(frozen=True, slots=True)
class GoingOut:
    beaten: Effect = rule(
        _effect_shape(
            N_("If beaten, their score"),
            N_("If beaten, then add"),
            plus_each=replace(_POINTS, label=N_("And for each player who beat them, add")),
        ),
        Effect(),
        topic="hole",
        label=N_("Going out and being beaten"),
        field="beaten",
        sentence=N_("Whoever goes out without the lowest score {effect}."),
        meaning="an effect on whoever goes out without the lowest score; `plus_each` is added for each who beat them",
        example=Example({"going_out": {"beaten": {"times": 2}}}, holes=[(12, 9, 20)]),
    )
    lowest: Effect = rule(
        _effect_shape(N_("If lowest, their score"), N_("If lowest, then add")),
        Effect(),
        topic="hole",
        label=N_("Going out with the lowest score"),
        field="lowest",
        sentence=N_("Whoever goes out with the lowest score {effect}."),
        meaning="an effect on whoever goes out with the lowest score",
        example=Example({"going_out": {"lowest": {"times": 0}}}, holes=[(3, 9, 20)]),
    )
    tie_is_lowest: bool = rule(
        Flag(),
        True,
        topic="hole",
        label=N_("A tie for lowest counts as beaten"),
        field="tie_is_beaten",
        meaning="false: whoever goes out and only ties is beaten",
        example=Example({"going_out": {"beaten": {"times": 2}, "tie_is_lowest": False}}, holes=[(9, 9, 20)]),
    )

    @property
    def matters(self) -> bool:
        """Whether going out can change a score, so that the table must be asked who went out."""
        return self.beaten != Effect() or self.lowest != Effect()


@dataclass(frozen=True, slots=True)
class Exactly:
    hand: tuple[tuple[int, int], ...] = rule(
        _EXACTLY,
        (),
        topic="hand",
        label=N_("A hand that lands on an exact score"),
        sentence=N_("A hand of exactly {key} scores {value}."),
        meaning="a hand or typed total of exactly one number becomes another",
        example=Example({"exactly": {"hand": {"21": 0}}}, "K 7 Q / A 7 10"),
    )
    total: tuple[tuple[int, int], ...] = rule(
        _EXACTLY,
        (),
        topic="game",
        label=N_("A total that lands on an exact number"),
        sentence=N_("A total of exactly {key} becomes {value}."),
        meaning="a player's total that lands on exactly one number becomes another",
        example=Example({"exactly": {"total": {"100": 50}}}, holes=[(60, 30), (40, 30)]),
    )
    total_once: bool = rule(
        Flag(),
        False,
        topic="game",
        label=N_("An exact total changes only once for each player"),
        sentence=N_("Each player’s total changes in that way only once a game."),
        meaning="true: `exactly.total` applies only once a game for each player",
        example=Example({"exactly": {"total": {"100": 50}, "total_once": True}}, holes=[(100, 30), (50, 30)]),
    )


@dataclass(frozen=True, slots=True)
class EachHole:
    lowest: Effect = rule(
        _effect_shape(N_("A hole’s lowest score"), N_("To the lowest score, then add")),
        Effect(),
        topic="hole",
        label=N_("The lowest score of each hole"),
        sentence=N_("Whoever has the lowest score of a hole {effect}."),
        meaning="an effect on everyone with a hole's lowest score",
        example=Example({"each_hole": {"lowest": {"plus": -3}}}, holes=[(12, 9, 20)]),
    )
    tied: Effect = rule(
        _effect_shape(N_("A score that ties with another"), N_("To a tied score, then add")),
        Effect(),
        topic="hole",
        label=N_("Equal scores in a hole"),
        sentence=N_("Whoever has the same score in a hole as another player {effect}."),
        meaning="an effect on everyone who shares a score in a hole",
        example=Example({"each_hole": {"tied": {"plus": 5}}}, holes=[(12, 9, 12)]),
    )


@dataclass(frozen=True, slots=True)
class Standings:
    by: str = rule(
        Choice(
            {
                "total": N_("The lowest total wins."),
                "holes": N_("Whoever wins the most holes wins the game; a tied hole goes to nobody."),
                "holes_shared": N_("Whoever wins the most holes wins the game; a tied hole goes to all who tie."),
            }
        ),
        "total",
        topic="game",
        label=N_("Who wins"),
        meaning="match play: the most holes won. With `holes_shared`, all who tie for a hole win it",
        example=Example({"standings": {"by": "holes"}}, holes=[(8, 9), (3, 4), (30, 2)]),
    )
    ties: tuple[str, ...] = rule(
        Several(
            Choice(
                {
                    "last_hole": N_("A tie for first place goes to the lower score on the last hole."),
                    "playoff": N_("Players still tied for first place play extra holes until one is lowest."),
                }
            ),
            in_order=True,
        ),
        (),
        topic="game",
        label=N_("Breaking a tie for first place"),
        meaning="how a tie for first place is broken, in this order",
        example=Example({"holes": 2, "standings": {"ties": ["last_hole"]}}, holes=[(4, 9), (9, 4)]),
    )
    draw_at_limit: bool = rule(
        Flag(),
        False,
        topic="game",
        label=N_("A draw if everyone reaches the limit"),
        sentence=N_("If everyone has reached the limit, the game is drawn."),
        meaning="true: nobody wins if everyone still playing has reached `limit`",
        example=Example({"limit": 100, "standings": {"draw_at_limit": True}}, holes=[(90, 95), (12, 20)]),
    )


@dataclass(frozen=True)
class Declared:
    """Declares each key of a rules object as a field. Its subclass `Rules` adds the methods."""

    cards: int = rule(
        Among(tuple(LAYOUTS)),
        6,
        topic="cards",
        label=N_("Cards each"),
        field="layout",
        meaning="4, 6, 8 or 10 lie in two rows; 9 or 12 in three; 16 in four",
        example=Example({"cards": 4}, "K 7 / 2 7"),
    )
    values: tuple[tuple[str, int], ...] = rule(
        Table(Card(suits=True, label=N_("Card")), Number(-50, 50, label=N_("Points"))),
        tuple(STANDARD_VALUES.items()),
        topic="cards",
        label=N_("What cards are worth"),
        meaning="points for a rank, or for a single card such as `JH`. Giving `Joker` a value puts jokers in play",
        example=Example({"values": {"JH": 0, "JS": 0}}, "JH 7 J / 2 7 4"),
    )
    cancel: tuple[str, ...] = rule(
        _CANCEL,
        ("column",),
        topic="sets",
        label=_CANCEL.label,
        meaning="the kinds of set. With nine cards, the default is columns and rows",
        example=Example({"cancel": ["any_pair"]}, "9 9 A / K 3 9"),
    )
    matched: tuple[tuple[str, int | Literal["keep"]], ...] = rule(
        Table(_RANK, Number(-100, 100, {"keep": N_("Keeps its value")}, label=N_("A set scores"))),
        (),
        topic="sets",
        label=N_("Sets that don’t score 0"),
        meaning="what each set of a rank scores in place of 0; `keep` is its cards' own values",
        example=Example({"matched": {"2": "keep"}}, "2 3 K / 2 4 K"),
    )
    kind_bonus: tuple[tuple[int, int], ...] = rule(
        _STEPS,
        (),
        topic="sets",
        label=_STEPS.label,
        meaning="points for so many matched cards of one rank; a rank earns the highest step that it reaches",
        example=Example({"kind_bonus": {"4": -10}}, "9 A 9 / 9 K 9"),
    )
    block_bonus: int | Literal["minus_value"] = rule(
        _SQUARE,
        0,
        topic="sets",
        label=_SQUARE.label,
        meaning="points for a 2×2 square of one rank; `minus_value` is minus the rank's value, if that is above 0",
        example=Example({"block_bonus": -20}, "9 9 A / 9 9 K"),
    )
    going_out: GoingOut = field(default=GoingOut())
    holes: int = rule(
        Number(1, MOST_HOLES),
        9,
        topic="game",
        label=N_("Holes"),
        meaning=f"the length of the game. With a `limit`, the default is {LIMIT_HOLES}",
        example=Example({"holes": 2}, holes=[(4, 9), (9, 5)]),
    )
    limit: int | None = rule(
        Number(1, 9999, nullable=True),
        None,
        topic="game",
        label=N_("Points limit"),
        meaning="the game also ends when a total reaches this",
        example=Example({"limit": 100}, holes=[(60, 30), (45, 30)]),
    )
    decks: int | None = rule(
        Number(1, 8, nullable=True),
        None,
        topic="cards",
        label=N_("Decks"),
        meaning="how many decks are shuffled together; used only to warn of impossible cards",
        example=Example({"decks": 2}, holes=[("K K K / 2 7 4", "K K 3 / 5 6 8")]),
    )
    deck: tuple[tuple[str, int], ...] | None = rule(
        Table(NumberCard(-50, 50, label=N_("Number")), Number(1, 999, label=N_("Copies")), nullable=True),
        None,
        topic="cards",
        label=N_("Number cards instead of playing cards"),
        meaning="number cards in place of playing cards: each number, and its copies in one deck",
        example=Example({"deck": {"-5": 4} | {str(number): 8 for number in range(13)}}, "0 7 12 / -5 7 1"),
    )
    gaps: bool = rule(
        Flag(),
        False,
        topic="hand",
        label=N_("A place may be empty"),
        sentence=N_("A place may be empty: it scores 0 and matches nothing."),
        meaning="true: a place may be empty, written `x`",
        example=Example({"gaps": True}, "K x Q / 2 x 4"),
    )
    wild: tuple[str, ...] = rule(
        Several(Card(suits=True)),
        (),
        topic="sets",
        label=N_("Wild cards"),
        sentence=N_(
            "Wild cards: {value}. Each matches whichever rank in the hand scores best, and unmatched has its own value."
        ),
        meaning="the ranks or single cards that are wild: of at most two ranks, in layouts of up to ten cards",
        example=Example({"wild": ["3"]}, "K 3 A / 2 9 4"),
    )
    ranks: tuple[tuple[str, RankRules], ...] = rule(
        Table(_RANK, Record(RankRules, {"cancel": _CANCEL, "kind_bonus": _STEPS, "block_bonus": _SQUARE})),
        (),
        topic="sets",
        label=N_("A rank with rules of its own"),
        meaning="a rank's own `cancel`, `kind_bonus` or `block_bonus`, each in place of the general one",
        example=Example({"ranks": {"J": {"kind_bonus": {"4": -20}}}}, "J A J / J K J"),
    )
    overlap: bool = rule(
        Flag(),
        True,
        topic="sets",
        label=N_("A card can be in only one set"),
        field="no_overlap",
        sentence=N_("A card can be in only one set: rows are taken first, then columns, then diagonals."),
        meaning="false: a card is in one set only. Rows are taken first, then columns, then diagonals",
        example=Example({"cards": 9, "overlap": False}, "A 8 A / 8 8 8 / K 8 K"),
    )
    kind_count: str = rule(
        Choice(
            {
                "rank": N_("Each rank earns its own bonus for many alike."),
                "best": N_("Only the highest bonus for many alike is paid, once a hand."),
                "sets": N_("The bonus for many alike counts a rank’s sets, not its cards."),
            }
        ),
        "rank",
        topic="sets",
        label=N_("How the bonus for many alike is counted"),
        meaning="`best`: only the hand's highest step of `kind_bonus` is paid. `sets`: steps count sets, not cards",
        example=Example({"cards": 8, "kind_bonus": {"4": -10}, "kind_count": "best"}, "9 9 5 5 / 9 9 5 5"),
    )
    block_count: str = rule(
        Choice(
            {
                "rank": N_("Each rank earns for one square only."),
                "square": N_("Every square earns, even where squares overlap."),
                "end": N_("Only squares at either end of the layout count, and each of them earns."),
            }
        ),
        "rank",
        topic="sets",
        label=N_("Which squares earn"),
        meaning="`rank`: one square for each rank. `square`: every square. `end`: those in the outer two columns",
        example=Example({"block_bonus": -25, "block_count": "square"}, "9 9 9 / 9 9 9"),
    )
    exactly: Exactly = field(default=Exactly())
    each_hole: EachHole = field(default=EachHole())
    standings: Standings = field(default=Standings())


RULES = {declared.key: declared for declared in rules_in(Declared)}
