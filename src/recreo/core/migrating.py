"""Runs Alembic's revisions. Alembic is slow to import, so only an outdated database loads it."""

from pathlib import Path

from sqlalchemy import Connection


def upgrade(connection: Connection, revisions: Path, target: str = "head") -> None:
    """Migrates inside the connection's open transaction, which env.py finds in its attributes."""
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(revisions).replace("%", "%%"))
    command.upgrade(settings, target)
