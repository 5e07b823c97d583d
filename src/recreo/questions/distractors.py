"""Turns a question with a typed answer into multiple choice, by finding wrong options for it."""

from collections.abc import Iterator, Sequence
from random import Random

from recreo.core.text import fold
from recreo.questions.asking import clue_of
from recreo.questions.flaws import MOST_OPTIONS
from recreo.questions.judge import Verdict, as_judged, share_a_clue, verdict_on
from recreo.questions.question import Question, QuestionKind

OPTIONS = 4
_MOST_COMPARED = 200


def as_a_choice(
    question: Question, others: Sequence[Question], language: str, random: Random
) -> Question:
    """Returns a word or number question as a multiple-choice question.

    The wrong options are the teacher's, if there are any. Otherwise a word gets similar-looking
    answers from `others`. A question of another kind, or one for which no wrong options are found,
    is returned unchanged.
    """
    if question.kind not in (QuestionKind.WORD, QuestionKind.NUMBER):
        return question
    own = question.wrong_options
    others = random.sample(others, min(len(others), _MOST_COMPARED))
    options = {as_judged(question.answer): question.answer}
    for text in own or _lookalikes(question, others, random):
        if len(options) == (MOST_OPTIONS if own else OPTIONS):
            break
        if verdict_on(question, text, language, others) is not Verdict.RIGHT:
            options.setdefault(as_judged(text), text)
    if len(options) < 2:
        return question
    texts = tuple(f"{text} {question.unit}".strip() for text in options.values())
    changes = {"prompt": clue_of(question), "answers": texts[:1], "options": texts, "unit": ""}
    return Question(**{**question._asdict(), **changes, "kind": QuestionKind.CHOICE})


def _lookalikes(word: Question, others: Sequence[Question], random: Random) -> Iterator[str]:
    clue = fold(clue_of(word))

    def unlikeness(other: Question) -> tuple[bool, float]:
        ending = word.answer[-1] != other.answer[-1]  # It would give away gender and number.
        length = abs(len(word.answer) - len(other.answer)) / 4
        level = abs(word.level - other.level) / 2
        return fold(other.answer) in clue, ending + length + level + random.uniform(0, 2)

    if word.kind is QuestionKind.WORD:
        words = (other for other in others if other.kind is QuestionKind.WORD and other.answer)
        distinct = (other for other in words if not share_a_clue(word, other))
        yield from (other.answer for other in sorted(distinct, key=unlikeness))
