"""What a group's printed standings say."""

from collections.abc import Mapping

from scorekeeper.golf.group.records import KindRecords, Period, Records
from scorekeeper.golf.text import ordinal, signed, tenths
from scorekeeper.golf.wording.group import kind_name, length_name
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.golf.wording.season import period_words
from scorekeeper.sheets.options import Listing, StandingsSheet

_MOST_KINDS = 4
_NONE = "–"


def standings_sheet(
    group: str, period: Period, records: Records, names: Mapping[str, str], paper: str
) -> StandingsSheet:
    """Put a group's records into words, ready to print. `names` has the name of each person to list, by id."""
    games = ngettext("{count} finished game", "{count} finished games", records.games)
    ranked = {person: names[person] for _place, person in records.ranking(without=records.tallies.keys() - names)}
    listings = [_wins_listing(records, names), *(_points_listing(kind, ranked) for kind in records.kinds[:_MOST_KINDS])]
    notes = [
        _("An average is points for each hole played. Points are compared only between games with the same rules.")
    ]
    if len(records.kinds) > _MOST_KINDS:
        notes.append(_("Points are listed for the {count} kinds of game played most.", count=_MOST_KINDS))
    caption = f"{period_words(period)} · {games}"
    if not records.games:
        return StandingsSheet(group, caption, (), paper=paper)
    return StandingsSheet(group, caption, tuple(listings), " ".join(notes), paper)


def _wins_listing(records: Records, names: Mapping[str, str]) -> Listing:
    rows = []
    for place, person in records.ranking(without=records.tallies.keys() - names):
        tally = records.tally(person)
        rows.append((ordinal(place), names[person], *map(str, (tally.wins, tally.games, tally.longest_streak))))
    return Listing(_("Standings"), (_("Place"), _("Name"), _("Wins"), _("Games"), _("Longest streak")), tuple(rows))


def _points_listing(kind: KindRecords, names: Mapping[str, str]) -> Listing:
    """List averages and bests for one kind of game, in the order of `names`. It gives no places, which go by wins.

    An average is of every length of game. Best games are of the length played most, which their heading names.
    """
    length = max(kind.best_games, key=kind.games_by_length.__getitem__, default=None)
    bests = {_("Best game, {length}", length=length_name(*length)): kind.best_games[length]} if length else {}
    bests[_("Best hand")] = kind.best_hands
    rows = tuple(
        (
            "",
            name,
            tenths(average),
            str(kind.tally(person).holes),
            *(signed(best[person].score) if person in best else _NONE for best in bests.values()),
        )
        for person, name in names.items()
        if (average := kind.tally(person).average) is not None
    )
    return Listing(kind_name(kind.rules), ("", _("Name"), _("Average"), _("Holes"), *bests), rows)
