"""How a question and its answers are put in one line, for lists, grids and keys."""

from recreo.core.i18n import _, ngettext
from recreo.questions.asking import asking_of
from recreo.questions.question import Question, QuestionKind, is_digest


def question_count(count: int) -> str:
    return ngettext("{count} pregunta", "{count} preguntas", count).format(count=count)


def title_of(question: Question) -> str:
    """Names a question for its teacher: a word by itself, and any other by its prompt."""
    if question.kind is QuestionKind.WORD and question.answer:
        return question.answer
    return question.prompt or solution_of(question)


def wording_of(question: Question) -> str:
    """Returns what the pupil was asked."""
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
    """Shows an answer to the question, which has a line for each option that was picked."""
    if question.kind in (QuestionKind.WORD, QuestionKind.NUMBER) or not given:
        return given
    picked = [option_in_words(question, each) for each in given.split("\n")]
    if question.kind is QuestionKind.MATCH:
        picked = [f"{cue} → {each}" for cue, each in zip(question.cues, picked, strict=False)]
    return (" → " if question.kind is QuestionKind.ORDER else "; ").join(picked)


def option_in_words(question: Question, option: str) -> str:
    if is_digest(option) and option in question.options:
        return _("Imagen {number}").format(number=question.options.index(option) + 1)
    return _(option) if question.kind is QuestionKind.TRUE_FALSE else option


def left_out_as_no_words(count: int) -> str:
    """Says how many questions a game of letters cannot use, if there are any."""
    message = ngettext(
        "Queda fuera {count} pregunta cuya respuesta no es una palabra.",
        "Quedan fuera {count} preguntas cuya respuesta no es una palabra.",
        count,
    )
    return message.format(count=count) if count else ""
