"""What the window and the terminal both say about a duel."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from recreo.combate.character import CLASS_NAMES
from recreo.combate.duel.analysis import Analysis, RatedMove
from recreo.combate.duel.rules import SPELL_BONUS, STRIKE, Kind, Move, Position
from recreo.combate.texts import chance
from recreo.core.i18n import _, format_list, format_percent, ngettext

if TYPE_CHECKING:
    from recreo.combate.duel.results import Rung


def class_name(kind: Kind) -> str:
    return _(CLASS_NAMES[kind])


def rule_of(kind: Kind) -> str:
    if kind is Kind.GUERRERO:
        return _("Cada dado carga tu golpe. Si sale un 1, pierdes la carga.")
    text = _("Elige cuántos dados lanzas: quitas su suma más {bonus}. Si sale un 1, fallas.")
    return text.format(bonus=SPELL_BONUS)


def choice_name(kind: Kind, choice: int) -> str:
    if kind is Kind.HECHICERO:
        return ngettext("Lanzar {count} dado", "Lanzar {count} dados", choice).format(count=choice)
    return _("Golpear") if choice == STRIKE else _("Tirar")


def told(move: Move, name: str) -> str:
    if move.failed:
        text = _("{name} saca un 1 y pierde el turno.")
    elif move.before.kind is Kind.HECHICERO:
        text = _("{name} saca {dice}. Con {bonus} de magia, quita {damage} de vida.")
    elif move.dice:
        text = _("{name} saca {dice}. Su carga es {charge}.")
    else:
        text = _("{name} golpea, y quita {damage} de vida.")
    dice = format_list(list(map(str, move.dice)))
    return text.format(
        name=name, dice=dice, damage=move.damage, bonus=SPELL_BONUS, charge=move.after.charge
    )


def advice(position: Position, options: Mapping[int, float], considered: int | None = None) -> str:
    """Gives the chances of all the choices, or else of the `considered` one and the best."""
    best = max(options, key=options.__getitem__)
    shown = options if considered is None else dict.fromkeys((considered, best))
    listed = (
        f"{'★ ' if each == best else ''}{choice_name(position.kind, each)}: {chance(options[each])}"
        for each in shown
    )
    return _("Tu probabilidad contra un rival perfecto. {options}").format(
        options=" · ".join(listed)
    )


def verdict(analysis: Analysis) -> str:
    if analysis.chose_well:
        if analysis.won:
            return _("Ganaste, y elegiste muy bien.")
        return _("Elegiste muy bien: esta vez perdiste por los dados.")
    if not analysis.won:
        return _("Perdiste. Con otras decisiones habrías tenido más opciones.")
    return _("Ganaste, aunque algunas decisiones te restaron opciones.")


def figures(analysis: Analysis) -> list[tuple[str, str]]:
    start, own, rivals, dice = analysis.points
    return [
        (_("Empezaste con"), format_percent(start)),
        (_("Tus decisiones"), _signed(own)),
        (_("Las de tu rival"), _signed(rivals)),
        (_("Los dados"), _signed(dice)),
        (_("Terminaste con"), format_percent(100 * analysis.won)),
    ]


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def second_look(rated: RatedMove | None) -> str:
    if rated is None:
        return _("No hay nada que revisar: cada decisión fue la mejor, o casi.")
    position = rated.move.before
    if position.kind is Kind.GUERRERO:
        moment = _("Tenías {life} de vida contra {other}, y una carga de {charge}.")
    else:
        moment = _("Tenías {life} de vida contra {other}.")
    comparison = _(
        "Contra un rival perfecto, tu «{chosen}» gana el {low} de las veces, y «{best}» el {high}."
    )
    return f"{moment} {comparison}".format(
        life=position.lives[position.turn],
        other=position.rivals_life,
        charge=position.charge,
        chosen=choice_name(position.kind, rated.move.choice),
        low=chance(rated.options[rated.move.choice]),
        best=choice_name(position.kind, rated.best),
        high=chance(rated.options[rated.best]),
    )


def star_goals(rung: "Rung") -> str:
    goals = {
        _("Ganar"): rung.is_beaten,
        _("Elegir muy bien, sin consejo"): rung.was_well_played,
        _("Las dos cosas a la vez"): rung.was_well_won,
    }
    return "\n".join(f"{'★' if is_met else '☆'} {goal}" for goal, is_met in goals.items())
