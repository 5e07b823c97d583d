"""The screen where a pupil chooses which of the nine rivals to duel."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QIcon, QPainter

from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.results import RivalProgress, next_to_challenge
from recreo.combate.duel.rivals import Rival
from recreo.combate.duel.texts import class_name
from recreo.combate.presentation.duel.fighter_art import portrait
from recreo.combate.presentation.duel.wardrobe import FighterPicture
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.layouts import STRETCH, column, grid, row, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.stars import Stars
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, Button, label

_LARGEST_FACE = 200


class LadderScreen(Screen):
    def __init__(
        self,
        fighter: Fighter,
        ladder: Sequence[RivalProgress],
        *,
        challenge: Callable[[Rival], object],
        dress: Action,
        show_past: Action,
        back: Action,
    ) -> None:
        super().__init__(_("Elige tu rival"), back)
        self.header.addWidget(Button(_("Mis duelos"), show_past))
        own = Tile(
            _("Vestir"),
            dress,
            FighterPicture(fighter),
            label(shortened(fighter.name, 18), "heading", centered=True),
            label(class_name(fighter.kind), "muted", centered=True),
            label(_("Cambiar de ropa o de clase"), "section", centered=True),
        )
        tiles = {
            progress: _rival_tile(progress, partial(challenge, progress.rival))
            for progress in ladder
        }
        rivals = grid(tiles.values(), 3 if theme.has_room() else 2, spacing=8)
        self.fill(side_by_side(own, rivals, shares=(2, 7)), width=1300)
        self.setFocusProxy(tiles[next_to_challenge(ladder)])


class _RivalFace(Drawing):
    """A portrait that grows with its tile, and is grey while its rival is locked."""

    def __init__(self, fighter: Fighter) -> None:
        super().__init__(_LARGEST_FACE, _LARGEST_FACE)
        self._picture = QIcon(portrait(fighter, _LARGEST_FACE))
        self.setMinimumSize(84, 84)

    def draw(self, painter: QPainter) -> None:
        mode = QIcon.Mode.Normal if self.isEnabled() else QIcon.Mode.Disabled
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self._picture.paint(painter, self.frame.toRect(), mode=mode)


def _rival_tile(progress: RivalProgress, challenge: Action) -> Tile:
    fighter = progress.rival.fighter
    if progress.is_open:
        words = f"«{_(progress.rival.motto)}»"
    else:
        words = _("Gana una estrella con el rival anterior.")
    beside = column(
        STRETCH,
        label(fighter.name, "name", centered=True),
        Stars(progress.stars, 24),
        STRETCH,
        spacing=0,
    )
    top = row(_RivalFace(fighter), beside, spacing=4)
    top.setStretch(0, 2)
    top.setStretch(1, 3)
    tile = Tile(fighter.name, challenge, top, label(words, "small", centered=True), margin=8)
    tile.setAccessibleDescription(words)
    tile.setEnabled(progress.is_open)
    return tile
