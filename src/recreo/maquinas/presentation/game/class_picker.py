"""The screen that lists the class's challenges and shared stages.

It shows the ones stored on this computer at once, and then asks the server for news.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QToolButton, QWidget

from recreo.core.blobs import read_blob
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.maquinas.challenges.challenge import Challenge, open_challenges
from recreo.maquinas.challenges.countdown import Countdown
from recreo.maquinas.class_stages import ClassStage, open_bundle, read_class_stages
from recreo.maquinas.contest import Contest, Win
from recreo.maquinas.dares import beaten_by, describe_beating, is_dare
from recreo.maquinas.play.progress import Best
from recreo.maquinas.presentation.game.challenge_activity import ChallengeActivity
from recreo.maquinas.presentation.game.class_cards import challenge_card, invitation_card
from recreo.maquinas.presentation.stage_sharing import StageSharing
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import read_pupils
from recreo.pupils.presentation.sign_in_screen import once_signed_in
from recreo.ui import theme
from recreo.ui.art import CLASSROOM, Drawing, Illustration
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import confirm_loss, reporting
from recreo.ui.icons import icon
from recreo.ui.layouts import STRETCH, clear, column, grid, row
from recreo.ui.progress import succeeds, wait_for
from recreo.ui.screen import Screen
from recreo.ui.stars import Stars
from recreo.ui.widgets import Action, Button, Notice, label, shortcut
from recreo.ui.window import Activity

_CARD_COLUMNS = 4


class _Listed(NamedTuple):
    info: ClassStage
    thumbnail: bytes  # Empty until the picture has been downloaded.
    beating: Win | None  # The win that has beaten the author's dare, if any.


class _Picture(Drawing):
    def __init__(self, picture: bytes) -> None:
        super().__init__(200, 120)
        self._image = QImage.fromData(picture)

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.frame, self._image)
        if theme.settings().dark:
            painter.fillRect(self.frame, QColor(20, 14, 30, 70))


class _Card(Button):
    """The button that opens a stage shared with the class, and shows its picture and author.

    `best` has the pupil's records on it, and is None until the stage has been downloaded.
    """

    def __init__(
        self,
        listed: _Listed,
        best: Best | None,
        play: Action,
        remove: Action | None,
    ) -> None:
        super().__init__("", play, "card")
        info, picture, beating = listed
        author = _("de {name}").format(name=shortened(info.author, 24))
        proof = "" if info.par is None else _("✓ Tiene solución")
        if is_dare(info):
            dare = _("Reto de {name}: ${cost}")
            author = dare.format(name=shortened(info.author, 24), cost=info.par)
            proof = describe_beating(beating) if beating else _("Nadie lo ha superado")
        if info.number > 1:
            author += " · " + _("versión {number}").format(number=info.number)
        self.setAccessibleName(info.name)
        self.setAccessibleDescription(f"{author}. {proof}")
        self.setMinimumSize(theme.scaled(190), theme.scaled_if_room(100) + theme.scaled(140))
        state: QWidget = label(_("Sin descargar"), "small", wrap=False)
        if best:
            state = Stars(best.stars, 22)
            state.setMaximumWidth(state.minimumWidth())
        last_line = row(state, STRETCH)
        if remove:
            remove_button = QToolButton()
            remove_button.setIcon(icon("delete-outline"))
            remove_button.setAccessibleName(_("Quitar del servidor"))
            remove_button.setToolTip(remove_button.accessibleName())
            remove_button.clicked.connect(remove)
            last_line.addWidget(remove_button)
        words = (
            label(shortened(info.name, 44), "name"),
            label(author, "small"),
            label(proof, "small"),
        )
        self.setLayout(column(_Picture(picture), *words, last_line, spacing=2, margin=12))


class ClassPicker(Screen):
    def __init__(
        self,
        activity: Activity,
        database: Database,
        player: Player,
        best_of: Callable[[Stage], Best],
        *,
        tabs: QWidget,
        play: Callable[[Contest], object],
        join: Action,
        open_own_stages: Action,
        back: Action,
    ) -> None:
        super().__init__("", back, _("Salir"))
        self._player, self._best_of, self._play = player, best_of, play
        self._activity, self._database = activity, database
        self._open_own_stages = open_own_stages
        self._service, self._sharing = ClassService.of(activity), StageSharing.of(activity)
        self._shown: list[_Listed] | None = None
        self._shown_challenges: list[Challenge] = []
        self._notice = Notice()
        self._challenges, self._cards = column(), column()
        if self._service.has_server or self._stages() or open_challenges(database, player):
            self.header.addWidget(Button(_("Conexión"), join))
            self.header.addWidget(Button(_("Actualizar"), self._refresh))
            self.header.addWidget(tabs)
            heading = label(_("Escenarios de la clase"), "heading")
            body = column(self._challenges, heading, self._notice, self._cards, STRETCH, spacing=8)
            self.fill(body, width=1100)
            shortcut(self, "F5", self._refresh)
            self.setFocusProxy(tabs)
            self._show()
            self._service.tried.connect(self._show_news)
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

    def _stages(self) -> list[_Listed]:
        with self._database.reading() as connection:
            owners = owners_by_id(read_pupils(connection))
            stages = read_class_stages(connection, owners)
            return [
                _Listed(
                    info,
                    read_blob(connection, info.thumbnail) or b"",
                    beaten_by(connection, owners, info),
                )
                for info in stages
            ]

    def _refresh(self) -> None:
        if not self._shown and self._service.has_server:
            self._notice.say(_("Conectando…"), "note")
        self._service.sync_now()

    def _show_news(self) -> None:
        self._show()
        if problem := self._service.problem:
            comfort = _("Puedes jugar los que ya descargaste.") if self._shown else ""
            self._notice.say(f"{problem} {comfort}".strip())
        else:
            self._notice.say("")

    def _show(self) -> None:
        if (stages := self._stages()) != self._shown:
            self._shown = stages
            cards = [self._card_for(listed) for listed in stages]
            clear(self._cards)
            columns = max(2, _CARD_COLUMNS * 100 // theme.settings().text_size)
            invitation = invitation_card(self._open_own_stages, is_alone=not cards)
            self._cards.addLayout(grid([*cards, invitation], columns if cards else 1))
            if cards:
                self.setFocusProxy(cards[0])
                self._take_focus()
        if open_challenges(self._database, self._player) != self._shown_challenges:
            self._show_challenges()

    def _show_challenges(self) -> None:
        self._shown_challenges = open_challenges(self._database, self._player)
        clear(self._challenges)
        for challenge in self._shown_challenges:
            countdown = Countdown(self._database, self._player, challenge)
            start = partial(self._take_up, challenge)
            tile = challenge_card(self._database, challenge, countdown, start)
            self._challenges.addWidget(tile)
            if countdown.left:
                self.setFocusProxy(tile)
                self._take_focus()

    def _take_focus(self) -> None:
        if not self.isHidden():  # News may arrive while a challenge covers this screen.
            self.setFocus()

    def _take_up(self, challenge: Challenge) -> None:
        with reporting(self):
            playing = ChallengeActivity(self._database, self._player, challenge)
            playing.finished.connect(self._show_challenges)
            playing.finished.connect(self._activity.uncover)
            self._activity.cover_with(playing)

    def _card_for(self, listed: _Listed) -> _Card:
        info, best = listed.info, None
        with suppress(RecreoError):
            best = self._best_of(open_bundle(self._database, info.digest, info.name, info.par))
        is_own = not self._player.ids.isdisjoint(info.author_ids)
        remove = partial(self._offer_removal, info) if is_own else None
        return _Card(listed, best, partial(self._open, info), remove)

    def _open(self, info: ClassStage) -> None:
        if stage := wait_for(self, _("Abriendo…"), partial(self._sharing.calls().open_stage, info)):
            self._play(Contest(self._database, self._player, stage))

    def _offer_removal(self, info: ClassStage) -> None:
        question = _("¿Quitar «{name}» del servidor, con su clasificación?").format(name=info.name)
        if confirm_loss(self, question, _("Quitar")):
            once_signed_in(
                self._activity, self._database, self._player, partial(self._remove, info)
            )

    def _remove(self, info: ClassStage) -> None:
        remove = partial(self._sharing.calls().remove, info.id, self._player)
        if succeeds(self, _("Conectando…"), remove):
            self._show_news()
