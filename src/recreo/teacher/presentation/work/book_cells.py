"""The texts and colours of the cells and headings in a group's gradebook."""

from recreo.assignments.board import Board
from recreo.assignments.cells import Outcome, State
from recreo.assignments.gradebook import Gradebook, title_of_column
from recreo.assignments.marking import Flag
from recreo.assignments.scales import Scale
from recreo.assignments.texts import (
    progress_of,
    standing_of,
    with_its_place,
)
from recreo.core.i18n import _, ngettext
from recreo.pupils.identity import Player
from recreo.teacher.presentation.work.tones import STATE_TONES
from recreo.ui.color_grid import Toned


def heading_of(board: Board, usual: Scale) -> str:
    work = board.assignment
    name = title_of_column(board.marks, usual) if board.marks else work.name
    is_waiting = not work.has_opened() and standing_of(work)
    state = standing_of(work) if is_waiting else f"{board.count(State.DONE)}/{len(board.work)}"
    return f"{name}\n{work.kind_name} · {state}"


def average_cell(gradebook: Gradebook, pupil: Player) -> Toned:
    value, missing = gradebook.average_of(pupil)
    lacks = ngettext("falta {count}", "faltan {count}", missing).format(count=missing) * bool(
        missing
    )
    if value is None:
        return Toned(lacks)
    text = " · ".join(filter(None, (gradebook.scale.caption(value), lacks)))
    return Toned(text, "good" if gradebook.scale.passes(value) else "bad")


def flags_of(board: Board, pupil: Player) -> list[Flag]:
    return board.test.flags_of(pupil) if board.test and pupil in board.work else []


def work_cell(board: Board, pupil: Player) -> Toned:
    if (work := board.work.get(pupil)) is None:
        return Toned()
    marks, text, tone = board.marks, progress_of(work), STATE_TONES[work.state]
    if marks and not (mark := marks.of(pupil)).is_missing:
        caption = marks.caption_of(pupil)
        if work.state is State.DONE or mark.is_typed:
            text = caption
            tone = "" if mark.value is None else "good" if marks.scale.passes(mark.value) else "bad"
        else:
            text = f"{caption} · {_('puede repetir') if work.is_retry else _('sin entregar')}"
    elif not board.assignment.has_opened():
        return Toned()
    text = with_its_place(text, work)
    if flags := flags_of(board, pupil):
        sign = _("⚠ Revisar") if any(flag.needs_a_choice for flag in flags) else "⚠"
        return Toned(f"{text} {sign}", "accent")
    if board.assignment.content.kind == "live":
        answered = sum(cell.outcome is not Outcome.EMPTY for cell in work.cells)
        if not answered:
            return Toned(_("Sin respuestas"))
        text = _("{right} bien de {answered}").format(right=work.right, answered=answered)
        return Toned(text, "good" if 2 * work.right >= answered else "bad")
    return Toned(text, tone)
