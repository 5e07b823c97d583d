"""Windows on the computers of a class, which take turns in the tests' one process."""

from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtWidgets import QApplication

from recreo.core.database import Database
from recreo.launcher.activity import Launcher
from recreo.launcher.services import ClassSync
from recreo.maquinas.contest import Contest
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import solution_of
from recreo.pupils.pictures import PICTURES
from recreo.pupils.players import Players
from recreo.pupils.sign_in import SignIn
from recreo.replication.exporting import export_handout, export_results
from recreo.replication.merging import open_handout
from recreo.replication.stage_sharing import upload_stage
from recreo.replication.syncing import sync
from recreo.ui.background import Task
from tests.support.command import eventually
from tests.support.school import answer, at, cards, pupil, set_words

ASKS_FOR_PICTURES = "Toca los tres dibujos"


def _finish_background_work():
    for window in QApplication.topLevelWidgets():
        for task in window.findChildren(Task):
            task.wait()


@contextmanager
def elsewhere(folder):
    """Works like `at`, without any window's thread finding itself on the wrong computer."""
    _finish_background_work()
    with at(folder) as database:
        try:
            yield database
        finally:
            _finish_background_work()


def close(user):
    """Ends that Recreo, with everything that it does in the background."""
    _finish_background_work()
    ClassSync.of(user.window).stop()
    user.window.hide()
    user.activity.deleteLater()
    user.settle()


@contextmanager
def switched_off(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


def launcher_for(open_window, name, waits_for="Frutas 1"):
    Players(Database()).make_current(pupil(name))
    user = open_window(Launcher)
    user.wait_until(lambda: user.buttons(waits_for))
    return user


def tap(user, pictures):
    for place in pictures:
        user.click(PICTURES[place].name)


def join(user, server, code=None):
    user.fill("Dirección", server.url, confirm=False)
    user.fill("Código", code or server.code)
    user.wait_until(lambda: "Conectando" not in user.text)


def hand_out(teachers, **options):
    """Sets a test on that computer. Returns the handout, and each given name's pictures."""
    with elsewhere(teachers) as database:
        set_words(**options)
        return export_handout(database, teachers.with_suffix(".recreo")), cards()


def share(teachers, server, **options):
    """Sets a test on that computer, for the server's class. Returns each given name's pictures."""
    with elsewhere(teachers):
        set_words(**options)
        server.take_as_teacher()
        return cards()


def sat_on(folder, handout, who, *typed, **options):
    """Returns the results of another computer, on which a pupil has taken the handout's test."""
    with elsewhere(folder) as database:
        open_handout(database, handout)
        answer(who, *typed, **options)
        return export_results(database, folder.with_suffix(".recreo"))


def upload(stage, author=None):
    """Shares the stage from this computer, in the teacher's name if no pupil's is given."""
    return upload_stage(Database(), stage, author and pupil(author), SignIn(Database()))


def enter(stage, name, build_seconds=60):
    """Wins a shared stage on this computer, and waits for the server to have checked it."""
    contest = Contest(Database(), pupil(name), replace(stage, solution=None))
    contest.enter(Attempt(stage, solution_of(stage), build_seconds))

    def is_checked():
        sync(Database())
        return not contest.count_unchecked()

    Players(Database()).make_current(contest.player)
    eventually(is_checked)


def hand_in(user):
    """Hands in the test on show as it is, from any of its screens."""
    for button in ("Empezar", "Continuar", "Ver todas"):
        if user.buttons(button):
            user.click(button)
    with user.answering("Entregar"):
        user.click("Entregar…")


def answer_all(user, text="no sé"):
    """Types the same for each word of the test on show, and hands it in."""
    user.press("Return")
    while not user.buttons("Entregar…"):
        user.fill("Escribe la palabra", text)
    hand_in(user)
