"""Lists, rolls and characters saved in Windows', DOS's and the Mac's code pages."""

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
ANIMALS = "ñandú\r\nleón"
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


def accented_lists(length):
    """Yields random lists with accents, of bare words and with clues, also in capitals."""
    chance = Random(length)
    for _list in range(100):
        words = chance.sample(WORDS, length)
        bare = "\n".join(word.text for word in words)
        with_clues = "\n".join(f"{word.text};{word.hint}" for word in words)
        for text in (bare, bare.upper(), with_clues, with_clues.upper()):
            if not text.isascii():
                yield text


@pytest.mark.parametrize("encoding", PAGES)
@pytest.mark.parametrize("length", [1, 3, 20])
def test_a_list_in_a_code_page_is_asked_about_and_then_read_right(encoding, length):
    for text in accented_lists(length):
        with pytest.raises(UnclearEncoding) as question:
            decode(text.encode(encoding))
        assert encoding in question.value.readings
        assert decode(text.encode(encoding), encoding) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("length", [1, 3, 20])
def test_a_list_in_unicode_is_read_with_no_question(encoding, length):
    for text in accented_lists(length):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["«IRMÃ»", "IRMÃ\xa0Ruiz", "JOSÉº"])
def test_letters_that_look_garbled_are_kept_in_the_named_encoding(text):
    assert decode(text.encode("cp1252"), "cp1252") == text


def test_a_roll_from_excel_for_windows_is_imported_once_its_encoding_is_named(saved):
    command = ("players", "import", saved(ROLL, "cp1252"), "--group", "5A")
    assert "--encoding cp1252     «García, Muñoz, José, Núñez»" in recreo(*command).stderr
    assert surnames() == []
    recreo_json(*command, "--encoding", "cp1252")
    assert surnames() == ["García Muñoz", "Pérez León", "Ríos Núñez"]


@pytest.mark.parametrize("encoding", PAGES)
def test_a_command_stores_nothing_until_it_is_told_an_unclear_encoding(saved, encoding):
    command = ("questions", "import", saved(f"sol\r\n{ANIMALS}", encoding), "--theme", "Sabana")
    refused = recreo(*command)
    assert refused.returncode == 1
    assert "desde la línea 2" in refused.stderr
    assert f"--encoding {encoding:<9}  «ñandú, león»" in refused.stderr
    assert "Sabana" not in [theme.name for theme in Library(Database()).all()]
    questions = recreo_json(*command, "--encoding", encoding)["questions"]
    assert [question["answers"] for question in questions] == [["sol"], ["ñandú"], ["león"]]


@pytest.mark.parametrize("encoding", ["cp850", "mac_roman"])
def test_rolls_and_characters_are_asked_about_too(saved, encoding):
    assert "--encoding" in recreo("players", "import", saved(ROLL, encoding)).stderr
    assert surnames() == []
    command = ("combate", "roster", "import", saved(CHARACTERS, encoding))
    assert "--encoding" in recreo(*command).stderr
    recreo(*command, "--encoding", encoding)
    assert [character.nombre for character in Roster().all()][2:] == ["Ñusta"]


def question_about(data):
    with pytest.raises(UnclearEncoding) as question:
        decode(data)
    return question.value


@pytest.mark.parametrize(
    ("data", "line", "garbled"),
    [
        (ROLL.encode() + "Peña;Inés".encode("cp1252"), 5, "GarcÃ"),
        (ROLL.encode("cp1252") * 9 + "Peña;Inés".encode(), 2, "PeÃ±a"),
    ],
)
def test_a_file_that_is_partly_utf_8_is_not_shown_as_right_for_windows(data, line, garbled):
    question = question_about(data)
    assert garbled in question.readings["cp1252"]
    assert f"desde la línea {line}." in str(question)


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("perro — animal que ladra", "«perro — animal»"),
        ("Ruiz\xa0\nSoto\xa0\nMora\xa0\n" + "Luna\n" * 900 + "Muñoz;José", "Muñoz, José»"),
    ],
)
def test_signs_are_quoted_among_their_words_and_do_not_hide_the_accents(text, quote):
    assert quote in question_about(text.encode("cp1252")).readings["cp1252"]


def test_a_code_page_that_cannot_read_the_whole_file_is_not_offered():
    question = question_about(f"{ROLL}Agüero;Ana".encode("cp850"))
    assert list(question.readings) == ["cp850", "mac_roman", "cp1251"]


def test_a_letter_outside_the_chosen_encoding_is_refused_and_not_dropped():
    with pytest.raises(RecreoError, match="línea 3 tiene una letra"):
        decode("sol\rmar\raño".encode("cp1252"), "utf-8")


def test_the_window_asks_which_reading_of_a_list_is_right(open_window, saved):
    teacher = open_window(TeacherActivity)
    teacher.click("Temas y preguntas")
    with teacher.answering(saved(ANIMALS, "mac_roman"), "«ñandú, león»"):
        teacher.click("Importar…")
    teacher.wait_until(lambda: teacher.rows("Preguntas") == ["ñandú", "león"])


def test_the_first_arrow_key_chooses_the_first_reading(open_window, saved):
    def choose_with_keys(dialog):
        user = User(teacher.qtbot, dialog)
        user.press("Down", "Return")

    teacher = open_window(TeacherActivity)
    teacher.click("Temas y preguntas")
    with teacher.answering(saved(ANIMALS, "cp1252"), choose_with_keys):
        teacher.click("Importar…")
    teacher.wait_until(lambda: teacher.rows("Preguntas") == ["ñandú", "león"])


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
    with teacher.answering(saved(ROLL, "cp850"), "«García, Muñoz, José, Núñez»"):
        teacher.click("Importar lista…")
    teacher.click("Importar")
    assert surnames() == ["García Muñoz", "Pérez León", "Ríos Núñez"]
