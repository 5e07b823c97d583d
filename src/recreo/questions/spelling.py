"""Misspells Spanish words as pupils do, and makes exercises of choosing the right spelling."""

import re
from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from functools import cache
from itertools import islice

from recreo.core.i18n import N_, _
from recreo.core.text import without_accent
from recreo.questions.asking import clue_of
from recreo.questions.question import Question, QuestionKind
from recreo.questions.vocabulary import built_in_themes, listed_words

_MOST_WRONG = 3
HOW_IS_IT_SPELT = N_("¿Cómo se escribe?")
_BEFORE_E_OR_I = "(?=[eiéí])"


class Trap(StrEnum):
    """A common kind of spelling mistake in Spanish, such as confusing b and v."""

    B_V = "b-v"
    S_C_Z = "s-c-z"
    G_J = "g-j"
    LL_Y = "ll-y"
    H = "h"
    ACCENT = "accent"

    @property
    def caption(self) -> str:
        return _(_CAPTIONS[self])


_CAPTIONS = {
    Trap.B_V: N_("b o v"),
    Trap.S_C_Z: N_("s, c o z"),
    Trap.G_J: N_("g o j"),
    Trap.LL_Y: N_("ll o y"),
    Trap.H: N_("con h o sin h"),
    Trap.ACCENT: N_("la tilde"),
}
# Each pattern is what the word has, and its text what a pupil writes instead.
_SLIPS = {
    Trap.B_V: (("b", "v"), ("v", "b")),
    Trap.S_C_Z: (
        *((f"s{_BEFORE_E_OR_I}", "c"), ("s(?=[aouáóú])", "z")),
        *((f"c{_BEFORE_E_OR_I}", "s"), ("z", "s")),
    ),
    Trap.G_J: ((f"g{_BEFORE_E_OR_I}", "j"), (f"j{_BEFORE_E_OR_I}", "g")),
    Trap.LL_Y: (("ll", "y"), ("y(?=[aeouáéóú])", "ll")),
    Trap.H: (("(?<![cs])h", ""), ("^(?=[aeiouáéíóú])", "h")),
    Trap.ACCENT: tuple((vowel, without_accent(vowel)) for vowel in "áéíóú"),
}


def spelling_question(
    word: Question, traps: Collection[Trap], others: Collection[str] = ()
) -> Question | None:
    """Returns a question that asks to pick a word's right spelling from among misspellings.

    Returns None if none of the `traps` applies to the word. If the word has no hint or picture,
    misspellings that are real words ("tuvo" for "tubo") are not offered, since they would be right
    too. `others` adds the theme's own words, in lower case, to the known real words.
    """
    if word.kind is not QuestionKind.WORD or re.search(r"[/(]", word.answer):
        return None
    clue, accepted = clue_of(word), {answer.lower() for answer in word.answers}
    accepted.update(listed_words("variants.txt"))
    wrong = (text for text in _misspellings(word.answer, traps) if text.lower() not in accepted)
    if not (clue or word.picture):
        # Without its accent, a word like "compró" is nearly always another form of its verb.
        other_tense = re.sub("[éó]$", lambda found: without_accent(found[0]), word.answer)
        wrong = (
            text for text in wrong if text != other_tense and not _is_a_word(text.lower(), others)
        )
    if not (options := tuple(islice(dict.fromkeys(wrong), _MOST_WRONG))):
        return None
    return word._replace(
        kind=QuestionKind.CHOICE,
        prompt=" · ".join(filter(None, (clue.rstrip("."), _(HOW_IS_IT_SPELT)))),
        answers=word.answers[:1],
        options=(word.answer, *options),
        translation="",
        example="",
    )


def spelling_questions(words: Iterable[Question], traps: Collection[Trap]) -> list[Question]:
    words = list(words)
    known = {word.answer.lower() for word in words}
    made = (spelling_question(word, traps, known) for word in words)
    return [question._replace(id="") for question in made if question]


def _misspellings(word: str, traps: Collection[Trap]) -> Iterator[str]:
    for trap in (known for known in Trap if known in traps):
        for pattern, slip in _SLIPS[trap]:
            for found in re.finditer(pattern, word, re.IGNORECASE):
                start, rest = word[: found.start()], word[found.end() :]
                if word[found.start()].isupper():
                    yield start + (slip + rest[:1]).capitalize() + rest[1:]
                else:
                    yield start + slip + rest


def _is_a_word(text: str, others: Collection[str]) -> bool:
    return text in others or text in _known_words()


@cache
def _known_words() -> set[str]:
    spanish = (theme for theme in built_in_themes() if theme.language == "es")
    return {
        *listed_words("homophones.txt"),
        *(word.key for theme in spanish for word in theme.words),
    }
