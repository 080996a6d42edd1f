"""Each game's result, kept beside it so that records need no game to be scored again. It can always be rebuilt."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import orjson
import sqlalchemy as sa

from scorekeeper.golf.game import Game
from scorekeeper.golf.group.people import named_players
from scorekeeper.golf.group.records import Period
from scorekeeper.golf.group.results import Outcome, Result, outcomes
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.store.groups.membership import drop_passers_by, seated_in, set_seats
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import GROUP_GAMES, PLAYED_ORDER, restamp
from scorekeeper.store.rows import readable_game
from scorekeeper.store.schema import games, group_games, seats

BATCH = 100
"""Games in one transaction, so that other tables' hands wait only for a moment."""
_KEEP = group_games.update().where(group_games.c.game_id == sa.bindparam("game"))


def stale_games(connection: sa.Connection, group_id: int) -> list[int]:
    query = sa.select(group_games.c.game_id).where(group_games.c.group_id == group_id, group_games.c.stale == 1)
    return list(connection.scalars(query.order_by(group_games.c.game_id).limit(BATCH)))


def work_out(connection: sa.Connection, group_id: int) -> None:
    """Bring a batch of stale results up to date. The group must be locked."""
    roster, changed = Roster(connection, group_id), False
    query = sa.select(games.c.id, games.c.rules, games.c.document, group_games.c.date, group_games.c.result)
    query = query.select_from(GROUP_GAMES).where(games.c.id.in_(stale_games(connection, group_id)))
    for row in connection.execute(query.order_by(games.c.id).with_for_update(of=games, key_share=True)).all():
        game, date, result = readable_game(row.rules, row.document), row.date, None
        if game:
            date, result = game.date or date, _encode(game, _seat(connection, group_id, roster, row.id, game))
        changed |= result != row.result or (result is not None and date != row.date)
        connection.execute(_KEEP, {"game": row.id, "date": date, "result": result, "stale": 0})
    drop_passers_by(connection, group_id)
    if changed:
        restamp(connection, group_id)


def read_results(connection: sa.Connection, group_id: int, period: Period) -> Iterator[Result]:
    """In the order played."""
    query = sa.select(games.c.watch_token, group_games.c.date, games.c.rules, group_games.c.result)
    query = query.select_from(GROUP_GAMES).where(within(group_id, period), group_games.c.result.is_not(None))
    for watch_token, date, rules, result in connection.execute(query.order_by(*PLAYED_ORDER)):
        extra_holes, lines = orjson.loads(result)
        yield Result(watch_token, date, _rules(rules, extra_holes), tuple(map(Outcome._make, lines)))


def within(group_id: int, period: Period) -> sa.ColumnElement[bool]:
    first, last = period.first or datetime.date.min, period.last or datetime.date.max
    return (group_games.c.group_id == group_id) & group_games.c.date.between(first, last)


@lru_cache(maxsize=256)
def _rules(text: str, extra_holes: int) -> Rules:
    rules = Rules.from_dict(orjson.loads(text))
    return replace(rules, holes=rules.holes - extra_holes)


def _encode(game: Game, people: dict[str, str]) -> str | None:
    card = scorecard(game)
    lines = [list(outcome) for outcome in outcomes(card, people)]
    return orjson.dumps([game.extra_holes, lines]).decode() if card.finished else None


def _seat(connection: sa.Connection, group_id: int, roster: Roster, game_id: int, game: Game) -> dict[str, str]:
    """Who the players are now, after any joining, leaving and correcting of names."""
    before = seated_in(connection, game_id)
    known = dict(before)
    # Someone known only from this game takes a corrected name, or turns out to be a person whom the group has.
    for player_id, name in named_players(game).items():
        person = roster.find(before.get(player_id, ""))
        if person and person.name != name and person.id in roster.passers_by:
            elsewhere = seats.c.group_id == group_id, seats.c.person_id == person.id, seats.c.game_id != game_id
            if connection.scalar(sa.select(sa.exists().where(*elsewhere))):
                continue
            namesake = roster.named(name)
            if namesake in (None, person):
                roster.change(replace(person, name=name), listed=False)
            elif namesake and namesake.id not in known.values():
                known[player_id] = namesake.id
    now = roster.identify(game, known, strict=False)
    if now != before:
        set_seats(connection, group_id, game_id, now)
    return now
