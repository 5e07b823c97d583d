"""Defines the five physics experiments, called missions, that pupils do in the laboratory.

Each says what the pupil varies, what is measured, and the formula that relates the two.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from recreo.core.i18n import N_, _, format_number
from recreo.maquinas.play import lab_setups
from recreo.maquinas.play.lab_setups import EARTH_GRAVITY, MOON_GRAVITY, Setup


class Quantity(NamedTuple):
    """A quantity that an experiment sets or measures, with its unit and the decimals to show."""

    name: str
    unit: str
    decimals: int

    @property
    def title(self) -> str:
        return f"{_(self.name)} ({self.unit})"

    def figure(self, value: float) -> str:
        return format_number(value, self.decimals, fixed=True)

    def with_unit(self, value: float, *, fixed: bool = True) -> str:
        space = "" if self.unit == "°" else "\u00a0"
        return f"{format_number(value, self.decimals, fixed=fixed)}{space}{self.unit}"


class Condition(NamedTuple):
    """A quantity held constant in a laboratory experiment: a gravity, a mass or a slope.

    The pupil varies another quantity with a slider.
    """

    name: str
    amount: float


class Mission(NamedTuple):
    """The definition of one physics experiment of the laboratory: apparatus, formula and texts.

    `set_up` and `formula` take the quantity that the pupil varies, such as a height, and the one
    held constant, such as gravity. The constant is `usual` at first, and the pupil can later switch
    it to `surprise`, such as the Moon's gravity. The texts are translated where they are shown.
    """

    title: str
    question: str
    varied: Quantity
    values: tuple[float, ...]
    measured: Quantity
    set_up: Callable[[float, float], Setup]
    run_text: str
    challenge: str
    formula: Callable[[float, float], float]
    formula_text: str
    explanation: str
    usual: Condition
    surprise: Condition
    switch_text: str
    surprise_explanation: str
    shows_forces: bool = False


_METRES = tuple(halves / 2 for halves in range(2, 13))
_HEIGHT = Quantity(N_("Altura"), "m", 1)
_TIME = Quantity(N_("Tiempo"), "s", 2)
_EARTH, _MOON = Condition(N_("Tierra"), EARTH_GRAVITY), Condition(N_("Luna"), MOON_GRAVITY)

FALL = Mission(
    title=N_("La caída"),
    question=N_("¿Cuánto tarda en caer la pelota?"),
    varied=_HEIGHT,
    values=_METRES,
    measured=_TIME,
    set_up=lab_setups.fall,
    run_text=N_("¡Soltar!"),
    challenge=N_("¿Cuánto tardará en caer desde {value}?"),
    formula=lambda metres, gravity: math.sqrt(2 * metres / gravity),
    formula_text="t = √(2·h / g)",
    explanation=N_(
        "Desde el cuádruple de altura (h), solo tarda el doble. "
        "La gravedad (g) es 9,8\u00a0m/\u2060s²."
    ),
    usual=_EARTH,
    surprise=_MOON,
    switch_text=N_("¿Y en la Luna?"),
    surprise_explanation=N_("En la Luna, g es 1,6\u00a0m/\u2060s²: ¡tarda más del doble!"),
)
BOUNCE = Mission(
    title=N_("El rebote"),
    question=N_("¿Hasta dónde rebota la pelota?"),
    varied=_HEIGHT,
    values=_METRES,
    measured=Quantity(N_("Rebote"), "m", 1),
    set_up=lab_setups.bounce,
    run_text=N_("¡Soltar!"),
    challenge=N_("¿Hasta qué altura rebotará desde {value}?"),
    formula=lambda metres, _gravity: 0.9**2 * metres,
    formula_text=N_("rebote = 0,9² · h"),
    explanation=N_(
        "La goma le devuelve el 90\u00a0% de su rapidez, "
        "y con eso recupera el 81\u00a0% de la altura (h)."
    ),
    usual=_EARTH,
    surprise=_MOON,
    switch_text=N_("¿Y en la Luna?"),
    surprise_explanation=N_("¡Rebota igual de alto! En la Luna solo va más despacio."),
)
PENDULUM = Mission(
    title=N_("El péndulo"),
    question=N_("¿Cuánto tarda el péndulo en ir y volver?"),
    varied=Quantity(N_("Largo"), "m", 1),
    values=_METRES,
    measured=_TIME,
    set_up=lab_setups.pendulum,
    run_text=N_("¡Soltar!"),
    challenge=N_("¿Cuánto tardará con {value} de cuerda?"),
    formula=lambda metres, _mass: 2 * math.pi * math.sqrt(metres / EARTH_GRAVITY),
    formula_text="t = 2π·√(L / g)",
    explanation=N_(
        "Con el cuádruple de largo (L), tarda el doble, si oscila poco. "
        "La gravedad (g) es 9,8\u00a0m/\u2060s²."
    ),
    usual=Condition(N_("2 kg"), 2),
    surprise=Condition(N_("20 kg"), 20),
    switch_text=N_("¿Y con más peso?"),
    surprise_explanation=N_("¡Tarda lo mismo con 20\u00a0kg que con 2 kg! La masa no importa."),
)
TWO_ROPES = Mission(
    title=N_("Dos cuerdas"),
    question=N_("¿Cuánto tira cada cuerda para sostener 10\u00a0kg?"),
    varied=Quantity(N_("Ángulo"), "°", 0),
    values=tuple(range(20, 80, 5)),
    measured=Quantity(N_("Tensión"), "N", 0),
    set_up=lab_setups.two_ropes,
    run_text=N_("¡Colgar!"),
    challenge=N_("¿Cuánto tirará cada cuerda a {value}?"),
    formula=lambda degrees, mass: mass * EARTH_GRAVITY / (2 * math.cos(math.radians(degrees))),
    formula_text="T = m·g / (2·cos θ)",
    explanation=N_(
        "Cuanto mayor es el ángulo (θ), más tiran. A 60°, cada una tira tanto como todo el "
        "peso (m·g)."
    ),
    usual=Condition(N_("10 kg"), 10),
    surprise=Condition(N_("20 kg"), 20),
    switch_text=N_("¿Y con más peso?"),
    surprise_explanation=N_("Con el doble de masa (m), tiran el doble, sea cual sea el ángulo."),
    shows_forces=True,
)
RAMP = Mission(
    title=N_("La rampa"),
    question=N_("¿Con qué rapidez llega la pelota al borde?"),
    varied=_HEIGHT,
    values=_METRES,
    measured=Quantity(N_("Rapidez"), "m/s", 1),
    set_up=lab_setups.ramp,
    run_text=N_("¡Soltar!"),
    challenge=N_("¿Con qué rapidez llegará desde {value}?"),
    formula=lambda metres, _degrees: math.sqrt(4 * EARTH_GRAVITY * metres / 3),
    formula_text="v = √(4·g·h / 3)",
    explanation=N_(
        "Desde el cuádruple de altura (h), llega el doble de rápido. "
        "La gravedad (g) es 9,8\u00a0m/\u2060s², y un tercio de la energía se va en girar."
    ),
    usual=Condition(N_("A 35°"), 35),
    surprise=Condition(N_("A 50°"), 50),
    switch_text=N_("¿Y más empinada?"),
    surprise_explanation=N_("Llega antes, ¡pero con la misma rapidez! Solo importa la altura."),
)
MISSIONS = (FALL, BOUNCE, PENDULUM, TWO_ROPES, RAMP)
