"""What each piece is good for."""

from recreo.core.i18n import N_, _
from recreo.maquinas.serialization.model import Kind

_DESCRIPTIONS = {
    Kind.BAR: N_("Barra de metal: empuja y tira. La pelota la atraviesa."),
    Kind.PLATFORM: N_("Plataforma de metal: la pelota rueda sobre ella."),
    Kind.ROPE: N_("Solo tira, nunca empuja. La pelota la atraviesa."),
    Kind.TAPE: N_("Cinta de lona: se curva y sostiene la pelota."),
    Kind.MASS: N_("Un disco pesado, para péndulos y contrapesos."),
    Kind.WHEEL: N_("Gira con motor. Se une por el eje o por el borde."),
    Kind.ROCKET: N_("Empuja hacia donde apunta, hasta que se apaga."),
    Kind.FIXED_POINT: N_("Un ancla que nunca se mueve."),
}


def describe(kind: Kind) -> str:
    return _(_DESCRIPTIONS[kind])
