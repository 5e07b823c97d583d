"""The widget in which a pupil types their name, or picks it from the names that match."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from recreo.core.avatar import Avatar
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import MAX_NAME_LENGTH
from recreo.pupils.identity import Player
from recreo.pupils.name_search import search
from recreo.pupils.players import Players
from recreo.pupils.presentation.face_offer import FaceOffer
from recreo.pupils.presentation.pupil_button import PupilButton
from recreo.pupils.pupil_details import Details
from recreo.ui import theme
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, clear, column, grid, row, scrolling_list
from recreo.ui.widgets import Button, Notice, card, label, set_role, text_field
from recreo.ui.window import Activity

_MOST_LISTED = 48  # A school's whole roll would take seconds to draw.
_MOST_IN_TWO_COLUMNS = 8
_LONGEST_CAPTION = 4 * MAX_NAME_LENGTH


class PlayerPicker(QWidget):
    """A field for a pupil's name above a list of the matching pupils, with a picture beside them.

    The screen that holds it must show its `someone_else` button, and a button that calls `submit`.
    """

    def __init__(
        self,
        players: Players,
        chosen: Callable[[Player], object],
        picture: QWidget,
        suggestion: str | None = None,
        *,
        is_guest: bool = False,
        offers_avatar: bool = True,
    ) -> None:
        """Starts with `suggestion` in the field, or with the current pupil's name if that is None.

        With `is_guest`, the chosen pupil only joins one game, and does not become this computer's
        current pupil. Otherwise a pupil with no avatar is offered one, unless `offers_avatar` is
        off.
        """
        super().__init__()
        self._players, self._pupils = players, players.all()
        self._avatars = players.avatars(self._pupils)
        self._chosen, self._is_guest = chosen, is_guest
        self._offers_avatar = offers_avatar and not is_guest
        if suggestion is None:
            suggestion = current.caption if (current := players.current()) else ""
        self._buttons: dict[Player, PupilButton] = {}
        self._name = text_field(_("Tu nombre"), "big", _LONGEST_CAPTION)
        self._name.setText(suggestion)
        self._name.selectAll()
        self._name.textChanged.connect(self._filter)
        self._problem = Notice()
        self._advice = label(role="muted")
        self._listed = column()
        self.someone_else = Button(_("No estoy en la lista"), self._add_newcomer)
        self.someone_else.hide()
        self._is_crowded = len(self._pupils) > _MOST_IN_TWO_COLUMNS and theme.has_room()
        form = (label(_("Escribe tu nombre"), "heading"), self._name, self._problem, self._advice)
        if self._pupils:
            listed = (
                scrolling_list(self._listed) if theme.has_room() else column(self._listed, STRETCH)
            )
            names = column(card(*form, listed, spacing=8))
        else:
            names = column(STRETCH, card(*form), STRETCH)
        layout = row(names, spacing=22)
        layout.setStretch(0, 6 if self._is_crowded else 3)
        if theme.has_room():
            layout.insertWidget(0, picture, 2)
        self.setLayout(layout)
        self.setFocusProxy(self._name)
        self._filter(suggestion, lists_all=True)

    @property
    def has_name(self) -> bool:
        return bool(self._name.text().strip())

    def _filter(self, typed: str, *, lists_all: bool = False) -> None:
        self._problem.hide()
        matches, choice = search(typed, self._pupils)
        if lists_all and choice:  # The next pupil finds their own name without erasing this one.
            matches = [choice, *(pupil for pupil in self._pupils if pupil != choice)]
        self.someone_else.setVisible(bool(typed.strip() and matches and not lists_all))
        if choice:
            advice = _("Al continuar, entras como {name}.").format(name=choice.caption)
        elif len(matches) > _MOST_LISTED:
            advice = _("Si no te ves aquí, escribe tu nombre o tu grupo.")
        elif matches:
            advice = _("O búscate en la lista")
        else:
            advice = _("No estás en la lista: al continuar, te agregas.") if self._pupils else ""
        self._advice.setText(advice)
        set_role(self._advice, "heading" if choice else "muted")
        self._show(matches[:_MOST_LISTED])
        for pupil, button in self._buttons.items():
            set_role(button, "chosen-pupil" if pupil == choice else "pupil")

    def _show(self, pupils: list[Player]) -> None:
        if pupils != list(self._buttons):
            clear(self._listed)
            self._buttons = {
                pupil: PupilButton(
                    pupil, partial(self._choose, pupil), avatar_code=self._avatars.get(pupil, "")
                )
                for pupil in pupils
            }
            self._listed.addLayout(grid(self._buttons.values(), 3 if self._is_crowded else 2))
            for earlier, later in pairwise([self._name, *self._buttons.values()]):
                self.setTabOrder(earlier, later)

    def submit(self) -> None:
        """Chooses the one pupil whom the typed name matches, or adds a new pupil if it matches
        nobody.
        """
        typed = self._name.text()
        matches, choice = search(typed, self._pupils)
        if choice:
            self._choose(choice)
        elif matches and typed.strip():
            self._complain(_("Hay varias personas así. Elige tu nombre en la lista."))
        else:
            self._enter(lambda: self._players.find_or_add(typed))

    def _add_newcomer(self) -> None:
        details = Details.from_caption(self._name.text())
        if any(details.name_key == pupil.details.name_key for pupil in self._pupils):
            self._complain(_("Ya hay alguien con ese nombre. Agrega tu apellido."))
        else:
            self._enter(lambda: self._players.add_another(details))

    def _enter(self, find: Callable[[], Player]) -> None:
        try:
            player = find()
        except RecreoError as error:
            self._complain(str(error))
        else:
            self._choose(player)

    def _choose(self, player: Player) -> None:
        if self._offers_avatar and player not in self._avatars:
            self._offer_avatar(player)
        else:
            self._go_on(player)

    def _offer_avatar(self, player: Player) -> None:
        activity = Activity.around(self)

        def go_on(avatar: Avatar | None = None) -> None:
            if avatar:
                with reporting(activity):
                    self._players.choose_avatar(player, avatar)
            activity.uncover()
            self._go_on(player)

        activity.cover_with(FaceOffer(player.details.given_names, go_on, go_on))

    def _go_on(self, player: Player) -> None:
        if not self._is_guest:
            self._players.make_current(player)
        self._chosen(player)

    def _complain(self, text: str) -> None:
        self._problem.say(text)
        self._name.setFocus()
