"""The forms that were carried out lately, so that every server process answers a repeat as the first was answered."""

import json
import time
from dataclasses import dataclass

import sqlalchemy as sa

from scorekeeper.store.database import Database
from scorekeeper.store.schema import games, sent_forms

KEPT_SECONDS = 24 * 60 * 60
# A claim that is still unanswered after this long was made by a server that has stopped.
ABANDONED_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Answer:
    """Where a form led, and what the page there was to say."""

    location: str
    messages: list[str]


class SentForms:
    def __init__(self, database: Database) -> None:
        self._database = database

    def claim(self, fingerprint: str) -> bool:
        """True for the one request that is to carry the form out. It must then call `finish` or `release`."""
        now = int(time.time())
        abandoned = sent_forms.c.location.is_(None) & (sent_forms.c.sent_at < now - ABANDONED_SECONDS)
        try:
            with self._database.writing() as connection:
                connection.execute(sent_forms.delete().where(sent_forms.c.sent_at < now - KEPT_SECONDS))
                connection.execute(sent_forms.delete().where(sent_forms.c.fingerprint == fingerprint, abandoned))
                connection.execute(sent_forms.insert().values(fingerprint=fingerprint, sent_at=now))
        except sa.exc.IntegrityError:
            return False
        return True

    def finish(self, fingerprint: str, answer: Answer, link: str | None) -> None:
        """Keep the answer. If it leads to the game with this edit link, deleting that game forgets it."""
        game_id = sa.select(games.c.id).where(games.c.token == link).scalar_subquery()
        row = {"location": answer.location, "messages": json.dumps(answer.messages), "game_id": game_id}
        with self._database.writing() as connection:
            connection.execute(sent_forms.update().where(sent_forms.c.fingerprint == fingerprint).values(row))

    def release(self, fingerprint: str) -> None:
        """The form changed nothing, so it may be tried again."""
        with self._database.writing() as connection:
            connection.execute(sent_forms.delete().where(sent_forms.c.fingerprint == fingerprint))

    def answer(self, fingerprint: str) -> Answer | None:
        """None until the form has been carried out."""
        with self._database.reading() as connection:
            row = connection.execute(sent_forms.select().where(sent_forms.c.fingerprint == fingerprint)).first()
        return Answer(row.location, json.loads(row.messages)) if row and row.location else None
