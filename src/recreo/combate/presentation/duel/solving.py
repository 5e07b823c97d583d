"""Computes a duel's best moves and chances in the background, so that the window never freezes."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from recreo.combate.duel.rules import Sides
from recreo.ui.background import Channel, Task
from recreo.ui.dialogs import tell

if TYPE_CHECKING:
    from recreo.combate.duel.best_play import BestPlay

Use = Callable[["BestPlay"], object]


class Solving:
    """Starts computing a duel's best moves and chances of winning in the background.

    `when_done` calls a function with the result, as soon as it is ready.
    """

    def __init__(self, owner: QWidget, sides: Sides) -> None:
        self.best_play: BestPlay | None = None
        self._waiting: list[Use] = []
        Task(owner, partial(_solve, sides), self._finish, partial(tell, owner))

    def when_done(self, use: Use) -> None:
        if self.best_play:
            use(self.best_play)
        else:
            self._waiting.append(use)

    def _finish(self, best_play: "BestPlay") -> None:
        self.best_play = best_play
        for use in self._waiting:
            use(best_play)


def _solve(sides: Sides, _channel: Channel) -> "BestPlay":
    from recreo.combate.duel.best_play import best_play_for

    return best_play_for(sides)
