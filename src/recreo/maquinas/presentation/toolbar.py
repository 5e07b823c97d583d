"""The toolbar buttons of the stage editor and the game, and their icons of pieces and elements.

The icons are drawn by the same code that draws those things on the stage.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QIcon, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from recreo.core.i18n import _
from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.pointer import Pointer
from recreo.maquinas.presentation import piece_art
from recreo.maquinas.presentation.member_art import Look, draw_member, strength_of
from recreo.maquinas.presentation.stage_art import draw_elements
from recreo.maquinas.presentation.stage_view import StageView
from recreo.maquinas.serialization.model import (
    Area,
    Checkpoint,
    Circle,
    Element,
    Kind,
    Obstacle,
    Stage,
    Zone,
)
from recreo.ui import theme
from recreo.ui.icons import icon

_CENTER = Point(0, 0)


def _drawn(draw: Callable[[QPainter], object]) -> QIcon:
    pixmap = QPixmap(160, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(80, 64)
        painter.scale(2.6, 2.6)
        draw(painter)
    return QIcon(pixmap)


def element_icon(kind: type[Element]) -> QIcon:
    return _drawn(lambda painter: draw_elements(painter, [_sample_of(kind)]))


def _sample_of(kind: type[Element]) -> Element:
    if issubclass(kind, Circle):
        return kind(radius=min(20 if kind is Checkpoint else 22, kind.default_radius + 5))
    if issubclass(kind, Area):
        hill = ((-27, 21), (-27, -6), (-6, -19), (27, 0), (27, 21))
        corners = Box(-24, -19, 24, 19).corners if kind is Zone else map(Point._make, hill)
        return kind().through(corners)
    reach = 14 if kind is Obstacle else 24
    return kind().between(Point(-reach, reach / 3), Point(reach, -reach / 3))


def piece_icon(kind: Kind, stage: Stage | None = None) -> QIcon:
    def draw(painter: QPainter) -> None:
        look = Look(kind, strength_of(kind, stage), is_on_dark=theme.settings().dark)
        if kind in (Kind.ROPE, Kind.TAPE):
            draw_member(painter, look, [Point(x, 12 - x * x / 24) for x in range(-24, 25, 8)])
        elif kind in (Kind.BAR, Kind.PLATFORM):
            draw_member(painter, look, [Point(-23, 13), Point(23, -13)])
        elif kind is Kind.MASS:
            piece_art.draw_mass(painter, _CENTER, 19)
        elif kind is Kind.WHEEL:
            piece_art.draw_wheel(painter, _CENTER, 22, 0, clockwise=True)
        elif kind is Kind.ROCKET:
            piece_art.draw_rocket(painter, Point(-19, 11), -30)
        else:
            piece_art.draw_fixed_point(painter, _CENTER, 15)

    return _drawn(draw)


class PictureButton(QToolButton):
    """A large button with a picture above its name.

    A click does not check it: the code that owns the button calls `setChecked`.
    """

    def __init__(self, text: str, picture: QIcon, tip: str) -> None:
        super().__init__()
        self._badge = ""
        self.setText(text)
        self.setAccessibleName(text)
        self.setIcon(picture)
        self.setToolTip(tip)
        self.setCheckable(True)
        self.setIconSize(QSize(theme.scaled_if_room(45), theme.scaled_if_room(36)))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def nextCheckState(self) -> None:
        pass

    def set_badge(self, text: str) -> None:
        """Shows a short text, such as the number of pieces left, in the button's corner."""
        if text != self._badge:
            self._badge = text
            self.setAccessibleDescription(text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._badge:
            with QPainter(self) as painter:
                painter.setFont(theme.title_font(theme.scaled(13)))
                painter.setPen(
                    theme.colors().muted if self._badge == "0" else theme.colors().accent
                )
                corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft
                painter.drawText(self.rect().adjusted(7, 3, 0, 0), corner, self._badge)


class CarryButton(PictureButton):
    """A toolbar button from which a piece or an element can be dragged onto a canvas.

    It emits `carried` as the mouse moves over the canvas, `dropped` when it is released there, and
    `withdrawn` when it leaves the canvas again.

    It follows the mouse itself instead of using QDrag, so that the canvas can draw the piece at its
    true size on the way, and so that it behaves alike on every desktop.
    """

    carried = Signal(Pointer)
    dropped = Signal(Pointer)
    withdrawn = Signal()

    def __init__(self, text: str, picture: QIcon, tip: str, canvas: StageView) -> None:
        super().__init__(text, picture, tip)
        self._canvas = canvas
        self._is_out = False

    def _follow(self, event: QMouseEvent) -> Pointer | None:
        position = self._canvas.mapFromGlobal(event.globalPosition().toPoint())
        was_out, self._is_out = self._is_out, self._canvas.rect().contains(position)
        if not self._is_out:
            if was_out:
                self.withdrawn.emit()
            return None
        pointer = self._canvas.pointer(QPointF(position), event)
        self.carried.emit(pointer)
        return pointer

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._follow(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (pointer := self._follow(event)):
            self._is_out = False
            self.dropped.emit(pointer)
            self._canvas.setFocus()
        super().mouseReleaseEvent(event)


def action(
    owner: QWidget, text: str, run: Callable[[], object], keys: str = "", icon_name: str = ""
) -> QAction:
    """Returns a QAction that calls `run`, and adds it to `owner` so that its shortcuts work.

    `keys` lists the shortcuts, separated by "; ".
    """
    command = QAction(text, owner)
    command.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
    command.setShortcutContext(Qt.ShortcutContext.WindowShortcut)
    if keys:
        first = command.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        command.setToolTip(f"{text} ({first})")
    if icon_name:
        command.setIcon(icon(icon_name))
    command.triggered.connect(lambda: run())
    owner.addAction(command)
    return command


def zoom_actions(owner: QWidget, view: StageView) -> list[QAction]:
    return [
        action(
            owner,
            _("Acercar"),
            partial(view.zoom_by, 1.25),
            "Ctrl++; Ctrl+=",
            "magnify-plus-outline",
        ),
        action(owner, _("Alejar"), partial(view.zoom_by, 0.8), "Ctrl+-", "magnify-minus-outline"),
        action(owner, _("Ver todo"), view.fit, "Ctrl+0", "fit-to-screen-outline"),
    ]


def action_button(command: QAction, *, named: bool = False) -> QToolButton:
    """Returns a button with the action's icon.

    If `named`, it shows the text too where there is room.
    """
    button = QToolButton()
    button.setDefaultAction(command)
    button.setAccessibleName(command.text())
    size = theme.scaled_if_room(12) + theme.scaled(12)
    button.setIconSize(QSize(size, size))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if named and theme.has_room():
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button
