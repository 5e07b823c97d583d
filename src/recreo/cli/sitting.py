"""`recreo assignment take` and `result`: a pupil's side of a test, in the terminal."""

from contextlib import suppress
from fractions import Fraction

from recreo.assignments.assignment import Assignment
from recreo.assignments.handing_in import hand_in_of
from recreo.assignments.results import NeedsMarksCode, result_for
from recreo.assignments.setting import Assignments
from recreo.assignments.sitting import Sitting, already_handed_in
from recreo.assignments.texts import describe_result
from recreo.cli.options import (
    JSON,
)
from recreo.cli.parsing import argument, command, option
from recreo.cli.players import find_pupil
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.terminal import ask_secret, print_json, say
from recreo.exercises.terminal import answer_with_media
from recreo.pupils.identity import Player
from recreo.pupils.name_search import called
from recreo.pupils.players import Players
from recreo.pupils.sign_in import TerminalSignIn
from recreo.questions.texts import in_words, solution_of, wording_of
from recreo.replication.syncing import sync_if_possible


@command(_("Hace una prueba en la terminal, con una respuesta por línea."))
def take(
    name: str = argument(_("NOMBRE")),
    player: str = option("--player", _("NOMBRE"), _("Quién la hace."), required=True),
) -> None:
    database, pupil, sign_in, assignment = _signed_in_for(name, player)
    if assignment.content.kind != "test" or assignment.content.is_spoken:
        raise RecreoError(
            _("«{name}» se hace en la ventana de Recreo.").format(name=assignment.name)
        )
    assignment.require_open()
    sitting = Sitting(database, assignment, pupil, sign_in)
    if sitting.is_handed_in:
        raise already_handed_in()
    questions, places = sitting.test.questions, sitting.places_left()
    if assignment.instructions:
        say(assignment.instructions)
    sitting.begin()
    with suppress(EOFError):
        for number, place in enumerate(places, len(questions) - len(places) + 1):
            asking = sitting.asking_at(place)
            heading = f"{number}/{len(questions)}"
            sitting.answer(place, answer_with_media(database, asking, heading))
        sitting.hand_in()
    sync_if_possible(database, sign_in)
    if not sitting.is_handed_in:
        say("\n" + _("Tus respuestas están guardadas. Puedes seguir después."))
    else:
        say("\n" + hand_in_of(database, assignment, pupil).text)


@command(_("Muestra a un estudiante su nota y sus errores, una vez publicadas las notas."))
def result(
    name: str = argument(_("NOMBRE")),
    player: str = option("--player", _("NOMBRE"), _("Quién la hizo."), required=True),
    as_json: bool = JSON,
) -> None:
    database, pupil, sign_in, assignment = _signed_in_for(name, player)
    try:
        found = result_for(database, assignment, pupil, sign_in)
    except NeedsMarksCode:
        code = ask_secret(_("Código de notas") + ": ")
        found = result_for(database, assignment, pupil, sign_in, code)
    mistakes = [
        {
            "question": wording_of(mistake.question),
            "given": in_words(mistake.question, mistake.given),
            "answer": solution_of(mistake.question),
            "explanation": mistake.question.explanation,
        }
        for mistake in found.mistakes
    ]
    if as_json:
        mark = None if found.mark is None else found.scale.as_cell(Fraction(found.mark))
        print_json({"mark": mark, "right": found.right, "total": found.total, "mistakes": mistakes})
        return
    say(describe_result(found), "bold")
    for mistake in mistakes:
        say("{question}\n  ✗ {given}\n  ✓ {answer}\n  {explanation}".format(**mistake).rstrip())


def _signed_in_for(name: str, player: str) -> tuple[Database, Player, TerminalSignIn, Assignment]:
    sync_if_possible(database := Database())
    pupil, sign_in = _pupil_for(database, name, player), TerminalSignIn(database)
    sign_in.require(pupil)
    Players(database).make_current(pupil)
    sync_if_possible(database, sign_in)  # This brings their group's work, and their own answers.
    return database, pupil, sign_in, _own_assignment(database, name, pupil)


def _pupil_for(database: Database, name: str, player: str) -> Player:
    """Returns the pupil called `player` who is to sit the test called `name`, or raises.

    It never adds a pupil, since a test under a mistyped name would count for nobody's mark.
    """
    everyone, in_the_test = Players(database).all(), []
    with suppress(RecreoError):  # Of two namesakes, only one may be in the test's group.
        in_the_test = list(
            filter(Assignments(database).named(name).is_for, called(player, everyone))
        )
    return find_pupil(player, in_the_test or everyone)[0]


def _own_assignment(database: Database, name: str, pupil: Player) -> Assignment:
    stored = Assignments(database)
    with suppress(RecreoError):  # Several groups may have a test of that name.
        if (assignment := stored.named(name, pupil.group)).is_for(pupil):
            return assignment
    assignment = stored.named(name)
    if not assignment.is_for(pupil):
        message = _("«{name}» es para el grupo {group}.")
        if assignment.is_for_some:
            message = _("«{name}» es solo para algunos estudiantes.")
        raise RecreoError(message.format(name=assignment.name, group=assignment.group))
    return assignment
