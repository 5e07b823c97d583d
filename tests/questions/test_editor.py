"""A teacher writes questions in the window, mostly with the keyboard alone."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from recreo.core.database import Database
from recreo.questions.flaws import flaw_of
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.library import Library
from recreo.questions.question import is_digest
from recreo.questions.texts import solution_of
from recreo.questions.vocabulary import theme_named
from recreo.teacher.presentation.activity import TeacherActivity
from recreo.teacher.presentation.questions.editor_screen import EditorScreen
from recreo.teacher.presentation.questions.preview import Preview
from tests.support.questions import (
    digests_here,
    new_theme,
    picture,
    record,
    store_every_kind,
    tone,
    write,
)
from tests.support.user import CTRL, LEFT, PLAIN


@pytest.fixture
def user(open_window):
    new_theme(user := open_window(TeacherActivity))
    return user


def stored(name="Mío"):
    return theme_named(name, Library(Database()).all()).questions


def left_with(user):
    user.press("Esc")
    return stored()


def test_all_seven_kinds_are_written_with_the_keyboard_alone(user):
    write(user, "Astro del día", "sol")
    user.press("Ctrl+2")
    write(user, "7 × 8", "56")
    user.press("Ctrl+3")
    write(user, "¿Capital de Perú?", "Lima", "Quito", "Cusco", "")
    user.press("Ctrl+4")
    write(user, "¿Pares?", "2", "3")
    user.press("Shift+Tab", "Space", "Tab")
    write(user, "4", "")
    user.press("Ctrl+5")
    write(user, "El hielo quema.", "f")
    user.press("Ctrl+6")
    write(user, "Ordena", "uno", "dos", "tres", "")
    user.press("Ctrl+7")
    write(user, "Une", "a", "A", "b", "B", "")
    assert "7 preguntas" in user.text
    assert not user.needs_scrolling()
    assert [(each.kind, solution_of(each)) for each in left_with(user)] == [
        *(("word", "sol"), ("number", "56"), ("choice", "Lima"), ("multiple", "2; 4")),
        *(("true_false", "Falso"), ("order", "uno → dos → tres"), ("match", "a → A; b → B")),
    ]


def test_what_is_typed_is_saved_previewed_and_checked_without_being_asked(user):
    write(user, "color")
    user.type("color/colour")
    assert "La pista es la propia respuesta" in user.text
    assert "Se aceptan: color · colour" in user.text
    assert user.rows("Preguntas")[0].startswith("1. ⚠")
    user.fill("Pregunta", "Red is a color", confirm=False)
    (preview,) = user.visible(Preview)
    user.wait_until(lambda: preview.asking and preview.asking.clue == "Red is a ___")
    user.wait_until(lambda: [each.prompt for each in stored()] == ["Red is a color"])
    assert "⚠" not in user.text


def test_she_must_say_whether_a_number_is_thousands_or_a_decimal(user):
    def retyped(text):
        user.fill("Respuesta", text, confirm=False)
        assert "Falta decir si" in user.text
        user.wait_until(lambda: [each.answer for each in stored()] == [text])
        assert flaw_of(stored()[0])

    user.press("Ctrl+2")
    write(user, "¿Cuántos gramos son?")
    retyped("3,142")
    user.click("Es un decimal")
    user.fill("Margen", "0,01", confirm=False)
    user.wait_until(lambda: not flaw_of(stored()[0]))
    assert verdict_on(stored()[0], "3.142") is Verdict.RIGHT
    retyped("12.000")
    user.press("Enter", "Enter")
    user.wait_until(lambda: stored()[0].answer == "12000")
    assert [verdict_on(stored()[0], text) for text in ("12 000", "12")] == [
        *(Verdict.RIGHT, Verdict.WRONG)
    ]


def test_order_removal_and_undo_keep_each_questions_id(user):
    write(user, "Primera", "a", "Segunda", "b", "Tercera", "c")
    user.wait_until(lambda: len(stored()) == 3)
    a, b, c = stored()
    user.press("PgUp", "Alt+Up", "Alt+Up", "PgDown", "Ctrl+E")
    user.wait_until(lambda: stored() == (c, b))
    user.fill("Respuesta", "zeta", confirm=False)
    user.press("Ctrl+Z")
    assert user.field("Respuesta").text() == "b"
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    assert left_with(user) == (c, a, b)


def test_closing_the_window_saves_the_last_letter(user):
    user.type("Astro")
    user.window.close()
    assert stored()[0].prompt == "Astro"


def test_pasted_cells_are_previewed_corrected_and_undone_as_one(user):
    QApplication.clipboard().setText(
        "pregunta\trespuesta\r\n7 × 8\t54\r\nSobra\tnada\r\nAstro\tsol\r\n"
    )
    user.press("Ctrl+V")
    user.wait_until(lambda: "3 preguntas" in user.text)
    user.click_row("Preguntas", 1)
    user.press("Del")
    user.click_cell("Preguntas", 0, 0)
    user.press("F2")
    write(user, "56")
    user.wait_until(lambda: user.rows("Preguntas") == ["56", "sol"])
    user.click("Importar")
    user.wait_until(lambda: [each.answer for each in stored()] == ["56", "sol"])
    user.press("Ctrl+Z")
    assert left_with(user) == ()


def test_a_picture_is_pasted_dropped_or_chosen_and_one_that_is_removed_is_deleted(user, tmp_path):
    for color in ("blue", "green"):
        (tmp_path / f"{color}.png").write_bytes(picture(color))
    QApplication.clipboard().setImage(QImage.fromData(picture()))
    with user.answering():
        user.press("Ctrl+V")
    write(user, "", "rojo")
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(tmp_path / "blue.png"))])
    (editor,) = user.visible(EditorScreen)
    with user.answering():
        editor.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, LEFT, PLAIN))
    write(user, "", "azul")
    with user.answering(tmp_path / "green.png"):
        user.press("Ctrl+I")
    user.wait_until(lambda: len(digests_here()) == 3)
    user.click("Quitar la imagen")
    assert {each.picture for each in left_with(user)} == digests_here()
    assert len(digests_here()) == 2


def test_a_file_that_is_no_picture_is_named(user, tmp_path):
    (tmp_path / "foto.png").write_bytes(b"nada")
    with user.answering(tmp_path / "foto.png", "Entendido") as said:
        user.click("Imagen…")
    assert "foto.png" in said[0]
    assert "No es una imagen" in said[0]


def test_one_button_records_her_voice(user, voice):
    record(user)
    write(user, "", "cat")
    user.press("PgUp")
    assert "Solo se oye" in user.text
    assert is_digest(left_with(user)[0].recording)


def test_with_no_microphone_the_button_says_so_and_a_file_serves(user, voice, tmp_path):
    voice.unlink()
    user.click("● Grabar")
    assert user.buttons("Sin micrófono")
    (tmp_path / "a.ogg").write_bytes(tone(format="OGG"))
    with user.answering(tmp_path / "a.ogg"):
        user.click("Sonido…")
    assert is_digest(left_with(user)[0].recording)


def test_opening_every_question_changes_none(open_window):
    theme = store_every_kind("Mío")
    user = open_window(TeacherActivity)
    user.click("Temas y preguntas")
    user.click("Editar")
    for _question in theme.questions:
        assert not user.needs_scrolling()
        user.press("PgDown")
    assert left_with(user) == theme.questions


def test_exporting_several_themes_writes_them_all(open_window, tmp_path):
    user = open_window(TeacherActivity)
    user.click("Temas y preguntas")
    user.click_row("Temas", 2, CTRL)
    with user.answering("GIFT", tmp_path / "dos", "Entendido"):
        user.click("Exportar…")
    assert (tmp_path / "dos.gift").read_text("utf-8").count("$CATEGORY") == 2
