"""Puts a database that an earlier release wrote where a test's server will find it."""

import shutil
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from scorekeeper import store


def install_old_database(file, database_url):
    """Copies the SQLite file. For PostgreSQL, builds that format's tables and copies its rows into them."""
    url = sa.make_url(database_url)
    if url.get_backend_name() == "sqlite":
        shutil.copy(file, url.database)
        return
    source = sa.create_engine(f"sqlite:///file:{file}?immutable=1&uri=true", poolclass=sa.NullPool)
    target = sa.create_engine(url.set(drivername="postgresql+psycopg"), poolclass=sa.NullPool)
    with source.connect() as old, target.begin() as new:
        config = Config(attributes={"connection": new})
        config.set_main_option("script_location", str(Path(store.__file__).parent / "migrations"))
        command.upgrade(config, old.scalar(sa.text("SELECT version_num FROM alembic_version")))
        tables = sa.MetaData()
        tables.reflect(old)
        for table in tables.sorted_tables:
            new.execute(table.delete())
            if rows := old.execute(table.select()).mappings().all():
                new.execute(table.insert(), rows)
            if "id" in table.c and isinstance(table.c.id.type, sa.Integer):
                new.execute(sa.select(sa.func.setval(f"{table.name}_id_seq", sa.func.max(table.c.id))))
