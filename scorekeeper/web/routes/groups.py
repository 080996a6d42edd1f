"""A group's pages, which either of its links opens: its records, its games and each person."""

import datetime

from flask import Blueprint, Response, render_template, request, url_for

from scorekeeper.golf.scorecard import scorecard
from scorekeeper.store.groups.access import was_made_from_series
from scorekeeper.store.groups.evenings import latest_club_evening
from scorekeeper.web.helpers.context import device, shared_origin
from scorekeeper.web.helpers.downloads import qr_code
from scorekeeper.web.helpers.group_context import groups, requested_period
from scorekeeper.web.helpers.group_files import download_group
from scorekeeper.web.helpers.person_page import person_page
from scorekeeper.web.helpers.seasons import seasons_on_group_page
from scorekeeper.web.views.records import LATEST_GAMES, GroupView

blueprint = Blueprint("groups", __name__, url_prefix="/groups/<link>")

_GAMES_ON_A_PAGE = 50


@blueprint.get("")
def page(link: str) -> str:
    """Show the group's records and latest games, and remember the group on this phone."""
    group, period = groups().find(link), requested_period()
    groups().remember(device(), group)
    latest = [stored for stored, _people in groups().games(group, period, LATEST_GAMES)]
    latest_evening = latest_club_evening(groups(), group)
    return render_template(
        "groups/page.html",
        group=group,
        view=GroupView(groups(), group, period),
        games=[(stored, scorecard(stored.game)) for stored in latest],
        latest_evening=latest_evening,
        evening_is_on=latest_evening is not None and (datetime.date.today() - latest_evening).days <= 1,
        link_was_exposed=group.can_edit and was_made_from_series(groups(), group),
        **seasons_on_group_page(group),
    )


@blueprint.get("/games")
def games(link: str) -> str:
    """Show one page of the group's games, newest first."""
    group, period = groups().find(link), requested_period()
    number = min(max(request.args.get("page", 1, type=int), 1), 1000)
    found = groups().games(group, period, _GAMES_ON_A_PAGE + 1, (number - 1) * _GAMES_ON_A_PAGE)
    return render_template(
        "groups/games.html",
        group=group,
        view=GroupView(groups(), group, period),
        games=[(stored, scorecard(stored.game)) for stored, _people in found[:_GAMES_ON_A_PAGE]],
        number=number,
        has_older=len(found) > _GAMES_ON_A_PAGE,
    )


@blueprint.get("/people/<person_id>")
def person(link: str, person_id: str) -> str:
    """Show one person's records."""
    return person_page(link, person_id)


@blueprint.get("/share")
def share(link: str) -> str:
    """Show the page for sharing the group's links."""
    return render_template("groups/share.html", group=groups().find(link), origin=shared_origin())


@blueprint.get("/qr.svg")
def qr(link: str) -> Response:
    """A QR code of this link to the group."""
    return qr_code(url_for(".page", link=groups().find(link).link))


@blueprint.get("/group.json")
def export(link: str) -> Response:
    """Download the group's file."""
    return download_group(groups().find(link))
