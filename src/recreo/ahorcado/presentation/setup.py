"""The screen that asks for a theme, and for how many words the next round has."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from recreo.ahorcado import texts
from recreo.ahorcado.album import Album
from recreo.ahorcado.choices import Choices
from recreo.ahorcado.path import Step, path_of, stars_in
from recreo.ahorcado.presentation.options import can_dictate, describe
from recreo.ahorcado.presentation.path_view import STEPS_A_PAGE, PathView
from recreo.ahorcado.rounds import MAX_ROUND_WORDS
from recreo.core.i18n import _
from recreo.core.text import shortened, some_of
from recreo.exercises.presentation.pictures import square_picture
from recreo.questions.texts import left_out_as_no_words
from recreo.questions.vocabulary import Theme
from recreo.ui import theme as ui_theme
from recreo.ui.icons import glyph
from recreo.ui.layouts import (
    STRETCH,
    clear,
    column,
    grid,
    row,
    scrolling_list,
    stretched,
    widget_with,
)
from recreo.ui.screen import Screen
from recreo.ui.tile import Option
from recreo.ui.widgets import (
    Action,
    Button,
    Notice,
    card,
    is_enter,
    label,
    number_field,
    picture_label,
    set_role,
)

_THEME_WIDTH = 118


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
        show_options: Action,
        pages: Mapping[str, Action],
        back: Action,
    ) -> None:
        title = _("Elige un tema, {name}").format(name=shortened(player_name, 24))
        super().__init__(title, back, _("Terminar"))
        for page in pages.items():
            self.header.addWidget(Button(*page))
        self._album, self._start, self._choices = album, start, choices
        self._themes = QButtonGroup(self)
        theme_list = self._theme_list(themes)
        self._words = number_field(
            _("Palabras por ronda"), 1, MAX_ROUND_WORDS, choices.options.words
        )
        self._words.valueChanged.connect(
            lambda count: self.adopt(self._choices.with_options(words=count))
        )
        self._path, self._shortage = column(spacing=4), Notice()
        self._summary = stretched(label(role="small"))
        rules = row(self._summary, Button(_("Opciones"), show_options, "face"))
        side = card(self._path, self._shortage, rules, spacing=4, margin=10)
        self._next_step: Step | None = None
        self._free_round = Button("", partial(self._play, None))
        self._step_button = Button("", lambda: self._play(self._next_step), "primary")
        length = row(label(self._words.accessibleName(), "section", wrap=False), self._words)
        self.fill(
            row(theme_list, stretched(side)),
            widget_with(length),
            self._free_round,
            self._step_button,
            width=1300,
        )
        self.setTabOrder(self._themes.buttons()[-1], self._words)
        self.setFocusProxy(self._themes.checkedButton())
        self._choose(choices.options.theme)

    @property
    def choices(self) -> Choices:
        """Returns no dictation where it is not on offer, whatever was chosen before."""
        options = self._choices.options
        dictation = options.dictation and can_dictate(options.theme)
        return self._choices.with_options(dictation=dictation)

    def adopt(self, choices: Choices) -> None:
        self._choices = choices
        left_out = left_out_as_no_words(choices.options.theme.count_without_words())
        self._shortage.say(f"{texts.shortage(choices.options)} {left_out}".strip(), "note")
        self._summary.setText(describe(self.choices.options))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self._words.hasFocus():
            (self._step_button if self._step_button.isVisible() else self._free_round).click()
        else:
            super().keyPressEvent(event)

    def _play(self, step: Step | None) -> None:
        self._start(self.choices, step)

    def _theme_list(self, themes: Sequence[Theme]) -> QWidget:
        columns = 3 if ui_theme.has_room() else 1
        tiles = grid(map(self._theme_tile, themes), columns, spacing=6)
        area = scrolling_list(tiles)
        area.setFixedWidth(columns * (ui_theme.scaled(_THEME_WIDTH) + 6) + 8)

        def show_chosen() -> None:
            area.ensureWidgetVisible(self._themes.checkedButton(), 0, 60)

        QTimer.singleShot(0, self, show_chosen)
        self._themes.buttonToggled.connect(lambda _tile, is_on: show_chosen() if is_on else None)
        return area

    def _theme_tile(self, theme: Theme) -> Option:
        stars, size = stars_in(theme, self._album), ui_theme.scaled_if_room(46)
        icon = "replay" if theme.source_themes else "book-open-variant"
        picture = square_picture(theme.picture, size) or glyph(icon, ui_theme.colors().accent, size)
        top = row(STRETCH, picture_label(picture), STRETCH, spacing=2)
        if theme.source_themes or stars:
            badge = str(len(theme.words)) if theme.source_themes else f"★{stars}"
            top.insertWidget(2, label(badge, "section", wrap=False))
        tile = Option(
            theme.name,
            self._themes,
            partial(self._choose, theme),
            top,
            label(_caption(theme.name), "caption", centered=True),
            is_chosen=theme.id == self._choices.options.theme.id,
            margin=8,
        )
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return tile

    def _choose(self, theme: Theme) -> None:
        self.adopt(self._choices.with_options(theme=theme))
        self.setFocusProxy(self._themes.checkedButton())
        clear(self._path)
        is_review = bool(theme.source_themes)
        self._step_button.setVisible(not is_review)
        self._free_round.setText(_("Repasar") if is_review else _("Ronda libre"))
        set_role(self._free_round, "primary" if is_review else "")
        if is_review:
            self._show_review(theme)
        else:
            self._show_path(theme)

    def _show_review(self, theme: Theme) -> None:
        picture = picture_label(glyph("replay", ui_theme.colors().accent, 120))
        text = _("Aquí vuelven las palabras que fallaste y las que toca recordar hoy.")
        counts = Counter(source.name for source in theme.source_themes.values())
        sources = some_of([f"{name} ({count})" for name, count in counts.most_common()])
        lines = (label(text, "lead", centered=True), label(sources, "section", centered=True))
        self._path.addLayout(column(STRETCH, picture, *lines, STRETCH), 1)

    def _show_path(self, theme: Theme) -> None:
        path = path_of(theme, self._album)
        view = PathView(path, self._play)
        self._next_step = view.next
        self._step_button.setText(_("Jugar el paso {number}").format(number=view.next.number))
        stars = label(
            f"★ {sum(step.stars for step in path)} / {3 * len(path)}", "stars", wrap=False
        )
        heading = row(stretched(label(shortened(theme.name, 32), "heading")), stars)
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


def _caption(name: str) -> str:
    """Returns the name on two lines at most, each of which fits a theme's tile."""
    metrics, room = (
        QFontMetrics(ui_theme.title_font(ui_theme.scaled(13))),
        ui_theme.scaled(_THEME_WIDTH) - 20,
    )
    words = name.split()
    fitting = (
        count
        for count in range(len(words), 0, -1)
        if metrics.horizontalAdvance(" ".join(words[:count])) <= room
    )
    count = next(fitting, 1)
    lines = filter(None, (" ".join(words[:count]), " ".join(words[count:])))
    return "\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideRight, room) for line in lines)
