"""The name, unit and explanation of every attribute that the editor shows."""

from enum import StrEnum
from typing import NamedTuple

from recreo.core.i18n import N_, _
from recreo.maquinas.serialization.model import (
    Building,
    Heading,
    Kind,
    Material,
    Setting,
    Turn,
    Vehicle,
    VehicleKind,
)
from recreo.maquinas.serialization.model.tag import Tag


class FieldText(NamedTuple):
    """The label, the unit and the tooltip of one field of the editor."""

    name: str
    unit: str  # The unit in the file. A value stored in "px" is shown in metres.
    help: str
    zero: str = ""  # The text shown instead of the lowest value, such as "Sin límite".

    @property
    def is_length(self) -> bool:
        return self.unit == "px"


_NO_LIMIT = N_("Sin límite")
_X = N_("Distancia al borde izquierdo.")
_Y = N_("Distancia al borde de arriba.")
_BUILD_PRIZE = N_("Cuanto mayor, más puntos da construir rápido.")
_RUN_PRIZE = N_("Cuanto mayor, más puntos da que la pelota llegue pronto.")
_MARGIN = N_("Cuanto mayor, menos importa cada segundo.")

FIELD_TEXTS = {
    "name": FieldText(N_("Nombre"), "", N_("El título que ve quien juega.")),
    "author": FieldText(N_("Autor"), "", N_("Quién creó el escenario.")),
    "hint": FieldText(
        N_("Pista"), "", N_("La primera ayuda que se puede pedir. Mejor, una pregunta.")
    ),
    "hint2": FieldText(N_("Pista 2"), "", N_("Una ayuda más clara, para quien pide otra.")),
    "hint3": FieldText(N_("Pista 3"), "", N_("La última ayuda: cómo se hace.")),
    "idea": FieldText(N_("Idea"), "", N_("Una frase sobre la física, que se muestra al ganar.")),
    "story": FieldText(
        N_("Historia"),
        "",
        N_("Dos o tres frases que se leen antes de construir: quién necesita qué."),
    ),
    "setting": FieldText(N_("Paisaje"), "", N_("Se ve detrás, si no eliges una imagen.")),
    "material": FieldText(N_("Material"), "", N_("El hielo resbala, y la goma rebota.")),
    "building": FieldText(
        N_("Construir"), "", N_("Si hay zonas permitidas, solo se puede construir dentro de ellas.")
    ),
    "kind": FieldText(N_("Pieza"), "", N_("Tiene las propiedades de las que están a la venta.")),
    "turn": FieldText(N_("Giro"), "", N_("Hacia dónde gira la rueda.")),
    "gravity": FieldText(N_("Gravedad"), "m/s²", N_("En la Tierra es 9,8; en la Luna, 1,6.")),
    "maxtime": FieldText(
        N_("Tiempo máximo"), "s", N_("Cuánto tiempo hay para construir la máquina."), _NO_LIMIT
    ),
    "hold": FieldText(N_("Permanencia"), "s", N_("Cuánto debe quedarse la pelota en la salida.")),
    "budget": FieldText(
        N_("Presupuesto"), "$", N_("Lo más que puede costar la máquina."), _NO_LIMIT
    ),
    "heft": FieldText(
        N_("Peso de las piezas"),
        N_("veces"),
        N_("Multiplica lo que pesan piezas y uniones, para que no tiemblen bajo un vehículo."),
        N_("Normal"),
    ),
    "wind": FieldText(
        N_("Viento"),
        "N/m",
        N_("Empuja cada metro de altura, a ráfagas. Si es negativo, sopla hacia la izquierda."),
    ),
    "width": FieldText(N_("Ancho"), "px", N_("El ancho del escenario."), N_("Automático")),
    "height": FieldText(N_("Alto"), "px", N_("El alto del escenario."), N_("Automático")),
    "a": FieldText(N_("Premio (a)"), N_("pts·s"), _BUILD_PRIZE),
    "b": FieldText(N_("Margen (b)"), "s", _MARGIN),
    "c": FieldText(N_("Premio (c)"), N_("pts·s"), _RUN_PRIZE),
    "d": FieldText(N_("Margen (d)"), "s", _MARGIN),
    "number": FieldText(
        N_("Cantidad"), N_("uds."), N_("Cuántas puede comprar quien juega."), N_("No se vende")
    ),
    "price": FieldText(N_("Precio"), "$", N_("Lo que cuesta cada una, sea cual sea su tamaño.")),
    "metreprice": FieldText(N_("Precio por metro"), "$", N_("Se suma al precio, según el largo.")),
    "mass": FieldText(N_("Masa"), "kg", N_("No depende del radio. La pelota tiene 5 kg.")),
    "torque": FieldText(N_("Torque"), "N·m", N_("La fuerza de giro del motor al arrancar.")),
    "strength": FieldText(N_("Empuje"), "N", N_("La fuerza del cohete al arrancar.")),
    "decaytime": FieldText(N_("Duración"), "s", N_("Cuánto tarda su fuerza en bajar hasta 0.")),
    "breakforce": FieldText(
        N_("Se rompe con"),
        "N",
        N_("La fuerza que la rompe. La pelota pesa unos 49 N."),
        N_("Nunca"),
    ),
    "posx": FieldText("x", "px", _X),
    "posy": FieldText("y", "px", _Y),
    "radius": FieldText(N_("Radio"), "px", N_("La mitad de su ancho.")),
    "startposx": FieldText(N_("Inicio x"), "px", _X),
    "startposy": FieldText(N_("Inicio y"), "px", _Y),
    "endposx": FieldText(N_("Fin x"), "px", _X),
    "endposy": FieldText(N_("Fin y"), "px", _Y),
    "minlength": FieldText(N_("Largo mínimo"), "px", N_("Lo más corto que puede ser.")),
    "maxlength": FieldText(N_("Largo máximo"), "px", N_("Lo más largo que puede ser."), _NO_LIMIT),
    "minradius": FieldText(N_("Radio mínimo"), "px", N_("Lo más pequeño que puede ser.")),
    "maxradius": FieldText(N_("Radio máximo"), "px", N_("Lo más grande que puede ser."), _NO_LIMIT),
}

VEHICLE_TEXTS = {
    "kind": FieldText(N_("Vehículo"), "", N_("La pelota viaja en él. Una carga no tiene motor.")),
    "heading": FieldText(N_("Sentido"), "", N_("Hacia dónde mira al empezar.")),
    "mass": FieldText(N_("Masa"), "kg", N_("Cada vagón tiene también esta masa.")),
    "force": FieldText(N_("Fuerza"), "N", N_("Lo más que empuja o frena su motor.")),
    "speed": FieldText(N_("Velocidad"), "m/s", N_("La que intenta mantener.")),
    "wagons": FieldText(N_("Vagones"), N_("uds."), N_("Cuántos arrastra."), N_("Ninguno")),
    "maximpact": FieldText(
        N_("Golpe máximo"),
        "m/s",
        N_("Si un golpe cambia su velocidad más que esto, se destroza."),
        _NO_LIMIT,
    ),
}

_CHOICE_TEXTS: dict[StrEnum, str] = {
    Setting.MEADOW: N_("Pradera"),
    Setting.MOUNTAINS: N_("Montañas"),
    Setting.JUNGLE: N_("Selva"),
    Setting.DESERT: N_("Desierto"),
    Setting.SNOW: N_("Nieve"),
    Setting.CITY: N_("Ciudad"),
    Setting.COAST: N_("Costa"),
    Setting.SUNSET: N_("Atardecer"),
    Setting.MOON: N_("Luna"),
    Setting.FACTORY: N_("Fábrica"),
    Setting.SPACE: N_("Espacio exterior"),
    Material.GROUND: N_("Tierra"),
    Material.ICE: N_("Hielo"),
    Material.RUBBER: N_("Goma"),
    Building.ALLOWED: N_("Permitido"),
    Building.FORBIDDEN: N_("Prohibido"),
    Heading.RIGHT: N_("A la derecha"),
    Heading.LEFT: N_("A la izquierda"),
    Turn.CLOCKWISE: N_("Horario"),
    Turn.ANTICLOCKWISE: N_("Antihorario"),
}


def texts_of(tag: type[Tag]) -> dict[str, FieldText]:
    """Returns the label, unit and tooltip of each editor field for one type of stage element.

    The key is the attribute's name. The vehicle has its own texts, since its `kind` and `mass` mean
    something different from a piece's.
    """
    return VEHICLE_TEXTS if tag is Vehicle else FIELD_TEXTS


def choice_text(option: StrEnum | None) -> str:
    """Returns the translated name of an option in a drop-down list."""
    if option is None:
        return _("Ninguno")
    return option.label if isinstance(option, Kind | VehicleKind) else _(_CHOICE_TEXTS[option])
