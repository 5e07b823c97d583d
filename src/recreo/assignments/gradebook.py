"""A group's marks in roll order, with each pupil's average."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import SealedTest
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
    """A group's pupils and all its work, with the newest first."""

    pupils: list[Player]
    work: list[Assignment]
    settings: SchoolSettings  # A closed year has those that it was closed with.
    group: Group | None

    @property
    def last_term(self) -> int:
        """A draft for next term does not end this one."""
        begun = [each for each in self.work if not each.is_draft] or self.work
        return max((each.term for each in begun), default=1)

    def work_in(self, term: int, subject: str | None = None) -> list[Assignment]:
        return [
            each
            for each in self.work
            if term in (WHOLE_YEAR, each.term)
            and (subject is None or fold(subject) == fold(each.subject))
        ]


def register_of(database: Database, name: str) -> Register:
    """Reads that group, of this year or else of a closed one. With no name, it is everybody."""
    players, stored, settings = Players(database), Assignments(database), settings_of(database)
    if not name:
        return Register(players.all(), stored.all(), settings, None)
    pupils = in_group(name, players.all())
    group = next(iter(groups_of(database, pupils)), None)
    if pupils and not (group and group.is_closed):
        work = stored.concerning(pupils)
        # What a pupil did in an earlier group goes after the group's own work.
        work.sort(key=lambda each: bool(each.group) and group_key(each.group) != group_key(name))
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
    """Leaves out practice, a test that nobody can have sat yet, and one with no answers here."""
    content = assignment.content
    is_test = content.kind == "test" and not isinstance(content, SealedTest)
    return content.kind == "paper" or (is_test and assignment.has_opened(today()))


class Average(NamedTuple):
    value: Fraction | None
    missing: int  # This many pieces of work are over, and the pupil has no mark in them.


class Gradebook:
    def __init__(
        self,
        pupils: Sequence[Player],
        columns: Sequence[Marks],
        settings: SchoolSettings,
        only_scale: Scale | None = None,
    ) -> None:
        """Each column shows its own scale, unless one is given for all. Averages have only one."""
        self.pupils, self.columns, self._only_scale = pupils, columns, only_scale
        self.scale, self._missing_counts = only_scale or settings.scale, settings.missing_counts
        self.rule = settings._replace(scale=self.scale).describe_average()
        self._listed = [set(column.pupils) for column in columns]
        self._are_over = list(map(_is_over, columns))

    def average_of(self, pupil: Player) -> Average:
        """Weighs the marks as they are shown, already rounded, so that she can check it by hand."""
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
        titles = [title_of_column(each, self.scale, self._only_scale) for each in self.columns]
        has_groups = len({pupil.group for pupil in self.pupils}) > 1 and not all(
            each.assignment.closed_year for each in self.columns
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
        """Names the tests that the pupil did at home, or returns an empty text."""
        names = [column.assignment.name for column in self.columns if column.is_from_home(pupil)]
        return f"{_('en casa')}: {', '.join(names)}" if names else ""


def gradebook_of(
    database: Database,
    register: Register,
    term: int,
    subject: str | None = None,
    only_scale: Scale | None = None,
) -> Gradebook:
    """Has the oldest work first, as a teacher's register does."""
    work = filter(counts_for_marks, reversed(register.work_in(term, subject)))
    columns = [Marks(database, each, register.pupils, register.settings.scale) for each in work]
    return Gradebook(register.pupils, columns, register.settings, only_scale)


def title_of_column(column: Marks, usual: Scale, only_scale: Scale | None = None) -> str:
    """Adds the weight and the scale to its name, where they are not the usual ones."""
    weight, is_odd = column.assignment.weight, not only_scale and column.scale != usual
    remarks = (f"×{weight}" * (weight != 1), column.scale.name * is_odd)
    said = ", ".join(filter(None, remarks))
    return f"{column.assignment.name} ({said})" if said else column.assignment.name


def _was_asked_of(pupil: Player, column: Marks) -> bool:
    """Work on paper never closes, so it also lists those who came after it was done."""
    return column.test is not None or not column.assignment.set_for.isdisjoint(pupil.ids)


def _is_over(column: Marks) -> bool:
    """A test is over once it is closed, and work on paper once somebody has a mark in it."""
    if column.test:
        return column.assignment.has_ended(today())
    return any(column.of(pupil).is_typed for pupil in column.pupils)
