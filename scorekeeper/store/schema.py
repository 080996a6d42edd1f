"""The tables as the newest migration leaves them."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    false,
)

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
    # The edit token that the rematch began with. Once that is replaced, this game gives only the rematch's watch link.
    Column("rematch_token", String(32)),
    Column("start_key", String(64), unique=True),
    Column("created_at", DateTime(timezone=True), nullable=False),
    # Random, and new at each save. Restoring a backup reuses revision numbers, but not stamps.
    Column("stamp", String(16), nullable=False, server_default=""),
    # The group that the game last left, and its id in that group's file. A copy restored from that file has that id.
    Column("former_group_id", Integer),
    Column("former_file_id", String(32)),
    sqlite_autoincrement=True,
)

# The id of each write to a cell, and the version that it led to, so that a repeat changes nothing.
accepted_writes = Table(
    "accepted_writes",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("write_id", String(64), primary_key=True),
    Column("cell", String(32), nullable=False),
    Column("version", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# The games that each phone has opened, and by which link.
visits = Table(
    "visits",
    metadata,
    Column("device", String(32), primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("token", String(32), nullable=False),
)

# The answers to recent forms: see `sent_forms.py`. A row with no location is a form that is still being handled.
sent_forms = Table(
    "sent_forms",
    metadata,
    Column("fingerprint", String(64), primary_key=True),
    Column("sent_at", BigInteger, nullable=False, index=True),
    Column("location", Text),
    Column("messages", Text),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), index=True),
)

# Games that were sent with an Idempotency-Key: see `sent_games.py`. `revision` is the game's when it was stored.
arrivals = Table(
    "arrivals",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("fingerprint", String(64), nullable=False),
    Column("edition", Integer, nullable=False),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("token", String(32), nullable=False),
    Column("revision", Integer, nullable=False),
)

# Hashes of the links that were deleted or replaced.
closed_links = Table(
    "closed_links",
    metadata,
    Column("digest", String(32), primary_key=True),
    Column("why", String(16), nullable=False),
)

settings = Table(
    "settings",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)

groups = Table(
    "groups",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("token", String(32), nullable=False, unique=True),
    Column("watch_token", String(32), nullable=False, unique=True),
    Column("name", Text, nullable=False),
    # Random, and new whenever the group's records may have changed.
    Column("stamp", String(16), nullable=False),
    # The series of rematches that it was made from, if any.
    Column("series", String(32)),
    Column("created_at", DateTime(timezone=True), nullable=False),
    sqlite_autoincrement=True,
)

people = Table(
    "people",
    metadata,
    Column("group_id", Integer, ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("anonymous", Boolean, nullable=False),
    # False for someone who was added only because they played. They are deleted with their last game.
    Column("listed", Boolean, nullable=False),
    Column("merged_into", String(32)),
    Column("colour", Integer, nullable=False, server_default="0"),
    Column("retired", Boolean, nullable=False, server_default=false()),
    Column("kept_table", Integer),
    # The digests of their other names, with spaces between.
    Column("former_names", Text, nullable=False, server_default=""),
)

group_games = Table(
    "group_games",
    metadata,
    Column("game_id", Integer, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("group_id", Integer, ForeignKey("groups.id", ondelete="CASCADE"), nullable=False),
    # The game's id in the group's file.
    Column("file_id", String(32), nullable=False),
    # The edit link by which it was moved in. Null for a game that began in the group.
    Column("added_with", String(32)),
    # These are derived from the game, and are out of date while `stale` is 1. Only a decided game has a result.
    Column("date", Date),  # Null if it is unknown.
    Column("result", Text),
    Column("stale", Integer, nullable=False),
    Column("finished", Boolean, nullable=False, server_default=false()),
    # Random, and new each time the result is stored.
    Column("stamp", String(16), nullable=False, server_default=""),
    # The club evening, round and table that it was drawn for. Any other game belongs to the evening of its date.
    Column("evening", Date),
    Column("round", Integer),
    Column("table_number", Integer),
    Index("ix_group_games_date", "group_id", "date", "game_id"),
    Index("ix_group_games_stale", "group_id", "stale", "game_id"),
)

# The request that imported each group, and the edit link that it got, so that a repeat makes no second group.
group_imports = Table(
    "group_imports",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("group_id", Integer, ForeignKey("groups.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("token", String(32), nullable=False),
)

# The imports of spreadsheets that can be taken back. `groups/spreadsheets/log.py` has the format of `changes`.
spreadsheet_imports = Table(
    "spreadsheet_imports",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("group_id", Integer, ForeignKey("groups.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("file_name", Text, nullable=False),
    Column("made_at", DateTime(timezone=True), nullable=False),
    Column("changes", Text, nullable=False),
)

# Which person each of a game's players is.
seats = Table(
    "seats",
    metadata,
    Column("game_id", Integer, ForeignKey("group_games.game_id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", String(16), primary_key=True),
    Column("group_id", Integer, nullable=False),
    Column("person_id", String(32), nullable=False),
    # True from when the player's name changes until `groups/seating.py` has settled who they now are.
    Column("renamed", Boolean, nullable=False, server_default=false()),
    Index("ix_seats_person", "group_id", "person_id"),
)

# A person's total for an evening, with no game. `import_id` names the import that added it, if one did.
lone_results = Table(
    "lone_results",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("group_id", Integer, ForeignKey("groups.id", ondelete="CASCADE"), nullable=False),
    Column("person_id", String(32), nullable=False),
    Column("evening", Date, nullable=False),
    Column("total", Integer, nullable=False),
    Column("rules", Text, nullable=False),
    Column("import_id", String(64)),
    Index("ix_lone_results_evening", "group_id", "evening"),
    Index("ix_lone_results_person", "group_id", "person_id"),
    sqlite_autoincrement=True,
)

# A group's saved seasons. Their standings are worked out from the games, and never stored.
seasons = Table(
    "seasons",
    metadata,
    Column("group_id", Integer, ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("first_date", Date),
    Column("last_date", Date),
    Column("rank_by", String(16), nullable=False),
    Column("best", Integer),
    Column("minimum", Integer),
)

# The groups that each phone has opened, and by which link.
group_visits = Table(
    "group_visits",
    metadata,
    Column("device", String(32), primary_key=True),
    Column("group_id", Integer, ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("token", String(32), nullable=False),
)

# The phone that started each game, and the edit link that it got.
starts = Table(
    "starts",
    metadata,
    Column("game_id", Integer, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("device", String(32), nullable=False, index=True),
    Column("token", String(32), nullable=False),
)
