"""The album: a page for each theme, with a sticker for each word that has been guessed."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex

from recreo.ahorcado.album import Album
from recreo.ahorcado.presentation.meaning import meaning_of, phrases_of
from recreo.ahorcado.presentation.stickers import Look, Slot, StickerPage
from recreo.core.i18n import _
from recreo.questions.vocabulary import Theme
from recreo.ui import theme as ui_theme
from recreo.ui.layouts import clear, column
from recreo.ui.listen_button import ListenButton
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, card, combo, label


class AlbumScreen(Screen):
    title_role = "heading"

    def __init__(
        self, album: Album, themes: Sequence[Theme], first: Theme, my_words: Action, back: Action
    ) -> None:
        super().__init__("", back)
        self._album, self._themes = album, themes
        chooser = combo(_("Tema"), map(self._name_with_count, themes))
        chooser.setMinimumWidth(ui_theme.scaled_if_room(220))
        self._listen = ListenButton()
        self.header.addWidget(self._listen)
        self.header.addWidget(chooser)
        self.header.addWidget(Button(_("Mis palabras"), my_words))
        self._page, self._meaning = column(), column()
        about = card(self._meaning, margin=10)
        about.setMinimumHeight(ui_theme.scaled_if_room(120))
        body = column(self._page, about, spacing=8)
        body.setStretch(0, 1)
        self.fill(body, width=1200)
        chooser.setCurrentIndex(
            next((n for n, theme in enumerate(themes) if theme.id == first.id), 0)
        )
        chooser.currentIndexChanged.connect(self._turn_to)
        self._turn_to(chooser.currentIndex())

    def _count(self, theme: Theme) -> int:
        if theme.id not in self._album.theme_ids:
            return 0
        return sum(bool(self._album.sticker_of(theme, word)) for word in theme.words)

    def _name_with_count(self, theme: Theme) -> str:
        return f"{theme.name} ({self._count(theme)}/{len(theme.words)})"

    def _turn_to(self, place: int) -> None:
        theme = self._themes[place]
        self.title.setText(
            _("Mi álbum: {count} de {total}").format(
                count=self._count(theme), total=len(theme.words)
            )
        )
        slots = []
        for word in sorted(theme.words, key=lambda word: word.level):
            sticker = self._album.sticker_of(theme, word)
            shown = Look.GOLD if sticker and sticker.is_gold else Look.GUESSED
            slots.append(Slot(theme, word, shown if sticker else Look.HIDDEN))
        page = StickerPage(_("Figuritas"), slots)

        def chosen(index: QModelIndex) -> None:
            self._show_meaning(theme, slots[index.row()])

        page.selectionModel().currentChanged.connect(chosen)
        clear(self._page)
        self._page.addWidget(page)
        self.setFocusProxy(page)
        first = next((n for n, slot in enumerate(slots) if slot.look is not Look.HIDDEN), 0)
        page.setCurrentIndex(page.model().index(first, 0))

    def _show_meaning(self, theme: Theme, slot: Slot) -> None:
        clear(self._meaning)
        if slot.look is Look.HIDDEN:
            text = _("Adivina esta palabra en una ronda o en el camino, y tendrás su figurita.")
            self._meaning.addWidget(label(text, "lead", centered=True))
            self._listen.offer()
            return
        if slot.look is Look.GOLD:
            remark = _("Es de oro: la recordaste en dos días distintos.")
        else:
            remark = _("Recuérdala por su significado en dos días distintos, y será de oro.")
        self._meaning.addWidget(meaning_of(theme, slot.word, slot.word.text, (remark, "small")))
        self._listen.offer(*phrases_of(theme, slot.word))
