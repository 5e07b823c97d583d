import pytest
from PySide6.QtWidgets import QApplication

from recreo.ahorcado.library import Library
from recreo.ahorcado.vocabulary import theme_named
from recreo.core.database import Database
from recreo.core.players import Players
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.classroom import play_words, win_stage
from tests.support.command import recreo, recreo_json


@pytest.fixture
def teacher(open_window):
    return open_window(TeacherActivity)


def words_of(name):
    return [(word.text, word.hint) for word in theme_named(name, Library(Database()).all()).words]


def test_a_pin_is_stored_hashed_guards_the_area_and_can_be_reset(teacher, open_window, home):
    with teacher.answering("clave1", "clave1"):
        teacher.click("Poner un PIN")
    assert "clave1" not in (home / "teacher-pin.json").read_text()
    pupil = open_window(TeacherActivity)
    pupil.fill("PIN", "0000")
    assert not pupil.buttons("Informes")
    pupil.fill("PIN", "clave1")
    assert pupil.buttons("Informes")
    assert recreo("reset-pin").returncode == 0
    assert open_window(TeacherActivity).buttons("Informes")


def test_a_theme_is_created_edited_pasted_into_hidden_and_deleted(teacher):
    teacher.click("Temas y palabras")
    with teacher.answering("Mi tema"):
        teacher.click("Nuevo tema")
    teacher.fill("Palabra", "sol", confirm=False)
    teacher.fill("Pista", "Brilla")
    teacher.click_row("Palabras", 0)
    teacher.press("F2")
    teacher.type("astro")
    teacher.press("Return")
    teacher.wait_until(lambda: words_of("Mi tema") == [("astro", "Brilla")])
    QApplication.clipboard().setText("luna\tSale de noche\r\nmar\tAgua muy salada\r\n")
    teacher.field("Palabra").setFocus()
    teacher.press("Ctrl+V")
    teacher.wait_until(lambda: "2 palabras" in teacher.text)
    with teacher.answering("Entendido"):
        teacher.click("Importar")
    assert teacher.rows("Palabras") == ["astro", "luna", "mar"]
    teacher.press("Esc")
    teacher.click("Mostrar u ocultar")
    assert "Mi tema" not in {theme.name for theme in Library(Database()).playable()}
    with teacher.answering("Eliminar"):
        teacher.click("Eliminar")
    assert "Mi tema" not in teacher.rows("Temas")


def test_an_import_is_previewed_with_a_choice_of_columns(teacher, tmp_path):
    (tmp_path / "idiomas.csv").write_text("dog;perro\ncat;gato\nten;10\n")
    teacher.click("Temas y palabras")
    with teacher.answering(tmp_path / "idiomas.csv"):
        teacher.click("Importar…")
    teacher.wait_until(lambda: "no dice qué columna" in teacher.text)
    teacher.field("Columna de las palabras").setFocus()
    teacher.press("Down")
    teacher.wait_until(lambda: teacher.rows("Palabras") == ["perro", "gato"])
    assert (teacher.rows("Omitidas"), teacher.needs_scrolling()) == (["3"], False)
    with teacher.answering("Entendido"):
        teacher.click("Importar")
    assert words_of("Idiomas") == [("gato", "cat"), ("perro", "dog")]


def test_players_are_imported_moved_joined_renamed_and_removed(teacher, tmp_path):
    (tmp_path / "clase.txt").write_text("Ana\nLuis\n")
    play_words(Database(), "ana", won=["pera"])
    teacher.click("Jugadores y grupos")
    with teacher.answering(tmp_path / "clase.txt", "5A", "Entendido"):
        teacher.click("Importar lista…")
    assert teacher.rows("Jugadores") == ["ana", "Ana", "Luis"]
    with teacher.answering("5A", "Unir", "<b>Ana</b> & co"):
        teacher.click("Cambiar de grupo")
        teacher.click("Cambiar nombre")
    teacher.click_row("Jugadores", 1)
    with teacher.answering("Eliminar"):
        teacher.click("Eliminar")
    (ana,) = Players(Database()).all()
    assert (ana.caption, len(ana.ids)) == ("<b>Ana</b> & co (5A)", 2)


def test_reports_have_a_chart_and_a_table_on_every_tab_and_export(teacher, tmp_path):
    play_words(Database(), "Ana", won=["pera"], lost=["lulo"])
    play_words(Database(), "Luis", "Colores", won=["rojo"])
    win_stage(Database(), "Ana")
    teacher.click("Informes")
    teacher.press("Down")
    for tab, first in (
        ("Estudiantes", "Ana"),
        ("Por tema", "Frutas"),
        ("Palabras difíciles", "lulo"),
        ("Máquinas", "La primera rampa"),
    ):
        teacher.tab(tab)
        assert (teacher.rows(tab), teacher.needs_scrolling()) == ([first], False)
    with teacher.answering("PDF", tmp_path / "ana", "Entendido"):
        teacher.click("Exportar…")
    assert (tmp_path / "ana.pdf").read_bytes().startswith(b"%PDF")


def test_progress_travels_between_computers(teacher, tmp_path):
    other = str(tmp_path / "otro equipo")
    (tmp_path / "rios.txt").write_text("Cauca - Pasa por Cali\n42\n", encoding="utf-8")
    preview = recreo_json("ahorcado", "import", tmp_path / "rios.txt", "--dry-run")
    assert preview == {
        "words": [{"word": "Cauca", "hint": "Pasa por Cali", "theme": "Rios"}],
        "skipped": [{"line": 2, "reason": "«42» no tiene letras."}],
    }
    assert "Rios" not in Library(Database()).names().values()
    recreo("ahorcado", "import", tmp_path / "rios.txt", "--theme", "Ríos", RECREO_HOME=other)
    recreo("progress", "export", tmp_path / "otro.recreo", RECREO_HOME=other)
    teacher.click("Copias y memoria USB")
    with teacher.answering(tmp_path / "otro.recreo", "Entendido", tmp_path / "mio", "Entendido"):
        teacher.click("Unir archivos…")
        teacher.click("Guardar el progreso…")
    assert words_of("Ríos") == [("Cauca", "Pasa por Cali")]
    assert (
        "no cambió nada"
        in recreo("progress", "merge", tmp_path / "mio.recreo", RECREO_HOME=other).stdout
    )
