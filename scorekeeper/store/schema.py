"""The tables as the newest migration leaves them."""

from sqlalchemy import Column, DateTime, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

# A game is one row, so that a read is one look-up and a write locks one thing. `wire.document` has its format.
games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("token", String(32), nullable=False, unique=True),
    Column("watch_token", String(32), nullable=False, unique=True),
    Column("revision", Integer, nullable=False),
    Column("rules", Text, nullable=False),
    Column("document", Text, nullable=False),
    Column("series", String(32), nullable=False, index=True),
    Column("rematch_id", Integer),
    # The rematch's first edit token: once that is replaced, this game leads only to its watch link.
    Column("rematch_token", String(32)),
    Column("start_key", String(64), unique=True),
    Column("created_at", DateTime(timezone=True), nullable=False),
    sqlite_autoincrement=True,
)

accepted_writes = Table(
    "accepted_writes",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("write_id", String(64), primary_key=True),
    Column("cell", String(32), nullable=False),
    Column("version", Integer, nullable=False),
    sqlite_with_rowid=False,
)

visits = Table(
    "visits",
    metadata,
    Column("device", String(32), primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("token", String(32), nullable=False),
)

settings = Table(
    "settings",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)
