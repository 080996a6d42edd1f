"""Links that no longer work, and why. A phone forgets a deleted game, but keeps one that the server has lost."""

import hashlib
from collections.abc import Iterable
from typing import Literal

import sqlalchemy as sa

from scorekeeper.store.schema import closed_links

Why = Literal["deleted", "replaced"]


def close_links(connection: sa.Connection, why: Why, *links: str) -> None:
    connection.execute(closed_links.insert(), [{"digest": _digest(link), "why": why} for link in links])


def why_closed(connection: sa.Connection, links: Iterable[str]) -> dict[str, Why]:
    """By link. Those that work, or never did, are left out."""
    by_digest = {_digest(link): link for link in links}
    rows = connection.execute(sa.select(closed_links).where(closed_links.c.digest.in_(by_digest)))
    return {by_digest[row.digest]: row.why for row in rows}


def _digest(link: str) -> str:
    """The link itself is not kept: it would still open the game in an old backup."""
    return hashlib.sha256(link.encode()).hexdigest()[:32]
