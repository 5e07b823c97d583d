"""The screen where a pupil picks a die and a charm (a helpful item) for their next duel.

It shows the special rule of the rival whom they will face.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QWidget

from recreo.combate.duel.texts import class_name
from recreo.combate.expedition import texts
from recreo.combate.expedition.foes import swap_dice
from recreo.combate.expedition.gear import Charm, Die
from recreo.combate.expedition.pairing import Load, sides_for
from recreo.combate.expedition.route import STOPS
from recreo.combate.expedition.session import Expedition
from recreo.combate.presentation.dice import DieFaces
from recreo.combate.presentation.expedition.pictures import FoePicture, RouteMap, charm_picture
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.layouts import column, grid, row, side_by_side, stretched, widget_with
from recreo.ui.screen import Screen
from recreo.ui.tile import Option
from recreo.ui.widgets import Action, Button, card, label


def hearts_label(expedition: Expedition) -> QWidget:
    shown = label(texts.hearts(expedition.trail.hearts), "stars", wrap=False)
    shown.setAccessibleName(_("Corazones: {count}").format(count=expedition.trail.hearts))
    shown.setToolTip(_("Cada derrota te cuesta un corazón."))
    return shown


class PackingScreen(Screen):
    """Asks the pupil which of their dice, and which helpful charm, to take into the next duel.

    No die starts chosen, so the pupil has to compare them.
    """

    def __init__(self, expedition: Expedition, go: Callable[[Load], object], back: Action) -> None:
        trail = self._trail = expedition.trail
        title = _("Pelea {number} de {total}: {name}")
        super().__init__(
            title.format(number=trail.stop + 1, total=STOPS, name=trail.next_foe.name), back
        )
        self.header.addWidget(hearts_label(expedition))
        self._die, self._charm = trail.dice[0], trail.charms[-1] if trail.charms else None
        self._fight = Button(
            _("Elige un dado"), lambda: go(Load(self._die, self._charm)), "primary"
        )
        self._fight.setEnabled(False)
        self._faces = {die: DieFaces(die.faces, die.id, 34) for die in trail.dice}
        self._rivals_faces, self._rivals_life = (
            DieFaces((), "common", 32),
            label(role="name", wrap=False),
        )
        rival = card(
            FoePicture(trail.next_foe),
            label(_(trail.next_foe.rule), "name", centered=True),
            row(self._rivals_life, self._rivals_faces),
            spacing=4,
            margin=10,
        )
        dice = self._dice_options()
        columns = 2 if theme.has_room() and len(dice) + len(trail.charms) > 3 else 1
        choices = column(
            label(_("¿Qué dado llevas?"), "section"), grid(dice, columns, 6), spacing=4
        )
        if trail.charms:
            choices.addWidget(label(_("¿Y qué amuleto?"), "section"))
            choices.addLayout(grid(self._charm_options(), columns, spacing=6))
        choices.setStretch(1, 1)
        body = column(RouteMap(expedition), side_by_side(rival, choices, shares=(2, 3)), spacing=8)
        body.setStretch(1, 1)
        self.fill(body, self._fight, width=1200, height=700)
        self.setFocusProxy(dice[0])
        self._show_as_they_would_be()

    def _dice_options(self) -> list[Option]:
        group = QButtonGroup(self)
        return [
            Option(
                _(die.name),
                group,
                partial(self._choose_die, die),
                label(_(die.name), "name", centered=True),
                faces,
                is_chosen=False,
                margin=6,
            )
            for die, faces in self._faces.items()
        ]

    def _charm_options(self) -> list[Option]:
        group, options = QButtonGroup(self), []
        for charm in self._trail.charms:
            words = column(label(_(charm.name), "name"), label(_(charm.effect), "small"), spacing=0)
            content = row(charm_picture(charm, 44), stretched(widget_with(words)), spacing=8)
            choose, is_chosen = partial(self._choose_charm, charm), charm is self._charm
            options.append(
                Option(_(charm.name), group, choose, content, is_chosen=is_chosen, margin=6)
            )
        return options

    def _choose_die(self, die: Die) -> None:
        self._die = die
        self._fight.setText(_("¡A pelear!"))
        self._fight.setEnabled(True)

    def _choose_charm(self, charm: Charm) -> None:
        self._charm = charm
        self._show_as_they_would_be()

    def _show_as_they_would_be(self) -> None:
        """Redraws each of the pupil's dice with the faces that it would have in the coming fight.

        The rival's special rule may alter the faces, and the chosen charm may cancel that rule.
        """
        trail, shown = self._trail, self._trail.next_foe
        if shown.curse is swap_dice:  # After the swap, every die would look the same.
            shown = shown._replace(curse=None)
        for die, faces in self._faces.items():
            own, rival = sides_for(trail.kind, Load(die, self._charm), shown, trail.stop)
            faces.show_faces(own.faces)
        self._rivals_life.setText(f"{class_name(rival.kind)} ♥ {rival.life}")
        self._rivals_faces.show_faces(rival.faces)
