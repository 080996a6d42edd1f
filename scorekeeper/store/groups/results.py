"""Each game's result is stored beside it, so that a group's records can be added up without scoring any game.

Saving a hand only marks the result as stale. It is calculated again when the group is next read.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa

from scorekeeper.golf.game import Game
from scorekeeper.golf.group.results import Outcome, outcomes, stopped_after
from scorekeeper.golf.group.tables import fits_evening
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.store.database import Database
from scorekeeper.store.groups.membership import delete_unused_people
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import (
    GROUP_GAMES,
    TABLE_COLUMNS,
    StoredGroup,
    date_in_group,
    drawn_table,
    find_group,
    in_batches,
    mark_records_changed,
    new_stamp,
    seats_in,
    table_values,
)
from scorekeeper.store.groups.seating import renamed_seats, settle_seats
from scorekeeper.store.locks import lock_games, retry_on_deadlock
from scorekeeper.store.rows import readable_game
from scorekeeper.store.schema import games, group_games

_TRIES = 3
_UPDATE_RESULT = group_games.update().where(group_games.c.game_id == sa.bindparam("game"))


class ScoredGame(NamedTuple):
    game: Game
    finished: bool
    outcomes: tuple[Outcome, ...] | None
    """By seat, with no person filled in. None until the game is decided."""
    stopped_after: int | None = None


def score(game: Game) -> ScoredGame:
    """Score a game for its group's records. Call it outside any transaction, as many wild cards can take seconds."""
    scored = scorecard(game)
    return ScoredGame(game, scored.finished, outcomes(scored, {}) if scored.decided else None, stopped_after(scored))


def result_columns(scored: ScoredGame | None, people: Mapping[str, str]) -> dict[str, Any]:
    """The values that store a result in `group_games`. `scored` is None for a damaged game."""
    result = None
    if scored and scored.outcomes:
        by_seat = zip(scored.game.players, scored.outcomes, strict=True)
        lines = [(people.get(player.id), *outcome[1:]) for player, outcome in by_seat]
        result = orjson.dumps([scored.game.extra_holes, lines, scored.stopped_after]).decode()
    return {"result": result, "finished": bool(scored and scored.finished), "stamp": new_stamp(), "stale": 0}


def stale_game_ids(connection: sa.Connection, group_id: int) -> list[int]:
    """Return the ids of the group's games whose stored results need computing again."""
    query = sa.select(group_games.c.game_id).where(group_games.c.group_id == group_id, group_games.c.stale == 1)
    return list(connection.scalars(query.order_by(group_games.c.game_id)))


def refresh_results(database: Database, group: StoredGroup, game_ids: Sequence[int]) -> None:
    """Score these games and store their results. A game that keeps changing meanwhile is left for the next read."""
    for _try in range(_TRIES):
        game_ids = [game_id for batch in in_batches(game_ids) for game_id in _refresh_batch(database, group, batch)]


@retry_on_deadlock
def _refresh_batch(database: Database, group: StoredGroup, game_ids: Sequence[int]) -> list[int]:
    """Score the stale games and store their results. Returns the ids of those that changed meanwhile."""
    is_stale = (group_games.c.group_id == group.id) & (group_games.c.stale == 1) & games.c.id.in_(game_ids)
    query = sa.select(games.c.id, games.c.rules, games.c.document, group_games.c.date, group_games.c.result)
    query = query.add_columns(*TABLE_COLUMNS).select_from(GROUP_GAMES).where(is_stale).order_by(games.c.id)
    with database.reading() as connection:
        rows = connection.execute(query).all()
    if not rows:
        return []
    scored = {row: score(game) if (game := readable_game(row.rules, row.document)) else None for row in rows}
    with database.writing() as connection:
        find_group(connection, group.link, lock=True)
        lock_games(connection, games.c.id.in_(game_ids))
        rows = connection.execute(query).all()
        if unchanged := {row: scored[row] for row in rows if row in scored}:
            _store_results(connection, group.id, unchanged)
    return [row.id for row in rows if row not in scored]


def _store_results(connection: sa.Connection, group_id: int, scored_rows: Mapping[Any, ScoredGame | None]) -> None:
    """Store each row's result, and bring the group's people up to date. The group and the games must be locked.

    This also updates each game's date and evening, and deletes people who were added only for a seat they have lost.
    """
    roster, updates = Roster(connection, group_id), []
    game_ids = [row.id for row in scored_rows]
    seated, renamed = seats_in(connection, game_ids), renamed_seats(connection, game_ids)
    for row, scored in scored_rows.items():
        people = (
            settle_seats(connection, roster, row.id, scored.game, seated[row.id], renamed[row.id]) if scored else {}
        )
        date = date_in_group(scored.game, row.date) if scored else row.date
        # A drawn game that is given another date moves to that date's evening.
        table = drawn_table(row) if row.evening and fits_evening(row.evening, date) else None
        updates.append({"game": row.id, "date": date} | table_values(table) | result_columns(scored, people))
    connection.execute(_UPDATE_RESULT, updates)
    delete_unused_people(connection, group_id)
    if any(row.result for row in scored_rows) or any(update["result"] for update in updates):
        mark_records_changed(connection, group_id)
