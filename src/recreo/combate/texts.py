"""Builds the messages that narrate an automatic fight, and formats chances as percentages."""

from collections.abc import Sequence

from recreo.combate.personaje import IJugador, Personaje
from recreo.core.i18n import _, format_percent, ngettext


def start() -> str:
    return _("¡FIGHT!")


def round_started(atacante: IJugador, atacado: IJugador) -> str:
    return _("¡{attacker} ataca a {defender}!").format(attacker=atacante, defender=atacado)


def attack_thrown(personaje: Personaje, puntos: int) -> str:
    return _("{name} lanzó un ataque de {points} puntos.").format(name=personaje, points=puntos)


def attack_received(personaje: Personaje, puntos: int) -> str:
    message = _("{name} recibió un ataque por {points} puntos. Le quedan {life} puntos de vida.")
    return message.format(name=personaje, points=puntos, life=personaje.puntos_de_vida)


def finished(ganador: IJugador) -> str:
    return _("Combate finalizado. El ganador es {name}.").format(name=ganador)


def chance(value: float) -> str:
    """Formats a chance from 0 to 1 as a percentage, without ever rounding it to 0 % or 100 %."""
    if 0 < value < 0.0005:
        return "< " + format_percent(0.1)
    if 0.9995 <= value < 1:
        return "> " + format_percent(99.9)
    return format_percent(value * 100)


def chances(names: Sequence[object], win: Sequence[float]) -> str:
    text = _("Probabilidad exacta de ganar. {first}: {first_chance}. {second}: {second_chance}.")
    return text.format(
        first=names[0], first_chance=chance(win[0]), second=names[1], second_chance=chance(win[1])
    )


def imported(count: int, notes: list[str]) -> str:
    text = ngettext("Se guardó {count} personaje.", "Se guardaron {count} personajes.", count)
    return "\n".join([text.format(count=count), *notes])
