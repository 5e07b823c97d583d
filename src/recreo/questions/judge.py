"""The one judge of what a pupil has typed, for tests, dictation and the live class.

An answer is cut into words, numbers and signs, which are compared in order. So case, the
punctuation of a sentence and the spaces around a sign do not count, while the spaces between words,
apostrophes and signs do. Numbers are compared by their value.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache

from recreo.core.text import fold, tidy
from recreo.questions.answer_forms import forms_of
from recreo.questions.numbers import NUMBER, values_of
from recreo.questions.vocabulary import Word

Parts = tuple[str, ...]


class Verdict(Enum):
    """The two slips are nearly right. The best verdict comes first."""

    RIGHT = auto()
    SLIP_OF_ACCENT = auto()
    SLIP_OF_SPELLING = auto()
    WRONG = auto()

    def is_right(self, *, accents_count: bool) -> bool:
        return self is Verdict.RIGHT or (self is Verdict.SLIP_OF_ACCENT and not accents_count)


# Keyboards and word processors give several signs for one.
_SAME_SIGNS = str.maketrans("’‘ʼ´`−–—‐º×·÷", "'''''----°**/")
# The mark after a digit is a factorial, and a colon between digits is a time or a ratio.
_PUNCTUATION = r"[¿?¡.,;\"“”«»…]|(?<!\d)!|(?<!\d):|:(?!\d)"
_PART = re.compile(rf"({NUMBER}|[^\W\d_]+(?:'[^\W\d_]*)*)|{_PUNCTUATION}|(\S)")
# A hyphen joins words, as in "t-shirt". Between single letters or numbers it is a minus sign.
_HYPHEN = re.compile(r"(?<=[^\W\d_]{2})-(?=[^\W\d_])|(?<=[^\W\d_])-(?=[^\W\d_]{2})")

# Articles that may stand for each other have the same value.
_SPANISH_ARTICLES = {
    **dict.fromkeys(("el", "un"), "masculine"),
    **dict.fromkeys(("la", "una"), "feminine"),
    **dict.fromkeys(("los", "unos"), "masculine plural"),
    **dict.fromkeys(("las", "unas"), "feminine plural"),
    "the": "English",  # A teacher's list is taken for Spanish unless it says otherwise.
}
_ENGLISH_ARTICLES = dict.fromkeys(("the", "a", "an"), "English")
# Each pattern is written with its sound, in this order. Most of Latin America says s for z.
_SPANISH_SOUNDS = (
    *(("ch", "CH"), ("h", ""), ("v", "b"), ("ll", "y"), ("z|c(?=[ei])", "s")),
    *(("g(?=[ei])", "j"), ("qu|c", "k"), ("y$", "i"), ("n(?=[bp])", "m")),
)


def judge(typed: str, entries: Iterable[str], language: str = "es") -> Verdict:
    """Returns the best verdict against any form of any of the accepted entries."""
    given = _parts_of(typed)
    verdicts = (
        _compared(given, _parts_of(form), language) for entry in entries for form in _forms(entry)
    )
    return min(verdicts, key=lambda verdict: verdict.value, default=Verdict.WRONG)


def answers_to(word: Word, others: Iterable[Word]) -> list[str]:
    """Returns the word, and those of the others that a pupil who reads its clue may mean as well.

    Asked for "car", nobody can know whether the teacher thought of "carro" or of "coche".
    """
    alike = (each for each in others if share_a_clue(word, each) and word.picture == each.picture)
    return list(dict.fromkeys([word.text, *(each.text for each in alike)]))


def share_a_clue(one: Word, other: Word) -> bool:
    """Compares their hints, apart from case and punctuation, or with no hints their pictures."""
    hint, others_hint = _parts_of(one.hint), _parts_of(other.hint)
    if hint or others_hint:
        return hint == others_hint
    return bool(one.picture) and one.picture == other.picture


def as_judged(typed: str) -> str:
    """Returns the same text for answers that differ only in what never counts."""
    return " ".join(_parts_of(typed))


@lru_cache(10_000)
def _forms(entry: str) -> Sequence[str]:
    return forms_of(entry)


@lru_cache(10_000)
def _parts_of(text: str) -> Parts:
    plain = unicodedata.normalize("NFKC", tidy(text).translate(_SAME_SIGNS)).replace("⁄", "/")
    found = _PART.findall(_HYPHEN.sub(" ", plain.translate(_SAME_SIGNS).lower()))
    return tuple(word or sign for word, sign in found if word or sign)


def _compared(given: Parts, expected: Parts, language: str) -> Verdict:
    articles = _ENGLISH_ARTICLES if language.startswith("en") else _SPANISH_ARTICLES
    given_article, given = _without_article(given, articles)
    expected_article, expected = _without_article(expected, articles)
    has_other_article = given_article and expected_article and given_article != expected_article
    if has_other_article or not given or len(given) != len(expected):
        return Verdict.WRONG
    verdicts = [_compared_part(*pair, language) for pair in zip(given, expected, strict=True)]
    return max(verdicts, key=lambda verdict: verdict.value)


def _without_article(parts: Parts, articles: dict[str, str]) -> tuple[str | None, Parts]:
    if len(parts) > 1 and parts[0] in articles and parts[1][0].isalpha():
        return articles[parts[0]], parts[1:]
    return None, parts


def _compared_part(given: str, expected: str, language: str) -> Verdict:
    if given == expected:
        return Verdict.RIGHT
    if expected[0].isdecimal():
        return Verdict.RIGHT if values_of(given) & values_of(expected) else Verdict.WRONG
    if fold(given) == fold(expected):  # That keeps the ñ apart from the n.
        return Verdict.SLIP_OF_ACCENT
    is_slip = _sound_of(given, language) == _sound_of(expected, language)
    return Verdict.SLIP_OF_SPELLING if is_slip else Verdict.WRONG


def _sound_of(word: str, language: str) -> str:
    """Returns the same for spellings that sound alike, as "vaca" and "baca" do."""
    word = fold(word)
    if not language.startswith("es"):
        return re.sub(r"(.)\1", r"\1", word)
    for pattern, sound in _SPANISH_SOUNDS:
        word = re.sub(pattern, sound, word)
    return word
