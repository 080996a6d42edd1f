"""The game's page, and what leads from it: sharing, exports, the rematch and the series."""

from contextlib import suppress

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf import changes
from scorekeeper.golf.group.series import series_people
from scorekeeper.golf.scorecard import Scorecard, scorecard
from scorekeeper.golf.wording.language import ENGLISH, _, current_language, speaking
from scorekeeper.store.errors import UnavailableError
from scorekeeper.store.games import StoredGame
from scorekeeper.store.groups.auto_grouping import group_rematch
from scorekeeper.store.groups.colours import in_peoples_colours
from scorekeeper.web.helpers import downloads
from scorekeeper.web.helpers.context import device, remembered, shared_origin, store
from scorekeeper.web.helpers.dates import phone_date
from scorekeeper.web.helpers.downloads import download, file_name, list_separator
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.web.helpers.json_api import state_of
from scorekeeper.web.serving.limits import limit_new_games
from scorekeeper.web.views import charts
from scorekeeper.web.views.board import Board
from scorekeeper.web.views.records import LATEST_GAMES
from scorekeeper.web.views.series import SeriesView
from scorekeeper.wire.game_file import write_game_file
from scorekeeper.wire.spreadsheet import write_csv

blueprint = Blueprint("games", __name__, url_prefix="/games/<token>")


@blueprint.get("")
def page(token: str) -> str:
    """Show the game, and add it to the list on this phone's home page."""
    stored = store().find(token)
    # With the disk full the game must still open, so that the phone can go on keeping hands.
    with suppress(UnavailableError):
        remembered(stored)
    scored = scorecard(in_peoples_colours(store().database, stored).game)
    return render_template(
        "game/page.html",
        stored=stored,
        scorecard=scored,
        board=Board(scored),
        just_scored=next((hole for hole in scored.holes if hole.number == request.args.get("scored", type=int)), None),
        chart=charts.running_totals(scored) if scored.decided and not scored.by_totals else None,
        state=state_of(stored),
        origin=shared_origin(),
    )


@blueprint.get("/chart")
def chart(token: str) -> str:
    """The game's chart, as an SVG element."""
    stored = in_peoples_colours(store().database, store().find(token))
    return render_template("chart.html", chart=charts.running_totals(scorecard(stored.game)))


@blueprint.get("/series")
def series(token: str) -> ResponseReturnValue:
    """Redirect to the game's group if this phone has opened it, or else show the records of its series."""
    stored = store().find(token)
    if group := groups().opened_group_of(device(), stored):
        return redirect(url_for("groups.page", link=group.link if stored.can_edit else group.watch_token))
    games = _games_in_reach(stored)
    view = SeriesView({game.watch_token: scored for game, scored in games}, token)
    return render_template("game/series.html", view=view, games=games)


@blueprint.get("/series/people/<int:number>")
def series_person(token: str, number: int) -> str:
    """One person's records in this game and its rematches. People are numbered in the order that they first played."""
    games = _games_in_reach(store().find(token))
    view = SeriesView({game.watch_token: scored for game, scored in games}, token)
    person = dict(enumerate(view.people.values(), 1)).get(number) or abort(404)
    theirs = [(game, scored) for game, scored in games if person.id in {one.id for one in series_people([scored])}]
    latest = theirs[::-1][:LATEST_GAMES]
    return render_template("game/series_person.html", view=view, person=person, games=latest, token=token)


def _games_in_reach(stored: StoredGame) -> list[tuple[StoredGame, Scorecard]]:
    """The games of this one's series that the phone may see, oldest first. Only those it can edit have edit links."""
    opened = [other for other in (*store().opened_on(device()), stored) if other.series == stored.series]
    # A link leads on to rematches and never back, so earlier games show only if this phone has opened them.
    first_id = min(other.id for other in opened)
    # A page under a watch link never holds an edit link.
    with_own_link = {other.id: other for other in opened if stored.can_edit}
    games = [with_own_link.get(other.id, other) for other in store().series(stored) if other.id >= first_id]
    return [(game, scorecard(game.game)) for game in games]


@blueprint.get("/qr.svg")
def qr_code(token: str) -> Response:
    """A QR code of this link to the game. An unknown link is a 404."""
    store().revision(token)
    return downloads.qr_code(url_for("games.page", token=token))


@blueprint.get("/game.json")
def export_json(token: str) -> Response:
    game = store().find(token).game
    return download(write_game_file(game).encode(), "application/json", file_name(game, "json"))


@blueprint.get("/game.csv")
def export_csv(token: str) -> Response:
    """The game as a CSV: in English with commas, or with `?local` in the reader's language and separator."""
    game, is_local = store().find(token).game, "local" in request.args
    with speaking(current_language() if is_local else ENGLISH):
        content = write_csv(scorecard(game), list_separator() if is_local else ",")
    return download(content, "text/csv", file_name(game, "csv"))


@blueprint.post("/rematch")
@limit_new_games
def rematch(token: str) -> ResponseReturnValue:
    """Redirect to the game's rematch, which is created if there is none and may join one of this phone's groups."""
    today = phone_date(request.form.get("today"))
    following = store().rematch(token, lambda game: changes.rematch(game, today))
    group_rematch(groups(), device(), token, following)
    return redirect(url_for("games.page", token=following.link), 303)


@blueprint.get("/next")
def follow_rematch(token: str) -> ResponseReturnValue:
    """Redirect to the latest of this game's rematches."""
    following = store().latest_rematch(token)
    if following is None:
        abort(404, _("This game has no rematch yet."))
    return redirect(url_for("games.page", token=following.link))
