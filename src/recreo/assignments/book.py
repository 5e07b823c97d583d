"""A group's work and marks as a screen shows them, again and again while a class works."""

from collections.abc import Sequence
from uuid import UUID

from recreo.assignments.assignment import Assignment
from recreo.assignments.gradebook import Gradebook, Register, counts_for_marks
from recreo.assignments.mark_versions import mark_versions
from recreo.assignments.marks import Marks
from recreo.core.clock import today
from recreo.core.database import Database


class Book:
    """Remembers the marks that it has worked out, and redoes only those that may have changed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[UUID, tuple[object, Marks]] = {}

    def gradebook(self, register: Register, work: Sequence[Assignment]) -> Gradebook:
        """`work` has the newest first, as the register does."""
        marked = list(filter(counts_for_marks, reversed(work)))
        with self._database.reading() as connection:
            versions = mark_versions(connection, (each.id for each in marked))
        with self._database.one_view():
            for each in marked:
                version = (versions[each.id], register.group, len(register.pupils), today())
                if each.id not in self._known or self._known[each.id][0] != version:
                    self._known[each.id] = (
                        version,
                        Marks(self._database, each, register.pupils, register.settings.scale),
                    )
        return Gradebook(register.pupils, [self._known[x.id][1] for x in marked], register.settings)
