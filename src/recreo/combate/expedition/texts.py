"""Builds the messages about an expedition, a run of five duels, for the window and the terminal."""

from typing import TYPE_CHECKING

from recreo.combate.duel.texts import faces_of
from recreo.combate.expedition.gear import Die, Gear
from recreo.combate.expedition.marks import Mark
from recreo.combate.expedition.pairing import Load
from recreo.combate.expedition.record import PastExpedition
from recreo.combate.expedition.trail import HEARTS
from recreo.combate.texts import chance
from recreo.core.i18n import _, format_day, ngettext

if TYPE_CHECKING:
    from recreo.combate.expedition.judging import Judgement


def hearts(count: int) -> str:
    return "♥" * count + "♡" * (HEARTS - count)


def described(gear: Gear) -> str:
    return f"{_(gear.name)}: {faces_of(gear.faces) if isinstance(gear, Die) else _(gear.effect)}"


def load_name(load: Load) -> str:
    return " + ".join(_(gear.name) for gear in load if gear)


def pick_verdict(judgement: "Judgement") -> str:
    """Returns a message that tells a pupil whether they took their best equipment into a duel.

    It gives the chance of winning with what they took and, if it differs, with the best.
    """
    carried, best = judgement.fight.load, judgement.best_load
    if not judgement.mark.pick_cost:
        text = _(
            "¡Llevaste lo mejor! Con {carried}, jugando perfecto, ganas el {own} de las veces."
        )
    else:
        text = _(
            "Con {carried}, jugando perfecto, ganas el {own} de las veces. Con {best}, el {high}."
        )
    return text.format(
        carried=load_name(carried),
        own=chance(judgement.chances[carried]),
        best=load_name(best),
        high=chance(judgement.chances[best]),
    )


def star_goals(mark: Mark) -> dict[str, bool]:
    names = _("Ganar"), _("Llevar lo mejor que tenías"), _("Acertar en las decisiones difíciles")
    return dict(zip(names, mark.stars, strict=True))


def answer_verdict(*, is_right: bool) -> str:
    if is_right:
        return _("¡Correcto! Tienes una cosa más para elegir.")
    return _("Esta vez no. La repasarás en Ejercicios.")


def title_of(past: PastExpedition) -> str:
    if past.day:
        return _("Expedición del {day}").format(day=format_day(past.day))
    return _("Expedición")


def ending(past: PastExpedition) -> str:
    return _("¡Expedición completa!") if past.is_won else _("Se acabaron los corazones.")


def result_line(past: PastExpedition) -> str:
    """Returns the result of a run of five duels in one line: a ✓ or ✗ for each, and the score."""
    fights = " ".join("✓" if mark.won else "✗" for mark in past.marks)
    points = ngettext("{number} punto", "{number} puntos", past.score).format(number=past.score)
    return f"{fights}  {points if past.is_over else _('Sin terminar')}".strip()


def score_explained(past: PastExpedition) -> str:
    text = _(
        "Cada victoria da 100 puntos. Se resta, hasta la mitad, lo que perdiste "
        "por no elegir bien: {picks} al elegir dados y amuletos, y {moves} al pelear."
    )
    picks = sum(mark.pick_cost for mark in past.marks)
    return text.format(picks=picks, moves=past.points_given_away - picks)
