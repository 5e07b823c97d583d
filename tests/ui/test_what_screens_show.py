"""Checks what the look of a screen tells its user, such as which option is right."""

import re
from pathlib import Path

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

import recreo
from recreo.core.database import Database
from recreo.exercises.presentation.answer_tile import (
    OPTION_COLORS,
    AnswerTile,
    Mark,
    color_of_option,
)
from recreo.exercises.presentation.asking_view import AskingView
from recreo.maquinas.challenges.challenge import all_challenges
from recreo.maquinas.presentation.game.activity import MaquinasActivity
from recreo.maquinas.presentation.stage_poster import StagePoster
from recreo.questions.asking import Asking, Response
from recreo.teacher.presentation.activity import TeacherActivity
from recreo.ui.big_text import GrowingLabel
from recreo.ui.window import Activity
from tests.support.challenges import TITLE, set_for_5a
from tests.support.home import code_of, sent_home
from tests.support.school import WORDS, cards, set_words

PLANETS = ("Marte", "Venus", "El planeta más grande de todos", "Saturno")


def test_options_have_the_colours_of_the_browsers_unless_they_name_colours():
    sheet = (Path(recreo.__file__).parent / "exercises/web/answering.css").read_text()
    assert tuple(re.findall(r"\.option:nth-child.* background: (#\w+)", sheet)) == OPTION_COLORS
    assert color_of_option(Asking("", options=PLANETS), 1) == OPTION_COLORS[1]
    assert color_of_option(Asking("", options=("Azul", "gris")), 1) == ""
    assert color_of_option(Asking("", "#808000", options=("oliva", "gris")), 1) == ""


@pytest.mark.parametrize("dark", [False, True])
def test_options_grow_alike_and_show_the_choice_and_then_the_verdict(open_window, dark):
    def create():
        activity = Activity("")
        activity.show_screen(AskingView(Asking("¿Cuál?", response=Response.ONE, options=PLANETS)))
        return activity

    user = open_window(create, dark=dark)
    tiles = user.visible(AnswerTile)
    (size,) = {tile.findChild(GrowingLabel).fitting_font.pixelSize() for tile in tiles}
    assert size >= 28
    assert tiles[3].grab().toImage().pixelColor(100, 14) == QColor(OPTION_COLORS[3])
    user.click("Venus")
    assert [tile.mark is Mark.NOT_CHOSEN for tile in tiles] == [True, False, True, True]
    user.activity.current.panel.reveal(["Marte"])
    assert [tile.mark for tile in tiles] == [Mark.RIGHT, Mark.WRONG, Mark.ASIDE, Mark.ASIDE]
    assert [tile.accessibleDescription() for tile in tiles] == ["Correcta", "Incorrecta", "", ""]


def test_my_class_shows_a_challenges_stage_and_leads_to_ones_own(open_window):
    set_for_5a()
    user = open_window(MaquinasActivity)
    user.enter_as("Sara")
    user.click("Mi clase")
    assert user.button(TITLE).findChild(StagePoster)
    assert not user.needs_scrolling()
    user.click("Reta a tu clase")
    assert user.button("Mis escenarios").isChecked()


def test_a_challenges_stage_is_chosen_by_its_picture(open_window):
    set_for_5a()
    user = open_window(TeacherActivity)
    user.click("Desafío")
    assert not user.needs_scrolling()
    user.choose("Colección", "2. Puentes y triángulos")
    user.click("El balcón")
    user.click("Lanzar el desafío")
    assert all_challenges(Database())[0].name == "El balcón"


def test_work_sent_home_lists_who_has_finished_and_highlights_the_next_step(open_window, tmp_path):
    sent_home(test := set_words(), tmp_path)
    user = open_window(TeacherActivity)
    for name in ("Trabajos y notas", "Abrir", "Para casa…"):
        user.click(name)
    assert "Terminaron: 0 de 4" in user.text
    assert user.button("Guardar el archivo…").property("role") == "primary"
    QApplication.clipboard().setText(code_of(test, 1, cards()["Sara"], WORDS))
    user.click("Pegar los códigos")
    assert {"Terminaron: 1 de 4", "✓ Sara Álvarez", "Eva Ortiz"} <= {*user.text.splitlines()}
    assert user.button("Pegar los códigos").property("role") == "primary"
