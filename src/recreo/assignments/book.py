"""Caches a group's marks, for a screen that keeps refreshing while the class works."""

from collections.abc import Sequence
from uuid import UUID

from recreo.assignments.assignment import Assignment
from recreo.assignments.gradebook import Gradebook, Register, counts_for_marks
from recreo.assignments.mark_versions import mark_versions
from recreo.assignments.marks import Marks
from recreo.core.clock import today
from recreo.core.database import Database


class Book:
    """Builds gradebooks, working out again only the marks that may have changed since the last."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[UUID, tuple[object, Marks]] = {}

    def gradebook(self, register: Register, work: Sequence[Assignment]) -> Gradebook:
        """Returns the gradebook of the register's pupils in the assignments given as `work`.

        Give the assignments newest first. The gradebook's columns come out oldest first.
        """
        marked = list(filter(counts_for_marks, reversed(work)))
        with self._database.reading() as connection:
            versions = mark_versions(connection, (assignment.id for assignment in marked))
        with self._database.one_view():
            for assignment in marked:
                version = (versions[assignment.id], register.group, len(register.pupils), today())
                if assignment.id not in self._known or self._known[assignment.id][0] != version:
                    self._known[assignment.id] = (
                        version,
                        Marks(self._database, assignment, register.pupils, register.settings.scale),
                    )
        return Gradebook(
            register.pupils,
            [self._known[assignment.id][1] for assignment in marked],
            register.settings,
        )
