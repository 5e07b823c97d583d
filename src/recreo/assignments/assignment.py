"""Setting, changing and finding assignments."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from random import Random
from typing import Literal
from uuid import UUID, uuid4

from sqlalchemy import func, select

from recreo.assignments.content import (
    CONTENT,
    MAX_SIZE,
    MOST_STAGES,
    MOST_WORDS,
    Content,
    SetStage,
    Stages,
    Words,
)
from recreo.assignments.scales import DEFAULT_SCALE
from recreo.assignments.tables import ASSIGNMENTS, assignments
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import check_size
from recreo.core.i18n import N_, _
from recreo.core.replicated_table import Row, rows_of
from recreo.core.text import checked_name, fold
from recreo.maquinas.play.run import require_playable
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.identity import Player
from recreo.pupils.pupil_details import group_key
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
    group: str
    content: Content = field(hash=False)
    closes_on: date | None
    accents_count: bool
    scale: str

    @property
    def kind_name(self) -> str:
        kind = self.content.kind
        return _("En vivo") if kind == "live" else _(KIND_NAMES[kind])

    def is_for(self, pupil: Player) -> bool:
        return not self.group or group_key(self.group) == pupil.details.group_key

    def is_closed(self, today: date) -> bool:
        return self.closes_on is not None and self.closes_on < today


class Assignments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Assignment]:
        """Returns the newest first."""
        query = select(assignments).where(~assignments.c.deleted)
        with self._database.reading() as connection:
            rows = rows_of(connection, query.order_by(assignments.c.number.desc(), "id"))
            return list(map(_assignment_in, rows))

    def named(self, name: str, group: str | None = None) -> Assignment:
        """Finds an assignment by its name, or by the beginning of its id."""
        every = self.all() if group is None else self._of_group(group)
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
    ) -> Assignment:
        name, text = checked_name(name), content.model_dump_json()
        number, scale = self.next_number_and_scale()
        check_size(name, len(text), MAX_SIZE)
        if name != self.unused_name(name, group):
            raise RecreoError(_("Ese grupo ya tiene un trabajo «{name}».").format(name=name))
        with self._database.transaction() as connection:
            row = {
                "id": uuid4(),
                "name": name,
                "group_name": group,
                "content": text,
                "closes_on": closes_on and closes_on.isoformat(),
                "accents_count": accents_count,
                "scale": scale,
                "number": number,
                "deleted": False,
            }
            ASSIGNMENTS.edit(connection, [row])
        return _assignment_in(row)

    def next_number_and_scale(self) -> tuple[int, str]:
        """A new assignment takes the scale of the last one, since a school has only one."""
        earlier = self.all()
        with self._database.reading() as connection:
            last = connection.scalar(select(func.max(assignments.c.number))) or 0
        return last + 1, earlier[0].scale if earlier else DEFAULT_SCALE

    def unused_name(self, name: str, group: str) -> str:
        taken = {fold(each.name) for each in self._of_group(group)}
        names = (name if number == 1 else f"{name} {number}" for number in range(1, len(taken) + 2))
        return next(each for each in names if fold(each) not in taken)

    def _of_group(self, group: str) -> list[Assignment]:
        return [each for each in self.all() if group_key(each.group) == group_key(group)]

    def change(self, assignment: Assignment, **columns: object) -> None:
        with self._database.transaction() as connection:
            ASSIGNMENTS.edit(connection, [{"id": assignment.id, **columns}])


def words_of(
    theme: Theme,
    kind: Literal["practice", "test"],
    count: int | None = None,
    *,
    is_spoken: bool = False,
) -> Words:
    """Takes `count` words at random, or all. A test leaves out those with nothing to ask by."""
    usable = [word for word in theme.words if kind == "practice" or is_spoken or word.clue]
    if not usable:
        message = _("«{name}» no tiene palabras con pista, que es lo que pregunta una prueba.")
        empty = _("«{name}» no tiene palabras.")
        raise RecreoError((message if theme.words else empty).format(name=theme.name))
    count = len(usable) if count is None else min(count, len(usable))
    if not 1 <= count <= MOST_WORDS:
        message = _("Un trabajo lleva entre 1 y {limit} palabras.")
        raise RecreoError(message.format(limit=MOST_WORDS))
    places = sorted(Random().sample(range(len(usable)), count))
    return Words(
        kind=kind,
        theme_id=theme.id,
        theme_name=theme.name,
        language=theme.language,
        words=[usable[place] for place in places],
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


def _assignment_in(row: Row) -> Assignment:
    return Assignment(
        row["id"],
        row["name"],
        row["group_name"],
        _content_in(row["content"]),
        date.fromisoformat(row["closes_on"]) if row["closes_on"] else None,
        row["accents_count"],
        row["scale"],
    )
