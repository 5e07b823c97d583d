"""The screens where a pupil picks an avatar and sees their medals."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from recreo.core.i18n import _
from recreo.launcher.profile import Profile
from recreo.pupils.recent_pupils import RecentPupil
from recreo.ui import theme
from recreo.ui.avatar import ANIMALS, avatar
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.medals import medal_card
from recreo.ui.screen import Screen
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, label, picture_label


class AvatarScreen(Screen):
    def __init__(self, pupil: RecentPupil, chosen: Callable[[str], object], back: Action) -> None:
        super().__init__(_("Elige tu avatar, {name}").format(name=pupil.name), back)
        buttons = {animal: _animal_tile(animal, partial(chosen, animal)) for animal in ANIMALS}
        self.fill(column(STRETCH, grid(buttons.values(), 4), STRETCH), width=900)
        self.setFocusProxy(buttons.get(pupil.avatar, next(iter(buttons.values()))))


def _animal_tile(animal: str, chosen: Action) -> Tile:
    name, picture = _(ANIMALS[animal]), avatar("", theme.scaled_if_room(100), animal)
    tile = Tile(name, chosen, picture_label(picture), label(name, "name", centered=True), margin=8)
    tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return tile


class MedalsScreen(Screen):
    def __init__(self, profile: Profile, back: Action) -> None:
        super().__init__(
            _("Medallas de {name}").format(name=profile.pupil.details.given_names), back
        )
        body = column(spacing=8)
        for game, standing in profile.standings.items():
            body.addWidget(label(f"{_(game.name)}  ★ {standing.stars}", "stars"))
            won_first = sorted(standing.medals, key=lambda medal: not medal.is_won)
            body.addLayout(grid(map(medal_card, won_first), 3 if theme.has_room() else 1, 8))
        body.addStretch(1)
        self.fill(body, width=1200)
        self.body.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # The arrows scroll it.
        self.setFocusProxy(self.body)
