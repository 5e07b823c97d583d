"""Sets work for pupils, finds it, and opens, closes and changes it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, TypedDict, Unpack
from uuid import UUID, uuid4

from sqlalchemy import ColumnElement, Connection, false, func, or_, select

from recreo.assignments.assignment import SHORT_ID, Assignment, assignment_in
from recreo.assignments.choosing import content_columns, with_blobs
from recreo.assignments.content import (
    Content,
    OnPaper,
    Questions,
    SealedTest,
    Stages,
)
from recreo.assignments.counting import rank_new_sittings
from recreo.assignments.tables import (
    ASSIGNMENTS,
    DRAFT,
    MAX_INSTRUCTIONS_LENGTH,
    TERMS,
    WEIGHTS,
    assignments,
    ids_in,
    sitting_ranks,
    sittings,
    typed_marks,
)
from recreo.core.blobs import store_blobs
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.replicated_table import rows_of
from recreo.core.text import MAX_NAME_LENGTH, checked_name, fold, printable, spanish_order, tidy
from recreo.pupils.groups import Group, group_named, groups, read_groups, year_is_closed
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import checked_if_given, group_key
from recreo.pupils.roles import Role, role_in
from recreo.questions.library import publish_for_practice

# Each group's name has the pupils who are chosen in it, or None for all. No name is everybody.
Recipients = Mapping[str, Sequence[Player] | None]


class Conditions(TypedDict, total=False):
    """What a teacher says about a piece of work, apart from what it asks and whom it is for."""

    opens_on: date | None  # With None it is open, and with DRAFT it waits for her.
    closes_on: date | None
    accents_count: bool
    spelling_counts: bool
    instructions: str
    subject: str
    term: int
    weight: int


class Assignments:
    """The stored assignments. Lists have the newest first, and only `archived` has past years."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, limit: int | None = None) -> list[Assignment]:
        return self._of_this_year(~assignments.c.deleted, limit=limit)

    def in_the_bin(self) -> list[Assignment]:
        return self._of_this_year(assignments.c.deleted)

    def archived(self, group: Group | None = None) -> list[Assignment]:
        """Finds the work of closed years, or that which one closed group had."""
        found = self._found(~assignments.c.deleted, assignments.c.closed_year.is_not(None))
        if group is None:
            return found
        members = ids_in(group.last_members or "")
        year = next((each.closed_year for each in found if each.group_id == group.id), group.year)
        return [each for each in found if each.closed_year == year and members & each.set_for]

    def as_now(self, assignment: Assignment) -> Assignment:
        """Reads it again, since a sync may have changed it."""
        return next(iter(self._found(assignments.c.id == assignment.id)), assignment)

    def with_id(self, id: UUID) -> Assignment | None:
        return next(iter(self._of_this_year(~assignments.c.deleted, assignments.c.id == id)), None)

    def concerning(self, pupils: Sequence[Player]) -> list[Assignment]:
        """Finds the work of those pupils' groups, and what gave them marks in earlier ones."""
        group_ids = {pupil.group_id for pupil in pupils} - {None}
        ids = {id for pupil in pupils for id in pupil.ids}
        sat = select(sittings.c.assignment_id).where(sittings.c.player_id.in_(ids))
        group_id = assignments.c.group_id
        marked = select(typed_marks.c.assignment_id).where(typed_marks.c.player_id.in_(ids))
        has_results = or_(assignments.c.id.in_(sat), assignments.c.id.in_(marked))
        is_theirs = or_(group_id.in_(group_ids), group_id.is_(None), has_results)
        return self._of_this_year(~assignments.c.deleted, is_theirs)

    def open_tests_on(self, theme_ids: Collection[UUID]) -> list[Assignment]:
        """Finds the tests that pupils can still sit, and whose answers are in those themes."""
        return [
            each
            for each in self.all()
            if not each.is_closed(today())
            and isinstance(words := each.content, Questions)
            and words.kind == "test"
            and words.theme_id in theme_ids
        ]

    def named(
        self, name: str, group: str | None = None, among: Sequence[Assignment] | None = None
    ) -> Assignment:
        """Finds an assignment by its name, or by the beginning of its id."""
        if among is None:
            for every_of_them in (self.all(), self.archived()):
                if any(_is_called(each, name) for each in every_of_them):
                    return self.named(name, group, every_of_them)
        every = among or []
        if group is not None:
            every = [each for each in every if group_key(each.group) == group_key(group)]
        found = [each for each in every if _is_called(each, name)]
        if len(found) > 1:
            message = _("Hay varios trabajos «{name}». Di cuál con --group, o con su id.")
            raise RecreoError(message.format(name=name))
        if not found:
            message = _("No existe el trabajo «{name}». Mira «recreo assignment list».")
            raise RecreoError(message.format(name=name))
        return found[0]

    def create(
        self, name: str, group: str, content: Content, **conditions: Unpack[Conditions]
    ) -> Assignment:
        """Sets the work for the group of that name, or with no name for everybody."""
        return self.create_for(name, {group: None}, content, **conditions)[0]

    def create_for(
        self, name: str, recipients: Recipients, content: Content, **conditions: Unpack[Conditions]
    ) -> list[Assignment]:
        """Sets the same work for each of the groups, all or none. Each gets its own copy."""
        name, everyone, rows = checked_name(name), Players(self._database).all(), []
        content, new_blobs = with_blobs(content, name)
        if isinstance(content, OnPaper):
            conditions["opens_on"] = DRAFT  # So it never reaches a pupil's computer.
        usual = {"closes_on": None, "accents_count": True, "term": self.present_term()}
        for number, (group, chosen) in enumerate(recipients.items(), self.next_number()):
            found = group_named(self._database, group, everyone) if group else None
            if found and found.is_closed:
                raise year_is_closed(found)
            if name != self.unused_name(name, group):
                message = _("{group} ya tiene un trabajo «{name}».")
                raise RecreoError(message.format(group=group or _("Toda la clase"), name=name))
            group_id = found.id if found else None
            rows.append(
                {
                    **usual,
                    **_as_columns(conditions),
                    **{"id": uuid4(), "name": name, "number": number, "group_id": group_id},
                    "set_for": set_for(everyone if chosen is None else chosen, group_id),
                    **{"is_for_some": chosen is not None, "scale": "", "deleted": False},
                }
            )
        with self._database.transaction() as connection:
            columns = content_columns(content, store_blobs(connection, new_blobs))
            ASSIGNMENTS.edit(connection, [row | columns for row in rows])
            if isinstance(content, Questions) and content.kind == "practice":
                publish_for_practice(connection, content.theme_id)
        return self._found(assignments.c.id.in_([row["id"] for row in rows]))[::-1]

    def duplicate(
        self, assignment: Assignment, recipients: Recipients, opens_on: date | None
    ) -> list[Assignment]:
        """Sets the same questions again, with no results and no last day."""
        content = assignment.content
        if isinstance(content, SealedTest) or content.kind == "live":
            raise RecreoError(_("«{name}» no se puede duplicar.").format(name=assignment.name))
        if isinstance(content, Stages):
            content = Stages(stages=[each.with_bundle(self._database) for each in content.stages])
        name = self.unused_name(assignment.name, *recipients)[-MAX_NAME_LENGTH:]
        kept = ("accents_count", "spelling_counts", "instructions", "subject", "weight")
        same: Any = {each: getattr(assignment, each) for each in kept}
        return self.create_for(name, recipients, content, opens_on=opens_on, **same)

    def next_number(self) -> int:
        with self._database.reading() as connection:
            return (connection.scalar(select(func.max(assignments.c.number))) or 0) + 1

    def present_term(self) -> int:
        """Returns the latest term that has work this year. No calendar fits every school."""
        query = select(func.max(assignments.c.term)).filter_by(deleted=False, closed_year=None)
        with self._database.reading() as connection:
            return connection.scalar(query) or 1

    def subjects(self) -> list[str]:
        with self._database.reading() as connection:
            used = connection.scalars(select(assignments.c.subject).filter_by(deleted=False))
            return sorted({fold(each): each for each in used if each}.values(), key=spanish_order)

    def unused_name(self, name: str, *group_names: str) -> str:
        """Adds a number to the name if any of those groups has work so called."""
        keys = set(map(group_key, group_names))
        with self._database.reading() as connection:
            ids = [id for id, x in read_groups(connection).items() if group_key(x.name) in keys]
            group_id = assignments.c.group_id
            in_groups = or_(group_id.in_(ids), group_id.is_(None) if "" in group_names else false())
            query = select(assignments.c.name).filter_by(deleted=False, closed_year=None)
            return name_not_among(name, connection.scalars(query.where(in_groups)))

    def change(self, assignment: Assignment, **columns: object) -> None:
        with self._database.transaction() as connection:
            ASSIGNMENTS.edit(connection, [{"id": assignment.id, **columns}])

    def change_conditions(self, assignment: Assignment, **conditions: Unpack[Conditions]) -> None:
        """A new last day that has not passed reopens closed work, unless its marks are out."""
        columns, last_day = _as_columns(conditions), conditions.get("closes_on")
        is_extended = "closes_on" in conditions and last_day != assignment.closes_on
        if is_extended and not assignment.is_released and (last_day or today()) >= today():
            columns["closed_after"] = None
        self.change(assignment, **columns)

    def open(self, assignment: Assignment, day: date | None = None) -> None:
        """Lets its pupils do it, now or from that day, also if it had been closed."""
        assignment.require_this_years()
        if isinstance(assignment.content, OnPaper):
            raise RecreoError(_("«{name}» se hace en papel.").format(name=assignment.name))
        is_past = assignment.closes_on and assignment.closes_on < (day or today())
        columns = _as_columns(
            {"opens_on": day, "closes_on": None} if is_past else {"opens_on": day}
        )
        self.change(assignment, closed_after=None, is_released=False, **columns)

    def close(self, assignment: Assignment, *, releases: bool = False) -> None:
        """Takes no more answers. `releases` also shows each pupil their mark and mistakes."""
        assignment.require_this_years()
        if releases and assignment.content.kind != "test":
            message = _("«{name}» no es una prueba, y solo las pruebas tienen nota.")
            raise RecreoError(message.format(name=assignment.name))
        if not assignment.has_opened(today()):
            raise RecreoError(_("«{name}» aún no se ha abierto.").format(name=assignment.name))
        change = {
            "id": assignment.id,
            "set_for": with_newcomers(assignment, Players(self._database).all()),
            "is_released": releases or assignment.is_released,
        }
        with self._database.transaction() as connection:
            if assignment.closed_after is None:
                change["closed_after"] = _closing_rank(connection)
            ASSIGNMENTS.edit(connection, [change])

    def open_tests_like(self, assignment: Assignment) -> list[Assignment]:
        """Finds the other tests, still to be sat, that share a question with this one."""
        if not isinstance(test := assignment.content, Questions):
            return []
        ids = {question.id for question in test.questions}
        return [
            each
            for each in self.open_tests_on([test.theme_id])
            if each.id != assignment.id
            and isinstance(each.content, Questions)
            and any(question.id in ids for question in each.content.questions)
        ]

    def put_in_the_bin(self, assignment: Assignment) -> None:
        self.change(assignment, deleted=True)

    def take_from_the_bin(self, assignment: Assignment) -> None:
        """Brings it back with its marks, under another name if its own has been used since."""
        name = self.unused_name(assignment.name, assignment.group)
        self.change(assignment, deleted=False, name=name[-MAX_NAME_LENGTH:])

    def record_missing_voices(self) -> None:
        """Gives their recordings to the spoken tests that were set when tests carried none."""
        is_spoken = assignments.c.content.contains('"is_spoken":true')
        for assignment in self._found(assignments.c.blobs == "", ~assignments.c.deleted, is_spoken):
            if isinstance(assignment.content, Questions):
                with suppress(RecreoError):  # Another teacher's computer may have a voice.
                    content, recordings = with_blobs(assignment.content, assignment.name)
                    with self._database.transaction() as connection:
                        columns = content_columns(content, store_blobs(connection, recordings))
                        ASSIGNMENTS.edit(connection, [{"id": assignment.id, **columns}])

    def _of_this_year(
        self, *conditions: ColumnElement[bool], limit: int | None = None
    ) -> list[Assignment]:
        """Also goes by the group, since a pupil's computer may not hear of old work again."""
        closed = select(groups.c.id).where(groups.c.last_members.is_not(None))
        is_current = or_(assignments.c.group_id.is_(None), assignments.c.group_id.not_in(closed))
        return self._found(
            *conditions, is_current, assignments.c.closed_year.is_(None), limit=limit
        )

    def _found(
        self, *conditions: ColumnElement[bool], limit: int | None = None
    ) -> list[Assignment]:
        query = ASSIGNMENTS.select().where(*conditions).order_by(assignments.c.number.desc(), "id")
        with self._database.reading() as connection:
            known, is_sealed = read_groups(connection), role_in(connection) is Role.PUPIL
            return [
                assignment_in(row, known.get(row["group_id"]), is_sealed)
                for row in rows_of(connection, query.limit(limit))
            ]


def name_not_among(name: str, used: Iterable[str]) -> str:
    """Adds a number to the name if it is in use."""
    taken = set(map(fold, used))
    names = (name if number == 1 else f"{name} {number}" for number in range(1, len(taken) + 2))
    return next(each for each in names if fold(each) not in taken)


def by_group(pupils: Iterable[Player]) -> Recipients:
    chosen = defaultdict[str, list[Player]](list)
    for pupil in pupils:
        chosen[pupil.group if pupil.group_id else ""].append(pupil)
    return chosen


def set_for(pupils: Iterable[Player], group_id: UUID | None) -> str:
    """Returns the `set_for` of work that is set now."""
    chosen = (each for each in pupils if not each.is_removed and group_id in (None, each.group_id))
    return " ".join(sorted(pupil.id.hex for pupil in chosen))


def _is_called(assignment: Assignment, name: str) -> bool:
    is_its_id = len(name) >= SHORT_ID and str(assignment.id).startswith(name.lower())
    return is_its_id or fold(assignment.name) == fold(name)


def with_newcomers(assignment: Assignment, pupils: Iterable[Player]) -> str:
    """Returns the `set_for` of work that is closed now, so that whoever has it keeps it."""
    ids = assignment.set_for | {pupil.id for pupil in pupils if assignment.is_for(pupil)}
    return " ".join(sorted(id.hex for id in ids))


def _closing_rank(connection: Connection) -> int:
    """Returns the `closed_after` of work that is closed now."""
    rank_new_sittings(connection)
    return max(0, connection.scalar(select(func.max(sitting_ranks.c.rank))) or 0)


def _as_columns(conditions: Conditions) -> Row:
    """Refuses the conditions with which the work could not be done or averaged."""
    columns: Row = dict(conditions)
    opens_on, closes_on = conditions.get("opens_on"), conditions.get("closes_on")
    if opens_on and closes_on and closes_on < opens_on < DRAFT:
        raise RecreoError(_("El último día no puede ser anterior al primero."))
    if columns.get("term", 1) not in TERMS or columns.get("weight", 1) not in WEIGHTS:
        message = _("El periodo va de 1 a {terms}, y el peso de 0 a {weights}.")
        raise RecreoError(message.format(terms=TERMS[-1], weights=WEIGHTS[-1]))
    if len(columns.get("instructions", "")) > MAX_INSTRUCTIONS_LENGTH:
        message = _("Las instrucciones pueden tener hasta {limit} caracteres.")
        raise RecreoError(message.format(limit=MAX_INSTRUCTIONS_LENGTH))
    for name, value in conditions.items():
        if isinstance(value, date):
            columns[name] = value.isoformat()
        elif isinstance(value, str):
            columns[name] = checked_if_given(value) if name == "subject" else printable(tidy(value))
    return columns
