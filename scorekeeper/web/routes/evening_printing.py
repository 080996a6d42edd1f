"""An evening's score sheets, its list by name and its results, each as a PDF and as a page for the browser to print."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import MissingError
from scorekeeper.golf.wording.group import group_title
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.group.evening import results_notice, seating_notice
from scorekeeper.sheets.options import BlankSheet, Sheet, TableSheets
from scorekeeper.store.groups.evenings import Evening
from scorekeeper.web.helpers.context import shared_origin
from scorekeeper.web.helpers.downloads import safe_title
from scorekeeper.web.helpers.evening_context import editable_evening_at, evening_at
from scorekeeper.web.helpers.paper import asked_paper
from scorekeeper.web.helpers.pdfs import pdf_or_print_page
from scorekeeper.web.serving.limits import limit_pdfs

blueprint = Blueprint("evening_printing", __name__, url_prefix="/groups/<link>/evenings/<date>")


@blueprint.get("/sheets.pdf", endpoint="sheets_pdf")
@blueprint.get("/sheets", endpoint="sheets_print")
@limit_pdfs
def sheets(link: str, date: str) -> ResponseReturnValue:
    """The score sheets of one `round`, by default the latest. A watch link is refused, as each holds an edit link."""
    evening, paper = editable_evening_at(link, date), asked_paper()
    wanted = request.args.get("round", evening.round, type=int)
    latest_games = {game.table: game for game in evening.games if game.table.round == wanted}
    origin = shared_origin() or request.host_url.rstrip("/")
    tables = tuple(
        BlankSheet(
            players=len(game.scorecard.players),
            names=tuple(standing.player.name for standing in game.scorecard.players),
            title=game.stored.game.title,
            rules=game.stored.game.rules,
            paper=paper,
            large_print=bool(request.args.get("large_print")),
            link=origin + url_for("games.page", token=game.stored.link),
            date=evening.date,
        )
        for game in latest_games.values()
        if game.stored.can_edit
    )
    if not tables:
        raise MissingError(_("Nobody has been seated for that evening and round."))
    name = _("{group} {date} sheets", group=safe_title(evening.group.name), date=evening.date)
    return _pdf_or_print_page(evening, TableSheets(name, tables), name, "sheets")


@blueprint.get("/seating.pdf", endpoint="seating_pdf")
@blueprint.get("/seating", endpoint="seating_print")
@limit_pdfs
def seating(link: str, date: str) -> ResponseReturnValue:
    """The list by name of where everyone sits in the latest round."""
    evening = evening_at(link, date)
    if not evening.seats:
        raise MissingError(_("Nobody has been seated for this evening yet."))
    seats = [(evening.people[person].name, game.table_name) for person, game in evening.seats.items()]
    sheet = seating_notice(_group_title(evening), evening.date, evening.round, seats, asked_paper())
    name = _("{group} {date} seating", group=safe_title(evening.group.name), date=evening.date)
    return _pdf_or_print_page(evening, sheet, name, "seating")


@blueprint.get("/results.pdf", endpoint="results_pdf")
@blueprint.get("/results", endpoint="results_print")
@limit_pdfs
def results(link: str, date: str) -> ResponseReturnValue:
    """The evening's winner and everyone's place."""
    evening = evening_at(link, date)
    if not evening.leaderboards:
        raise MissingError(_("Nobody has been seated for this evening yet."))
    sheet = results_notice(_group_title(evening), evening.date, evening.leaderboards, evening.is_over, asked_paper())
    name = _("{group} {date} results", group=safe_title(evening.group.name), date=evening.date)
    return _pdf_or_print_page(evening, sheet, name, "results")


def _group_title(evening: Evening) -> str:
    return group_title(evening.group.name, list(evening.people.values()))


def _pdf_or_print_page(evening: Evening, sheet: Sheet, name: str, page: str) -> ResponseReturnValue:
    return pdf_or_print_page(sheet, name, page, (_("Back to the evening"), f"../{evening.date}"))
