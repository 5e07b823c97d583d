"""The texts that tell a player what each kind of piece does, and its limits in a stage."""

from recreo.core.i18n import N_, _, format_number
from recreo.maquinas.geometry import format_force, format_metres
from recreo.maquinas.piece import LINEAR
from recreo.maquinas.presentation.field_texts import FIELD_TEXTS
from recreo.maquinas.presentation.member_art import material_of
from recreo.maquinas.serialization.model import Kind, Stage
from recreo.maquinas.serialization.model.tag import ranges_of

_DESCRIPTIONS = {
    Kind.BAR: N_("Barra: empuja y tira. Pasa por detrás de la pelota y de la roca."),
    Kind.PLATFORM: N_("Plataforma: la pelota rueda sobre ella."),
    Kind.ROPE: N_("Solo tira, nunca empuja. Pasa por detrás de la pelota y de la roca."),
    Kind.TAPE: N_("Cinta de lona: se curva y sostiene la pelota."),
    Kind.MASS: N_("Un disco pesado, para péndulos y contrapesos. Arrastra para darle tamaño."),
    Kind.WHEEL: N_("Gira con motor. Se une por el eje o por el borde. Arrastra para darle tamaño."),
    Kind.ROCKET: N_("Empuja hasta que se apaga. Se arrastra para apuntarlo."),
    Kind.FIXED_POINT: N_("Un ancla que nunca se mueve."),
}


def describe(kind: Kind) -> str:
    return _(_DESCRIPTIONS[kind])


def figures_of(kind: Kind, stage: Stage) -> list[str]:
    """Returns lines such as "Masa: 10 kg" that describe a kind of piece in this stage."""
    properties = stage.properties_of(kind)
    figures = ranges_of(type(properties)).keys() - {"number", "price", "metreprice"}
    return [material_of(kind, stage)] * (kind in LINEAR) + [
        f"{_(text.name)}: {_with_unit(value, text.unit)}"
        for name, text in FIELD_TEXTS.items()
        if name in figures and (value := getattr(properties, name))
    ]


def _with_unit(value: float, unit: str) -> str:
    if unit == "N":
        return format_force(value)
    return format_metres(value) if unit == "px" else f"{format_number(value, 2)} {_(unit)}"
