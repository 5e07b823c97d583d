import pytest

from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.classroom import play_words

ROLL = [Details("Sofía", "Peña", "5A", number=1), Details("Luis", "Soto", "5A", number=2)]


@pytest.fixture
def open_pupils(open_window):
    def show():
        teacher = open_window(TeacherActivity)
        teacher.click("Estudiantes y grupos")
        return teacher

    return show


@pytest.fixture
def teacher(open_pupils):
    """Two pupils are on the roll, and one of them has also played as Sofi."""
    play_words(Database(), "Sofi", won=["pera", "uva"])
    Players(Database()).enrol(ROLL)
    play_words(Database(), "Sofía", won=["pera"])
    return open_pupils()


def results(teacher, table="Estudiantes"):
    return dict(zip(teacher.rows(table), teacher.rows(table, 4), strict=True))


def test_a_roll_is_previewed_and_given_a_group(open_pupils, tmp_path):
    (tmp_path / "clase.csv").write_text(
        "Apellido;Nombre;Correo\nSoto;Ana;a\nDíaz;Luis;b\n", "utf-8"
    )
    teacher = open_pupils()
    with teacher.answering(tmp_path / "clase.csv"):
        teacher.click("Importar lista…")
    assert teacher.rows("Lista", 1) == ["Soto", "Díaz"]
    assert "no se usan: Correo" in teacher.text
    teacher.fill("Grupo (opcional)", "5A")
    assert teacher.rows("Estudiantes") == ["Luis Díaz", "Ana Soto"]
    assert teacher.rows("Estudiantes", 1) == ["5A", "5A"]
    assert "Nuevos: 2" in teacher.text


def test_a_doubtful_name_is_joined_to_the_pupil_chosen(teacher):
    assert not teacher.needs_scrolling()
    teacher.click("Revisar")
    assert "¿Quién es «Sofi»?" in teacher.text
    teacher.click("Sofía Peña (5A)")
    assert results(teacher) == {"Sofía Peña": "3", "Luis Soto": "0"}


def test_somebody_else_is_not_asked_about_again(teacher):
    teacher.click("Revisar")
    teacher.click("Es otra persona")
    assert len(teacher.rows("Estudiantes")) == 3
    assert not teacher.buttons("Revisar")


def test_a_question_that_is_put_off_waits(teacher):
    teacher.click("Revisar")
    teacher.click("Decidir después")
    assert teacher.buttons("Revisar")


def test_a_join_keeps_the_rolls_name_and_a_split_undoes_it(teacher):
    before = results(teacher)
    teacher.click_row("Estudiantes", 2)
    assert not teacher.button("Separar…").isEnabled()
    with teacher.answering("Sofi"):
        teacher.click_row("Estudiantes", 2)
        teacher.click("Unir con…")
    assert results(teacher) == {"Sofía Peña": "1", "Luis Soto": "2"}
    with teacher.answering("Sofi · 2 resultados"):
        teacher.click("Separar…")
    assert results(teacher) == before


def test_a_removed_pupils_report_is_seen_and_they_are_restored(teacher):
    before = results(teacher)
    with teacher.answering("Quitar"):
        teacher.click("Quitar")
    teacher.tab("Quitados (1)")
    assert results(teacher, "Quitados") == {"Sofi": "2"}
    teacher.click("Ver su informe")
    assert teacher.rows("Estudiantes", 2) == ["2"]
    teacher.press("Esc")
    teacher.click("Recuperar")
    assert results(teacher) == before


def test_a_pupil_stays_if_their_removal_is_cancelled(teacher):
    before = results(teacher)
    with teacher.answering("Cancelar"):
        teacher.click("Quitar")
    assert results(teacher) == before


def test_details_are_edited_and_markup_stays_text(teacher):
    teacher.click_row("Estudiantes", 2)
    with teacher.answering({"Nombre": "<b>Leo</b>", "Número de lista": "9", "Código": "A7"}):
        teacher.click("Editar…")
    edited = Details("<b>Leo</b>", "Soto", "5A", 9, "A7", on_roll=True)
    assert Players(Database()).all()[2].details == edited
    assert teacher.rows("Estudiantes")[2] == "<b>Leo</b> Soto"


def test_a_pupil_changes_group(teacher):
    teacher.click_row("Estudiantes", 2)
    with teacher.answering("6B"):
        teacher.click("Cambiar de grupo…")
    assert teacher.rows("Estudiantes", 1) == ["", "5A", "6B"]


@pytest.mark.parametrize(
    ("answer", "count"), [("Sí, unirlos", 1), ("Es otra persona", 2), ("Cancelar", 1)]
)
def test_adding_a_namesake_asks_first(teacher, answer, count):
    teacher.fill("Nombre", "Luis", confirm=False)
    teacher.fill("Apellidos", "Soto", confirm=False)
    with teacher.answering(answer):
        teacher.fill("Grupo", "5A")
    assert sum(name.startswith("Luis Soto") for name in teacher.rows("Estudiantes")) == count


def test_renaming_to_a_known_name_can_join_the_two(teacher):
    with teacher.answering({"Nombre": "Sofía"}, "Sí, unirlos"):
        teacher.click("Editar…")
    assert results(teacher) == {"Sofía Peña": "3", "Luis Soto": "0"}


def test_cancelling_at_the_question_about_a_namesake_changes_nobody(teacher):
    before = results(teacher)
    with teacher.answering({"Nombre": "Sofía"}, "Cancelar"):
        teacher.click("Editar…")
    assert results(teacher) == before
