"""Sharing a stage with the class from the editor."""

from dataclasses import replace
from functools import partial

import pytest

from recreo.core.database import Database
from recreo.maquinas.class_stages import shared_stages
from recreo.maquinas.play.machine_file import encode_machine
from recreo.maquinas.presentation.editor.activity import EditorActivity
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils import pin
from recreo.replication.membership import renew_code
from recreo.replication.syncing import sync
from tests.support.author import Author
from tests.support.computers import ASKS_FOR_PICTURES, elsewhere, join, share, tap
from tests.support.machines import line
from tests.support.server import own_stage


@pytest.fixture
def author(open_window, qtbot, tmp_path):
    path = tmp_path / "mío.xml"
    # The campaign's own machine would be an answer key, which the editor leaves out.
    own = encode_machine((line("platform", (330, 180), (629, 320)),))
    BusinessDelegate().save_stage(replace(own_stage(name=None), solution=own), path)
    author = Author(qtbot, open_window(partial(EditorActivity, path)).window)
    author.wait_until(lambda: author.elements.ball)
    return author


def on_the_server():
    sync(Database())
    return [(each.name, each.author, bool(each.par)) for each in shared_stages(Database())]


def test_the_editor_uploads_and_offers_a_copy_of_anothers_stage(author, server):
    with author.answering("El salto"):
        author.click("Subir al servidor")
    join(author, server)
    author.press("Return")
    with author.answering("Entendido") as messages:
        author.fill("Tu nombre", "Ana")
    assert "versión 1" in messages[0]
    author.press("Ctrl+U")
    assert author.field("Tu nombre").text() == "Ana"
    with author.answering("Subirlo como uno nuevo", "Entendido") as messages:
        author.fill("Tu nombre", "Leo")
    assert "es de Ana" in messages[0]
    assert on_the_server() == [("El salto", "Leo", True), ("El salto", "Ana", True)]


def test_uploading_as_the_teacher_takes_the_pin(author, server):
    server.take_as_teacher()
    pin.set_pin("1234")
    with author.answering("El salto", "Docente", "9999", "Entendido"):
        author.click("Subir al servidor")
    assert on_the_server() == []
    with author.answering("Docente", "1234", "Entendido"):
        author.click("Subir al servidor")
    assert on_the_server() == [("El salto", "Docente", True)]


def test_uploading_in_the_name_of_a_pupil_on_the_roll_takes_their_pictures(
    author, server, tmp_path
):
    pictures = share(tmp_path / "docente", server)
    server.take_as_pupil()
    with author.answering("El salto"):
        author.click("Subir al servidor")
    author.fill("Tu nombre", "Sara")
    assert ASKS_FOR_PICTURES in author.text
    with author.answering("Entendido"):
        tap(author, pictures["Sara"])
    assert on_the_server() == [("El salto", "Sara Álvarez (5A)", True)]


def test_after_being_disconnected_the_editor_leads_back_in(author, server, tmp_path):
    server.take_as_pupil()
    with elsewhere(tmp_path / "docente") as database:
        server.take_as_teacher()
        code = renew_code(database, disconnects=True)
    with author.answering("El salto"):
        author.click("Subir al servidor")
    with author.answering("Escribir el código"):
        author.fill("Tu nombre", "Ana")
    join(author, server, code)
    author.press("Return")
    with author.answering("Entendido"):
        author.press("Return")
    assert on_the_server() == [("El salto", "Ana", True)]
