"""The animated drawings that show how many attempts are left: piñata, balloons and gallows."""

from recreo.ahorcado.choices import Artwork
from recreo.ahorcado.presentation.scenes.balloons import Balloons
from recreo.ahorcado.presentation.scenes.gallows import Gallows
from recreo.ahorcado.presentation.scenes.pinata import Pinata
from recreo.ahorcado.presentation.scenes.scene import Scene

SCENES: dict[Artwork, type[Scene]] = {
    Artwork.PINATA: Pinata,
    Artwork.BALLOONS: Balloons,
    Artwork.GALLOWS: Gallows,
}
