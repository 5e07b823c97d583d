"""The legs of the tour that take several computers: roles, passwords, marks and the server."""

import shutil
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QObject
from sqlalchemy import func, select

from recreo.assignments.setting import Assignments
from recreo.assignments.tables import AFTER_RELEASE
from recreo.assignments.tables import sittings as sittings_table
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.launcher.activity import Launcher
from recreo.maquinas.group_costs import publish_histograms
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import read_machine, solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.projects import project_stages, solutions_of
from recreo.maquinas.presentation.game.activity import MaquinasActivity
from recreo.maquinas.presentation.game.stage_activity import Mode, StageActivity
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.passwords import issue_new_passwords, set_asked
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.library import Library
from recreo.replication.exporting import export_handout, export_progress
from recreo.replication.membership import become_teacher
from recreo.replication.merging import merge_files, open_handout
from recreo.teacher import hosting
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.challenges import (
    TITLE,
    claim,
    save_in_the_editor,
    set_for_5a,
    spare,
    tally,
    winner,
)
from tests.support.computers import (
    answer_all,
    close,
    elsewhere,
    enter,
    hand_out,
    join,
    launcher_for,
    sat_on,
    share,
    switched_off,
    tap,
    upload,
)
from tests.support.school import WORDS, answer, board, cards, pupil, set_words
from tests.support.server import own_stage
from tests.support.user import User

SAMPLE = Path(__file__).parent.parent / "formats/v3-marks"
CLASSMATES = ("Ana", "Camilo", "Isabela", "Mateo")


class _KeptDialog(QObject):
    """Cancels a dialog and keeps it, since a leg cannot yield while one waits for its answer."""

    def __call__(self, dialog):
        self.dialog, self.focused = dialog, dialog.focusWidget()
        dialog.installEventFilter(self)
        dialog.reject()

    def eventFilter(self, _dialog, event):
        return event.type() == QEvent.Type.DeferredDelete


def dialog(name, user, button, *earlier_answers):
    """Yields the dialog that the button leads to, and cancels it."""
    with user.answering(*earlier_answers, kept := _KeptDialog()):
        user.click(button)
    kept.dialog.show()
    if kept.focused:  # Showing it again would move the focus on.
        kept.focused.setFocus()
    yield name, User(user.qtbot, kept.dialog)
    with user.answering():  # It gives the keyboard back to the window.
        kept.dialog.hide()


def by_stick(open_window, request):
    folder = request.getfixturevalue("tmp_path")
    handout, pictures = hand_out(folder / "Quinto A")
    open_handout(Database(), handout)
    user = launcher_for(open_window, "Sara")
    user.click("Frutas 1")
    tap(user, pictures["Sara"][:1])
    yield "sign-in", user
    tap(user, pictures["Sara"][:0:-1])
    yield "sign-in-wrong", user
    tap(user, pictures["Sara"])
    answer_all(user)
    yield "work-waits-for-stick", user
    user.click("Listo")
    user.wait_until(lambda: "esperan" in user.text and "¡Hecho!" in user.text)
    yield "launcher-waits-for-stick", user
    user.click("Mi clase")
    yield "class-by-stick", user
    yield from dialog("dialog-leave", user, "Salir de la clase")
    yield from dialog("dialog-leave-waiting", user, "Salir de la clase", "Salir de la clase")
    another, _pictures = hand_out(folder / "Otra escuela")
    yield from dialog("dialog-another-school", user, "Abrir los trabajos…", another)
    yield from dialog("dialog-teachers-key", user, "Soy docente…", "127.0.0.1")


def by_server(open_window, request):
    server = request.getfixturevalue("server")
    pictures = share(request.getfixturevalue("tmp_path") / "docente", server)
    user = open_window(Launcher)
    user.click("Mi clase")
    join(user, server)
    user.wait_until(lambda: Players(Database()).all())
    yield "class-joined", user
    close(user)
    user = launcher_for(open_window, "Sara")
    yield "launcher-pupil", user
    with switched_off(server):
        user.click("Frutas 1")
        with user.answering():
            tap(user, pictures["Sara"])
        answer_all(user)
        yield "work-waits-for-server", user
        user.click("Listo")
        user.wait_until(lambda: "esperan" in user.text and "¡Hecho!" in user.text)
        yield "launcher-waits-for-server", user
        user.click("Mi clase")
        yield "class-waits-for-server", user


def passwords(open_window, _request):
    set_words()
    names = ("Camilo", "Isabela", "Tomás")
    Players(Database()).enrol(Details(name, "Rojas Peña", "5A") for name in names)
    without_password = [pupil("Luis")]
    with Database().transaction() as connection:
        set_asked(connection, without_password, False)
    user = open_window(TeacherActivity)
    user.click("Estudiantes y grupos")
    yield from dialog("dialog-rename-group", user, "Renombrar el grupo…")
    user.click("Claves y tarjetas")
    yield "passwords-group", user
    user.click_row("Claves", 0)
    user.click("Ver su clave")
    yield "passwords", user
    yield from dialog("dialog-new-password", user, "Nueva clave")
    with user.answering("Nueva clave"):
        user.click("Nueva clave")
    yield "passwords-renewed", user


def second_sitting(open_window, request):
    folder = request.getfixturevalue("tmp_path")
    Assignments(Database()).put_in_the_bin(set_words("Frutas del año pasado"))
    set_words("Prueba de Frutas", closes_on=today() + timedelta(3))
    handout, pictures = export_handout(Database(), folder / "ida.recreo"), cards()
    sittings = (
        ("Sara", WORDS),
        ("Mateo", ("limon", "piña", "manzana", "banano")),
        ("Luis", ("limón", "piña", "pera", "banano")),
        ("Mateo", WORDS),
    )
    with patch("platform.node", side_effect=lambda: f"sala-0{place + 1}"):
        for place, (who, typed) in enumerate(sittings):
            options = {"name": "Prueba de Frutas", "pictures": pictures[who]}
            merge_files(Database(), [sat_on(folder / f"{place}", handout, who, *typed, **options)])
    answer("Eva", *WORDS, name="Prueba de Frutas")
    user = open_window(TeacherActivity)
    yield "teacher-without-pin", user
    user.click("Trabajos y notas")
    yield "work-book-flags", user
    yield from dialog("dialog-bin", user, "Papelera…")
    user.click("Abrir")
    user.click_cell("Resultados", 1, 0)
    yield "second-sitting", user
    yield from dialog("dialog-second-sitting", user, "Elegir cuál cuenta…")
    user.click("Notas")
    yield "work-marks-flags", user
    user.press("Esc")
    with user.answering("4 bien"):
        user.click("Elegir cuál cuenta…")
    user.click_cell("Resultados", 1, 0)
    yield "second-sitting-settled", user
    close(user)
    answer("Luis", *WORDS, name="Prueba de Frutas")
    with Database().transaction() as connection:
        last = select(func.max(sittings_table.c.sequence)).scalar_subquery()
        held = sittings_table.update().filter_by(sequence=last).values(computer=AFTER_RELEASE)
        connection.execute(held)
    user = open_window(TeacherActivity)
    for button in ("Trabajos y notas", "Abrir"):
        user.click(button)
    yield "after-release", user
    yield from dialog("dialog-after-release", user, "Elegir cuál cuenta…")


def two_teachers(open_window, request):
    def renew_cards():
        pupils = Players(Database()).all()
        with Database().transaction() as connection:
            issue_new_passwords(connection, pupils)

    folder = request.getfixturevalue("tmp_path")
    test, backup = set_words(), folder / "copia.recreo"
    Assignments(Database()).close(test, releases=True)
    become_teacher(Database())
    export_progress(Database(), backup)
    for name in ("Eva", "Sara"):
        board().marks.enter(pupil(name), "5")
    renew_cards()
    with elsewhere(folder / "colega") as database:
        merge_files(database, [backup])
        renew_cards(), renew_cards()
        for name in ("Eva", "Sara"):
            board().marks.enter(pupil(name), "6,5")
        export_progress(database, backup)
    user = open_window(TeacherActivity)
    user.click("Trabajos y notas")
    with user.answering(backup):
        user.click("Unir archivos…")
    yield "clash-merged", user
    user.click("Entendido")
    yield "clash-in-the-book", user
    user.click("Ver las versiones…")
    yield "clash", user
    close(user)
    yield "clash-in-the-menu", (user := open_window(TeacherActivity))
    for button in ("Trabajos y notas", "Ver las versiones…", "Dejar todos como están"):
        user.click(button)
    close(user)
    yield "void-cards-in-the-menu", (user := open_window(TeacherActivity))
    for button in ("Estudiantes y grupos", "Claves y tarjetas"):
        user.click(button)
    yield "void-cards", user
    close(user)
    handout, pictures = export_handout(Database(), folder / "ida.recreo"), cards()
    with elsewhere(folder / "aula") as database:
        open_handout(database, handout)
        user = launcher_for(open_window, "Sara")
        user.click("Frutas 1")
        tap(user, pictures["Sara"])
        user.fill("Código de notas", "KTR M7P A4X")
        user.wait_until(lambda: "Ese no es" in user.text)
        yield "marks-code", user
        close(user)


def left_out(open_window, _request):
    Database().path.parent.mkdir(exist_ok=True)
    shutil.copy(SAMPLE / "teacher/recreo.db", Database().path)
    user = open_window(TeacherActivity)
    user.click("Copias y memoria USB")
    with user.answering(SAMPLE / "tampered.recreo"):
        user.click("Unir archivos…")
    yield "merge-left-out", user
    yield from dialog("dialog-apply-left-out", user, "Son cambios míos: aplicarlos…")
    user.press("Esc", "Esc")
    Library(Database()).create("Ríos de América")
    user.click("Temas y preguntas")
    yield "teacher-themes-published", user


def sharing(open_window, _request):
    user = open_window(TeacherActivity)
    user.click("Clase en red")
    yield "sharing-off", user
    with patch.object(hosting, "HOST", "127.0.0.1"):
        yield from dialog("dialog-first-pin", user, "Compartir con la clase")
    user.wait_until(lambda: "Código" in user.text)
    yield "sharing-empty", user
    for number, name in ((9, "La grúa loca"), (0, "El tobogán")):
        upload(own_stage(number, name=name))
    user.wait_until(lambda: user.buttons("Quitar") and len(user.rows("Escenarios")) == 2)
    yield "sharing", user
    yield from dialog("dialog-new-code", user, "Cambiar el código")


def leave_built(stage):
    """As if Sara had built the solution the day before."""
    Progress(Database(), pupil("Sara"), stage).save(Attempt(stage, solution_of(stage), 75))


def fill_class(server, folder):
    """Four stages by four pupils at that computer, and some wins. Returns the last stage."""
    names = ("La grúa loca", "Mi catapulta", "Puente de los sustos", "El tobogán")
    with elsewhere(folder):
        server.take_as_pupil()
        for place, (number, name) in enumerate(zip((9, 14, 5, 0), names, strict=True)):
            stage = own_stage(number, name=name)
            upload(stage if place else replace(stage, solution=None), CLASSMATES[place])
            for turn, classmate in enumerate(CLASSMATES[:place]):
                enter(stage, classmate, 130 - 37 * turn)
    return stage


def classmates(open_window, request):
    server = request.getfixturevalue("server")
    stage = fill_class(server, request.getfixturevalue("tmp_path") / "otro")
    server.take_as_pupil()
    leave_built(stage)
    user = open_window(MaquinasActivity)
    user.enter_as("Sara")
    user.click("Mi clase")
    user.wait_until(partial(user.buttons, stage.name))
    yield "class-stages", user
    with user.answering():
        user.click(stage.name)
    user.press("Space", "Right")
    user.wait_until(partial(user.buttons, "Ver la clasificación"))
    yield "class-won", user
    user.click("Ver la clasificación")
    user.wait_until(lambda: "Sara (tú)" in user.rows("Clasificación", 1))
    yield "class-ranking", user
    user.click("Ver su máquina")
    yield "class-watching", user


def challenge(open_window, _request):
    set_words()
    set_for_5a()
    user = launcher_for(open_window, "Sara", TITLE)
    yield "launcher-challenge", user
    user.click("Máquinas")
    user.click("Mi clase")
    yield "class-challenge", user
    user.click(TITLE)
    yield "challenge-cover", user
    user.click("Empezar")
    yield "challenge-building", user
    close(user)
    for spares, name in enumerate(("Sara", "Mateo", "Luis")):
        claim(name, winner(spares))
    claim("Eva", spare(2), won=False, shows_collapse=True)
    user = open_window(TeacherActivity)
    yield "teacher-with-challenge", user
    user.click("Desafío")
    yield "challenge-setup", user
    user.click("Abrir el de la lista")
    user.wait_until(lambda: tally(user) == "3 de 4")
    yield "challenge-projector", user
    user.click("Empezar el desfile")
    user.press("P")
    yield "challenge-parade", user
    while user.buttons("Siguiente"):
        user.click("Siguiente")
    yield "challenge-celebration", user


def shelf(open_window, request):
    folder = request.getfixturevalue("tmp_path")
    set_words()
    export_handout(Database(), folder / "ida.recreo")
    user = open_window(MaquinasActivity)
    user.enter_as("Sara")
    user.click("Mis escenarios")
    yield "shelf-empty", user
    for number, name in ((9, "La grúa loca"), (14, "Mi catapulta"), (5, "Puente de los sustos")):
        stage = own_stage(number, name=name)
        save_in_the_editor("Sara", stage, folder / f"{name}.xml")
    upload(stage, "Sara")
    user.click("Mi clase")
    yield "class-dare", user
    user.click("Mis escenarios")
    yield "shelf", user


def histogram(open_window, _request):
    set_words()
    stage = BusinessDelegate().open_stage(project_stages()[0])
    for name, file in zip(("Mateo", "Luis", "Eva"), solutions_of(project_stages()[0]), strict=True):
        Progress(Database(), pupil(name), stage).record_win(Attempt(stage, read_machine(file)), 5)
    publish_histograms(Database())
    progress, attempt = (
        Progress(Database(), pupil("Sara"), stage),
        Attempt(stage, solution_of(stage)),
    )
    onwards = ("Escenarios", lambda: None)
    user = open_window(
        lambda: StageActivity(
            attempt, "Escenarios", progress=progress, after_win=onwards, mode=Mode.CAMPAIGN
        )
    )
    user.press("Space", "Right")
    user.wait_until(lambda: user.buttons("Mejorar"))
    assert user.field("Costos de tu grupo")
    yield "cost-histogram", user


CLASS_LEGS = (
    *(by_stick, by_server, passwords, second_sitting, two_teachers, left_out, sharing, classmates),
    *(challenge, shelf, histogram),
)
