"""A group's year in review. Its standings and records come from the view behind the group's page, so the two agree."""

import datetime
from collections.abc import Iterator, Sequence
from itertools import pairwise

from scorekeeper.golf.errors import MissingError
from scorekeeper.golf.group.records import Best
from scorekeeper.golf.group.year import FEWEST_GAMES, FEWEST_MONTHS, is_worth_reviewing, months, whole_year
from scorekeeper.golf.text import MONTHS, long_date, signed, tenths
from scorekeeper.golf.wording.language import N_, _, ngettext
from scorekeeper.sheets.group.year_sheet import Award, YearMonth, YearRow, YearSheet
from scorekeeper.sheets.layout.fitting import unbroken
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.web.views.records import GroupView, StandingsRow


def year_sheet(groups: Groups, group: StoredGroup, year: int, paper: str) -> YearSheet:
    """Put a year into words, ready to print. Raises `MissingError` if it has too few games."""
    view, results = GroupView(groups, group, whole_year(year)), groups.results(group, whole_year(year))
    if not is_worth_reviewing(results):
        problem = N_("A year in review needs {games} finished games over {months} months, and {year} has fewer.")
        raise MissingError(_(problem, games=FEWEST_GAMES, months=FEWEST_MONTHS, year=year))
    rows = {row.person.id: _row(view, row) for row in view.standings}
    days = {one.evening for one in results} | {one.evening for one in groups.lone_results(group, view.period)}
    caption = [
        _("Our year of Golf"),
        ngettext("{count} game", "{count} games", view.records.games),
        ngettext("{count} evening", "{count} evenings", len(days)),
        ngettext("{count} player", "{count} players", len(rows)),
    ]
    latest = results[-1].date
    if latest and year >= datetime.date.today().year:
        caption.append(_("Until {date}", date=long_date(latest)))
    by_month = tuple(
        YearMonth(
            _(name), month.games, month.most_wins, tuple(row for key, row in rows.items() if key in month.winners)
        )
        for name, month in zip(MONTHS, months(results), strict=True)
    )
    awards, footnote = tuple(_awards(view)), " ".join(_footnotes(view))
    return YearSheet(view.title, year, " · ".join(caption), tuple(rows.values()), awards, by_month, footnote, paper)


def _footnotes(view: GroupView) -> Iterator[str]:
    """Yield a sentence for each thing on the page that would otherwise look like a mistake."""
    if any(one.tally.wins == other.tally.wins and one.place != other.place for one, other in pairwise(view.standings)):
        yield _("With equal wins, fewer games comes first, and then the lower average.")
    if view.records.kinds[1:]:
        yield _("Averages and bests are for these rules: {rules}.", rules=view.kind_name(view.records.kinds[0]))


def _row(view: GroupView, row: StandingsRow) -> YearRow:
    """A line of the standings, with the person's average in the kind of game that was played most."""
    average = view.records.kinds[0].tally(row.person.id).shown_average
    shown = "–" if average is None else tenths(average)
    return YearRow(row.place or 0, row.person.name, row.person.colour or 0, row.tally.wins, row.tally.games, shown)


def _awards(view: GroupView) -> Iterator[Award]:
    """Yield the year's records that the group's page shows. Scores are for the kind and length played most."""
    kind = view.records.kinds[0]

    def names(bests: Sequence[Best]) -> tuple[str, ...]:
        return tuple(view.people[best.person].name for best in bests)

    def date(bests: Sequence[Best]) -> str:
        return long_date(bests[0].date) if bests[0].date and len({best.date for best in bests}) == 1 else ""

    usual = [length for length, _games in kind.games_by_length.most_common(1)]
    for length, bests in view.best_games(kind):
        if bests[0] in kind.best_games.get(usual[0], {}).values():
            title = _("Best game, {length}", length=length) if length else _("Best game")
            yield Award(title, signed(bests[0].score), names(bests), date(bests))
    if bests := view.best_hands(kind):
        yield Award(_("Best hand"), signed(bests[0].score), names(bests), date(bests), view.hand_of(kind, bests[0]))
    if streaks := view.best_streaks():
        ended = streaks[0].last_win.date
        detail = _("Until {date}", date=long_date(ended)) if ended and len(streaks) == 1 else ""
        yield Award(_("Most wins in a row"), str(streaks[0].wins), tuple(one.person.name for one in streaks), detail)
    for pair in view.head_to_heads()[:1]:
        rivals = _("{one} against {other}", one=unbroken(pair.one.name), other=unbroken(pair.other.name))
        yield Award(_("The rivals"), f"{pair.ahead} – {pair.behind}", (rivals,), _("Who finished ahead"))
