"""What the window and the terminal both say about assignments."""

from collections.abc import Iterable
from datetime import date

from recreo.assignments.assignment import Assignment
from recreo.assignments.board import Board
from recreo.assignments.cells import State, Work
from recreo.assignments.counting import Paper
from recreo.assignments.marking import Flag, Marking
from recreo.core.clock import today
from recreo.core.i18n import _, format_day
from recreo.core.text import shortened


def describe(assignment: Assignment) -> str:
    return " · ".join(
        (assignment.name, assignment.group or _("Toda la clase"), assignment.kind_name)
    )


def progress_of(work: Work) -> str:
    count = f"{work.finished}/{len(work.cells)}"
    return {
        State.NOT_STARTED: _("Sin empezar"),
        State.WORKING: _("Otro intento") + f" · {count}" if work.is_retry else count,
        State.STUCK: _("Necesita ayuda") + f" · {count}",
        State.DONE: _("✓ Hecho"),
    }[work.state]


def describe_flags(flags: Iterable[Flag]) -> str:
    names = {
        Flag.SAT_AGAIN: _("la hizo más de una vez"),
        Flag.UNSIGNED: _("sin sus dibujos"),
        Flag.FROM_OLDER_RECREO: _("hecha con un Recreo anterior, que no guardaba quién entró"),
        Flag.LATE: _("llegó después del último día"),
    }
    return ", ".join(names[flag] for flag in flags)


def describe_paper(marking: Marking, paper: Paper) -> str:
    """Tells one of a pupil's papers from another, by its result, its computer and its day."""
    first, total = paper.sittings[0], len(marking.cells_of(paper))
    parts = (
        _("{right} bien de {total}").format(right=marking.right_in(paper), total=total),
        _("respondió {count}").format(count=len(paper.typed)) if len(paper.typed) < total else "",
        first.computer and _("equipo {name}").format(name=shortened(first.computer, 24)),
        format_day(date.fromisoformat(first.received_on or first.begun_on)),
        describe_flags([Flag.UNSIGNED]) if paper.is_unsigned and first.computer else "",
    )
    return " · ".join(filter(None, parts))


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


def closed_notice(assignment: Assignment) -> str:
    """Names this computer's date, which is often the trouble."""
    text = _("El último día era el {day}. Según este equipo, hoy es {today}.")
    return text.format(day=format_day(assignment.closes_on or today()), today=format_day(today()))
