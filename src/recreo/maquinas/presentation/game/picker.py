"""The campaign's stages, with their pictures and the player's stars."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from recreo.core.i18n import _
from recreo.maquinas.play.campaign import CHAPTERS
from recreo.maquinas.play.progress import Best
from recreo.maquinas.presentation.game.stars import Stars
from recreo.maquinas.presentation.pictures import picture_of
from recreo.maquinas.presentation.stage_view import to_image
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.layouts import STRETCH, column, grid, row
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, label

_COLUMNS = 4


def card_grid(cards: Iterable[QWidget]) -> QGridLayout:
    """Returns a grid in which a short last row leaves its cards as wide as the others."""
    columns = max(2, _COLUMNS * 100 // theme.settings().text_size)
    layout = grid(cards, columns)
    for place in range(columns):
        layout.setColumnStretch(place, 1)
    return layout


class Thumbnail(Drawing):
    """A stage's picture, made when it first comes into view."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(200, 120)
        self._stage = stage
        self._image: QImage | None = None

    def draw(self, painter: QPainter) -> None:
        if self._image is None:
            background = to_image(BusinessDelegate().background_picture(self._stage))
            self._image = picture_of(
                self._stage, background, self.size() * self.devicePixelRatioF()
            )
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.frame, self._image)


class StageCard(Button):
    def __init__(self, number: int, stage: Stage, best: Best, play: Callable[[], object]) -> None:
        super().__init__("", play, "card")
        name = _(str(stage.name))
        stars = Stars(best.stars, 22)
        stars.setMaximumWidth(stars.minimumWidth())
        self.setMinimumSize(theme.scaled(190), theme.scaled_if_room(140) + theme.scaled(64))
        self.setAccessibleName(name)
        self.setAccessibleDescription(stars.accessibleName())
        score = "" if best.score is None else _("{score} pts").format(score=best.score)
        results = row(stars, STRETCH, label(score, "small", wrap=False))
        self.setLayout(
            column(Thumbnail(stage), label(f"{number}. {name}"), results, spacing=3, margin=12)
        )


class StagePicker(Screen):
    def __init__(
        self,
        best_of: Callable[[Stage], Best],
        last: Path | None,
        *,
        tabs: QWidget,
        play: Callable[[Path], object],
        open_other: Callable[[], object],
        back: Callable[[], object],
    ) -> None:
        """Puts the focus on the stage last played, or else on the first that is not won."""
        super().__init__(_("Elige un escenario"), back, _("Salir"))
        body = column(spacing=8)
        cards: dict[Path, StageCard] = {}
        stars: dict[Path, int] = {}
        for chapter in CHAPTERS:
            for path in chapter.stages:
                stage = BusinessDelegate().open_stage(path)
                best = best_of(stage)
                stars[path] = best.stars
                cards[path] = StageCard(len(cards) + 1, stage, best, partial(play, path))
            body.addWidget(label(_(chapter.title), "heading"))
            body.addLayout(card_grid(map(cards.__getitem__, chapter.stages)))
        total = label(f"★ {sum(stars.values())} / {3 * len(stars)}", "heading", wrap=False)
        self.header.addWidget(total)
        self.header.addWidget(Button(_("Abrir otro…"), open_other))
        self.header.addWidget(tabs)
        self.fill(body, width=1100)
        if last is not None and last in cards:
            first = cards[last]
        else:
            not_won = [path for path in cards if stars[path] == 0]
            first = cards[not_won[0] if not_won else next(iter(cards))]
        self.setFocusProxy(first)
        QTimer.singleShot(0, self, lambda: self.body.ensureWidgetVisible(first))
