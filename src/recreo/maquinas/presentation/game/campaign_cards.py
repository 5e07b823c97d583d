"""The buttons with which a player picks a built-in stage, each with its picture and stars."""

from functools import lru_cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from recreo.core.i18n import _, ngettext
from recreo.core.text import shortened
from recreo.maquinas.geometry import Point
from recreo.maquinas.play.frame import Mood
from recreo.maquinas.play.progress import Best
from recreo.maquinas.presentation.ball_art import draw_ball
from recreo.maquinas.presentation.pictures import picture_of
from recreo.maquinas.serialization.model import Stage
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.layouts import STRETCH, column, row, stretched
from recreo.ui.stars import Stars
from recreo.ui.widgets import Action, Button, label

_PICTURE = QSize(200, 120)


@lru_cache(24)  # That is a screenful, which the player comes back to after every stage.
def _thumbnail_of(stage: Stage, _is_dark: bool) -> QImage:
    """Draws a stage's small picture. The dark theme dims it, so the cache tells the two apart."""
    return picture_of(stage, None, _PICTURE * 2, fill_room=True)


class Thumbnail(Drawing):
    """A small picture of a stage, drawn when it first comes into view.

    If `is_next` is set, a large ball marks it as the stage to play next.
    """

    def __init__(self, stage: Stage) -> None:
        super().__init__(_PICTURE.width(), _PICTURE.height())
        self.setMinimumSize(60, 40)
        self.is_next = False
        self._stage = stage
        self._image: QImage | None = None

    def draw(self, painter: QPainter) -> None:
        self._image = self._image or _thumbnail_of(self._stage, theme.settings().dark)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.frame, self._image)
        if self.is_next:
            draw_ball(
                painter, Point(_PICTURE.width() / 2, _PICTURE.height() / 2), 36, mood=Mood.THRILLED
            )


class StageCard(Button):
    def __init__(self, number: int, stage: Stage, best: Best, play: Action) -> None:
        super().__init__("", play, "card")
        self.stage, self.best, self.thumbnail = stage, best, Thumbnail(stage)
        name, stars = (
            _(stage.name) if stage.name else _("Escenario sin nombre"),
            Stars(best.stars, 20),
        )
        self.setAccessibleName(name)
        self.setAccessibleDescription(stars.accessibleName())
        self.setToolTip(_records_of(best._replace(peak_load=None)))
        caption = label(f"{number}. {shortened(name, 44)}", "caption", centered=True)
        caption.setFixedHeight(theme.scaled(38))
        self.setLayout(column(self.thumbnail, caption, stars, spacing=0, margin=8))


class ProjectCard(Button):
    """A wide button that opens a project, a large stage with a vehicle or a cargo.

    It shows the stage's picture and story, and the stars earned. While the project is locked, it
    says how many more stages must be won.
    """

    def __init__(self, stage: Stage, best: Best, wins_lacking: int, play: Action) -> None:
        super().__init__("", play, "card")
        self.stage, self.best, name = stage, best, _(str(stage.name))
        stars, status = Stars(best.stars, 24), _records_of(best)
        stars.setMaximumWidth(stars.minimumWidth())
        if wins_lacking:
            status = ngettext(
                "Se abre al ganar {count} escenario más de este capítulo.",
                "Se abre al ganar {count} escenarios más de este capítulo.",
                wins_lacking,
            ).format(count=wins_lacking)
        self.setEnabled(not wins_lacking)
        self.setAccessibleName(name)
        self.setAccessibleDescription(f"{stars.accessibleName()}. {status}")
        has_room = theme.has_room()
        words = column(
            label(_("Proyecto: {name}").format(name=name), "heading" if has_room else "name"),
            *[label(_(str(stage.story)), "small")] * has_room,
            STRETCH,
            row(stars, stretched(label(status, "section" if has_room else "small"))),
            spacing=0,
        )
        content = row(Thumbnail(stage), words, margin=10)
        content.setStretch(0, 1)
        content.setStretch(1, 3 if has_room else 6)
        self.setLayout(content)


def _records_of(best: Best) -> str:
    if best.cost is None:
        return ""
    record = _("Tu récord: ${cost}").format(cost=best.cost)
    return f"{record}   {_('✓ Insignia de seguridad')}" if best.is_safe else record
