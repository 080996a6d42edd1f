"""One hole as a plain form, for scoring a game with JavaScript off."""

from dataclasses import dataclass, replace

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, Form, FormField, HiddenField, RadioField, StringField

from scorekeeper.golf.cards import Hand
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.examples import example_hand
from scorekeeper.golf.game import LONGEST_NOTE, MOST_POINTS, Entry, Game, check_entry, parse_hand_or_total
from scorekeeper.golf.notation.local import in_standard_notation
from scorekeeper.golf.scorecard import Scorecard, scorecard
from scorekeeper.golf.scoring import HandScore, score_hand
from scorekeeper.golf.text import parse_number, signed
from scorekeeper.golf.wording.cards import as_typed
from scorekeeper.golf.wording.language import Lazy, _
from scorekeeper.golf.writes import Cell, ConflictError, Write, apply_write
from scorekeeper.store.errors import UnavailableError
from scorekeeper.store.games import StaleError, StoredGame
from scorekeeper.web.forms.fields import LineField, NumberField, add_error, choices
from scorekeeper.web.helpers.context import store

blueprint = Blueprint("holes", __name__, url_prefix="/games/<token>/holes/<int:number>")


class HandForm(Form):
    hand = StringField()
    adjust = NumberField(Lazy("Points to add"), -MOST_POINTS, MOST_POINTS)
    note = LineField(Lazy("Why"), LONGEST_NOTE)
    keep_theirs = BooleanField(Lazy("Keep theirs"))
    base = HiddenField()
    shown = HiddenField()
    """What the fields held when the page was rendered, so that only changed hands are saved."""

    @property
    def typed(self) -> str:
        """The hand, adjustment and note joined by `|`, to compare with `shown`."""
        return "|".join((field.data or "").strip() for field in (self.hand, self.adjust, self.note))

    @property
    def only_the_hand_changed(self) -> bool:
        """Whether the adjustment and note are untouched. If so, another phone's newer ones are kept."""
        return self.typed.endswith("|" + (self.shown.data or "").partition("|")[2])


class HoleForm(Form):
    went_out = RadioField(Lazy("Who went out?"), default="", validate_choice=False)
    out_base = HiddenField()
    out_shown = HiddenField()

    def hand_of(self, player_id: str) -> HandForm:
        hand: HandForm = getattr(self, player_id).form
        return hand


@dataclass(frozen=True, slots=True)
class Typed:
    """A typed hand that conflicts with another phone's, to be shown beside the stored one."""

    cards: HandScore | None
    total: int | None


@blueprint.get("")
def page(token: str, number: int) -> str:
    """Show the form for one hole's hands."""
    stored = store().find(token)
    stored.game.check_hole(number)
    return _render_page(stored, number, _hole_form(scorecard(stored.game), number, MultiDict()))


@blueprint.post("")
def save(token: str, number: int) -> ResponseReturnValue:
    """Save the hole's changed cells and redirect, or show the form again with its mistakes or conflicts."""
    stored = store().find(token).editable()
    stored.game.check_hole(number)
    form = _hole_form(scorecard(stored.game), number, request.form)
    form.validate()
    writes = _changed_cells(form, stored.game, number)
    if form.errors:
        return _render_page(stored, number, form), 422
    try:
        stored = store().change(token, lambda game: _apply_writes(game, writes))
    except StaleError as conflict:
        return _render_page(conflict.stored, number, form, _mark_conflicts(form, conflict.stored.game, writes)), 409
    except (GolfError, UnavailableError) as error:
        form.form_errors.append(str(error))
        return _render_page(stored, number, form), 503 if isinstance(error, UnavailableError) else 422
    return _redirect_after_saving(stored, number)


def _redirect_after_saving(stored: StoredGame, number: int) -> ResponseReturnValue:
    """Redirect to the game, or back to the hole with a message if it still has to say who went out."""
    game = stored.game
    complete = scorecard(game).holes[number - 1].complete
    if complete and game.rules.going_out.matters and not game.went_out(number).answered:
        flash(_("Saved. Who went out? It changes the score in this game."))
        return redirect(url_for("holes.page", token=stored.link, number=number, _anchor="went_out"), 303)
    return redirect(url_for("games.page", token=stored.link, scored=number), 303)


def _hole_form(scored: Scorecard, number: int, posted: MultiDict[str, str]) -> HoleForm:
    """The form with the posted values, and the stored ones for any fields that were not posted."""
    standings = [standing for standing in scored.players if standing.player.plays(number)]
    out = scored.game.went_out(number)
    values = {"went_out": out.player or "", "out_shown": out.player or "", "out_base": str(out.version)}
    for standing in standings:
        entry = scored.game.entry(number, standing.player.id)
        hand = _hand_as_typed(entry)
        fields = {"hand": hand, "adjust": signed(entry.adjust) if entry.adjust else "", "note": entry.note}
        fields |= {"shown": "|".join(fields.values()), "base": str(entry.version)}
        values |= {f"{standing.player.id}-{name}": value for name, value in fields.items()}
    form_class = type("HoleForm", (HoleForm,), {standing.player.id: FormField(HandForm) for standing in standings})
    form: HoleForm = form_class(MultiDict(values | posted.to_dict()))
    form.went_out.choices = choices({standing.player.id: standing.label for standing in standings} | {"": _("Nobody")})
    for standing in standings:
        form.hand_of(standing.player.id).hand.label.text = standing.label
    return form


def _changed_cells(form: HoleForm, game: Game, number: int) -> list[Write]:
    """A write for each hand that was changed, and for who went out. Mistakes are added to the form."""
    writes = []
    for player in game.players:
        if not player.plays(number):
            if request.form.get(f"{player.id}-hand", "").strip():
                form.form_errors.append(
                    _("{name} is no longer in this hole, so their hand was left out.", name=player.name)
                )
            continue
        fields = form.hand_of(player.id)
        if fields.typed == fields.shown.data or fields.errors or fields.keep_theirs.data:
            continue
        try:
            hand = parse_hand_or_total(in_standard_notation(fields.hand.data or "", game.rules.notation), game.rules)
            entry = check_entry(Entry(hand, fields.adjust.number or 0, fields.note.data or ""), game.rules)
        except GolfError as error:
            add_error(fields.hand, str(error))
        else:
            base = parse_number(fields.base.data or "")
            writes.append(_hand_write(number, player.id, entry, base, fields.only_the_hand_changed))
    if form.went_out.data != form.out_shown.data or "asked" in request.form:
        out, base = form.went_out.data or None, parse_number(form.out_base.data or "")
        writes.append(Write(Cell(number), lambda game: game.with_went_out(number, out, nobody=out is None), base))
    return writes


def _hand_as_typed(entry: Entry) -> str:
    if isinstance(entry.hand, Hand):
        return as_typed(entry.hand)
    return "" if entry.hand is None else signed(entry.hand)


def _hand_write(number: int, player_id: str, entry: Entry, base: int | None, only_the_hand: bool) -> Write:
    """Build the write for a player's entry. `only_the_hand` keeps the stored adjustment and note."""

    def change(game: Game) -> Game:
        written = replace(game.entry(number, player_id), hand=entry.hand) if only_the_hand else entry
        return game.with_entry(number, player_id, written)

    return Write(Cell(number, player_id), change, base)


def _apply_writes(game: Game, writes: list[Write]) -> Game:
    for write in writes:
        game = apply_write(game, write, write.base if isinstance(write.base, int) else None)
    return game


def _mark_conflicts(form: HoleForm, game: Game, writes: list[Write]) -> dict[str, Typed]:
    """Add an error to each field that another phone has changed, and update its base so that a second save wins.

    Returns the conflicting hands that were typed here, by player id.
    """
    typed = {}
    field: Field
    for write in writes:
        try:
            _apply_writes(game, [write])
        except ConflictError as conflict:
            cell = write.cell
            if cell.player:
                fields = form.hand_of(cell.player)
                field, base, advice = fields.hand, fields.base, _("Save again to keep yours.")
                hand = write.change(game).entry(cell.hole, cell.player).hand
                cards = score_hand(hand, game.rules) if isinstance(hand, Hand) else None
                typed[cell.player] = Typed(cards, hand if isinstance(hand, int) else None)
            else:
                out = game.went_out(cell.hole).player
                field, base = form.went_out, form.out_base
                advice = (
                    _("They chose {name}. Save again to keep yours.", name=game.player(out).name)
                    if out
                    else _("They chose nobody. Save again to keep yours.")
                )
            add_error(field, f"{conflict} {advice}")
            base.data = str(cell.read(game).version)
    return typed


def _render_page(stored: StoredGame, number: int, form: HoleForm, conflicts: dict[str, Typed] | None = None) -> str:
    scored = scorecard(stored.game)
    hole = scored.holes[number - 1]
    sample = as_typed(example_hand(scored.game.rules))
    page = {"hole": hole, "form": form, "conflicts": conflicts or {}, "sample": sample}
    return render_template("hole/page.html", stored=stored, scorecard=scored, **page)
