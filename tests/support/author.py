"""Users who work on a stage's canvas, in the stage's pixels."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from recreo.maquinas.geometry import Point
from recreo.maquinas.presentation.stage_view import StageView
from tests.support.user import User


class CanvasUser(User):
    @property
    def canvas(self):
        return self.visible(StageView)[0]

    def on_screen(self, point):
        return self.canvas.to_screen(Point(*point)).toPoint()

    def point_at(self, point):
        QTest.mouseMove(self.canvas, self.on_screen(point))
        self.settle()

    def draw(self, *points, **options):
        """Presses at the first point and lets go at the last."""
        self.canvas.setFocus()
        self.drag(self.canvas, *map(self.on_screen, points), **options)


class Author(CanvasUser):
    @property
    def handler(self):
        return self.activity.gui.handler

    @property
    def stage(self):
        return self.handler.stage

    @property
    def elements(self):
        return self.stage.elements

    @property
    def problems(self):
        return self.rows("Problemas")

    def wait_to_be_told(self, text):
        self.wait_until(lambda: any(text in problem for problem in self.problems))

    def place(self, name, *points, **options):
        self.click(name)
        self.draw(*points, **options)

    def drag_from_toolbar(self, name, *points):
        button = self.button(name)
        path = [
            button.mapFromGlobal(self.canvas.mapToGlobal(self.on_screen(each))) for each in points
        ]
        self.drag(button, button.rect().center(), *path)

    def pick(self, name, text):
        """Takes that item of a drop-down list, without passing through the others."""
        box = self.field(name)
        box.showPopup()
        self.settle()
        view = box.view()
        index = box.model().index(box.findText(text), 0)
        view.setCurrentIndex(index)
        QTest.keyClick(view, Qt.Key.Key_Return)
        self.window.activateWindow()
        self.wait_until(self.window.isActiveWindow)

    def choose(self, name):
        """Triggers a menu's entry."""
        for menu in self.window.findChildren(QMenu):
            menu.aboutToShow.emit()
        entries = (entry for menu in self.window.findChildren(QMenu) for entry in menu.actions())
        next(entry for entry in entries if entry.text() == name).trigger()
        self.settle()
