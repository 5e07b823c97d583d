"""Detects rude words, to keep them out of word searches and of the words that pupils set each
other.
"""

import re
from functools import cache

from recreo.core.text import fold
from recreo.questions.vocabulary import built_in_themes, listed_words

_ENDINGS = "(?:[aeo]?s?|ar|ad[ao]s?|on[ae]?s?|ing|er|y)"
_SIZES = "(?:it[ao]|az[ao]|ot[ae])s?"  # These take the place of a word's last vowel.
_UNMISTAKABLE_LENGTH = 6  # A stem as long as this is rude inside any word.
_DIGITS_FOR_LETTERS = str.maketrans("01345@", "oieasa")


def rude_words() -> tuple[str, ...]:
    """Lists the stems of rude words, in capitals and with no accents."""
    return listed_words("rude_words.txt")


def is_rude(text: str) -> bool:
    """Returns whether a pupil's text contains a rude word, even in a disguised spelling.

    An ordinary word that only contains one, as "computadora" does, is not rude. Nor is any word of
    the built-in themes.
    """
    plain = fold(text).translate(_DIGITS_FOR_LETTERS)
    words = re.findall(r"[^\W\d_]+", plain)
    suspects = {*words, "".join(words)} - _own_words()
    # These are the spellings that are tried next: "puuta", "pvta" and "kulo".
    suspects |= {re.sub(r"([aeiou])\1+", r"\1", word) for word in suspects} - _own_words()
    suspects |= {re.sub(r"v(?![aeiou])", "u", word).replace("k", "c") for word in suspects}
    return any(map(_rude_pattern().fullmatch, suspects))


@cache
def _rude_pattern() -> re.Pattern[str]:
    stems = [stem.lower() for stem in rude_words()]
    long = "|".join(stem for stem in stems if len(stem) >= _UNMISTAKABLE_LENGTH)
    roots = "|".join(stem.rstrip("aeo") for stem in stems if len(stem) > 3)
    return re.compile(f"(?:{'|'.join(stems)}){_ENDINGS}|(?:{roots}){_SIZES}|.*(?:{long}).*")


@cache
def _own_words() -> set[str]:
    texts = (
        f"{word.text} {word.hint} {word.example}"
        for theme in built_in_themes()
        for word in theme.words
    )
    listed = {word.key for theme in built_in_themes() for word in theme.words}
    stems = {stem.lower() for stem in rude_words()}
    return set(map(fold, listed)) | (set(re.findall(r"\w+", fold(" ".join(texts)))) - stems)
