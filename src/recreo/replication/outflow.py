"""Picks the rows that leave a database: those that an audience may read, and those that wait."""

from collections.abc import Iterable, Sequence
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

from recreo.core.edits import Row
from recreo.core.replicated_table import Delivery, Origin, ReplicatedTable, rows_of
from recreo.core.table_access import EXCEPT, Audience, Scope
from recreo.pupils.identity import Player
from recreo.pupils.player_table import PLAYERS, as_a_guest, players
from recreo.pupils.roles import Role, role_in
from recreo.replication.catalogue import PUPILS_TABLES, TABLES
from recreo.replication.pages import BYTES_AT_ONCE, size_of


def audience_of(pupils: Iterable[Player]) -> Audience:
    pupils = list(pupils)
    return Audience(
        frozenset(id for pupil in pupils for id in pupil.ids),
        frozenset(pupil.group_id for pupil in pupils if pupil.group_id),
    )


def in_scope(table: ReplicatedTable, scope: Scope) -> ColumnElement[bool]:
    if scope is None:
        return true()
    taken_in: list[ColumnElement[bool]] = []
    kept: list[ColumnElement[bool]] = []
    for name, values in scope.items():
        column = table.table.c[name.removeprefix(EXCEPT)]
        if name.startswith(EXCEPT):
            kept.append(or_(column.is_(None), column.not_in(list(values))))
            continue
        taken_in.append(column.in_([each for each in values if each is not None]))
        if None in values:
            taken_in.append(column.is_(None))
    return and_(or_(false(), *taken_in), *kept)


def tables_to_send(connection: Connection) -> Sequence[ReplicatedTable]:
    return PUPILS_TABLES if role_in(connection) is Role.PUPIL else list(TABLES.values())


def own_rows(table: ReplicatedTable) -> Select[*tuple[Any, ...]]:
    """Selects the rows that are this computer's to send, with what `mark_as` needs.

    That leaves out what came from the class, and the results of a class that it has left.
    """
    query = select(*table.columns, table.table.c.sequence).where(
        table.table.c.origin != Origin.CLASS
    )
    if "player_id" in table.table.c:
        former = select(players.c.id).filter_by(origin=Origin.FORMER_CLASS)
        owner = table.table.c.player_id
        query = query.where(or_(owner.is_(None), owner.not_in(former)))
    return query


def short_of(table: ReplicatedTable, delivery: Delivery) -> Select[*tuple[Any, ...]]:
    """Selects this computer's rows that have not got that far yet."""
    return own_rows(table).where(table.table.c.delivery < delivery)


def first_page(
    connection: Connection, query: Select[*tuple[Any, ...]], most_rows: int
) -> list[Row]:
    """Reads the query's rows until they fill a page."""
    page, size = [], 0
    with connection.execute(query.limit(most_rows)) as result:
        names = list(result.keys())
        for values in result:
            page.append(dict(zip(names, values, strict=True)))
            if (size := size + size_of(page[-1])) > BYTES_AT_ONCE:
                break
    return page


def count_rows(connection: Connection, query: Select[*tuple[Any, ...]]) -> int:
    return connection.scalar(select(func.count()).select_from(query.subquery())) or 0


def owners_of(connection: Connection, rows: Iterable[Row]) -> list[Row]:
    """Returns the records that results need beside them, in case the receiver lacks those."""
    ids = {row["player_id"] for row in rows} - {None}
    records = rows_of(connection, PLAYERS.select().where(players.c.id.in_(ids)))
    return list(map(as_a_guest, records))


def mark_as(
    connection: Connection, table: ReplicatedTable, rows: Sequence[Row], delivery: Delivery
) -> None:
    """Notes how far those rows have got, except for one that has been edited since it was read."""
    names, columns = [*table.key_names, "sequence"], table.table.c
    update = table.table.update().where(
        *(columns[name] == bindparam(f"old_{name}") for name in table.key_names),
        columns.sequence.is_not_distinct_from(bindparam("old_sequence")),
        columns.delivery + 0 < delivery,  # The sum keeps SQLite to the key's index.
    )
    if rows:
        values = [{f"old_{name}": row[name] for name in names} for row in rows]
        connection.execute(update.values(delivery=delivery), values)
