import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from recreo.launcher.activity import Launcher
from recreo.teacher.presentation.activity import TeacherActivity


@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
@pytest.mark.parametrize("activity", [Launcher, TeacherActivity])
def test_the_keyboard_reaches_every_button(open_window, activity, key):
    user, reached = open_window(activity), set()
    for _press in range(30):
        user.press(key)
        reached.add(QApplication.focusWidget())
    buttons = [b for b in user.visible(QPushButton) if b.focusPolicy() & Qt.FocusPolicy.TabFocus]
    assert len(buttons) > 3
    assert [button.text() for button in buttons if button not in reached] == []
