import pytest
from pyqtgraph import BarGraphItem, PlotWidget

from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.replication.exporting import export_progress
from recreo.replication.merging import merge_files
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.classroom import play_words, predict_fights, win_stage
from tests.support.command import recreo, recreo_json


@pytest.fixture
def teacher(open_window):
    return open_window(TeacherActivity)


def words_of(name):
    return [(word.text, word.hint) for word in theme_named(name, Library(Database()).all()).words]


def set_pin(teacher, first="clave1", second="clave1", *more):
    with teacher.answering(first, second, *more):
        teacher.click("Poner un PIN")


def test_the_menu_leads_from_the_roll_to_the_first_assignment(teacher):
    assert teacher.button("Estudiantes y grupos").hasFocus()
    teacher.press("Return")
    for name in ("Ana", "Luis"):
        teacher.fill("Nombre", name)
    teacher.press("Esc")
    assert "Ya puedes poner el primer trabajo" in teacher.text


def test_a_pin_is_stored_hashed(teacher, home):
    set_pin(teacher)
    assert "clave1" not in (home / "teacher-pin.json").read_text()


def test_a_pin_guards_the_area(teacher, open_window):
    set_pin(teacher)
    pupil = open_window(TeacherActivity)
    pupil.fill("PIN", "0000")
    assert not pupil.buttons("Informes")
    pupil.fill("PIN", "clave1")
    assert pupil.buttons("Informes")


def test_a_pin_that_is_not_repeated_right_is_not_set(teacher, open_window):
    set_pin(teacher, "clave1", "clave2", "Entendido")
    assert open_window(TeacherActivity).buttons("Informes")


def test_a_pin_is_reset_from_the_terminal(teacher, open_window):
    set_pin(teacher)
    recreo("reset-pin")
    assert open_window(TeacherActivity).buttons("Informes")


@pytest.fixture
def own_theme(teacher):
    """It shows the words of a new theme, which has one."""
    teacher.click("Temas y preguntas")
    with teacher.answering("Mi tema"):
        teacher.click("Nuevo tema")
    teacher.fill("Pregunta", "Brilla")
    teacher.fill("Respuesta", "sol")
    return teacher


def test_a_hidden_theme_cannot_be_played(own_theme):
    own_theme.press("Esc")
    with own_theme.answering("Nadie"):
        own_theme.click("Quién lo ve…")
    assert "Mi tema" not in {theme.name for theme in Library(Database()).playable()}


def test_a_theme_is_deleted(own_theme):
    own_theme.press("Esc")
    with own_theme.answering("Eliminar"):
        own_theme.click("Eliminar")
    assert "Mi tema" not in own_theme.rows("Temas")


def test_a_theme_stays_if_its_deletion_is_cancelled(own_theme):
    own_theme.press("Esc")
    with own_theme.answering("Cancelar"):
        own_theme.click("Eliminar")
    assert "Mi tema" in own_theme.rows("Temas")


def test_a_renamed_theme_keeps_its_words(own_theme):
    own_theme.press("Esc")
    with own_theme.answering("El cielo"):
        own_theme.click("Cambiar nombre")
    assert words_of("El cielo") == [("sol", "Brilla")]


def test_an_import_is_previewed_with_a_choice_of_columns(teacher, tmp_path):
    (tmp_path / "idiomas.csv").write_text("dog;perro\ncat;gato\nten;?\n")
    teacher.click("Temas y preguntas")
    with teacher.answering(tmp_path / "idiomas.csv"):
        teacher.click("Importar…")
    teacher.wait_until(lambda: "no dice qué columna" in teacher.text)
    assert not teacher.rows("Preguntas")
    teacher.field("Columna de las respuestas").setFocus()
    teacher.press("Down", "Down")
    teacher.wait_until(lambda: teacher.rows("Preguntas") == ["perro", "gato"])
    assert "Se omite la línea 3" in teacher.field("Cómo se leyó el archivo").toPlainText()
    assert not teacher.needs_scrolling()
    with teacher.answering("Entendido"):
        teacher.click("Importar")
    assert words_of("Idiomas") == [("perro", "dog"), ("gato", "cat")]


def test_a_long_name_pushes_no_column_of_the_report_out_of_view(teacher):
    play_words(Database(), "María de los Ángeles Guadalupe Fernández de Córdoba", won=["pera"])
    teacher.click("Informes")
    assert teacher.field("Estudiantes").horizontalScrollBar().maximum() == 0


def charted_bars(teacher):
    (chart,) = teacher.visible(PlotWidget)
    (bars,) = (item for item in chart.getPlotItem().items if isinstance(item, BarGraphItem))
    return list(bars.opts["height"])


@pytest.fixture
def reports(teacher):
    """It shows Ana's report, though Luis has played too."""
    play_words(Database(), "Ana", won=["pera"], lost=["lulo"])
    play_words(Database(), "Luis", "Colores", won=["rojo"])
    win_stage(Database(), "Ana")
    predict_fights(Database(), "Ana", right=3, wrong=1)
    teacher.click("Informes")
    teacher.press("Down")
    return teacher


def test_each_tab_of_the_report_has_a_chart_and_a_table(reports):
    for tab, first, bar in (
        ("Estudiantes", "Ana", 2),
        ("Ahorcado por tema", "Frutas", 50),
        ("Sin adivinar", "lulo", 1),
        ("Máquinas", "La primera rampa", 1),
        ("Combate", "Ana", 75),
    ):
        reports.field("Tabla").setCurrentText(tab)
        reports.settle()
        assert (charted_bars(reports), reports.rows(tab)) == ([bar], [first])
        assert not reports.needs_scrolling(), tab


def test_a_groups_report_has_only_its_pupils(teacher):
    Players(Database()).enrol([Details("Ana", group="5A"), Details("Luis", group="5B")])
    teacher.click("Informes")
    teacher.press("Down")
    assert teacher.rows("Estudiantes") == ["Ana"]


def test_the_report_on_show_is_exported(reports, tmp_path):
    with reports.answering("CSV", "Punto y coma", tmp_path / "ana", "Entendido"):
        reports.click("Exportar…")
    text = (tmp_path / "ana.csv").read_text("utf-8")
    assert "Frutas;2;1;50" in text
    assert "Luis" not in text


def test_a_dry_run_shows_a_list_and_stores_nothing(tmp_path):
    (tmp_path / "rios.txt").write_text("Cauca - Pasa por Cali\n42\n", encoding="utf-8")
    preview = recreo_json("ahorcado", "import", tmp_path / "rios.txt", "--dry-run")
    assert preview == {
        "words": [{"word": "Cauca", "hint": "Pasa por Cali", "theme": "Rios"}],
        "skipped": [{"line": 2, "reason": "«42» no tiene letras."}],
        "notes": [
            "Primero va la palabra, y después su pista.",
            "Se omite la línea 2: «42» no tiene letras.",
        ],
    }
    assert "Rios" not in Library(Database()).names().values()


def test_a_merge_says_whose_results_came_and_leads_to_its_questions(teacher, tmp_path):
    Players(Database()).enrol([Details("Ana", "Paz", "5A"), Details("Sofía", "Peña", "5A")])
    other = Database(tmp_path / "otro.db")
    play_words(other, "Ana", won=["pera", "uva"])
    play_words(other, "Sofi", won=["pera"])
    teacher.click("Copias y memoria USB")
    with teacher.answering(export_progress(other, tmp_path / "otro.recreo")):
        teacher.click("Unir archivos…")
    assert teacher.rows("Resultados nuevos") == ["Sofi", "Ana Paz (5A)"]
    assert teacher.rows("Resultados nuevos", 1) == ["1", "2"]
    teacher.click("Revisar")
    teacher.click("Sofía Peña (5A)")
    assert len(Players(Database()).all()) == 2
    assert teacher.buttons("Unir archivos…")


@pytest.mark.parametrize("typed", ["aula", "aula 5.B", "aula.recreo"])
def test_a_saved_progress_file_gets_its_extension(teacher, tmp_path, typed):
    play_words(Database(), "Ana", won=["pera"])
    teacher.click("Copias y memoria USB")
    with teacher.answering(tmp_path / typed, "Entendido"):
        teacher.click("Guardar el progreso…")
    saved = tmp_path / f"{typed.removesuffix('.recreo')}.recreo"
    assert merge_files(Database(tmp_path / "otro.db"), [saved]).total_results == 1


def test_the_added_extension_replaces_no_file_unasked(teacher, tmp_path):
    (tmp_path / "5.B.recreo").write_text("de otro equipo")
    teacher.click("Copias y memoria USB")
    with teacher.answering(tmp_path / "5.B", "Cancelar"):
        teacher.click("Guardar el progreso…")
    assert (tmp_path / "5.B.recreo").read_text() == "de otro equipo"
