"""The screen «Mis escenarios», which lists the stages that a pupil has made or opened.

From it they play or edit one, or share it for classmates to win with a cheaper machine.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.games import EDITOR
from recreo.maquinas.dares import news_of_dare, with_best_solution
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.run import require_playable
from recreo.maquinas.play.score import par_of
from recreo.maquinas.play.shelf import Kept, shelf_of
from recreo.maquinas.presentation.game.stage_activity import StageActivity
from recreo.maquinas.presentation.stage_poster import StagePoster
from recreo.maquinas.presentation.stage_sharing import StageSharing
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.identity import Player
from recreo.pupils.presentation.sign_in_screen import once_signed_in
from recreo.pupils.roles import Role, role_of
from recreo.ui import theme
from recreo.ui.art import Illustration
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import confirm, confirm_loss, reporting, tell
from recreo.ui.layouts import STRETCH, column, grid, row, wrapping
from recreo.ui.progress import succeeds, wait_for
from recreo.ui.screen import Screen
from recreo.ui.stars import Stars
from recreo.ui.tile import Tile, icon_button
from recreo.ui.widgets import Action, Button, card, label, set_role
from recreo.ui.window import Activity


class ShelfActivity(Activity):
    """Shows a pupil's own stages as cards, and opens the game or the editor from them.

    `tabs` is called to make a new row of tabs each time the cards are shown.
    """

    def __init__(
        self, database: Database, pupil: Player, tabs: Callable[[], QWidget], open_other: Action
    ) -> None:
        super().__init__("")
        self._database, self._pupil = database, pupil
        self._tabs, self._open_other = tabs, open_other
        self._show_shelf()

    def _show_shelf(self) -> None:
        screen = Screen("", self.leave, _("Salir"))
        screen.header.addWidget(Button(_("Abrir otro…"), self._open_other))
        create = Button(_("Crear uno"), partial(self._edit, None))
        if cards := [self._card_for(kept) for kept in shelf_of(self._pupil)]:
            screen.header.addWidget(create)
            screen.header.addWidget(self._tabs())
            screen.fill(column(grid(cards, 3 if theme.has_room() else 1), STRETCH), width=1100)
            screen.setFocusProxy(cards[0])
        else:
            invitation = _(
                "Aquí quedan los escenarios que guardes en el Editor, "
                "para jugarlos y retar a tu clase."
            )
            screen.header.addWidget(self._tabs())
            words = label(invitation, "lead", centered=True)
            set_role(create, "primary")
            screen.fill(column(Illustration(EDITOR.picture), words, margin=16), create, width=1100)
        self.show_screen(screen)

    def _card_for(self, kept: Kept) -> QWidget:
        stage, poster = kept.stage, StagePoster(kept.stage)
        poster.setMinimumHeight(150)
        stars = Stars(Progress(self._database, self._pupil, stage).best().stars, 20)
        stars.setMaximumWidth(stars.minimumWidth())
        caption = row(label(shortened(_name_of(stage), 40), "name"), stars)
        caption.setStretch(0, 1)
        play = Tile(_name_of(stage), partial(self._play, stage), poster, caption, margin=8)
        play.setToolTip(_("Jugar"))
        with self._database.reading() as connection:
            news = news_of_dare(connection, self._pupil, stage)
        buttons = [Button(_("Editar"), partial(self._edit, kept))]
        if kept.saved_at:
            buttons.append(Button(_("Retar"), partial(self._offer_dare, stage)))
        remove = icon_button("delete-outline", _("Quitar"), partial(self._remove, kept))
        notes = [label(news, "small")] if news else []
        whole = card(
            play, *notes, wrapping(*buttons, STRETCH, remove, spacing=6), spacing=6, margin=8
        )
        whole.setFocusProxy(play)
        return whole

    def _show_until_finished(self, activity: Activity) -> None:
        activity.finished.connect(self._show_shelf)
        self.show_screen(activity)

    def _play(self, stage: Stage) -> None:
        with reporting(self):
            require_playable(stage)
            progress = Progress(self._database, self._pupil, stage)
            onwards = (_("Escenarios"), self._show_shelf)
            self._show_until_finished(
                StageActivity(progress.resume(), onwards[0], progress=progress, after_win=onwards)
            )

    def _edit(self, kept: Kept | None) -> None:
        self._show_until_finished(EDITOR.create_activity(kept and kept.file_to_edit()))

    def _remove(self, kept: Kept) -> None:
        question = _("¿Quitar «{name}» de tus escenarios? Su archivo no se borra.")
        if confirm_loss(self, question.format(name=_name_of(kept.stage)), _("Quitar")):
            with reporting(self):
                kept.remove()
            self._show_shelf()

    def _offer_dare(self, stage: Stage) -> None:
        if role_of(self._database) is Role.ALONE:
            tell(self, _("Para retar a tu clase, únete primero a ella en «Mi clase»."))
            return
        prove = partial(with_best_solution, self._database, self._pupil, stage)
        if proven := wait_for(self, _("Probando tu máquina…"), prove):
            question = _(
                "¿Retar a la clase a ganar «{name}» con menos de ${cost}? "
                "Verán tu escenario y tu nombre, pero no tu máquina."
            ).format(name=_name_of(stage), cost=par_of(proven))
            if confirm(self, question, _("Retar a la clase")):
                once_signed_in(self, self._database, self._pupil, partial(self._dare, proven))

    def _dare(self, stage: Stage) -> None:
        dare = partial(StageSharing.of(self).calls().dare, stage, self._pupil)
        if succeeds(self, _("Enviando tu reto…"), dare):
            ClassService.of(self).sync_now()
            self._show_shelf()


def _name_of(stage: Stage) -> str:
    return stage.name or _("Escenario sin nombre")
