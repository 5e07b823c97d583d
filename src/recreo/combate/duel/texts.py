"""Builds the messages about a duel that the window and the terminal both show."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from recreo.combate.character import CLASS_NAMES
from recreo.combate.duel.analysis import Analysis, RatedMove
from recreo.combate.duel.rules import FAIL, SPELL_BONUS, STRIKE, Faces, Kind, Move, Position
from recreo.combate.texts import chance
from recreo.core.i18n import _, format_list, format_percent, ngettext

if TYPE_CHECKING:
    from recreo.combate.duel.results import PastDuel, RivalProgress


def class_name(kind: Kind) -> str:
    return _(CLASS_NAMES[kind])


def rule_of(kind: Kind, *, is_plain: bool = True) -> str:
    if kind is Kind.GUERRERO:
        text = _("Cada dado carga tu golpe. Si sale {fail}, pierdes la carga.")
    else:
        text = _("Elige cuántos dados lanzas: quitas su suma más {bonus}. Si sale {fail}, fallas.")
    return text.format(bonus=SPELL_BONUS, fail=_failing_face(is_plain=is_plain))


def _failing_face(*, is_plain: bool) -> str:
    return _("un 1") if is_plain else "✗"


def faces_of(faces: Faces) -> str:
    return " ".join("✗" if face == FAIL else str(face) for face in faces)


def choice_name(kind: Kind, choice: int) -> str:
    if kind is Kind.HECHICERO:
        return ngettext("Lanzar {count} dado", "Lanzar {count} dados", choice).format(count=choice)
    return _("Golpear") if choice == STRIKE else _("Tirar")


def told(move: Move, name: str) -> str:
    """Returns a description of a move by the fighter called `name`: the dice and their effect.

    Where a special rule changes the damage, it gives both the dice's sum and the damage.
    """
    before, after = move.before, move.after
    if move.failed:
        lines = [_("{name} saca {fail} y pierde el turno.")]
        lines += [_("Las espinas le quitan {hurt}.")] if move.hurt else []
        lines += [_("Aun así, quita {damage}.")] if move.damage else []
    elif before.kind is Kind.HECHICERO and before.is_plain:
        lines = [_("{name} saca {dice}. Con {bonus} de magia, quita {damage} de vida.")]
    elif before.kind is Kind.HECHICERO:
        lines = [_("{name} saca {dice}: suman {total}. Quita {damage} de vida.")]
    elif move.dice:
        lines = [_("{name} saca {dice}. Su carga es {charge}.")]
        lines += [_("Su golpe quitaría {blow}.")] if after.blow != after.charge else []
    else:
        lines = [_("{name} golpea, y quita {damage} de vida.")]
    return " ".join(lines).format(
        name=name,
        fail=_failing_face(is_plain=before.is_plain),
        dice=format_list(list(map(str, move.dice))),
        total=sum(move.dice),
        damage=move.damage,
        hurt=move.hurt,
        bonus=SPELL_BONUS,
        charge=after.charge,
        blow=after.blow,
    )


def advice(position: Position, options: Mapping[int, float], considered: int | None = None) -> str:
    """Returns the advice for a pupil in a duel: the chance of winning after each possible choice.

    The best choice gets a star. If `considered` is given, it lists only that choice and the best
    one.
    """
    best = max(options, key=options.__getitem__)
    shown = options if considered is None else dict.fromkeys((considered, best))
    listed = (
        "★ " * (choice == best) + f"{choice_name(position.kind, choice)}: {chance(options[choice])}"
        for choice in shown
    )
    return _("Tu probabilidad contra un rival perfecto. {options}").format(
        options=" · ".join(listed)
    )


def verdict(analysis: Analysis) -> str:
    if analysis.showed_skill:
        if analysis.won:
            return _("Y elegiste muy bien cuando más importaba.")
        return _("Elegiste muy bien: esta vez perdiste por los dados.")
    if analysis.worst is None:
        return _("Elegiste bien. Esta vez no hubo ninguna decisión difícil.")
    if analysis.chose_well:
        return _("Elegiste casi todo bien.")
    if analysis.won:
        return _("¡Bien peleado! Todavía se puede elegir mejor.")
    return _("Con otras decisiones habrías tenido más opciones.")


def figures(analysis: Analysis) -> list[tuple[str, str]]:
    start, own, rivals, dice = analysis.points
    return [
        (_("Tras el sorteo"), format_percent(start)),
        (_("Tus decisiones"), _signed(own)),
        (_("Las de tu rival"), _signed(rivals)),
        (_("Los dados"), _signed(dice)),
        (_("Terminaste con"), format_percent(100 * analysis.won)),
    ]


def _signed(points: int) -> str:
    number = f"{points:+}".replace("-", "−") if points else "0"
    return ngettext("{number} punto", "{number} puntos", abs(points)).format(number=number)


def second_look(rated: RatedMove | None) -> str:
    """Returns the text that shows a player their worst move of a duel, beside the best choice.

    It gives the chance of winning after each. With None, it says that there is nothing to go over.
    """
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


def guess_verdict(*, is_right: bool) -> str:
    if is_right:
        return _("¡La descubriste! Ganas una estrella.")
    return _("No es esa. Fíjate bien en el próximo duelo.")


def outcome_of(duel: "PastDuel") -> str:
    if duel.won:
        return _("Ganaste")
    return _("Te rendiste") if duel.cost is None else _("Perdiste")


def star_goals(progress: "RivalProgress") -> str:
    goals = {
        _("Ganar"): progress.is_beaten,
        _("Acertar en las decisiones difíciles, sin consejo"): progress.was_well_played,
        _("Las dos cosas a la vez"): progress.was_well_won,
    }
    return "\n".join(f"{'★' if is_met else '☆'} {goal}" for goal, is_met in goals.items())
