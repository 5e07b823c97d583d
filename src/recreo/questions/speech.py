"""Which language a word's hint is in. A list says only that of its words."""

import re
from functools import cache

from recreo.questions.vocabulary import Theme, Word, built_in_themes

_HINTS_READ = 30


def hint_language(theme: Theme, word: Word) -> str:
    """Returns Spanish if most words of the list's hints are known Spanish, or else the list's."""
    if theme.language == "es":
        return "es"
    used = _words_in(" ".join(each.hint for each in (word, *theme.words[:_HINTS_READ])))
    return "es" if len(used & _known_spanish()) * 2 > len(used) else theme.language


@cache
def _known_spanish() -> set[str]:
    words = (word for theme in built_in_themes() if theme.language == "es" for word in theme.words)
    return _words_in(" ".join(f"{word.text} {word.hint}" for word in words))


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))
