"""The picture of each class of fighter."""

from pathlib import Path

from PySide6.QtSvg import QSvgRenderer

from recreo.combate.personaje import Personaje


def figure_of(kind: type[Personaje]) -> QSvgRenderer:
    """Returns the class's picture, which is four wide to five tall and faces right."""
    return QSvgRenderer(str(Path(__file__).with_name(f"{kind.__name__.lower()}.svg")))
