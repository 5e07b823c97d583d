"""An assignment that a teacher has set: what it asks, for whom, and when it is open."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, lru_cache
from uuid import UUID

from recreo.assignments.content import (
    CONTENT,
    Content,
    Questions,
    SealedTest,
)
from recreo.assignments.scales import Scale, stored_scale
from recreo.assignments.tables import DRAFT, ids_in
from recreo.core.clock import today
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _, format_day
from recreo.pupils.groups import Group
from recreo.pupils.identity import Player

SHORT_ID = 8  # This many characters of an id are shown, and are enough to name it.
# The kinds of assignment that a teacher can set.
KIND_NAMES = {
    "practice": N_("Práctica"),
    "test": N_("Prueba"),
    "stages": N_("Escenarios"),
    "lesson": N_("Lección"),
    "paper": N_("En papel"),
}
KIND_ICONS = {
    "practice": "alphabetical-variant",
    "test": "pencil",
    "stages": "cog",
    "lesson": "dice-multiple",
}


@dataclass(frozen=True)
class Assignment:
    id: UUID
    name: str
    group_id: UUID | None  # None if the assignment is set for everybody.
    group: str
    # These fields are columns of the `assignments` table, and `tables.py` explains them.
    is_for_some: bool
    opens_on: date | None
    closes_on: date | None
    closed_after: int | None
    is_released: bool
    closed_year: int | None
    accents_count: bool
    spelling_counts: bool
    instructions: str
    subject: str
    term: int
    weight: int
    # The row's larger columns are parsed only when needed, since a school has thousands of rows.
    _row: Row = field(compare=False, repr=False)
    _is_sealed: bool = field(compare=False, repr=False)

    @cached_property
    def content(self) -> Content | SealedTest:
        if not self._row["content"]:
            return SealedTest.model_validate_json(self._row["questions"])
        content = _content_in(self._row["content"])
        if self._is_sealed and isinstance(content, Questions) and content.kind == "test":
            return SealedTest.of(content)  # An older Recreo sent the test with its answers.
        return content

    def sealed(self) -> "Assignment":
        """Returns a copy that is safe to show to a pupil: if it is a test, it has no answers."""
        return replace(self, _is_sealed=True)

    @property
    def blobs(self) -> list[str]:
        """Returns the digests of the stages, photos and recordings that the assignment needs."""
        return str(self._row["blobs"]).split()

    @property
    def kind_name(self) -> str:
        kind = self.content.kind
        return _("En vivo") if kind == "live" else _(KIND_NAMES[kind])

    @property
    def has_marks(self) -> bool:
        return self.content.kind in ("test", "paper")

    @property
    def own_scale(self) -> Scale | None:
        """Returns the marking scale that is fixed for this assignment, or None for the school's.

        Only assignments of a closed year, or from Recreo 0.1.0, have a scale of their own.
        """
        return stored_scale(self._row["scale"]) if self._row["scale"] else None

    @cached_property
    def set_for(self) -> frozenset[UUID]:
        """Returns the ids of the pupils for whom the assignment was set."""
        return ids_in(self._row["set_for"] or "")

    def is_for(self, pupil: Player) -> bool:
        """Says whether the pupil has this assignment.

        A pupil for whom it was set keeps it after moving to another group. A pupil who joins the
        group later gets it too, unless it is closed or was set for chosen pupils only.
        """
        is_in_group = self.group_id in (None, pupil.group_id)
        if self._row["set_for"] is None:
            return is_in_group
        was_set = not self.set_for.isdisjoint(pupil.ids)
        return was_set or (is_in_group and not (self.is_for_some or self.is_closed()))

    @property
    def is_draft(self) -> bool:
        return self.opens_on == DRAFT and self.content.kind != "paper"

    @property
    def is_test_for_later(self) -> bool:
        """Says whether this is a test that is scheduled to open on a later day."""
        is_waiting = self.opens_on != DRAFT and not self.has_opened()
        return is_waiting and self.content.kind == "test"

    def has_opened(self) -> bool:
        return self.opens_on is None or self.opens_on <= today()

    def is_closed(self) -> bool:
        return self.closed_year is not None or self.has_ended()

    def has_ended(self) -> bool:
        """Says whether the teacher has closed the assignment, or its last day has passed.

        Unlike `is_closed`, this does not count the closing of the school year.
        """
        is_past = self.closes_on is not None and self.closes_on < today()
        return is_past or self.closed_after is not None

    @property
    def is_shut(self) -> bool:
        """Says whether the teacher has closed the assignment or its school year.

        Unlike `is_closed`, this ignores the last day, so a wrong clock cannot affect it.
        """
        return self.closed_after is not None or self.closed_year is not None

    def require_open(self) -> None:
        """Raises a `RecreoError` if pupils cannot do the assignment today.

        When a date is the reason, the message gives this computer's date, which may be wrong.
        """
        if self.is_shut:
            raise RecreoError(_("Tu docente ya cerró «{name}».").format(name=self.name))
        if self.opens_on == DRAFT:
            raise RecreoError(_("«{name}» aún no se ha abierto.").format(name=self.name))
        if self.opens_on and not self.has_opened():
            day, text = self.opens_on, _("Se abre el {day}. Según este equipo, hoy es {today}.")
        elif self.closes_on and self.is_closed():
            day = self.closes_on
            text = _("El último día era el {day}. Según este equipo, hoy es {today}.")
        else:
            return
        raise RecreoError(text.format(day=format_day(day), today=format_day(today())))

    def require_this_years(self) -> None:
        """Raises a `RecreoError` if the assignment is of a closed school year, and so read-only."""
        if self.closed_year is not None:
            message = _("«{name}» es de un año cerrado, y solo se puede consultar.")
            raise RecreoError(message.format(name=self.name))


@lru_cache(300)
def _content_in(text: str) -> Content:
    return CONTENT.validate_json(text)


def assignment_in(row: Row, group: Group | None, is_sealed: bool) -> Assignment:
    """Builds an `Assignment` from its database row and the group that it was set for.

    Pass `is_sealed` on a pupil's computer, so that a test's answers are left out.
    """
    values = {name: row[name] for name in Assignment.__annotations__ if name in row}
    for name in ("opens_on", "closes_on"):
        values[name] = row[name] and date.fromisoformat(row[name])
    return Assignment(**values, group=group.name if group else "", _row=row, _is_sealed=is_sealed)
