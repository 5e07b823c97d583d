"""The server's side of a sync: it stores a computer's rows, and returns those that it may read."""

from http import HTTPStatus
from uuid import UUID

import sqlalchemy as sa

from recreo.core.blobs import BLOBS, blobs
from recreo.core.i18n import _
from recreo.core.replicated_table import ReplicatedTable, sequences
from recreo.core.table_access import Audience, Scope, its_pupil
from recreo.pupils.identity import Player
from recreo.pupils.player_table import PLAYERS
from recreo.replication import old_rows, outflow, school, wire
from recreo.replication.catalogue import FORMAT, TABLES
from recreo.replication.errors import Refusal
from recreo.replication.intake import Sender, accept, may_write
from recreo.replication.pages import BYTES_AT_ONCE, Page, size_of
from recreo.server import quota
from recreo.server.feeds import BLOBS_AT_ONCE, feed_of
from recreo.server.responses import must_upgrade
from recreo.server.services import Services
from recreo.server.sessions import Kind, Session
from recreo.server.tables import receipts

_FEW_ROWS = 15
_SEQUENCES = sa.select(sequences)
_RECEIPT = sa.select(receipts.c.id).filter_by(id=sa.bindparam("id"))
_LAST_RECEIPT = sa.select(receipts.c.id).order_by(receipts.c.number.desc()).limit(1)


def is_quick(server: Services, request: wire.Sync) -> bool:
    """Says whether a computer's sync request is small enough to skip the queue of slow ones.

    It is if it sends nothing and seems to have few rows to fetch, and it then uses the urgent
    threads. A whole class that is catching up must not, since every request's token is checked
    there, and a live game's clock runs there.
    """
    behind = (
        max(0, server.last_sequences.get(name, 0) - int(cursor.partition(" ")[2]))
        for name, cursor in request.cursors.items()
    )
    only_asks = request.cursors and not (request.pages or request.blobs)
    return bool(only_asks) and sum(behind) <= _FEW_ROWS


def sync(server: Services, session: Session, request: wire.Sync) -> wire.Synced:
    """Stores the rows that a computer sends, and returns those that are new since its last sync.

    If the database lacks the last write that the computer saw, as after a restore, it stores
    nothing and sets `has_lost_rows`.
    """
    if request.format != FORMAT:
        raise must_upgrade(is_servers_turn=request.format > FORMAT)
    if sum(len(page.rows) for page in request.pages) > 2 * wire.ROWS_AT_ONCE:
        raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _("El envío trae demasiadas filas."))
    with server.store.reading() as connection:
        answer = wire.Synced(info=server.classroom.info_in(connection, session))
        if request.receipt:
            answer.has_lost_rows = not connection.scalar(_RECEIPT, {"id": request.receipt})
        # Reading the roll is slow while guests are joining, so it is read only if somebody may
        # be over their quota.
        is_tight = request.pages and quota.may_anybody_be_full(connection)
        owners = server.roll.owners(connection) if is_tight else {}
    if answer.has_lost_rows:
        return answer
    new_keys = set(request.keys) - set(answer.info.keys) if session.kind is Kind.TEACHER else ()
    if request.pages or new_keys:
        with server.store.writing() as connection:
            school.add_secret_keys(connection, new_keys)
            answer.refused = _take(connection, session, request, owners)
    with server.store.snapshot() as connection:
        answer.receipt = connection.scalar(_LAST_RECEIPT)
        if request.wants_inventory:
            answer.inventory = old_rows.inventory_of(connection)
        last = server.last_sequences = _last_sequences(connection)
        scopes = _scopes(server, connection, session, request, last)
        _add_news(connection, scopes, last, request, answer)
    return answer


def _scopes(
    server: Services,
    connection: sa.Connection,
    session: Session,
    request: wire.Sync,
    last: dict[str, int],
) -> dict[ReplicatedTable, Scope]:
    """Returns, for each table, a filter for the rows that the caller may download in a sync.

    A teacher gets None for every table, which means all its rows. A signed-in pupil gets only the
    tables that are private to a pupil, and a computer that gave just the class code gets the
    others. `last` has each table's last sequence number, and an empty table needs no filter.
    """
    if session.kind is Kind.TEACHER:
        return dict.fromkeys(TABLES.values())
    is_pupil = session.kind is Kind.PUPIL
    own = server.roll.pupil(connection, session.pupil_id).ids if is_pupil else frozenset()
    audience = Audience(frozenset(request.pupils), frozenset(request.groups), own)
    written = (table for table in TABLES.values() if last.get(table.name))
    tables = (table for table in written if (table.readers is its_pupil) == is_pupil)
    return {table: table.readers(connection, audience) for table in tables}


def _take(
    connection: sa.Connection, session: Session, request: wire.Sync, owners: dict[UUID, Player]
) -> list[wire.RefusedRow]:
    """Stores the rows that a computer sent in a sync, and returns the refused ones and why."""
    sender = Sender.TEACHER if session.kind is Kind.TEACHER else Sender.PUPIL
    refused = []
    for table in TABLES.values():
        for number, page in enumerate(request.pages):
            if page.table == table.name:
                causes = _take_page(connection, table, page, sender, owners, request.cursors)
                refused += [wire.RefusedRow(page=number, row=n, cause=causes[n]) for n in causes]
    if any(page.table not in TABLES for page in request.pages):
        raise must_upgrade(is_servers_turn=True)
    return refused


def _take_page(
    connection: sa.Connection,
    table: ReplicatedTable,
    page: Page,
    sender: Sender,
    owners: dict[UUID, Player],
    cursors: wire.Cursors,
) -> dict[int, str]:
    """Stores one batch of a table's rows, which a computer has sent in a sync.

    Returns why each refused row was refused, by its index in the batch.
    """
    if not may_write(sender, table):
        raise Refusal(HTTPStatus.FORBIDDEN, _("Esto solo se puede hacer con la clave docente."))
    usable = page.read_usable()
    if table is PLAYERS and sender is Sender.PUPIL:
        quota.accept_guests(connection, list(usable.values()))
        return {}
    rows, full = list(usable.values()), set[UUID | None]()
    if sender is Sender.PUPIL:
        full = quota.ids_with_no_room(connection, owners, rows)
        accepted = accept(
            connection, table, [r for r in rows if r["player_id"] not in full], sender
        )
        quota.charge_for(connection, accepted.added)
    else:
        last = _last_sequences(connection).get(table.name, 0)
        accepted = accept(connection, table, rows, sender)
        feed = feed_of(table, None)
        if feed.position_in(cursors) == last and not table.is_editable:
            # The teacher was up to date, so the rows that she sent need not go back to her.
            cursors[table.name] = feed.cursor_at(last + accepted.changed_count)
    causes = {}
    for place in range(len(page.rows)):
        if (row := usable.get(place)) is None:
            causes[place] = _("El servidor no acepta un dato dañado de este equipo.")
        elif row.get("player_id") in full:
            causes[place] = quota.no_room_for_results()
        elif table.key_of(row) in accepted.refused:
            causes[place] = quota.class_is_full()
    return causes


def _add_news(
    connection: sa.Connection,
    scopes: dict[ReplicatedTable, Scope],
    last: dict[str, int],
    request: wire.Sync,
    answer: wire.Synced,
) -> None:
    """Adds to a sync's `answer` the rows that the computer may read and has not yet had.

    It stops at the size limit. It finishes each table before it starts the next, so a row never
    arrives before the rows that it refers to.
    """
    is_for_teacher = bool(answer.info.code)
    answer.cursors = {name: cursor for name, cursor in request.cursors.items() if name in TABLES}
    if request.blobs:
        wanted = BLOBS.select().where(blobs.c.digest.in_(request.blobs))
        answer.pages.append(Page.of(BLOBS, outflow.first_page(connection, wanted, BLOBS_AT_ONCE)))
    count = size = 0
    for table, scope in scopes.items():
        if scope == {}:
            continue
        feed, end = feed_of(table, scope), last.get(table.name, 0)
        position = feed.position_in(request.cursors)
        while position < end:
            if count >= wire.ROWS_AT_ONCE or size > BYTES_AT_ONCE:
                answer.has_more = True
                return
            rows = feed.rows_after(connection, position)
            its_size = sum(map(size_of, rows))
            is_cut_short = len(rows) == feed.most_rows or its_size > BYTES_AT_ONCE
            position = rows[-1]["sequence"] if is_cut_short else end
            answer.cursors[table.name] = feed.cursor_at(position)
            if rows:
                answer.pages.append(
                    Page.of(table, rows if is_for_teacher else map(table.for_pupils, rows))
                )
                count, size = count + len(rows), size + its_size


def _last_sequences(connection: sa.Connection) -> dict[str, int]:
    return {row.table_name: row.last for row in connection.execute(_SEQUENCES).all()}
