"""Chooses the questions or the stages of an assignment, and gets them ready to be stored."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from recreo.assignments.content import (
    MAX_SIZE,
    MOST_QUESTIONS,
    MOST_STAGES,
    Content,
    Questions,
    SetStage,
    Stages,
)
from recreo.core.blobs import digest_of
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.files import check_size
from recreo.core.i18n import _
from recreo.core.voices import voice_for
from recreo.maquinas.play.run import require_playable
from recreo.maquinas.serialization.model import Stage
from recreo.questions.flaws import flaw_in_a_test, flaw_of
from recreo.questions.question import Question, QuestionKind
from recreo.questions.vocabulary import Theme


def with_blobs(content: Content, name: str) -> tuple[Content, list[bytes]]:
    """Returns an assignment's content ready to store, and the new files to store with it.

    The files are the packed stages, or the words of a spoken test as read by this computer's voice.
    `name` is the assignment's, for the error if the stages are too large.
    """
    if isinstance(content, Stages):
        bundles = [stage.unsaved_bundle for stage in content.stages if stage.unsaved_bundle]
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


def content_columns(content: Content) -> Row:
    """Returns the database values for an assignment's content: its JSON, and its files' hashes."""
    stages = content.stages if isinstance(content, Stages) else []
    questions = content.questions if isinstance(content, Questions) else []
    digests = [stage.bundle for stage in stages]
    digests += (digest for question in questions for digest in question.digests)
    return {"content": content.model_dump_json(), "blobs": " ".join(dict.fromkeys(digests))}


def flaw_in(kind: str, question: Question, *, is_spoken: bool = False) -> str:
    """Returns why a question cannot be used in that kind of assignment, or "" if it can."""
    return flaw_in_a_test(question) if kind == "test" and not is_spoken else flaw_of(question)


def questions_of(
    theme: Theme,
    kind: Literal["practice", "test"],
    count: int | None = None,
    *,
    is_spoken: bool = False,
) -> Questions:
    """Picks `count` of a theme's questions at random for a practice or a test, or all if None.

    Questions that pupils could not answer are left out. The rest keep the theme's order.
    """
    usable = [
        question for question in theme.questions if not flaw_in(kind, question, is_spoken=is_spoken)
    ]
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
