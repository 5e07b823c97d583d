"""The characters of automatic fights: `Personaje`, and its warrior and wizard subclasses."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from numbers import Integral
from random import Random
from typing import ClassVar, Final, Protocol, runtime_checkable

from recreo.combate.errors import ArgumentNullException, BusinessException
from recreo.combate.events import Event
from recreo.combate.moneda import ExtensionRandom
from recreo.core.i18n import _

Pause = Callable[[float], object]

_BASE_POINTS = 100
_BASE_LIFE = 500
PERCENTAGES = (10, 100)
_PAUSE_MILLISECONDS = (1000, 5000)


@runtime_checkable
class IJugador(Protocol):
    @property
    def nivel(self) -> int: ...

    @property
    def puntos_de_vida(self) -> int: ...

    def atacar(self) -> int: ...

    def recibir_ataque(self, puntos: int) -> None: ...


class Personaje(ABC):
    """A character who fights automatically, with life, power and defence that follow from a level.

    Before each attack, `pause` is called with the seconds to wait. It is `time.sleep` by default.
    """

    NIVEL_MINIMO: Final = 1
    NIVEL_MAXIMO: Final = 100
    random: ClassVar[Random] = ExtensionRandom()

    def __init__(
        self,
        id: int,
        nombre: str,
        nivel: int = 1,
        *,
        random: Random | None = None,
        pause: Pause | None = None,
    ) -> None:
        if nombre is None or not nombre.strip():
            raise ArgumentNullException(_("El nombre del personaje no puede estar vacío."))
        is_whole = isinstance(nivel, Integral) and not isinstance(nivel, bool)
        if not is_whole or not self.NIVEL_MINIMO <= nivel <= self.NIVEL_MAXIMO:
            message = _("El nivel debe ser un número entero entre {low} y {high}, y es {level}.")
            raise BusinessException(
                message.format(low=self.NIVEL_MINIMO, high=self.NIVEL_MAXIMO, level=nivel)
            )
        self._id = id
        self._nombre = nombre.strip()
        self._nivel = int(nivel)
        self._titulo = ""
        self._puntos_de_defensa = _BASE_POINTS * self._nivel
        self._puntos_de_poder = _BASE_POINTS * self._nivel
        self._puntos_de_vida = _BASE_LIFE * self._nivel
        self._random = random
        self._pause = pause
        self.ataque_lanzado: Event[[Personaje, int]] = Event()
        self.ataque_recibido: Event[[Personaje, int]] = Event()
        self.aplicar_beneficios_de_clase()

    @abstractmethod
    def aplicar_beneficios_de_clase(self) -> None:
        """Applies the class's bonus. The constructor calls it, and a second call does nothing."""

    @property
    def id(self) -> int:
        return self._id

    @property
    def nombre(self) -> str:
        return self._nombre

    @property
    def nivel(self) -> int:
        return self._nivel

    @property
    def puntos_de_vida(self) -> int:
        return self._puntos_de_vida

    @property
    def puntos_de_poder(self) -> int:
        return self._puntos_de_poder

    @property
    def puntos_de_defensa(self) -> int:
        return self._puntos_de_defensa

    def _set_titulo(self, titulo: str | None) -> None:
        self._titulo = (titulo or "").strip()

    titulo = property(fset=_set_titulo, doc="The title that str() adds to the name. Write-only.")

    def atacar(self) -> int:
        # The wait is drawn even when it is skipped, so a seed gives one fight at any speed.
        (self._pause or time.sleep)(self._draw(_PAUSE_MILLISECONDS) / 1000)
        puntos = self._puntos_de_poder * self._draw(PERCENTAGES) // 100
        self.ataque_lanzado.emit(self, puntos)
        return puntos

    def recibir_ataque(self, puntos: int) -> None:
        defensa = self._puntos_de_defensa * self._draw(PERCENTAGES) // 100
        damage = max(0, puntos - defensa)  # If a block healed, a fight might never end.
        self._puntos_de_vida = max(0, self._puntos_de_vida - damage)
        self.ataque_recibido.emit(self, damage)

    def _draw(self, bounds: tuple[int, int]) -> int:
        return (self._random or self.random).randint(*bounds)

    def __eq__(self, other: object) -> bool:
        return self._id == other._id if isinstance(other, Personaje) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._id)

    def __str__(self) -> str:
        return f"{self._nombre}, {self._titulo}" if self._titulo else self._nombre

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._id!r}, {self._nombre!r}, {self._nivel})"


def _with_bonus(nivel: int) -> int:
    """Returns the power or defence of a fighter of that level, with a class's 10 % bonus added."""
    return _BASE_POINTS * nivel * 110 // 100


class Guerrero(Personaje):
    def aplicar_beneficios_de_clase(self) -> None:
        self._puntos_de_defensa = _with_bonus(self.nivel)


class Hechicero(Personaje):
    def aplicar_beneficios_de_clase(self) -> None:
        self._puntos_de_poder = _with_bonus(self.nivel)
