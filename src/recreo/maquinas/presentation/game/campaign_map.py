"""The screen for choosing a built-in stage, laid out as a trail with the player's stars."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.maquinas.geometry import Box
from recreo.maquinas.play.campaign import CHAPTERS
from recreo.maquinas.play.campaign_entries import built_in_stage
from recreo.maquinas.play.progress import Best
from recreo.maquinas.play.projects import WINS_TO_OPEN, chapter_of, project_stages
from recreo.maquinas.presentation.backdrop import draw_backdrop
from recreo.maquinas.presentation.game.campaign_cards import ProjectCard, StageCard
from recreo.maquinas.serialization.model import Stage
from recreo.ui import theme
from recreo.ui.art import pen
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.tile import icon_button
from recreo.ui.widgets import Action, Button, label

_COLUMNS = 6
_TITLE_HEIGHT, _WAVE, _MARGIN = 44, 24, 34
_PROJECT_HEIGHT = 140


class ChapterTrail(QWidget):
    """One chapter of the map: its cards, joined by a trail over a landscape.

    The rows run alternately to the right and to the left, so the trail is continuous. `rows_before`
    counts the rows of the earlier chapters, and decides which way the first row runs.
    """

    def __init__(
        self,
        title: str,
        cards: Sequence[StageCard],
        projects: Sequence[ProjectCard],
        rows_before: int,
    ) -> None:
        super().__init__()
        self._cards, self._projects, self._rows_before = cards, projects, rows_before
        self._landscape: QPixmap | None = None
        self._columns = max(3, _COLUMNS * 100 // theme.settings().text_size)
        self.rows = -(-len(cards) // self._columns)
        self._card_height = 100 + theme.scaled(38) + theme.scaled_if_room(20)
        self._top = theme.scaled(_TITLE_HEIGHT)
        self._projects_top = self._top + self.rows * (self._card_height + _WAVE + 12)
        self.setFixedHeight(
            self._projects_top + len(projects) * (theme.scaled(_PROJECT_HEIGHT) + 12)
        )
        stars = f"★ {sum(card.best.stars for card in cards)} / {3 * len(cards)}"
        self._title = label(f"{title}   {stars}", "banner", wrap=False)
        for child in (self._title, *cards, *projects):
            child.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._landscape = None
        self._title.adjustSize()
        self._title.move((self.width() - self._title.width()) // 2, 6)
        step = (self.width() - 2 * _MARGIN) / self._columns
        for place, card in enumerate(self._cards):
            row, column = divmod(place, self._columns)
            if (self._rows_before + row) % 2:
                column = self._columns - 1 - column
            top = self._top + row * (self._card_height + _WAVE + 12) + _WAVE * (place % 2)
            card.setGeometry(
                round(_MARGIN + column * step + 10), top, round(step - 20), self._card_height
            )
        height, inset = theme.scaled(_PROJECT_HEIGHT), round(_MARGIN + step * 0.75)
        for place, project in enumerate(self._projects):
            top = self._projects_top + place * (height + 12)
            project.setGeometry(inset, top, self.width() - 2 * inset, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._landscape = self._landscape or self._draw_landscape()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._landscape)

    def _draw_landscape(self) -> QPixmap:
        pixmap = QPixmap(self.size() * self.devicePixelRatioF())
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = Box(0, 0, self.width(), self.height())
            draw_backdrop(painter, box, box, self._cards[0].stage.setting)
            stops = [QRectF(card.geometry()).center() for card in self._cards]
            stops = [QPointF(stops[0].x(), -20), *stops, QPointF(stops[-1].x(), box.bottom + 20)]
            trail = QPainterPath()
            trail.addPolygon(stops)
            dots = pen("#FFFDF8", 5)
            dots.setDashPattern([0.1, 2])
            for stroke in (pen(QColor("#6B4420"), 22), pen(QColor("#D9A45F"), 17), dots):
                painter.strokePath(trail, stroke)
        return pixmap


class CampaignMap(Screen):
    """The screen where the player chooses which of the game's built-in stages to play.

    The focus starts on the `last` one played, or else on the first stage that has not been won.
    """

    title_role = "heading"

    def __init__(
        self,
        best_of: Callable[[Stage], Best],
        last: Path | None,
        *,
        tabs: QWidget,
        play: Callable[[Path], object],
        open_workshop: Action,
        open_lab: Action,
        open_other: Action,
        back: Action,
    ) -> None:
        super().__init__("", back, _("Salir"))
        body, rows = column(spacing=0), 0
        cards: dict[Path, StageCard] = {}
        projects: dict[Path, ProjectCard] = {}
        for chapter in CHAPTERS:
            for path in chapter.stages:
                stage = built_in_stage(path)
                cards[path] = StageCard(len(cards) + 1, stage, best_of(stage), partial(play, path))
            chapter_cards = [cards[path] for path in chapter.stages]
            lacking = max(0, WINS_TO_OPEN - sum(card.best.stars > 0 for card in chapter_cards))
            opened = [path for path in project_stages() if chapter_of(path) == chapter]
            for path in opened:
                best = best_of(stage := built_in_stage(path))
                projects[path] = ProjectCard(
                    stage, best, 0 if best.stars else lacking, partial(play, path)
                )
            trail = ChapterTrail(
                _(chapter.title), chapter_cards, [projects[path] for path in opened], rows
            )
            rows += trail.rows
            body.addWidget(trail)
        all_cards: dict[Path, StageCard | ProjectCard] = {**cards, **projects}
        stars = sum(card.best.stars for card in all_cards.values())
        self.title.setText(f"★ {stars} / {3 * len(all_cards)}")
        self.title.setWordWrap(False)
        self.header.addWidget(Button(_("Taller"), open_workshop))
        self.header.addWidget(Button(_("Laboratorio"), open_lab))
        self.header.addWidget(icon_button("folder-open", _("Abrir otro…"), open_other))
        self.header.addWidget(tabs)
        self.fill(body, width=1200)
        following = min(cards.values(), key=lambda card: card.best.stars > 0)
        following.thumbnail.is_next = following.best.stars == 0
        first = all_cards.get(last, following) if last else following
        self.setFocusProxy(first)
        QTimer.singleShot(0, self, lambda: self.body.ensureWidgetVisible(first, 0, 120))
