"""The home page: start a game, import one, or find one again."""

import datetime
import hashlib
from contextlib import suppress

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, SelectField

from scorekeeper.golf import changes
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import FEWEST_PLAYERS, LONGEST_NAME, LONGEST_TITLE, MOST_PLAYERS, Game, new_game
from scorekeeper.golf.rules import STANDARD
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.store.games import StoredGame, new_token
from scorekeeper.web.api import dated
from scorekeeper.web.context import device, remembered, store
from scorekeeper.web.fields import LineField, add_error, choices
from scorekeeper.web.rules_form import RulesForm
from scorekeeper.web.rules_link import read_rules_parameter
from scorekeeper.wire.game_file import read_date, read_game_file, write_game_file

blueprint = Blueprint("home", __name__)
_SEATS = range(1, MOST_PLAYERS + 1)


class StartForm(RulesForm):
    players = SelectField(
        "Players", default="4", choices=choices({str(n): str(n) for n in _SEATS[FEWEST_PLAYERS - 1 :]})
    )
    dealer = SelectField("First to deal", default="1", choices=choices({str(n): f"Player {n}" for n in _SEATS}))
    title = LineField("Title", LONGEST_TITLE)
    today = HiddenField()
    """The phone's date: a hosted server may be in another time zone."""
    start_key = HiddenField(default=new_token)

    @property
    def name_fields(self) -> list[LineField]:
        return [getattr(self, f"name_{seat}") for seat in _SEATS]

    def game(self) -> Game | None:
        """None if the form has errors."""
        count = int(self.players.data) if self.players.validate(self) else MOST_PLAYERS
        for unused in self.name_fields[count:]:
            unused.data = ""
        if self.validate() and int(self.dealer.data) > count:
            add_error(self.dealer, f"There are only {count} players.")
        if self.errors:
            return None
        names = [field.data or "" for field in self.name_fields[:count]]
        game = new_game(names, self.rules, self.title.data or "", phone_date(self.today.data))
        return game if self.dealer.data == "1" else changes.choose_dealer(game, 1, f"p{self.dealer.data}")


for _seat in _SEATS:
    setattr(StartForm, f"name_{_seat}", LineField(f"Player {_seat}", LONGEST_NAME))


def phone_date(text: str | None) -> datetime.date:
    with suppress(GolfError):
        return read_date(text) or datetime.date.today()
    return datetime.date.today()


def _page(form: StartForm, games: list[StoredGame], **context: object) -> str:
    cards = sorted(((stored, scorecard(stored.game)) for stored in games), key=lambda pair: pair[1].finished)
    return render_template("home.html", form=form, games=cards, **context)


@blueprint.get("/")
def index() -> ResponseReturnValue:
    games = store().opened_on(device())
    last = None if "fresh" in request.args else next((stored.game for stored in games if stored.can_edit), None)
    rules, people = last.rules if last else STANDARD, _people(last) if last else {}
    if "rules" not in request.args:
        return _page(StartForm.showing(rules, people), games, remembered=last is not None)
    try:
        rules = read_rules_parameter(request.args["rules"])
    except GolfError as error:
        return _page(StartForm.showing(rules, people), games, problem=str(error)), 422
    return _page(StartForm.showing(rules, people), games, from_link=True)


@blueprint.post("/")
def start() -> ResponseReturnValue:
    if "preset" in request.form:
        form = StartForm.with_preset(request.form["preset"], request.form)
        return _page(form, store().opened_on(device()), rules_open=True)
    form = StartForm(request.form)
    game = form.game()
    if game is None:
        return _page(form, store().opened_on(device()), rules_open=form.has_rule_errors), 422
    # Two taps on Start send the same key and the same game.
    tap = hashlib.sha256(f"{form.start_key.data}{write_game_file(game)}".encode()).hexdigest()
    return redirect(url_for("games.page", token=remembered(store().create(game, tap)).link), 303)


@blueprint.get("/import")
def import_form() -> str:
    return render_template("import.html")


@blueprint.post("/import")
def import_file() -> ResponseReturnValue:
    upload = request.files.get("file")
    try:
        if not upload:
            raise GolfError("Choose a game file first.")
        if (upload.filename or "").lower().endswith((".csv", ".pdf")):
            raise GolfError("A CSV or PDF can’t be imported. In the game’s menu, choose “Export the game file”.")
        game = read_game_file(upload.read())
    except GolfError as error:
        return render_template("import.html", problem=str(error)), 422
    return redirect(url_for("games.page", token=remembered(store().create(dated(game))).link), 303)


@blueprint.get("/privacy")
def privacy() -> str:
    return render_template("privacy.html")


@blueprint.post("/forget")
def forget() -> ResponseReturnValue:
    store().forget(device())
    flash("The list of games on this phone is now empty. Their links still work.")
    return redirect(url_for("home.index"), 303)


def _people(game: Game) -> dict[str, str]:
    names = [player.name for player in changes.rematch(game, None).players]
    fields = {f"name_{seat}": name for seat, name in enumerate(names, 1) if name != f"Player {seat}"}
    return fields | {"players": str(len(names))}
