"""Links stored results to today's words, so that correcting a word's spelling keeps its history.

A result stores the word as it was played, and its question's id. A result from Recreo 0.1.0 has no
id, and a word that was deleted and typed again has a new one, so those are linked by their
spelling. The links are worked out from the themes whenever results are read, so they are the same
on every computer that has those themes.
"""

from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cached_property
from uuid import UUID

from sqlalchemy import Connection, select

from recreo.core.text import fold
from recreo.questions.tables import QUESTION_COLUMNS, question_in, theme_words
from recreo.questions.vocabulary import Theme, Word, key_of, words_in

_LEAST_LIKENESS = 0.75  # One letter in four may change, as from «baca» to «vaca».


class Corrections:
    """Looks up the current form of words that were played before their theme was edited."""

    def __init__(self, connection: Connection, themes: Iterable[Theme]) -> None:
        self._themes = {theme.id: _WordIndex(theme) for theme in themes}
        query = select(*theme_words.c["theme_id", *QUESTION_COLUMNS]).where(theme_words.c.deleted)
        self._removed = {(row.theme_id, row.key): row for row in connection.execute(query)}

    def words_with_id(self, theme_id: UUID, id: str) -> list[Word]:
        """Returns the theme's words that come from the question with that id.

        A question with several right options gives several words. A deleted question still gives
        its words, so that pupils keep the sweets and medals that they earned with it.
        """
        index = self._themes.get(theme_id)
        if index and id in index.by_id:
            return index.by_id[id]
        row = self._removed.get((theme_id, id))
        return words_in(question_in(*row[1:])) if row else []

    def current_word(self, theme_id: UUID, played: str, id: str | None = None) -> Word:
        """Returns the word of a stored result as its theme spells it now, after any corrections.

        `played` is the spelling in the result, which is kept if the theme no longer has the word.
        """
        index = self._themes.get(theme_id)
        removed = self._removed.get((theme_id, id or key_of(played)))
        old_hint = removed.hint if removed else None
        return (index and index.find(played, id, old_hint)) or Word(played, id=id or "")


class _WordIndex:
    """Looks up a theme's words by id, spelling or hint.

    Each index is built on first use, since a theme may be very long.
    """

    def __init__(self, theme: Theme) -> None:
        self._theme = theme

    def find(self, played: str, id: str | None, old_hint: str | None) -> Word | None:
        """Returns the theme's word that corresponds to a played word, or None if there is none.

        It tries the id and the exact spelling first. Then it takes the only word with the same
        letters apart from accents, or else the only word with the same hint, if it is spelt nearly
        the same.
        """
        same_text = self._by_key.get(key_of(played))
        if same_text and same_text.id == id:
            return same_text
        if same_id := self.by_id.get(id or key_of(played)):
            return same_id[0]
        if same_text:
            return same_text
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
    def by_id(self) -> dict[str, list[Word]]:
        return _grouped((word.id, word) for word in self._theme.words)

    @cached_property
    def _by_key(self) -> dict[str, Word]:
        return {word.key: word for word in self._theme.words}

    @cached_property
    def _by_letters(self) -> dict[str, list[Word]]:
        return _grouped((_unmarked(word.text), word) for word in self._theme.words)

    @cached_property
    def _by_hint(self) -> dict[str, list[Word]]:
        return _grouped((word.hint, word) for word in self._theme.words)


def _unmarked(text: str) -> str:
    """Returns the text in lower case, without accents and with n for ñ.

    A list that was typed on an English keyboard lacks the ñ too.
    """
    return fold(text).replace("ñ", "n")


def _grouped(pairs: Iterable[tuple[str, Word]]) -> dict[str, list[Word]]:
    groups = defaultdict(list)
    for key, word in pairs:
        groups[key].append(word)
    return groups
