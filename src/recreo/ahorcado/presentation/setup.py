"""The screen that asks for a theme, and offers its path or a round of any length."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QButtonGroup, QSizePolicy

from recreo.ahorcado.album import Album
from recreo.ahorcado.choices import Choices
from recreo.ahorcado.path import Step, path_of, stars_in
from recreo.ahorcado.presentation.options_panel import OptionsPanel
from recreo.ahorcado.presentation.path_view import STEPS_A_PAGE, PathView
from recreo.ahorcado.presentation.pictures import picture_of
from recreo.ahorcado.vocabulary import Theme
from recreo.core.i18n import _
from recreo.core.text import shortened, some_of
from recreo.ui import theme as look
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, clear, column, row, scrolling, stretched
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, card, label

Action = Callable[[], object]


class SetupScreen(Screen):
    title_role = "heading"

    def __init__(
        self,
        player_name: str,
        themes: Sequence[Theme],
        album: Album,
        choices: Choices,
        *,
        start: Callable[[Choices, Step | None], object],
        pages: Mapping[str, Action],
        back: Action,
    ) -> None:
        title = _("Elige un tema, {name}").format(name=shortened(player_name, 24))
        super().__init__(title, back, _("Terminar"))
        for page in pages.items():
            self.header.addWidget(Button(*page))
        self._album, self._start = album, start
        self.options = OptionsPanel(choices)
        self._themes = QButtonGroup(self)
        buttons = (self._theme_button(theme, choices.options.theme) for theme in themes)
        theme_list = scrolling(column(*buttons, STRETCH, spacing=6))
        theme_list.setFixedWidth(look.scaled(280) if look.has_room() else 110 + look.scaled(130))
        QTimer.singleShot(
            0, self, lambda: theme_list.ensureWidgetVisible(self._themes.checkedButton(), 0, 120)
        )
        self._path = column(spacing=4)
        side = column(card(self._path, margin=10), card(self.options, margin=10), spacing=8)
        side.setStretch(0, 1)
        self.step_button = Button("")
        self._next_step: Step | None = None
        self.step_button.clicked.connect(lambda: self._play(self._next_step))
        begin = Button(_("Empezar la ronda"), partial(self._play, None), "primary")
        self.fill(row(theme_list, side, spacing=12), self.step_button, begin, width=1200)
        self.setFocusProxy(self._themes.checkedButton())
        self._choose(choices.options.theme)

    def _play(self, step: Step | None) -> None:
        self._start(self.options.choices, step)

    def _theme_button(self, theme: Theme, chosen: Theme) -> Button:
        stars = stars_in(theme, self._album)
        suffix = f" ({len(theme.words)})" if theme.source_themes else f"  ★{stars}" if stars else ""
        metrics = QFontMetrics(look.title_font(look.scaled(16)))
        room = look.scaled(190 if look.has_room() else 134) - metrics.horizontalAdvance(suffix)
        short = metrics.elidedText(theme.name, Qt.TextElideMode.ElideRight, room)
        button = Button(f" {short}{suffix}", role="listed")
        button.setAccessibleName(theme.name)
        button.setCheckable(True)
        button.setChecked(theme.id == chosen.id)
        button.toggled.connect(lambda is_on: self._choose(theme) if is_on else None)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        size = look.scaled_if_room(30)
        if picture := picture_of(theme.picture, size):
            button.setIcon(picture)
            button.setIconSize(QSize(size, size))
        self._themes.addButton(button)
        return button

    def _choose(self, theme: Theme) -> None:
        self.options.change(theme=theme)
        clear(self._path)
        self.step_button.setVisible(not theme.source_themes)
        if theme.source_themes:
            self._show_review(theme)
        else:
            self._show_path(theme)

    def _show_review(self, theme: Theme) -> None:
        picture = label(centered=True)
        picture.setPixmap(glyph("replay", look.colors().accent, 80))
        text = _("Aquí vuelven las palabras que fallaste y las que toca recordar hoy.")
        counts = Counter(source.name for source in theme.source_themes.values())
        sources = some_of([f"{name} ({count})" for name, count in counts.most_common()])
        lines = (label(text, "lead", centered=True), label(sources, "section", centered=True))
        self._path.addLayout(column(STRETCH, picture, *lines, STRETCH))

    def _show_path(self, theme: Theme) -> None:
        path = path_of(theme, self._album)
        view = PathView(path, self._play)
        self._next_step = view.next
        self.step_button.setText(_("Jugar el paso {number}").format(number=view.next.number))
        stars = f"★ {sum(step.stars for step in path)} / {3 * len(path)}"
        name = _("Camino: {theme}").format(theme=shortened(theme.name, 32))
        heading = row(stretched(label(name, "name")), label(stars, "section", wrap=False))
        if len(path) > STEPS_A_PAGE:
            for sign, purpose, pages in (
                ("‹", _("Pasos anteriores"), -1),
                ("›", _("Pasos siguientes"), 1),
            ):
                turn = Button(sign, partial(view.turn, pages), "face")
                turn.setAccessibleName(purpose)
                heading.addWidget(turn)
        self._path.addLayout(heading)
        self._path.addWidget(view, 1)
        self._path.addWidget(
            label(_("★ más de la mitad   ★★ todas   ★★★ todas sin ayuda"), "small", centered=True)
        )
