"""The rules of dictation, in which the player hears a word and types it whole."""

from difflib import SequenceMatcher

from recreo.ahorcado.puzzle import Difficulty, GuessResult, Puzzle
from recreo.core.text import tidy
from recreo.questions.judge import Verdict, as_judged, judge
from recreo.questions.letters import Alphabet, is_letter
from recreo.questions.vocabulary import Theme, Word

ATTEMPTS = 3


class Dictation(Puzzle):
    """A puzzle in which each guess is the whole word, judged as in a test. Accents count."""

    def __init__(self, word: Word, theme: Theme, alphabet: Alphabet) -> None:
        super().__init__(word, theme, alphabet, Difficulty.NORMAL)
        self.total_attempts = ATTEMPTS
        self.starts_with_clue = True  # The hint tells apart words that sound the same.
        self._spelling = spelling_of(word.text)

    def guess(self, typed: str) -> GuessResult:
        if self.over or not spelling_of(typed):
            return GuessResult.IGNORED
        if as_judged(typed) in map(as_judged, self.tried):
            return GuessResult.REPEATED
        self.tried.append(tidy(typed))
        if self.won:
            return GuessResult.RIGHT
        self.hint_used = True  # From now on, the letters that were right are on show.
        return GuessResult.WRONG

    def risk(self, typed: str) -> GuessResult:
        return self.guess(typed)

    @property
    def guesses(self) -> str:
        return "\n".join(self.tried)

    @property
    def pattern(self) -> list[str | None]:
        """The word's characters, with None for each letter that the last answer missed."""
        shown = self._matched_in(self.tried[-1]) if self.tried else set()
        places = (place for place, sign in enumerate(self.word.text) if sign.isalnum())
        hidden = {place for number, place in enumerate(places) if number not in shown}
        return [
            None if place in hidden and is_letter(sign) else sign
            for place, sign in enumerate(self.word.text)
        ]

    @property
    def right(self) -> list[str]:
        return [answer for answer in self.tried if self._verdict_on(answer) is Verdict.RIGHT]

    @property
    def wrong(self) -> list[str]:
        return [answer for answer in self.tried if self._verdict_on(answer) is not Verdict.RIGHT]

    @property
    def letter_counts(self) -> tuple[int, int]:
        """How many letters were right over all the answers, and how many were tried.

        A right answer counts as the word's own letters, even if it was another accepted form.
        """
        answers = [*self.wrong, *(self.word.text for _each in self.right)]
        right = sum(len(self._matched_in(answer)) for answer in answers)
        lengths = (max(len(spelling_of(answer)), len(self._spelling)) for answer in answers)
        return right, sum(lengths)

    @property
    def won(self) -> bool:
        return bool(self.right)

    @property
    def missed_only_accents(self) -> bool:
        """Tells whether accents are all that was wrong with the last answer."""
        return self._verdict_on(self.tried[-1]) is Verdict.SLIP_OF_ACCENT

    def _verdict_on(self, answer: str) -> Verdict:
        return judge(answer, [self.word.text], self.theme.language)

    def _matched_in(self, answer: str) -> set[int]:
        """Returns the places, among the word's letters and digits, that the answer has right."""
        blocks = SequenceMatcher(None, self._spelling, spelling_of(answer)).get_matching_blocks()
        return {start + offset for start, _other, size in blocks for offset in range(size)}


def spelling_of(text: str) -> str:
    """Returns only the text's letters and digits, in lower case."""
    return "".join(sign.lower()[0] for sign in tidy(text) if sign.isalnum())
