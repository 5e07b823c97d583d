"""Remembers the questions that the teacher corrects or removes in an import's preview.

The changes can then be applied again when the file is re-read with another theme or other columns.
"""

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.importing.extraction import Extraction
from recreo.questions.flaws import flaw_of
from recreo.questions.question import Question, QuestionKind, checked_question, is_digest
from recreo.questions.theme_update import identity_of, new_id
from recreo.questions.vocabulary import NewTheme


class PreviewEdits:
    def __init__(self) -> None:
        # Maps each question as it was read to its correction, or to None if it was removed.
        self._changes: dict[Question, Question | None] = {}

    def correct(
        self, theme: NewTheme, key: str, prompt: str | None = None, answer: str | None = None
    ) -> None:
        old = new = theme.questions[key]
        if prompt is not None:
            new = old._replace(prompt=prompt)
        elif not has_one_answer(old):
            raise RecreoError(_("Sus respuestas se cambian en el editor, después de importarla."))
        elif answer is not None:
            # In a choice, naming another of its options makes that the right one.
            renamed = tuple(answer if option == old.answer else option for option in old.options)
            options = old.options if answer in old.options else renamed
            new = old._replace(answers=(answer, *old.answers[1:]), options=options)
        if flaw := flaw_of(new := checked_question(new)):
            raise RecreoError(flaw)
        self._note(old, new)

    def remove(self, theme: NewTheme, key: str) -> None:
        self._note(theme.questions[key], None)

    def apply_to(self, found: Extraction) -> None:
        for theme in found.themes.values() if self._changes else ():
            pairs = (
                (key, self._changes.get(read, read), read) for key, read in theme.questions.items()
            )
            kept: dict[str, Question] = {}
            for key, question, read in pairs:
                if question:
                    identity = key if question is read else identity_of(question)
                    is_taken = identity in kept or (identity != key and identity in theme.questions)
                    kept[new_id() if is_taken else identity] = question
            theme.questions = kept

    def _note(self, old: Question, new: Question | None) -> None:
        self._changes = {read: new if now == old else now for read, now in self._changes.items()}
        self._changes[old] = new
        if new:
            self._changes.pop(new, None)


def has_one_answer(question: Question) -> bool:
    kinds = (QuestionKind.WORD, QuestionKind.NUMBER, QuestionKind.CHOICE)
    return question.kind in kinds and not is_digest(question.answer)
