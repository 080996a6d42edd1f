"""The form that draws a club evening's tables."""

import datetime
from collections.abc import Mapping, Sequence

from wtforms import SelectMultipleField, StringField, TextAreaField, ValidationError

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import FEWEST_PLAYERS
from scorekeeper.golf.group.people import MOST_PEOPLE, Person, person_name
from scorekeeper.golf.notation.dates import parse_date
from scorekeeper.golf.wording.language import Lazy, _
from scorekeeper.web.forms.fields import ChoiceField, add_error, choices
from scorekeeper.web.forms.newcomers import NamesakeQuestion, Newcomers
from scorekeeper.web.forms.rules import RulesForm

LARGEST_TABLE = 8
_TABLE_SIZES = [str(size) for size in range(FEWEST_PLAYERS, LARGEST_TABLE + 1)]


class EveningForm(RulesForm):
    came = SelectMultipleField(Lazy("Who came"), validate_choice=False)
    newcomers = TextAreaField(Lazy("Anyone new? One name on each line"))
    table_size = ChoiceField(Lazy("At each table"), default="4", choices=choices({n: n for n in _TABLE_SIZES}))
    date = StringField(Lazy("Date"))

    day: datetime.date
    new_names: Sequence[str] = ()
    questions: Sequence[NamesakeQuestion] = ()

    def validate_date(self, field: StringField) -> None:
        """Parse the date into `day`, which is today if the field is blank, or raise `ValidationError`."""
        try:
            self.day = parse_date(field.data) if field.data else datetime.date.today()
        except GolfError as error:
            raise ValidationError(str(error)) from error

    def validate_newcomers(self, field: TextAreaField) -> None:
        """Parse one name from each line into `new_names`, or raise `ValidationError`."""
        lines = [line for line in (field.data or "").splitlines() if line.strip()]
        if len(lines) > MOST_PEOPLE:
            raise ValidationError(_("A group has room for {most} people.", most=MOST_PEOPLE))
        try:
            self.new_names = list(map(person_name, lines))
        except GolfError as error:
            raise ValidationError(str(error)) from error

    def attendance(self, roster: Sequence[Person], sent: Mapping[str, str]) -> list[Person] | None:
        """Validate the form. Returns everyone who came, new people too, or None if it has errors or open questions."""
        self.validate()
        newcomers = Newcomers(self.new_names, roster, sent)
        self.questions = newcomers.questions
        self.form_errors += [question.text for question in newcomers.unanswered]
        came = list(dict.fromkeys([*(one for one in roster if one.id in (self.came.data or ())), *newcomers.people]))
        if len({*roster, *came}) > MOST_PEOPLE:
            add_error(self.newcomers, _("A group has room for {most} people.", most=MOST_PEOPLE))
        return None if self.errors else came
