"""A short quiz that finds a pupil's level in a language, so that they start on words of that level.

The level is stored in their preferences. The answers are not stored, because a hard word that was
asked only to find the level should not come back for review.
"""

from collections.abc import Mapping, Sequence
from random import Random

from recreo.exercises.ways import choice_of_meanings
from recreo.questions.question import Question
from recreo.questions.vocabulary import Theme, is_built_in

TOP_LEVEL = 3
# The quiz skips these themes, as it skips proper names: they show where a pupil lives more than how
# many words they know.
_REGIONAL = ("Fauna de América", "Frutas", "Historia", "Música y baile", "Sabores de América")
_TO_PASS, _TO_FAIL = 3, 2  # Picking at random passes a level one time in twenty.


def level_preference(language: str) -> str:
    return f"ahorcado.level.{language}"


def level_in(theme: Theme, preferences: Mapping[str, str]) -> int:
    """Returns the level of word difficulty at which the pupil should start a theme.

    It is the level that the placement quiz stored in their preferences for the theme's language. It
    is 1 if there is none, and for a teacher's own theme.
    """
    stored = preferences.get(level_preference(theme.language))
    levels = range(1, TOP_LEVEL + 1) if is_built_in(theme) else ()
    return next((level for level in levels if str(level) == stored), 1)


class Placement:
    """The quiz that finds a pupil's level, by asking what words of the next level mean.

    Three right answers raise `level`. Two wrong answers at one level, or reaching the top level,
    end the quiz, and then `question` is None.
    """

    def __init__(self, themes: Sequence[Theme], language: str, random: Random) -> None:
        self.language, self.level, self.answered = language, 1, 0
        fair = (theme for theme in themes if is_built_in(theme) and theme.name not in _REGIONAL)
        self._themes = [theme for theme in fair if theme.language == language]
        self._random = random
        self._asked: set[str] = set()
        self._right = self._wrong = 0
        self.question = self._next_question()

    def answer(self, given: str) -> bool:
        """Takes the answer to `question`, moves on, and returns whether it was right."""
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
        """Returns a question on a new word of the next level, or None if none is left.

        The wrong options are meanings from the word's own theme, so that their subject gives
        nothing away.
        """
        for theme in self._random.sample(self._themes, len(self._themes)):
            words = self._random.sample(theme.questions, len(theme.questions))
            for word in words:
                is_fit = word.level == self.level + 1 and word.answer.islower()
                if is_fit and word.answer not in self._asked:
                    self._asked.add(word.answer)
                    if question := choice_of_meanings(word, words):
                        return question
        return None
