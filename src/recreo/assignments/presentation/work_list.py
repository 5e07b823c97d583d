"""Shows a pupil's assignments as buttons: a few on the opening screen, and all on another."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.assignments.assignment import KIND_ICONS, Assignment
from recreo.assignments.board import OwnWork
from recreo.assignments.cells import State
from recreo.assignments.texts import status_of
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.ui import theme
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, grid, row, side_by_side, widget_with
from recreo.ui.screen import Screen
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, Button, label, picture_label, set_role

Start = Callable[[Assignment], object]
_IN_THE_LAUNCHER = 3


def work_bar(
    work: Sequence[OwnWork], start: Start, show_all: Action, first: Sequence[Tile]
) -> QWidget:
    """Builds the launcher's row of a pupil's assignments, with a button for any that do not fit.

    The row has room for three tiles. Those in `first`, such as a challenge, go before the
    assignments and count among the three.
    """
    latest_result = next((entry for entry in work if entry.has_results), None)
    current = (
        entry for entry in work if entry is latest_result or not entry.assignment.is_closed()
    )
    shown = list(current)[: max(0, _IN_THE_LAUNCHER - len(first))]
    bar = row(side_by_side(*first, *(_work_tile(entry, start) for entry in shown), spacing=8))
    bar.setStretch(0, 1)
    if len(shown) < len(work):
        bar.addWidget(Button(_("Mis trabajos"), show_all))
    return widget_with(bar)


class WorkListScreen(Screen):
    def __init__(self, work: Sequence[OwnWork], start: Start, back: Action) -> None:
        super().__init__(_("Mis trabajos"), back)
        tiles = [_work_tile(entry, start) for entry in work]
        self.fill(column(grid(tiles, 2 if theme.has_room() else 1), STRETCH), width=1100)
        if tiles:
            self.setFocusProxy(tiles[0])


def _work_tile(own: OwnWork, start: Start) -> Tile:
    assignment, work, has_results = own
    is_done, colors = work.state is State.DONE, theme.colors()
    icon = "check-circle" if is_done else KIND_ICONS[assignment.content.kind]
    icon = "clipboard-check" if has_results else icon
    picture = picture_label(glyph(icon, colors.good if is_done else colors.accent, 40))
    status = status_of(own)
    words = column(label(shortened(assignment.name, 28), "name"), label(status, "small"), spacing=0)
    content = row(picture, words, spacing=8)
    content.setStretch(1, 1)
    tile = Tile(assignment.name, partial(start, assignment), content, margin=8)
    tile.setAccessibleDescription(status)
    tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    set_role(tile, "due" if own.is_due else "card")
    return tile
