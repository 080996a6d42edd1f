"""Every key of the rules model as form fields, in a player's words. `templates/rules_fields.html` draws them."""

from collections.abc import Mapping
from typing import Any, Self

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Form, RadioField, SelectField

from scorekeeper.golf.cards import JOKER, LAYOUTS, RANK_NAMES, RANKS, plural
from scorekeeper.golf.errors import RulesError
from scorekeeper.golf.rules import MOST_HOLES, PRESETS, STANDARD, STANDARD_VALUES, Rules, default_cancel, preset
from scorekeeper.golf.text import signed
from scorekeeper.web.fields import NumberField, add_error, choices

PRESET_NAMES = {
    "standard": "Standard",
    "twos-keep": "Twos keep −4",
    "jokers": "Jokers −2",
    "jokers-5": "Jokers −5",
    "doubled": "Doubled if beaten",
    "four-card": "Four cards",
    "nine-card": "Nine cards",
    "nine-card-pairs": "Nine cards, pairs",
    "eight-card": "Eight cards",
}
LINES = {
    "column": "A whole column",
    "row": "A whole row",
    "diagonal": "A whole diagonal",
    "column_pair": "Two in a column, even of three",
}
KIND_COUNTS = range(2, max(LAYOUTS) + 1)
_TIMES = {
    "1": "Stays as it is",
    "2": "Is doubled",
    "3": "Is tripled",
    **{str(times): f"Is multiplied by {times}" for times in range(4, 11)},
    "0": "Is wiped to 0",
    "worst": "Becomes the hole’s worst",
}


class RulesForm(Form):
    """Subclass it to add a page's other fields. A field that is absent or blank means the standard rule."""

    layout = RadioField(
        "Cards each",
        default="6",
        choices=choices({"4": "4", "6": "6", "8": "8", "9": "9", "9-pairs": "9, pairs", "10": "10"}),
    )
    jokers = RadioField(
        "Jokers", default="none", choices=choices({"none": "None", "-2": "−2", "-5": "−5", "other": "Other"})
    )
    doubled = BooleanField("Going out and being beaten doubles your score")
    cancel = RadioField(
        "What cancels",
        default="usual",
        choices=choices(
            {
                "usual": "The usual for this many cards",
                "lines": "Choose the lines",
                "any_pair": "Any two alike, wherever they lie",
                "any_set": "Two or more alike, wherever they lie",
                "none": "Nothing cancels",
            }
        ),
    )
    block_bonus = NumberField("A square of four alike", -100, 100)
    beaten_times = SelectField("If beaten, their score", default="1", choices=choices(_TIMES))
    beaten_plus = NumberField("If beaten, then add", -100, 100)
    lowest_times = SelectField("If lowest, their score", default="1", choices=choices(_TIMES))
    lowest_plus = NumberField("If lowest, then add", -100, 100)
    tie_is_beaten = BooleanField("A tie for lowest counts as beaten")
    holes = NumberField("Holes", 1, MOST_HOLES)
    limit = NumberField("Points limit", 1, 9999)
    decks = SelectField("Decks", default="", choices=choices({"": "The usual", "1": "1", "2": "2", "3": "3", "4": "4"}))

    rules: Rules = STANDARD
    """What the fields say, once `validate` has passed."""

    @classmethod
    def showing(cls, rules: Rules, others: Mapping[str, str] | None = None) -> Self:
        """The form filled in with these rules, and with `others` for a subclass's fields."""
        rule_fields = set(vars(RulesForm))
        kept = {name: value for name, value in (others or {}).items() if name not in rule_fields}
        form = cls(MultiDict(kept | field_values(rules)))
        form.rules = rules
        return form

    @classmethod
    def with_preset(cls, name: str, posted: Mapping[str, str]) -> Self:
        """What was posted, with a preset's scoring. The length of the game and the decks stay as chosen."""
        form = cls.showing(preset(name), posted)
        for field in (form.holes, form.limit, form.decks):
            field.process(MultiDict(posted))
        form.validate()
        return form

    @staticmethod
    def presets() -> list[tuple[str, str, dict[str, str]]]:
        """Each preset's name, label and field values."""
        return [(name, PRESET_NAMES[name], field_values(preset(name))) for name in PRESETS]

    def validate(self, extra_validators: Any = None) -> bool:
        if self.jokers.data != "other":
            self[f"value_{JOKER}"].data = ""
        super().validate(extra_validators)
        if self.layout.errors:
            return False
        self._check_combinations()
        if not self.has_rule_errors:
            try:
                self.rules = Rules.from_dict(self._rules_object())
            except RulesError as error:
                self.form_errors.append(str(error))
        return not self.errors

    @property
    def has_rule_errors(self) -> bool:
        return any(name in vars(RulesForm) for name in self.errors)

    @property
    def _cards(self) -> int:
        return int(self.layout.data.removesuffix("-pairs"))

    def _number(self, name: str) -> int | None:
        field = self[name]
        return field.number if isinstance(field, NumberField) else None

    def _check_combinations(self) -> None:
        if self.jokers.data == "other" and not self[f"value_{JOKER}"].data:
            add_error(self[f"value_{JOKER}"], "Say what a Joker is worth.")
        if self.cancel.data == "lines" and not any(self[f"line_{line}"].data for line in LINES):
            add_error(self.cancel, "Tick at least one line, or choose “Nothing cancels”.")
        if self.cancel.data == "lines" and self["line_diagonal"].data and self._cards not in (4, 9):
            add_error(self["line_diagonal"], f"Only a square of 4 or 9 cards has diagonals, not {self._cards}.")
        for rank in RANKS:
            if self[f"keep_{rank}"].data and self._number(f"set_{rank}") is not None:
                add_error(self[f"set_{rank}"], f"Matched {plural(rank)} can keep their value or score this, not both.")
        for count in KIND_COUNTS:
            if count > self._cards and self._number(f"kind_{count}") is not None:
                add_error(self[f"kind_{count}"], f"A hand has only {self._cards} cards; clear this bonus.")

    def _rules_object(self) -> dict[str, Any]:
        values = {rank: self._number(f"value_{rank}") for rank in RANKS}
        if self.jokers.data in ("-2", "-5"):
            values[JOKER] = int(self.jokers.data)
        in_play = RANKS[:-1] if values[JOKER] is None else RANKS
        matched = {rank: "keep" if self[f"keep_{rank}"].data else self._number(f"set_{rank}") for rank in in_play}
        beaten_times = "2" if self.doubled.data else self.beaten_times.data
        return _given(
            {
                "cards": self._cards,
                "values": _given(values),
                "cancel": self._cancel(),
                "matched": _given(matched),
                "kind_bonus": _given({str(count): self._number(f"kind_{count}") for count in KIND_COUNTS}),
                "block_bonus": self.block_bonus.number,
                "going_out": {
                    "beaten": _given({"times": beaten_times, "plus": self.beaten_plus.number}),
                    "lowest": _given({"times": self.lowest_times.data, "plus": self.lowest_plus.number}),
                    "tie_is_lowest": not self.tie_is_beaten.data,
                },
                "holes": self.holes.number,
                "limit": self.limit.number,
                "decks": self.decks.data or None,
            }
        )

    def _cancel(self) -> list[str]:
        if self.cancel.data == "usual":
            return ["column_pair"] if self.layout.data == "9-pairs" else default_cancel(self._cards)
        if self.cancel.data == "lines":
            return [line for line in LINES if self[f"line_{line}"].data]
        return [] if self.cancel.data == "none" else [self.cancel.data]


for _rank in RANKS:
    setattr(RulesForm, f"value_{_rank}", NumberField(f"{RANK_NAMES[_rank]} is worth", -50, 50))
    setattr(RulesForm, f"set_{_rank}", NumberField(f"A set of {plural(_rank)} scores", -100, 100))
    setattr(RulesForm, f"keep_{_rank}", BooleanField(f"Matched {plural(_rank)} keep their value"))
for _line, _label in LINES.items():
    setattr(RulesForm, f"line_{_line}", BooleanField(_label))
for _count in KIND_COUNTS:
    setattr(RulesForm, f"kind_{_count}", NumberField(f"{_count} matched alike", -100, 100))


def field_values(rules: Rules) -> dict[str, str]:
    """What a browser would send for these rules, leaving out blank fields."""
    values, out = dict(rules.values), rules.going_out
    joker = values.pop(JOKER, None)
    pairs = rules.cards == 9 and rules.cancel == ("column_pair",)
    usual = pairs or list(rules.cancel) == default_cancel(rules.cards)
    lines = [line for line in rules.cancel if line in LINES]
    fields: dict[str, str | int | None] = {
        "layout": "9-pairs" if pairs else str(rules.cards),
        "jokers": "none" if joker is None else str(joker) if joker in (-2, -5) else "other",
        f"value_{JOKER}": None if joker in (-2, -5) else joker,
        "cancel": "usual" if usual else "lines" if lines else next(iter(rules.cancel), "none"),
        "block_bonus": rules.block_bonus or None,
        "doubled": "y" if out.beaten.times == 2 else None,
        "beaten_times": "1" if out.beaten.times == 2 else str(out.beaten.times),
        "beaten_plus": out.beaten.plus or None,
        "lowest_times": str(out.lowest.times),
        "lowest_plus": out.lowest.plus or None,
        "tie_is_beaten": None if out.tie_is_lowest else "y",
        "holes": None if rules.holes == (MOST_HOLES if rules.limit else STANDARD.holes) else rules.holes,
        "limit": rules.limit,
        "decks": rules.decks,
    }
    fields |= {f"line_{line}": "y" for line in lines}
    fields |= {f"value_{rank}": points for rank, points in values.items() if points != STANDARD_VALUES[rank]}
    fields |= {f"keep_{rank}": "y" for rank, points in rules.matched if points == "keep"}
    fields |= {f"set_{rank}": points for rank, points in rules.matched if points != "keep"}
    fields |= {f"kind_{count}": points for count, points in rules.kind_bonus}
    return {name: signed(value) if isinstance(value, int) else value for name, value in _given(fields).items()}


def _given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}
