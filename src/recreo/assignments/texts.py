"""What the window and the terminal both say about assignments."""

from recreo.assignments.assignment import Assignment
from recreo.assignments.board import Board
from recreo.assignments.cells import State, Work
from recreo.core.clock import today
from recreo.core.i18n import _, format_day


def progress_of(work: Work) -> str:
    count = f"{work.finished}/{len(work.cells)}"
    return {
        State.NOT_STARTED: _("Sin empezar"),
        State.WORKING: count,
        State.STUCK: _("Necesita ayuda") + f" · {count}",
        State.DONE: _("✓ Hecho"),
    }[work.state]


def state_counts(board: Board) -> str:
    names = {
        State.DONE: _("Terminaron"),
        State.WORKING: _("En camino"),
        State.STUCK: _("Necesitan ayuda"),
        State.NOT_STARTED: _("Sin empezar"),
    }
    counts = ((name, board.count(state)) for state, name in names.items())
    return " · ".join(f"{name}: {count}" for name, count in counts if count)


def closed_notice(assignment: Assignment) -> str:
    """Names this computer's date, which is often the trouble."""
    text = _("El último día era el {day}. Según este equipo, hoy es {today}.")
    return text.format(day=format_day(assignment.closes_on or today()), today=format_day(today()))
