"""Selects the database rows to send to other computers, and records which have been delivered.

Rows are selected by which pupils may read them, or because they have yet to be sent.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    and_,
    bindparam,
    false,
    func,
    or_,
    select,
    true,
)

from recreo.assignments.finished_answers import may_go_back
from recreo.core.edits import Row
from recreo.core.replicated_table import Delivery, Origin, ReplicatedTable, rows_of
from recreo.core.table_access import EXCEPT, Audience, Scope
from recreo.pupils.identity import Player
from recreo.pupils.player_table import PLAYERS, as_a_guest, players
from recreo.pupils.roles import Role, role_in
from recreo.replication.catalogue import PUPILS_TABLES, TABLES
from recreo.replication.pages import BYTES_AT_ONCE, size_of


def audience_of(pupils: Iterable[Player]) -> Audience:
    """Returns the ids of the pupils and their groups, for selecting the rows to send to them."""
    pupils = list(pupils)
    return Audience(
        frozenset(id for pupil in pupils for id in pupil.ids),
        frozenset(pupil.group_id for pupil in pupils if pupil.group_id),
    )


def in_scope(table: ReplicatedTable, scope: Scope) -> ColumnElement[bool]:
    """Turns `scope`, a filter for the rows that somebody may read, into an SQL condition.

    A scope maps column names to values, and a row passes if it has any of them. A name that starts
    with EXCEPT excludes the rows with its values instead. A scope of None passes every row.
    """
    if scope is None:
        return true()
    taken_in: list[ColumnElement[bool]] = []
    kept: list[ColumnElement[bool]] = []
    for name, values in scope.items():
        column = table.table.c[name.removeprefix(EXCEPT)]
        if name.startswith(EXCEPT):
            kept.append(or_(column.is_(None), column.not_in(list(values))))
            continue
        taken_in.append(column.in_([value for value in values if value is not None]))
        if None in values:
            taken_in.append(column.is_(None))
    kept += may_go_back(table, scope.get("player_id", ()))
    return and_(or_(false(), *taken_in), *kept)


def tables_to_send(connection: Connection) -> Sequence[ReplicatedTable]:
    return PUPILS_TABLES if role_in(connection) is Role.PUPIL else list(TABLES.values())


@cache
def own_rows(table: ReplicatedTable) -> Select[*tuple[Any, ...]]:
    """Returns a query for the rows of a table that this computer should send to others.

    It leaves out the rows that it received from the teacher or the server, and the results of a
    class that it has left. It includes the `sequence` column, by which `mark_as` notices later
    edits.
    """
    query = select(*table.columns, table.table.c.sequence).where(
        table.table.c.origin != Origin.CLASS
    )
    if "player_id" in table.table.c:
        former = select(players.c.id).filter_by(origin=Origin.FORMER_CLASS)
        owner = table.table.c.player_id
        query = query.where(or_(owner.is_(None), owner.not_in(former)))
    return query


@cache
def short_of(table: ReplicatedTable, delivery: Delivery) -> Select[*tuple[Any, ...]]:
    """Returns a query for the rows that this computer has yet to send as far as `delivery`.

    That is either to a file for a USB stick, or all the way to the server.
    """
    return own_rows(table).where(table.table.c.delivery < delivery)


def first_page(
    connection: Connection,
    query: Select[*tuple[Any, ...]],
    most_rows: int,
    values: Row | None = None,
) -> list[Row]:
    """Returns the query's first rows: at most `most_rows`, and about BYTES_AT_ONCE in size."""
    page, size = [], 0
    with connection.execute(_limited(query, most_rows), values) as result:
        names = list(result.keys())
        for row in result:
            page.append(dict(zip(names, row, strict=True)))
            if (size := size + size_of(page[-1])) > BYTES_AT_ONCE:
                break
    return page


def count_rows(connection: Connection, query: Select[*tuple[Any, ...]]) -> int:
    return connection.scalar(_counted(query)) or 0


# Each sync asks the same of every table, and building a query takes longer than running it.
@lru_cache(256)
def _limited(query: Select[*tuple[Any, ...]], most_rows: int) -> Select[*tuple[Any, ...]]:
    return query.limit(most_rows)


@lru_cache(256)
def _counted(query: Select[*tuple[Any, ...]]) -> Select[int]:
    return select(func.count()).select_from(query.subquery())


def owners_of(connection: Connection, rows: Iterable[Row]) -> list[Row]:
    """Returns the rows that name the pupils to whom some results belong, to send with the results.

    The receiver may not know those pupils yet. Each is marked as not on the teacher's roll, so that
    sending it cannot change the roll.
    """
    ids = {row["player_id"] for row in rows} - {None}
    records = rows_of(connection, PLAYERS.select().where(players.c.id.in_(ids)))
    return list(map(as_a_guest, records))


def mark_as(
    connection: Connection, table: ReplicatedTable, rows: Sequence[Row], delivery: Delivery
) -> None:
    """Records that rows have been saved to a file or received by the server, as `delivery` says.

    A row that was edited after it was read is skipped, since its new version has yet to be sent.
    """
    names, columns = [*table.key_names, "sequence"], table.table.c
    update = table.table.update().where(
        *(columns[name] == bindparam(f"old_{name}") for name in table.key_names),
        columns.sequence.is_not_distinct_from(bindparam("old_sequence")),
        columns.delivery + 0 < delivery,  # "+ 0" makes SQLite use the key's index.
    )
    if rows:
        values = [{f"old_{name}": row[name] for name in names} for row in rows]
        connection.execute(update.values(delivery=delivery), values)
