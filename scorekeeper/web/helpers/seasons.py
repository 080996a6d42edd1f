"""The season that a request asks for, or that a group's page shows unasked."""

import datetime

from flask import request

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.season_ranking import SeasonStandings
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.group.season_grid import season_sheet
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.store.groups.seasons import current_season, find_season, saved_seasons, season_standings
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.wire.seasons import RANKING_KEYS, season_from_values


def asks_for_season() -> bool:
    """Whether the request names a saved season or a way to rank. Dates alone ask only for the table of wins."""
    return any(request.args.get(key) for key in ("season", *RANKING_KEYS))


def requested_standings(group: StoredGroup) -> SeasonStandings:
    """Rank the saved season in the request's `season` argument, or else the one that its other arguments describe."""
    if not (season_id := request.args.get("season")):
        return season_standings(groups(), group, season_from_values(request.args))
    if any(request.args.get(key) for key in ("from", "to", *RANKING_KEYS)):
        raise GolfError(_("A saved season has its own dates and way to rank, so give “season” alone."))
    return season_standings(groups(), group, find_season(groups(), group, season_id))


def seasons_on_group_page(group: StoredGroup) -> dict[str, object]:
    """The group page's variables about seasons. The current season's grid is left out if dates are asked for."""
    season = current_season(groups(), group, datetime.date.today())
    is_shown = "from" not in request.args and "to" not in request.args
    sheet = season_sheet("", season_standings(groups(), group, season)) if season and is_shown else None
    return {"has_seasons": bool(season or saved_seasons(groups(), group)), "season": season, "season_sheet": sheet}
