"""The contents of the card that is shown when a run is won: stars, score and records."""

import math
from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from recreo.core.i18n import _, format_number, format_percent
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.progress import Best
from recreo.maquinas.play.projects import SAFE_SHARE
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.play.run import Result
from recreo.maquinas.play.score import Score, par_of, star_costs, stars_for
from recreo.maquinas.presentation.game.scoreboard import format_minutes
from recreo.ui.layouts import Item
from recreo.ui.stars import Stars
from recreo.ui.widgets import label


def describe_win(
    attempt: Attempt, recording: Recording, best: Best, histogram: QWidget | None
) -> list[Item]:
    """Returns the widgets for the card of a won run. `best` has the player's earlier records.

    If a histogram is given, it replaces the sentence about the stage's physics, since a small
    screen has no room for both.
    """
    assert recording.result
    items: list[Item] = [
        label(_("¡Lo lograste!") if attempt.stage.heft else _("¡Llegó!"), "heading", centered=True)
    ]
    par, cost = par_of(attempt.stage), attempt.builder.cost
    count = stars_for(cost, par)
    stars = Stars(count, 40)
    stars.award()
    items.append(stars)
    if par is not None and count < 3:
        text = _("Gasta ${cost} o menos para ganar tres estrellas.")
        items.append(label(text.format(cost=star_costs(par)[-1]), "small", centered=True))
    if histogram:
        items.append(histogram)
    elif idea := attempt.stage.idea:
        items.append(label(_(idea), "note"))
    if not attempt.is_scored:
        return [*items, *_records(attempt, recording.peak_share, best)]
    score = attempt.score(recording.result.time)
    if score is None:
        return [*items, label(_("En modo práctica no hay puntaje."), "muted", centered=True)]
    items.append(_score_table(attempt, recording.result, score))
    if best.score is not None:
        is_record = score.total > best.score
        text = (
            _("¡Nuevo récord! El anterior era {score}.")
            if is_record
            else _("Tu récord es {score}.")
        )
        items.append(label(text.format(score=best.score), "small", centered=True))
    return items


def _records(attempt: Attempt, peak_load: float | None, best: Best) -> Iterator[Item]:
    """Yields labels that compare a won run's cost and peak load with the player's best so far.

    On a stage with heavy pieces, another label awards the safety badge, for keeping every piece
    well below its breaking force, or says how to earn it.
    """
    cost = attempt.builder.cost
    yield _figure(_("Costo: {value}"), cost, best.cost, lambda value: f"${value:.0f}")
    if peak_load is None:
        return
    yield _figure(_("Carga máxima: {value}"), peak_load, best.peak_load, _percent)
    if attempt.stage.heft and peak_load <= SAFE_SHARE:
        yield label(_("✓ Insignia de seguridad"), "good", centered=True)
    elif attempt.stage.heft and not best.is_safe:
        text = _("Baja la carga al {share} para ganar la insignia de seguridad.")
        yield label(text.format(share=_percent(SAFE_SHARE)), "small", centered=True)


def _figure(text: str, value: float, record: float | None, write: Callable[[float], str]) -> Item:
    """Returns a label with one figure of a win, such as its cost, and the player's record for it.

    The `record`, their lowest value so far, is left out if it is None or reads the same. `write`
    formats both numbers.
    """
    line = text.format(value=write(value))
    if record is not None and write(record) != write(value):
        remark = _("¡récord! Antes, {record}") if value < record else _("tu récord: {record}")
        line += f" ({remark.format(record=write(record))})"
    return label(line, "name", centered=True)


def _percent(share: float) -> str:
    """Formats a fraction, such as a piece's load over its breaking force, as a percentage.

    It rounds up, so that a load just over the limit for the safety badge, the award for a sturdy
    machine, does not read as equal to that limit.
    """
    return format_percent(math.ceil(round(share * 100, 6)))


def _score_table(attempt: Attempt, result: Result, score: Score) -> QGridLayout:
    rows = (
        (
            _("Construiste en {time}").format(time=format_minutes(attempt.build_seconds)),
            f"+{score.building}",
            "small",
        ),
        (
            _("La pelota tardó {time} s").format(time=format_number(result.time)),
            f"+{score.running}",
            "small",
        ),
        (_("Costo de las piezas"), f"−{score.cost}", "small"),
        (_("Puntaje"), str(score.total), "name"),
    )
    table = QGridLayout()
    table.setVerticalSpacing(2)
    table.setContentsMargins(4, 0, 4, 0)
    for line, (reason, points, role) in enumerate(rows):
        table.addWidget(label(reason, role, wrap=False), line, 0)
        table.addWidget(label(points, role, wrap=False), line, 1, Qt.AlignmentFlag.AlignRight)
    return table
