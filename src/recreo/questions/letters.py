"""Works out which letter keys the hangman's keyboard needs for a word list, and which key guesses
each letter, as A does for á.
"""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_lowercase

from recreo.core.text import without_accent

_SPANISH = "abcdefghijklmnñopqrstuvwxyz"
_SPANISH_ACCENTED = "áéíóúü"
_SCRIPTS = (ascii_lowercase, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "αβγδεζηθικλμνξοπρστυφχψω")
# Unicode counts these ordinal signs and this apostrophe as letters.
_NOT_LETTERS = "ªºʼ"


def is_letter(sign: str) -> bool:
    return sign.isalpha() and sign not in _NOT_LETTERS


def _key_for(letter: str, spelling: bool) -> str:
    lower = letter.lower()[0]
    return lower if spelling else without_accent(lower)


@dataclass(frozen=True)
class Alphabet:
    """The keys of the hangman's keyboard, with which a pupil guesses letters.

    With `spelling`, each accented vowel has its own key. Otherwise A guesses á too.
    """

    keys: tuple[str, ...]
    spelling: bool = False

    @classmethod
    def of(
        cls, words: Iterable[str], language: str = "es", *, spelling: bool = False
    ) -> "Alphabet":
        """Returns the keys needed to guess the given words.

        It includes the whole of each alphabet that the words use, so that the keys give no letters
        away.
        """
        used = {_key_for(sign, spelling) for sign in set("".join(words)) if is_letter(sign)}
        bases = set(unicodedata.normalize("NFD", "".join(used)))
        keys = "".join(script for script in _SCRIPTS if bases.intersection(script))
        if language == "es":
            keys = keys.replace(ascii_lowercase, _SPANISH + (_SPANISH_ACCENTED if spelling else ""))
        return cls((*keys, *sorted(used.difference(keys))), spelling)

    def key_for(self, typed: str) -> str | None:
        """Returns the key of the hangman's keyboard that a typed letter presses, such
        as "a" for "Á".

        Returns None if `typed` is not one letter of this alphabet.
        """
        sign = unicodedata.normalize("NFC", typed)
        if len(sign) != 1 or not is_letter(sign):
            return None
        key = _key_for(sign, self.spelling)
        return key if key in self.keys else None


def capital(sign: str) -> str:
    """Returns a letter in upper case. ß is left unchanged, because its capital is two letters."""
    return sign.upper() if len(sign.upper()) == 1 else sign


def accented_letters(text: str) -> list[str]:
    """Returns the accented vowels (á, é, í, ó, ú) that occur in the text, in lower case."""
    return [sign for sign in text.lower() if sign in "áéíóú"]
