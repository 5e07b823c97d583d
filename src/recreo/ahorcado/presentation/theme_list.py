"""The screen that lists every theme, and the picture, name and stars on each theme's button."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QSizePolicy

from recreo.ahorcado.album import Album
from recreo.ahorcado.path import stars_in
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.exercises.presentation.pictures import square_picture
from recreo.questions.vocabulary import Theme, is_built_in
from recreo.ui import theme as ui_theme
from recreo.ui.icons import glyph
from recreo.ui.layouts import column, grid, row, scrolling_list, stretched
from recreo.ui.screen import Screen
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, label, picture_label


def theme_line(theme: Theme, album: Album) -> QLayout:
    """Returns a layout with a theme's picture and name, and the stars that the player has in it.

    For Repaso, the theme of words due for review, it shows their number in place of the stars.
    """
    stars, size = stars_in(theme, album), ui_theme.scaled_if_room(40)
    icon = "replay" if theme.source_themes else "book-open-variant"
    picture = square_picture(theme.picture, size) or glyph(icon, ui_theme.colors().accent, size)
    words = " ".join(shortened(word, 14) for word in theme.name.split())
    line = row(picture_label(picture), stretched(label(shortened(words, 26), "name")), spacing=8)
    if theme.source_themes or stars:
        badge = str(len(theme.words)) if theme.source_themes else f"★{stars}"
        line.addWidget(label(badge, "section", wrap=False))
    return line


class ThemeListScreen(Screen):
    def __init__(
        self, themes: Sequence[Theme], album: Album, chosen: Callable[[Theme], object], back: Action
    ) -> None:
        super().__init__(_("Todos los temas"), back)
        shelves: dict[str, list[Tile]] = {_("De tu docente"): [], _("Español"): [], _("Inglés"): []}
        own, spanish, english = shelves.values()
        for theme in themes:
            tile = Tile(theme.name, partial(chosen, theme), theme_line(theme, album), margin=8)
            tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            built_in = spanish if theme.language == "es" else english
            (built_in if is_built_in(theme) else own).append(tile)
        listed = column(spacing=6)
        for name, tiles in shelves.items():
            if tiles:
                listed.addWidget(label(name, "section"))
                listed.addLayout(grid(tiles, 4 if ui_theme.has_room() else 2, spacing=6))
        self.fill(column(scrolling_list(listed)), width=1300)
        self.setFocusProxy([*own, *spanish, *english][0])
