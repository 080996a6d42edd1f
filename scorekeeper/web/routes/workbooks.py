"""A group, or one of its seasons, as a workbook to download."""

from flask import Blueprint, Response

from scorekeeper.golf.group.records import ALL_TIME, unranked_people
from scorekeeper.golf.wording.group import group_title
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.exporting import games_of
from scorekeeper.web.helpers.downloads import download, safe_title
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.web.helpers.group_files import turn_in_queue
from scorekeeper.web.helpers.seasons import requested_standings
from scorekeeper.wire.workbook.writing import group_workbook, season_workbook

blueprint = Blueprint("workbooks", __name__, url_prefix="/groups/<link>")

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@blueprint.get("/group.xlsx", endpoint="group")
def whole_group(link: str) -> Response:
    group = groups().find(link)
    with turn_in_queue():
        records, lone_results, people = groups().records(group), groups().lone_results(group), groups().people(group)
        names, unranked = {person.id: person.name for person in people}, unranked_people(people, ALL_TIME)
        content = group_workbook(names, records, unranked, games_of(groups(), group), lone_results)
    return download(content, _XLSX, f"{safe_title(group_title(group.name, people))}.xlsx")


@blueprint.get("/standings.xlsx")
def standings(link: str) -> Response:
    """Download a workbook with the requested season's grid, and the games that count in it."""
    group = groups().find(link)
    ranked, people = requested_standings(group), groups().people(group)
    title = ranked.season.name or group_title(group.name, people)
    games = games_of(groups(), group, watch_tokens={game.game for game in ranked.games})
    with turn_in_queue():
        content = season_workbook(title, {person.id: person.name for person in people}, ranked, games)
    return download(content, _XLSX, _("{group} standings", group=safe_title(title)) + ".xlsx")
