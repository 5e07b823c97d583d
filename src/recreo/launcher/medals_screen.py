"""The screen where a pupil sees their medals."""

from PySide6.QtCore import Qt

from recreo.core.i18n import _
from recreo.launcher.profile import Profile
from recreo.ui import theme
from recreo.ui.layouts import column, grid
from recreo.ui.medals import medal_card
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, label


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
