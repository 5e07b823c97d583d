"""The screen where a pupil tests a prediction by throwing dice, and then sees the exact answer."""

from random import Random

from PySide6.QtCore import QTimer

from recreo.combate.lessons.experiment import MANY_THROWS, OWN_THROWS, Experiment, Tally
from recreo.combate.presentation.lessons.dice_tray import DiceTray, FaceRow
from recreo.combate.presentation.lessons.tally_chart import TallyChart
from recreo.core.i18n import _, ngettext
from recreo.ui import sound, theme
from recreo.ui.layouts import side_by_side
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, card, label, set_role

# The button to go on waits this long, so that nobody skips the answer by haste.
READING_MILLISECONDS = 2000
_BATCH = 25  # The thousand throws are made this many at a time, to show the bars settling.


class ExperimentScreen(Screen):
    """The screen where a pupil tests their prediction about dice by throwing them.

    They throw ten times, then a thousand more, and only then see the exact answer.

    `tested` is called once, as the thousand throws begin. The prediction is stored then, because it
    has been tried and the chart has not yet given the answer away.
    """

    title_role = "name"

    def __init__(
        self,
        experiment: Experiment,
        predicted: int,
        random: Random,
        *,
        tested: Action,
        onwards: tuple[str, Action],
        back: Action,
    ) -> None:
        super().__init__(experiment.question, back)
        self._experiment, self._predicted = experiment, predicted
        self._tally, self._chart = Tally(experiment, random), TallyChart(experiment)
        self._tray = DiceTray(experiment)
        self._count = label(role="heading", centered=True)
        self._words = label(experiment.instructions, "lead")
        self._prediction = label(
            _("Tu predicción: {option}").format(option=experiment.options[predicted]), "note"
        )
        self._tested: Action | None = tested
        self._batches_left = 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._throw_batch)
        self._throw = Button(_("Tirar"), self._throw_once, "primary")
        self._thousand = Button(_("Mil tiradas más"), self._throw_thousand)
        self._exact = Button(_("Ver la respuesta exacta"), self._explain)
        self._onwards = Button(*onwards)
        faces = (FaceRow(die, 44) for die in experiment.special_dice)
        beside = card(
            self._prediction, self._words, *faces, self._tray, self._count, spacing=6, margin=12
        )
        body = side_by_side(beside, card(self._chart.widget, margin=8), shares=(2, 3))
        self.fill(body, self._throw, self._thousand, self._exact, self._onwards, width=1300)
        self._thousand.setEnabled(False)
        self._exact.setEnabled(False)
        self._onwards.setEnabled(False)
        self._onwards.hide()
        self.setFocusProxy(self._throw)
        self._show_tally()

    def _throw_once(self) -> None:
        self._tray.throw(self._tally.throw())
        self._show_tally()
        if self._tally.may_throw_many and not self._thousand.isEnabled():
            self._suggest(self._thousand)

    def _throw_thousand(self) -> None:
        if self._timer.isActive():
            return
        if tested := self._tested:
            self._tested = None
            tested()
        self._batches_left = MANY_THROWS // _BATCH
        self._timer.start(45 if theme.settings().animations else 0)

    def _throw_batch(self) -> None:
        *_earlier, last = (self._tally.throw() for _each in range(_BATCH))
        self._tray.throw(last)
        self._show_tally()
        self._batches_left -= 1
        if not self._batches_left:
            self._timer.stop()
            if self._tally.may_see_answer and not self._exact.isEnabled():
                self._suggest(self._exact)

    def _explain(self) -> None:
        experiment = self._experiment
        is_right = self._predicted == experiment.right_option
        if is_right:
            verdict = _("¡Acertaste! La respuesta es: {right}")
        else:
            verdict = _("Predijiste: {option}. La respuesta es: {right}")
        self._prediction.setText(
            verdict.format(
                option=experiment.options[self._predicted],
                right=experiment.options[experiment.right_option],
            )
        )
        set_role(self._prediction, "good" if is_right else "note")
        sound.play(sound.WIN if is_right else sound.PLACE)
        self._words.setText(experiment.explanation)
        self._chart.show_exact()
        self.setFocusProxy(self._words)
        self.setFocus()  # Hiding the focused button would pass the keyboard to Volver.
        self._exact.hide()
        self._onwards.show()
        QTimer.singleShot(READING_MILLISECONDS, self, lambda: self._suggest(self._onwards))

    def _suggest(self, button: Button) -> None:
        for other in (self._throw, self._thousand, self._exact, self._onwards):
            set_role(other, "primary" if other is button else "")
        button.setEnabled(True)
        button.setFocus()

    def _show_tally(self) -> None:
        throws = self._tally.throws
        self._chart.show(self._tally.heights)
        if not self._tally.may_throw_many:
            text = _("Tiradas: {count} de {goal}")
        else:
            text = ngettext("{count} tirada", "{count} tiradas", throws)
        self._count.setText(text.format(count=throws, goal=OWN_THROWS))
