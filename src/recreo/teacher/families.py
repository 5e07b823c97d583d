"""A page for each family: what their child has learnt and what to practise, in plain words."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from reportlab.platypus import Flowable, KeepInFrame, PageBreak, Spacer

from recreo.ahorcado import history
from recreo.assignments.board import Board
from recreo.assignments.cells import Outcome, State
from recreo.assignments.content import Questions
from recreo.assignments.gradebook import Gradebook, Register, counts_for_marks, register_of
from recreo.assignments.marks import Mark
from recreo.assignments.school_settings import settings_of
from recreo.assignments.setting import Assignments
from recreo.combate.lessons.catalogue import lessons
from recreo.combate.lessons.record import answers_of, is_done
from recreo.core.bulk import in_batches
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, format_day, format_list, ngettext
from recreo.core.text import fold, some_of
from recreo.maquinas.report import build_report
from recreo.paper.page import PAPERS, heading, room_on, table, text, to_pdf
from recreo.paper.pictures import printed_picture
from recreo.pupils.identity import Player
from recreo.questions.library import Library
from recreo.questions.media import Media
from recreo.questions.question import Question, QuestionKind, is_digest
from recreo.questions.texts import option_in_words, solution_of, title_of
from recreo.questions.vocabulary import Theme
from recreo.teacher.comments import comments_on, teachers_name

_MOST_LEARNT, _MOST_TO_PRACTISE, _MOST_ASSIGNMENTS = 40, 8, 6
_PHOTO_SIDE, _PHOTOS_IN_A_ROW = 54, 5


class _Known(NamedTuple):
    right: list[str]  # These were right in a test.
    guessed: list[str]
    missed: list[Question]


def family_letters(
    database: Database,
    pupils: Sequence[Player],
    paper: str = "letter",
    closed: Register | None = None,
) -> bytes:
    """Returns a PDF with a page for each pupil's family.

    A page covers this year, or the year of the `closed` group if one is given. A pupil who is still
    in a closed group gets that group's year.
    """
    if not pupils:
        raise RecreoError(_("Aún no hay estudiantes."))
    stored, story = Assignments(database), list[Flowable]()
    for name, group in groupby(pupils, lambda pupil: pupil.group * pupil.is_of_closed_year):
        own = list(group)
        this_year = Register(own, stored.concerning(own), settings_of(database), None)
        register = closed or (register_of(database, name) if name else this_year)
        for letter in _letters(database, own, register):
            story += [KeepInFrame(*room_on(PAPERS[paper]), letter, mode="shrink"), PageBreak()]
    return to_pdf(_("Para las familias"), PAPERS[paper], story[:-1])


def _letters(
    database: Database, pupils: list[Player], register: Register
) -> Iterator[list[Flowable]]:
    boards = [
        Board(database, assignment, pupils)
        for assignment in reversed(register.work)
        if assignment.has_opened() or counts_for_marks(assignment)
    ]
    marked = [board.marks for board in boards if board.marks]
    term = max((marks.assignment.term for marks in marked), default=1)
    of_the_term = [marks for marks in marked if marks.assignment.term == term]
    book = Gradebook(pupils, of_the_term, register.settings)
    themes, secret = Library(database).all(), _open_answers(Assignments(database))
    group, comments = register.group, comments_on(database, pupils)
    for pupil in pupils:
        group_name = group.name if group else pupil.group
        own = [board for board in boards if pupil in board.work]
        known = _without(secret, _known_by(database, pupil, themes, own))
        is_still_there = group is None or group.id == pupil.group_id
        yield [
            *_opening(
                register.settings.name, group_name, pupil, comments.get(pupil, "") * is_still_there
            ),
            *_learning(database, pupil, known, has_work=bool(own)),
            *_closing(teachers_name(database), pupil, own, book),
        ]


def _open_answers(stored: Assignments) -> set[str]:
    """Returns the folded titles and answers of the questions in all tests that are not closed.

    The families' pages must not give these away. Drafts and other groups' tests count too.
    """
    questions = (question for test in stored.open_tests().values() for question in test.questions)
    return {fold(name) for question in questions for name in _names_of(question)}


def _names_of(question: Question) -> tuple[str, ...]:
    """Returns the texts that would give a question away: its title and its answers.

    The answer to a true-or-false question is left out, since it reveals nothing by itself.
    """
    is_truth = question.kind is QuestionKind.TRUE_FALSE
    return title_of(question), *(() if is_truth else question.answers)


def _without(secret: set[str], known: _Known) -> _Known:
    return _Known(
        [word for word in known.right if fold(word) not in secret],
        [word for word in known.guessed if fold(word) not in secret],
        [missed for missed in known.missed if secret.isdisjoint(map(fold, _names_of(missed)))],
    )


def _known_by(
    database: Database, pupil: Player, themes: Sequence[Theme], boards: Sequence[Board]
) -> _Known:
    """Sorts the words and questions that a pupil has met into right, guessed and missed.

    The last result for each one decides. A test's result outranks Ahorcado's, where a word can be
    guessed.
    """
    with database.reading() as connection:
        plays = history.plays_of(connection, pupil, themes)
    by_id = {theme.id: theme for theme in themes}
    in_game, in_tests = {}, {}
    for play in plays:
        theme, bare = by_id.get(play.theme_id), Question(answers=(play.word,))
        question = theme.by_id.get(play.question_id or "", bare) if theme else bare
        in_game[fold(play.word)] = (question._replace(answers=(play.word,)), play.won)
    for board in boards:
        if board.test and isinstance(content := board.assignment.content, Questions):
            for question, cell in zip(content.questions, board.work[pupil].cells, strict=True):
                if cell.outcome is not Outcome.EMPTY:
                    # Several questions may share a prompt, and differ only in their photos.
                    photos = () if question.kind is QuestionKind.WORD else _pictures_of(question)
                    key = (fold(title_of(question)), *photos)
                    in_tests[key] = (question, cell.outcome is Outcome.RIGHT)
    tested = list(reversed(in_tests.values()))
    answered = {fold(answer) for question, _is_right in tested for answer in question.answers}
    untested = [result for key, result in reversed(in_game.items()) if key not in answered]
    right = (question for question, is_right in tested if is_right)
    return _Known(
        [question.answer for question in right if question.kind is QuestionKind.WORD],
        [question.answer for question, is_right in untested if is_right],
        [question for question, is_right in (*tested, *untested) if not is_right],
    )


def _opening(school: str, group: str, pupil: Player, comment: str) -> Iterator[Flowable]:
    if school:
        yield text(school, 12, bold=True, spaceAfter=6)
    yield text(_("Para la familia de {name}").format(name=pupil.marked_name), 20, bold=True)
    yield text(" · ".join(filter(None, (group, format_day(today())))), 10, spaceAfter=10)
    about = _("En clase aprendemos con Recreo, unos juegos de palabras, física y probabilidad.")
    yield text(comment or about, 12)


def _learning(
    database: Database, pupil: Player, known: _Known, *, has_work: bool
) -> Iterator[Flowable]:
    name, learnt = pupil.details.given_names, list(_learnt(database, pupil, known))
    if not (learnt or known.missed or has_work):
        yield text(_("{name} aún no ha trabajado con Recreo.").format(name=name), 12)
    if learnt:
        yield heading(_("Lo que ha aprendido {name}").format(name=name), 14)
        yield from (text(line, 12, lead=lead, spaceAfter=6) for lead, line in learnt)
    if known.missed:
        yield heading(_("Para practicar en casa"), 14)
        advice = _("Lean la pregunta o el significado, y pidan la respuesta. Bastan cinco minutos.")
        yield text(advice, 12, spaceAfter=6)
        missed = known.missed[:_MOST_TO_PRACTISE]
        media = Library(database).media_of(missed) if any(map(_pictures_of, missed)) else {}
        for question in missed:
            yield from _to_practise(question, media)


def _pictures_of(question: Question) -> list[str]:
    """Returns the pictures without which a question cannot be asked: its own, and its options'.

    An emoji is left out if it only decorates a word that has a clue.
    """
    is_explained = question.kind is QuestionKind.WORD and (question.prompt or question.translation)
    is_needed = is_digest(question.picture) or (question.picture and not is_explained)
    return [*([question.picture] if is_needed else []), *filter(is_digest, question.options)]


def _to_practise(question: Question, media: Media) -> Iterator[Flowable]:
    """Yields a missed question with its answer, and a row of its pictures if it has any."""
    asked, answer = question.prompt or question.translation, solution_of(question)
    yield text(asked, 12, lead=answer + ":" * bool(asked), leftIndent=14, spaceAfter=3)
    cells = [
        [image, text(option_in_words(question, picture), 9)]
        if picture in question.options
        else [image]
        for picture in _pictures_of(question)
        if (image := printed_picture(picture, media, _PHOTO_SIDE))
    ]
    for row in in_batches(cells, _PHOTOS_IN_A_ROW):
        indent = ("LEFTPADDING", (0, 0), (-1, -1), 14)
        yield table([row], [_PHOTO_SIDE * 1.7] * len(row), indent, hAlign="LEFT", spaceAfter=3)


def _closing(
    teacher: str, pupil: Player, boards: Sequence[Board], book: Gradebook
) -> Iterator[Flowable]:
    if boards:
        yield heading(_("Sus últimos trabajos"), 14)
        for board in boards[-_MOST_ASSIGNMENTS:]:
            yield text(_result(board, pupil), 12, lead=board.assignment.name + ":", spaceAfter=3)
    if (average := book.average_of(pupil).value) is not None:
        lead = _("Promedio del periodo: {mark}.").format(mark=book.scale.caption(average))
        yield text(lead, 12, bold=True, spaceBefore=6)
        yield text(book.rule, 9)
    if teacher:
        yield text(_("Docente: {name}").format(name=teacher), 12, spaceBefore=16)
    yield Spacer(0, 40)
    yield text(_("Firma de la familia:") + " " + "_" * 40, 11)


def _learnt(database: Database, pupil: Player, words: _Known) -> Iterator[tuple[str, str]]:
    if count := len(words.right):
        lead = ngettext(
            "Escribió bien {count} palabra en las pruebas:",
            "Escribió bien {count} palabras en las pruebas:",
            count,
        )
        yield lead.format(count=count), some_of(words.right, _MOST_LEARNT) + "."
    if count := len(words.guessed):
        lead = ngettext(
            "Acertó {count} palabra al jugar o practicar:",
            "Acertó {count} palabras al jugar o practicar:",
            count,
        )
        yield lead.format(count=count), some_of(words.guessed, _MOST_LEARNT // 2) + "."
    if stages := [str(row[0]) for row in build_report(database, [pupil]).sheets[0].rows]:
        lead = ngettext(
            "Resolvió {count} reto de física:", "Resolvió {count} retos de física:", len(stages)
        )
        yield lead.format(count=len(stages)), some_of(stages[::-1]) + "."
    answers = answers_of(database, pupil.ids)
    if done := [f"«{lesson.title}»" for lesson in lessons() if is_done(lesson, answers)]:
        yield _("Hizo experimentos con dados:"), format_list(done) + "."


def _result(board: Board, pupil: Player) -> str:
    work, marks = board.work[pupil], board.marks
    if board.assignment.content.kind == "live":
        answered = sum(cell.outcome is not Outcome.EMPTY for cell in work.cells)
        said = _("en vivo, {right} bien de {answered}.") if answered else _("no participó.")
        return said.format(right=work.right, answered=answered)
    mark = marks.of(pupil) if marks else Mark()
    if marks and not mark.is_missing:
        if mark.value is None:
            return _("no cuenta para su nota.")
        said = _("Su nota es {mark}, en la escala {scale}.")
        said = said.format(mark=marks.caption_of(pupil), scale=marks.scale.name)
        right = _("{right} bien de {total}").format(right=mark.right, total=marks.total)
        unfinished = f", {_('sin entregar')}" * (work.state is not State.DONE and not work.is_retry)
        return said if mark.is_typed else f"{right}{unfinished}. {said}"
    if work.state is State.NOT_STARTED:
        return _("aún no tiene nota.") if marks and not board.test else _("aún no lo ha empezado.")
    if work.state is not State.DONE:
        return _("lleva {done} de {total}.").format(done=work.finished, total=len(work.cells))
    return _("terminado.")
