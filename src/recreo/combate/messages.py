"""The sentences of part V of the requirements, for the console and the window."""

from recreo.combate.personaje import IJugador, Personaje
from recreo.core.i18n import _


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
