from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from recreo.ui.file_dialogs import ask_file_to_open
from recreo.ui.recovery import check_databases
from recreo.ui.widgets import label
from recreo.ui.window import Activity


class UnsavedActivity(Activity):
    def may_leave(self):
        return False


def test_an_activity_can_keep_the_window_from_closing(open_window):
    user = open_window(lambda: UnsavedActivity("Prueba"))
    user.window.close()
    assert user.window.isVisible()


def test_a_screen_that_is_replaced_is_freed(open_screen):
    user = open_screen(lambda: label("Antes"))
    user.activity.show_screen(label("Después"))
    user.settle()
    assert [each.text() for each in user.window.findChildren(QLabel)] == ["Después"]


def test_the_work_after_the_first_paint_is_done_once(open_screen):
    user, calls = open_screen(QWidget), []
    user.window.after_next_paint(lambda: calls.append("called"))
    for _paint in range(2):
        user.window.grab()
        user.settle()
    assert calls == ["called"]


def test_the_window_opens_maximised_on_a_small_screen(open_screen):
    window = open_screen(QWidget).window
    assert window.screen().availableSize().width() < 1280
    window.hide()
    window.open()
    assert window.isMaximized()


def test_a_file_dialog_starts_in_the_last_folder_used(open_screen, tmp_path):
    user, path = open_screen(QWidget), tmp_path / "lista.csv"
    path.touch()
    with user.answering(path):
        ask_file_to_open(user.window, "Abrir", "*.csv")
    folders = []

    def look_and_cancel():
        dialog = QApplication.activeModalWidget()
        folders.append(Path(dialog.directory().path()))
        dialog.reject()

    QTimer.singleShot(0, look_and_cancel)
    ask_file_to_open(user.window, "Abrir", "*.csv")
    assert folders == [tmp_path]


def test_the_activity_starts_again_after_a_recovery(open_screen, home):
    home.mkdir()
    (home / "recreo.db").write_text("basura" * 99)
    user = open_screen(QWidget)
    with user.answering("Empezar uno nuevo", "Entendido"):
        check_databases(user.window, lambda: Activity("De nuevo"))
        user.wait_until(lambda: user.window.windowTitle() == "De nuevo")
