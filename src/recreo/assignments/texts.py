"""The texts about assignments that the window and the terminal share."""

from collections.abc import Iterable, Sequence
from datetime import date
from fractions import Fraction

from recreo.assignments.assignment import Assignment
from recreo.assignments.board import Board, OwnWork
from recreo.assignments.cells import State, Work
from recreo.assignments.counting import Paper
from recreo.assignments.marking import Flag, Marking
from recreo.assignments.results import Result
from recreo.assignments.sitting import AnswerSheet
from recreo.assignments.tables import AFTER_CLOSING
from recreo.core.i18n import _, format_day, ngettext
from recreo.core.text import shortened, some_of
from recreo.pupils.identity import Player
from recreo.questions.asking import Response


def describe(assignment: Assignment) -> str:
    return " · ".join(
        (assignment.name, assignment.group or _("Toda la clase"), assignment.kind_name)
    )


def progress_of(work: Work) -> str:
    count = f"{work.finished}/{len(work.cells)}"
    if work.state is State.WORKING and work.finished == len(work.cells):
        count = _("Sin entregar")
    return {
        State.NOT_STARTED: _("Sin empezar"),
        State.WORKING: _("Otro intento") + f" · {count}" if work.is_retry else count,
        State.STUCK: _("Necesita ayuda") + f" · {count}",
        State.DONE: _("✓ Hecho"),
    }[work.state]


def status_of(own: OwnWork) -> str:
    """Returns the line under an assignment in a pupil's list, such as "Práctica · 3/10"."""
    assignment, work, has_results = own
    if own.is_due:
        parts = [f"{work.finished}/{len(work.cells)}"]
        if assignment.closes_on:
            parts.append(_("hasta el {day}").format(day=format_day(assignment.closes_on)))
    elif has_results:
        parts = [_("Mira tu nota")]
    else:
        parts = [_("¡Hecho!") if work.state is State.DONE else _("Cerrado")]
    return " · ".join((assignment.kind_name, *parts))


def rules_of(sheet: AnswerSheet) -> list[str]:
    rules = [
        _("Puedes saltar una pregunta, volver atrás y cambiar tus respuestas."),
        _("Al final las revisas todas, y entregas la prueba."),
        _("Si sales, tus respuestas quedan guardadas, y tu docente sabrá que saliste."),
    ]
    has_words = any(asking.response is Response.TEXT for asking in sheet.test.questions)
    return [*rules, rule_of_accents(sheet)] if has_words else rules


def rule_of_accents(sheet: AnswerSheet) -> str:
    counts = sheet.assignment.accents_count
    return _("Las tildes cuentan.") if counts else _("Las tildes no cuentan.")


def with_its_place(text: str, work: Work) -> str:
    """Returns `text`, followed by "en casa" if the pupil did the assignment at home."""
    return " · ".join(filter(None, (text, _("en casa") * work.is_from_home)))


def describe_flags(flags: Iterable[Flag]) -> str:
    return ", ".join(flag.caption for flag in flags)


def describe_paper(marking: Marking, paper: Paper) -> str:
    """Describes one set of a pupil's answers to a test, for the teacher to choose among several.

    It gives the number of right answers, the computer and the day.
    """
    first, total = paper.sittings[0], len(marking.cells_of(paper))
    computer = first.computer and _("equipo {name}").format(name=shortened(first.computer, 24))
    if paper.is_after_release:
        computer = _("con lo que llegó después de publicar las notas")
    elif first.computer == AFTER_CLOSING:
        computer = _("navegador")
    parts = (
        _("{right} bien de {total}").format(right=marking.right_in(paper), total=total),
        _("respondió {count}").format(count=len(paper.typed)) if len(paper.typed) < total else "",
        _("en casa") if paper.is_from_home else computer,
        format_day(date.fromisoformat(first.received_on or first.begun_on)),
        describe_flags([Flag.UNSIGNED]) if paper.is_unsigned and first.computer else "",
    )
    return " · ".join(filter(None, parts))


def describe_open_choices(board: Board, pupils: Sequence[Player]) -> str:
    """Names the pupils for whom the teacher has yet to choose between sets of answers to a test."""
    test, names = board.test, some_of([board.name_of(pupil) for pupil in pupils], 3)
    if not (test and pupils):
        return ""
    if all(Flag.AFTER_RELEASE in test.flags_of(pupil) for pupil in pupils):
        text = _("Llegaron respuestas de {names} después de publicar las notas. Aún no cuentan.")
    else:
        text = ngettext(
            "{names} la hizo más de una vez. Por ahora cuenta la que llegó primero.",
            "La hicieron más de una vez: {names}. Por ahora cuenta la que llegó primero.",
            len(pupils),
        )
    return text.format(names=names)


def state_counts(board: Board) -> str:
    names = {
        State.DONE: _("Terminaron"),
        State.WORKING: _("En camino"),
        State.STUCK: _("Necesitan ayuda"),
        State.NOT_STARTED: _("Sin empezar"),
    }
    counts = ((name, board.count(state)) for state, name in names.items())
    return " · ".join(f"{name}: {count}" for name, count in counts if count)


def server_is_silent() -> str:
    return _("El servidor de la clase no responde: puede haber resultados que aún no llegan.")


def standing_of(assignment: Assignment) -> str:
    """Returns an assignment's status for the teacher, such as "Borrador", "Abierto" or "Cerrado".

    It is empty for an assignment on paper and for a live game.
    """
    if assignment.content.kind in ("paper", "live"):
        return ""
    if assignment.is_draft:
        return _("Borrador")
    if assignment.opens_on and not assignment.has_opened():
        return _("Se abre el {day}").format(day=format_day(assignment.opens_on, "d MMM"))
    if assignment.is_released:
        return _("Notas publicadas")
    if assignment.is_closed():
        return _("Cerrado")
    if assignment.closes_on:
        return _("Abierto hasta el {day}").format(day=format_day(assignment.closes_on, "d MMM"))
    return _("Abierto")


def describe_giveaway(others: Sequence[Assignment]) -> str:
    """Returns a warning that releasing a test's marks would reveal answers of the `others`.

    The `others` are tests that pupils can still sit. With none, the warning is empty.
    """
    names = some_of([f"{test.name} ({test.group or _('Toda la clase')})" for test in others])
    text = _("Sus preguntas también están en pruebas que aún se pueden hacer: {names}.")
    return text.format(names=names) if others else ""


def describe_result(result: Result) -> str:
    if result.mark is None:
        return _("Esta prueba no cuenta para ti.")
    mark = _("Tu nota: {mark}").format(mark=result.scale.caption(Fraction(result.mark)))
    right = _("{right} bien de {total}").format(right=result.right, total=result.total)
    return mark if result.right is None else f"{mark} · {right}"


def describe_stays(count: int) -> str:
    """Returns the text that says how many times a pupil left a test and came back, or "" for 0."""
    text = ngettext("salió y volvió {count} vez", "salió y volvió {count} veces", count)
    return text.format(count=count) if count else ""


def describe_held_back(assignments: Iterable[Assignment]) -> str:
    """Warns the teacher that tests which open on a later day are not in the file for pupils.

    It is empty if none of the assignments is such a test.
    """
    names = some_of([assignment.name for assignment in assignments if assignment.is_test_for_later])
    text = _("Las pruebas que aún no se abren no van: {names}. Reparte otra vez cuando se abran.")
    return text.format(names=names) if names else ""
