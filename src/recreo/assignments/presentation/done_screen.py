"""What a pupil sees when an assignment is done."""

from recreo.core.i18n import _
from recreo.ui import sound, theme
from recreo.ui.confetti import throw_confetti
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, label, picture_label


class DoneScreen(Screen):
    title_role = "heading"

    def __init__(self, name: str, remark: str, leave: Action) -> None:
        super().__init__(name, leave, _("Salir"))
        picture = picture_label(glyph("check-decagram", theme.colors().good, 190))
        self.remark = label(remark, "lead", centered=True)
        lines = (label(_("¡Hecho!"), "hero", centered=True), self.remark)
        self.fill(column(STRETCH, picture, *lines, STRETCH), Button(_("Listo"), leave, "primary"))
        throw_confetti(self)
        sound.play(sound.FANFARE)
