"""The screen where a pupil studies with no assignment: they practise a theme of their choice, or go
over the questions that are due for spaced review.
"""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from uuid import UUID, uuid4

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.exercises.choosing import can_be_practised, due_in, items_to_practise, items_to_review
from recreo.exercises.practice import Item
from recreo.exercises.presentation.pictures import square_picture
from recreo.exercises.presentation.practice_activity import PracticeActivity
from recreo.exercises.review import Memory
from recreo.exercises.texts import progress_in
from recreo.pupils.identity import Player
from recreo.questions.library import Library
from recreo.questions.vocabulary import Theme
from recreo.ui import theme as look
from recreo.ui.dialogs import reporting
from recreo.ui.icons import glyph
from recreo.ui.layouts import column, grid, row, scrolling_list, stretched, widget_with
from recreo.ui.screen import Screen
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, label, picture_label, set_role
from recreo.ui.window import Activity


class FreePractice(Activity):
    def __init__(
        self,
        database: Database,
        pupil: Player,
        remember: Callable[[Sequence[Theme]], Memory],
        left_out: Collection[UUID] = (),
    ) -> None:
        """Shows the themes that the pupil can practise, except those whose ids are in `left_out`.

        `remember` works out which questions of the given themes the pupil has learnt or should
        review, from their past exercises and games.
        """
        super().__init__(_("Ejercicios") + " · Recreo")
        self._database, self._pupil, self._remember = database, pupil, remember
        self._left_out = left_out
        self._show_themes()

    def _show_themes(self) -> None:
        themes = [
            theme
            for theme in Library(self._database).own_first()
            if not (theme.hidden or theme.id in self._left_out)
        ]
        memory = self._remember(themes)
        tiles = [
            _tile(theme.name, progress_in(theme, memory), theme.picture, start)
            for theme in themes
            if can_be_practised(theme)
            for start in [partial(self._practise, theme, memory)]
        ]
        if due := due_in(themes, memory):
            items = items_to_review(due)
            status = _("Para hoy: {count}").format(count=len(due))
            tiles.insert(
                0, _tile(_("Repaso"), status, "🔁", partial(self._run, _("Repaso"), items))
            )
            set_role(tiles[0], "due")
        screen = Screen(_("Ejercicios"), self.leave)
        screen.fill(column(scrolling_list(grid(tiles, 3 if look.has_room() else 1))), width=1200)
        if tiles:
            screen.setFocusProxy(tiles[0])
        self.show_screen(screen)

    def _practise(self, theme: Theme, memory: Memory) -> None:
        self._run(theme.name, items_to_practise(theme, memory))

    def _run(self, title: str, items: Sequence[Item]) -> None:
        with reporting(self):
            activity = PracticeActivity(self._database, self._pupil, uuid4(), title, items)
            activity.finished.connect(self._show_themes)
            self.show_screen(activity)


def _tile(name: str, status: str, picture: str, start: Action) -> Tile:
    pixmap = square_picture(picture, 44) or glyph("pencil", look.colors().accent, 44)
    words = column(label(shortened(name, 28), "name"), label(status, "small"), spacing=0)
    tile = Tile(name, start, row(picture_label(pixmap), stretched(widget_with(words))), margin=8)
    tile.setAccessibleDescription(status)
    return tile
