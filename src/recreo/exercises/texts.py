"""Words the feedback, progress and summary that a pupil sees while practising, in the desktop
window or in a browser.
"""

from recreo.core.i18n import _, ngettext
from recreo.core.text import some_of
from recreo.exercises.answers import Way
from recreo.exercises.practice import Exercise, Practice
from recreo.exercises.review import Memory, ReviewStatus
from recreo.questions.asking import Response
from recreo.questions.judge import Verdict
from recreo.questions.question import QuestionKind, is_digest
from recreo.questions.texts import solution_of, title_of
from recreo.questions.vocabulary import Theme

_SHORTEST_STREAK = 3


def streak_of(practice: Practice) -> str:
    in_a_row = _("¡{count} seguidas!").format(count=practice.streak)
    return in_a_row if practice.streak >= _SHORTEST_STREAK else ""


def is_solved_by_showing(exercise: Exercise) -> bool:
    """Returns whether an exercise's right answer must be shown on its options, not told
    in a message.

    That is so when it is a photo, or when the options must be put in order or matched.
    """
    return exercise.asking.response is Response.ARRANGE or is_digest(exercise.question.answer)


def feedback_on(exercise: Exercise, verdict: Verdict) -> str:
    question = exercise.items[0].question
    is_marked = is_solved_by_showing(exercise)
    headlines = {
        Verdict.RIGHT: _("✓ ¡Muy bien!"),
        Verdict.SLIP_OF_ACCENT: _("¡Casi! Fíjate en la tilde: {answer}"),
        Verdict.SLIP_OF_SPELLING: _("¡Casi! Se escribe así: {answer}"),
        Verdict.WRONG: _("✗ Mira cómo era.") if is_marked else _("✗ La respuesta es: {answer}"),
    }
    lines = [headlines[verdict].format(answer=solution_of(exercise.question))]
    if exercise.way is not Way.MATCH:
        is_teaching = question.kind is QuestionKind.WORD and verdict is not Verdict.RIGHT
        lines += [question.explanation, question.example if is_teaching else ""]
    return "\n".join(filter(None, lines))


def summary_of(practice: Practice) -> str:
    hard = [title_of(item.question) for item in practice.items if item.misses]
    lines = [
        _("{right} de {total} sin ningún fallo. Tu mejor racha: {streak}.").format(
            right=len(practice.items) - len(hard),
            total=len(practice.items),
            streak=practice.best_streak,
        )
    ]
    if hard:
        names = some_of(hard, 4, lambda title: title.removesuffix("."))
        lines.append(_("Te costaron, y ya las tienes: {names}.").format(names=names))
    if count := practice.left_out:
        unheard = ngettext(
            "Falta {count} que se escucha: hazla en un equipo con sonido.",
            "Faltan {count} que se escuchan: hazlas en un equipo con sonido.",
            count,
        )
        lines.append(unheard.format(count=count))
    return "\n".join(lines)


def progress_in(theme: Theme, memory: Memory) -> str:
    met = theme.questions if theme.id in memory.theme_ids else ()
    states = [state for question in met if (state := memory.state_of(theme.id, question.id))]
    learnt = sum(state.status is ReviewStatus.LEARNT for state in states)
    text = _("Vistas: {seen} de {total} · Aprendidas: {learnt}")
    return text.format(seen=len(states), total=len(theme.questions), learnt=learnt)
