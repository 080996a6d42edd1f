"""The form that sets up or changes a season."""

import datetime

from wtforms import Form, StringField, ValidationError

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import LONGEST_TITLE
from scorekeeper.golf.group.records import Period
from scorekeeper.golf.group.season import MOST_EVENINGS, RankBy, Season
from scorekeeper.golf.text import clean_line
from scorekeeper.golf.wording.language import Lazy, _
from scorekeeper.web.forms.fields import LineField, NumberField, RadioField, choices
from scorekeeper.wire.game_file import read_date

_WAYS_TO_RANK: dict[str, str | Lazy] = {
    RankBy.AVERAGE: Lazy("The lowest average score"),
    RankBy.POINTS: Lazy("Points for each evening’s place"),
    RankBy.WINS: Lazy("The most wins"),
}


class _DateField(StringField):
    date: datetime.date | None = None

    def pre_validate(self, form: object) -> None:
        """Parse the text into `date`, which stays None if the field is blank."""
        try:
            self.date = read_date(self.data)
        except GolfError as error:
            raise ValidationError(str(error)) from error


class SeasonForm(Form):
    name = LineField(Lazy("Name"), LONGEST_TITLE)
    first = _DateField(Lazy("From"))
    last = _DateField(Lazy("Until"))
    by = RadioField(Lazy("What decides the places"), default=RankBy.AVERAGE, choices=choices(_WAYS_TO_RANK))
    best = NumberField(Lazy("Best evenings that count"), 1, MOST_EVENINGS)
    minimum = NumberField(Lazy("Evenings needed for a place"), 0, MOST_EVENINGS)

    def validate_name(self, field: LineField) -> None:
        if not field.errors and not clean_line(field.data or "", LONGEST_TITLE):
            raise ValidationError(_("A season needs a name."))

    def validate_last(self, field: _DateField) -> None:
        if self.first.date and field.date and self.first.date > field.date:
            raise ValidationError(_("The first date must not be after the last."))

    def season(self, season_id: str = "") -> Season:
        """The season that a valid form describes."""
        period, name = Period(self.first.date, self.last.date), clean_line(self.name.data or "", LONGEST_TITLE)
        return Season(period, RankBy(self.by.data), self.best.number, self.minimum.number or None, name, season_id)


def form_values(season: Season) -> dict[str, str]:
    """What the form's fields hold for a saved season."""
    values = {"name": season.name, "by": season.by, "best": season.best, "minimum": season.minimum}
    return {field: str(value or "") for field, value in (values | season.period._asdict()).items()}
