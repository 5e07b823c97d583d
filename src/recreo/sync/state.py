"""How far this computer has got in sending and receiving. It is kept beside the rows themselves.

SQLite gives every row that is added or replaced a higher rowid, so the last one that was sent
says which rows are news without reading the others.
"""

from collections.abc import Collection
from typing import Annotated, Any, Self
from uuid import UUID

from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import (
    Column,
    Connection,
    Integer,
    Select,
    String,
    Table,
    func,
    literal_column,
    select,
)

from recreo.classroom.wire import Cursor
from recreo.core.database import metadata
from recreo.core.replicated_table import ReplicatedTable

sync_states = Table(
    "sync_states",
    metadata,
    Column("class_id", String, primary_key=True),
    Column("party", String, primary_key=True),  # This is who talks to the server.
    Column("state", String, nullable=False),
)
ROWID = literal_column("rowid", Integer)


class State(BaseModel):
    sent_until: dict[str, Annotated[int, Field(ge=0, lt=2**63)]] = {}
    cursor: Cursor = ""
    receipt: UUID | None = None
    waiting: list[UUID] = []  # The computer's own state lists the pupils who have rows to send.

    @classmethod
    def read(cls, connection: Connection, class_id: str, party: str) -> Self:
        """Starts again from a damaged state, since sending a row twice is harmless."""
        query = select(sync_states.c.state).filter_by(class_id=class_id, party=party)
        try:
            return cls.model_validate_json(connection.scalar(query) or "{}")
        except ValidationError:
            return cls()

    def store(self, connection: Connection, class_id: str, party: str) -> None:
        row = {"class_id": class_id, "party": party, "state": self.model_dump_json()}
        connection.execute(sync_states.insert().prefix_with("OR REPLACE"), row)

    def unsent(
        self, merged: ReplicatedTable, owners: Collection[UUID] | None = None
    ) -> Select[Any]:
        table = merged.table
        query = select(ROWID, table).where(self.sent_until.get(table.name, 0) < ROWID)
        if owners is not None:
            query = query.where(table.c.player_id.in_(owners))
        return query.order_by(ROWID)

    def count_as_sent(self, connection: Connection, merged: ReplicatedTable) -> None:
        last = connection.scalar(select(func.max(ROWID)).select_from(merged.table))
        self.sent_until[merged.table.name] = last or 0
