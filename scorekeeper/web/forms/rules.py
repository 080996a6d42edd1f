"""The rules as form fields, which `templates/rules/fields.html` draws.

A browser without scripts uses these. `rule_fields` generates most of them from the rules' declarations, and the
commonest rules have simpler fields that are written out here.
"""

from collections.abc import Callable, Mapping
from typing import Any, Self

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, Form

from scorekeeper.golf.cards import JOKER, LAYOUTS, RANKS
from scorekeeper.golf.errors import GolfError, RulesError
from scorekeeper.golf.rules import LIMIT_HOLES, PRESETS, RULES, STANDARD, Rule, Rules, default_cancel, preset
from scorekeeper.golf.rules.declared import SET_KINDS
from scorekeeper.golf.text import signed
from scorekeeper.golf.wording.cards import card_name, plural
from scorekeeper.golf.wording.language import N_, Lazy, _
from scorekeeper.web.forms.fields import ChoiceField, NumberField, RadioField, add_error
from scorekeeper.web.forms.rule_fields import (
    ListField,
    fields_for,
    from_texts,
    in_the_forms_words,
    lazy_choices,
    to_texts,
)
from scorekeeper.web.forms.rules_link import read_rules_parameter

PRESET_NAMES = {
    "standard": N_("Standard"),
    "twos-keep": N_("Twos keep −4"),
    "jokers": N_("Jokers −2"),
    "jokers-5": N_("Jokers −5"),
    "doubled": N_("Doubled if beaten"),
    "four-card": N_("Four cards"),
    "nine-card": N_("Nine cards"),
    "nine-card-pairs": N_("Nine cards, pairs"),
    "eight-card": N_("Eight cards"),
    "play-nine": "Play Nine",
    "skyjo": "Skyjo",
    "cabo": "Cabo",
}
LINES = {kind: label for kind, label in SET_KINDS.items() if not kind.startswith("any_")}
KIND_COUNTS = range(2, max(LAYOUTS) + 1)
_LAYOUTS = {str(cards): str(cards) for cards in LAYOUTS} | {"9-pairs": N_("9, pairs")}
_HAND_WRITTEN = ("cards", "cancel", "kind_bonus", "decks")
"""Rules with no generated fields. `values` and `matched` have both kinds: the generated table is for cards like JH."""
_GENERATED_RULES = {key: rule for key, rule in RULES.items() if key not in _HAND_WRITTEN}
_SHAPES: dict[str, Any] = {key: rule.shape for key, rule in RULES.items()}


class _LazyCardName:
    """A card's name inside a label, translated only when the label is rendered."""

    def __init__(self, word: Callable[[str], str], card: str) -> None:
        self._word, self._card = word, card

    def __str__(self) -> str:
        return self._word(self._card)


class RulesForm(Form):
    """Subclass it to add a page's other fields. A field that is absent or blank means the standard rule."""

    layout = RadioField(
        Lazy(RULES["cards"].label),
        default="6",
        choices=lazy_choices(dict(sorted(_LAYOUTS.items(), key=lambda layout: int(layout[0].partition("-")[0])))),
    )
    jokers = RadioField(
        Lazy("Jokers"),
        default="none",
        choices=lazy_choices({"none": N_("None"), "-2": "−2", "-5": "−5", "other": N_("Other")}),
    )
    doubled = BooleanField(Lazy("Going out and being beaten doubles your score"))
    cancel = RadioField(
        Lazy(RULES["cancel"].label),
        default="usual",
        choices=lazy_choices(
            {"usual": N_("The usual for this many cards"), "lines": N_("Choose the lines")}
            | {kind: label for kind, label in SET_KINDS.items() if kind not in LINES}
            | {"none": N_("Nothing cancels")}
        ),
    )
    decks = ChoiceField(
        Lazy(RULES["decks"].label),
        default="",
        choices=lazy_choices({"": N_("The usual")} | {str(n): str(n) for n in range(1, _SHAPES["decks"].most + 1)}),
    )
    holes: NumberField
    limit: NumberField

    rules: Rules = STANDARD
    """What the fields say, once `validate` has passed."""

    _json_problem = ""

    @staticmethod
    def is_rule_field(name: str) -> bool:
        """Whether the input with this name belongs to the rules, and not to a subclass."""
        return name.partition("-")[0] in vars(RulesForm)

    @classmethod
    def showing(cls, rules: Rules, others: Mapping[str, str] | None = None) -> Self:
        """The form filled in with these rules, and with `others` for a subclass's fields."""
        kept = {name: value for name, value in (others or {}).items() if not cls.is_rule_field(name)}
        form = cls(MultiDict(kept | field_values(rules)))
        form.rules = rules
        return form

    @classmethod
    def from_post(cls, sent: "MultiDict[str, str]") -> Self:
        """The form as it was sent. The set-up's script sends one JSON field, `rules`, which wins over the others."""
        if not sent.get("rules"):
            return cls(sent)
        try:
            return cls.showing(read_rules_parameter(sent["rules"]), sent)
        except GolfError as error:
            form = cls.showing(STANDARD, sent)
            form._json_problem = str(error)
            return form

    @classmethod
    def with_preset(cls, name: str, posted: Mapping[str, str]) -> Self:
        """The posted form, validated, with a preset's rules. The typed holes are kept unless either has a limit."""
        form = cls.showing(preset(name), posted)
        if not form.rules.limit and not posted.get("limit"):
            form.holes.process(MultiDict(posted))
        form.validate()
        return form

    @staticmethod
    def presets() -> list[tuple[str, str, dict[str, str]]]:
        """Each preset's name, label and field values."""
        return [(name, _(PRESET_NAMES[name]), field_values(preset(name))) for name in PRESETS]

    def declared(self, topic: str) -> list[tuple[Rule, list[Field]]]:
        """Each of a topic's rules that has generated fields, with those fields."""
        rules = [rule for rule in _GENERATED_RULES.values() if rule.topic == topic]
        return [(rule, [self[name] for name in _GENERATED_FIELDS[rule.key]]) for rule in rules]

    def validate(self, extra_validators: Any = None) -> bool:
        """Check the fields and how they combine, adding any errors. If the rules are valid, set `rules`."""
        if self.jokers.data != "other":
            self[f"value_{JOKER}"].data = ""
        super().validate(extra_validators)
        if self._json_problem:
            self.form_errors.append(self._json_problem)
        if self.layout.errors:
            return False
        self._check_combinations()
        if not self.has_rule_errors:
            try:
                self.rules = Rules.from_dict(self._rules_object())
            except RulesError as error:
                self._add_rule_error(error)
        return not self.errors

    @property
    def has_rule_errors(self) -> bool:
        return any(self.is_rule_field(name) for name in self.errors if name)

    @property
    def _cards_in_hand(self) -> int:
        return int(self.layout.data.removesuffix("-pairs"))

    def _number(self, name: str) -> int | None:
        """Return the number in the named field, or None if it has none or is not a number field."""
        field = self[name]
        return field.number if isinstance(field, NumberField) else None

    def _add_rule_error(self, error: RulesError) -> None:
        """Add the error to the field of the rule that it is about, in the form's words."""
        key = next(key for key in RULES if f"{error.key}.".startswith(f"{key}."))
        field = self[next(iter(_GENERATED_FIELDS[key])) if key in _GENERATED_FIELDS else "cancel"]
        add_error(field, in_the_forms_words(error.problem, RULES[key].shape))

    def _check_combinations(self) -> None:
        """Add an error to each field that contradicts another."""
        cards, lines = self._cards_in_hand, self.cancel.data == "lines"
        if self.jokers.data == "other" and not self[f"value_{JOKER}"].data:
            add_error(self[f"value_{JOKER}"], _("Say what a Joker is worth."))
        if lines and not any(self[f"line_{line}"].data for line in LINES):
            add_error(self.cancel, _("Tick at least one line, or choose “Nothing cancels”."))
        if lines and self["line_diagonal"].data and len(set(LAYOUTS[cards])) > 1:
            problem = _("Only a square of 4 or 9 cards, or of 16, has diagonals, not {cards}.", cards=cards)
            add_error(self["line_diagonal"], problem)
        for rank in RANKS:
            if self[f"keep_{rank}"].data and self._number(f"set_{rank}") is not None:
                problem = _("Matched {ranks} can keep their value or score this, not both.", ranks=plural(rank))
                add_error(self[f"set_{rank}"], problem)
        for count in KIND_COUNTS:
            if count > cards and self._number(f"kind_{count}") is not None:
                add_error(self[f"kind_{count}"], _("A hand has only {cards} cards; clear this bonus.", cards=cards))

    def _rules_object(self) -> dict[str, Any]:
        """The fields as a rules object, which is not checked yet."""
        texts: dict[str, str] = {}
        for field in (self[name] for names in _GENERATED_FIELDS.values() for name in names):
            if isinstance(field, ListField):
                texts |= field.data
            elif field.data is not None and field.data is not False and str(field.data).strip():
                texts[field.name] = str(field.data)
        texts |= {"beaten_times": "2"} if self.doubled.data else {}
        data: dict[str, Any] = {}
        for key, rule in _GENERATED_RULES.items():
            group, _dot, name = key.rpartition(".")
            if (value := from_texts(rule.shape, rule.field, texts, rule.default)) is not None:
                (data.setdefault(group, {}) if group else data)[name] = value

        values = {rank: self._number(f"value_{rank}") for rank in RANKS}
        if self.jokers.data in ("-2", "-5"):
            values[JOKER] = int(self.jokers.data)
        in_play = RANKS[:-1] if values[JOKER] is None else RANKS
        matched = {rank: "keep" if self[f"keep_{rank}"].data else self._number(f"set_{rank}") for rank in in_play}
        return data | {
            "cards": self._cards_in_hand,
            "values": _without_none(values) | data.get("values", {}),
            "cancel": self._cancel(),
            "matched": _without_none(matched) | data.get("matched", {}),
            "kind_bonus": _without_none({str(count): self._number(f"kind_{count}") for count in KIND_COUNTS}),
            "decks": self.decks.data or None,
        }

    def _cancel(self) -> list[str]:
        """The `cancel` rule that the fields describe: the kinds of matching set that cancel."""
        if self.cancel.data == "usual":
            return ["column_pair"] if self.layout.data == "9-pairs" else default_cancel(self._cards_in_hand)
        if self.cancel.data == "lines":
            return [line for line in LINES if self[f"line_{line}"].data]
        return [] if self.cancel.data == "none" else [self.cancel.data]


def _number_field(label: Lazy, table: str) -> NumberField:
    """A number field with the range that the rule named `table` allows for its values."""
    return NumberField(label, _SHAPES[table].values.least, _SHAPES[table].values.most)


# WTForms finds fields among a class's attributes, so those that are made in a loop are set on the class afterwards.
_GENERATED_FIELDS = {key: fields_for(rule) for key, rule in _GENERATED_RULES.items()}
_fields: dict[str, Any] = {name: field for fields in _GENERATED_FIELDS.values() for name, field in fields.items()}
for _rank in RANKS:
    _one, _many = _LazyCardName(card_name, _rank), _LazyCardName(plural, _rank)
    _fields[f"value_{_rank}"] = _number_field(Lazy("{rank} is worth", rank=_one), "values")
    _fields[f"set_{_rank}"] = _number_field(Lazy("A set of {ranks} scores", ranks=_many), "matched")
    _fields[f"keep_{_rank}"] = BooleanField(Lazy("Matched {ranks} keep their value", ranks=_many))
_fields |= {f"line_{line}": BooleanField(Lazy(label)) for line, label in LINES.items()}
_fields |= {f"kind_{n}": _number_field(Lazy("{count} matched alike", count=n), "kind_bonus") for n in KIND_COUNTS}
for _name, _field in _fields.items():
    setattr(RulesForm, _name, _field)


def field_values(rules: Rules) -> dict[str, str]:
    """What a browser would send for these rules, leaving out blank fields."""
    full = rules.in_full()
    usual: dict[str, Any] = STANDARD.in_full() | {"values": {}, "holes": LIMIT_HOLES if rules.limit else 9}
    values, matched = rules.differences().get("values", {}), full["matched"]
    full["values"] = {card: points for card, points in values.items() if card not in RANKS}
    full["matched"] = {rank: points for rank, points in matched.items() if rank not in RANKS}
    joker = values.pop(JOKER, None)
    pairs = rules.cards == 9 and rules.cancel == ("column_pair",)
    usual_sets = pairs or list(rules.cancel) == default_cancel(rules.cards)
    lines = [line for line in rules.cancel if line in LINES]
    fields: dict[str, str | int | None] = {
        "layout": "9-pairs" if pairs else str(rules.cards),
        "jokers": "none" if joker is None else str(joker) if joker in (-2, -5) else "other",
        f"value_{JOKER}": None if joker in (-2, -5) else joker,
        "cancel": "usual" if usual_sets else "lines" if lines else next(iter(rules.cancel), "none"),
        "decks": rules.decks,
    }
    for key, rule in _GENERATED_RULES.items():
        group, _dot, name = key.rpartition(".")
        value, default = ((data[group] if group else data)[name] for data in (full, usual))
        fields |= to_texts(rule.shape, rule.field, value, default)
    if rules.going_out.beaten.times == 2:
        fields |= {"doubled": "y", "beaten_times": "1"}
    fields |= {f"line_{line}": "y" for line in lines}
    fields |= {f"value_{rank}": values[rank] for rank in RANKS if rank in values}
    fields |= {f"keep_{rank}": "y" for rank in RANKS if matched.get(rank) == "keep"}
    fields |= {f"set_{rank}": matched[rank] for rank in RANKS if matched.get(rank, "keep") != "keep"}
    fields |= {f"kind_{count}": points for count, points in rules.kind_bonus}
    return {name: signed(value) if isinstance(value, int) else value for name, value in _without_none(fields).items()}


def _without_none(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}
