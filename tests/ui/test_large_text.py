from functools import partial

import pytest

from recreo.combate.presentation.activity import CombateActivity
from recreo.ui.layouts import column, widget_with
from recreo.ui.widgets import Button, label
from recreo.ui.window import Activity
from tests.support.clipping import clipped
from tests.support.tour import LEGS, editor


@pytest.mark.parametrize(("leg", "size"), [*((leg, 200) for leg in LEGS), (editor, 125)])
def test_large_text_clips_nothing_on_the_smallest_screen(open_window, request, leg, size):
    screens = leg(partial(open_window, text_size=size), request)
    assert {name: found for name, user in screens if (found := clipped(user))} == {}


def test_clipping_is_noticed(open_window):
    def cramped():
        activity, button, words = Activity(""), Button("Demasiado largo"), label("dos líneas " * 40)
        button.setFixedWidth(40)
        words.setFixedHeight(20)
        activity.show_screen(widget_with(column(button, words, label("Cabe"))))
        return activity

    assert len(clipped(open_window(cramped))) == 2


def test_the_next_action_is_scrolled_into_view(open_window):
    user = open_window(CombateActivity, text_size=200)
    user.wait_until(lambda: user.buttons("Falcorn"))
    user.press("Return")
    start = user.button("¡A combatir!")
    user.wait_until(lambda: start.visibleRegion().boundingRect() == start.rect())
