"""Puts an avatar together from its parts, as SVG, for the window and the browser alike.

All the parts in `avatar_parts/` share one frame, in which the head is a disc of 41 units at the
origin. In a part, "currentColor" stands for the colour of the clothes, the skin or the backdrop.
"""

from enum import StrEnum
from functools import cache
from pathlib import Path

from recreo.core.avatar import ANIMALS, NOTHING, PEOPLE, Avatar

FRAME = (-68, -80, 136, 136)
_PETS_CORNER = (25, 12, 44, 44)
_PARTS = Path(__file__).with_name("avatar_parts")
_PERSONS_BACKDROP = "#BFE6F2"


class Mood(StrEnum):
    CALM = "calm"
    FIERCE = "fierce"
    SHOCKED = "shocked"
    HURT = "hurt"
    HAPPY = "happy"


def badge_svg(avatar: Avatar, mood: Mood = Mood.CALM) -> str:
    """Returns an SVG of the avatar's head and shoulders on a round backdrop, with its pet."""
    plain = ANIMALS[avatar.face].color if avatar.face in ANIMALS else _PERSONS_BACKDROP
    return _picture(
        _layer("backdrop", avatar.backdrop, plain),
        _layer("body", "shoulders", avatar.clothes_color),
        _head(avatar, mood),
        _layer("pet", avatar.pet, avatar.clothes_color),
    )


def head_svg(avatar: Avatar, mood: Mood) -> str:
    return _picture(_head(avatar, mood))


def pet_svg(avatar: Avatar) -> str:
    """Returns a square SVG of the avatar's pet alone."""
    return _picture(_layer("pet", avatar.pet, avatar.clothes_color), frame=_PETS_CORNER)


def _head(avatar: Avatar, mood: Mood) -> str:
    clothes = avatar.clothes_color
    if avatar.face in ANIMALS:
        face = _layer("face", avatar.face, clothes)
    else:
        face = _layer("face", "person", PEOPLE[avatar.face or "tan"].color)
    worn = (("extra", avatar.extra), ("mood", mood), ("hat", avatar.hat))
    return face + "".join(_layer(folder, name, clothes) for folder, name in worn)


def _layer(folder: str, name: str, color: str) -> str:
    return "" if name == NOTHING else _shapes_in(folder, name).replace("currentColor", color)


@cache
def _shapes_in(folder: str, name: str) -> str:
    text = (_PARTS / folder / f"{name}.svg").read_text(encoding="utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")]


def _picture(*layers: str, frame: tuple[int, ...] = FRAME) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, frame))}" '
        f'stroke-linecap="round" stroke-linejoin="round">{"".join(layers)}</svg>'
    )
