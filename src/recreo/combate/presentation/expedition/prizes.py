"""The screens where a pupil who has won a duel picks a prize, such as a new die.

Answering one of the teacher's questions right adds one more prize to choose from.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QWidget

from recreo.combate.expedition import texts
from recreo.combate.expedition.gear import Die, Gear
from recreo.combate.expedition.session import Expedition
from recreo.combate.presentation.dice import DieFaces
from recreo.combate.presentation.expedition.packing import hearts_label
from recreo.combate.presentation.expedition.pictures import charm_picture, map_with_rules
from recreo.core.i18n import _, format_list
from recreo.exercises.practice import Exercise
from recreo.exercises.presentation.asking_view import AskingView
from recreo.questions.asking import Response
from recreo.ui import sound, theme
from recreo.ui.dialogs import reporting
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.screen import Screen
from recreo.ui.tile import Option, Tile
from recreo.ui.widgets import Action, Button, Notice, label, picture_label


class PrizesScreen(Screen):
    def __init__(
        self,
        expedition: Expedition,
        *,
        pick: Callable[[Gear], object],
        ask_question: Action | None,
        back: Action,
    ) -> None:
        super().__init__(_("Elige tu premio"), back)
        self.header.addWidget(hearts_label(expedition))
        trail, group = expedition.trail, QButtonGroup(self)
        self._chosen = trail.on_offer[0]
        self._keep = Button(_("Elige uno"), lambda: pick(self._chosen), "primary")
        self._keep.setEnabled(False)
        tiles: list[Tile] = [
            Option(_(gear.name), group, partial(self._choose, gear), *_shown(gear), is_chosen=False)
            for gear in trail.on_offer
        ]
        if ask_question:
            tiles.append(_question_tile(ask_question))
        owned = format_list([_(gear.name) for gear in trail.dice + trail.charms])
        body = column(
            map_with_rules(expedition),
            grid(tiles, len(tiles) if theme.has_room() else 2),
            label(_("Ya tienes: {gear}.").format(gear=owned), "small", centered=True),
            spacing=6,
        )
        body.setStretch(1, 1)
        self.fill(body, self._keep, width=1200, height=600)
        self.setFocusProxy(tiles[0])

    def _choose(self, gear: Gear) -> None:
        self._chosen = gear
        self._keep.setText(_("Me lo quedo"))
        self._keep.setEnabled(True)


def _shown(gear: Gear) -> list[QWidget | None]:
    name = label(_(gear.name), "heading", centered=True)
    if isinstance(gear, Die):
        return [STRETCH, name, DieFaces(gear.faces, gear.id, 130), STRETCH]
    return [STRETCH, name, charm_picture(gear, 80), label(_(gear.effect), centered=True), STRETCH]


def _question_tile(ask: Action) -> Tile:
    name, picture = _("Un premio más"), glyph("help-box", theme.colors().accent, 80)
    words = label(_("Responde una pregunta de tu docente."), centered=True)
    heading = label(name, "heading", centered=True)
    return Tile(name, ask, STRETCH, heading, picture_label(picture), words, STRETCH)


class QuestionScreen(Screen):
    """Asks one of the teacher's questions, and says whether the pupil's answer was right.

    It never shows the right answer, since the theme may be in a test.
    """

    title_role = "heading"

    def __init__(self, exercise: Exercise, answer: Callable[[str], bool], done: Action) -> None:
        super().__init__(
            _("Acierta, y tendrás un premio más para elegir"), self._give_up, _("Pasar")
        )
        self._answer, self._done = answer, done
        self._view, self._verdict = AskingView(exercise.asking), Notice()
        self._confirm = Button(_("Comprobar"), self._check, "primary")
        self._next = Button(_("Seguir"), done, "primary")
        self._view.panel.picked.connect(self._check)
        body = column(self._view, self._verdict, spacing=8)
        body.setStretch(0, 1)
        self.fill(body, self._confirm, self._next, width=1100, height=640)
        self._next.hide()
        is_one_click = exercise.asking.response in (Response.ONE, Response.TRUE_OR_FALSE)
        self._confirm.setVisible(not is_one_click)
        self.setFocusProxy(self._view)

    def _give_up(self) -> None:
        """Leaves the screen, and records a miss if the question was not answered.

        Otherwise a pupil could draw questions until an easy one came.
        """
        if self._view.isEnabled():
            with reporting(self):
                self._answer("")
        self._done()

    def _check(self) -> None:
        panel = self._view.panel
        if panel.problem or not panel.given:
            self._verdict.say(panel.problem, "note")
            return
        with reporting(self):
            is_right = self._answer(panel.given)
            role = "right-answer" if is_right else "wrong-answer"
            self._verdict.say(texts.answer_verdict(is_right=is_right), role)
            sound.play(sound.RIGHT[0] if is_right else sound.WRONG)
            self._next.show()
            self._next.setFocus()
            self._confirm.hide()
            self._view.setEnabled(False)
