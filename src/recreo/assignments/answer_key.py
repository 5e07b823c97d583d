"""Decides whether an answer to a test is right.

If the teacher has accepted or rejected the answer, her decision counts. Otherwise the judge in
`recreo.questions.judge` compares it with the question's answers.
"""

from collections.abc import Container, Iterable
from functools import cache, cached_property

from sqlalchemy import Connection, bindparam, select

from recreo.assignments import old_verdicts
from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Questions
from recreo.assignments.tables import ACCEPTED_ANSWERS, accepted_answers
from recreo.questions.judge import (
    Parts,
    Verdict,
    accepted_sounds,
    as_judged,
    sounds_of,
    verdict_on,
)
from recreo.questions.question import QuestionKind

_DECISIONS = select(*accepted_answers.c["answer", "is_accepted", "is_rejected"]).filter_by(
    assignment_id=bindparam("test")
)


class AnswerKey:
    """Marks the answers to one test, following any that the teacher has accepted or rejected.

    Her decisions are read once, when the key is made. In every method, `place` is the index of a
    question in the test, and `typed` is a pupil's answer to it.
    """

    def __init__(self, connection: Connection, assignment: Assignment, test: Questions) -> None:
        self._assignment, self._test = assignment, test
        decisions = connection.execute(_DECISIONS, {"test": assignment.id}).all()
        self._accepted = {decision.answer for decision in decisions if decision.is_accepted}
        self._rejected = {decision.answer for decision in decisions if decision.is_rejected}
        self._known_verdict = cache(self._verdict)  # A class repeats its answers.

    def is_right(self, place: int, typed: str, *, is_old: bool = False) -> bool:
        """Says whether `typed` counts as a right answer to the question at index `place`.

        Pass `is_old` for an answer that was typed in Recreo 0.1.0, so that it is judged by that
        version's rule.
        """
        return self._known_verdict(place, typed, is_old)

    def count_right(self, answers: Iterable[tuple[int, str]], old_places: Container[int]) -> int:
        """Counts how many of a pupil's answers, given as (question index, text), are right.

        `old_places` has the indexes of the questions that were answered in Recreo 0.1.0.
        """
        verdict, total = self._known_verdict, len(self._test.questions)
        return sum([verdict(n, typed, n in old_places) for n, typed in answers if n < total])

    def _verdict(self, place: int, typed: str, is_old: bool) -> bool:
        key = (self._accepted or self._rejected) and self._key_of(place, typed)
        if key and (key in self._accepted or key in self._rejected):
            return key in self._accepted
        if not is_old:
            return self._is_judged_right(place, typed)
        word, accents_count = self._test.questions[place].answer, self._assignment.accents_count
        return old_verdicts.was_right(
            place, typed, word, self._accepted, accents_count=accents_count
        )

    def is_the_answer_itself(self, place: int, typed: str) -> bool:
        """Says whether `typed` is the question's main answer, which the teacher cannot reject."""
        question = self._test.questions[place]
        own = question.answer if question.kind is QuestionKind.WORD else "\n".join(question.answers)
        return self._key_of(place, typed) == self._key_of(place, own)

    def could_be_added(self, place: int, typed: str) -> bool:
        """Says whether the teacher can add `typed` to the question's answers for future tests.

        That is so when the question asks for a word, and she has accepted `typed` in this test.
        """
        is_word = self._test.questions[place].kind is QuestionKind.WORD
        return is_word and self._key_of(place, typed) in self._accepted

    def decide(self, connection: Connection, place: int, typed: str, *, is_right: bool) -> None:
        """Stores that the teacher accepts or rejects an answer, for every pupil who gave it.

        If she reverses her earlier decision and so agrees with the automatic verdict, the decision
        is cleared. The answer then follows the test's rules again, even if she later changes
        whether accents count.
        """
        key = self._key_of(place, typed)
        takes_back = key in (self._rejected if is_right else self._accepted)
        is_decided = not (takes_back and self._is_judged_right(place, typed) == is_right)
        change = {
            "assignment_id": self._assignment.id,
            "answer": key,
            "is_accepted": is_decided and is_right,
            "is_rejected": is_decided and not is_right,
        }
        ACCEPTED_ANSWERS.edit(connection, [change])

    def _is_judged_right(self, place: int, typed: str) -> bool:
        test, question = self._test, self._test.questions[place]
        if (
            question.kind is QuestionKind.WORD
            and sounds_of(typed, test.language) not in self._sounds
        ):
            return False
        # Words with one clue accept each other's answers, which is slow to check.
        return self._counts_as_right(verdict_on(question, typed, test.language)) or (
            self._counts_as_right(verdict_on(question, typed, test.language, test.questions))
        )

    @cached_property
    def _sounds(self) -> set[Parts]:
        """The phonetic spellings of every accepted answer to this test's word questions."""
        words = (word for word in self._test.questions if word.kind is QuestionKind.WORD)
        return accepted_sounds(
            (text for word in words for text in word.answers), self._test.language
        )

    def _counts_as_right(self, verdict: Verdict) -> bool:
        return verdict.is_right(
            accents_count=self._assignment.accents_count,
            spelling_counts=self._assignment.spelling_counts,
        )

    def _key_of(self, place: int, typed: str) -> str:
        """Returns the text under which the teacher's decision about an answer is stored.

        Typed words and numbers are normalised first, so that "Gato" and "gato" share a decision.
        Picked options are not, since two options may differ only in a capital or a comma.
        """
        match self._test.questions[place].kind:
            case QuestionKind.WORD | QuestionKind.NUMBER:
                typed = as_judged(typed)
            case QuestionKind.MULTIPLE:
                typed = "\n".join(sorted(set(typed.split("\n"))))
        return f"{place} {typed}"
