"""Takes a screenshot of every screen, and replaces the pictures in docs/images.

.venv/bin/pytest scripts/screenshots.py -p tests.conftest

Each screen is taken in both themes, at two sizes and with large text, and saved in build/screens.
A screen with clipped text fails, after its picture is taken.
"""

import shutil
import time
from functools import partial
from pathlib import Path
from random import Random

import pytest
from PySide6.QtGui import QCursor

from recreo.assignments.choosing import questions_of, stages_of
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.core.text import fold
from recreo.launcher.activity import Launcher
from recreo.live.plan import Game, Rules, make_plan
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.presentation.editor.activity import EditorActivity
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.pictures import PICTURES
from recreo.pupils.players import Players
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.author import Author
from tests.support.browser import chromium, shows
from tests.support.class_tour import dialog, fill_class
from tests.support.clipping import clipped
from tests.support.live import PROJECTOR, Host, Page, Phone, fruit_plan, open_game, wrong_option
from tests.support.questions import store_every_kind
from tests.support.school import cards, pupil, set_words
from tests.support.tour import LEGS

ROOT = Path(__file__).parent.parent
IMAGES = ROOT / "docs/images"
SCREENS = ROOT / "build/screens"
SMALL, LARGE = (1024, 600), (1600, 900)
LOOKS = {
    "light-small": {"size": SMALL},
    "light-large": {"size": LARGE},
    "dark-small": {"size": SMALL, "dark": True},
    "dark-large": {"size": LARGE, "dark": True},
    "text-200": {"size": SMALL, "text_size": 200},
}


def take(user, path):
    QCursor.setPos(2500, 2500)
    user.qtbot.wait(100)
    path.parent.mkdir(parents=True, exist_ok=True)
    assert user.window.grab().save(str(path))


def first_day(open_window, _request):
    """Yields the screens that a new teacher finds, before there are any pupils or results."""
    user = open_window(TeacherActivity)
    yield "first-menu", user
    for name, tile in (
        ("pupils", "Estudiantes y grupos"),
        ("work", "Trabajos y notas"),
        ("reports", "Informes"),
        ("challenge", "Desafío"),
    ):
        user.click(tile)
        yield f"first-{name}", user
        user.press("Esc")
    user.click("Clase en vivo")
    user.choose("Respuestas", "Escribir la respuesta")
    user.click("Jugar sin teléfonos")
    yield "live-typing", user
    for _team in range(3):
        user.click("No la saben")
    yield "live-typed", user


def other_work(open_window, _request):
    """Yields the screens of assignments that the tests' tour does not pass through."""
    set_words()
    stages = [BusinessDelegate().open_stage(path) for path in campaign_stages()[:5]]
    Assignments(Database()).create("Rampas", "5A", stages_of(stages))
    for name in ("Frutas 2", "Frutas 3"):
        set_words(name, "practice")
    Assignments(Database()).create("Ciencias", "5A", questions_of(store_every_kind(), "test"))
    user = open_window(TeacherActivity)
    user.click("Estudiantes y grupos")
    yield from dialog("dialog-pupil", user, "Editar…")
    user.press("Esc")
    user.click("Fichas en papel")
    yield from dialog("dialog-sheet-questions", user, "Elegir…")
    user.press("Esc")
    user.click("Trabajos y notas")
    user.click("Nuevo trabajo")
    for name, kind in (("practice", "Práctica"), ("lesson", "Lección"), ("paper", "En papel")):
        user.click(kind)
        yield f"work-new-{name}", user
    user.press("Esc")
    user.click("Abrir")
    user.click("Ver como estudiante")
    yield "work-preview", user
    user.press("Return")
    while not user.buttons("Venus"):
        user.click("Siguiente")
    user.click("Venus")
    yield "work-test-ticked", user
    Players(Database()).make_current(pupil("Eva"))
    user = open_window(Launcher)
    user.wait_until(partial(user.buttons, "Mis trabajos"))
    user.click("Mis trabajos")
    yield "work-list", user
    user.click("Rampas")
    user.click("Escenarios")
    yield "work-stages", user


@pytest.mark.parametrize("leg", [*LEGS, first_day, other_work])
@pytest.mark.parametrize("look", LOOKS)
def test_screens(open_window, request, look, leg):
    problems = {}
    for name, user in leg(partial(open_window, **LOOKS[look]), request):
        path = SCREENS / look / f"{name}.png"
        take(user, path)
        if found := clipped(user):
            problems[name] = found
        docs_look = "dark-small" if name == "combate" else "light-small"
        if look == docs_look and (IMAGES / path.name).exists():
            shutil.copy(path, IMAGES)
    assert problems == {}


def test_projector(server, tmp_path):
    fill_class(server, tmp_path / "otro")
    with chromium(tmp_path / "profile") as browser:
        browser.set_window_size(1280, 660)
        browser.get(f"{server.url}/projector#{server.code}")
        shows(browser, "El tobogán")
        browser.refresh()  # This waits for the pictures.
        assert browser.save_screenshot(IMAGES / "projector.png")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("game", ["mixed", "hangman"])
def test_live_pages(server, tmp_path, game, scheme):
    set_words()
    plan = fruit_plan(3, game=game, seconds=60)
    opened = open_game(server, plan, "5A")
    with chromium(tmp_path / "profile") as browser:
        host, phone = Page(browser, opened.host_url, PROJECTOR), Page(browser, opened.join_url)
        media = {"features": [{"name": "prefers-color-scheme", "value": scheme}]}

        def take_both(name):
            time.sleep(2.2 if name == "end" else 0.8)
            for page, side in ((host, "host"), (phone, "phone")):
                page.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", media)
                path = SCREENS / f"web-{scheme}" / f"live-{game}-{name}-{side}.png"
                path.parent.mkdir(parents=True, exist_ok=True)
                assert page.browser.save_screenshot(path)
                if scheme == "light" and (IMAGES / path.name).exists():
                    shutil.copy(path, IMAGES)

        names = "Camila Tomás Valentina Joaquín Renata Samuel Lucía Emilio Abril Diego Ximena"
        others = [Phone(opened.join_url, name) for name in names.split()]
        take_both("door")
        phone.click("Sara Álvarez")
        take_both("pictures")
        for place in cards()["Sara"]:
            phone.click(PICTURES[place].name)
        take_both("lobby")
        orders = Host(opened)
        for question in plan.questions[:2]:
            orders.order("go_on")
            if game == "hangman":
                for number, other in enumerate(others[:6]):
                    other.answer((question.word.text[0] + "wx")[number % 3])
                orders.order("go_on")
                take_both("asking")
                for letter in dict.fromkeys(fold(question.word.text)[1:]):
                    if others[0].answer(letter).is_success:
                        orders.order("go_on")
                take_both("revealed")
                continue
            kind = "chosen" if question.asking.options else "typed"
            take_both(kind)
            for number, other in enumerate(others):
                wrong = wrong_option(question) if question.asking.options else "no sé"
                other.answer(question.word.text if number % 3 else wrong)
            if question.asking.options:
                phone.click(question.word.text)
            else:
                phone.type("coko\n")
            take_both(f"{kind}-revealed")
        orders.order("end")
        take_both("end")


def test_live_kinds(server, tmp_path):
    theme = store_every_kind()
    plan = make_plan(theme, Rules(game=Game.TYPE, seconds=300), len(theme.questions), Random(1))
    opened = open_game(server, plan)
    (folder := SCREENS / "web-light").mkdir(parents=True, exist_ok=True)
    with chromium(tmp_path / "profile") as browser:
        host, phone = Page(browser, opened.host_url, PROJECTOR), Page(browser, opened.join_url)
        phone.type("Noa\n")
        host.shows("Noa")
        for step in plan.questions:
            for phase in ("asking", "revealed"):
                Host(opened).order("go_on")
                time.sleep(0.8)
                for page, side in ((host, "host"), (phone, "phone")):
                    path = folder / f"live-{step.question.id}-{phase}-{side}.png"
                    assert page.browser.save_screenshot(path)


def test_guide(open_window, qtbot):
    author = Author(qtbot, open_window(EditorActivity).window)
    author.drag_from_toolbar("Pelota", (130, 100))
    author.drag_from_toolbar("Salida", (870, 420))
    author.place("Obstáculo", (70, 160), (380, 240))
    author.place("Obstáculo", (620, 380), (950, 490))
    author.press("Esc")
    take(author, IMAGES / "guide-1-draw.png")
    author.drag_from_toolbar("Punto fijo", (390, 240))
    author.drag_from_toolbar("Punto fijo", (610, 350))
    author.click("Plataforma")
    take(author, IMAGES / "guide-2-pieces.png")
    author.press("F5")
    author.draw((390, 240), (610, 350))
    author.press("Space", "Right")
    author.wait_until(lambda: author.buttons("Guardar como solución"))
    take(author, IMAGES / "guide-3-try.png")
    author.click("Guardar como solución")
    author.draw((20, 580))
    author.tab("Puntaje")
    for _verdict in range(2):
        author.wait_to_be_told("La solución gana")
        author.click("Proponer valores")
    take(author, IMAGES / "guide-4-score.png")
