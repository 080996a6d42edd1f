"""A season as JSON or as a query's parameters, and its standings as JSON."""

import datetime
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import LONGEST_TITLE, located
from scorekeeper.golf.group.records import Period
from scorekeeper.golf.group.season import MOST_EVENINGS, RankBy, Season, new_season_id
from scorekeeper.golf.group.season_ranking import SeasonStandings
from scorekeeper.golf.notation.dates import parse_date
from scorekeeper.golf.text import clean_line, listed, parse_number, quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.identity import read_id
from scorekeeper.wire.json_text import as_list, as_object, as_text

RANKING_KEYS = ("by", "best", "minimum")
_KEYS = ("id", "name", "from", "to", *RANKING_KEYS)


def season_from_values(values: Mapping[str, object]) -> Season:
    """Read `from`, `to`, `by`, `best` and `minimum`. One that is missing or blank has its default."""
    first, last = _read_date(values, "from"), _read_date(values, "to")
    if first and last and first > last:
        raise GolfError(_("The first date must not be after the last."))
    best, minimum = _read_count(values, "best", least=1), _read_count(values, "minimum", least=0)
    return Season(Period(first, last), _read_rank_by(values.get("by")), best, minimum or None)


def season_from_dict(data: object) -> Season:
    """Read a season to be saved, which needs a name. If it has no id, it gets a new one."""
    given = as_object(data, _("A season"), _KEYS)
    name = clean_line(as_text(given.get("name"), "“name”"), LONGEST_TITLE)
    if not name:
        raise GolfError(_("A season needs a name."))
    return replace(season_from_values(given), name=name, id=read_id(given.get("id")) or new_season_id())


def read_seasons(value: object) -> list[Season]:
    """Read a group file's list of seasons, which may be missing."""
    seasons = []
    for number, data in enumerate([] if value is None else as_list(value, "“seasons”"), 1):
        with located(_("Season {number}", number=number)):
            seasons.append(season_from_dict(data))
    return seasons


def season_to_dict(season: Season) -> dict[str, Any]:
    first, last = (date.isoformat() if date else None for date in season.period)
    values = season.id, season.name, first, last, season.by.value, season.best, season.minimum
    return dict(zip(_KEYS, values, strict=True))


def standings_to_dict(standings: SeasonStandings) -> dict[str, Any]:
    people = [
        {
            "id": row.person.id,
            "name": row.person.name,
            "evenings": len(row.evenings),
            "figure": int(row.figure) if row.figure.denominator == 1 else float(row.figure),
            "place": row.place,
        }
        for row in standings.rows
    ]
    return {"people": people}


def _read_date(values: Mapping[str, object], key: str) -> datetime.date | None:
    text = as_text(values.get(key), f"“{key}”").strip()
    with located(f"“{key}”"):
        return parse_date(text) if text else None


def _read_rank_by(value: object) -> RankBy:
    """Read what a season is ranked by. Blank means the average."""
    text = as_text(value, "“by”").strip()
    try:
        return RankBy(text or RankBy.AVERAGE)
    except ValueError:
        ways = listed((f"“{way}”" for way in RankBy), "or")
        raise GolfError(_("“by” must be {ways}, not {given}.", ways=ways, given=quoted(text))) from None


def _read_count(values: Mapping[str, object], key: str, least: int) -> int | None:
    """Read a number of evenings, which a query gives as text."""
    text = "" if values.get(key) is None else str(values[key]).strip()
    count = parse_number(text)
    if text and (count is None or not least <= count <= MOST_EVENINGS):
        limits = {"least": least, "most": MOST_EVENINGS, "given": quoted(values[key])}
        raise GolfError(
            _("“{key}” must be a number of evenings from {least} to {most}, not {given}.", key=key, **limits)
        )
    return count
