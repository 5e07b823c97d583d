"""Exports themes for other programs, as word lists or as question banks."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from recreo.core.errors import RecreoError
from recreo.core.files import write_atomically
from recreo.core.i18n import _
from recreo.core.sheet_writer import Sheet, to_csv
from recreo.core.text import some_quoted
from recreo.core.xlsx_writer import to_xlsx
from recreo.importing.gift import write_gift
from recreo.importing.kvtml import write_kvtml
from recreo.importing.moodle_quiz import write_moodle_quiz
from recreo.importing.quiz_sheet import quiz_sheet_of
from recreo.questions.flaws import flaw_in_a_test, flaw_of
from recreo.questions.media import Media
from recreo.questions.question import Question, QuestionKind, is_digest
from recreo.questions.texts import left_out_as_no_words, title_of
from recreo.questions.vocabulary import Theme

QUESTION_SUFFIXES = (".gift", ".xml", ".xlsx")


def write_list(themes: Sequence[Theme], path: Path, *, semicolons: bool = False) -> list[str]:
    """Exports the themes' words and hints as CSV, .xlsx or KVTML, according to the path's
    extension.

    Returns notes for the user about anything that the format could not hold.
    """
    header = [_("Palabra"), _("Pista"), _("Tema"), _("Nivel"), _("Imagen")]
    rows = [
        (
            word.text,
            word.hint,
            theme.name,
            word.level,
            "" if is_digest(word.picture) else word.picture,
        )
        for theme in themes
        for word in theme.words
    ]
    sheets = [Sheet(themes[0].name, header, rows)]
    match path.suffix.lower():
        case ".csv":
            data = to_csv(sheets, semicolons=semicolons)
        case ".xlsx":
            data = to_xlsx(sheets)
        case ".kvtml" if len(themes) == 1:
            data = write_kvtml(themes[0])
        case ".kvtml":
            raise RecreoError(_("Un archivo KVTML lleva un solo tema."))
        case _:
            raise RecreoError(
                _("«{path}» debe terminar en .csv, .xlsx o .kvtml.").format(path=path)
            )
    write_atomically(path, data)
    notes = [left_out_as_no_words(sum(theme.count_without_words() for theme in themes))]
    if any(
        question.digests or question.options for theme in themes for question in theme.questions
    ):
        notes.append(
            _("Este formato solo lleva palabras y pistas: ni opciones, ni fotos, ni sonidos.")
        )
    return list(filter(None, notes))


def write_questions(themes: Sequence[Theme], path: Path, media: Media) -> list[str]:
    """Exports the themes' questions as GIFT, Moodle XML or .xlsx, according to the path's
    extension.

    Returns notes for the user about anything that the format could not hold.
    """
    suffix = path.suffix.lower()

    def fits(question: Question) -> bool:
        if suffix == ".xlsx":
            return not flaw_of(question)
        if suffix == ".gift":  # It has no pictures or sounds.
            bare = question._replace(picture="", recording="")
            return not (flaw_in_a_test(bare) or bare.digests)
        return not flaw_in_a_test(question)

    questions = [question for theme in themes for question in theme.questions]
    kept = [replace(theme, questions=tuple(filter(fits, theme.questions))) for theme in themes]
    if not any(theme.questions for theme in kept):
        raise RecreoError(_("No hay ninguna pregunta que se pueda guardar en ese formato."))
    if suffix == ".gift":
        write_atomically(path, write_gift(kept))
    elif suffix == ".xml":
        write_atomically(path, write_moodle_quiz(kept, media))
    else:
        write_atomically(path, to_xlsx([quiz_sheet_of(kept, media)]))
    return _notes_on_losses(
        questions, [question for question in questions if not fits(question)], suffix
    )


def _notes_on_losses(questions: list[Question], left_out: list[Question], suffix: str) -> list[str]:
    notes = []
    if left_out:
        note = _("Quedan fuera, por estar sin terminar o no servir en ese formato: {names}.")
        notes.append(note.format(names=some_quoted(list(map(title_of, left_out)))))
    is_moodles = suffix != ".xlsx"
    typed = (
        question
        for question in questions
        if question.kind in (QuestionKind.WORD, QuestionKind.NUMBER)
    )
    losses = {
        _("las imágenes"): suffix == ".gift"
        and any(is_digest(question.picture) for question in questions),
        _("los sonidos"): suffix != ".xml" and any(question.recording for question in questions),
        _("los ejemplos, las traducciones y las opciones de las respuestas que se escriben"): (
            is_moodles
            and any(
                question.example or question.translation or question.options for question in typed
            )
        ),
    }
    if lost := [name for name, is_lost in losses.items() if is_lost]:
        note = _("Este formato no lleva {things}. Un archivo .recreo lo lleva todo.")
        notes.append(note.format(things=", ".join(lost)))
    return notes
