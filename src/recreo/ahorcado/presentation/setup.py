"""The theme screen, where a player picks a theme and the number of words, and starts a round.

It has one main button, which starts the round. Everything else is small, or one click further.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from recreo.ahorcado import texts
from recreo.ahorcado.album import Album
from recreo.ahorcado.choices import Choices
from recreo.ahorcado.path import Step, next_step, path_of, stars_in
from recreo.ahorcado.presentation.options import can_dictate, describe
from recreo.ahorcado.presentation.path_view import STEPS_A_PAGE, PathView
from recreo.ahorcado.presentation.theme_list import theme_line
from recreo.ahorcado.rounds import MAX_ROUND_WORDS
from recreo.ahorcado.suggestions import suggested
from recreo.core.i18n import _
from recreo.core.text import shortened, some_of
from recreo.questions.texts import left_out_as_no_words
from recreo.questions.vocabulary import Theme
from recreo.ui import theme as ui_theme
from recreo.ui.icons import glyph
from recreo.ui.layouts import (
    STRETCH,
    clear,
    column,
    row,
    side_by_side,
    stretched,
    widget_with,
    wrapping,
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
)


class SetupActions(NamedTuple):
    start: Callable[[Choices, Step | None], object]
    show_all_themes: Action
    show_options: Action
    explanations: Mapping[str, Action]
    back: Action


class SetupScreen(Screen):
    title_role = "heading"

    def __init__(
        self,
        player_name: str,
        themes: Sequence[Theme],
        album: Album,
        choices: Choices,
        level_in: Callable[[Theme], int],
        actions: SetupActions,
        *header: QWidget,
    ) -> None:
        title = _("Elige un tema, {name}").format(name=shortened(player_name, 16))
        super().__init__(title, actions.back, _("Terminar"))
        for widget in header:
            self.header.addWidget(widget)
        self._album, self._level_in, self._start, self._choices = (
            album,
            level_in,
            actions.start,
            choices,
        )
        self._themes = QButtonGroup(self)
        tiles = map(self._tile, suggested(themes, choices.options.theme, album.latest_theme_ids))
        shelf = column(*tiles, Button(_("Más temas…"), actions.show_all_themes), STRETCH, spacing=6)
        self._words = number_field(
            _("Palabras por ronda"), 1, MAX_ROUND_WORDS, choices.options.words
        )
        self._words.valueChanged.connect(self._change_length)
        self._path, self._shortage = column(spacing=4), Notice()
        self._summary = stretched(label(role="small"))
        links = {**actions.explanations, _("Opciones"): actions.show_options}
        small_print = wrapping(
            self._summary, *(Button(*link, "face") for link in links.items()), spacing=6
        )
        side = card(self._path, self._shortage, small_print, spacing=4, margin=10)
        self._next_step: Step | None = None
        self._play_button = Button("", lambda: self._play(self._next_step), "primary")
        length = row(label(self._words.accessibleName(), "section", wrap=False), self._words)
        body = side_by_side(shelf, side, shares=(1, 3))
        self.fill(body, widget_with(length), self._play_button, width=1300)
        self.setTabOrder(self._themes.buttons()[-1], self._words)
        self.setTabOrder(self._words, self._play_button)
        self._choose(choices.options.theme)

    @property
    def choices(self) -> Choices:
        """The theme and options chosen on this screen, for the next round.

        Dictation is turned off if the theme cannot be dictated.
        """
        options = self._choices.options
        dictation = options.dictation and can_dictate(options.theme)
        return self._choices.with_options(dictation=dictation)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self._words.hasFocus():
            self._play_button.click()
        else:
            super().keyPressEvent(event)

    def _play(self, step: Step | None) -> None:
        self._start(self.choices, step)

    def _change_length(self, words: int) -> None:
        self._choices = self._choices.with_options(words=words)
        options = self.choices.options
        left_out = left_out_as_no_words(options.theme.count_without_words())
        self._shortage.say(f"{texts.shortage(options)} {left_out}".strip(), "note")
        self._summary.setText("" if options.theme.source_themes else describe(options))

    def _tile(self, theme: Theme) -> Option:
        tile = Option(
            theme.name,
            self._themes,
            partial(self._choose, theme),
            theme_line(theme, self._album),
            is_chosen=theme.id == self._choices.options.theme.id,
            margin=10,
        )
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return tile

    def _choose(self, theme: Theme) -> None:
        self._choices = self._choices.with_options(theme=theme)
        self._change_length(self._words.value())
        self.setFocusProxy(self._themes.checkedButton())
        clear(self._path)
        self._next_step = None
        if theme.source_themes:
            self._show_review(theme)
        else:
            self._show_path(theme)

    def _show_review(self, theme: Theme) -> None:
        self._play_button.setText(_("Repasar"))
        picture = picture_label(glyph("replay", ui_theme.colors().accent, 120))
        text = _("¿Las recuerdas? Lee qué significan y escríbelas, para volverlas de oro.")
        counts = Counter(source.name for source in theme.source_themes.values())
        sources = some_of([f"{name} ({count})" for name, count in counts.most_common()])
        lines = (label(text, "lead", centered=True), label(sources, "section", centered=True))
        self._path.addLayout(column(STRETCH, picture, *lines, STRETCH), 1)

    def _show_path(self, theme: Theme) -> None:
        path = path_of(theme, self._album)
        view = PathView(path, next_step(path, self._level_in(theme)), self._play)
        if self._choices.options.is_free:
            self._play_button.setText(_("Jugar una ronda libre"))
        else:
            self._next_step = view.next
            self._play_button.setText(_("Jugar el paso {number}").format(number=view.next.number))
        stars = stars_in(theme, self._album)
        # A theme that was shortened keeps the stars of the steps that it lost.
        earned = f"★ {stars} / {stars + sum(3 - step.stars for step in path)}"
        name = stretched(label(shortened(theme.name, 32), "heading"))
        heading = row(name, label(earned, "stars", wrap=False))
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
        legend = _("★ adivina la mayoría   ★★ recuerda la mayoría   ★★★ recuérdalas todas")
        self._path.addWidget(label(legend, "small", centered=True))
