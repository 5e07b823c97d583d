"""Reads a .recreo file that is being imported, and picks the rows to store and the rows to skip.

This is the first half of a merge. `storing.py` is the second.
"""

from collections.abc import Callable, Sequence
from uuid import UUID

from sqlalchemy import select

from recreo.core.blobs import BLOBS
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.errors import opening
from recreo.core.progress import Report
from recreo.pupils.player_table import PLAYERS, players
from recreo.questions.tables import PUBLICATIONS, THEME_WORDS, THEMES, themes
from recreo.questions.vocabulary import built_in_themes
from recreo.replication.archive import Archive, Kind, Rows, damaged
from recreo.replication.catalogue import PUPILS_TABLES, blobs_named_by
from recreo.replication.clashes import new_clashes
from recreo.replication.intake import Sender, changes_from
from recreo.replication.left_out import LeftOut


class Sifting:
    """Picks the rows to import from one .recreo file, which was exported by another computer.

    It passes to `keep` the new rows that the file's author may write. Changes that only a teacher
    may make, in a file that is not a teacher's, are noted in `left_out` instead.
    """

    def __init__(
        self,
        database: Database,
        archive: Archive,
        sender: Sender,
        keep: Callable[[Rows], None],
        left_out: LeftOut,
    ) -> None:
        self._database, self._archive, self._sender = database, archive, sender
        self._keep, self._left_out = keep, left_out
        self._is_teachers = sender is Sender.TEACHER
        with database.reading() as connection:
            self._known_pupils = {None, *connection.scalars(select(players.c.id))}
            self._known_themes = set(connection.scalars(select(themes.c.id)))
        self._known_themes.update(theme.id for theme in built_in_themes())

    def run(self, report: Report) -> None:
        records, owners, digests = [], set[UUID | None](), set[str]()
        for table, rows, _claimed in self._archive.pages(report):
            if table is PLAYERS:
                records.append(rows)
                continue
            if "player_id" in table.table.c and (table in PUPILS_TABLES or self._is_teachers):
                owners.update(row["player_id"] for row in rows)
            if table in (THEMES, THEME_WORDS) and not self._is_teachers:
                column = "id" if table is THEMES else "theme_id"
                new_lists = [row for row in rows if row[column] not in self._known_themes]
                self._keep_news(Rows(table, new_lists, Sender.TEACHER))
                digests |= blobs_named_by(table, new_lists)
                rows = [row for row in rows if row[column] in self._known_themes]
            if table is PUBLICATIONS and not self._is_teachers:  # A new list arrives private.
                rows = [row for row in rows if row["theme_id"] in self._known_themes]
            if self._is_teachers or table in PUPILS_TABLES:
                self._keep_news(Rows(table, rows, self._sender))
            else:
                self._note_left_out(Rows(table, rows))
        for table, rows, _claimed in self._archive.pages() if digests else ():
            if table is BLOBS:  # A new list brings its photos and recordings.
                named = [row for row in rows if row["digest"] in digests]
                self._keep_news(Rows(table, named, Sender.TEACHER))
        for rows in records:
            self._take_records(rows, owners)
        if not owners <= self._known_pupils.union(row["id"] for rows in records for row in rows):
            with opening(self._archive.path):
                raise damaged()

    def _take_records(self, rows: Sequence[Row], owners: set[UUID | None]) -> None:
        """Picks the rows of the table of pupils that may be imported from this file.

        A teacher's file may add or change any pupil. Any other file brings only `owners`, the
        pupils whose results it carries, and they arrive as guests, who are not on the teacher's
        roll.
        """
        if self._is_teachers:
            self._keep_news(Rows(PLAYERS, rows, self._sender))
            return
        self._keep_news(Rows(PLAYERS, [row for row in rows if row["id"] in owners]))
        if self._archive.kind is not Kind.RESULTS:
            # A name that a pupil typed is no change to the roll.
            typed = (row for row in rows if row["id"] not in self._known_pupils)
            plain = {row["id"] for row in typed if not (row["on_roll"] or row["joined_to"])}
            self._note_left_out(Rows(PLAYERS, [row for row in rows if row["id"] not in plain]))

    def _keep_news(self, page: Rows) -> None:
        table, news = page.table, page.rows
        with self._database.reading() as connection:
            if table.is_editable:
                changed = set(changes_from(connection, *page).after)
                clashes = new_clashes(connection, *page)
                changed.update(table.key_of(loser) for _name, loser in clashes)
                news = [row for row in news if table.key_of(row) in changed]
            elif known := table.stored(connection, news):
                news = [row for row in news if table.key_of(row) not in known]
        if news:
            self._keep(page._replace(rows=news))

    def _note_left_out(self, page: Rows) -> None:
        with self._database.reading() as connection:
            changes = changes_from(connection, page.table, page.rows, Sender.TEACHER)
        self._left_out.note(page.table, changes)
