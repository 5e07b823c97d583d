"""Builds an `Asking`: the part of a question that a pupil sees.

An `Asking` does not say which answer is right, so it is safe to send to any computer or phone.
"""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from recreo.core.i18n import _
from recreo.core.text import fold
from recreo.questions.clues import GAP, can_fill_a_gap, clue_for, says_something
from recreo.questions.question import FALSE, TRUE, Question, QuestionKind, is_digest

_MOST_OPTIONS = 26  # Each has a letter.
_ABOUT_THE_OTHERS = re.compile(
    r"(todas|todos|ninguna|ninguno|ambas|all|none|both)\b.*(anteriores|correctas?|above)"
)
_EITHER_OR = re.compile(rf"{GAP},? (o|u|or) | (o|u|or) (\w{{1,3}} )?{GAP}")


class Response(StrEnum):
    """The way in which a pupil answers a question, such as typing text or picking one option.

    An answer that consists of several options is stored with one option on each line.
    """

    TEXT = "text"
    NUMBER = "number"
    ONE = "one"
    TRUE_OR_FALSE = "true_or_false"
    SEVERAL = "several"
    ARRANGE = "arrange"  # An option is put beside each cue, or with no cues all are put in order.


@dataclass(frozen=True)
class Asking:
    """A question as the pupil sees it: its clue, media and options, without the right answer."""

    clue: str
    picture: str = ""
    recording: str = ""
    response: Response = Response.TEXT
    options: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    unit: str = ""

    def __post_init__(self) -> None:
        if len(self.options) > _MOST_OPTIONS or len(self.cues) > len(self.options):
            raise ValueError(self.options)

    @property
    def is_only_heard(self) -> bool:
        return bool(self.recording) and not (says_something(self.clue) or self.picture)

    @property
    def digests(self) -> list[str]:
        return list(filter(is_digest, (self.picture, self.recording, *self.options)))

    @property
    def slots(self) -> tuple[str, ...]:
        """The labels of the boxes that a pupil fills with options in a matching or
        ordering question.

        They are the texts to be matched, or else "1.", "2." and so on.
        """
        return self.cues or tuple(f"{number}." for number in range(1, len(self.options) + 1))

    @property
    def instruction(self) -> str:
        """A short sentence that tells the pupil how to answer, or "" if the question's
        text is enough.
        """
        if self.response is Response.ARRANGE:
            return _("Une cada una con su pareja.") if self.cues else _("Ponlas en orden.")
        if self.response is Response.SEVERAL:
            return _("Marca todas las correctas.")
        if self.clue:
            return ""
        return _("¿Qué es esto?") if self.picture else _("¿Qué oyes?") if self.recording else ""

    def caption_of(self, option: str) -> str:
        return _(option) if self.response is Response.TRUE_OR_FALSE else option

    @property
    def keeps_its_order(self) -> bool:
        """Whether the options must not be shuffled.

        That is so for true or false, and when an option refers to the others, as "Todas las
        anteriores" does.
        """
        is_picked = self.response in (Response.ONE, Response.SEVERAL)
        return self.response is Response.TRUE_OR_FALSE or (
            is_picked and _have_an_order(self.options)
        )

    def shuffled(self, random: Random) -> "Asking":
        if self.keeps_its_order:
            return self
        return replace(self, options=tuple(random.sample(self.options, len(self.options))))


def asking_of(question: Question) -> Asking:
    """Returns the part of a question that a pupil sees.

    The options are sorted alphabetically, because the teacher's order may give the answer away,
    unless one of them refers to the others.
    """
    asking = Asking(clue_of(question), question.picture, question.recording)
    match question.kind:
        case QuestionKind.WORD:
            return asking
        case QuestionKind.NUMBER:
            return replace(asking, response=Response.NUMBER, unit=question.unit)
        case QuestionKind.TRUE_FALSE:
            return replace(asking, response=Response.TRUE_OR_FALSE, options=(TRUE, FALSE))
        case QuestionKind.ORDER | QuestionKind.MATCH:
            cues = question.cues if question.kind is QuestionKind.MATCH else ()
            options = (*question.answers, *(question.wrong_options if cues else ()))
            return replace(
                asking, response=Response.ARRANGE, options=(*sorted(options),), cues=cues
            )
    options = question.options if _have_an_order(question.options) else (*sorted(question.options),)
    response = Response.ONE if question.kind is QuestionKind.CHOICE else Response.SEVERAL
    return replace(asking, response=response, options=options)


def shuffled_asking(question: Question, random: Random) -> Asking:
    """Returns the part of a question that a pupil sees, with the options shuffled.

    If shuffling happens to solve an ordering or matching question, the options are reversed.
    """
    asking = asking_of(question).shuffled(random)
    if (
        asking.response is Response.ARRANGE
        and asking.options[: len(question.answers)] == question.answers
    ):
        return replace(asking, options=asking.options[::-1])
    return asking


def clue_of(question: Question) -> str:
    """Returns the text that a pupil is shown for a question, which is normally its prompt.

    For a word, the answer is blanked out of the prompt. If no text is left, the word's translation
    is used, or else its example sentence with a gap.
    """
    if question.kind is not QuestionKind.WORD:
        return question.prompt
    for text in (question.prompt, question.translation):
        if text and says_something(clue := blanked(question, text)):
            return clue
    return example_with_gap(question)


def needs_its_photo(question: Question) -> bool:
    """Says whether a question may mean nothing without its photo, as "¿Qué figura ves?" does."""
    return is_digest(question.picture) and "?" in question.prompt


def example_with_gap(question: Question) -> str:
    """Returns a word's example with a gap for the word, or "" if the word would not fit the gap."""
    example = question.example
    fits = example and any(can_fill_a_gap(answer, example) for answer in question.answers)
    gapped = blanked(question, example) if fits else ""
    return gapped if GAP in gapped and says_something(gapped) else ""


def blanked(question: Question, text: str) -> str:
    """Returns `text` with the question's answers replaced by gaps.

    An either-or question, such as "¿Marte o Júpiter?", must show its answer and is left unchanged.
    """
    clue = text
    for answer in question.answers:
        clue = clue_for(answer, clue)
    return text if "?" in text and _EITHER_OR.search(clue) else clue


def speaks_of_the_others(option: str) -> bool:
    return _ABOUT_THE_OTHERS.match(fold(option)) is not None


def _have_an_order(options: tuple[str, ...]) -> bool:
    return any(map(speaks_of_the_others, options))
