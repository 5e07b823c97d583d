"""The screen where a pupil starts or resumes an expedition, a run of five dice duels.

It also shows the rivals that they have met so far.
"""

from collections.abc import Sequence

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.texts import class_name
from recreo.combate.expedition import texts
from recreo.combate.expedition.foes import BOSSES, FOES, Foe
from recreo.combate.expedition.record import PastExpedition, of_the_day, stars_by_foe, unfinished
from recreo.combate.presentation.duel.fighter_art import portrait
from recreo.combate.presentation.duel.wardrobe import FighterPicture
from recreo.core.clock import today
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.layouts import column, grid, side_by_side, widget_with
from recreo.ui.screen import Screen
from recreo.ui.stars import Stars
from recreo.ui.tile import Tile, icon_tile
from recreo.ui.widgets import Action, Button, card, label, picture_label


class CampScreen(Screen):
    def __init__(
        self,
        fighter: Fighter,
        past: Sequence[PastExpedition],
        *,
        go_on: Action,
        begin: Action,
        daily: Action,
        dress: Action,
        show_past: Action,
        back: Action,
    ) -> None:
        super().__init__(_("Expedición"), back)
        begun, todays = unfinished(past), of_the_day(past, today())
        if begun:
            self.header.addWidget(Button(_("Empezar otra"), begin))
            main = icon_tile(_("Seguir la expedición"), texts.result_line(begun), "map", go_on)
        else:
            about = _("Cinco peleas y tres corazones.")
            main = icon_tile(_("Nueva expedición"), about, "map", begin)
        if past:
            self.header.addWidget(Button(_("Mis expediciones"), show_past))
        about = texts.result_line(todays) if todays else _("El mismo mapa para toda la clase.")
        of_today = icon_tile(_("Expedición del día"), about, "calendar-star", daily)
        own = Tile(
            _("Vestir"),
            dress,
            FighterPicture(fighter),
            label(class_name(fighter.kind), "heading", centered=True),
            label(_("Cambiar de ropa o de clase"), "section", centered=True),
        )
        met = {mark.foe for expedition in past for mark in expedition.marks}
        stars = stars_by_foe(past)
        faces = [_album_entry(foe, stars[foe.id], is_met=foe.id in met) for foe in (*FOES, *BOSSES)]
        album = card(grid(faces, 8 if theme.has_room() else 4, spacing=4), margin=10)
        right = column(side_by_side(main, of_today, shares=(1, 1)), album)
        self.fill(side_by_side(own, right, shares=(2, 8)), width=1300, height=620)
        self.setFocusProxy(main)


def _album_entry(foe: Foe, stars: int, *, is_met: bool) -> QWidget:
    size = theme.scaled_if_room(72)
    mode = QIcon.Mode.Normal if is_met else QIcon.Mode.Disabled
    face = picture_label(QIcon(portrait(foe.fighter, size)).pixmap(size, size, mode))
    name = label(foe.name if is_met else "¿?", "small", centered=True)
    entry = widget_with(column(face, name, Stars(stars, 18), spacing=0))
    entry.setToolTip(_(foe.rule) if is_met else "")
    return entry
