"""Makes form fields from a rule's declaration, and converts between their text and the rule's JSON."""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from wtforms import BooleanField, Field, SelectChoice

from scorekeeper.golf.cards import rank_of
from scorekeeper.golf.deck import PLAYING_CARDS
from scorekeeper.golf.notation.local import in_standard_notation
from scorekeeper.golf.rules import Rule
from scorekeeper.golf.rules.shapes import Card, Choice, Flag, Number, Record, Several, Shape, Table
from scorekeeper.golf.text import quoted, signed
from scorekeeper.golf.wording.cards import face
from scorekeeper.golf.wording.language import N_, Lazy, _
from scorekeeper.web.forms.fields import ChoiceField, NumberField, RadioField

Texts = Mapping[str, str]
"""What a browser sends, by field name, without the blank fields."""

_TIMES = {"1": N_("Stays as it is"), "2": N_("Is doubled"), "3": N_("Is tripled"), "0": N_("Is wiped to 0")}
_BLANK_ROWS, _MOST_ROWS = 2, 120


class ListField(Field):
    """A list or a table. Its inputs' names begin with its own and a hyphen; `rules/fields.html` draws them."""

    def __init__(self, label: Lazy, shape: Shape, **options: Any) -> None:
        super().__init__(label, **options)
        self.shape = shape

    def process(self, formdata: Any, data: Any = None, extra_filters: Any = None) -> None:
        """Set `data` to the posted inputs that belong to this field and are not blank."""
        self.process_errors = []
        self.data = {
            name: text.strip()
            for name, text in (formdata or {}).items()
            if name.startswith(f"{self.name}-") and text.strip()
        }

    def rows(self, name: str) -> list[str]:
        """The input names for the rows of the rule `name`: those that were filled in, then a few blank ones."""
        filled = _filled_row_names(name, self.data)
        unused = (row for row in (f"{name}-{number}" for number in count()) if row not in filled)
        return filled + [next(unused) for _row in range(_BLANK_ROWS)]


def fields_for(rule: Rule) -> dict[str, Any]:
    """The unbound fields of a rule, by name."""
    return dict(_fields(rule.shape, rule.field, rule.label, rule.default))


def _fields(shape: Shape, name: str, label: str, default: Any) -> Iterator[tuple[str, Any]]:
    """Yield the name and unbound field of each input that a rule of this shape needs."""
    lazy = Lazy(label)
    if isinstance(shape, Record):
        for part, inner in shape.parts.items():
            yield from _fields(inner, f"{name}_{part}", inner.label, getattr(default, part))
    elif isinstance(shape, Flag):
        yield name, BooleanField(lazy)
    elif isinstance(shape, Choice):
        yield name, RadioField(lazy, default=default, choices=lazy_choices(shape.options))
    elif isinstance(shape, Number) and name.endswith("_times"):
        numbers = sorted(range(shape.least, shape.most + 1), key=lambda times: times == 0)
        labels = {str(n): Lazy(_TIMES.get(str(n), N_("Is multiplied by {times}")), times=n) for n in numbers}
        yield name, ChoiceField(lazy, default=str(default), choices=lazy_choices(labels | dict(shape.words)))
    elif isinstance(shape, Number):
        yield name, NumberField(lazy, shape.least, shape.most)
        for word, word_label in shape.words.items():
            yield f"{name}-{word}", BooleanField(Lazy(word_label))
    else:
        yield name, ListField(lazy, shape)


def lazy_choices(labels: Mapping[str, Any]) -> list[SelectChoice]:
    """Choices whose labels are translated when they are shown, in that request's language."""
    shown: dict[str, Any] = {key: Lazy(text) if isinstance(text, str) else text for key, text in labels.items()}
    return [SelectChoice(value, label) for value, label in shown.items()]


def to_texts(shape: Shape, name: str, value: Any, default: Any, separator: str = "_") -> dict[str, str]:
    """The fields that a browser would send for a rule's JSON. A choice is always sent, the rest unless at `default`."""
    if isinstance(shape, Record):
        parts = [(part, inner) for part, inner in shape.parts.items() if part in value]
        found = [to_texts(s, f"{name}{separator}{p}", value[p], (default or {}).get(p), separator) for p, s in parts]
        return {field: text for texts in found for field, text in texts.items()}
    if isinstance(shape, Choice) or name.endswith("_times"):
        return {name: str(value)}
    if value == default:
        return {}
    if isinstance(shape, Flag):
        return {name: "y"}
    if value in ([], {}):
        return {f"{name}-none": "y"}
    if isinstance(shape, Several):
        return (
            {f"{name}-{item}": "y" for item in value}
            if isinstance(shape.of, Choice)
            else {f"{name}-cards": " ".join(map(_as_typed, value))}
        )
    if isinstance(shape, Table):
        texts: dict[str, str] = {}
        for row, (key, item) in enumerate(value.items()):
            texts |= {f"{name}-{row}": _as_typed(key)}
            texts |= to_texts(shape.values, f"{name}-{row}-is", item, None, "-")
        return texts
    return {f"{name}-{value}": "y"} if isinstance(value, str) else {name: signed(value)}


def from_texts(shape: Shape, name: str, texts: Texts, default: Any, separator: str = "_") -> Any:
    """Reads a rule's JSON from its fields, without checking it. Returns None if they are blank."""
    if isinstance(shape, Record):
        parts = {
            part: from_texts(s, f"{name}{separator}{part}", texts, None, separator) for part, s in shape.parts.items()
        }
        return {part: value for part, value in parts.items() if value is not None}
    if isinstance(shape, Flag):
        return not default if name in texts else None
    if isinstance(shape, Several):
        options = shape.of.options if isinstance(shape.of, Choice) else ()
        items = [option for option in options if f"{name}-{option}" in texts]
        items += map(_standard_card, texts.get(f"{name}-cards", "").replace(",", " ").split())
        return items or ([] if f"{name}-none" in texts else None)
    if isinstance(shape, Table):
        table = {}
        for row in _filled_row_names(name, texts):
            key, item = texts.get(row, ""), from_texts(shape.values, f"{row}-is", texts, None, "-")
            table[_standard_card(key) if isinstance(shape.keys, Card) else key] = "" if item is None else item
        return table or ({} if f"{name}-none" in texts else None)
    words = shape.words if isinstance(shape, Number) else ()
    return next((word for word in words if f"{name}-{word}" in texts), texts.get(name))


def in_the_forms_words(problem: str, shape: Shape) -> str:
    """A rule's problem as a sentence, with the form's labels in place of JSON words such as `any_pair`."""
    labels = {word: _("“{text}”", text=_(label)) for word, label in _labels(shape).items()}
    # A word that may replace a number is always quoted. Options are not, and "diagonal" is also an ordinary word,
    # so they are replaced only in a message that has a key such as `any_pair`.
    for word, label in labels.items():
        problem = problem.replace(quoted(word), label)
    if re.search(r"\w_\w", problem):
        problem = re.sub(r"\w+", lambda word: labels.get(word[0], word[0]), problem)
    return f"{problem[0].upper()}{problem[1:]}."


def _labels(shape: Shape) -> Mapping[str, str]:
    """The label of each option and special word that a shape accepts."""
    match shape:
        case Number(words=labels) | Choice(options=labels):
            return labels
        case Several(of=inner) | Table(values=inner):
            return _labels(inner)
        case Record(parts=parts):
            return {word: label for part in parts.values() for word, label in _labels(part).items()}
    return {}


def _standard_card(text: str) -> str:
    """Rewrite a typed card in the standard notation."""
    return in_standard_notation(text, PLAYING_CARDS)


def _as_typed(key: str | int) -> str:
    """A card or number as text for an input. A suit becomes its sign, as `AS` means any ace in French and German."""
    return face(key) if isinstance(key, str) and key != rank_of(key) else signed(key)


def _filled_row_names(name: str, texts: Texts) -> list[str]:
    """Return the field prefix, such as `name-0`, of each row of this rule that has an entry in `texts`."""
    numbers = {field.removeprefix(f"{name}-").partition("-")[0] for field in texts if field.startswith(f"{name}-")}
    return [f"{name}-{number}" for number in range(_MOST_ROWS) if str(number) in numbers]
