"""Lists the tables that are copied between computers, and gives the version of their format."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from recreo.assignments.school_settings import SCHOOL_SETTINGS
from recreo.assignments.tables import REPLICATED
from recreo.core.blobs import BLOBS, blobs
from recreo.core.edits import Row
from recreo.core.replicated_table import ReplicatedTable
from recreo.core.table_access import Writer
from recreo.games import replicated_tables
from recreo.pupils.groups import GROUPS
from recreo.pupils.passwords import PASSWORDS
from recreo.pupils.player_table import PLAYERS
from recreo.pupils.preferences import PREFERENCES
from recreo.questions.tables import PUBLICATIONS, THEME_WORDS, THEMES

FORMAT = 4

# A table comes after those that its rows name, and they are always sent and stored in this order.
TABLES = {
    table.name: table
    for table in (
        *(BLOBS, GROUPS, PLAYERS, PASSWORDS, PREFERENCES, PUBLICATIONS, THEMES, THEME_WORDS),
        *(SCHOOL_SETTINGS, *REPLICATED),
        *replicated_tables(),
    )
}
PUPILS_TABLES = [table for table in TABLES.values() if table.writer is Writer.ITS_PUPIL]
TEACHERS_TABLES = [table for table in TABLES.values() if table.writer is Writer.TEACHERS]


def blobs_named_by(table: ReplicatedTable, rows: Iterable[Row]) -> set[str]:
    """Returns the digests of the pictures, recordings and bundles that the rows refer to."""
    columns = (*table.blob_columns, *table.large_blob_columns)
    return {digest for row in rows for column in columns for digest in row[column].split()}


def blobs_in_use(connection: Connection, *, with_large: bool) -> set[str]:
    """Returns the hashes of the pictures, recordings and other files that the database names.

    A file counts even if this computer lacks it. Large files, such as packed stages, are included
    only if `with_large` is set.
    """
    digests = set[str]()
    for table in TABLES.values():
        for name in (*table.blob_columns, *(table.large_blob_columns if with_large else ())):
            column = table.table.c[name]
            digests.update(*map(str.split, connection.scalars(select(column).where(column != ""))))
    return digests


def delete_unused_blobs(connection: Connection, digests: set[str]) -> None:
    """Deletes the stored pictures, recordings and stages with those hashes, unless still in use."""
    if digests:
        unused = digests - blobs_in_use(connection, with_large=True)
        connection.execute(blobs.delete().where(blobs.c.digest.in_(unused)))
