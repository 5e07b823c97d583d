"""Where a pupil chooses a character and dresses it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QLayout

from recreo.combate.character import Character
from recreo.combate.duel.fighters import CLOTHES, COLOR_NAMES, EXTRAS, HATS, SKINS, Fighter
from recreo.combate.duel.rules import Kind
from recreo.combate.duel.texts import class_name, rule_of
from recreo.combate.presentation.duel import poses
from recreo.combate.presentation.duel.fighter_art import Pose, draw_fighter, portrait
from recreo.combate.roster import Roster
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.art import Drawing, painted
from recreo.ui.background import Task
from recreo.ui.layouts import STRETCH, column, row, side_by_side, stretched, wrapping
from recreo.ui.screen import Screen
from recreo.ui.shapes import disc
from recreo.ui.tween import Tween
from recreo.ui.widgets import Action, Button, Notice, card, combo, label

_SWATCH = 62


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
    """Each change is passed on at once, so going back loses nothing."""

    def __init__(
        self,
        own_name: str,
        fighter: Fighter,
        stars: int,
        roster: Roster,
        *,
        changed: Callable[[Fighter], object],
        done: Action,
        back: Action,
    ) -> None:
        super().__init__(_("El personaje de {name}").format(name=own_name), back)
        self._own_name, self._fighter, self._changed = own_name, fighter, changed
        self._characters: list[Character] = []
        self._buttons: dict[tuple[str, Any], Button] = {}
        self._picture, self._rule = FighterPicture(fighter), label(role="small", centered=True)
        self._who = combo(_("Personaje"), [own_name])
        self._who.activated.connect(self._choose_character)
        problem = Notice()
        choices = column(
            wrapping(
                *self._options("kind", {each: class_name(each) for each in Kind}),
                stretched(self._who),
                spacing=6,
            ),
            problem,
            self._swatches("hat", {hat: _(name) for hat, (name, _stars) in HATS.items()}),
            self._swatches("extra", {extra: _(name) for extra, name in EXTRAS.items()}),
            self._swatches(
                "skin",
                {skin: _("Piel {number}").format(number=n) for n, skin in enumerate(SKINS, 1)},
            ),
            self._swatches("clothes", {color: _(COLOR_NAMES[color]) for color in CLOTHES}),
        )
        self._locked = {hat: needed for hat, (_name, needed) in HATS.items() if needed > stars}
        body = side_by_side(
            card(self._picture, self._rule),
            column(STRETCH, choices, STRETCH),
            shares=(2, 3),
            spacing=18,
        )
        self.fill(body, Button(_("Listo"), done, "primary"), width=1100)
        self._refresh()
        Task(self, lambda _channel: roster.all(), self._list_characters, problem.say)

    def _options(self, field: str, names: Mapping[Any, str], role: str = "") -> list[Button]:
        group, buttons = QButtonGroup(self), []
        for value, name in names.items():
            button = Button("" if role else name, partial(self._choose, field, value), role)
            button.setAccessibleName(name)
            button.setCheckable(True)
            group.addButton(button)
            self._buttons[field, value] = button
            buttons.append(button)
        return buttons

    def _swatches(self, field: str, names: Mapping[str, str]) -> QLayout:
        buttons, size = self._options(field, names, "swatch"), theme.scaled_if_room(_SWATCH)
        for button in buttons:
            button.setToolTip(button.accessibleName())
            button.setFixedSize(size, size)
            button.setIconSize(QSize(size - 8, size - 8))
        return row(*buttons, STRETCH, spacing=6)

    def _list_characters(self, characters: list[Character]) -> None:
        self._characters = [each for each in characters if not each.problems()]
        self._who.addItems([f"{each.nombre} ({each.class_name})" for each in self._characters])
        self._refresh()

    def _choose_character(self, place: int) -> None:
        if place:
            chosen = self._characters[place - 1]
            self._wear(self._fighter._replace(name=chosen.nombre, kind=Kind(chosen.clase)))
        else:
            self._wear(self._fighter._replace(name=self._own_name))

    def _choose(self, field: str, value: Any) -> None:
        fighter = self._fighter._replace(**{field: value})
        # A character of the roster has one class.
        is_other_class = fighter.kind is not self._fighter.kind
        self._wear(fighter._replace(name=self._own_name) if is_other_class else fighter)

    def _wear(self, fighter: Fighter) -> None:
        self._fighter = fighter
        self._picture.change_to(fighter)
        self._refresh()
        self._changed(fighter)

    def _refresh(self) -> None:
        fighter = self._fighter
        self._rule.setText(rule_of(fighter.kind))
        listed = [(each.nombre, each.clase) for each in self._characters]
        own = (fighter.name, fighter.kind)
        self._who.setCurrentIndex(listed.index(own) + 1 if own in listed else 0)
        for (field, value), button in self._buttons.items():
            button.setChecked(getattr(fighter, field) == value)
            if field == "hat" and value in self._locked:
                button.setText(f"★ {self._locked[value]}")
                button.setEnabled(False)
            elif field != "kind":
                button.setIcon(_sample(fighter, field, value))


def _sample(fighter: Fighter, field: str, value: Any) -> QPixmap:
    size = theme.scaled_if_room(_SWATCH)

    def draw_cloth(painter: QPainter, box: QRectF) -> None:
        disc(painter, CLOTHES[value], box.center().x(), box.center().y(), size * 0.36)

    if field == "clothes":
        return painted(size, draw_cloth)
    return portrait(fighter._replace(**{field: value}), size)
