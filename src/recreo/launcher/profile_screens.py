"""The screens where a pupil picks an avatar and sees their medals."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from recreo.core.i18n import _
from recreo.core.recent_pupils import RecentPupil
from recreo.launcher.profile import Profile
from recreo.ui import theme
from recreo.ui.avatar import ANIMALS, avatar
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.medals import medal_card
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, label

Action = Callable[[], object]


class AvatarScreen(Screen):
    def __init__(self, pupil: RecentPupil, chosen: Callable[[str], object], back: Action) -> None:
        super().__init__(_("Elige tu avatar, {name}").format(name=pupil.name), back)
        buttons = {animal: _animal_button(animal, partial(chosen, animal)) for animal in ANIMALS}
        self.fill(column(STRETCH, grid(buttons.values(), 4), STRETCH), width=900)
        self.setFocusProxy(buttons.get(pupil.avatar, next(iter(buttons.values()))))


def _animal_button(animal: str, chosen: Action) -> Button:
    button = Button("", chosen, "card")
    button.setAccessibleName(_(ANIMALS[animal]))
    picture = label(centered=True)
    picture.setPixmap(avatar("", theme.scaled_if_room(100), animal))
    content = column(
        picture, label(_(ANIMALS[animal]), "name", centered=True), spacing=0, margin=10
    )
    button.setLayout(content)
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    button.setMinimumHeight(theme.scaled_if_room(124) + theme.scaled(28))
    return button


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
