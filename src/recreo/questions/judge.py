"""Decides whether a pupil's answer is right, for tests, practice, dictation and the live class.

A typed answer is split into words, numbers and signs, which are compared in order. Case, sentence
punctuation and the spaces around a sign do not count. Spaces between words, apostrophes and signs
do. Numbers are compared by their value.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from recreo.core.text import fold, tidy
from recreo.questions.answer_forms import forms_of
from recreo.questions.numbers import NUMBER, signed_values_of, value_of, values_of
from recreo.questions.question import Question, QuestionKind

Parts = tuple[str, ...]


class Verdict(IntEnum):
    """How right an answer is, from best to worst. A slip of accent or spelling is nearly right."""

    RIGHT = auto()
    SLIP_OF_ACCENT = auto()
    SLIP_OF_SPELLING = auto()
    WRONG = auto()

    def is_right(self, *, accents_count: bool, spelling_counts: bool = True) -> bool:
        if self is Verdict.SLIP_OF_ACCENT:
            return not accents_count
        return self is Verdict.RIGHT or (self is Verdict.SLIP_OF_SPELLING and not spelling_counts)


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
    "to": "infinitive",
}
_ENGLISH_ARTICLES = dict.fromkeys(("the", "a", "an"), "English") | {"to": "infinitive"}
# Each pattern is written with its sound, in this order. Most of Latin America says s for z.
_SPANISH_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        *(("ch", "CH"), ("h", ""), ("v", "b"), ("ll", "y"), ("z|c(?=[ei])", "s")),
        *(("g(?=[ei])", "j"), ("qu|c", "k"), ("y$", "i"), ("n(?=[bp])", "m")),
    )
]


def verdict_on(
    question: Question, given: str, language: str = "es", others: Iterable[Question] = ()
) -> Verdict:
    """Judges a pupil's answer to a question of any kind.

    `others` are the questions asked along with it. If one of them is a word with the same clue, its
    answer is accepted too.
    """
    match question.kind:
        case QuestionKind.WORD:
            return judge(
                given, answers_to(question, others) if others else question.answers, language
            )
        case QuestionKind.NUMBER:
            is_right = _is_the_number(question, given)
        case QuestionKind.MULTIPLE:
            is_right = set(given.split("\n")) == set(question.answers)
        case _:
            is_right = tuple(given.split("\n")) == question.answers
    return Verdict.RIGHT if is_right else Verdict.WRONG


def judge(typed: str, entries: Iterable[str], language: str = "es") -> Verdict:
    """Judges typed text against each accepted answer in `entries`, and returns the best verdict."""
    given, best = _reading_of(typed, language), Verdict.WRONG
    for entry in entries:
        for form in _forms(entry, language):
            if form.sounds == given.sounds:
                best = min(best, _compared(given, form))
    return best


def sounds_of(typed: str, language: str) -> Parts:
    """Returns how a typed answer sounds, for dismissing most wrong answers quickly.

    An answer can be right or nearly right only if this is among the `accepted_sounds`.
    """
    return _reading_of(typed, language).sounds


def accepted_sounds(entries: Iterable[str], language: str) -> set[Parts]:
    return {form.sounds for entry in entries for form in _forms(entry, language)}


def answers_to(question: Question, others: Iterable[Question]) -> list[str]:
    """Returns the answers to accept for a word question: its own, plus those of the `others` that
    have the same hint, picture and recording.

    Asked for "car", a pupil cannot know whether the teacher meant "carro" or "coche".
    """
    media = (question.picture, question.recording)
    alike = [other for other in others if (other.picture, other.recording) == media]
    also = (answer for other in alike if share_a_clue(question, other) for answer in other.answers)
    return list(dict.fromkeys([*question.answers, *also]))


def share_a_clue(one: Question, other: Question) -> bool:
    """Returns whether two word questions have the same hint, ignoring case and punctuation.

    If neither has a hint, their pictures are compared instead.
    """
    if not one.kind == other.kind == QuestionKind.WORD:
        return False
    hint = _parts_of(one.prompt or one.translation)
    others_hint = _parts_of(other.prompt or other.translation)
    if hint or others_hint:
        return hint == others_hint
    return bool(one.picture) and one.picture == other.picture


def _is_the_number(question: Question, typed: str) -> bool:
    """Returns whether typed text is a right answer to a number question.

    The question's unit may be written or left out. Any other unit makes the answer wrong.
    """
    typed, unit = _plain(typed).rstrip("."), _plain(question.unit)
    digits = (
        typed.removesuffix(unit) if typed.endswith(unit) else typed.removeprefix(unit)
    ).strip()
    if (expected := value_of(question.answer)) is None:
        return False
    if question.is_exact:
        return _form_of(digits) == _form_of(question.answer)
    if "/" in digits and _only_repeats(question, _form_of(digits)):
        return False
    tolerance = abs(value_of(question.tolerance) or Fraction(0))
    return any(abs(value - expected) <= tolerance for value in signed_values_of(digits))


def _only_repeats(question: Question, fraction: str) -> bool:
    """Returns whether a fraction merely restates the question, as 72/8 does for "72 ÷ 8"."""
    if fraction == _form_of(question.answer):
        return False
    is_a_division = re.search(r"\d ?[÷:] ?\d", question.prompt) and "/" not in question.answer
    written = re.findall(r"\d+/\d+", _plain(question.prompt).replace(" / ", "/"))
    return bool(is_a_division) or fraction in written


def _form_of(number: str) -> str:
    return re.sub(r"(?<!\d) | (?!\d+/)", "", _plain(number)).replace(",", ".")


def as_judged(typed: str) -> str:
    """Normalises a typed answer, so answers differing only in case or punctuation are equal."""
    return " ".join(_parts_of(typed))


class _Reading(NamedTuple):
    """An answer, taken apart so that it can be compared with another."""

    article: str | None  # The kind of article with which it starts, such as "feminine".
    parts: Parts  # The words, numbers and signs after that article.
    sounds: Parts  # How each part sounds. An answer that sounds different is never nearly right.


@lru_cache(10_000)
def _reading_of(text: str, language: str) -> _Reading:
    articles = _ENGLISH_ARTICLES if language.startswith("en") else _SPANISH_ARTICLES
    article, parts = None, _parts_of(text)
    if len(parts) > 1 and parts[0] in articles and parts[1][0].isalpha():
        article, parts = articles[parts[0]], parts[1:]
    return _Reading(article, parts, tuple([_sound_of(part, language) for part in parts]))


@lru_cache(10_000)
def _forms(entry: str, language: str) -> Sequence[_Reading]:
    return [_reading_of(form, language) for form in forms_of(entry)]


@lru_cache(10_000)
def _parts_of(text: str) -> Parts:
    found = _PART.findall(_HYPHEN.sub(" ", _plain(text)))
    return tuple(word or sign for word, sign in found if word or sign)


def _plain(text: str) -> str:
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", tidy(text))  # Else 1½ would become 11/2.
    plain = unicodedata.normalize("NFKC", spaced.translate(_SAME_SIGNS)).replace("⁄", "/")
    return plain.translate(_SAME_SIGNS).lower()


def _compared(given: _Reading, expected: _Reading) -> Verdict:
    """Judges an answer that sounds like the expected one."""
    has_other_article = given.article and expected.article and given.article != expected.article
    if has_other_article or not given.parts:
        return Verdict.WRONG
    return max(map(_compared_part, given.parts, expected.parts))


def _compared_part(given: str, expected: str) -> Verdict:
    if given == expected:
        return Verdict.RIGHT
    if expected[0].isdecimal():
        return Verdict.RIGHT if values_of(given) & values_of(expected) else Verdict.WRONG
    # Folding keeps the ñ apart from the n.
    return Verdict.SLIP_OF_ACCENT if fold(given) == fold(expected) else Verdict.SLIP_OF_SPELLING


def _sound_of(part: str, language: str) -> str:
    """Returns a rough phonetic spelling of a word, so that "vaca" and "baca" give the same text.

    All numbers give the same text, since they are compared by their value.
    """
    if part[0].isdecimal():
        return "0"
    word = fold(part)
    if not language.startswith("es"):
        return re.sub(r"(.)\1", r"\1", word)
    for pattern, sound in _SPANISH_SOUNDS:
        word = pattern.sub(sound, word)
    return word
