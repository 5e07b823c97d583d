"""Large things, such as a stage's bundle or a recording, each stored once under its digest.

Other rows name a blob by that digest, and the blob goes wherever they go.
"""

import hashlib
from collections.abc import Iterable

from sqlalchemy import Column, Connection, LargeBinary, String, select

from recreo.core.edits import Row
from recreo.core.replicated_table import ReplicatedTable, table_that_travels
from recreo.core.table_access import Writer, teachers_only

DIGEST_PATTERN = "^[0-9a-f]{32}$"

blobs = table_that_travels(
    "blobs",
    Column("digest", String, primary_key=True),
    Column("data", LargeBinary, nullable=False, info={"is_binary": True}),
)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def store_blobs(connection: Connection, contents: Iterable[bytes]) -> list[str]:
    """Stores large things, such as recordings, once each.

    Returns the digests by which other rows name them, in the same order.
    """
    rows = [{"digest": digest_of(data), "data": data} for data in contents]
    BLOBS.add(connection, rows)
    return [str(row["digest"]) for row in rows]


def read_blob(connection: Connection, digest: str) -> bytes | None:
    """Returns None for a blob that has not reached this computer."""
    data: bytes | None = connection.scalar(select(blobs.c.data).filter_by(digest=digest))
    return data


def _check(row: Row) -> None:
    if digest_of(row["data"]) != row["digest"]:
        raise ValueError(row["digest"])


# Pupils list no blobs. They ask for one by its digest, which only a row that they may read tells.
BLOBS = ReplicatedTable(blobs, Writer.TEACHERS, teachers_only, since=4, check=_check)
