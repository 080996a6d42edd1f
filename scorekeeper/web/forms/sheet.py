"""Reads a blank sheet's options from its form or a link, and writes them back as a short link."""

from dataclasses import replace
from typing import Self
from urllib.parse import urlencode

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, RadioField, SelectField, ValidationError

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import FEWEST_PLAYERS, LONGEST_NAME, LONGEST_TITLE, MOST_PLAYERS
from scorekeeper.golf.rules import LIMIT_HOLES, MOST_HOLES, STANDARD, preset
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import Lazy, _
from scorekeeper.sheets.options import MOST_COPIES, PAPER_NAMES, BlankSheet, players_for
from scorekeeper.web.forms.fields import LineField, NumberField, choices
from scorekeeper.web.forms.rules import RulesForm, field_values
from scorekeeper.web.forms.rules_link import read_rules_parameter, rules_parameter

_SEATS = range(1, MOST_PLAYERS + 1)
_OFF = ("", "0", "false", "n", "no", "off")
_CHECKBOXES = ("large_print", "card_boxes", "rules_page")
_LENGTH_FIELDS = ("holes", "limit", "decks")

_PAPERS = {paper: Lazy(name) for paper, name in PAPER_NAMES.items()}


def _check_choice(form: RulesForm, field: SelectField) -> None:
    """Refuses a value that is not among the choices. Unlike WTForms' own message, ours names the value and them."""
    values = [choice[0] for choice in field.iter_choices()]
    if field.data not in values:
        given = quoted(field.data)
        if len(values) > 2:
            raise ValidationError(
                _("Choose from {least} to {most}, not {given}.", least=values[0], most=values[-1], given=given)
            )
        raise ValidationError(_("Choose {one} or {other}, not {given}.", one=values[0], other=values[1], given=given))


class SheetForm(RulesForm):
    players = SelectField(
        Lazy("Players"),
        [_check_choice],
        validate_choice=False,
        choices=choices({str(n): str(n) for n in _SEATS[FEWEST_PLAYERS - 1 :]}),
    )
    title = LineField(Lazy("Title"), LONGEST_TITLE)
    paper = RadioField(Lazy("Paper"), [_check_choice], validate_choice=False, choices=choices(_PAPERS))
    per_page = RadioField(
        Lazy("Games on a page"),
        [_check_choice],
        validate_choice=False,
        default="1",
        choices=choices({"1": Lazy("One"), "2": Lazy("Two")}),
    )
    copies = NumberField(Lazy("Copies"), 1, MOST_COPIES)
    large_print = BooleanField(Lazy("Large print"), false_values=_OFF)
    card_boxes = BooleanField(Lazy("Boxes to write the cards in"), false_values=_OFF)
    rules_page = BooleanField(Lazy("Put how to play on the back"), false_values=_OFF)

    link_problem: str | None = None
    """What is wrong with a part of the link that has no field of its own."""
    _most_holes = LIMIT_HOLES
    """Where a game to a limit stops, if the field for holes is blank."""

    @classmethod
    def from_query(cls, query: "MultiDict[str, str]", usual_paper: str) -> Self:
        """The form for a query. `rules` and `name` fill in fields, but a field that the query names itself wins.

        `preset` overrides `rules` and all rule fields but holes, limit and decks. Mistakes go in `link_problem`.
        """
        given = {key: value for key, value in query.items() if value.strip()}
        names, rules, problem = tuple(query.getlist("name")), STANDARD, None
        try:
            if "preset" in given:
                rules = preset(given["preset"])
                given = {
                    key: value for key, value in given.items() if not cls.is_rule_field(key) or key in _LENGTH_FIELDS
                }
            elif "rules" in given:
                rules = read_rules_parameter(given["rules"])
        except GolfError as error:
            problem = str(error)
        fields = field_values(rules) | {f"name_{seat}": name for seat, name in enumerate(names, 1)}
        if rules.open_ended:
            fields.pop("holes", None)  # Skyjo's 99 holes are only an upper limit, so don't print them all.
        fields |= {"players": str(min(players_for(names), MOST_PLAYERS))} | given
        fields["paper"] = fields.get("paper", usual_paper).strip().lower()
        # WTForms would render `large_print=0` as the checkbox's value, so ticking it would send “0” again.
        fields = {key: value for key, value in fields.items() if key not in _CHECKBOXES or value.lower() not in _OFF}
        form = cls(MultiDict(fields))
        if any(name.strip() for name in names[form._player_count :]):
            problem = problem or _(
                "The link has {names} names for {players} players.", names=len(names), players=form._player_count
            )
        form.link_problem = problem
        form._most_holes = rules.holes if rules.open_ended else LIMIT_HOLES
        return form

    @property
    def name_fields(self) -> list[LineField]:
        return [getattr(self, f"name_{seat}") for seat in _SEATS]

    @property
    def house_rules_have_errors(self) -> bool:
        """Whether any rule field has an error, apart from `holes`, which is outside the House rules section."""
        return any(field.errors for field in self if field.name in vars(RulesForm) and field is not self.holes)

    def sheet(self) -> BlankSheet | None:
        """Validate the form, clearing unused seats' names. Returns the sheet to make, or None if there are errors."""
        for hidden in self.name_fields[self._player_count :]:
            hidden.data = ""
        self.validate()
        if self.link_problem:
            self.form_errors.append(self.link_problem)
        if self.errors:
            return None
        if self.rules.limit and self.holes.number is None:
            self.rules = replace(self.rules, holes=self._most_holes)
        return BlankSheet(
            players=self._player_count,
            names=tuple(field.data or "" for field in self.name_fields[: self._player_count]),
            title=self.title.data or "",
            rules=self.rules,
            paper=self.paper.data,
            per_page=int(self.per_page.data),
            copies=self.copies.number or 1,
            large_print=self.large_print.data,
            card_boxes=self.card_boxes.data,
            rules_page=self.rules_page.data,
            every_hole=bool(self.rules.limit) and self.holes.number in (LIMIT_HOLES, MOST_HOLES),
        ).checked()

    @property
    def _player_count(self) -> int:
        """The chosen number of players, or the most allowed if the choice is not valid."""
        return next((seats for seats in _SEATS[FEWEST_PLAYERS - 1 :] if str(seats) == self.players.data), MOST_PLAYERS)


for _seat in _SEATS:
    setattr(SheetForm, f"name_{_seat}", LineField(Lazy("Player {number}", number=_seat), LONGEST_NAME))


def sheet_query(sheet: BlankSheet) -> str:
    """The query string that asks for this sheet again."""
    named = max((seat for seat, name in enumerate(sheet.names, 1) if name), default=0)
    optional = {
        "title": sheet.title,
        "rules": sheet.rules != STANDARD and rules_parameter(sheet.rules),
        "holes": sheet.every_hole and sheet.rules.holes,
        "per_page": sheet.per_page > 1 and sheet.per_page,
        "copies": sheet.copies > 1 and sheet.copies,
        "large_print": int(sheet.large_print),
        "card_boxes": int(sheet.card_boxes),
        "rules_page": int(sheet.rules_page),
    }
    always = [("players", sheet.players), ("paper", sheet.paper), *(("name", name) for name in sheet.names[:named])]
    return urlencode([*always, *((key, value) for key, value in optional.items() if value)])
