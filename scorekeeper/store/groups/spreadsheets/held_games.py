"""Loads the few of a group's games that a file's scores could be, so that the others need not be scored."""

import datetime
from collections.abc import Collection, Iterable, Iterator, Set
from typing import NamedTuple

import sqlalchemy as sa

from scorekeeper.golf.group.recognising import Scores, scores_of
from scorekeeper.golf.group.results import Result
from scorekeeper.golf.scorecard import Scorecard, scorecard
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.rows import (
    EDIT_TOKEN,
    EVENING,
    GROUP_GAMES,
    PLAYED_ORDER,
    in_batches,
    seats_in,
)
from scorekeeper.store.rows import StoredGame, readable_games
from scorekeeper.store.schema import games, group_games

_DATE_SLIP = 31
"""A stored game is compared with the file if its date is within this many days of one of the file's."""


class HeldGame(NamedTuple):
    """A game that the group has."""

    stored: StoredGame
    file_id: str
    evening: datetime.date | None
    people: dict[str, str]
    scores: Scores


def with_same_totals(played: Iterable[Result], scorecards: Iterable[Scorecard]) -> set[str]:
    """The watch tokens of the played games that have the same totals as one of the scorecards."""
    totals = {frozenset(standing.total for standing in card.players) for card in scorecards}
    return {result.game for result in played if frozenset(one.total for one in result.outcomes) in totals}


def games_to_compare(
    groups: Groups, group_id: int, dates: Collection[datetime.date | None], imported: Set[str], alike: Set[str]
) -> Iterator[HeldGame]:
    """The group's games that scores with these dates could be. An undated game could be any.

    A file's date may have been corrected by years, so a game that is both `imported` (by file id) and `alike`
    (by watch token) counts whatever its date.
    """
    listing = sa.select(games.c.id, group_games.c.date, EVENING, group_games.c.file_id, games.c.watch_token)
    listing = listing.select_from(GROUP_GAMES).where(group_games.c.group_id == group_id)
    with groups.database.reading() as connection:
        listed = connection.execute(listing.order_by(*PLAYED_ORDER)).all()
    days = {date.toordinal() + slip for date in dates if date for slip in range(-_DATE_SLIP, _DATE_SLIP + 1)}
    near = [
        game
        for game, date, evening, file_id, watch_token in listed
        if None in dates
        or not date
        or date.toordinal() in days
        or evening in dates
        or (file_id in imported and watch_token in alike)
    ]
    query = sa.select(games, EDIT_TOKEN, group_games.c.file_id, EVENING.label("its_evening")).select_from(GROUP_GAMES)
    for batch in in_batches(near):
        with groups.database.reading() as connection:
            rows = connection.execute(query.where(games.c.id.in_(batch)).order_by(*PLAYED_ORDER)).all()
            seated = seats_in(connection, batch)
        for row in rows:
            for stored in readable_games([row], "edit_token"):
                scores = scores_of(scorecard(stored.game), seated[row.id])
                yield HeldGame(stored, row.file_id, row.its_evening, seated[row.id], scores)
