"""An evening's score sheets and a group's standings, each as a PDF and as a page for the browser to print."""

import re
from urllib.parse import urlencode

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.golf.group.records import unranked_people
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.group import group_title
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.group.listings import standings_sheet
from scorekeeper.sheets.options import BlankSheet, Sheet, TableSheets
from scorekeeper.sheets.render.markup import plan_sheet
from scorekeeper.web.helpers.context import shared_origin
from scorekeeper.web.helpers.downloads import safe_title
from scorekeeper.web.helpers.group_context import groups, requested_period
from scorekeeper.web.helpers.paper import asked_paper
from scorekeeper.web.helpers.pdfs import pdf_answer, print_answer
from scorekeeper.web.serving.limits import limit_pdfs
from scorekeeper.web.views.evenings import evening_date, evening_games
from scorekeeper.web.views.year_review import year_sheet

blueprint = Blueprint("group_printing", __name__, url_prefix="/groups/<link>")


@blueprint.get("/evenings/<date>/sheets.pdf", endpoint="sheets_pdf")
@blueprint.get("/evenings/<date>/sheets", endpoint="sheets_print")
@limit_pdfs
def sheets(link: str, date: str) -> ResponseReturnValue:
    """The score sheets of one `round`, by default the latest. A watch link is refused, as each holds an edit link."""
    group, day, paper = groups().find(link).editable(), evening_date(date), asked_paper()
    games = evening_games(group, day)
    wanted = request.args.get("round", games[-1].round if games else 0, type=int)
    origin = shared_origin() or request.host_url.rstrip("/")
    tables = tuple(
        BlankSheet(
            players=len(game.scorecard.players),
            names=tuple(standing.player.name for standing in game.scorecard.players),
            title=game.stored.game.title,
            rules=game.stored.game.rules,
            paper=paper,
            link=origin + url_for("games.page", token=game.stored.link),
            date=day,
        )
        for game in games
        if game.round == wanted and game.stored.can_edit
    )
    if not tables:
        raise MissingError(_("Nobody has been seated for that evening and round."))
    name = _("{group} {date} sheets", group=safe_title(group.name), date=day)
    return _pdf_or_print_page(TableSheets(name, tables), name, "sheets", (_("Back to the evening"), f"../{day}"))


@blueprint.get("/standings.pdf", endpoint="standings_pdf")
@blueprint.get("/standings", endpoint="standings_print")
@limit_pdfs
def standings(link: str) -> ResponseReturnValue:
    """The group's standings for the requested period, as a PDF or a print page."""
    group, period = groups().find(link), requested_period()
    people = groups().people(group)
    title, unranked = group_title(group.name, people), unranked_people(people, period)
    names = {person.id: person.name for person in people if person.id not in unranked}
    sheet = standings_sheet(title, period, groups().records(group, period), names, asked_paper())
    return _pdf_or_print_page(
        sheet, _("{group} standings", group=safe_title(title)), "standings", (_("Back to the group"), "back")
    )


@blueprint.get("/year-in-review.pdf", endpoint="year_pdf")
@blueprint.get("/year-in-review", endpoint="year_print")
@limit_pdfs
def year_in_review(link: str) -> ResponseReturnValue:
    """One page about the `year` that is asked for, as a PDF or a print page."""
    group, text = groups().find(link), request.args.get("year", "")
    if not re.fullmatch("[1-9][0-9]{0,3}", text):
        raise GolfError(_("The year must be a number such as 2026, not {given}.", given=quoted(text)))
    sheet = year_sheet(groups(), group, int(text), asked_paper())
    name = _("{group} {year} in review", group=safe_title(sheet.title), year=sheet.year)
    return _pdf_or_print_page(sheet, name, "year-in-review", (_("Back to the group"), "back"))


@blueprint.get("/back")
def back_to_group(link: str) -> ResponseReturnValue:
    """Redirect to the group's page, so that a print page can lead there by a relative link."""
    return redirect(url_for("groups.page", link=groups().find(link).link))


def _pdf_or_print_page(sheet: Sheet, name: str, page: str, back: tuple[str, str]) -> ResponseReturnValue:
    """Send a PDF if the path ends in `.pdf`, or else a print page, whose relative links hide the group's link."""
    query = urlencode({key: value for key, value in request.args.items() if key != "pdf"})
    if request.path.endswith(".pdf"):
        return pdf_answer(sheet, f"{name}.pdf", f"{page}?{query}")
    return print_answer(plan_sheet(sheet), [back], f"{page}.pdf?{query}")
