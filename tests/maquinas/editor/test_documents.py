from recreo.maquinas.serialization import BusinessDelegate
from tests.support.stages import picture, valid_stage, xml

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
        author.canvas.grab().toImage().pixelColor(author.on_screen((500, 300))).name() == "#ff00ff"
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


def test_save_as_leaves_the_first_file_alone(editing, tmp_path):
    first = valid_stage()
    author = editing(first)
    author.place("Obstáculo", (300, 300))
    with author.answering(tmp_path / "otro.xml"):
        author.press("Ctrl+Shift+S")
    assert (open_stage(tmp_path / "stage.xml"), open_stage(tmp_path / "otro.xml")) == (
        first,
        author.stage,
    )
    assert author.window.windowTitle().startswith("otro.xml")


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
