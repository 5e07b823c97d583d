"""Defines `Question`, the one record that holds a question of any of the seven kinds.

A stored question may be unfinished, since the editor saves as the teacher types. `flaws.py` says
whether it can be asked, `asking.py` what a pupil sees of it, and `judge.py` whether an answer is
right.
"""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _
from recreo.core.text import printable, quoted, tidy

MAX_PROMPT_LENGTH = 1000  # An explanation and an example have this limit too.
MAX_OPTION_LENGTH = 250
MOST_IN_A_LIST = 20  # It bounds what is stored. `flaws.py` has the limits of what can be asked.
TRUE, FALSE = N_("Verdadero"), N_("Falso")


class QuestionKind(StrEnum):
    WORD = "word"
    NUMBER = "number"
    CHOICE = "choice"
    MULTIPLE = "multiple"
    TRUE_FALSE = "true_false"
    ORDER = "order"
    MATCH = "match"

    @property
    def caption(self) -> str:
        return _(_CAPTIONS[self])


_CAPTIONS = {
    QuestionKind.WORD: N_("Palabra"),
    QuestionKind.NUMBER: N_("Número"),
    QuestionKind.CHOICE: N_("Una opción"),
    QuestionKind.MULTIPLE: N_("Varias opciones"),
    QuestionKind.TRUE_FALSE: N_("Verdadero o falso"),
    QuestionKind.ORDER: N_("Ordenar"),
    QuestionKind.MATCH: N_("Unir parejas"),
}


class Question(NamedTuple):
    """One question of a theme, with its right answers.

    The meaning of `answers` depends on the kind: a word's accepted answers, a number's value, the
    right options, TRUE or FALSE, the items to order in their right order, or the partner of each of
    the `cues` in a matching question.

    `options` lists the options to pick from, including the right ones, in the teacher's order.

    A photo or a recording is given as the hash under which it is stored. An option may be a photo
    too.
    """

    kind: QuestionKind = QuestionKind.WORD
    prompt: str = ""
    answers: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    picture: str = ""  # It is a photo, an emoji, or a colour as #RRGGBB.
    recording: str = ""
    explanation: str = ""
    level: int = 1
    translation: str = ""  # `translation` and `example` are only for words.
    example: str = ""
    unit: str = ""  # This and the next three are only for numbers.
    tolerance: str = ""
    is_exact: bool = False  # If true, the form must match: 6/8 is wrong for 3/4.
    is_decimal: bool = False  # The teacher has said that a number such as 1.250 is not thousands.
    id: str = ""  # It is unique within the theme, and survives every edit.

    @property
    def answer(self) -> str:
        return self.answers[0] if self.answers else ""

    @property
    def wrong_options(self) -> tuple[str, ...]:
        return tuple(option for option in self.options if option not in self.answers)

    @property
    def offered(self) -> tuple[str, ...]:
        """Every option that a pupil may be shown for this question, right or wrong."""
        if self.kind is QuestionKind.TRUE_FALSE:
            return TRUE, FALSE
        is_arranged = self.kind in (QuestionKind.ORDER, QuestionKind.MATCH)
        return (*self.answers, *self.wrong_options) if is_arranged else self.options

    @property
    def digests(self) -> list[str]:
        """The hashes under which this question's photos and recording are stored in the
        database.
        """
        return list(filter(is_digest, (self.picture, self.recording, *self.options)))

    def with_wrong_options(self, wrong: tuple[str, ...]) -> "Question":
        return self._replace(options=(*self.answers[:1], *wrong) if wrong else ())

    def as_json(self) -> dict[str, Any]:
        """Returns the question as a dict for JSON, with only the fields that differ from their
        defaults.
        """
        return {name: value for name, value in self._asdict().items() if value != _DEFAULTS[name]}


_DEFAULTS = Question()._asdict()


def is_digest(text: str) -> bool:
    return len(text) == 32 and re.fullmatch("[0-9a-f]+", text) is not None


def question_from(fields: Mapping[str, Any]) -> Question:
    """Builds a question from the dict that `Question.as_json` returns.

    Invalid fields raise KeyError, TypeError or ValueError.
    """
    values = {}
    for name, value in dict(fields).items():
        kind = type(_DEFAULTS[name])
        if kind is tuple:
            is_valid = isinstance(value, list | tuple) and all(type(item) is str for item in value)
        else:
            is_valid = kind is QuestionKind or type(value) is kind
        if not is_valid:
            raise TypeError(name)
        values[name] = kind(value)
    return Question(**values)


def checked_question(question: Question) -> Question:
    """Returns the question with its texts normalised.

    Raises `RecreoError` if a text is too long, or if there are too many answers or options.
    """
    changes: dict[str, Any] = {}
    for name in ("prompt", "explanation", "example"):
        changes[name] = _checked_text(getattr(question, name), MAX_PROMPT_LENGTH)
    for name in ("picture", "recording", "translation", "unit", "tolerance"):
        changes[name] = _checked_text(getattr(question, name), MAX_OPTION_LENGTH)
    for name in ("answers", "options", "cues"):
        if len(texts := getattr(question, name)) > MOST_IN_A_LIST:
            message = _("Tiene más de {limit} respuestas u opciones.")
            raise RecreoError(message.format(limit=MOST_IN_A_LIST))
        changes[name] = tuple(_checked_text(text, MAX_OPTION_LENGTH) for text in texts)
    return question._replace(**changes)


def _checked_text(text: str, limit: int) -> str:
    if len(text := text and printable(tidy(text))) > limit:
        message = _("{text} pasa de {limit} caracteres.")
        raise RecreoError(message.format(text=quoted(text), limit=limit))
    return text
