"""The screen where a pupil names their fighter, and chooses between warrior and wizard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup

from recreo.combate.character import Character
from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.rules import Kind
from recreo.combate.duel.texts import class_name, rule_of
from recreo.combate.presentation.duel import poses
from recreo.combate.presentation.duel.fighter_art import Pose, draw_fighter
from recreo.combate.roster import Roster
from recreo.core.i18n import _
from recreo.ui.art import Drawing
from recreo.ui.background import Task
from recreo.ui.layouts import STRETCH, column, side_by_side, stretched, wrapping
from recreo.ui.screen import Screen
from recreo.ui.tile import icon_tile
from recreo.ui.tween import Tween
from recreo.ui.widgets import Action, Button, Notice, card, combo, label


class FighterPicture(Drawing):
    def __init__(self, fighter: Fighter) -> None:
        super().__init__(190, 270)
        self._fighter = fighter
        self._jump = Tween(self, 450, slows_down=False)
        self.setMinimumHeight(150)

    def change_to(self, fighter: Fighter) -> None:
        self._fighter = fighter
        self._jump.play()

    def draw(self, painter: QPainter) -> None:
        progress = self._jump.progress
        pose = poses.ending(progress / 3, has_won=True) if progress < 1 else Pose()
        painter.translate(82, 258)
        draw_fighter(painter, self._fighter, pose)


class WardrobeScreen(Screen):
    """Lets a pupil choose to fight as a warrior, a wizard or one of the stored characters.

    `changed` is called at each change, so going back loses nothing.
    """

    def __init__(
        self,
        own_name: str,
        fighter: Fighter,
        roster: Roster,
        *,
        changed: Callable[[Fighter], object],
        open_shop: Action | None,
        done: Action,
        back: Action,
    ) -> None:
        super().__init__(_("El personaje de {name}").format(name=own_name), back)
        self._own_name, self._fighter, self._changed = own_name, fighter, changed
        self._characters: list[Character] = []
        self._picture, self._rule = FighterPicture(fighter), label(role="lead")
        self._who = combo(_("Personaje"), [own_name])
        self._who.activated.connect(self._choose_character)
        self._kinds = {kind: Button(class_name(kind), partial(self._choose, kind)) for kind in Kind}
        group, problem = QButtonGroup(self), Notice()
        for button in self._kinds.values():
            button.setCheckable(True)
            group.addButton(button)
        kinds = wrapping(*self._kinds.values(), stretched(self._who), spacing=6)
        about = _("Cambia su cara y su ropa, y gasta tus dulces.")
        choices = column(
            card(label(_("Clase"), "heading"), kinds, problem, self._rule, STRETCH),
        )
        if open_shop:
            choices.addWidget(icon_tile(_("Mi personaje"), about, "hanger", open_shop))
        body = side_by_side(card(self._picture), choices, shares=(2, 3), spacing=18)
        self.fill(body, Button(_("Listo"), done, "primary"), width=1100, height=560)
        self._refresh()
        Task(self, lambda _channel: roster.all(), self._list_characters, problem.say)

    def _list_characters(self, characters: list[Character]) -> None:
        self._characters = [character for character in characters if not character.problems()]
        self._who.addItems(
            [f"{character.nombre} ({character.class_name})" for character in self._characters]
        )
        self._refresh()

    def _choose_character(self, place: int) -> None:
        if place:
            chosen = self._characters[place - 1]
            self._wear(self._fighter._replace(name=chosen.nombre, kind=Kind(chosen.clase)))
        else:
            self._wear(self._fighter._replace(name=self._own_name))

    def _choose(self, kind: Kind) -> None:
        if kind is not self._fighter.kind:  # A character of the roster has one class.
            self._wear(self._fighter._replace(name=self._own_name, kind=kind))

    def _wear(self, fighter: Fighter) -> None:
        self._fighter = fighter
        self._picture.change_to(fighter)
        self._refresh()
        self._changed(fighter)

    def _refresh(self) -> None:
        fighter = self._fighter
        self._rule.setText(rule_of(fighter.kind))
        listed = [(character.nombre, character.clase) for character in self._characters]
        own = (fighter.name, fighter.kind)
        self._who.setCurrentIndex(listed.index(own) + 1 if own in listed else 0)
        self._kinds[fighter.kind].setChecked(True)
