"""A page for each family: what their child has learnt and what to practise, in plain words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.platypus import Flowable, KeepInFrame, PageBreak, Spacer

from recreo.ahorcado import history
from recreo.assignments.assignment import Assignments
from recreo.assignments.board import Board
from recreo.assignments.cells import Outcome, State
from recreo.assignments.content import Questions
from recreo.combate.lessons.catalogue import lessons
from recreo.combate.lessons.record import answers_of, is_done
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, format_day, format_list, format_number, ngettext
from recreo.core.text import some_of
from recreo.maquinas.report import build_report
from recreo.paper.page import PAPERS, heading, room_on, text, to_pdf
from recreo.pupils.identity import Player
from recreo.questions.library import Library
from recreo.questions.question import QuestionKind
from recreo.questions.vocabulary import Theme, Word, key_of

_MOST_LEARNT, _MOST_TO_PRACTISE, _MOST_ASSIGNMENTS = 40, 8, 6


class _Vocabulary(NamedTuple):
    written: list[str]  # These were right in a test.
    guessed: list[str]
    missed: list[Word]


def family_letters(database: Database, pupils: Sequence[Player], paper: str = "letter") -> bytes:
    if not pupils:
        raise RecreoError(_("Aún no hay estudiantes."))
    boards = [
        Board(database, each, pupils) for each in reversed(Assignments(database).concerning(pupils))
    ]
    themes, story = Library(database).all(), list[Flowable]()
    for pupil in pupils:
        own = [board for board in boards if pupil in board.work]
        letter = list(_letter(database, pupil, _vocabulary(database, pupil, themes, own), own))
        story += [KeepInFrame(*room_on(PAPERS[paper]), letter, mode="shrink"), PageBreak()]
    return to_pdf(_("Para las familias"), PAPERS[paper], story[:-1])


def _vocabulary(
    database: Database, pupil: Player, themes: Sequence[Theme], boards: Sequence[Board]
) -> _Vocabulary:
    """Goes by each word's last result. A test outranks the game, in which a word can be guessed."""
    with database.reading() as connection:
        plays = history.plays_of(connection, pupil, themes)
    played = {play.theme_id for play in plays}
    known = {
        (theme.id, word.key): word for theme in themes if theme.id in played for word in theme.words
    }
    in_game = {}
    for play in plays:
        key = key_of(play.word)
        in_game[key] = (known.get((play.theme_id, key), Word(play.word)), play.won)
    in_tests = {}
    for board in boards:
        if board.test and isinstance(content := board.assignment.content, Questions):
            for question, cell in zip(content.questions, board.work[pupil].cells, strict=True):
                if cell.outcome is not Outcome.EMPTY and question.kind is QuestionKind.WORD:
                    word = Word(question.answer, question.prompt or question.translation)
                    in_tests[word.key] = (word, cell.outcome is Outcome.RIGHT)
    tested = list(reversed(in_tests.values()))
    untested = [result for key, result in reversed(in_game.items()) if key not in in_tests]
    return _Vocabulary(
        [word.text for word, is_right in tested if is_right],
        [word.text for word, is_right in untested if is_right],
        [word for word, is_right in (*tested, *untested) if not is_right],
    )


def _letter(
    database: Database, pupil: Player, words: _Vocabulary, boards: Sequence[Board]
) -> Iterator[Flowable]:
    name = pupil.details.given_names
    yield text(_("Para la familia de {name}").format(name=pupil.marked_name), 20, bold=True)
    yield text(" · ".join(filter(None, (pupil.group, format_day(today())))), 10, spaceAfter=10)
    yield text(
        _("En clase aprendemos con Recreo, unos juegos de palabras, física y probabilidad."), 12
    )
    learnt = list(_learnt(database, pupil, words))
    if not (learnt or words.missed):
        yield text(_("{name} aún no ha trabajado con ellos.").format(name=name), 12)
    if learnt:
        yield heading(_("Lo que ha aprendido {name}").format(name=name), 14)
        yield from (text(line, 12, lead=lead, spaceAfter=6) for lead, line in learnt)
    if words.missed:
        yield heading(_("Para practicar en casa"), 14)
        advice = _("Lean el significado y pidan que escriba la palabra. Bastan cinco minutos.")
        yield text(advice, 12, spaceAfter=6)
        for word in words.missed[:_MOST_TO_PRACTISE]:
            lead = f"{word.text}:" if word.hint else word.text
            yield text(word.hint, 12, lead=lead, leftIndent=14, spaceAfter=3)
    if boards:
        yield heading(_("Sus últimos trabajos"), 14)
        for board in boards[-_MOST_ASSIGNMENTS:]:
            yield text(_result(board, pupil), 12, lead=board.assignment.name + ":", spaceAfter=3)
    yield Spacer(0, 40)
    yield text(_("Firma de la familia:") + " " + "_" * 40, 11)


def _learnt(database: Database, pupil: Player, words: _Vocabulary) -> Iterator[tuple[str, str]]:
    if count := len(words.written):
        lead = ngettext(
            "Escribió bien {count} palabra en las pruebas:",
            "Escribió bien {count} palabras en las pruebas:",
            count,
        )
        yield lead.format(count=count), some_of(words.written, _MOST_LEARNT) + "."
    if count := len(words.guessed):
        lead = ngettext(
            "Adivinó {count} palabra jugando:", "Adivinó {count} palabras jugando:", count
        )
        yield lead.format(count=count), some_of(words.guessed, _MOST_LEARNT // 2) + "."
    if stages := [str(row[0]) for row in build_report(database, [pupil]).sheets[0].rows]:
        lead = ngettext(
            "Resolvió {count} reto de física:", "Resolvió {count} retos de física:", len(stages)
        )
        yield lead.format(count=len(stages)), some_of(stages[::-1]) + "."
    answers = answers_of(database, pupil.ids)
    if done := [f"«{each.title}»" for each in lessons() if is_done(each, answers)]:
        yield _("Hizo experimentos con dados:"), format_list(done) + "."


def _result(board: Board, pupil: Player) -> str:
    work = board.work[pupil]
    if work.state is State.NOT_STARTED:
        return _("aún no lo ha empezado.")
    if work.state is not State.DONE:
        return _("lleva {done} de {total}.").format(done=work.finished, total=len(work.cells))
    if not board.test:
        return _("terminado.")
    _name, right, total, mark = board.mark_of(pupil)
    line = _("{right} aciertos de {total}. Su nota es {mark}, en la escala {scale}.")
    return line.format(
        right=right, total=total, mark=format_number(mark or 0), scale=board.assignment.scale
    )
