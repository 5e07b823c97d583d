"""The marks of one test or assignment on paper, whether earned by answers or typed in."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import bindparam, select

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Questions, SealedTest
from recreo.assignments.marking import Flag, Marking
from recreo.assignments.scales import Scale, stored_scale
from recreo.assignments.school_settings import read_settings
from recreo.assignments.tables import EXEMPT, TYPED_MARKS, typed_marks
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.sheet_writer import Cell, Sheet
from recreo.core.text import fold
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player

_ABOUT_TIME = (Flag.LATE, Flag.COLLECTED_LATE, Flag.AFTER_CLOSING)
_TYPED_MARKS = select(*typed_marks.c["player_id", "mark", "scale"]).filter_by(
    assignment_id=bindparam("id")
)


class Mark(NamedTuple):
    """One pupil's mark in one assignment, and how many answers they got right.

    `value` is None if the pupil has not started, or is exempt.
    """

    value: Fraction | None = None
    right: int | None = None
    is_typed: bool = False  # The teacher typed it, or exempted the pupil.

    @property
    def is_missing(self) -> bool:
        return self.value is None and not self.is_typed


class MarkRow(NamedTuple):
    name: str
    right: int | None
    total: int | None
    mark: Cell


class Marks:
    """Every pupil's mark in one test or assignment on paper.

    A mark that the teacher has typed replaces the one that the pupil's answers earn.
    """

    def __init__(
        self,
        database: Database,
        assignment: Assignment,
        pupils: Sequence[Player],
        school_scale: Scale | None = None,
    ) -> None:
        """Works out the marks of the `pupils` who have the assignment or a mark in it.

        Pupils who have left the assignment's group go last, so that the rest stay in roll order.
        `school_scale` saves reading the school's scale again.
        """
        self._database, self.assignment, content = database, assignment, assignment.content
        if isinstance(content, SealedTest):
            message = _("Este equipo no tiene las respuestas de «{name}»: llegó como trabajo.")
            raise RecreoError(message.format(name=assignment.name))
        if not assignment.has_marks:
            message = _("«{name}» no es una prueba, y solo las pruebas tienen nota.")
            raise RecreoError(message.format(name=assignment.name))
        self.test: Marking | None = None
        self.total: int | None = None
        self._right: dict[Player, int] = {}
        if isinstance(content, Questions):
            self.total = len(content.questions)
            test = self.test = Marking(database, assignment, content, pupils)
            papers = ((pupil, test.marked_paper(pupil)) for pupil in test.papers)
            self._right = {pupil: test.right_in(paper) for pupil, paper in papers if paper.answers}
        with database.reading() as connection:
            self.scale = assignment.own_scale or school_scale or read_settings(connection).scale
            rows = connection.execute(_TYPED_MARKS, {"id": assignment.id}).all()
        self._as_read = {id: mark for id, mark, _scale in rows}
        owners = owners_by_id(pupils) if rows else {}
        # If a pupil's records were joined, the mark under their main id goes last, and wins.
        rows = sorted(rows, key=lambda row: row[0] in owners and owners[row[0]].id == row[0])
        self._typed = {owners[id]: (mark, scale) for id, mark, scale in rows if id in owners}
        listed = {*self._typed, *(self.test.papers if self.test else ())}
        self.pupils = in_register_order(
            assignment, [pupil for pupil in pupils if pupil in listed or assignment.is_for(pupil)]
        )

    def of(self, pupil: Player, scale: Scale | None = None) -> Mark:
        """Returns the pupil's mark, on the assignment's scale unless another is given."""
        scale, right = scale or self.scale, self._right.get(pupil)
        typed, typed_on = self._typed.get(pupil, ("", ""))
        if typed == EXEMPT:
            return Mark(None, right, is_typed=True)
        if typed:
            return Mark(
                scale.converted(Fraction(typed), stored_scale(typed_on)), right, is_typed=True
            )
        return Mark() if right is None else Mark(_mark_for(scale, right, self.total or 1), right)

    def caption_of(self, pupil: Player) -> str:
        mark = self.of(pupil)
        if mark.value is None:
            return _("Exento") if mark.is_typed else ""
        return self.scale.caption(mark.value)

    def enter(self, pupil: Player, typed: str) -> None:
        """Stores a mark that the teacher typed, or raises a `RecreoError` if it is invalid.

        An "x" exempts the pupil. An empty text removes a typed mark, so that the mark from the
        pupil's answers counts again. It also raises if a colleague's mark for that pupil has
        arrived since these marks were read, since she would replace it unseen.
        """
        self.assignment.require_this_years()
        mark, scale = self._as_stored(typed), self.scale.model_dump_json()
        key = {"player_id": pupil.id, "assignment_id": self.assignment.id}
        with self._database.transaction() as connection:
            stored = TYPED_MARKS.stored(connection, [key]).values()
            if any(row["mark"] not in (mark, self._as_read.get(pupil.id, "")) for row in stored):
                raise RecreoError(
                    _("Acaba de llegar esta nota de otro equipo. Escribe otra vez para cambiarla.")
                )
            TYPED_MARKS.edit(connection, [{**key, "mark": mark, "scale": scale}])
        self._typed[pupil], self._as_read[pupil.id] = (mark, scale), mark

    def rows(self, scale: Scale | None = None) -> list[MarkRow]:
        rows = []
        for pupil in self.pupils:
            value, right, _is_typed = self.of(pupil, scale)
            mark = None if value is None else (scale or self.scale).as_cell(value)
            rows.append(MarkRow(name_in(self.assignment, pupil), right, self.total, mark))
        return rows

    def sheet(self, scale: Scale | None = None) -> Sheet:
        header = (_("Nombre"), _("Aciertos"), _("Preguntas"), _("Nota"))
        sheet = Sheet(self.assignment.name, header, self.rows(scale))
        return with_remarks(sheet, [", ".join(self.remarks_on(pupil)) for pupil in self.pupils])

    def remarks_on(self, pupil: Player) -> list[str]:
        """Returns the texts that say if the pupil did this test at home, left it open or was late.

        They describe the answers that earn the mark. As in the window, a mark that the teacher
        typed is never called "sin entregar".
        """
        if not (self.test and pupil in self._right):
            return []
        paper, flags = self.test.marked_paper(pupil), self.test.flags_of(pupil)
        is_settled = paper.is_finished(self.total or 0) or self.of(pupil).is_typed
        return [
            *([_("en casa")] if paper.is_from_home else []),
            *([] if is_settled else [_("sin entregar")]),
            *(flag.caption for flag in flags if flag in _ABOUT_TIME),
        ]

    def _as_stored(self, typed: str) -> str:
        if fold(typed) in ("x", "exento", "exenta", fold(_("Exento"))):
            return EXEMPT
        return str(self.scale.read(typed)) if typed.strip() else ""


_mark_for = lru_cache(2000)(Scale.mark_for)  # A term has thousands of marks, but few values.


def with_remarks(sheet: Sheet, remarks: Sequence[str]) -> Sheet:
    """Adds a last column with a remark for each row, unless all the remarks are empty."""
    if not any(remarks):
        return sheet
    rows = [(*row, remark or None) for row, remark in zip(sheet.rows, remarks, strict=True)]
    return sheet._replace(header=(*sheet.header, _("Observaciones")), rows=rows)


def in_register_order(assignment: Assignment, pupils: Sequence[Player]) -> list[Player]:
    """Returns the pupils in the order given, but with those who have left the group last."""
    if assignment.closed_year is not None:  # Every pupil has left a closed year's group.
        return list(pupils)
    return sorted(pupils, key=lambda pupil: assignment.group_id not in (None, pupil.group_id))


def name_in(assignment: Assignment, pupil: Player) -> str:
    """Returns a pupil's name as it is shown in an assignment's lists of marks and progress.

    Their group is added, as in "Ana Ruiz (5A)", if the assignment is for everybody or the pupil is
    now in a different group.
    """
    is_in_group = assignment.group_id == pupil.group_id or assignment.closed_year is not None
    return pupil.marked_name if assignment.group_id and is_in_group else pupil.caption
