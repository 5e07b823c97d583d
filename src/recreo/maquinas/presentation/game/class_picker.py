"""The class's stages. What this computer knows shows at once, and then the server is asked."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QToolButton, QWidget

from recreo.classroom.class_cache import ClassCache
from recreo.classroom.link import Link
from recreo.classroom.signing_in import sign_in
from recreo.classroom.wire import StageInfo
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.maquinas.play.progress import Best
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.sharing import Contest, class_stage
from recreo.pupils.players import Player
from recreo.ui import theme
from recreo.ui.art import CLASSROOM, Drawing, Illustration
from recreo.ui.background import Task
from recreo.ui.dialogs import confirm_loss, reporting
from recreo.ui.icons import icon
from recreo.ui.layouts import STRETCH, clear, column, grid, row
from recreo.ui.progress import wait_for
from recreo.ui.screen import Screen
from recreo.ui.stars import Stars
from recreo.ui.widgets import Action, Button, Notice, label, shortcut

_CARD_COLUMNS = 4


class _Picture(Drawing):
    def __init__(self, path: Path) -> None:
        super().__init__(200, 120)
        self._image = QImage(str(path))

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.frame, self._image)
        if theme.settings().dark:
            painter.fillRect(self.frame, QColor(20, 14, 30, 70))


class _Card(Button):
    """`best` is None until the stage has been downloaded."""

    def __init__(
        self, info: StageInfo, picture: Path, best: Best | None, play: Action, remove: Action | None
    ) -> None:
        super().__init__("", play, "card")
        author = _("de {name}").format(name=shortened(info.author, 24))
        if info.number > 1:
            author += " · " + _("versión {number}").format(number=info.number)
        proof = "" if info.par is None else _("✓ Tiene solución")
        self.setAccessibleName(info.name)
        self.setAccessibleDescription(f"{author}. {proof}")
        self.setMinimumSize(theme.scaled(190), theme.scaled_if_room(140) + theme.scaled(122))
        state: QWidget = label(_("Sin descargar"), "small", wrap=False)
        if best:
            state = Stars(best.stars, 22)
            state.setMaximumWidth(state.minimumWidth())
        last_line = row(state, STRETCH)
        if remove:
            bin = QToolButton()
            bin.setIcon(icon("delete-outline"))
            bin.setAccessibleName(_("Quitar del servidor"))
            bin.setToolTip(bin.accessibleName())
            bin.clicked.connect(remove)
            last_line.addWidget(bin)
        words = (label(shortened(info.name, 44)), label(author, "small"), label(proof, "small"))
        self.setLayout(column(_Picture(picture), *words, last_line, spacing=2, margin=12))


class ClassPicker(Screen):
    def __init__(
        self,
        player: Player,
        best_of: Callable[[Stage], Best],
        *,
        tabs: QWidget,
        play: Callable[[Contest], object],
        join: Action,
        back: Action,
    ) -> None:
        super().__init__(_("Elige un escenario"), back, _("Salir"))
        self._player, self._best_of, self._play = player, best_of, play
        self._shown: list[StageInfo] | None = None
        self._notice = Notice()
        self._cards = column()
        link = None
        with reporting(self):
            link = Link.current()
        if link:
            self._link, self._cache = link, ClassCache(link)
            self.header.addWidget(Button(_("Conexión"), join))
            self.header.addWidget(Button(_("Actualizar"), self._refresh))
            self.header.addWidget(tabs)
            self.fill(column(self._notice, self._cards, STRETCH), width=1100)
            shortcut(self, "F5", self._refresh)
            self.setFocusProxy(tabs)
            with reporting(self):
                self._show(self._cache.stages())
            self._refresh()
        else:
            invitation = _(
                "Únete a tu clase para jugar los escenarios de tus compañeros "
                "y competir por la mejor máquina."
            )
            body = column(
                Illustration(CLASSROOM), label(invitation, "lead", centered=True), margin=16
            )
            self.header.addWidget(tabs)
            self.fill(body, Button(_("Unirme a mi clase"), join, "primary"), width=1100)

    def _refresh(self) -> None:
        if not self._shown:
            self._notice.say(_("Conectando…"), "note")
        Task(self, lambda _channel: self._cache.refresh(), self._show_fresh, self._show_trouble)

    def _show_fresh(self, stages: list[StageInfo]) -> None:
        empty = _("Aún no hay escenarios. Crea uno en el Editor y pulsa «Subir al servidor».")
        self._notice.say("" if stages else empty, "note")
        self._show(stages)
        # A namesake had better learn of it now than after winning.
        link, player = self._link, self._player
        Task(self, lambda _channel: sign_in(link, player), lambda _client: None, self._notice.say)

    def _show_trouble(self, cause: str) -> None:
        comfort = _("Puedes jugar los que ya descargaste.") if self._shown else ""
        self._notice.say(f"{cause} {comfort}".strip())

    def _show(self, stages: list[StageInfo]) -> None:
        if stages != self._shown:
            self._shown = stages
            cards = list(map(self._card_for, stages))
            clear(self._cards)
            columns = max(2, _CARD_COLUMNS * 100 // theme.settings().text_size)
            self._cards.addLayout(grid(cards, columns))
            if cards:
                self.setFocusProxy(cards[0])
                self.setFocus()

    def _card_for(self, info: StageInfo) -> _Card:
        best = None
        for path in self._cache.downloaded(info):
            with suppress(RecreoError):
                stage = replace(BusinessDelegate().open_stage(path), par=info.par)
                is_current = BusinessDelegate().identify(stage).version == info.version
                best = self._best_of(stage) if is_current else Best()
        is_own = not self._player.ids.isdisjoint(info.author_ids)
        remove = partial(self._remove, info) if is_own else None
        return _Card(info, self._cache.thumbnail(info), best, partial(self._open, info), remove)

    def _open(self, info: StageInfo) -> None:
        if stage := wait_for(self, _("Abriendo…"), partial(class_stage, self._link, info)):
            self._play(Contest(self._link, self._player, stage))

    def _remove(self, info: StageInfo) -> None:
        question = _("¿Quitar «{name}» del servidor, con su clasificación?").format(name=info.name)
        if confirm_loss(self, question, _("Quitar")):
            link, player = self._link, self._player
            wait_for(self, _("Conectando…"), lambda: sign_in(link, player).remove_stage(info.id))
            self._refresh()
