"""The database table of pupils, and the conversion between its rows and pupils' details."""

from dataclasses import astuple, replace

from sqlalchemy import Boolean, Column, Connection, String, Uuid, select

from recreo.core.database import Whole
from recreo.core.edits import UNEDITED, Row
from recreo.core.replicated_table import (
    Origin,
    ReplicatedTable,
    added_in,
    edit_columns,
    table_that_travels,
)
from recreo.core.table_access import (
    Writer,
    with_the_roll,
)
from recreo.pupils.groups import read_groups
from recreo.pupils.identity import PupilRecord
from recreo.pupils.pupil_details import Details, group_key
from recreo.pupils.roles import Role, role_in

# These columns hold the fields of `Details`, in their order.
_DETAILS = ("name", "surnames", "group_name", "list_number", "code", "on_roll")

players = table_that_travels(
    "players",
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("surnames", String, nullable=False, server_default="", info=added_in(2, "")),
    Column("group_name", String, nullable=False, server_default=""),
    # A record with no group id, such as a guest's, is of the group that has its `group_name`.
    Column("group_id", Uuid, info=added_in(4)),
    Column("list_number", Whole, info=added_in(2)),
    Column("code", String, info=added_in(2)),
    Column("on_roll", Boolean, nullable=False, server_default="0", info=added_in(2, False)),
    Column("joined_to", Uuid, info=added_in(2)),
    # The row stays, so that a merge honours the removal and the teacher can undo it.
    Column("deleted", Boolean, nullable=False),
    *edit_columns(),
)
_RECORDS = select(*players.c["id", "joined_to", "deleted", "group_id", *_DETAILS])
_PRESENT_RECORDS = _RECORDS.where(players.c.origin != Origin.FORMER_CLASS)


def read_records(connection: Connection) -> list[PupilRecord]:
    """Returns every row of the table of pupils, each with the present name of its group.

    Duplicates are not merged here, so one pupil may have several rows.
    """
    query = _PRESENT_RECORDS if role_in(connection) is Role.PUPIL else _RECORDS
    groups = read_groups(connection)
    by_name = {group_key(group.name): group for group in groups.values()}
    records = []
    for id, joined_to, deleted, group_id, *values in connection.execute(query):
        details = Details(*values)
        if group := groups.get(group_id) or by_name.get(details.group_key):
            group_id = group.id
            details = details if details.group == group.name else replace(details, group=group.name)
        is_closed = bool(group and group.is_closed)
        records.append(PupilRecord(id, details, joined_to, deleted, group_id, is_closed))
    return records


def columns_of(details: Details) -> Row:
    return dict(zip(_DETAILS, astuple(details), strict=True))


def details_in(row: Row) -> Details:
    return Details(*(row[column] for column in _DETAILS))


def as_a_guest(row: Row) -> Row:
    """Returns a pupil's row marked as not on the teacher's class list, nor merged with
    another pupil.

    Rows received from a pupil's computer are stored in this form, since only a teacher may change
    the class list.
    """
    joined_to = row["id"] if row["joined_to"] == row["id"] else None
    return {**row, **UNEDITED, "on_roll": False, "joined_to": joined_to}


PLAYERS = ReplicatedTable(
    players,
    Writer.TEACHERS,
    with_the_roll("id"),
    together=[("name", "surnames"), ("group_name", "group_id")],
    watched=lambda row: ["name", "deleted"] if row["on_roll"] else [],
    check=lambda row: details_in(row).checked(),
    from_pupils=lambda _connection, rows: list(map(as_a_guest, rows)),
)
