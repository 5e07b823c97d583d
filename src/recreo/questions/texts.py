"""Formats questions and answers as single lines of text, for lists, tables and answer keys."""

from recreo.core.i18n import _, ngettext
from recreo.questions.asking import asking_of
from recreo.questions.question import Question, QuestionKind, is_digest


def question_count(count: int) -> str:
    return ngettext("{count} pregunta", "{count} preguntas", count).format(count=count)


def title_of(question: Question) -> str:
    """Returns a label for a question in a teacher's list: a word itself, or else the prompt."""
    if question.kind is QuestionKind.WORD and question.answer:
        return question.answer
    return question.prompt or solution_of(question)


def wording_of(question: Question) -> str:
    """Returns the text that a pupil is shown for a question.

    That is its prompt or hint or, if it has none, an instruction such as "¿Qué es esto?".
    """
    asking = asking_of(question)
    return asking.clue or asking.instruction


def summary_of(question: Question) -> str:
    if question.kind is QuestionKind.WORD:
        parts = (question.answer, question.prompt or question.translation)
    else:
        parts = (question.prompt, solution_of(question))
    return " · ".join(filter(None, parts))


def solution_of(question: Question) -> str:
    if question.kind is QuestionKind.WORD:
        return " / ".join(question.answers)
    margin = question.tolerance and f"± {question.tolerance}"
    parts = (in_words(question, "\n".join(question.answers)), margin, question.unit)
    return " ".join(filter(None, parts))


def in_words(question: Question, given: str) -> str:
    """Formats a pupil's answer as one readable line. `given` has one picked option on each line."""
    if question.kind in (QuestionKind.WORD, QuestionKind.NUMBER) or not given:
        return given
    picked = [option_in_words(question, option) for option in given.split("\n")]
    if question.kind is QuestionKind.MATCH:
        picked = [f"{cue} → {option}" for cue, option in zip(question.cues, picked, strict=False)]
    return (" → " if question.kind is QuestionKind.ORDER else "; ").join(picked)


def option_in_words(question: Question, option: str) -> str:
    if is_digest(option) and option in question.options:
        return _("Imagen {number}").format(number=question.options.index(option) + 1)
    return _(option) if question.kind is QuestionKind.TRUE_FALSE else option


def left_out_as_no_words(count: int) -> str:
    """Returns a message that says that `count` questions were left out of a word game, worksheet or
    export, because their answers are not words.

    Returns "" if the count is 0.
    """
    message = ngettext(
        "Queda fuera {count} pregunta cuya respuesta no es una palabra.",
        "Quedan fuera {count} preguntas cuya respuesta no es una palabra.",
        count,
    )
    return message.format(count=count) if count else ""
