"""The game's page, and what leads from it: sharing, exports, the rematch and the series."""

from contextlib import suppress
from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf import changes
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.series import records
from scorekeeper.store.errors import UnavailableError
from scorekeeper.web import charts
from scorekeeper.web.addresses import is_local, lan_urls
from scorekeeper.web.api import state_of
from scorekeeper.web.context import device, remembered, settings, store
from scorekeeper.web.downloads import download, file_name
from scorekeeper.web.home import phone_date
from scorekeeper.wire.game_file import write_game_file
from scorekeeper.wire.spreadsheet import write_csv

blueprint = Blueprint("games", __name__, url_prefix="/games/<token>")


def shared_origin() -> str | None:
    """Where other phones can reach this server; None if they can't."""
    if public_url := settings().public_url:
        return public_url.rstrip("/")
    if not is_local(urlsplit(request.host_url).hostname or "localhost"):
        return request.host_url.rstrip("/")
    return next(iter(lan_urls(settings().host, settings().port)), None)


@blueprint.get("")
def page(token: str) -> str:
    stored = store().find(token)
    # With the disk full the game must still open, so that the phone can go on keeping hands.
    with suppress(UnavailableError):
        remembered(stored)
    card = scorecard(stored.game)
    return render_template(
        "game/page.html",
        stored=stored,
        card=card,
        chart=charts.running_totals(card) if card.finished else None,
        state=state_of(stored),
        origin=shared_origin(),
    )


@blueprint.get("/chart")
def chart(token: str) -> str:
    """For a page on which the game has just finished."""
    return render_template("chart.html", chart=charts.running_totals(scorecard(store().find(token).game)))


@blueprint.get("/series")
def series(token: str) -> str:
    stored = store().find(token)
    games = store().series(stored)
    cards = [scorecard(other.game) for other in games]
    # Only edit links that this phone has opened already, and none at all under a watch link.
    known = [*store().opened_on(device()), stored] if stored.can_edit else []
    links = {other.id: other.link for other in (*games, *known)}
    found = records(cards)
    return render_template(
        "game/series.html",
        stored=stored,
        games=[(links[other.id], card) for other, card in zip(games, cards, strict=True)],
        records=found,
        chart=charts.totals_by_game(found) if sum(card.finished for card in cards) > 1 else None,
    )


@blueprint.get("/qr.svg")
def qr_code(token: str) -> Response:
    store().revision(token)
    origin = shared_origin()
    if origin is None:
        abort(404, "Other phones can’t reach this server; start it with --lan.")
    code = segno.make_qr(origin + url_for("games.page", token=token), error="m")
    svg = code.svg_inline(light="#fff", border=3, omitsize=True).replace(
        "<svg", '<svg xmlns="http://www.w3.org/2000/svg"'
    )
    return Response(svg, mimetype="image/svg+xml")


@blueprint.get("/game.json")
def export_json(token: str) -> Response:
    game = store().find(token).game
    return download(write_game_file(game).encode(), "application/json", file_name(game, "json"))


@blueprint.get("/game.csv")
def export_csv(token: str) -> Response:
    game = store().find(token).game
    return download(write_csv(scorecard(game)), "text/csv", file_name(game, "csv"))


@blueprint.post("/rematch")
def rematch(token: str) -> ResponseReturnValue:
    today = phone_date(request.form.get("today"))
    return redirect(url_for("games.page", token=store().rematch(token, lambda g: changes.rematch(g, today)).link), 303)


@blueprint.get("/next")
def follow_rematch(token: str) -> ResponseReturnValue:
    following = store().find_rematch(token)
    if following is None:
        abort(404, "This game has no rematch yet.")
    return redirect(url_for("games.page", token=following.link))
