"""Stores a group's saved seasons, and ranks any season from the group's stored results."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.golf.group.records import Period
from scorekeeper.golf.group.season import MOST_SEASONS, RankBy, Season, new_season_id, newest_first, season_on
from scorekeeper.golf.group.season_ranking import SeasonStandings, rank_season
from scorekeeper.golf.names import name_key
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.store.locks import retry_on_deadlock
from scorekeeper.store.schema import seasons


def season_standings(groups: Groups, group: StoredGroup, season: Season) -> SeasonStandings:
    """Rank a season, which need not be a saved one."""
    # All results are passed, because a game's evening may be in the season when its own date is not.
    ranked = rank_season(season, groups.people(group), groups.results(group), groups.lone_results(group, season.period))
    return replace(ranked, undecided_games=groups.count_undecided(group, season.period))


def saved_seasons(groups: Groups, group: StoredGroup) -> list[Season]:
    """The group's seasons, newest first."""
    with groups.database.reading() as connection:
        return _seasons_in(connection, group.id)


def find_season(groups: Groups, group: StoredGroup, season_id: str) -> Season:
    return _find_or_raise(saved_seasons(groups, group), season_id)


def current_season(groups: Groups, group: StoredGroup, today: datetime.date) -> Season | None:
    """The saved season that today is in, or else the one in which the group last played, or else None."""
    saved = saved_seasons(groups, group)
    if not saved:
        return None
    if running := season_on(saved, today):
        return running
    dates = [game.evening for game in groups.results(group)] + [lone.evening for lone in groups.lone_results(group)]
    last_played = max((date for date in dates if date and date <= today), default=None)
    return season_on(saved, last_played) if last_played else None


@retry_on_deadlock
def add_season(groups: Groups, link: str, season: Season) -> Season:
    """Save a season, and return it with its new id."""
    season = replace(season, id=new_season_id())
    with groups.changing(link) as (connection, group):
        _check_name_is_free(season, _seasons_in(connection, group.id))
        add_missing_seasons(connection, group.id, [season])
    return season


@retry_on_deadlock
def change_season(groups: Groups, link: str, season: Season) -> None:
    """Replace the saved season that has this one's id."""
    with groups.changing(link) as (connection, group):
        saved = _seasons_in(connection, group.id)
        saved.remove(_find_or_raise(saved, season.id))
        _check_name_is_free(season, saved)
        row = seasons.update().where(seasons.c.group_id == group.id, seasons.c.id == season.id)
        connection.execute(row.values(_column_values(season)))


@retry_on_deadlock
def delete_season(groups: Groups, link: str, season_id: str) -> None:
    """Forget a season. Its games are kept."""
    with groups.changing(link) as (connection, group):
        _find_or_raise(_seasons_in(connection, group.id), season_id)
        connection.execute(seasons.delete().where(seasons.c.group_id == group.id, seasons.c.id == season_id))


def add_missing_seasons(connection: sa.Connection, group_id: int, offered: Iterable[Season]) -> None:
    """Store the seasons whose ids and names the group lacks. The group must be locked."""
    saved = _seasons_in(connection, group_id)
    for season in offered:
        if any(other.id == season.id or name_key(other.name) == name_key(season.name) for other in saved):
            continue
        if len(saved) >= MOST_SEASONS:
            raise GolfError(_("A group can have at most {most} seasons.", most=MOST_SEASONS))
        connection.execute(seasons.insert().values(group_id=group_id, **_column_values(season)))
        saved.append(season)


def _seasons_in(connection: sa.Connection, group_id: int) -> list[Season]:
    return newest_first(
        Season(Period(row.first_date, row.last_date), RankBy(row.rank_by), row.best, row.minimum, row.name, row.id)
        for row in connection.execute(seasons.select().where(seasons.c.group_id == group_id))
    )


def _column_values(season: Season) -> dict[str, Any]:
    return {
        "id": season.id,
        "name": season.name,
        "first_date": season.period.first,
        "last_date": season.period.last,
        "rank_by": season.by.value,
        "best": season.best,
        "minimum": season.minimum,
    }


def _find_or_raise(saved: Iterable[Season], season_id: str) -> Season:
    for season in saved:
        if season.id == season_id:
            return season
    raise MissingError(_("The group has no such season. It may have been deleted."))


def _check_name_is_free(season: Season, others: Iterable[Season]) -> None:
    if any(name_key(other.name) == name_key(season.name) for other in others):
        raise GolfError(_("The group already has a season called {name}.", name=quoted(season.name)))
