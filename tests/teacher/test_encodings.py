"""Lists, rolls and characters saved in Windows', DOS's and the Mac's code pages."""

from contextlib import suppress
from random import Random

import pytest

from recreo.combate.roster import Roster
from recreo.core.database import Database
from recreo.core.decoding import UnclearEncoding, decode
from recreo.core.errors import RecreoError
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import built_in_themes
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.command import recreo, recreo_json
from tests.support.user import User

PAGES = ("cp1252", "cp850", "mac_roman")
WORDS = [word for theme in built_in_themes() for word in theme.words]
BIRDS = "ñandú\r\nbúho"
ROLL = "Apellidos;Nombre\r\nGarcía Muñoz;José\r\nPérez León;Inés\r\nRíos Núñez;Raúl\r\n"
CHARACTERS = "nombre;clase\r\nÑusta;Hechicero\r\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding):
        (tmp_path / "lista.csv").write_bytes(text.encode(encoding))
        return tmp_path / "lista.csv"

    return save


def surnames():
    return sorted(pupil.details.surnames for pupil in Players(Database()).all())


@pytest.mark.parametrize("encoding", PAGES)
@pytest.mark.parametrize("length", [1, 3, 10])
def test_a_short_list_is_read_right_or_asked_about(encoding, length):
    chance = Random(length)
    for _list in range(100):
        text = "\n".join(word.text for word in chance.sample(WORDS, length))
        with suppress(UnclearEncoding):
            assert decode(text.encode(encoding)).text == text


def test_a_weeks_list_from_excel_for_windows_is_read_with_no_question():
    chance = Random(1)
    for _list in range(100):
        text = "\n".join(f"{word.text};{word.hint}" for word in chance.sample(WORDS, 20))
        assert decode(text.encode("cp1252")).text == text


def test_a_roll_from_excel_for_windows_is_imported_with_a_note(saved):
    imported = recreo_json("players", "import", saved(ROLL, "cp1252"), "--group", "5A")
    assert "texto de Windows: «García, Muñoz, José»" in imported["notes"][0]
    assert surnames() == ["García Muñoz", "Pérez León", "Ríos Núñez"]


@pytest.mark.parametrize("encoding", PAGES)
def test_a_command_stores_nothing_until_it_is_told_an_unclear_encoding(saved, encoding):
    command = ("questions", "import", saved(f"sol\r\n{BIRDS}", encoding), "--theme", "Plumas")
    refused = recreo(*command)
    assert refused.returncode == 1
    assert "desde la línea 2" in refused.stderr
    assert f"--encoding {encoding:<9}  «ñandú, búho»" in refused.stderr
    assert "Plumas" not in [theme.name for theme in Library(Database()).all()]
    questions = recreo_json(*command, "--encoding", encoding)["questions"]
    assert [question["answers"] for question in questions] == [["sol"], ["ñandú"], ["búho"]]


@pytest.mark.parametrize("encoding", ["cp850", "mac_roman"])
def test_rolls_and_characters_are_asked_about_too(saved, encoding):
    assert "--encoding" in recreo("players", "import", saved(ROLL, encoding)).stderr
    assert surnames() == []
    command = ("combate", "roster", "import", saved(CHARACTERS, encoding))
    assert "--encoding" in recreo(*command).stderr
    recreo(*command, "--encoding", encoding)
    assert [character.nombre for character in Roster().all()][2:] == ["Ñusta"]


def test_a_utf_8_file_to_which_excel_added_a_row_is_read_whole():
    data = "Álvarez;José\r\n".encode() + "Peña;Inés".encode("cp1252")
    assert decode(data, "cp1252").text == "Álvarez;José\nPeña;Inés"


def test_a_letter_outside_the_chosen_encoding_is_refused_and_not_dropped():
    with pytest.raises(RecreoError, match="línea 3 tiene una letra"):
        decode("sol\rmar\raño".encode("cp1252"), "utf-8")


def test_the_window_asks_which_reading_of_a_list_is_right(open_window, saved):
    teacher = open_window(TeacherActivity)
    teacher.click("Temas y preguntas")
    with teacher.answering(saved(BIRDS, "mac_roman"), "«ñandú, búho»"):
        teacher.click("Importar…")
    teacher.wait_until(lambda: teacher.rows("Preguntas") == ["ñandú", "búho"])


def test_the_window_takes_no_reading_for_granted(open_window, saved):
    def press_on_without_choosing(dialog):
        user = User(teacher.qtbot, dialog)
        user.click("Seguir")
        assert "Elige una opción" in user.text
        user.click("Cancelar")

    teacher = open_window(TeacherActivity)
    teacher.click("Estudiantes y grupos")
    with teacher.answering(saved(ROLL, "cp850"), press_on_without_choosing):
        teacher.click("Importar lista…")
    with teacher.answering(saved(ROLL, "cp850"), "«García, Muñoz, José»"):
        teacher.click("Importar lista…")
    teacher.click("Importar")
    assert surnames() == ["García Muñoz", "Pérez León", "Ríos Núñez"]
