"""Asks the teacher, one name at a time, whether a name that may be a duplicate is a known pupil."""

from collections.abc import Callable
from functools import partial

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.pupils.identity import Doubt, Player, find_doubts
from recreo.pupils.players import Players
from recreo.pupils.presentation.pupil_button import PupilButton
from recreo.pupils.texts import describe_results
from recreo.teacher.result_counts import result_counts
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, card, label
from recreo.ui.window import Activity


class Doubts(Activity):
    """Shows each name that may be a duplicate of a pupil, for the teacher to join or keep apart.

    It calls `back` when none is left, so it should be opened only if there is at least one.
    """

    def __init__(self, database: Database, back: Action) -> None:
        super().__init__("")
        self._players, self._results = Players(database), result_counts(database)
        self._back = back
        self._put_off: set[Player] = set()
        self._ask_next()

    def _ask_next(self) -> None:
        doubts = [
            doubt for doubt in find_doubts(self._players.all()) if doubt.pupil not in self._put_off
        ]
        if doubts:
            self.show_screen(self._screen_for(doubts[0], len(doubts)))
        else:
            self._back()

    def _screen_for(self, doubt: Doubt, remaining: int) -> Screen:
        pupil, join = doubt.pupil, partial(self._answer, self._players.join)
        buttons = [
            PupilButton(other, partial(join, other, pupil), self._results_of(other))
            for other in doubt.candidates
        ]
        explanation = _(
            "Ese nombre tiene {results}, y se parece al de alguien de la lista. "
            "Elige de quién es. Si te equivocas, podrás separarlos."
        )
        if doubt.is_about_a_code:
            explanation = _(
                "Ese nombre tiene {results}, y su código es también de otro nombre. "
                "Si es la misma persona, elígela. Si te equivocas, podrás separarlos."
            )
        question = card(
            label(_("¿Quién es «{name}»?").format(name=pupil.caption), "heading"),
            label(explanation.format(results=self._results_of(pupil)), "lead"),
            grid(buttons, columns=2),
            spacing=14,
            margin=22,
        )
        screen = Screen(_("Nombres por revisar: {count}").format(count=remaining), self._back)
        screen.fill(
            column(STRETCH, question, STRETCH),
            Button(_("Decidir después"), partial(self._answer, self._put_off.add, pupil)),
            Button(_("Es otra persona"), partial(self._answer, self._players.keep_apart, pupil)),
            width=900,
        )
        screen.setFocusProxy(buttons[0])
        return screen

    def _answer(self, action: Callable[..., object], *pupils: Player) -> None:
        with reporting(self):
            action(*pupils)
            self._ask_next()

    def _results_of(self, pupil: Player) -> str:
        return describe_results(sum(self._results[id] for id in pupil.ids))
