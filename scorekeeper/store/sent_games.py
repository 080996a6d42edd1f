"""Stores a game that is sent with an `Idempotency-Key` only once. A phone sends its offline games that way."""

import hashlib
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game
from scorekeeper.golf.wording.language import _
from scorekeeper.store.database import Database
from scorekeeper.store.games import insert_game, insert_rematch, is_token, new_token, save_game
from scorekeeper.store.locks import lock_series, retry_on_deadlock
from scorekeeper.store.rows import StoredGame, readable_game, stored_game
from scorekeeper.store.schema import arrivals, games

_SOMEONE_ELSES_GAME = -1
"""Stored in place of a revision if the key was answered with someone else's rematch, which must never be replaced."""


@dataclass(frozen=True, slots=True)
class SentGame:
    game: Game
    key: str
    body: bytes
    edition: int | None = None
    """The sender raises this if the game has changed since an earlier try that got no answer."""
    rematch_of: str | None = None
    """The edit link of the game that this one is a rematch of."""


def store_once(database: Database, sent: SentGame) -> StoredGame:
    """Store the game, or return the one that its key stored before. A higher edition replaces that one.

    If the stored game has been changed meanwhile, a higher edition is stored beside it instead.
    """
    try:
        return _store_once(database, sent)
    except sa.exc.IntegrityError:
        return _store_once(database, sent)  # Another server stored the same key first.


@retry_on_deadlock
def _store_once(database: Database, sent: SentGame) -> StoredGame:
    """One try at `store_once`, in one transaction. Raises `GolfError` if the key was used for a different game."""
    key, fingerprint = _sha256_hex(sent.key.encode()), _sha256_hex(sent.body)
    with database.writing() as connection:
        lock_series(connection, sent.rematch_of or "")
        row = _lock_row(connection, games.c.id.in_(sa.select(arrivals.c.game_id).where(arrivals.c.key == key)))
        earlier = connection.execute(sa.select(arrivals).where(arrivals.c.key == key)).first()
        if earlier and not (row and row.id == earlier.game_id):  # Another server stored this key just now.
            row = _lock_row(connection, games.c.id == earlier.game_id)
        if earlier and row:
            if sent.edition is None and fingerprint != earlier.fingerprint:
                raise GolfError(_("This Idempotency-Key was already used for a different game."))
            if fingerprint == earlier.fingerprint or (sent.edition or 0) <= earlier.edition:
                return stored_game(row, earlier.token)
            connection.execute(arrivals.delete().where(arrivals.c.key == key))
        # The earlier edition is replaced only if nobody has changed it. Otherwise both games are kept.
        if earlier and row and (row.revision, row.token) == (earlier.revision, earlier.token):
            stored, is_senders = _replace_game(connection, row, sent.game), True
        else:
            stored, is_senders = _insert_or_merge(connection, sent)
        known = {"key": key, "fingerprint": fingerprint, "edition": sent.edition or 0}
        led_to = {
            "game_id": stored.id,
            "token": stored.link,
            "revision": stored.revision if is_senders else _SOMEONE_ELSES_GAME,
        }
        connection.execute(arrivals.insert(), known | led_to)
        return stored


def _insert_or_merge(connection: sa.Connection, sent: SentGame) -> tuple[StoredGame, bool]:
    """Store the game, at the end of its series if it is a rematch. Of two rematches, an unplayed one is dropped.

    Returns the stored game, and whether that is the one that was sent.
    """
    link = sent.rematch_of or ""
    last = _lock_row(connection, games.c.token == link) if is_token(link) else None
    if last is None:
        return insert_game(connection, sent.game, new_token()), True
    while following := last.rematch_id and _lock_row(connection, games.c.id == last.rematch_id):
        if following.token != last.rematch_token:  # Its link was replaced, so the sender can't add to the series.
            return insert_game(connection, sent.game, new_token()), True
        first_rematch, last = last.token == link, following
        other = readable_game(last.rules, last.document)
        if first_rematch and not _has_scores(sent.game) and other:
            return stored_game(last, last.token), False
        if not last.rematch_id and other and not _has_scores(other):
            return _replace_game(connection, last, sent.game), True
    return insert_rematch(connection, stored_game(last, last.token), sent.game), True


def _replace_game(connection: sa.Connection, row: Any, game: Game) -> StoredGame:
    """Replace a stored game. Versions are raised, as a phone would take a lower one for a restored backup."""
    stored = stored_game(row, row.token)
    old = stored.game
    entries = {cell: replace(entry, version=old.entry(*cell).version + 1) for cell, entry in game.entries.items()}
    outs = {hole: replace(out, version=old.went_out(hole).version + 1) for hole, out in game.outs.items()}
    game = replace(game, entries=entries, outs=outs, version=old.version + 1)
    return save_game(connection, stored, game)


def _has_scores(game: Game) -> bool:
    return bool(game.entries or game.outs or game.totals)


def _lock_row(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> Any:
    """Lock and return the row of the game that meets the condition, or None if there is none."""
    return connection.execute(sa.select(games).where(condition).with_for_update()).first()


def _sha256_hex(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
