"""Setting, changing and finding assignments."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache
from random import Random
from typing import Literal
from uuid import UUID, uuid4

from sqlalchemy import ColumnElement, func, or_, select

from recreo.assignments.content import (
    CONTENT,
    MAX_SIZE,
    MOST_QUESTIONS,
    MOST_STAGES,
    Content,
    Questions,
    SealedTest,
    SetStage,
    Stages,
)
from recreo.assignments.scales import DEFAULT_SCALE
from recreo.assignments.tables import ASSIGNMENTS, assignments, ids_in, sittings
from recreo.core.blobs import digest_of, store_blobs
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.files import check_size
from recreo.core.i18n import N_, _
from recreo.core.replicated_table import rows_of
from recreo.core.text import MAX_NAME_LENGTH, checked_name, fold
from recreo.core.voices import voice_for
from recreo.maquinas.play.run import require_playable
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.groups import Group, group_named, read_groups
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import group_key
from recreo.pupils.roles import Role, role_in
from recreo.questions.flaws import flaw_in_a_test, flaw_of
from recreo.questions.library import publish_for_practice
from recreo.questions.question import Question, QuestionKind
from recreo.questions.vocabulary import Theme

SHORT_ID = 8  # This many characters of an id are shown, and are enough to name it.
# These are the kinds that a teacher sets.
KIND_NAMES = {
    "practice": N_("Práctica"),
    "test": N_("Prueba"),
    "stages": N_("Escenarios"),
    "lesson": N_("Lección"),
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
    group_id: UUID | None  # It is None for work that is set for everybody.
    group: str
    closes_on: date | None
    accents_count: bool
    spelling_counts: bool
    scale: str
    # These stay as they are stored until they are needed, since a school has thousands.
    _row: Row = field(compare=False, repr=False)
    _is_sealed: bool = field(compare=False, repr=False)

    @cached_property
    def content(self) -> Content | SealedTest:
        if not self._row["content"]:
            return SealedTest.model_validate_json(self._row["questions"])
        content = _content_in(self._row["content"])
        if self._is_sealed and isinstance(content, Questions) and content.kind == "test":
            return SealedTest.of(content)  # It came with its answers, from an older Recreo.
        return content

    @property
    def blobs(self) -> list[str]:
        return str(self._row["blobs"]).split()

    @property
    def kind_name(self) -> str:
        kind = self.content.kind
        return _("En vivo") if kind == "live" else _(KIND_NAMES[kind])

    def is_for(self, pupil: Player) -> bool:
        """It is for those for whom it was set, even if they move, and for newcomers while open."""
        is_in_group = self.group_id in (None, pupil.group_id)
        if self._set_for is None:
            return is_in_group
        was_set = not self._set_for.isdisjoint(pupil.ids)
        return was_set or (is_in_group and not self.is_closed(today()))

    def is_closed(self, today: date) -> bool:
        return self.closes_on is not None and self.closes_on < today

    @cached_property
    def _set_for(self) -> frozenset[UUID] | None:
        return None if self._row["set_for"] is None else ids_in(self._row["set_for"])


class Assignments:
    """The stored assignments. Every list has the newest first."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, limit: int | None = None) -> list[Assignment]:
        return self._found(~assignments.c.deleted, limit=limit)

    def in_the_bin(self) -> list[Assignment]:
        return self._found(assignments.c.deleted)

    def as_now(self, assignment: Assignment) -> Assignment:
        """Reads it again, since a sync may have changed it."""
        return next(iter(self._found(assignments.c.id == assignment.id)), assignment)

    def concerning(self, pupils: Sequence[Player]) -> list[Assignment]:
        """Finds the work of those pupils' groups, and the tests that they sat in earlier ones."""
        group_ids = {pupil.group_id for pupil in pupils} - {None}
        ids = {id for pupil in pupils for id in pupil.ids}
        sat = select(sittings.c.assignment_id).where(sittings.c.player_id.in_(ids))
        group_id = assignments.c.group_id
        is_theirs = or_(group_id.in_(group_ids), group_id.is_(None), assignments.c.id.in_(sat))
        return self._found(~assignments.c.deleted, is_theirs)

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
        every = self.all() if among is None else among
        if group is not None:
            every = [each for each in every if group_key(each.group) == group_key(group)]
        found = [each for each in every if fold(each.name) == fold(name)]
        if not found and len(name) >= SHORT_ID:
            found = [each for each in every if str(each.id).startswith(name.lower())]
        if len(found) > 1:
            message = _("Hay varios trabajos «{name}». Di cuál con --group, o con su id.")
            raise RecreoError(message.format(name=name))
        if not found:
            message = _("No existe el trabajo «{name}». Mira «recreo assignment list».")
            raise RecreoError(message.format(name=name))
        return found[0]

    def create(
        self,
        name: str,
        group: str,
        content: Content,
        *,
        closes_on: date | None = None,
        accents_count: bool = True,
        spelling_counts: bool = True,
    ) -> Assignment:
        """Sets the work for the group of that name, or with no name for everybody."""
        name, id = checked_name(name), uuid4()
        number, scale = self.next_number_and_scale()
        pupils = Players(self._database).all()
        group_id = group_named(self._database, group, pupils).id if group else None
        content, new_blobs = _with_blobs(content, name)
        if name != self.unused_name(name, group):
            raise RecreoError(_("Ese grupo ya tiene un trabajo «{name}».").format(name=name))
        with self._database.transaction() as connection:
            row = {
                "id": id,
                "name": name,
                "group_id": group_id,
                "set_for": set_for(pupils, group_id),
                **content_columns(content, store_blobs(connection, new_blobs)),
                "spelling_counts": spelling_counts,
                "closes_on": closes_on and closes_on.isoformat(),
                "accents_count": accents_count,
                "scale": scale,
                "number": number,
                "deleted": False,
            }
            ASSIGNMENTS.edit(connection, [row])
            if isinstance(content, Questions) and content.kind == "practice":
                publish_for_practice(connection, content.theme_id)
        return self._found(assignments.c.id == id)[0]

    def next_number_and_scale(self) -> tuple[int, str]:
        """A new assignment takes the scale of the last one, since a school has only one."""
        earlier = self.all(limit=1)
        with self._database.reading() as connection:
            last = connection.scalar(select(func.max(assignments.c.number))) or 0
        return last + 1, earlier[0].scale if earlier else DEFAULT_SCALE

    def unused_name(self, name: str, group: str) -> str:
        with self._database.reading() as connection:
            groups = read_groups(connection).values()
            ids = [each.id for each in groups if group_key(each.name) == group_key(group)]
            in_group = (
                assignments.c.group_id.in_(ids) if group else assignments.c.group_id.is_(None)
            )
            query = select(assignments.c.name).where(in_group, ~assignments.c.deleted)
            taken = set(map(fold, connection.scalars(query)))
        names = (name if number == 1 else f"{name} {number}" for number in range(1, len(taken) + 2))
        return next(each for each in names if fold(each) not in taken)

    def change(self, assignment: Assignment, **columns: object) -> None:
        with self._database.transaction() as connection:
            ASSIGNMENTS.edit(connection, [{"id": assignment.id, **columns}])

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
                    content, recordings = _with_blobs(assignment.content, assignment.name)
                    with self._database.transaction() as connection:
                        columns = content_columns(content, store_blobs(connection, recordings))
                        ASSIGNMENTS.edit(connection, [{"id": assignment.id, **columns}])

    def _found(
        self, *conditions: ColumnElement[bool], limit: int | None = None
    ) -> list[Assignment]:
        query = ASSIGNMENTS.select().where(*conditions).order_by(assignments.c.number.desc(), "id")
        with self._database.reading() as connection:
            groups, is_sealed = read_groups(connection), role_in(connection) is Role.PUPIL
            return [
                _assignment_in(row, groups.get(row["group_id"]), is_sealed)
                for row in rows_of(connection, query.limit(limit))
            ]


def set_for(pupils: Iterable[Player], group_id: UUID | None) -> str:
    """Returns the `set_for` of work that is set now."""
    chosen = (each for each in pupils if not each.is_removed and group_id in (None, each.group_id))
    return " ".join(sorted(pupil.id.hex for pupil in chosen))


def _with_blobs(content: Content, name: str) -> tuple[Content, list[bytes]]:
    """Returns the content as it is stored, with the bundles or the recordings that it adds."""
    if isinstance(content, Stages):
        bundles = [stage.unsaved_bundle for stage in content.stages]
        check_size(name, sum(map(len, bundles)), MAX_SIZE)
        return content, bundles
    if not (isinstance(content, Questions) and content.is_spoken):
        return content, []
    questions, recordings = [], []
    for question in content.questions:
        if question.kind is QuestionKind.WORD and not question.recording:
            if (voice := voice_for(content.language)) is None:
                message = _("Este equipo no tiene una voz para leer las palabras de ese tema.")
                raise RecreoError(message)
            recordings.append(voice.recording_of(question.answer))
            question = question._replace(recording=digest_of(recordings[-1]))
        questions.append(question)
    return Questions(**{**dict(content), "questions": questions}), recordings


def content_columns(content: Content, new_digests: Sequence[str] = ()) -> Row:
    questions = content.questions if isinstance(content, Questions) else []
    digests = (*new_digests, *(digest for each in questions for digest in each.digests))
    return {"content": content.model_dump_json(), "blobs": " ".join(dict.fromkeys(digests))}


def flaw_in(kind: str, question: Question, *, is_spoken: bool = False) -> str:
    """Says why that kind of work cannot have the question, if it cannot."""
    return flaw_in_a_test(question) if kind == "test" and not is_spoken else flaw_of(question)


def questions_of(
    theme: Theme,
    kind: Literal["practice", "test"],
    count: int | None = None,
    *,
    is_spoken: bool = False,
) -> Questions:
    """Takes `count` questions at random, or all. It leaves out those that cannot be answered."""
    usable = [each for each in theme.questions if not flaw_in(kind, each, is_spoken=is_spoken)]
    if not theme.questions:
        raise RecreoError(_("«{name}» no tiene preguntas.").format(name=theme.name))
    if not usable:
        message = _("«{name}» no tiene preguntas que se puedan responder. {cause}")
        raise RecreoError(message.format(name=theme.name, cause=flaw_in(kind, theme.questions[0])))
    count = len(usable) if count is None else min(count, len(usable))
    if not 1 <= count <= MOST_QUESTIONS:
        message = _("Un trabajo lleva entre 1 y {limit} preguntas.")
        raise RecreoError(message.format(limit=MOST_QUESTIONS))
    places = sorted(Random().sample(range(len(usable)), count))
    return Questions(
        kind=kind,
        theme_id=theme.id,
        theme_name=theme.name,
        language=theme.language,
        questions=[usable[place] for place in places],
        is_spoken=is_spoken and kind == "test",
    )


def stages_of(stages: Sequence[Stage]) -> Stages:
    if not 1 <= len(stages) <= MOST_STAGES:
        message = _("Un trabajo lleva entre 1 y {limit} escenarios.")
        raise RecreoError(message.format(limit=MOST_STAGES))
    for stage in stages:
        require_playable(stage)
    return Stages(stages=list(map(SetStage.of, stages)))


@lru_cache(300)
def _content_in(text: str) -> Content:
    return CONTENT.validate_json(text)


def _assignment_in(row: Row, group: Group | None, is_sealed: bool) -> Assignment:
    return Assignment(
        row["id"],
        row["name"],
        row["group_id"],
        group.name if group else "",
        date.fromisoformat(row["closes_on"]) if row["closes_on"] else None,
        row["accents_count"],
        row["spelling_counts"],
        row["scale"],
        row,
        is_sealed,
    )
