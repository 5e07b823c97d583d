"""Creates, finds, opens, closes and changes assignments."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, Unpack
from uuid import UUID, uuid4

from sqlalchemy import ColumnElement, Connection, false, func, or_, select

from recreo.assignments.answer_locks import new_keys
from recreo.assignments.assignment import SHORT_ID, Assignment, assignment_in
from recreo.assignments.choosing import content_columns, with_blobs
from recreo.assignments.conditions import Conditions, as_columns
from recreo.assignments.content import Content, OnPaper, Questions, SealedTest
from recreo.assignments.counting import rank_new_sittings
from recreo.assignments.tables import (
    ASSIGNMENTS,
    DRAFT,
    assignments,
    ids_in,
    sitting_ranks,
    sittings,
    typed_marks,
)
from recreo.core.blobs import store_blobs
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.replicated_table import rows_of
from recreo.core.text import MAX_NAME_LENGTH, checked_name, fold, spanish_order
from recreo.pupils.groups import Group, group_named, groups, read_groups, year_is_closed
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import group_key
from recreo.pupils.roles import Role, role_in
from recreo.questions.library import publish_for_practice

# Maps a group's name to its chosen pupils, or to None for all of them. "" stands for every group.
Recipients = Mapping[str, Sequence[Player] | None]


class Assignments:
    """Reads and changes the assignments in a database.

    Lists have the newest first. They leave out closed school years, except for `archived`.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, limit: int | None = None) -> list[Assignment]:
        return self._of_this_year(~assignments.c.deleted, limit=limit)

    def in_the_bin(self) -> list[Assignment]:
        return self._of_this_year(assignments.c.deleted)

    def archived(self, group: Group | None = None) -> list[Assignment]:
        """Returns the assignments of closed school years: all, or those of one closed group."""
        found = self._found(~assignments.c.deleted, assignments.c.closed_year.is_not(None))
        if group is None:
            return found
        members = ids_in(group.last_members or "")
        year = next(
            (assignment.closed_year for assignment in found if assignment.group_id == group.id),
            group.year,
        )
        return [
            assignment
            for assignment in found
            if assignment.closed_year == year and members & assignment.set_for
        ]

    def as_now(self, assignment: Assignment) -> Assignment:
        """Reads the assignment again from the database, since a sync may have changed it."""
        return next(iter(self._found(assignments.c.id == assignment.id)), assignment)

    def with_id(self, id: UUID) -> Assignment | None:
        return next(iter(self._of_this_year(~assignments.c.deleted, assignments.c.id == id)), None)

    def concerning(self, pupils: Sequence[Player]) -> list[Assignment]:
        """Returns this year's assignments that may belong in those pupils' gradebook.

        They are the assignments of the pupils' groups, those set for everybody, and any in which a
        pupil has a sitting or a mark from an earlier group.
        """
        group_ids = {pupil.group_id for pupil in pupils} - {None}
        ids = {id for pupil in pupils for id in pupil.ids}
        sat = select(sittings.c.assignment_id).where(sittings.c.player_id.in_(ids))
        group_id = assignments.c.group_id
        marked = select(typed_marks.c.assignment_id).where(typed_marks.c.player_id.in_(ids))
        has_results = or_(assignments.c.id.in_(sat), assignments.c.id.in_(marked))
        is_theirs = or_(group_id.in_(group_ids), group_id.is_(None), has_results)
        return self._of_this_year(~assignments.c.deleted, is_theirs)

    def open_tests(self) -> dict[Assignment, Questions]:
        """Returns the tests that are not closed, drafts included, each with its questions."""
        unclosed = (assignment for assignment in self.all() if not assignment.is_closed())
        return {
            assignment: content
            for assignment in unclosed
            if isinstance(content := assignment.content, Questions) and content.kind == "test"
        }

    def named(
        self, name: str, group: str | None = None, among: Sequence[Assignment] | None = None
    ) -> Assignment:
        """Finds an assignment by its name or the start of its id, and raises unless just one fits.

        It looks in `among` if that is given, or else in this year and then in closed years.
        """
        lists = (self.all(), self.archived()) if among is None else (among,)
        namesakes = ([known for known in listed if _is_called(known, name)] for listed in lists)
        found: list[Assignment] = next(filter(None, namesakes), [])
        if group is not None:
            found = [known for known in found if group_key(known.group) == group_key(group)]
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
        """Creates an assignment for the group of that name, or for everybody if `group` is ""."""
        return self.create_for(name, {group: None}, content, **conditions)[0]

    def create_for(
        self, name: str, recipients: Recipients, content: Content, **conditions: Unpack[Conditions]
    ) -> list[Assignment]:
        """Creates a copy of one assignment for each group in `recipients`, and returns them.

        If any group cannot have it, this raises and creates none.
        """
        name, everyone, rows = checked_name(name), Players(self._database).all(), []
        content, new_blobs = with_blobs(content, name)
        if isinstance(content, Questions):  # A practice made from a test must not have its keys.
            keys = new_keys() if content.kind == "test" else {"public_key": "", "secret_key": ""}
            content = content.model_copy(update=keys)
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
                    **as_columns(conditions),
                    **{"id": uuid4(), "name": name, "number": number, "group_id": group_id},
                    "set_for": set_for(everyone if chosen is None else chosen, group_id),
                    **{"is_for_some": chosen is not None, "scale": "", "deleted": False},
                }
            )
        with self._database.transaction() as connection:
            store_blobs(connection, new_blobs)
            columns = content_columns(content)
            ASSIGNMENTS.edit(connection, [row | columns for row in rows])
            if isinstance(content, Questions) and content.kind == "practice":
                publish_for_practice(connection, content.theme_id)
        return self._found(assignments.c.id.in_([row["id"] for row in rows]))[::-1]

    def duplicate(
        self, assignment: Assignment, recipients: Recipients, opens_on: date | None
    ) -> list[Assignment]:
        """Copies an assignment for each group in `recipients`, without its results or last day."""
        content = assignment.content
        if isinstance(content, SealedTest) or content.kind == "live":
            raise RecreoError(_("«{name}» no se puede duplicar.").format(name=assignment.name))
        name = self.unused_name(assignment.name, *recipients)[-MAX_NAME_LENGTH:]
        kept = ("accents_count", "spelling_counts", "instructions", "subject", "weight")
        same: Any = {option: getattr(assignment, option) for option in kept}
        return self.create_for(name, recipients, content, opens_on=opens_on, **same)

    def next_number(self) -> int:
        with self._database.reading() as connection:
            return (connection.scalar(select(func.max(assignments.c.number))) or 0) + 1

    def present_term(self) -> int:
        """Returns the latest term that has assignments this year, or 1 if there are none.

        The date is not used, since no calendar of terms fits every school.
        """
        query = select(func.max(assignments.c.term)).filter_by(deleted=False, closed_year=None)
        with self._database.reading() as connection:
            return connection.scalar(query) or 1

    def subjects(self) -> list[str]:
        with self._database.reading() as connection:
            used = connection.scalars(select(assignments.c.subject).filter_by(deleted=False))
            return sorted(
                {fold(subject): subject for subject in used if subject}.values(), key=spanish_order
            )

    def unused_name(self, name: str, *group_names: str) -> str:
        """Returns `name`, with a number added if one of those groups has an assignment so named."""
        keys = set(map(group_key, group_names))
        with self._database.reading() as connection:
            ids = [
                id for id, group in read_groups(connection).items() if group_key(group.name) in keys
            ]
            group_id = assignments.c.group_id
            in_groups = or_(group_id.in_(ids), group_id.is_(None) if "" in group_names else false())
            query = select(assignments.c.name).filter_by(deleted=False, closed_year=None)
            return name_not_among(name, connection.scalars(query.where(in_groups)))

    def change(self, assignment: Assignment, **columns: object) -> None:
        with self._database.transaction() as connection:
            ASSIGNMENTS.edit(connection, [{"id": assignment.id, **columns}])

    def change_conditions(self, assignment: Assignment, **conditions: Unpack[Conditions]) -> None:
        """Changes an assignment's dates and other options.

        Moving the last day to today or later, or removing it, also reopens a closed assignment,
        unless its marks have been released.
        """
        columns, last_day = as_columns(conditions), conditions.get("closes_on")
        is_extended = "closes_on" in conditions and last_day != assignment.closes_on
        if is_extended and not assignment.is_released and (last_day or today()) >= today():
            columns["closed_after"] = None
        self.change(assignment, **columns)

    def open(self, assignment: Assignment, day: date | None = None) -> None:
        """Opens or reopens an assignment for its pupils, now or from `day`.

        This withdraws released marks, and removes a last day that would already have passed.
        """
        assignment.require_this_years()
        if isinstance(assignment.content, OnPaper):
            raise RecreoError(_("«{name}» se hace en papel.").format(name=assignment.name))
        is_past = assignment.closes_on and assignment.closes_on < (day or today())
        columns = as_columns({"opens_on": day, "closes_on": None} if is_past else {"opens_on": day})
        self.change(assignment, closed_after=None, is_released=False, **columns)

    def close(self, assignment: Assignment, *, releases: bool = False) -> None:
        """Closes an assignment, so that pupils can no longer answer it.

        With `releases`, which is for tests only, each pupil can then see their mark and mistakes.
        """
        assignment.require_this_years()
        if releases and assignment.content.kind != "test":
            message = _("«{name}» no es una prueba, y solo las pruebas tienen nota.")
            raise RecreoError(message.format(name=assignment.name))
        if not assignment.has_opened():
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
        """Returns the other tests that are not closed and share a question with this assignment."""
        if not isinstance(test := assignment.content, Questions):
            return []
        ids = {question.id for question in test.questions}
        return [
            other
            for other, content in self.open_tests().items()
            if other.id != assignment.id
            and content.theme_id == test.theme_id
            and any(question.id in ids for question in content.questions)
        ]

    def put_in_the_bin(self, assignment: Assignment) -> None:
        self.change(assignment, deleted=True)

    def take_from_the_bin(self, assignment: Assignment) -> None:
        """Restores a deleted assignment with its marks, renaming it if its name is now in use."""
        name = self.unused_name(assignment.name, assignment.group)
        self.change(assignment, deleted=False, name=name[-MAX_NAME_LENGTH:])

    def record_missing_voices(self) -> None:
        """Adds recordings of the words to spoken tests from an older Recreo, which stored none."""
        is_spoken = assignments.c.content.contains('"is_spoken":true')
        for assignment in self._found(assignments.c.blobs == "", ~assignments.c.deleted, is_spoken):
            if isinstance(assignment.content, Questions):
                with suppress(RecreoError):  # Another teacher's computer may have a voice.
                    content, recordings = with_blobs(assignment.content, assignment.name)
                    with self._database.transaction() as connection:
                        store_blobs(connection, recordings)
                        change = {"id": assignment.id, **content_columns(content)}
                        ASSIGNMENTS.edit(connection, [change])

    def _of_this_year(
        self, *conditions: ColumnElement[bool], limit: int | None = None
    ) -> list[Assignment]:
        """Returns the assignments of the present school year that meet the SQL conditions.

        It also checks that their group is not closed, since a pupil's computer may never receive
        the change that archives an old assignment.
        """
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
    """Returns `name`, or if it is in `used`, the first of "name 2", "name 3"… that is not."""
    taken = set(map(fold, used))
    names = (name if number == 1 else f"{name} {number}" for number in range(1, len(taken) + 2))
    return next(candidate for candidate in names if fold(candidate) not in taken)


def by_group(pupils: Iterable[Player]) -> Recipients:
    chosen = defaultdict[str, list[Player]](list)
    for pupil in pupils:
        chosen[pupil.group if pupil.group_id else ""].append(pupil)
    return chosen


def set_for(pupils: Iterable[Player], group_id: UUID | None) -> str:
    """Returns the ids of those `pupils` who are in the group, or of all if `group_id` is None.

    Removed pupils are left out. The ids are joined by spaces, for a new assignment's `set_for`
    column, which records who was given it.
    """
    chosen = (
        pupil for pupil in pupils if not pupil.is_removed and group_id in (None, pupil.group_id)
    )
    return " ".join(sorted(pupil.id.hex for pupil in chosen))


def _is_called(assignment: Assignment, name: str) -> bool:
    is_its_id = len(name) >= SHORT_ID and str(assignment.id).startswith(name.lower())
    return is_its_id or fold(assignment.name) == fold(name)


def with_newcomers(assignment: Assignment, pupils: Iterable[Player]) -> str:
    """Returns the ids of all the pupils who have an assignment now, joined by spaces.

    They include pupils who joined its group after it was set. Closing the assignment stores this
    text in its `set_for` column, since those pupils would otherwise lose the assignment then.
    """
    ids = assignment.set_for | {pupil.id for pupil in pupils if assignment.is_for(pupil)}
    return " ".join(sorted(id.hex for id in ids))


def _closing_rank(connection: Connection) -> int:
    """Returns the arrival number of the latest sitting (a pupil's stay at a test), or 0 if none.

    Closing an assignment stores it as `closed_after`, so that a sitting with a higher number is
    known to have arrived late, without trusting any clock.
    """
    rank_new_sittings(connection)
    return max(0, connection.scalar(select(func.max(sitting_ranks.c.rank))) or 0)
