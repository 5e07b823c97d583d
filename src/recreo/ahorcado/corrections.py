"""Finds what a played word is called now, so that correcting its spelling keeps its history.

Results keep the word as it was played, and its question's id. An older result, or one of a word
that was deleted and typed again, is linked by its spelling. That is worked out from the
themes whenever results are read, so it is the same on every computer that has those themes.
"""

from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cached_property
from uuid import UUID

from sqlalchemy import Connection, select

from recreo.core.text import fold
from recreo.questions.tables import theme_words
from recreo.questions.vocabulary import Theme, Word, key_of

_LEAST_LIKENESS = 0.75  # One letter in four may change, as from «baca» to «vaca».


class Corrections:
    def __init__(self, connection: Connection, themes: Iterable[Theme]) -> None:
        self._themes = {theme.id: _WordIndex(theme) for theme in themes}
        query = select(*theme_words.c["theme_id", "key", "hint"]).where(theme_words.c.deleted)
        self._removed_hints = {(id, key): hint for id, key, hint in connection.execute(query)}

    def words_with_id(self, theme_id: UUID, id: str) -> list[Word]:
        """Returns several for a question with several right options."""
        index = self._themes.get(theme_id)
        return index.all_by_id.get(id, []) if index else []

    def current_word(self, theme_id: UUID, played: str, id: str | None = None) -> Word:
        """Returns the word as its theme has it now, or else as it was played."""
        index, old_hint = (
            self._themes.get(theme_id),
            self._removed_hints.get((theme_id, id or key_of(played))),
        )
        return (index and index.find(played, id, old_hint)) or Word(played, id=id or "")


class _WordIndex:
    """A theme's words. Each table is built on first use, since a list may be very long."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme

    @property
    def _words(self) -> tuple[Word, ...]:
        return self._theme.words

    def find(self, played: str, id: str | None, old_hint: str | None) -> Word | None:
        """Returns the word itself or, if it has left the theme, the only one that corrects it."""
        same_text = self._by_key.get(key_of(played))
        if same_text and same_text.id == id:
            return same_text
        if word := self.by_id.get(id or key_of(played)) or same_text:
            return word
        letters = _unmarked(played)
        same_letters = self._by_letters.get(letters, [])
        if len(same_letters) == 1:
            return same_letters[0]
        same_hint = self._by_hint.get(old_hint, []) if old_hint else []
        if len(same_hint) == 1:
            likeness = SequenceMatcher(a=letters, b=_unmarked(same_hint[0].text)).ratio()
            return same_hint[0] if likeness >= _LEAST_LIKENESS else None
        return None

    @cached_property
    def by_id(self) -> dict[str, Word]:
        return {word.id: word for word in reversed(self._words)}

    @cached_property
    def all_by_id(self) -> dict[str, list[Word]]:
        return _grouped((word.id, word) for word in self._words)

    @cached_property
    def _by_key(self) -> dict[str, Word]:
        return {word.key: word for word in self._words}

    @cached_property
    def _by_letters(self) -> dict[str, list[Word]]:
        return _grouped((_unmarked(word.text), word) for word in self._words)

    @cached_property
    def _by_hint(self) -> dict[str, list[Word]]:
        return _grouped((word.hint, word) for word in self._words)


def _unmarked(text: str) -> str:
    """Drops the tilde of ñ too, which a list typed on an English keyboard lacks."""
    return fold(text).replace("ñ", "n")


def _grouped(pairs: Iterable[tuple[str, Word]]) -> dict[str, list[Word]]:
    groups = defaultdict(list)
    for key, word in pairs:
        groups[key].append(word)
    return groups
