"""Finds a pupil's level in a language from a few words, so that their paths start there.

The level is kept among their preferences. The answers are not kept: a hard word that was only
a probe should not come back in Repaso.
"""

from collections.abc import Mapping, Sequence
from random import Random

from recreo.exercises.ways import choice_of_meanings
from recreo.questions.question import Question
from recreo.questions.vocabulary import Theme, is_built_in

TOP_LEVEL = 3
# These, like proper names, tell where a pupil lives more than what they know.
_REGIONAL = ("Fauna de América", "Frutas", "Historia", "Música y baile", "Sabores de América")
_TO_PASS, _TO_FAIL = 3, 2  # Picking at random passes a level one time in twenty.


def level_preference(language: str) -> str:
    return f"ahorcado.level.{language}"


def level_in(theme: Theme, preferences: Mapping[str, str]) -> int:
    """Returns the level at which the pupil starts a theme. A teacher's own starts at its first."""
    stored = preferences.get(level_preference(theme.language))
    levels = range(1, TOP_LEVEL + 1) if is_built_in(theme) else ()
    return next((level for level in levels if str(level) == stored), 1)


class Placement:
    """Asks what words of the next level mean, until the pupil fails one level or passes all."""

    def __init__(self, themes: Sequence[Theme], language: str, random: Random) -> None:
        self.language, self.level, self.answered = language, 1, 0
        fair = (each for each in themes if is_built_in(each) and each.name not in _REGIONAL)
        self._themes = [each for each in fair if each.language == language]
        self._random = random
        self._asked: set[str] = set()
        self._right = self._wrong = 0
        self.question = self._next_question()

    def answer(self, given: str) -> bool:
        """Returns whether it was right, and moves `question` on to the next one, or to None."""
        if self.question is None:
            return False
        is_right = given == self.question.answer
        self.answered += 1
        self._right, self._wrong = self._right + is_right, self._wrong + (not is_right)
        if self._right == _TO_PASS:
            self.level, self._right, self._wrong = self.level + 1, 0, 0
        is_over = self._wrong == _TO_FAIL or self.level == TOP_LEVEL
        self.question = None if is_over else self._next_question()
        return is_right

    def _next_question(self) -> Question | None:
        """Takes the wrong meanings from the word's own theme, so that the subject tells nothing."""
        for theme in self._random.sample(self._themes, len(self._themes)):
            words = self._random.sample(theme.questions, len(theme.questions))
            for word in words:
                is_fit = word.level == self.level + 1 and word.answer.islower()
                if is_fit and word.answer not in self._asked:
                    self._asked.add(word.answer)
                    if question := choice_of_meanings(word, words):
                        return question
        return None
