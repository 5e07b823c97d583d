"""Guesses the language of a theme's hints, so that the right voice reads them aloud."""

import re
from functools import cache

from recreo.questions.vocabulary import Theme, Word, built_in_themes

_HINTS_READ = 30


def hint_language(theme: Theme, word: Word) -> str:
    """Returns the code of the language in which to read a word's hint aloud.

    It is Spanish if most words in the theme's hints are known Spanish words, and otherwise the
    theme's own language.
    """
    if theme.language == "es":
        return "es"
    used = _words_in(" ".join(entry.hint for entry in (word, *theme.words[:_HINTS_READ])))
    return "es" if len(used & _known_spanish()) * 2 > len(used) else theme.language


@cache
def _known_spanish() -> set[str]:
    words = (word for theme in built_in_themes() if theme.language == "es" for word in theme.words)
    return _words_in(" ".join(f"{word.text} {word.hint}" for word in words))


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))
