"""A screen where the player picks one of a few stages from a grid of picture buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from recreo.core.i18n import _
from recreo.maquinas.play.progress import Best
from recreo.maquinas.presentation.game.campaign_cards import StageCard
from recreo.maquinas.serialization.model import Stage
from recreo.ui import theme
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.screen import Screen


class StageList(Screen):
    title_role = "heading"

    def __init__(
        self,
        title: str,
        stages: Sequence[tuple[Stage, Best]],
        play: Callable[[Stage], object],
        back: Callable[[], object],
    ) -> None:
        super().__init__(title, back, _("Salir"))
        cards = [
            StageCard(number, stage, best, partial(play, stage))
            for number, (stage, best) in enumerate(stages, 1)
        ]
        layout = grid(cards, 4 if theme.has_room() else 2)
        for card in cards:
            card.setMinimumHeight(150 + theme.scaled(60))
        self.fill(column(layout, STRETCH), width=1100)
        if cards:
            self.setFocusProxy(min(cards, key=lambda card: card.best.stars > 0))
