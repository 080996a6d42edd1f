"""A group's standings and its year in review, each as a PDF and as a page for the browser to print."""

import re

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.records import unranked_people
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.group import group_title
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.group.listings import standings_sheet
from scorekeeper.sheets.group.season_grid import season_sheet
from scorekeeper.sheets.options import SeasonSheet, StandingsSheet
from scorekeeper.web.helpers.downloads import safe_title
from scorekeeper.web.helpers.group_context import groups, requested_period
from scorekeeper.web.helpers.paper import asked_paper
from scorekeeper.web.helpers.pdfs import pdf_or_print_page
from scorekeeper.web.helpers.seasons import asks_for_season, requested_standings
from scorekeeper.web.serving.limits import limit_pdfs
from scorekeeper.web.views.year_review import year_sheet

blueprint = Blueprint("group_printing", __name__, url_prefix="/groups/<link>")


@blueprint.get("/standings.pdf", endpoint="standings_pdf")
@blueprint.get("/standings", endpoint="standings_print")
@limit_pdfs
def standings(link: str) -> ResponseReturnValue:
    """A season's grid, or else the table of wins for the requested period, as a PDF or a print page."""
    group = groups().find(link)
    people = groups().people(group)
    title = group_title(group.name, people)
    sheet: SeasonSheet | StandingsSheet
    if asks_for_season():
        sheet = season_sheet(title, requested_standings(group), asked_paper())
    else:
        period = requested_period()
        unranked = unranked_people(people, period)
        names = {person.id: person.name for person in people if person.id not in unranked}
        sheet = standings_sheet(title, period, groups().records(group, period), names, asked_paper())
    name = _("{group} standings", group=safe_title(sheet.title))
    return pdf_or_print_page(sheet, name, "standings", (_("Back to the group"), "back"))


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
    return pdf_or_print_page(sheet, name, "year-in-review", (_("Back to the group"), "back"))


@blueprint.get("/back")
def back_to_group(link: str) -> ResponseReturnValue:
    """Redirect to the group's page, so that a print page can lead there by a relative link."""
    return redirect(url_for("groups.page", link=groups().find(link).link))
