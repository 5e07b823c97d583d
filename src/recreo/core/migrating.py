"""Migrates a database with Alembic, which is imported only when needed because it loads slowly."""

from pathlib import Path

from sqlalchemy import Connection


def upgrade(connection: Connection, revisions: Path, target: str = "head") -> None:
    """Applies the Alembic revisions in the folder `revisions`, up to `target`.

    They run inside the transaction that is already open on `connection`.
    """
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(revisions).replace("%", "%%"))
    command.upgrade(settings, target)
