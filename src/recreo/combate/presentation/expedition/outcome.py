"""The result screens of an expedition, a run of five duels: after each duel, and at the end."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QProgressBar, QWidget

from recreo.combate.expedition import texts
from recreo.combate.expedition.marks import Mark
from recreo.combate.expedition.session import Expedition
from recreo.combate.expedition.trail import Fight
from recreo.combate.presentation.duel.fighter_art import portrait
from recreo.combate.presentation.expedition.pictures import RouteMap
from recreo.combate.texts import chance
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.avatar_svg import Mood
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, grid, row, stretched, widget_with
from recreo.ui.screen import Screen
from recreo.ui.stars import Stars
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, Button, card, label, picture_label, set_role

if TYPE_CHECKING:
    from recreo.combate.expedition.judging import Judgement

_GOLD = "#E0A010"


def fight_summary(judgement: "Judgement") -> list[QWidget]:
    """Returns widgets with a fight's stars, and the chance of winning it with each die owned."""
    goals = texts.star_goals(judgement.mark)
    stars = Stars(sum(goals.values()), 36)
    stars.award()
    lines = "\n".join(f"{'★' if is_met else '☆'} {goal}" for goal, is_met in goals.items())
    top = widget_with(row(stars, stretched(label(lines, "small"))))
    return [top, _dice_compared(judgement), label(texts.pick_verdict(judgement), "note")]


def _dice_compared(judgement: "Judgement") -> QWidget:
    carried, cells = judgement.fight.load, list[QWidget]()
    for die in judgement.fight.dice:
        share, bar = judgement.chances[carried._replace(die=die)], QProgressBar()
        set_role(bar, "steps")
        bar.setValue(round(100 * share))
        bar.setTextVisible(False)
        bar.setAccessibleName(_(die.name))
        role = "section" if die is carried.die else "small"
        cells += [label(_(die.name), role, wrap=False), bar, label(chance(share), role, wrap=False)]
    table = grid(cells, 3, spacing=2)
    table.setColumnStretch(0, 0)
    table.setColumnStretch(2, 0)
    table.setHorizontalSpacing(10)
    table.setVerticalSpacing(4)
    return widget_with(table)


class SummaryScreen(Screen):
    """Shows the result of a run of five duels, with a button to watch each of them again."""

    def __init__(
        self,
        expedition: Expedition,
        *,
        replay: Callable[[Fight], object],
        same_map: Action,
        back: Action,
    ) -> None:
        summary = expedition.summary
        super().__init__(
            texts.ending(summary) if summary.is_over else texts.title_of(summary), back
        )
        tiles = [
            _fight_tile(fight, mark, partial(replay, fight))
            for fight, mark in zip(expedition.trail.fights, summary.marks, strict=False)
        ]
        words = column(
            label(texts.title_of(summary), "section"),
            label(texts.result_line(summary), "hero"),
            label(texts.score_explained(summary), "muted"),
            spacing=2,
        )
        icon, color = ("trophy", _GOLD) if summary.is_won else ("map", theme.colors().accent)
        score = row(
            picture_label(glyph(icon, color, 130)), stretched(widget_with(words)), spacing=24
        )
        body = column(
            RouteMap(expedition),
            card(STRETCH, score, STRETCH),
            grid(tiles, max(1, len(tiles)) if theme.has_room() else 3, spacing=6),
            label(_("Toca una pelea para verla otra vez."), "small", centered=True),
            spacing=8,
        )
        body.setStretch(1, 1)
        # At the bottom, a button would take a second tap that was meant for the last result.
        self.header.addWidget(Button(_("Repetir este mapa"), same_map))
        self.fill(body, width=1200, height=620)


def _fight_tile(fight: Fight, mark: Mark, replay: Action) -> Tile:
    face = portrait(fight.foe.fighter, 64, Mood.HURT if mark.won else Mood.HAPPY)
    name = f"{'✓' if mark.won else '✗'} {fight.foe.name}"
    stars = Stars(sum(texts.star_goals(mark).values()), 20)
    return Tile(
        name, replay, picture_label(face), label(name, "small", centered=True), stars, margin=6
    )
