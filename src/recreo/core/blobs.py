"""Stores blobs: large binary data, such as photos, recordings and packed stages.

Each blob is stored once, under a hash of its content called its *digest*. Other rows refer to a
blob by its digest, and the blob is sent to every computer that receives such a row.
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
    """Stores large binary data, such as photos and recordings, in the database.

    Returns each item's digest, the hash by which other rows refer to it, in the same order.
    """
    rows = [{"digest": digest_of(data), "data": data} for data in contents]
    BLOBS.add(connection, rows)
    return [str(row["digest"]) for row in rows]


def read_blob(connection: Connection, digest: str) -> bytes | None:
    """Returns a stored file, such as a photo or a recording, given the hash of its content.

    Returns None if this computer's database does not have it.
    """
    data: bytes | None = connection.scalar(select(blobs.c.data).filter_by(digest=digest))
    return data


def _check(row: Row) -> None:
    if digest_of(row["data"]) != row["digest"]:
        raise ValueError(row["digest"])


# Pupils cannot list the blobs. They ask for a blob by its digest, which they can learn only from a
# row that they may read.
BLOBS = ReplicatedTable(blobs, Writer.TEACHERS, teachers_only, since=4, check=_check)
