"""The forms of the “Players and rules” page. Each is filled in from a game, and turns into one change to it."""

from collections.abc import Callable

from flask import request
from werkzeug.datastructures import MultiDict
from wtforms import Form, HiddenField, StringField

from scorekeeper.golf import changes
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.form_defaults import FormDefaults, form_defaults, has_span_form, hole_in_play, last_complete_hole
from scorekeeper.golf.game import LONGEST_NAME, LONGEST_TITLE, MOST_PLAYERS, MOST_START_TOTAL, Game
from scorekeeper.golf.rules import MOST_HOLES, Rules
from scorekeeper.golf.scorecard import Scorecard
from scorekeeper.golf.wording.language import Lazy, _
from scorekeeper.web.forms.fields import ChoiceField, LineField, NumberField, choices
from scorekeeper.wire.game_file import read_date


class TableForm(Form):
    def __init__(self, scorecard: Scorecard | None, action: str, posted: MultiDict[str, str] | None = None) -> None:
        """Fill in the form from the game, or from `posted`. With no scorecard it is blank, and is only to render."""
        self.action, self.defaults = action, form_defaults(scorecard, action) if scorecard else FormDefaults()
        if scorecard:
            self.scorecard = scorecard
        super().__init__(posted, prefix=action, data=self.start())
        self.offer()

    def start(self) -> dict[str, object]:
        """What the fields hold before anyone types."""
        return dict(self.defaults.values)

    def offer(self) -> None:
        """Set the choices of the form's drop-down list, if it has one."""
        for field in self:
            if isinstance(field, ChoiceField):
                field.choices = choices(self.defaults.choices)

    def apply(self, game: Game) -> Game:
        """The game with this form's change."""
        raise NotImplementedError

    @property
    def hole(self) -> int:
        """The number of the hole in play."""
        return hole_in_play(self.scorecard)

    # Only programs written against release 1 use the next two, and `JoinForm.has_room`.
    @property
    def played(self) -> int:
        """The number of the last complete hole."""
        return last_complete_hole(self.scorecard)

    def labels(self) -> dict[str, str]:
        """Each player's label, by player id."""
        return dict(form_defaults(self.scorecard, "dealer").choices)


class SeatsForm(TableForm):
    """Renames the players. Each row's arrow also moves that player up a seat."""

    @staticmethod
    def for_game(card: Scorecard, action: str, posted: MultiDict[str, str] | None = None) -> TableForm:
        """Build the form with a name field for each of the game's players.

        A posted name that the user didn't edit is replaced by the stored one, which another phone may have changed.
        """
        fields = {
            line.player.id: LineField(_("Seat {number}", number=line.seat + 1), LONGEST_NAME) for line in card.players
        }
        if posted:
            posted = MultiDict(posted)
            for player in card.game.players:
                if posted.get(f"{action}-{player.id}") == posted.get(f"shown-{player.id}"):
                    posted[f"{action}-{player.id}"] = player.name
        form: TableForm = type("SeatsForm", (SeatsForm,), fields)(card, action, posted)
        return form

    def apply(self, game: Game) -> Game:
        """The game with the typed names, and with the player in the request's `up` field moved up a seat."""
        game = changes.rename(game, {field.short_name: field.data or "" for field in self})
        order = [player.id for player in game.players]
        if (mover := request.form.get("up")) in order:
            seat = order.index(mover)
            order[seat - 1], order[seat] = order[seat], order[seat - 1]
            return changes.reseat(game, order)
        return game


class DealerForm(TableForm):
    player = ChoiceField(Lazy("Who deals"))
    number = NumberField(Lazy("In hole"), 1, MOST_HOLES, required=True)

    def apply(self, game: Game) -> Game:
        return changes.choose_dealer(game, self.number.number or 1, self.player.data)


class JoinForm(TableForm):
    name = LineField(Lazy("Name"), LONGEST_NAME)
    from_hole = NumberField(Lazy("First hole"), 1, MOST_HOLES, required=True)
    start_total = NumberField(Lazy("Starting total"), -MOST_START_TOTAL, MOST_START_TOTAL)
    seat = ChoiceField(Lazy("Sits after"))
    offered = HiddenField()
    """The starting total that the page suggested. It is cleared after a warning, so that a second try succeeds."""
    offered_hole = HiddenField()
    """The first hole that the page suggested."""

    @property
    def has_room(self) -> bool:
        return len(self.scorecard.players) < MOST_PLAYERS

    def apply(self, game: Game) -> Game:
        """The game with the new player. If the suggested total may give them a free hole, raises `GolfError` once."""
        from_hole, seat = self.from_hole.number or 1, int(self.seat.data)
        if str(from_hole) == self.offered_hole.data:
            from_hole = changes.hole_to_join(self.scorecard, from_hole)
        start_total = self.start_total.number
        if str(start_total) == self.offered.data:
            if self.hole < from_hole <= game.rules.holes:
                self.offered.data = ""
                raise GolfError(
                    _(
                        "Hole {before} isn’t finished, so that starting total may give them a free hole. "
                        "Add them when hole {first} begins, or add them again now to keep it.",
                        before=from_hole - 1,
                        first=from_hole,
                    )
                )
            start_total = None  # `join` then uses the worst total before their first hole.
        return changes.join(game, self.name.data or "", from_hole, start_total, seat)


class LeaveForm(TableForm):
    player = ChoiceField(Lazy("Who is leaving"))
    until_hole = NumberField(Lazy("After hole"), 1, MOST_HOLES, required=True)

    def apply(self, game: Game) -> Game:
        player = game.player(self.player.data)
        return changes.set_holes_played(game, player.id, player.from_hole, self.until_hole.number, player.start_total)


class RemoveForm(TableForm):
    player = ChoiceField(Lazy("Someone who hasn’t played"))

    def apply(self, game: Game) -> Game:
        return changes.remove(game, self.player.data)


class SpanForm(TableForm):
    """Corrects a late start or an early leave. Its action is the player's id."""

    from_hole = NumberField(Lazy("First hole"), 1, MOST_HOLES, required=True)
    until_hole = NumberField(Lazy("Last hole"), 1, MOST_HOLES)
    start_total = NumberField(Lazy("Starting total"), -MOST_START_TOTAL, MOST_START_TOTAL)

    applies_to = staticmethod(has_span_form)

    def apply(self, game: Game) -> Game:
        """The game with this player's first hole, last hole and starting total as typed."""
        from_hole, start_total = self.from_hole.number or 1, self.start_total.number or 0
        return changes.set_holes_played(game, self.action, from_hole, self.until_hole.number, start_total)


class LengthForm(TableForm):
    holes = NumberField(Lazy("Holes in the game"), 1, MOST_HOLES, required=True)

    def apply(self, game: Game) -> Game:
        """The game with this many holes, and with any early end undone."""
        rules = Rules.from_dict(game.rules.to_dict() | {"holes": self.holes.number})
        return changes.end_after(changes.change_rules(game, rules), None)


class EndForm(TableForm):
    after = NumberField(Lazy("End after hole"), 1, MOST_HOLES, required=True)

    def apply(self, game: Game) -> Game:
        return changes.end_after(game, self.after.number)


class PlayOnForm(TableForm):
    """Reopens a game that was ended early."""

    def apply(self, game: Game) -> Game:
        return changes.end_after(game, None)


class TitleForm(TableForm):
    title = LineField(Lazy("Title"), LONGEST_TITLE)
    date = StringField(Lazy("Date"), render_kw={"type": "date"})

    def apply(self, game: Game) -> Game:
        return changes.retitle(game, self.title.data or "", read_date(self.date.data))


_FORMS: dict[str, type[TableForm]] = {
    "dealer": DealerForm,
    "join": JoinForm,
    "leave": LeaveForm,
    "remove": RemoveForm,
    "length": LengthForm,
    "end": EndForm,
    "play-on": PlayOnForm,
    "title": TitleForm,
}


def blank_table_forms() -> dict[str, TableForm]:
    """The page's forms by action, for a script to fill in. It copies `span` for each player who needs one."""
    return {name: kind(None, name) for name, kind in (_FORMS | {"seats": SeatsForm, "span": SpanForm}).items()}


def table_forms(card: Scorecard, posted: MultiDict[str, str]) -> dict[str, TableForm]:
    """All of the page's forms by action; the one that was posted holds what was typed."""
    kinds: dict[str, Callable[..., TableForm]] = {
        "seats": SeatsForm.for_game,
        **_FORMS,
        **{player.id: SpanForm for player in card.game.players if SpanForm.applies_to(player)},
    }
    return {name: kind(card, name, posted if posted.get("action") == name else None) for name, kind in kinds.items()}
