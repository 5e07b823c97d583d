"""How pupils' records are stored."""

from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Boolean, Column, Connection, Integer, String, Table, Uuid, select

from recreo.core.database import metadata
from recreo.core.replicated_table import ReplicatedTable, Row, added_in, edit_columns, rows_of
from recreo.pupils.identity import PupilRecord
from recreo.pupils.pupil_details import Details

players = Table(
    "players",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("surnames", String, nullable=False, server_default="", info=added_in(2, "")),
    Column("group_name", String, nullable=False, server_default=""),
    Column("list_number", Integer, info=added_in(2)),
    Column("code", String, info=added_in(2)),
    Column("on_roll", Boolean, nullable=False, server_default="0", info=added_in(2, False)),
    Column("joined_to", Uuid, info=added_in(2)),
    # The row stays, so that a merge honours the removal and the teacher can undo it.
    Column("deleted", Boolean, nullable=False),
    *edit_columns(),
)


def read_records(connection: Connection) -> list[PupilRecord]:
    rows = rows_of(connection, select(players))
    return [
        PupilRecord(row["id"], details_in(row), row["joined_to"], row["deleted"]) for row in rows
    ]


def add_missing_records(connection: Connection, records: Iterable[PupilRecord]) -> None:
    """Takes records from the server as unedited, so that their own computer's edits win."""
    rows = (
        {"id": id, **columns_of(details.checked()), "joined_to": link, "deleted": is_removed}
        for id, details, link, is_removed in records
    )
    PLAYERS.create_missing(connection, rows)


def columns_of(details: Details, given_names_column: str = "name") -> Row:
    """Returns them as a row. The server's table has the same columns, but for the first."""
    return {
        given_names_column: details.given_names,
        "surnames": details.surnames,
        "group_name": details.group,
        "list_number": details.number,
        "code": details.code,
        "on_roll": details.on_roll,
    }


def details_in(row: Mapping[Any, Any], given_names_column: str = "name") -> Details:
    columns = (given_names_column, "surnames", "group_name", "list_number", "code", "on_roll")
    return Details(*(row[column] for column in columns))


PLAYERS = ReplicatedTable(
    players, together=("name", "surnames"), check=lambda row: details_in(row).checked()
)
