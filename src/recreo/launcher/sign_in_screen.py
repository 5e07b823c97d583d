"""Where a pupil chooses their three pictures, or gives them."""

from functools import partial

from PySide6.QtCore import QSize, Qt

from recreo.classroom.link import Link
from recreo.classroom.signing_in import sign_in
from recreo.classroom.wire import PASSWORD_LENGTH, Password
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.pictures import PICTURES
from recreo.ui import theme
from recreo.ui.background import Task
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, grid, row
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, label


class SignInScreen(Screen):
    def __init__(
        self,
        link: Link,
        pupil: Player,
        state: Password,
        done: Action,
        skip: Action,
    ) -> None:
        super().__init__(
            _("¡Hola, {name}!").format(name=pupil.details.given_names), skip, _("Ahora no")
        )
        self._link, self._pupil, self._done = link, pupil, done
        self._is_choosing = state is Password.UNSET
        self._first: list[int] | None = None
        self._tapped: list[int] = []
        self._question, self._problem = label(role="heading", centered=True), Notice()
        self._dots = label(role="hero", centered=True)  # The next seat must not see the pictures.
        buttons, size = [], theme.scaled_if_room(76)
        for place, (name, icon, color, _emoji) in enumerate(PICTURES):
            button = Button("", partial(self._tap, place), "large")
            button.setFocusPolicy(
                Qt.FocusPolicy.TabFocus
            )  # A click leaves no ring to give it away.
            button.setAccessibleName(_(name))
            button.setIcon(glyph(icon, color, size))
            button.setIconSize(QSize(size, size))
            buttons.append(button)
        body = column(
            STRETCH, self._question, self._dots, self._problem, grid(buttons, 6), STRETCH, spacing=8
        )
        self.fill(
            column(body, row(STRETCH, Button(_("Empezar de nuevo"), self._restart), STRETCH)),
            width=950,
        )
        self.setFocusProxy(buttons[0])
        self._refresh()

    def _refresh(self) -> None:
        if not self._is_choosing:
            self._question.setText(_("Toca tus tres dibujos, en orden."))
        elif self._first:
            self._question.setText(_("Tócalos otra vez, para recordarlos."))
        else:
            self._question.setText(
                _("Elige tres dibujos secretos. Con ellos entras en cualquier equipo.")
            )
        self._dots.setText(
            " ".join("●" * len(self._tapped) + "○" * (PASSWORD_LENGTH - len(self._tapped)))
        )

    def _tap(self, place: int) -> None:
        if len(self._tapped) < PASSWORD_LENGTH:
            self._problem.say("")
            self._tapped = [*self._tapped, place]
            if len(self._tapped) == PASSWORD_LENGTH:
                self._submit(self._tapped)
            self._refresh()

    def _submit(self, pictures: list[int]) -> None:
        if self._is_choosing and self._first is None:
            self._first, self._tapped = pictures, []
        elif self._is_choosing and pictures != self._first:
            self._restart(_("No eran los mismos. Elígelos de nuevo."))
        else:
            link, pupil = self._link, self._pupil
            Task(
                self,
                lambda _channel: sign_in(link, pupil, pictures),
                lambda _client: self._done(),
                self._restart,
            )

    def _restart(self, problem: str = "") -> None:
        self._first, self._tapped = None, []
        self._problem.say(problem)
        self._refresh()
