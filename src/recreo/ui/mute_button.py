"""The button that turns sound off and on.

Every first screen shows it, so this module imports little, to keep start-up quick.
"""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QToolButton, QWidget

from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.sound import speaker

KEY = "F8"
_PICTURE = """<svg viewBox="0 0 24 24"><g stroke="{color}" stroke-width="2" stroke-linecap="round"
stroke-linejoin="round"><path fill="{color}" d="M3 10h3l5-4v12l-5-4H3z"/>
<path fill="none" d="{sign}"/></g></svg>"""
_WAVES = "M15 9q2.5 3 0 6M18 6q5 6 0 12"
_CROSS = "M15 9l6 6m0-6l-6 6"


def toggle_sound(parent: QWidget) -> None:
    from recreo.ui.dialogs import reporting

    settings = theme.settings()
    if not settings.silenced:
        with reporting(parent):
            speaker().adopt(settings._replace(muted=not settings.muted))


class MuteButton(QToolButton):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("focusPolicy", "NoFocus")  # The keyboard has its key.
        self.setProperty("shortcut", KEY)
        self.setFixedSize(theme.scaled_if_room(40), theme.scaled_if_room(40))
        self.clicked.connect(lambda: toggle_sound(self))
        speaker().changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        settings = theme.settings()
        if settings.silenced:
            name = _("Tu docente apagó el sonido de este equipo")
        else:
            name = _("Activar el sonido") if settings.muted else _("Quitar el sonido")
        self.setEnabled(not settings.silenced)
        self.setAccessibleName(name)
        self.setToolTip(name if settings.silenced else f"{name} ({KEY})")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        settings, colors = theme.settings(), theme.colors()
        is_off = settings.muted or settings.silenced
        picture = _PICTURE.format(
            color=colors.bad if is_off else colors.text, sign=_CROSS if is_off else _WAVES
        )
        side = self.width()
        with QPainter(self) as painter:
            box = QRectF(side * 0.2, side * 0.2, side * 0.6, side * 0.6)
            QSvgRenderer(picture.encode()).render(painter, box)
