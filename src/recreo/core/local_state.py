"""A key-value table for state that is never sent to other computers, such as this computer's role.

It is in the database so that it changes in the same transaction as other rows, and is backed up
with them.
"""

from sqlalchemy import Column, Connection, String, Table, bindparam, select

from recreo.core.database import metadata

local_state = Table(
    "local_state",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
)
# These are built once, since the server runs them several times for each answer.
_IS_NAMED = local_state.c.name == bindparam("wanted")
_READ, _UPDATE = select(local_state.c.value).where(_IS_NAMED), local_state.update().where(_IS_NAMED)


def read_state(connection: Connection, name: str) -> str:
    """Returns a value that this computer keeps only for itself, such as whether it is a teacher's.

    Returns "" if nothing is stored under `name`.
    """
    return connection.scalar(_READ, {"wanted": name}) or ""


def write_state(connection: Connection, name: str, value: str) -> None:
    stored = connection.scalar(_READ, {"wanted": name})
    if value == (stored or ""):
        return
    if stored is None:
        connection.execute(local_state.insert(), {"name": name, "value": value})
    else:
        connection.execute(_UPDATE, {"wanted": name, "value": value})


def forget_state(connection: Connection, *beginnings: str) -> None:
    """Deletes values that this computer keeps only for itself and never sends to others: those
    whose names start with any of the given prefixes.
    """
    for beginning in beginnings:
        connection.execute(local_state.delete().where(local_state.c.name.startswith(beginning)))
