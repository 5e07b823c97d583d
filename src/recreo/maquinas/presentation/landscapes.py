"""The colours and shapes of the decorative landscapes that can be drawn behind a stage.

They are pale, so that nobody takes the landscape for a part of the stage.
"""

from enum import Enum, auto
from typing import NamedTuple

from recreo.maquinas.serialization.model import Setting


class Shape(Enum):
    """What one layer of a stage's background landscape shows, such as hills, waves or pines."""

    HILLS = auto()
    PEAKS = auto()
    MESAS = auto()
    WAVES = auto()
    TOWERS = auto()
    PINES = auto()
    PALMS = auto()
    TREES = auto()
    GEARS = auto()


class Layer(NamedTuple):
    """One row of hills, trees or buildings in a landscape."""

    shape: Shape
    height: float  # Pixels above the bottom of the stage, if the stage were 600 high.
    color: str


class Soil(NamedTuple):
    """The colours of terrain: its body, its pebbles, its grass or snow, and its outline."""

    fill: str
    marks: str
    top: str
    edge: str


class Look(NamedTuple):
    """The colours and shapes of one decorative landscape behind a stage: sky, layers and ground."""

    sky: tuple[str, str]
    layers: tuple[Layer, ...]  # They go from far to near.
    ground: Soil
    orb: str | None = None  # The colour of the sun or planet in the sky, if there is one.
    has_clouds: bool = True
    has_stars: bool = False


LOOKS = {
    Setting.MEADOW: Look(
        ("#8FD0F2", "#F1FAEA"),
        (
            Layer(Shape.HILLS, 230, "#CDE8DC"),
            Layer(Shape.TREES, 150, "#B4DDB9"),
            Layer(Shape.HILLS, 70, "#9DD29A"),
        ),
        Soil("#A9744A", "#93613B", "#62B240", "#5C3B20"),
        "#FFF0A8",
    ),
    Setting.MOUNTAINS: Look(
        ("#9CC6F2", "#F4F3EC"),
        (
            Layer(Shape.PEAKS, 250, "#CFDBEE"),
            Layer(Shape.PEAKS, 130, "#B9CBE0"),
            Layer(Shape.PINES, 60, "#A3C4C4"),
            Layer(Shape.WAVES, 22, "#8CC6EA"),
        ),
        Soil("#8E8A86", "#7A7571", "#6FA84F", "#47423F"),
    ),
    Setting.JUNGLE: Look(
        ("#A9E3D2", "#F7F8DC"),
        (
            Layer(Shape.PEAKS, 220, "#C9E8D0"),
            Layer(Shape.PALMS, 150, "#ABDAB2"),
            Layer(Shape.TREES, 60, "#8CCB97"),
        ),
        Soil("#8A5A3A", "#74482C", "#35993F", "#452A16"),
    ),
    Setting.DESERT: Look(
        ("#FBCB9C", "#FFF6DE"),
        (
            Layer(Shape.MESAS, 170, "#F5D5B4"),
            Layer(Shape.MESAS, 90, "#EFC39C"),
            Layer(Shape.HILLS, 50, "#F0CE8E"),
        ),
        Soil("#C9793F", "#B56632", "#F2C66D", "#6E3716"),
        "#FFF7D0",
        has_clouds=False,
    ),
    Setting.SNOW: Look(
        ("#B4C4EC", "#F6F2FA"),
        (
            Layer(Shape.PEAKS, 240, "#E3E8F8"),
            Layer(Shape.PINES, 140, "#C8D5EC"),
            Layer(Shape.HILLS, 60, "#B9C8E6"),
        ),
        Soil("#76809B", "#646D87", "#FFFFFF", "#3A4158"),
        has_stars=True,
    ),
    Setting.CITY: Look(
        ("#A8D2F4", "#FCEFE2"),
        (
            Layer(Shape.TOWERS, 210, "#D5DDEE"),
            Layer(Shape.TOWERS, 80, "#BFC9E2"),
            Layer(Shape.TREES, 10, "#A9CDB4"),
        ),
        Soil("#B5654F", "#9E5240", "#8B909B", "#54281D"),
    ),
    Setting.COAST: Look(
        ("#7FD3F0", "#FDF8E2"),
        (
            Layer(Shape.HILLS, 215, "#C2E5DD"),
            Layer(Shape.WAVES, 180, "#A5DEEE"),
            Layer(Shape.WAVES, 110, "#8BD3EA"),
            Layer(Shape.WAVES, 40, "#70C6E4"),
        ),
        Soil("#C99E63", "#B58A52", "#F8E3A3", "#6F5126"),
        "#FFF3B0",
    ),
    Setting.SUNSET: Look(
        ("#B59BE0", "#FFDDB0"),
        (
            Layer(Shape.MESAS, 150, "#EFBDB6"),
            Layer(Shape.TOWERS, 30, "#DBA9B8"),
            Layer(Shape.HILLS, 50, "#C99BB8"),
        ),
        Soil("#7D5668", "#6B4658", "#D9975B", "#3C2231"),
        "#FFE9B8",
        has_stars=True,
    ),
    Setting.MOON: Look(
        ("#5E62AE", "#C2B8E2"),
        (Layer(Shape.PEAKS, 120, "#ABA6D4"), Layer(Shape.HILLS, 70, "#BCB8DC")),
        Soil("#9796A6", "#82818F", "#DAD9E4", "#474655"),
        "#8FD0F5",
        has_clouds=False,
        has_stars=True,
    ),
    Setting.FACTORY: Look(
        ("#E6D5B8", "#FAF3E4"),
        (
            Layer(Shape.GEARS, 400, "#EADCC2"),
            Layer(Shape.TOWERS, 90, "#E0CFB2"),
            Layer(Shape.GEARS, 30, "#D5C1A0"),
        ),
        Soil("#66798A", "#566878", "#F2B632", "#2D3944"),
        has_clouds=False,
    ),
    Setting.SPACE: Look(
        ("#4B4F9C", "#8A83C6"),
        (),
        Soil("#9796A6", "#82818F", "#DAD9E4", "#474655"),
        has_clouds=False,
        has_stars=True,
    ),
}
