"""The second step of format 3: totals alone, unknown dates, evenings, seasons and imported spreadsheets."""

from alembic import op

revision = "3.1"
down_revision = "3"


def upgrade() -> None:
    _mark_results_stale()


def _mark_results_stale() -> None:
    """A stored result now holds more, so each group scores its games again when it is next read."""
    op.execute("UPDATE group_games SET stale = 1")
