"""The screen that lists a pupil's past duels or expeditions, and opens the one that they pick."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from recreo.core.i18n import _, format_moment
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, label


class PastGame(NamedTuple):
    """One finished game in a table of past games: its date, its other cells, and how to open it."""

    played_at: datetime
    cells: Sequence[object]
    open: Action


class PastGamesScreen(Screen):
    """A table of past games, the newest first. `games` are given from the oldest to the newest.

    `columns` has the titles that follow the date's. With no games, it shows `when_empty` instead.
    """

    def __init__(
        self,
        title: str,
        columns: Sequence[str],
        games: Sequence[PastGame],
        *,
        open_text: str,
        back: Action,
        when_empty: str = "",
    ) -> None:
        super().__init__(title, back)
        if not games:
            self.fill(column(label(when_empty, "lead", centered=True)))
            return
        newest_first = games[::-1]
        table = Table(title, [_("Fecha"), *columns])
        rows = [(format_moment(game.played_at.timestamp()), *game.cells) for game in newest_first]
        table.set_rows(rows, current=0)

        def open_selected() -> None:
            for place in table.selected_rows()[:1]:
                newest_first[place].open()

        table.activated.connect(open_selected)
        self.fill(column(table), Button(open_text, open_selected, "primary"), width=900)
