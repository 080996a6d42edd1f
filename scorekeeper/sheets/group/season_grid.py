"""Puts a season's standings into words, as the grid of people by evenings that its page and its PDF both show."""

import datetime
from collections.abc import Sequence

from babel.dates import get_month_names

from scorekeeper.golf.group.season_ranking import Attendance, SeasonStandings
from scorekeeper.golf.wording.language import _, current_language
from scorekeeper.golf.wording.season import (
    figure_decimals,
    figure_heading,
    how_places_are_decided,
    number_text,
    season_caption,
    what_was_left_out,
)
from scorekeeper.sheets.options import EveningHeading, SeasonCell, SeasonLine, SeasonSheet

MOST_EVENINGS_SHOWN = 60
"""More than a year of weekly play. A longer season still counts every evening, and its workbook has them all."""


def season_sheet(group: str, standings: SeasonStandings, paper: str = "letter") -> SeasonSheet:
    """Put a season's standings into words. `group` is the group's title, which heads a season that has no name."""
    season, dates, decimals = standings.season, standings.dates[-MOST_EVENINGS_SHOWN:], figure_decimals(standings)
    lines = tuple(
        SeasonLine(
            place=row.place,
            person=row.person.id,
            name=row.person.name,
            figure=number_text(row.figure, decimals),
            evenings=len(row.evenings),
            cells=tuple(_cell(row.evenings.get(date)) for date in dates),
        )
        for row in standings.rows
    )
    notes = []
    if any(cell.dropped for line in lines for cell in line.cells):
        notes.append(_("Evenings in brackets are dropped."))
    if len(dates) < len(standings.dates):
        shown = {"count": len(dates), "all": len(standings.dates)}
        notes.append(_("All {all} evenings count, but only the latest {count} are shown.", **shown))
    return SeasonSheet(
        title=season.name or group,
        group=group if season.name else "",
        caption=season_caption(standings),
        how=how_places_are_decided(season),
        notes=" ".join(notes + what_was_left_out(standings)),
        figure_heading=figure_heading(season.by),
        evenings=_headings(dates),
        lines=lines,
        paper=paper,
    )


def _cell(evening: Attendance | None) -> SeasonCell:
    if evening is None:
        return SeasonCell()
    text = number_text(evening.worth)
    return SeasonCell(f"({text})" if evening.dropped else text, evening.dropped)


def _headings(dates: Sequence[datetime.date]) -> tuple[EveningHeading, ...]:
    """Each evening's day and month. The years are given only if a month could otherwise be either of two."""
    months = get_month_names("abbreviated", locale=current_language().code.partition("-")[0])
    needs_years = len({(date.year, date.month) for date in dates}) > len({date.month for date in dates})
    return tuple(EveningHeading(date, months[date.month], str(date.year) if needs_years else "") for date in dates)
