"""The state behind the teacher's question editor: a theme's questions, which one is being edited,
and the history for undo.

It has no Qt.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from recreo.core.blobs import digest_of
from recreo.questions.library import Library
from recreo.questions.media import Media
from recreo.questions.question import Question, QuestionKind, checked_question
from recreo.questions.theme_update import new_id
from recreo.questions.vocabulary import Theme

_MOST_UNDONE = 200


class _Version(NamedTuple):
    questions: tuple[Question, ...]
    place: int


class ThemeEditing:
    """An editing session on one theme's questions, with undo and redo.

    One question is always open. A question that is still blank appears in `questions`, but is not
    saved.
    """

    def __init__(self, library: Library, theme: Theme) -> None:
        self._library, self.stored = library, theme
        self.media: Media = {}  # Photos and recordings added while editing, kept for undo.
        self.digests_seen = {digest for question in theme.questions for digest in question.digests}
        self._past: list[_Version] = []
        self._undone: list[_Version] = []
        self._last_edit: object = None
        self._as_other_kinds: dict[tuple[str, QuestionKind], Question] = {}
        self.questions, self.place = theme.questions or (Question(id=new_id()),), 0

    @property
    def current(self) -> Question:
        return self.questions[self.place]

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def open(self, place: int) -> None:
        self.place, self._last_edit = place, None

    def edit(self, question: Question, field: object = None) -> None:
        """Replaces the question being edited with its changed version.

        Consecutive edits to the same `field` are undone as one step.
        """
        if (question := checked_question(question)) != self.current:
            before, after = self.questions[: self.place], self.questions[self.place + 1 :]
            self._change((*before, question, *after), self.place, field)

    def change_kind(self, kind: QuestionKind) -> None:
        """Converts the open question to another kind.

        Switching back to an earlier kind restores the answers that it had then, unless the question
        has been edited in between.
        """
        current = self.current
        if kind == current.kind:
            return
        known = self._as_other_kinds
        if known.get((current.id, current.kind)) != current:
            known.clear()
        known[current.id, current.kind] = current
        first = next(iter(known.values()))
        self.edit(known.setdefault((current.id, kind), as_another_kind(first, kind)))

    def keep(self, blob: bytes) -> str:
        """Holds a new photo or recording until the theme is saved.

        Returns the hash of its content, by which a question refers to it.
        """
        self.media[digest := digest_of(blob)] = blob
        self.digests_seen.add(digest)
        return digest

    def add(self, question: Question | None = None) -> None:
        """Adds a question to the theme after the one being edited, and makes it the one being
        edited.

        By default the new question is blank, with the kind and the level of the one before it.
        """
        if question or not is_blank(self.current):
            self.insert([question or Question(self.current.kind, level=self.current.level)])

    def insert(self, questions: Iterable[Question]) -> None:
        """Adds questions to the theme after the one being edited, or in its place if it is blank.

        The last of them becomes the one being edited.
        """
        new = [checked_question(question)._replace(id=new_id()) for question in questions]
        before = self.questions[: self.place + (not is_blank(self.current))]
        after = self.questions[self.place + 1 :]
        if new:
            self._change((*before, *new, *after), len(before) + len(new) - 1)

    def remove(self, places: Collection[int]) -> None:
        kept = [question for place, question in enumerate(self.questions) if place not in places]
        kept = kept or [Question(self.current.kind, id=new_id())]
        self._change(kept, min(min(places), len(kept) - 1))

    def move(self, steps: int) -> None:
        if (place := self.place + steps) in range(len(self.questions)):
            moved = list(self.questions)
            moved.insert(place, moved.pop(self.place))
            self._change(moved, place)

    def undo(self) -> None:
        self._go_back(self._past, self._undone)

    def redo(self) -> None:
        self._go_back(self._undone, self._past)

    def save(self) -> None:
        questions = tuple(question for question in self.questions if not is_blank(question))
        if questions != self.stored.questions:
            self._library.change(self.stored, questions, self.media)
            self.stored = replace(self.stored, questions=questions)

    def _change(self, questions: Sequence[Question], place: int, field: object = None) -> None:
        if field is None or field != self._last_edit:
            self._past = [*self._past[-_MOST_UNDONE:], _Version(self.questions, self.place)]
        self._undone.clear()
        self.questions, self.place, self._last_edit = tuple(questions), place, field

    def _go_back(self, source: list[_Version], target: list[_Version]) -> None:
        if source:
            target.append(_Version(self.questions, self.place))
            (self.questions, self.place), self._last_edit = source.pop(), None


def is_blank(question: Question) -> bool:
    if question.prompt or question.answer:
        return False
    return question == Question(question.kind, level=question.level, id=question.id)


def as_another_kind(question: Question, kind: QuestionKind) -> Question:
    """Returns a question converted to another kind, keeping the texts that the new kind can use."""
    common = ("prompt", "picture", "recording", "explanation", "level", "id")
    changed = Question(kind, **{name: getattr(question, name) for name in common})
    if QuestionKind.TRUE_FALSE in (kind, question.kind):
        return changed
    texts = question.options or question.answers
    match kind:
        case QuestionKind.ORDER:
            return changed._replace(answers=texts)
        case QuestionKind.MATCH:
            return changed._replace(cues=texts, answers=("",) * len(texts))
        case QuestionKind.MULTIPLE:
            return changed._replace(options=texts, answers=question.answers)
    first = question.answers[:1]
    has_options = kind is QuestionKind.CHOICE or question.wrong_options
    return changed._replace(answers=first, options=texts if has_options else ())
