"""The second step of format 3: totals alone, unknown dates, evenings, seasons and imported spreadsheets."""

import secrets

import sqlalchemy as sa
from alembic import op

from scorekeeper.golf.filled_zeros import FILLING_NOTES, holes_typed_before_filling, without_filled_zeros
from scorekeeper.golf.group.tables import Table, fits_evening, table_past_midnight
from scorekeeper.store.rows import readable_game
from scorekeeper.wire.document import encode_game

revision = "3.1"
down_revision = "3"


def upgrade() -> None:
    _add_colours_and_retirement()
    _add_renamed_seats()
    _allow_unknown_dates()  # This comes first, as it keeps only `seats` safe while it rebuilds `group_games`.
    _add_spreadsheet_imports()
    _replace_filled_zeros_with_totals()
    _add_evenings()
    _keep_rematches_in_their_evenings()
    _mark_results_stale()
    _add_seasons()


def _allow_unknown_dates() -> None:
    """Let `group_games.date` be null.

    SQLite has to rebuild the table for that, and dropping the old one would cascade to `seats`. So the seats are moved
    aside meanwhile.
    """
    op.execute("CREATE TEMPORARY TABLE kept_seats AS SELECT * FROM seats")
    op.execute("DELETE FROM seats")
    with op.batch_alter_table("group_games") as table:
        table.alter_column("date", existing_type=sa.Date, nullable=True)
    op.execute("INSERT INTO seats SELECT * FROM kept_seats")
    op.execute("DROP TABLE kept_seats")


def _replace_filled_zeros_with_totals() -> None:
    """Store as totals the games that release 2 filled with zeros. A new revision makes phones fetch them again."""
    games = sa.table("games", *map(sa.column, ("id", "rules", "document", "revision", "stamp")))
    connection = op.get_bind()
    has_note = sa.or_(*(games.c.document.contains(note) for note in FILLING_NOTES))
    for game_id in connection.scalars(sa.select(games.c.id).where(has_note)).all():
        row = connection.execute(games.select().where(games.c.id == game_id)).one()
        game = readable_game(row.rules, row.document)
        if game and (converted := without_filled_zeros(game, holes_typed_before_filling(game))) is not game:
            values = {"document": encode_game(converted), "revision": row.revision + 1, "stamp": secrets.token_hex(8)}
            connection.execute(games.update().where(games.c.id == game_id).values(values))


def _add_spreadsheet_imports() -> None:
    op.add_column("people", sa.Column("former_names", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "spreadsheet_imports",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("group_id", sa.Integer, sa.ForeignKey("groups.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("file_name", sa.Text, nullable=False),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("changes", sa.Text, nullable=False),
    )


def _add_colours_and_retirement() -> None:
    """Let people be retired, and deal out the twelve colours within each group, in order of name."""
    op.add_column("people", sa.Column("colour", sa.Integer, nullable=False, server_default="0"))
    op.add_column("people", sa.Column("retired", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute(
        "UPDATE people SET colour = (SELECT count(*) % 12 FROM people AS earlier"
        " WHERE earlier.group_id = people.group_id AND earlier.merged_into IS NULL"
        " AND lower(earlier.name) < lower(people.name))"
    )


def _add_evenings() -> None:
    op.add_column("people", sa.Column("kept_table", sa.Integer))
    op.add_column("group_games", sa.Column("evening", sa.Date))
    op.add_column("group_games", sa.Column("round", sa.Integer))
    op.add_column("group_games", sa.Column("table_number", sa.Integer))
    op.create_table(
        "lone_results",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("group_id", sa.Integer, sa.ForeignKey("groups.id", ondelete="CASCADE"), nullable=False),
        sa.Column("person_id", sa.String(32), nullable=False),
        sa.Column("evening", sa.Date, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("import_id", sa.String(64)),
        sa.Index("ix_lone_results_evening", "group_id", "evening"),
        sa.Index("ix_lone_results_person", "group_id", "person_id"),
        sqlite_autoincrement=True,
    )


def _keep_rematches_in_their_evenings() -> None:
    """Put each rematch that a drawn table began after midnight at that table."""
    games = sa.table("games", *map(sa.column, ("id", "rules", "document", "rematch_id")))
    dates = sa.column("date", sa.Date), sa.column("evening", sa.Date)
    listed = sa.table("group_games", *dates, *map(sa.column, ("game_id", "group_id", "round", "table_number")))
    rematches, connection = listed.alias(), op.get_bind()
    pairs = sa.select(games.c.id, games.c.rematch_id, listed.c.date, rematches.c.date).where(
        listed.c.game_id == games.c.id,
        rematches.c.game_id == games.c.rematch_id,
        rematches.c.group_id == listed.c.group_id,
    )
    tables: dict[int, Table] = {}
    for game_id, rematch_id, date, rematch_date in connection.execute(pairs.order_by(games.c.id)).all():
        table = tables.get(game_id)
        if not table and date != rematch_date:
            row = connection.execute(games.select().where(games.c.id == game_id)).one()
            game = readable_game(row.rules, row.document)
            table = table_past_midnight(game.title, date, rematch_date) if game else None
        if table and fits_evening(table.evening, rematch_date):
            tables[rematch_id] = table
            values = {"evening": table.evening, "round": table.round, "table_number": table.number}
            connection.execute(listed.update().where(listed.c.game_id == rematch_id).values(values))


def _add_renamed_seats() -> None:
    """Stored seats keep their people: a name that differs from its person's may have been chosen on purpose."""
    op.add_column("seats", sa.Column("renamed", sa.Boolean, nullable=False, server_default=sa.false()))


def _mark_results_stale() -> None:
    """A stored result now holds more, so each group scores its games again when it is next read."""
    op.execute("UPDATE group_games SET stale = 1")


def _add_seasons() -> None:
    op.create_table(
        "seasons",
        sa.Column("group_id", sa.Integer, sa.ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("first_date", sa.Date),
        sa.Column("last_date", sa.Date),
        sa.Column("rank_by", sa.String(16), nullable=False),
        sa.Column("best", sa.Integer),
        sa.Column("minimum", sa.Integer),
    )
