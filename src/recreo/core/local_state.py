"""A key-value table for state that is never sent to other computers, such as this computer's role.

It is in the database so that it changes in the same transaction as other rows, and is backed up
with them.
"""

from sqlalchemy import Column, Connection, String, Table, select

from recreo.core.database import metadata

local_state = Table(
    "local_state",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
)


def read_state(connection: Connection, name: str) -> str:
    """Returns the value stored under `name` in the `local_state` table, or "" if there is none."""
    return connection.scalar(select(local_state.c.value).filter_by(name=name)) or ""


def write_state(connection: Connection, name: str, value: str) -> None:
    if value != read_state(connection, name):
        connection.execute(local_state.delete().filter_by(name=name))
        connection.execute(local_state.insert().values(name=name, value=value))


def forget_state(connection: Connection, *beginnings: str) -> None:
    """Deletes the `local_state` entries whose names start with any of the given prefixes."""
    for beginning in beginnings:
        connection.execute(local_state.delete().where(local_state.c.name.startswith(beginning)))
