"""The screen where a pupil signs in by tapping the three pictures of their password."""

from functools import partial

from PySide6.QtCore import QSize, Qt

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES
from recreo.pupils.sign_in import SignIn
from recreo.ui import theme
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, OneTapButton, label
from recreo.ui.window import Activity


def once_signed_in(activity: Activity, database: Database, pupil: Player, go_on: Action) -> None:
    """Calls `go_on` when the pupil is signed in, and first asks for their password if necessary."""

    def finish() -> None:
        activity.uncover()
        go_on()

    if (sign_in := SignIn(database)).is_needed_by(pupil):
        activity.cover_with(SignInScreen(sign_in, pupil, finish, activity.uncover))
    else:
        go_on()


class SignInScreen(Screen):
    def __init__(self, sign_in: SignIn, pupil: Player, done: Action, skip: Action) -> None:
        super().__init__(
            _("¡Hola, {name}!").format(name=pupil.details.given_names), skip, _("Ahora no")
        )
        self._sign_in, self._pupil, self._done = sign_in, pupil, done
        self._tapped: list[int] = []
        question = label(
            _("Toca los tres dibujos de tu tarjeta, en orden."), "heading", centered=True
        )
        self._problem = Notice()
        self._problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._dots = label(role="hero", centered=True)  # The next seat must not see the pictures.
        buttons, size = [], theme.scaled_if_room(76)
        for place, (name, icon, color, _emoji) in enumerate(PICTURES):
            button = OneTapButton("", partial(self._tap, place), "large")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves no telltale ring.
            button.setAccessibleName(_(name))
            button.setIcon(glyph(icon, color, size))
            button.setIconSize(QSize(size, size))
            buttons.append(button)
        # The problem goes last, so that its coming and going moves no picture under a finger.
        body = column(question, self._dots, grid(buttons, 6), self._problem, STRETCH, spacing=8)
        body.insertSpacing(0, 48 if theme.has_room() else 0)
        self.fill(body, Button(_("Empezar de nuevo"), self._restart), width=950)
        self.setFocusProxy(buttons[0])
        self._refresh()

    def _refresh(self) -> None:
        self._dots.setText(
            " ".join("●" * len(self._tapped) + "○" * (PASSWORD_LENGTH - len(self._tapped)))
        )

    def _tap(self, place: int) -> None:
        self._problem.say("")
        self._tapped.append(place)
        self._refresh()
        if len(self._tapped) == PASSWORD_LENGTH:
            try:
                self._sign_in.start(self._pupil, self._tapped)
            except RecreoError as error:
                self._restart(str(error))
            else:
                self._done()

    def _restart(self, problem: str = "") -> None:
        self._tapped = []
        self._problem.say(problem)
        self._refresh()
