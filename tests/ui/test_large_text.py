from functools import partial
from random import Random

import pytest
from PySide6.QtWidgets import QDialog

from recreo.combate.presentation.classic_activity import ClassicActivity
from recreo.ui.layouts import column, widget_with
from recreo.ui.mute_button import MuteButton
from recreo.ui.widgets import Button, label
from recreo.ui.window import Activity
from tests.support.clipping import clipped
from tests.support.tour import LEGS, editor


@pytest.fixture(autouse=True)
def _same_draws(monkeypatch):
    """Gives `Random()` a seed, since the words that a screen draws decide what it must fit."""
    monkeypatch.setattr(Random.__init__, "__defaults__", (1,))


@pytest.mark.parametrize(("leg", "size"), [*((leg, 200) for leg in LEGS), (editor, 125)])
def test_each_screen_is_whole_in_large_text_and_can_be_muted(open_window, request, leg, size):
    faults = {}
    for name, user in leg(partial(open_window, text_size=size), request):
        faults[name] = clipped(user)
        if isinstance(user.window, QDialog):
            if user.window.width() > 1024 or user.window.height() > 600:
                faults[name] = "It does not fit on the screen."
        elif len(user.visible(MuteButton)) != 1:
            faults[name] = "It does not have one mute button."
    assert {name: found for name, found in faults.items() if found} == {}


def test_clipping_is_noticed(open_window):
    def cramped():
        activity, button, words = Activity(""), Button("Demasiado largo"), label("dos líneas " * 40)
        button.setFixedWidth(40)
        words.setFixedHeight(20)
        activity.show_screen(widget_with(column(button, words, label("Cabe"))))
        return activity

    assert len(clipped(open_window(cramped))) == 2


def test_the_next_action_is_scrolled_into_view(open_window):
    user = open_window(ClassicActivity, text_size=200)
    user.wait_until(lambda: user.buttons("Falcorn"))
    user.press("Return")
    start = user.button("¡A combatir!")
    user.wait_until(lambda: start.visibleRegion().boundingRect() == start.rect())
