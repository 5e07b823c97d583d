"""Who fights a duel, and how they are dressed."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from recreo.combate.character import Character
from recreo.combate.duel.rules import Kind
from recreo.core.i18n import N_

_PREFIX = "combate."
SKINS = {
    "light": "#F6D3B0",
    "tan": "#E0A878",
    "brown": "#B5764A",
    "dark": "#8A5634",
    "green": "#8CC46B",
    "blue": "#9CC6F2",
}
CLOTHES = {
    "orange": "#E8622C",
    "teal": "#1E9AA8",
    "purple": "#8E55C9",
    "green": "#2E9E5B",
    "pink": "#E8508A",
    "blue": "#3565C9",
    "yellow": "#F0B429",
    "black": "#3A3848",
}
COLOR_NAMES = {
    "orange": N_("Naranja"),
    "teal": N_("Turquesa"),
    "purple": N_("Morado"),
    "green": N_("Verde"),
    "pink": N_("Rosa"),
    "blue": N_("Azul"),
    "yellow": N_("Amarillo"),
    "black": N_("Negro"),
}
# Each piece of headgear has its name, and the stars in Combate that it takes to wear it.
HATS = {
    "helmet": (N_("Casco"), 0),
    "pointed": (N_("Sombrero de pico"), 0),
    "braids": (N_("Trenzas"), 0),
    "curls": (N_("Rizos"), 0),
    "chullo": (N_("Gorro andino"), 3),
    "ears": (N_("Orejas de gato"), 6),
    "horns": (N_("Cuernos"), 12),
    "crown": (N_("Corona"), 24),
}
EXTRAS = {
    "none": N_("Nada"),
    "glasses": N_("Lentes"),
    "moustache": N_("Bigote"),
    "beard": N_("Barba"),
    "mask": N_("Antifaz"),
    "freckles": N_("Pecas"),
}


class Fighter(NamedTuple):
    name: str
    kind: Kind
    skin: str = "tan"
    clothes: str = "orange"
    hat: str = "helmet"
    extra: str = "none"

    def with_preferences(self, preferences: Mapping[str, str]) -> Self:
        """Returns this fighter with what a pupil has chosen. An unknown value changes nothing."""
        own = {field: preferences.get(_PREFIX + field, "") for field in self._fields}
        allowed: dict[str, Mapping[str, object]] = {
            "skin": SKINS,
            "clothes": CLOTHES,
            "hat": HATS,
            "extra": EXTRAS,
        }
        worn: dict[str, Any] = {
            field: own[field] for field in allowed if own[field] in allowed[field]
        }
        kind = next((each for each in Kind if str(each) == own["kind"]), self.kind)
        return self._replace(name=own["name"] or self.name, kind=kind, **worn)

    def as_preferences(self) -> dict[str, str]:
        return {_PREFIX + field: str(value) for field, value in self._asdict().items()}


def fighter_from(character: Character) -> Fighter:
    kind = Kind(character.clase)
    if kind is Kind.HECHICERO:
        return Fighter(character.nombre, kind, clothes="teal", hat="pointed")
    return Fighter(character.nombre, kind)
