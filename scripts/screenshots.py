"""Takes every screen in both themes, at two sizes and with large text. It retakes docs/images.

.venv/bin/pytest scripts/screenshots.py -p tests.conftest

The whole set goes to build/screens. A screen with clipped text fails, after its picture is taken.
"""

import shutil
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtGui import QCursor

from recreo.maquinas.presentation.editor.activity import EditorActivity
from tests.support.author import Author
from tests.support.browser import chromium, shows
from tests.support.clipping import clipped
from tests.support.tour import LEGS, fill_class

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


@pytest.mark.parametrize("leg", LEGS)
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
    fill_class(server)
    with chromium(tmp_path / "profile") as browser:
        browser.set_window_size(1280, 660)
        browser.get(f"{server.url}/#{server.code}")
        shows(browser, "El tobogán")
        browser.refresh()  # This waits for the pictures.
        assert browser.save_screenshot(IMAGES / "projector.png")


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
