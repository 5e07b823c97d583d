"""What is said when a run is over."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from recreo.core.i18n import _, format_number, ngettext
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.run import Result, explain_result
from recreo.maquinas.play.score import Score, par_of, star_costs, stars_for
from recreo.maquinas.presentation.game.scoreboard import format_minutes
from recreo.ui.layouts import Item
from recreo.ui.stars import Stars
from recreo.ui.widgets import label


def describe_loss(result: Result) -> str:
    count = len(result.broken)
    if not count:
        return explain_result(result)
    broken = ngettext("Se rompió {count} pieza.", "Se rompieron {count} piezas.", count)
    return f"{explain_result(result)} {broken.format(count=count)}"


def describe_win(attempt: Attempt, result: Result, record: int | None) -> list[Item]:
    """Returns the winning card's items. `record` is the player's best score before this run."""
    items: list[Item] = [label(_("¡Llegó!"), "heading", centered=True)]
    par = par_of(attempt.stage)
    count = stars_for(attempt.builder.cost, par)
    stars = Stars(count, 40)
    stars.award()
    items.append(stars)
    if par is not None and count < 3:
        text = _("Gasta ${cost} o menos para ganar tres estrellas.").format(
            cost=star_costs(par)[-1]
        )
        items.append(label(text, "small", centered=True))
    if idea := attempt.stage.idea:
        items.append(label(_(idea), "note"))
    score = attempt.score(result.time)
    if score is None:
        return [*items, label(_("En modo práctica no hay puntaje."), "muted", centered=True)]
    items.append(_score_table(attempt, result, score))
    if record is not None:
        text = (
            _("¡Nuevo récord! El anterior era {score}.")
            if score.total > record
            else _("Tu récord es {score}.")
        )
        items.append(label(text.format(score=record), "small", centered=True))
    return items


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
