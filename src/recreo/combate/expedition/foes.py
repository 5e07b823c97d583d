"""The computer rivals of an expedition, a run of five duels. Each has a special rule.

All play perfectly. Like `gear.py`, this is part of the format of stored expeditions: a change would
alter how they replay. The rivals of single duels, who follow simple strategies and have no special
rules, are in `duel/rivals.py`.
"""

from collections.abc import Callable
from typing import NamedTuple

from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.rules import COMMON_DIE, FAIL, Faces, Kind, Side
from recreo.core.avatar import Avatar
from recreo.core.i18n import N_

X = FAIL
# Given the pupil's faces and the rival's, a curse returns those with which each will fight.
Curse = Callable[[Faces, Faces], tuple[Faces, Faces]]


class Foe(NamedTuple):
    id: str
    name: str
    avatar: Avatar
    setting: str
    rule: str
    icon: str  # The icon of the badge that shows the rule.
    side: Side  # Has the life for the map's first stop. Later stops add to it.
    curse: Curse | None = None

    @property
    def fighter(self) -> Fighter:
        return Fighter(self.name, self.side.kind, self.avatar)


def _numbers_become(change: Callable[[int], int]) -> Curse:
    return lambda own, rivals: (tuple(X if face == X else change(face) for face in own), rivals)


def _spoil_highest(own: Faces, rivals: Faces) -> tuple[Faces, Faces]:
    return (X, *own[:-1]), rivals  # A die's faces are in order.


def swap_dice(own: Faces, rivals: Faces) -> tuple[Faces, Faces]:
    return rivals, own


_G, _H = Kind.GUERRERO, Kind.HECHICERO
_WEAK = (X, 1, 2, 3, 4, 5)
FOES = (
    Foe(
        "turtle",
        "Caparazón",
        Avatar("capybara", "green", "helmet", pet="turtle"),
        "jungle",
        N_("Armadura: cada golpe le quita 12 menos."),
        "shield",
        Side(_G, _WEAK, 24, armour=12),
    ),
    Foe(
        "thief",
        "Mano Larga",
        Avatar("monkey", "black", "cap", "mask"),
        "jungle",
        N_("Te cambia su dado por el tuyo."),
        "swap-horizontal-bold",
        Side(_G, COMMON_DIE, 34),
        swap_dice,
    ),
    Foe(
        "sloth",
        "Siestón",
        Avatar("sloth", "yellow", "straw"),
        "jungle",
        N_("Tiene muchísima vida, y un dado flojo."),
        "sleep",
        Side(_G, (X, 1, 1, 2, 2, 3), 78),
    ),
    Foe(
        "cactus",
        "Doña Espina",
        Avatar("green", "green", "flowers", "freckles"),
        "desert",
        N_("Espinas: si sacas ✗, pierdes 8."),
        "cactus",
        Side(_H, _WEAK, 30, thorns=8),
    ),
    Foe(
        "fox",
        "Cinco Lunas",
        Avatar("fox", "orange", "top-hat", "scarf"),
        "desert",
        N_("Si tu suma no es múltiplo de 5, vale la mitad."),
        "numeric-5-circle",
        Side(_G, _WEAK, 34, multiple=5),
    ),
    Foe(
        "sun",
        "Solazo",
        Avatar("tan", "yellow", "feathers", "star-glasses"),
        "desert",
        N_("Derrite tu dado: tus números pares valen la mitad."),
        "weather-sunny",
        Side(_H, _WEAK, 38),
        _numbers_become(lambda face: face if face % 2 else face // 2),
    ),
    Foe(
        "frost",
        "Escarcha",
        Avatar("penguin", "blue", "chullo", "scarf"),
        "snow",
        N_("Congela tu dado: tus números valen 2 menos."),
        "snowflake",
        Side(_H, _WEAK, 34),
        _numbers_become(lambda face: max(0, face - 2)),
    ),
    Foe(
        "wall",
        "Muralla",
        Avatar("llama", "purple", "helmet"),
        "snow",
        N_("Muro: si tu suma no llega a 28, no le haces nada."),
        "wall",
        Side(_G, _WEAK, 36, wall=28),
    ),
    Foe(
        "twins",
        "Parejita",
        Avatar("cat", "pink", "bow", "bow-tie"),
        "snow",
        N_("Si tu suma es impar, vale la mitad."),
        "numeric-2-circle",
        Side(_G, _WEAK, 38, multiple=2),
    ),
    Foe(
        "witch",
        "Lechuza",
        Avatar("owl", "purple", "pointed", "glasses"),
        "cave",
        N_("Convierte tu cara más alta en ✗."),
        "close-thick",
        Side(_H, _WEAK, 28),
        _spoil_highest,
    ),
    Foe(
        "shrinker",
        "Chiquitín",
        Avatar("axolotl", "teal", "propeller"),
        "cave",
        N_("Encoge tu dado: ningún número vale más de 3."),
        "arrow-collapse-all",
        Side(_H, _WEAK, 34),
        _numbers_become(lambda face: min(face, 3)),
    ),
    Foe(
        "frog",
        "Dardo",
        Avatar("frog", "orange", "pirate", "paint"),
        "cave",
        N_("Tiene poca vida, pero sus golpes quitan 14 más."),
        "lightning-bolt",
        Side(_G, _WEAK, 18, bonus=14),
    ),
)
BOSSES = (
    Foe(
        "dragon",
        "Rey Brasa",
        Avatar("green", "orange", "horns", "beard", pet="dragon"),
        "volcano",
        N_("Armadura: tus golpes quitan 4 menos. Espinas: tu ✗ te quita 4."),
        "fire",
        Side(_G, COMMON_DIE, 26, armour=4, thorns=4),
    ),
    Foe(
        "jaguar",
        "Reina Jaguar",
        Avatar("jaguar", "black", "crown", "medal"),
        "volcano",
        N_("Siempre empieza. Si saca ✗, igual te quita 4."),
        "run-fast",
        Side(_G, COMMON_DIE, 28, consolation=4, starts=True),
    ),
    Foe(
        "toucan",
        "Gran Trino",
        Avatar("toucan", "purple", "crown", pet="parrot"),
        "volcano",
        N_("Si tu suma no es múltiplo de 3, vale la mitad."),
        "numeric-3-circle",
        Side(_H, COMMON_DIE, 28, multiple=3),
    ),
)
