"""A pupil's avatar, which is their badge, their fighter in a duel and their face in a live class.

An avatar has one item in each slot: face, clothes, hat and so on. `pupils/shop.py` sells the items,
and `ui/avatar_svg.py` draws them.
"""

from collections.abc import Mapping
from typing import NamedTuple, Self

from recreo.core.i18n import N_


class Item(NamedTuple):
    name: str
    price: int = 0  # In sweets.
    color: str = ""
    # Earning this many stars in Combate wins the item. 0 means that stars do not.
    duel_stars: int = 0


# An animal's colour is that of its plain backdrop.
ANIMALS = {
    "jaguar": Item(N_("Jaguar"), color="#5CC49B"),
    "llama": Item(N_("Llama"), color="#C98BDB"),
    "toucan": Item(N_("Tucán"), color="#7FD3F0"),
    "frog": Item(N_("Rana"), color="#FFD45E"),
    "axolotl": Item(N_("Ajolote"), color="#6FB1F0"),
    "sloth": Item(N_("Perezoso"), color="#A9DB8B"),
    "fox": Item(N_("Zorro"), color="#8FD9D6"),
    "owl": Item(N_("Búho"), color="#9FA8EE"),
    "penguin": Item(N_("Pingüino"), color="#F7A8C6"),
    "cat": Item(N_("Gato"), color="#FFB27D"),
    "monkey": Item(N_("Mono"), color="#FFE08A"),
    "capybara": Item(N_("Capibara"), color="#9ADBC0"),
}
# A person's colour is that of their skin.
PEOPLE = {
    "light": Item(N_("Persona de piel clara"), color="#F6D3B0"),
    "tan": Item(N_("Persona de piel trigueña"), color="#E0A878"),
    "brown": Item(N_("Persona de piel morena"), color="#B5764A"),
    "dark": Item(N_("Persona de piel oscura"), color="#8A5634"),
    "green": Item(N_("Persona de piel verde"), color="#8CC46B"),
    "blue": Item(N_("Persona de piel azul"), color="#9CC6F2"),
}
NOTHING = "none"
ITEMS = {
    "face": ANIMALS | PEOPLE,
    "clothes": {
        "orange": Item(N_("Naranja"), color="#E8622C"),
        "teal": Item(N_("Turquesa"), color="#1E9AA8"),
        "purple": Item(N_("Morado"), color="#8E55C9"),
        "green": Item(N_("Verde"), color="#2E9E5B"),
        "pink": Item(N_("Rosa"), color="#E8508A"),
        "blue": Item(N_("Azul"), color="#3565C9"),
        "yellow": Item(N_("Amarillo"), color="#F0B429"),
        "black": Item(N_("Negro"), color="#3A3848"),
    },
    "hat": {
        NOTHING: Item(N_("Nada")),
        "helmet": Item(N_("Casco")),
        "pointed": Item(N_("Sombrero de pico")),
        "braids": Item(N_("Trenzas")),
        "curls": Item(N_("Rizos")),
        "cap": Item(N_("Gorra"), 40),
        "bow": Item(N_("Moño"), 40),
        "chullo": Item(N_("Gorro andino"), 60, duel_stars=3),
        "straw": Item(N_("Sombrero de paja"), 80),
        "ears": Item(N_("Orejas de gato"), 100, duel_stars=6),
        "flowers": Item(N_("Corona de flores"), 100),
        "chef": Item(N_("Gorro de chef"), 120),
        "headphones": Item(N_("Audífonos"), 150),
        "propeller": Item(N_("Gorro con hélice"), 150),
        "horns": Item(N_("Cuernos"), 200, duel_stars=12),
        "pirate": Item(N_("Sombrero pirata"), 200),
        "top-hat": Item(N_("Sombrero de copa"), 250),
        "feathers": Item(N_("Plumas de carnaval"), 300),
        "graduate": Item(N_("Birrete"), 350),
        "unicorn": Item(N_("Cuerno de unicornio"), 400),
        "crown": Item(N_("Corona"), 500, duel_stars=24),
    },
    "extra": {
        NOTHING: Item(N_("Nada")),
        "glasses": Item(N_("Lentes")),
        "moustache": Item(N_("Bigote")),
        "beard": Item(N_("Barba")),
        "mask": Item(N_("Antifaz")),
        "freckles": Item(N_("Pecas")),
        "bow-tie": Item(N_("Corbatín"), 30),
        "scarf": Item(N_("Bufanda"), 60),
        "clown": Item(N_("Nariz de payaso"), 80),
        "paint": Item(N_("Cara pintada"), 120),
        "goggles": Item(N_("Visor de buceo"), 160),
        "star-glasses": Item(N_("Lentes de estrella"), 220),
        "medal": Item(N_("Medalla"), 300),
    },
    "backdrop": {
        "plain": Item(N_("Liso")),
        "sky": Item(N_("Cielo"), 30),
        "sunset": Item(N_("Atardecer"), 60),
        "jungle": Item(N_("Selva"), 90),
        "sea": Item(N_("Mar"), 90),
        "pitch": Item(N_("Cancha"), 120),
        "night": Item(N_("Noche"), 150),
        "rainbow": Item(N_("Arcoíris"), 200),
        "volcano": Item(N_("Volcán"), 250),
        "space": Item(N_("Espacio"), 300),
        "gold": Item(N_("Oro"), 500),
    },
    "pet": {
        NOTHING: Item(N_("Nada")),
        "chick": Item(N_("Pollito"), 80),
        "turtle": Item(N_("Tortuga"), 120),
        "butterfly": Item(N_("Mariposa"), 160),
        "puppy": Item(N_("Cachorro"), 220),
        "parrot": Item(N_("Loro"), 280),
        "robot": Item(N_("Robot"), 350),
        "pinata": Item(N_("Piñata"), 450),
        "dragon": Item(N_("Dragón"), 600),
    },
}
# The name of the preference that stores each slot. The "combate." names date from when only the
# duel's fighter had clothes.
PREFERENCE_OF = {
    "face": "avatar",
    **{slot: f"combate.{slot}" for slot in ("clothes", "hat", "extra")},
    **{slot: f"avatar.{slot}" for slot in ("backdrop", "pet")},
}
OLD_FACE_PREFERENCE = "combate.skin"  # In Recreo 0.1.0 a fighter was a person with this skin.


class Avatar(NamedTuple):
    face: str = ""  # Empty until the pupil chooses a face.
    clothes: str = "orange"
    hat: str = NOTHING
    extra: str = NOTHING
    backdrop: str = "plain"
    pet: str = NOTHING

    @classmethod
    def from_preferences(cls, preferences: Mapping[str, str]) -> Self:
        stored = {slot: preferences.get(name, "") for slot, name in PREFERENCE_OF.items()}
        return cls().wearing(face=preferences.get(OLD_FACE_PREFERENCE, "")).wearing(**stored)

    def as_preferences(self) -> dict[str, str]:
        return {PREFERENCE_OF[slot]: item for slot, item in self._asdict().items()}

    @classmethod
    def from_code(cls, code: str) -> Self:
        return cls().wearing(**dict(zip(cls._fields, code.split("."), strict=False)))

    @property
    def code(self) -> str:
        """The avatar as a short text that is safe in a file name, such as "fox.teal.cap"."""
        items, defaults = list(self), Avatar()
        while items and items[-1] == defaults[len(items) - 1]:
            items.pop()
        return ".".join(items)

    def wearing(self, **items: str) -> Self:
        """Returns a copy of the avatar with the given item in each named slot.

        An unknown item is ignored, and its slot keeps the item that it had.
        """
        return self._replace(**{slot: id for slot, id in items.items() if id in ITEMS[slot]})

    @property
    def clothes_color(self) -> str:
        return ITEMS["clothes"][self.clothes].color
