"""Form fields that read what phones really send, and the summary of a form's errors."""

from collections.abc import Iterator, Mapping
from typing import Any

from wtforms import Field, Form, FormField, SelectChoice, StringField, ValidationError

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.text import one_line, parse_number, quoted, signed


class NumberField(StringField):
    """A whole number as text: `-2`, `−2` and ` -2 ` are the same, and blank is None.

    A number input would refuse a real minus sign, and the iPhone's number pad has no minus key at all.
    """

    def __init__(self, label: str, least: int, most: int, required: bool = False, **options: Any) -> None:
        super().__init__(label, **options)
        self.least, self.most, self.required = least, most, required
        self.render_kw = {"autocomplete": "off", "class": "number"} | (self.render_kw or {})
        if least >= 0:
            self.render_kw["inputmode"] = "numeric"

    @property
    def number(self) -> int | None:
        return parse_number(self.typed)

    @property
    def typed(self) -> str:
        return "" if self.data is None else str(self.data).strip()

    def pre_validate(self, form: object) -> None:
        if (self.typed or self.required) and (self.number is None or not self.least <= self.number <= self.most):
            instead = f", not {quoted(self.typed)}" if self.typed else ""
            raise ValidationError(f"Enter a whole number from {signed(self.least)} to {self.most}{instead}.")


class LineField(StringField):
    """A name, title or note."""

    def __init__(self, label: str, longest: int, **options: Any) -> None:
        super().__init__(label, **options)
        self.longest = longest
        self.render_kw = {"autocomplete": "off", "dir": "auto"} | (self.render_kw or {})

    def pre_validate(self, form: object) -> None:
        try:
            one_line(self.data or "", "This", self.longest)
        except GolfError as error:
            raise ValidationError(str(error)) from error


def choices(labels: Mapping[str, str]) -> list[SelectChoice]:
    return [SelectChoice(value, label) for value, label in labels.items()]


def add_error(field: Field, message: str) -> None:
    field.errors = [*field.errors, message]


def form_errors(form: Form) -> Iterator[tuple[str | None, str]]:
    """Each error with the id of its field, for the summary at the top of a page."""
    yield from ((None, message) for message in form.form_errors)
    for field in form:
        if isinstance(field, FormField):
            yield from form_errors(field.form)
        else:
            yield from ((field.id, f"{field.label.text}: {message}") for message in field.errors)
