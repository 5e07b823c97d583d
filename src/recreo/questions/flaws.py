"""Checks whether questions are complete and answerable, and words the problem for the teacher."""

import re

from recreo.core.i18n import _
from recreo.core.text import quoted
from recreo.questions.asking import asking_of, clue_of
from recreo.questions.numbers import as_thousands, value_of
from recreo.questions.question import FALSE, TRUE, Question, QuestionKind
from recreo.questions.spelling import HOW_IS_IT_SPELT

MOST_OPTIONS = 6
MOST_TO_ARRANGE = 8


def flaw_of(question: Question) -> str:
    """Returns a message that says why a question cannot be asked, or "" if it can."""
    if question.kind is QuestionKind.WORD:
        return "" if question.answer else _("Falta la respuesta.")
    has_prompt = question.prompt or question.picture or question.recording
    if not has_prompt and question.kind is not QuestionKind.MATCH:
        return _("Falta la pregunta.")
    match question.kind:
        case QuestionKind.NUMBER:
            return _flaw_of_number(question)
        case QuestionKind.TRUE_FALSE:
            is_marked = question.answers in ((TRUE,), (FALSE,))
            return "" if is_marked else _("Falta decir si es verdadero o falso.")
        case QuestionKind.ORDER:
            is_enough = 3 <= len(question.answers) <= MOST_TO_ARRANGE and all(question.answers)
            return "" if is_enough else _("Hacen falta entre 3 y 8 cosas que ordenar.")
        case QuestionKind.MATCH:
            return _flaw_of_pairs(question)
    return _flaw_of_options(question)


def flaw_in_a_test(question: Question) -> str:
    """Returns a message that says why a question cannot be used in a test, or "" if it can.

    A test is stricter than a practice: a word needs a hint, a picture or a recording to ask it by.
    """
    if flaw := flaw_of(question):
        return flaw
    if question.kind is QuestionKind.WORD and as_thousands(question.answer):
        message = _("{number} valdrá como decimal y como miles. Usa el tipo «Número» para fijarlo.")
        return message.format(number=quoted(question.answer))
    is_bare = not (question.picture or question.recording or clue_of(question))
    if question.kind is not QuestionKind.WORD or not is_bare:
        return ""
    if question.prompt:
        return _("La pista es la propia respuesta, y en una prueba quedaría en blanco.")
    return _("Sin pista, imagen ni sonido, solo sirve para practicar.")


def caution_about(question: Question) -> str:
    """Returns a warning for the teacher about a valid question that may cause trouble, or ""."""
    if question.recording and asking_of(question).is_only_heard:
        return _("Solo se oye: no se podrá responder en papel ni en un equipo sin sonido.")
    if question.kind is QuestionKind.WORD and re.fullmatch(r"[^\W\d]+, [^\W\d]+", question.answer):
        message = _("Habrá que escribir {answer} entera. Si vale cualquiera, sepáralas con «/».")
        return message.format(answer=quoted(question.answer))
    if question.prompt == _(HOW_IS_IT_SPELT) and question.wrong_options and not question.picture:
        return _("No tiene pista: revisa que ninguna otra opción sea también una palabra.")
    if question.kind is QuestionKind.CHOICE and (value := value_of(question.answer)) is not None:
        for option in question.wrong_options:
            if value_of(option) == value:
                return _("{option} vale lo mismo que la correcta.").format(option=quoted(option))
    return ""


def warning_about(question: Question) -> str:
    """Returns why a question gets a ⚠ in the teacher's lists, or "" if it gets none."""
    return flaw_in_a_test(question) or caution_about(question)


def _flaw_of_number(question: Question) -> str:
    if not question.answer:
        return _("Falta la respuesta.")
    for text in filter(None, (question.answer, question.tolerance)):
        if value_of(text) is None:
            flaw = _("{text} no es un número, como 12, -3,5 o 3/4.").format(text=quoted(text))
            has_unit = re.search(r"\d ?[^\d\s.,/]", text)
            return f"{flaw} {_('La unidad va en su casilla.')}" if has_unit else flaw
        if (whole := as_thousands(text)) and not question.is_decimal:
            flaw = _("Falta decir si {text} son miles ({whole}) o un decimal.")
            return flaw.format(text=quoted(text), whole=whole)
    return ""


def _flaw_of_options(question: Question) -> str:
    if not 2 <= len(question.options) <= MOST_OPTIONS:
        return _("Hacen falta entre 2 y 6 opciones.")
    if not all(question.options):
        return _("Una opción está vacía.")
    if not question.answers or not set(question.answers) <= set(question.options):
        return _("Falta marcar la opción correcta.")
    if question.kind is QuestionKind.CHOICE and len(question.answers) > 1:
        return _("Tiene más de una opción correcta.")
    return _repetition_in(question.options)


def _flaw_of_pairs(question: Question) -> str:
    if len(question.cues) != len(question.answers) or not all((*question.cues, *question.answers)):
        return _("A una pareja le falta la mitad.")
    if not 2 <= len(question.cues) <= MOST_TO_ARRANGE or len(question.wrong_options) > MOST_OPTIONS:
        return _("Hacen falta entre 2 y 8 parejas.")
    return _repetition_in(question.cues)


def _repetition_in(texts: tuple[str, ...]) -> str:
    repeated = next((text for text in texts if texts.count(text) > 1), None)
    return "" if repeated is None else _("{text} está dos veces.").format(text=quoted(repeated))
