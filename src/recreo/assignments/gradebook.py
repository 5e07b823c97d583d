"""A group's marks in roll order, with each pupil's average."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple
from uuid import UUID

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import SealedTest
from recreo.assignments.mark_versions import mark_versions
from recreo.assignments.marks import Mark, Marks, with_remarks
from recreo.assignments.scales import Scale
from recreo.assignments.school_settings import SchoolSettings, settings_of
from recreo.assignments.setting import Assignments
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.sheet_writer import Cell, Sheet
from recreo.core.text import fold
from recreo.pupils.groups import Group, closed_groups, groups_of, members_of
from recreo.pupils.identity import Player
from recreo.pupils.name_search import in_group
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import group_key

WHOLE_YEAR = 0


class Register(NamedTuple):
    """What a group's gradebook is built from: its pupils, assignments and marking settings.

    `work` has the assignments, newest first.
    """

    pupils: list[Player]
    work: list[Assignment]
    settings: SchoolSettings  # For a closed year, these are the settings as they were then.
    group: Group | None

    @property
    def last_term(self) -> int:
        """Returns the number of the latest term that has assignments, or 1 if there are none.

        Drafts count only if there is nothing else, so preparing next term does not end this one.
        """
        begun = [assignment for assignment in self.work if not assignment.is_draft] or self.work
        return max((assignment.term for assignment in begun), default=1)

    def work_in(self, term: int, subject: str | None = None) -> list[Assignment]:
        return [
            assignment
            for assignment in self.work
            if term in (WHOLE_YEAR, assignment.term)
            and (subject is None or fold(subject) == fold(assignment.subject))
        ]


def register_of(database: Database, name: str) -> Register:
    """Reads the pupils and the assignments of the group with that name.

    It looks among this year's groups, and then among those of closed years. An empty name gives
    every pupil and all of this year's assignments.
    """
    players, stored, settings = Players(database), Assignments(database), settings_of(database)
    if not name:
        return Register(players.all(), stored.all(), settings, None)
    pupils = in_group(name, players.all())
    group = next(iter(groups_of(database, pupils)), None)
    if pupils and not (group and group.is_closed):
        work = stored.concerning(pupils)
        # Assignments that a pupil did in an earlier group go after this group's own.
        work.sort(
            key=lambda assignment: (
                bool(assignment.group) and group_key(assignment.group) != group_key(name)
            )
        )
        return Register(pupils, work, settings, group)
    for group in closed_groups(database):
        if group_key(group.name) in (group_key(name), (*group_key(name), str(group.year))):
            settings = settings_of(database, closed_group=group.id)
            return Register(
                members_of(group, players.with_removed()), stored.archived(group), settings, group
            )
    message = _("No hay nadie en el grupo «{name}». Mira «recreo players».")
    raise RecreoError(message.format(name=name))


def term_name(term: int) -> str:
    return _("Todo el año") if term == WHOLE_YEAR else _("Periodo {number}").format(number=term)


def counts_for_marks(assignment: Assignment) -> bool:
    """Says whether the assignment gets a column of marks in the gradebook.

    An assignment on paper always does. A test does once it has opened, if this computer has its
    answers.
    """
    content = assignment.content
    is_test = content.kind == "test" and not isinstance(content, SealedTest)
    return content.kind == "paper" or (is_test and assignment.has_opened())


class Average(NamedTuple):
    value: Fraction | None
    missing: int  # How many assignments are over without a mark for the pupil.


class Gradebook:
    """A table of marks, with a row for each pupil, a column for each assignment, and averages."""

    def __init__(
        self,
        pupils: Sequence[Player],
        columns: Sequence[Marks],
        settings: SchoolSettings,
        only_scale: Scale | None = None,
    ) -> None:
        """Builds the table from the marks of each assignment, given as `columns`.

        Each column is shown on its assignment's scale, and averages on the school's. If
        `only_scale` is given, everything is shown on that scale instead.
        """
        self.pupils, self.columns, self._only_scale = pupils, columns, only_scale
        self.scale, self._missing_counts = only_scale or settings.scale, settings.missing_counts
        self.rule = settings._replace(scale=self.scale).describe_average()
        self._listed = [set(column.pupils) for column in columns]
        self._are_over = list(map(_is_over, columns))

    def average_of(self, pupil: Player) -> Average:
        """Returns the pupil's weighted average, and how many assignments they are missing.

        It averages the marks as they are shown, already rounded, so that the teacher gets the same
        figure by hand.
        """
        weights, missing = Counter[Fraction](), 0
        for column, listed, is_over in zip(self.columns, self._listed, self._are_over, strict=True):
            if pupil not in listed:
                continue
            value = (mark := column.of(pupil, self.scale)).value
            if mark.is_missing and is_over and _was_asked_of(pupil, column):
                missing += 1
                value = self.scale.least if self._missing_counts else None
            if value is not None:
                weights[value] += column.assignment.weight
        if not weights.total():
            return Average(None, missing)
        total = sum((value * weight for value, weight in weights.items()), Fraction(0))
        return Average(self.scale.rounded(total / weights.total()), missing)

    def marks_of(self, pupil: Player, exempt: Cell = None) -> list[Cell]:
        cells: list[Cell] = []
        for column, listed in zip(self.columns, self._listed, strict=True):
            scale = self._only_scale or column.scale
            value, _right, is_typed = column.of(pupil, scale) if pupil in listed else Mark()
            cells.append(
                scale.as_cell(value) if value is not None else exempt if is_typed else None
            )
        return cells

    def average_cell(self, pupil: Player) -> Cell:
        value = self.average_of(pupil).value
        return None if value is None else self.scale.as_cell(value)

    def sheet(self, title: str) -> Sheet:
        titles = [title_of_column(column, self.scale, self._only_scale) for column in self.columns]
        has_groups = len({pupil.group for pupil in self.pupils}) > 1 and not all(
            column.assignment.closed_year for column in self.columns
        )
        rows: list[Sequence[Cell]] = [
            (
                pupil.caption if has_groups else pupil.marked_name,
                *self.marks_of(pupil, _("Exento")),
                self.average_cell(pupil),
                self.average_of(pupil).missing or None,
            )
            for pupil in self.pupils
        ]
        missing = _("Faltan (valen {least})") if self._missing_counts else _("Faltan (no cuentan)")
        missing = missing.format(least=self.scale.caption(self.scale.least))
        sheet = Sheet(title, (_("Nombre"), *titles, _("Promedio"), missing), rows)
        return with_remarks(sheet, list(map(self._remark_on, self.pupils)))

    def _remark_on(self, pupil: Player) -> str:
        """Returns the remarks on a pupil's tests, as in "en casa: Frutas; sin entregar: Ríos"."""
        tests = defaultdict[str, list[str]](list)
        for column in self.columns:
            for remark in column.remarks_on(pupil):
                tests[remark].append(column.assignment.name)
        return "; ".join(f"{remark}: {', '.join(names)}" for remark, names in tests.items())


class Book:
    """Builds gradebooks, and caches each assignment's marks until they may have changed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[UUID, tuple[object, Marks]] = {}

    def gradebook(
        self, register: Register, work: Sequence[Assignment], only_scale: Scale | None = None
    ) -> Gradebook:
        """Returns the table of marks that a group's pupils have in the assignments in `work`.

        Give the assignments newest first. The gradebook's columns come out oldest first.
        """
        marked = list(filter(counts_for_marks, reversed(work)))
        with self._database.reading() as connection:
            versions = mark_versions(connection, (assignment.id for assignment in marked))
        pupils, scale = register.pupils, register.settings.scale
        with self._database.one_view():
            for assignment in marked:
                version = (versions[assignment.id], register.group, len(pupils), today())
                if assignment.id not in self._known or self._known[assignment.id][0] != version:
                    marks = Marks(self._database, assignment, pupils, scale)
                    self._known[assignment.id] = (version, marks)
        columns = [self._known[assignment.id][1] for assignment in marked]
        return Gradebook(pupils, columns, register.settings, only_scale)


def title_of_column(column: Marks, usual: Scale, only_scale: Scale | None = None) -> str:
    """Returns the heading of a gradebook column, such as "Frutas" or "Frutas (×2, 1–7)".

    The assignment's name is followed by its weight if that is not 1, and by its scale if that is
    not the `usual` one and `only_scale` does not replace it.
    """
    weight, is_odd = column.assignment.weight, not only_scale and column.scale != usual
    remarks = (f"×{weight}" * (weight != 1), column.scale.name * is_odd)
    said = ", ".join(filter(None, remarks))
    return f"{column.assignment.name} ({said})" if said else column.assignment.name


def _was_asked_of(pupil: Player, column: Marks) -> bool:
    """Says whether the pupil was expected to do the assignment, and so can be missing it.

    An assignment on paper never closes, so its column also lists pupils who joined the group after
    it was set. They were not expected to do it.
    """
    return column.test is not None or not column.assignment.set_for.isdisjoint(pupil.ids)


def _is_over(column: Marks) -> bool:
    """Says whether an assignment is over, so that pupils with no mark in it are missing it.

    A test is over once it is closed, and an assignment on paper once any pupil has a mark in it.
    """
    if column.test:
        return column.assignment.has_ended()
    return any(column.of(pupil).is_typed for pupil in column.pupils)
