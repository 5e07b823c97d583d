"""What an assignment asks for: questions, stages, a lesson, or something done on paper.

Questions and stages are copied when the assignment is set, so that editing them changes no mark.
"""

from dataclasses import replace
from functools import cached_property
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import AliasChoices, BaseModel, Field, TypeAdapter

from recreo.combate.lessons.catalogue import lesson_with_id
from recreo.combate.lessons.experiment import Lesson
from recreo.core.blobs import DIGEST_PATTERN, digest_of
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE
from recreo.core.i18n import _
from recreo.maquinas.class_stages import open_bundle
from recreo.maquinas.play.campaign_entries import campaign_entries
from recreo.maquinas.play.score import par_of
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.questions.asking import Asking, asking_of
from recreo.questions.stored_question import StoredQuestion
from recreo.questions.vocabulary import Theme

MOST_QUESTIONS = 200
MOST_STAGES = 20
MAX_SIZE = 2 * MEGABYTE

_Key = Annotated[str, Field(pattern="^([0-9a-f]{64})?$")]


class Questions(BaseModel):
    kind: Literal["practice", "test", "live"]  # The server writes "live" during a live game.
    theme_id: UUID
    theme_name: str
    language: str
    questions: list[StoredQuestion] = Field(
        min_length=1, max_length=MOST_QUESTIONS, validation_alias=AliasChoices("questions", "words")
    )
    is_spoken: bool = False  # A computer's voice reads each word that has no recording.
    # A test's keys lock its answers on pupils' computers. A test from Recreo 0.1.0 has none.
    public_key: _Key = ""
    secret_key: _Key = ""

    @cached_property
    def theme(self) -> Theme:
        return Theme(self.theme_id, self.theme_name, tuple(self.questions), self.language)


class SealedTest(BaseModel):
    """A test's questions without their answers, which is all that a pupil's computer receives."""

    kind: Literal["test"] = "test"
    theme_id: UUID
    questions: list[Asking] = Field(min_length=1, max_length=MOST_QUESTIONS)
    is_spoken: bool = False
    public_key: _Key = ""

    @classmethod
    def of(cls, test: Questions) -> Self:
        return cls(
            theme_id=test.theme_id,
            questions=list(map(asking_of, test.questions)),
            is_spoken=test.is_spoken,
            public_key=test.public_key,
        )


class SetStage(BaseModel):
    """The copy of a Máquinas stage that an assignment keeps.

    Even the campaign's stages are copied, since another release of Recreo may change them.
    """

    id: UUID
    version: str
    name: str
    par: int | None = Field(ge=0, lt=2**63)
    bundle: str = Field(pattern=DIGEST_PATTERN)  # Names the packed stage, which has no solution.
    unsaved_bundle: bytes = Field(default=b"", exclude=True)  # The packed stage, until stored.

    @classmethod
    def of(cls, stage: Stage) -> Self:
        delegate = BusinessDelegate()
        delegate.require_valid(stage)
        id, version = delegate.identify(stage)
        name = _(stage.name) if stage.name and id in campaign_entries() else stage.name
        bundle = delegate.pack(replace(stage, solution=None))
        return cls(
            id=id,
            version=version,
            name=name or _("Escenario sin nombre"),
            par=par_of(stage),
            bundle=digest_of(bundle),
            unsaved_bundle=bundle,
        )

    def open(self, database: Database) -> Stage:
        return open_bundle(database, self.bundle, self.name, self.par)


class Stages(BaseModel):
    kind: Literal["stages"] = "stages"
    stages: list[SetStage] = Field(min_length=1, max_length=MOST_STAGES)


class SetLesson(BaseModel):
    kind: Literal["lesson"] = "lesson"
    id: str

    @property
    def is_known(self) -> bool:
        """Says whether this version of Recreo has the lesson."""
        return lesson_with_id(self.id) is not None

    @property
    def lesson(self) -> Lesson:
        if lesson := lesson_with_id(self.id):
            return lesson
        raise RecreoError(unknown_lesson_notice())


class OnPaper(BaseModel):
    """An assignment that is done outside Recreo: only a column in which the teacher types marks."""

    kind: Literal["paper"] = "paper"


def unknown_lesson_notice() -> str:
    return _("Esa lección es de una versión más nueva de Recreo.")


Content = Questions | Stages | SetLesson | OnPaper
CONTENT = TypeAdapter[Content](Annotated[Content, Field(discriminator="kind")])
