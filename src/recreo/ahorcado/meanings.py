"""The quiz that shows a meaning and asks the pupil to type its word.

It follows a hangman round on one of a theme's steps (sets of about five words), and it is also the
review of due words ("Repaso"). Each word gets at most two exercises, and no second tries.

Most stars and all gold stickers come from it, because a word can be guessed letter by letter
without being known.
"""

from collections.abc import Sequence
from random import Random
from uuid import uuid4

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.text import fold
from recreo.exercises.answers import LAST_WAYS, Way
from recreo.exercises.practice import Exercise, Item, Practice
from recreo.pupils.identity import Player
from recreo.questions.asking import blanked, shuffled_asking
from recreo.questions.distractors import as_a_choice
from recreo.questions.judge import Verdict, answers_to, judge, verdict_on
from recreo.questions.question import Question, QuestionKind
from recreo.questions.vocabulary import Theme, Word

MOST_AFTER_A_ROUND = 8
_MOST_WARM_UPS = 5


class MeaningGame(Practice):
    """A quiz that shows each word's meaning once, and has the pupil type the word.

    With `warms_up`, the first five words get an easy exercise beforehand. A wrong accent is a miss
    only if `accents_count` is set.
    """

    def __init__(
        self,
        database: Database,
        pupil: Player,
        words: Sequence[tuple[Theme, Word]],
        random: Random,
        *,
        warms_up: bool,
        accents_count: bool,
    ) -> None:
        self.words = {
            (theme.id, word): (theme, word) for theme, word in words if word.id in theme.by_id
        }
        # The right options of one question are several words, and it is asked once.
        found = {(theme.id, word.id): _item_of(theme, word) for theme, word in self.words.values()}
        items = list(found.values())
        self._warm_ups = _MOST_WARM_UPS if warms_up else 0
        self._accents_count = accents_count
        # For each word that has been asked so far, whether the pupil recalled it.
        self.results: dict[Word, bool] = {}
        super().__init__(database, pupil, uuid4(), items, random)

    def words_of(self, item: Item) -> list[Word]:
        pairs = self.words.values()
        return [
            word for theme, word in pairs if theme is item.theme and word.id == item.question.id
        ]

    def problem_with(self, given: str) -> str:
        """Returns a "try again" message if the answer is another word that fits the clue equally.

        Such an answer does not count as a miss. For any other answer it returns "".
        """
        if (exercise := self.exercise) is None or exercise.way not in LAST_WAYS:
            return ""
        theme, word = exercise.items[0].theme, exercise.items[0].question
        if word.kind is not QuestionKind.WORD or self.passes(
            verdict_on(word, given, theme.language)
        ):
            return ""
        if exercise.way is Way.UNSCRAMBLE:
            letters = sorted(fold(word.answer))
            others = [other.text for other in theme.words if sorted(fold(other.text)) == letters]
        else:
            others = answers_to(word, theme.questions)
        is_as_good = self.passes(judge(given, others, theme.language))
        return _("Esa también vale, pero busco otra.") if is_as_good else ""

    def passes(self, verdict: Verdict) -> bool:
        return verdict.is_right(accents_count=self._accents_count)

    @property
    def can_offer_options(self) -> bool:
        return self._with_options() is not None

    def offer_options(self) -> None:
        """Turns the current exercise from typing the word into picking it among options.

        It stores a miss first, since picking a word does not show that the pupil could recall it.
        """
        if self.exercise and (easier := self._with_options()):
            # A miss is stored first, so that leaving after seeing the options gains nothing.
            self._store(self.exercise, [""], [False])
            self.exercise = easier

    def _with_options(self) -> Exercise | None:
        """Returns the current typing exercise as multiple choice, or None if that is impossible."""
        if (exercise := self.exercise) is None or exercise.way is not Way.AS_WRITTEN:
            return None
        theme, question = exercise.items[0].theme, exercise.question
        choice = as_a_choice(question, theme.questions, theme.language, self._random)
        if choice is question:
            return None
        asking = shuffled_asking(choice, self._random)
        return Exercise(Way.CHOOSE_ANSWER, exercise.items, choice, asking)

    def _steps_to_ask(self, item: Item, ladder: dict[Way, Question]) -> dict[Way, Question]:
        last = {way: _by_translation(ladder[way]) for way in ladder if way in LAST_WAYS}
        if not (self._warm_ups and item.question.kind is QuestionKind.WORD):
            return last
        self._warm_ups -= 1
        return {**self._warm_up(item, ladder), **last}

    def _warm_up(self, item: Item, ladder: dict[Way, Question]) -> dict[Way, Question]:
        """Chooses the easy exercise that a word gets before the pupil has to type it.

        It is picking the word's meaning, or picking the word to fill a sentence. `ladder` has the
        question for each way in which the word can be asked. `Practice` may later join several
        exercises of picking a meaning into one match of pairs.
        """
        theme = item.theme
        if Way.GAP in ladder and self._random.random() < 1 / 3:
            gap = ladder[Way.GAP]
            return {Way.GAP: as_a_choice(gap, theme.questions, theme.language, self._random)}
        return {way: ladder[way] for way in ladder if way is Way.CHOOSE_MEANING}

    def _move_on(self, item: Item, is_right: bool) -> None:
        """Finishes the word's current exercise, whether or not it was answered right.

        A word with an exercise left goes to the back of the queue, so all the easy exercises come
        before the first hard one.
        """
        way = next(iter(item.steps))
        del item.steps[way]
        if way in LAST_WAYS:
            was_typed = self.exercise is not None and self.exercise.way is way
            self.results |= dict.fromkeys(self.words_of(item), is_right and was_typed)
        self._queue.remove(item)
        if item.steps:
            self._queue.append(item)

    def _next_exercise(self) -> Exercise | None:
        self._matches_next = True
        return super()._next_exercise()


def _item_of(theme: Theme, word: Word) -> Item:
    """Returns the word's question and theme, as an entry for the quiz that asks words by meaning.

    A multiple-choice question with one right option becomes one to type, since picking the option
    could be luck.
    """
    question = theme.by_id[word.id]
    if question.kind is QuestionKind.CHOICE:
        question = question._replace(kind=QuestionKind.WORD)
    return Item(theme, question)


def _by_translation(question: Question) -> Question:
    """Returns the question with a foreign word's translation put at the start of its prompt.

    The question is left alone if the translation would give the answer away.
    """
    translation = question.translation
    if translation not in ("", question.prompt) and blanked(question, translation) == translation:
        return question._replace(prompt=f"«{question.translation}» {question.prompt}".strip())
    return question
