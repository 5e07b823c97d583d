"""Input goes to the top-level window, as the desktop's does, at times that each test states."""

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication

from recreo.ahorcado.presentation.two_players import TwoPlayers
from recreo.ui.dialogs import ask
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, text_field
from recreo.ui.window import Activity
from tests.support.timed_input import TimedInput

Key, Type = Qt.Key, QEvent.Type


class Pages(Activity):
    """Screens that are all alike, so each one's button lies under the last one's."""

    def __init__(self):
        super().__init__("")
        self.number = 0
        self.turn()

    def turn(self):
        self.number += 1
        screen = Screen("Página")
        self.field = text_field("Texto")
        self.button = Button("Seguir a la página siguiente", self.turn, "primary")
        screen.fill(column(self.field), self.button)
        self.show_screen(screen)


@pytest.fixture
def desktop(open_window):
    return TimedInput(open_window(Pages))


@pytest.fixture
def pages(desktop):
    return desktop.user.activity


@pytest.mark.parametrize("clicks", [2, 3, 6])
def test_a_burst_of_clicks_turns_one_page(desktop, pages, clicks):
    for _click in range(clicks):
        desktop.click(pages.button)
    assert pages.number == 2


@pytest.mark.parametrize("second", [{"after": 600}, {"after": 1, "offset": 40}], ids=str)
def test_a_click_that_is_later_or_elsewhere_acts_at_once(desktop, pages, second):
    desktop.click(pages.button)
    desktop.click(pages.button, **second)
    assert pages.number == 3


def test_a_button_that_stays_takes_every_click(desktop, pages):
    clicks = []
    pages.button.clicked.disconnect()
    pages.button.clicked.connect(lambda: clicks.append(1))
    for _click in range(3):
        desktop.click(pages.button)
    assert len(clicks) == 3


def test_a_double_click_does_not_answer_the_dialog_that_it_opens(desktop, pages):
    def click_again():
        dialog = QApplication.activeModalWidget()
        yes = dialog.defaultButton()
        first, second = (each.mapToGlobal(each.rect().center()) for each in (pages.button, yes))
        dialog.move(dialog.pos() + first - second)
        desktop.user.settle()
        desktop.click(yes)
        dialog.reject()

    pages.button.clicked.disconnect()
    desktop.click(pages.button)
    QTimer.singleShot(0, click_again)
    assert ask(pages, "¿Borrar?", {True: "Sí", False: "No"}) is False


def test_quick_presses_of_enter_and_space_all_act(desktop, pages):
    desktop.enter(after=1)
    desktop.enter(after=1)
    desktop.type("  ", after=1)
    assert pages.number == 5


@pytest.mark.parametrize("repeat", [{"is_repeat": True}, {"after": 0}], ids=str)
def test_a_held_enter_turns_one_page(desktop, pages, repeat):
    desktop.enter()
    desktop.enter(**repeat)
    assert pages.number == 2


def test_a_held_key_stops_at_the_screen_that_it_was_pressed_on(desktop, pages):
    pages.field.setFocus()
    pages.field.textEdited.connect(pages.turn)
    desktop.type("a")
    pages.field.setFocus()
    desktop.press(Key.Key_A, "a", is_repeat=True)
    assert pages.field.text() == ""


def test_a_held_letter_repeats_in_its_own_field(desktop, pages):
    pages.field.setFocus()
    desktop.type("a b")
    desktop.press(Key.Key_B, "b", is_repeat=True)
    assert pages.field.text() == "a bb"


def test_typing_does_not_go_on_into_the_next_screens_field(desktop, pages):
    pages.field.setFocus()
    pages.field.textEdited.connect(pages.turn)
    desktop.type("a")
    pages.field.setFocus()
    desktop.type("b c")
    assert pages.field.text() == ""


@pytest.fixture
def guessing(open_window):
    """Returns a desktop on which «la ala» is being guessed, which takes two letters."""
    user = open_window(lambda: TwoPlayers([]))
    user.fill("Palabra secreta", "la ala")
    return TimedInput(user)


def shows_the_answer(desktop):
    return bool(desktop.user.buttons("Ver resultados"))


@pytest.mark.parametrize(
    ("phrase", "pace"), [("la ala", 150), ("ala la ala", 900), ("lala a", 2000)]
)
def test_the_space_of_a_phrase_does_not_skip_the_answer(guessing, phrase, pace):
    guessing.type(phrase, after=pace)
    assert shows_the_answer(guessing)


def test_enter_goes_on_straight_after_typing(guessing):
    guessing.type("la")
    guessing.enter(after=1)
    assert not shows_the_answer(guessing)


@pytest.mark.parametrize(("spaces", "after"), [(" ", 1200), ("  ", 100)])
def test_space_goes_on_after_a_pause_or_when_pressed_again(guessing, spaces, after):
    guessing.type("la")
    guessing.type(spaces, after)
    assert not shows_the_answer(guessing)
