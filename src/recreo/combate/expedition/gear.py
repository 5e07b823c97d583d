"""The equipment that a pupil can win in an expedition, a run of five duels: dice and charms.

A charm is an item that gives an advantage in a duel. A stored expedition is only its seeds and
choices, so changing a die's face, a charm's numbers or their order would change how old expeditions
replay.
"""

from collections.abc import Callable
from typing import NamedTuple

from recreo.combate.duel.rules import COMMON_DIE, FAIL, Faces, Side
from recreo.core.i18n import N_

X = FAIL


class Die(NamedTuple):
    id: str  # Also selects how the die is drawn.
    name: str
    faces: Faces


class Charm(NamedTuple):
    """An item that a pupil carries into a fight, to gain an advantage or cancel a rival's rule."""

    id: str
    name: str
    effect: str
    icon: str
    on_bearer: Callable[[Side], Side] = lambda side: side
    on_rival: Callable[[Side], Side] = lambda side: side
    lifts_curses: bool = False


Gear = Die | Charm

COMMON = Die("common", N_("Dado común"), COMMON_DIE)
DICE = (
    COMMON,
    Die("ant", N_("Dado hormiga"), (X, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4)),
    Die("giant", N_("Dado gigante"), (X, X, X, 16, 18, 19)),
    Die("even", N_("Dado de pares"), (X, 2, 4, 4, 6, 8)),
    Die("odd", N_("Dado de impares"), (X, 3, 3, 5, 5, 7)),
    Die("rock", N_("Dado de roca"), (X, X, 9, 9, 10, 11)),
    Die("lottery", N_("Dado lotería"), (X, 1, 1, 1, 1, 18)),
    Die("fives", N_("Dado de cincos"), (X, 5, 5, 5, 5)),
    Die("thunder", N_("Dado trueno"), (X, X, X, X, 29, 39)),
    Die("stairs", N_("Dado escalera"), (X, X, 1, 2, 3, 4, 5, 6, 7, 8, 9)),
    Die("threes", N_("Dado de treses"), (X, 3, 3, 3, 6, 6)),
)


def _raise_faces(side: Side) -> Side:
    return side._replace(faces=tuple(face if face == X else face + 1 for face in side.faces))


CHARMS = (
    Charm(
        "shield",
        N_("Escudo"),
        N_("Cada golpe te quita 3 menos."),
        "shield",
        lambda side: side._replace(armour=3),
    ),
    Charm(
        "prickles",
        N_("Cactus"),
        N_("Si tu rival saca ✗, pierde 3."),
        "cactus",
        lambda side: side._replace(thorns=3),
    ),
    Charm(
        "heart",
        N_("Chocolate"),
        N_("Empiezas con 7 más de vida."),
        "heart-plus",
        lambda side: side._replace(life=side.life + 7),
    ),
    Charm(
        "chili",
        N_("Picante"),
        N_("Cada golpe tuyo quita 3 más."),
        "chili-hot",
        lambda side: side._replace(bonus=3),
    ),
    Charm(
        "boomerang",
        N_("Bumerán"),
        N_("Si sacas ✗, igual quitas 2."),
        "boomerang",
        lambda side: side._replace(consolation=2),
    ),
    Charm("feather", N_("Pluma"), N_("Tus números valen 1 más."), "feather", _raise_faces),
    Charm(
        "boots",
        N_("Botas"),
        N_("Siempre empiezas tú."),
        "shoe-sneaker",
        lambda side: side._replace(starts=True),
        lambda side: side._replace(starts=False),
    ),
    Charm(
        "hammer",
        N_("Martillo"),
        N_("Rompe armaduras, muros y espinas."),
        "hammer",
        on_rival=lambda side: side._replace(armour=0, wall=0, thorns=0),
    ),
    Charm(
        "eye",
        N_("Ojo mágico"),
        N_("Nadie puede cambiar tu dado."),
        "eye-circle",
        lifts_curses=True,
    ),
)
