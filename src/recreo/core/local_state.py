"""Small named texts that belong to one database and never travel, such as the computer's role.

They are kept beside the rows, so that both change in one transaction and a backup has both.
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
    """Returns the text of that name, which is empty if none was stored."""
    return connection.scalar(select(local_state.c.value).filter_by(name=name)) or ""


def write_state(connection: Connection, name: str, value: str) -> None:
    if value != read_state(connection, name):
        connection.execute(local_state.delete().filter_by(name=name))
        connection.execute(local_state.insert().values(name=name, value=value))


def forget_state(connection: Connection, *beginnings: str) -> None:
    """Deletes every text whose name starts with one of those."""
    for beginning in beginnings:
        connection.execute(local_state.delete().where(local_state.c.name.startswith(beginning)))
