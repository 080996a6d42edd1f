"""The JSON API: a group's standings, and its saved seasons."""

from dataclasses import replace
from typing import Any

from flask import Blueprint

from scorekeeper.store.groups import seasons
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.web.helpers.json_api import body
from scorekeeper.web.helpers.seasons import requested_standings
from scorekeeper.wire.seasons import season_from_dict, season_to_dict, standings_to_dict

blueprint = Blueprint("api_seasons", __name__, url_prefix="/api/groups/<link>")


@blueprint.get("/standings")
def standings(link: str) -> dict[str, Any]:
    return standings_to_dict(requested_standings(groups().find(link)))


@blueprint.get("/seasons")
def index(link: str) -> dict[str, Any]:
    """Answer with the saved seasons, newest first."""
    return {"seasons": list(map(season_to_dict, seasons.saved_seasons(groups(), groups().find(link))))}


@blueprint.post("/seasons")
def create(link: str) -> tuple[dict[str, Any], int]:
    """Save the season in the body, and answer with it and its new id."""
    groups().find(link).editable()
    return season_to_dict(seasons.add_season(groups(), link, season_from_dict(body()))), 201


@blueprint.put("/seasons/<season_id>")
def change(link: str, season_id: str) -> dict[str, Any]:
    """Replace a season's name and values with those in the body."""
    groups().find(link).editable()
    season = replace(season_from_dict(body()), id=season_id)
    seasons.change_season(groups(), link, season)
    return season_to_dict(season)


@blueprint.delete("/seasons/<season_id>")
def delete(link: str, season_id: str) -> tuple[str, int]:
    seasons.delete_season(groups(), link, season_id)
    return "", 204
