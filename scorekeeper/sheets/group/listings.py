"""What a group's printed standings say."""

from collections.abc import Mapping

from scorekeeper.golf.group.records import KindRecords, Period, Records
from scorekeeper.golf.group.results import length_of
from scorekeeper.golf.text import long_date, ordinal, signed, tenths
from scorekeeper.golf.wording.describe import in_brief
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.sheets.options import Listing, StandingsSheet

_MOST_KINDS = 4
_NONE = "–"


def standings_sheet(
    group: str, period: Period, records: Records, names: Mapping[str, str], paper: str
) -> StandingsSheet:
    """Put a group's records into words, ready to print. `names` has the name of each person to list, by id."""
    games = ngettext("{count} finished game", "{count} finished games", records.games)
    listings = [_wins_listing(records, names), *(_points_listing(kind, names) for kind in records.kinds[:_MOST_KINDS])]
    notes = [
        _("An average is points for each hole played. Points are compared only between games with the same rules.")
    ]
    if len(records.kinds) > _MOST_KINDS:
        notes.append(_("Points are listed for the {count} kinds of game played most.", count=_MOST_KINDS))
    caption = f"{_period_words(period)} · {games}"
    if not records.games:
        return StandingsSheet(group, caption, (), paper=paper)
    return StandingsSheet(group, caption, tuple(listings), " ".join(notes), paper)


def _period_words(period: Period) -> str:
    first, last = (long_date(date) if date else "" for date in period)
    if first and last:
        return first if first == last else _("From {first} to {last}", first=first, last=last)
    if first or last:
        return _("From {date}", date=first) if first else _("Until {date}", date=last)
    return _("All time")


def _wins_listing(records: Records, names: Mapping[str, str]) -> Listing:
    rows = []
    for place, person in records.ranking(without=records.tallies.keys() - names):
        tally = records.tally(person)
        rows.append((ordinal(place), names[person], *map(str, (tally.wins, tally.games, tally.longest_streak))))
    return Listing(_("Standings"), (_("Place"), _("Name"), _("Wins"), _("Games"), _("Longest streak")), tuple(rows))


def _points_listing(kind: KindRecords, names: Mapping[str, str]) -> Listing:
    """List averages and bests for one kind of game. Best games are of the length that the heading names."""
    averages = {person: average for person in names if (average := kind.tally(person).average) is not None}
    ranked = sorted(averages, key=averages.__getitem__)
    figures = [averages[person] for person in ranked]
    rules = kind.latest_rules
    best_games = kind.best_games.get(length_of(rules), {})
    rows = tuple(
        (
            ordinal(1 + figures.index(averages[person])),
            names[person],
            tenths(averages[person]),
            str(kind.tallies[person].holes),
            *(signed(bests[person].score) if person in bests else _NONE for bests in (best_games, kind.best_hands)),
        )
        for person in ranked
    )
    return Listing(
        in_brief(rules), (_("Place"), _("Name"), _("Average"), _("Holes"), _("Best game"), _("Best hand")), rows
    )
