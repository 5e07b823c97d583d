import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from recreo.ui import theme
from recreo.ui.charts import bar_chart, line_chart
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.tween import Tween
from recreo.ui.widgets import Button, Notice, label, text_field


def test_a_label_never_reads_its_text_as_markup(open_screen):
    user = open_screen(lambda: label("<b>Ana</b>"))
    assert user.activity.current.textFormat() == Qt.TextFormat.PlainText


def test_an_ampersand_in_a_button_is_no_shortcut(open_screen):
    user = open_screen(lambda: Button("Ana&Luis"))
    assert QKeySequence.mnemonic(user.activity.current.text()).isEmpty()


def test_holding_enter_down_presses_a_button_once(open_screen):
    presses = []
    user = open_screen(lambda: Button("Seguir", lambda: presses.append("Seguir")))
    user.press("Return")
    repeat = QKeyEvent(
        QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, autorep=True
    )
    QApplication.sendEvent(user.button("Seguir"), repeat)
    assert presses == ["Seguir"]


def test_a_field_takes_no_more_than_its_limit(open_screen):
    user = open_screen(lambda: text_field("Código", longest=3))
    user.fill("Código", "12345")
    assert user.field("Código").text() == "123"


def test_a_notice_with_nothing_to_say_is_hidden(open_screen):
    notice = open_screen(Notice).activity.current
    notice.say("Aviso")
    notice.say("")
    assert notice.isHidden()


def test_enter_in_a_field_presses_the_primary_action_that_shows(open_screen):
    presses = []

    def build():
        screen = Screen("Prueba")
        hidden = Button("Oculto", lambda: presses.append("Oculto"), "primary")
        shown = Button("Visible", lambda: presses.append("Visible"), "primary")
        screen.fill(column(text_field("Nombre")), hidden, shown)
        hidden.hide()
        return screen

    open_screen(build).fill("Nombre", "Ana")
    assert presses == ["Visible"]


@pytest.mark.parametrize(("animations", "progress"), [(True, 0), (False, 1)])
def test_an_animation_plays_only_if_the_settings_allow(open_screen, animations, progress):
    tween = Tween(open_screen(QWidget, animations=animations).activity.current, 500)
    tween.play()
    assert tween.progress == progress


def test_several_lines_get_a_legend(open_screen):
    user = open_screen(lambda: line_chart("x", "y", [1, 2], {"Ana": [1, 2], "Luis": [2, 1]}))
    legend = user.activity.current.plotItem.legend
    assert [name.text for _sample, name in legend.items] == ["Ana", "Luis"]


@pytest.mark.parametrize(("height", "bottom"), [(5, 0), (-10, -14)])
def test_bars_leave_room_for_their_values(open_screen, height, bottom):
    bars = [("a", 10, theme.LIGHT.accent), ("b", height, theme.LIGHT.accent)]
    chart = open_screen(lambda: bar_chart("Prueba", bars, "x", "y")).activity.current
    _across, (low, high) = chart.viewRange()
    assert low == bottom
    assert high > 10


def test_a_closed_chart_leaves_no_widget_behind(open_screen):
    user = open_screen(lambda: label("Antes"))
    before = set(QApplication.allWidgets())
    chart = line_chart("x", "y", [1, 2], {"": [1, 2]})
    user.activity.cover_with(chart)
    user.activity.uncover()
    user.settle()
    assert set(QApplication.allWidgets()) <= before
