import warnings

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from recreo.maquinas.presentation.editor.autosave import Autosave
from recreo.maquinas.presentation.editor.recent_files import add_recent_file, recent_files
from recreo.maquinas.serialization import BusinessDelegate
from tests.support.stages import picture, valid_stage, xml
from tests.support.user import LEFT, PLAIN

open_stage = BusinessDelegate().open_stage


def test_draw_save_and_reopen(author, tmp_path):
    (tmp_path / "cielo.png").write_bytes(picture("magenta"))
    (tmp_path / "clase").mkdir()
    author.place("Pelota", (100, 100))
    author.drag_from_toolbar("Salida", (800, 500))
    with author.answering(tmp_path / "cielo.png"):
        author.click("Elegir imagen…")
    author.fill("Gravedad", "3,7", confirm=False)
    with author.answering(tmp_path / "clase/marte"):
        author.press("Ctrl+S")
    drawn = author.stage
    assert drawn.gravity == 3.7
    assert {path.name for path in (tmp_path / "clase").iterdir()} == {"marte.xml", "cielo.png"}
    author.press("Ctrl+N")
    assert not author.elements
    with author.answering(tmp_path / "clase/marte.xml"):
        author.choose("Abrir escenario…")
    assert author.stage == drawn
    assert (
        author.canvas.grab().toImage().pixelColor(author.on_screen((525, 325))).name() == "#ff00ff"
    )


def test_saving_an_invalid_stage_says_why_and_offers_a_draft(author, tmp_path):
    author.place("Pelota", (100, 100))
    with author.answering("Seguir editando") as messages:
        author.click("Guardar")
    assert "Falta al menos un área de salida" in messages[0]
    with author.answering("Guardar borrador", tmp_path / "borrador.xml"):
        author.click("Guardar")
    author.place("Obstáculo", (300, 300))
    author.choose("Guardar borrador")
    assert open_stage(tmp_path / "borrador.xml") == author.stage


def test_unsaved_work_is_never_dropped_unasked(editing, tmp_path):
    author = editing(valid_stage())
    author.place("Obstáculo", (300, 300))
    work = author.stage
    with author.answering("Cancelar", tmp_path / "stage.xml", "Cancelar", "Cancelar"):
        author.press("Ctrl+N")
        author.choose("Abrir escenario…")
        assert not author.window.close()
    assert author.stage == work
    with author.answering("Guardar"):
        assert author.window.close()
    assert open_stage(tmp_path / "stage.xml") == work


def test_a_broken_file_is_explained_and_what_was_open_stays(author, tmp_path):
    (tmp_path / "roto.xml").write_text(xml(body='<Ball posx="x"/>'))
    author.place("Pelota", (100, 100))
    work = author.stage
    with author.answering(tmp_path / "roto.xml", "Entendido") as messages:
        author.press("Ctrl+O")
    assert "Línea 2" in messages[0]
    assert author.stage == work


def drop(author, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    details = (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
    with warnings.catch_warnings(action="ignore"):  # newer Qts deprecate the only form 6.8 has
        entering = QDragEnterEvent(QPoint(50, 50), *details)
    QApplication.sendEvent(author.canvas, entering)
    QApplication.sendEvent(author.canvas, QDropEvent(QPoint(50, 50), *details))
    author.settle()


def test_a_dropped_picture_is_the_background_until_it_is_undone(author, tmp_path):
    (tmp_path / "foto.webp").write_bytes(picture(kind="WEBP"))
    drop(author, tmp_path / "foto.webp")
    assert author.stage.image == picture(kind="WEBP")
    author.press("Ctrl+Z")
    assert author.stage.image is None


def test_a_dropped_file_that_is_no_picture_is_explained(author, tmp_path):
    (tmp_path / "notas.txt").write_text("hola")
    with author.answering("Entendido") as messages:
        drop(author, tmp_path / "notas.txt")
    assert "no es una imagen" in messages[0]
    assert author.handler.is_saved


def test_the_background_can_be_removed(editing):
    author = editing(valid_stage(image=picture(), background="f.png"))
    author.click("Quitar el fondo")
    assert author.stage.image is None
    assert author.stage.background is None


@pytest.mark.parametrize(
    ("answer", "solution"), [("Sin la solución", None), ("Con la solución", b"{}")]
)
def test_a_bundle_is_exported_and_imported(editing, tmp_path, answer, solution):
    author = editing(valid_stage(solution=b"{}", image=picture(), background="f.png"))
    with author.answering(answer, tmp_path / "paquete", "Entendido"):
        author.press("Ctrl+E")
    drop(author, tmp_path / "paquete.zip")
    assert author.stage.solution == solution
    assert author.stage.image == picture()
    assert "Escenario nuevo" in author.window.windowTitle()
    author.choose(str(tmp_path / "stage.xml"))
    assert "stage.xml" in author.window.windowTitle()


def test_a_full_disk_keeps_the_old_file_and_the_stage_unsaved(editing, tmp_path):
    resource = pytest.importorskip("resource")
    author = editing(valid_stage())
    before = (tmp_path / "stage.xml").read_bytes()
    author.place("Obstáculo", (300, 300))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with author.answering("Cancelar") as messages:
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
        try:
            author.handler.save()
            author.handler.autosave()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "No se pudo guardar" in messages[0]
    assert (tmp_path / "stage.xml").read_bytes() == before
    assert "Sin guardar" in author.text
    author.wait_to_be_told("No hay copia automática")


def test_a_file_changed_by_someone_else_is_not_overwritten_unasked(editing, tmp_path):
    author = editing(valid_stage())
    theirs = valid_stage(name="De otra persona")
    BusinessDelegate().save_stage(theirs, tmp_path / "stage.xml")
    author.place("Obstáculo", (300, 300))
    with author.answering("Cancelar") as messages:
        author.press("Ctrl+S")
    assert "Alguien cambió" in messages[0]
    assert open_stage(tmp_path / "stage.xml") == theirs
    with author.answering("Reemplazar"):
        author.press("Ctrl+S")
    author.place("Obstáculo", (300, 400))
    author.press("Ctrl+S")
    assert open_stage(tmp_path / "stage.xml") == author.stage


def test_a_live_editors_autosave_is_not_offered_and_discarding_removes_it(author, home):
    author.place("Pelota", (100, 100))
    author.wait_until(lambda: list(home.glob("autosave/*/stage.xml")))
    assert list(Autosave.abandoned()) == []
    with author.answering("Descartar los cambios"):
        author.click("Salir")
    assert list(home.glob("autosave/*")) == []


def test_a_solution_changed_by_someone_else_is_noticed_too(editing, tmp_path):
    author = editing(valid_stage(solution=b"{}"))
    (tmp_path / "stage.solution.json").write_text('{"pieces": []}')
    with author.answering("Cancelar") as messages:
        author.press("Ctrl+S")
    assert "Alguien cambió" in messages[0]


def test_the_title_marks_unsaved_work(author):
    author.place("Pelota", (100, 100))
    assert author.window.windowTitle().startswith("• ")


def test_the_editor_stays_open_if_saving_on_the_way_out_is_cancelled(author):
    author.place("Pelota", (100, 100))
    with author.answering("Guardar", "Guardar borrador", None):
        assert not author.window.close()


def test_an_invalid_stage_is_not_exported(author):
    with author.answering("Entendido") as messages:
        author.press("Ctrl+E")
    assert "Falta la pelota" in messages[0]


def test_a_saved_file_is_the_most_recent(author, tmp_path):
    with author.answering(tmp_path / "borrador.xml"):
        author.choose("Guardar borrador")
    assert recent_files() == [tmp_path / "borrador.xml"]


def test_the_last_eight_files_are_remembered(tmp_path):
    paths = [tmp_path / f"{number}.xml" for number in range(9)]
    for path in paths:
        path.touch()
        add_recent_file(path)
    assert recent_files() == list(reversed(paths[1:]))


@pytest.mark.parametrize(("answer", "left"), [("Descartarlo", 0), ("Más tarde", 1)])
def test_abandoned_work_is_kept_until_it_is_discarded(author, home, answer, left):
    abandoned = Autosave()
    abandoned.prepare(None, None)
    BusinessDelegate().save_stage(valid_stage(), abandoned.stage_file)
    abandoned.release()
    with author.answering(answer):
        author.handler.offer_recovery()
    assert len(list(home.glob("autosave/*/stage.xml"))) == left


def test_a_value_being_typed_is_saved(editing, tmp_path):
    author = editing(valid_stage())
    author.fill("Gravedad", "3,7", confirm=False)
    author.press("Ctrl+S")
    assert open_stage(tmp_path / "stage.xml").gravity == 3.7
