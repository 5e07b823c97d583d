"""The panel that shows a word with its picture, meaning and example."""

from PySide6.QtWidgets import QWidget

from recreo.ahorcado import texts
from recreo.ahorcado.presentation.word_art import picture_of
from recreo.questions.speech import hint_language
from recreo.questions.vocabulary import Theme, Word
from recreo.ui import theme as ui_theme
from recreo.ui.layouts import column, row, stretched, widget_with
from recreo.ui.listen_button import Phrase
from recreo.ui.widgets import label, picture_label


def phrases_of(theme: Theme, word: Word) -> tuple[Phrase, Phrase]:
    """Returns the word and its hint, each with its language, for the voice to read aloud."""
    source = theme.source_of(word)
    return Phrase(word.text, source.language), Phrase(word.hint, hint_language(source, word))


def meaning_of(theme: Theme, word: Word, heading: str, *remarks: tuple[str, str]) -> QWidget:
    """Returns a panel with the heading and the word's picture, meaning and example.

    Each of the `remarks` adds a line below, given as its text and its label's style role. Empty
    lines are left out.
    """
    lines = ((heading, "heading"), (texts.meaning(word), "lead"), (texts.example(word), "muted"))
    words = column(*(label(text, role) for text, role in (*lines, *remarks) if text), spacing=2)
    content = row(stretched(widget_with(words)), spacing=16)
    if pixmap := picture_of(theme, word, ui_theme.scaled_if_room(88)):
        content.insertWidget(0, picture_label(pixmap))
    return widget_with(content)
