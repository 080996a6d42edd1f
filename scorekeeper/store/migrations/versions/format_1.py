"""Format 1: games, accepted writes, visits and the secret key."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("token", sa.String(32), nullable=False, unique=True),
        sa.Column("watch_token", sa.String(32), nullable=False, unique=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("series", sa.String(32), nullable=False, index=True),
        sa.Column("rematch_id", sa.Integer),
        sa.Column("rematch_token", sa.String(32)),
        sa.Column("start_key", sa.String(64), unique=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "accepted_writes",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("write_id", sa.String(64), primary_key=True),
        sa.Column("cell", sa.String(32), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "visits",
        sa.Column("device", sa.String(32), primary_key=True),
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True),
        sa.Column("token", sa.String(32), nullable=False),
    )
    settings = op.create_table(
        "settings",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.bulk_insert(settings, [{"name": "secret_key", "value": secrets.token_urlsafe(32)}])
