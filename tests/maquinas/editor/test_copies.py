"""A stage that came from a file and is saved to another is a new stage."""

import os
import shutil

import pytest

from recreo.core.database import Database
from recreo.maquinas.class_stages import shared_stages
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.presentation.game.stage_activity import StageActivity
from recreo.maquinas.serialization import BusinessDelegate
from tests.support.stages import CLASSIC, valid_stage

delegate = BusinessDelegate()
ORIGINAL = valid_stage(name="El salto")
NOTE = "Esta copia es un escenario nuevo: al subirla, no reemplaza al original."


def id_in(path):
    return delegate.open_stage(path).id


def save_as(author, *answers):
    with author.answering(*answers):
        author.press("Ctrl+Shift+S")


def open_file(author, path):
    with author.answering(path):
        author.press("Ctrl+O")


@pytest.fixture
def bundle(tmp_path):
    delegate.save_stage(ORIGINAL, tmp_path / "paquete.zip")
    return tmp_path / "paquete.zip"


@pytest.fixture
def copied(editing, tmp_path):
    """An author who added two obstacles, undid one, and saved the result as copia.xml."""
    author = editing(ORIGINAL)
    author.place("Obstáculo", (300, 300))
    author.place("Obstáculo", (300, 400))
    author.press("Ctrl+Z")
    save_as(author, tmp_path / "copia.xml")
    return author


def test_a_copy_has_a_new_id_and_the_original_is_untouched(copied, tmp_path):
    assert id_in(tmp_path / "copia.xml") not in (ORIGINAL.id, None)
    assert delegate.open_stage(tmp_path / "stage.xml") == ORIGINAL


def test_the_editor_goes_on_with_the_copy_and_counts_as_saved(copied, tmp_path):
    assert copied.stage == delegate.open_stage(tmp_path / "copia.xml")
    assert copied.window.windowTitle().startswith("copia.xml")
    assert "Guardado" in copied.text


def test_the_author_is_told_until_the_next_edit(copied):
    assert copied.problems[0] == NOTE
    copied.place("Obstáculo", (300, 500))
    assert NOTE not in copied.problems


@pytest.mark.parametrize(("key", "obstacles"), [("Ctrl+Z", 0), ("Ctrl+Y", 2)])
def test_undo_and_redo_keep_the_copys_id(copied, tmp_path, key, obstacles):
    copy_id = id_in(tmp_path / "copia.xml")
    copied.press(key, "Ctrl+S")
    saved = delegate.open_stage(tmp_path / "copia.xml")
    assert len(saved.elements.obstacles) == obstacles
    assert saved.id == copy_id


def test_a_copy_of_a_copy_is_new_again(copied, tmp_path):
    save_as(copied, tmp_path / "tercera.xml")
    assert id_in(tmp_path / "tercera.xml") not in (ORIGINAL.id, id_in(tmp_path / "copia.xml"))


def test_save_as_onto_the_same_file_keeps_the_id(editing, tmp_path):
    author = editing(ORIGINAL)
    save_as(author, tmp_path / "stage.xml", "&Sí")
    assert id_in(tmp_path / "stage.xml") == ORIGINAL.id
    assert NOTE not in author.problems


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_the_same_file_by_another_path_keeps_the_id(editing, tmp_path):
    author = editing(ORIGINAL)
    (tmp_path / "atajo").symlink_to(tmp_path)
    save_as(author, tmp_path / "atajo/stage.xml", "&Sí")
    assert id_in(tmp_path / "stage.xml") == ORIGINAL.id


def test_saving_a_file_that_was_deleted_meanwhile_keeps_the_id(editing, tmp_path):
    author = editing(ORIGINAL)
    (tmp_path / "stage.xml").unlink()
    with author.answering():
        author.press("Ctrl+S")
    assert id_in(tmp_path / "stage.xml") == ORIGINAL.id


def test_the_first_save_of_a_new_stage_keeps_its_id(author, bundle, tmp_path):
    open_file(author, bundle)
    author.press("Ctrl+N")
    first_id = author.stage.id
    save_as(author, "Guardar borrador", tmp_path / "nuevo.xml")
    assert id_in(tmp_path / "nuevo.xml") == first_id
    assert NOTE not in author.problems


def test_a_cancelled_save_changes_nothing(editing):
    author = editing(ORIGINAL)
    save_as(author, None)
    assert author.stage == ORIGINAL


def test_a_failed_save_changes_nothing(editing, tmp_path):
    author = editing(valid_stage(id=ORIGINAL.id, solution=b"{}"))
    (tmp_path / "copia.solution.json").mkdir()
    save_as(author, tmp_path / "copia.xml", "Cancelar")
    assert author.stage.id == ORIGINAL.id
    assert author.window.windowTitle().startswith("stage.xml")


def test_saving_elsewhere_after_a_failed_save_makes_a_copy(author, tmp_path):
    (tmp_path / "usb").mkdir()
    delegate.save_stage(ORIGINAL, tmp_path / "usb/stage.xml")
    open_file(author, tmp_path / "usb/stage.xml")
    shutil.rmtree(tmp_path / "usb")
    with author.answering("Guardar como…", tmp_path / "copia.xml"):
        author.press("Ctrl+S")
    assert id_in(tmp_path / "copia.xml") != ORIGINAL.id


def test_a_campaign_stage_saved_elsewhere_is_a_copy(author, tmp_path):
    open_file(author, campaign_stages()[0])
    save_as(author, tmp_path / "copia.xml")
    assert id_in(tmp_path / "copia.xml") != id_in(campaign_stages()[0])


def test_a_copy_of_a_stage_with_no_id_gets_one(author, tmp_path):
    (tmp_path / "level.xml").write_text(CLASSIC)
    open_file(author, tmp_path / "level.xml")
    save_as(author, tmp_path / "copia.xml")
    assert id_in(tmp_path / "copia.xml") is not None


def test_a_stage_from_a_bundle_is_a_copy_from_its_first_save(author, bundle, tmp_path):
    open_file(author, bundle)
    with author.answering(tmp_path / "copia.xml"):
        author.press("Ctrl+S")
    copy_id = id_in(tmp_path / "copia.xml")
    assert copy_id != ORIGINAL.id
    author.press("Ctrl+S")
    assert id_in(tmp_path / "copia.xml") == copy_id


def test_an_exported_bundle_is_the_same_stage(editing, tmp_path):
    author = editing(ORIGINAL)
    with author.answering(tmp_path / "paquete.zip", "Entendido"):
        author.press("Ctrl+E")
    assert id_in(tmp_path / "paquete.zip") == ORIGINAL.id


def test_a_copy_keeps_the_id_that_it_was_uploaded_under_as_a_new_stage(editing, tmp_path):
    author = editing(ORIGINAL)
    author.handler.take_new_id()
    uploaded_id = author.stage.id
    save_as(author, tmp_path / "copia.xml")
    assert id_in(tmp_path / "copia.xml") == uploaded_id
    author.press("Ctrl+Z")
    assert author.stage.id == uploaded_id
    save_as(author, tmp_path / "tercera.xml")
    assert id_in(tmp_path / "tercera.xml") != uploaded_id


def test_the_machine_last_tried_goes_with_the_copy(editing, tmp_path):
    author = editing(ORIGINAL)
    author.press("F5")
    author.draw((300, 300), (400, 300))
    author.press("F5")
    save_as(author, tmp_path / "copia.xml")
    author.press("F5")
    (trial,) = author.visible(StageActivity)
    assert len(trial.attempt.builder.machine) == 1


@pytest.fixture
def recover(author, home):
    """Edits a file, drops the work, and recovers what a kill would have left of it."""

    def recover(path):
        open_file(author, path)
        author.place("Obstáculo", (300, 300))
        author.handler.autosave()
        (live,) = home.glob("autosave/*")
        shutil.copytree(live, home / "autosave/killed", ignore=shutil.ignore_patterns("lock"))
        with author.answering("Descartar los cambios", "Recuperar"):
            author.press("Ctrl+N")
            author.handler.offer_recovery()
        return author

    return recover


@pytest.mark.parametrize("name", ["stage.xml", "paquete.zip"])
def test_recovered_work_saved_to_another_file_is_a_copy(recover, tmp_path, name):
    delegate.save_stage(ORIGINAL, tmp_path / name)
    save_as(recover(tmp_path / name), tmp_path / "copia.xml")
    assert id_in(tmp_path / "copia.xml") != ORIGINAL.id


def test_recovered_work_saved_to_its_own_file_keeps_the_id(recover, tmp_path):
    delegate.save_stage(ORIGINAL, tmp_path / "stage.xml")
    recover(tmp_path / "stage.xml").press("Ctrl+S")
    saved = delegate.open_stage(tmp_path / "stage.xml")
    assert len(saved.elements.obstacles) == 1
    assert saved.id == ORIGINAL.id


def upload(author):
    with author.answering("Docente", "Entendido"):
        author.press("Ctrl+U")


def test_uploading_a_copy_leaves_the_original_on_the_server(editing, server, tmp_path):
    server.take_as_teacher()
    author = editing(ORIGINAL)
    upload(author)
    author.place("Obstáculo", (300, 300))
    save_as(author, tmp_path / "copia.xml")
    upload(author)
    versions = {str(stage.id): stage.number for stage in shared_stages(Database())}
    assert versions == {ORIGINAL.id: 1, id_in(tmp_path / "copia.xml"): 1}


def test_a_stage_uploaded_before_its_first_save_is_saved_as_that_stage(author, server, tmp_path):
    server.take_as_teacher()
    author.place("Pelota", (100, 100))
    author.place("Salida", (800, 500))
    author.fill("Nombre", "El salto")
    upload(author)
    save_as(author, tmp_path / "nuevo.xml")
    assert [str(stage.id) for stage in shared_stages(Database())] == [id_in(tmp_path / "nuevo.xml")]
