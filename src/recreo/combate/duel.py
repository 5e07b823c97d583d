"""A fight between two stored characters that can be repeated, hurried and stopped."""

import threading
from dataclasses import dataclass, field
from pathlib import Path

from recreo.combate.combate import Combate
from recreo.combate.errors import BusinessException
from recreo.combate.moneda import ExtensionRandom
from recreo.combate.personaje import Pause, Personaje
from recreo.combate.personaje_dao import PersonajeDAO
from recreo.core.i18n import _


class FightStopped(Exception):
    """Ends a fight from inside its pause, before any result is saved."""


class Pace:
    """A pause function that another thread can hurry or stop, even while it waits."""

    def __init__(self, speed: float = 1) -> None:
        self._speed = speed
        self._stopped = False
        self._changed = threading.Condition()

    def __call__(self, seconds: float) -> None:
        with self._changed:
            if not self._stopped:
                self._changed.wait(seconds / self._speed)
            if self._stopped:
                raise FightStopped

    def set_speed(self, speed: float) -> None:
        with self._changed:
            self._speed = speed
            self._changed.notify_all()

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify_all()


@dataclass(frozen=True)
class Duel:
    ids: tuple[int, int] = (1, 2)
    seed: int | None = None
    url: str | None = field(default=None, repr=False)
    result_path: Path | None = None

    def prepare(self, pause: Pause) -> tuple[Combate, list[Personaje]]:
        random = ExtensionRandom(self.seed)
        fighters = []
        for id in self.ids:
            found = PersonajeDAO.obtener_personaje_por_id(
                id, url=self.url, random=random, pause=pause
            )
            if found is None:
                raise BusinessException(
                    _("No existe ningún personaje con el id {id}.").format(id=id)
                )
            fighters.append(found)
        return Combate(*fighters, random=random, result_path=self.result_path), fighters
