"""The screen that congratulates a pupil on finishing a practice or an assignment."""

from recreo.core.i18n import _
from recreo.ui import sound, theme
from recreo.ui.confetti import throw_confetti
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, label


class DoneScreen(Screen):
    title_role = "heading"

    def __init__(self, name: str, remark: str, leave: Action) -> None:
        super().__init__(name, leave, _("Salir"))
        self._picture, self._headline = label(centered=True), label(role="hero", centered=True)
        self._remark = label(role="lead", centered=True)
        body = column(STRETCH, self._picture, self._headline, self._remark, STRETCH)
        self.fill(body, Button(_("Listo"), leave, "primary"), width=720)
        self.show_done(remark)
        throw_confetti(self)
        sound.play(sound.FANFARE)

    def show_done(self, remark: str) -> None:
        self._show("check-decagram", theme.colors().good, _("¡Hecho!"), remark)

    def show_waiting(self, why: str) -> None:
        self._show(
            "clock-outline",
            theme.colors().accent,
            _("¡Terminaste! Falta que le llegue a tu docente"),
            why,
        )

    def _show(self, icon: str, color: str, headline: str, remark: str) -> None:
        self._picture.setPixmap(glyph(icon, color, 190 if theme.has_room() else 90))
        self._headline.setText(headline)
        self._remark.setText(remark)
