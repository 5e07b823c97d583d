"""Runs an automatic fight between two characters, which can be replayed, sped up or paused."""

import secrets
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from recreo.combate.character import Character
from recreo.combate.combate import Combate
from recreo.combate.moneda import ExtensionRandom
from recreo.combate.personaje import Pause, Personaje


class FightStopped(Exception):
    """Raised from the pause between attacks to abort a fight, before any result is saved."""


class SpeedControl:
    """The function that a fight calls to wait between attacks, under another thread's control.

    That thread can change the speed, pause the fight with a speed of 0, or stop it.
    """

    def __init__(self, speed: float = 1) -> None:
        self._speed = speed
        self._stopped = False
        self._changed = threading.Condition()

    def __call__(self, seconds: float) -> None:
        with self._changed:
            if self._speed and not self._stopped:
                self._changed.wait(seconds / self._speed)
            self._changed.wait_for(lambda: self._speed or self._stopped)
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


def new_seed() -> int:
    return secrets.randbelow(10**9)


class FightResult(NamedTuple):
    winner: int  # The winner's index among the fighters, 0 or 1.
    rounds: int


@dataclass(frozen=True)
class FightSetup:
    """The two characters and the random seed of an automatic fight, enough to repeat it exactly."""

    fighters: tuple[Character, Character]
    seed: int = field(default_factory=new_seed)


class FightRun:
    """Builds and runs an automatic fight between two characters, from a seed that can repeat it."""

    def __init__(
        self,
        setup: FightSetup,
        pause: Pause = lambda _seconds: None,
        result_path: Path | None = None,
    ) -> None:
        random = ExtensionRandom(setup.seed)
        self.personajes: list[Personaje] = [
            fighter.build(random, pause) for fighter in setup.fighters
        ]
        self.combate = Combate(*self.personajes, random=random, result_path=result_path)
        self._rounds = 0
        self.combate.ronda_iniciada.connect(self._count_round)

    def _count_round(self, *_players: object) -> None:
        self._rounds += 1

    def result(self) -> FightResult:
        winner = 0 if self.personajes[0].puntos_de_vida > 0 else 1
        return FightResult(winner, self._rounds)

    def replay(self) -> None:
        """Plays the fight with all its events, but saves no result file."""
        winner = None
        while winner is None:
            self.combate.iniciar_ronda()
            winner = self.combate.evaluar_ganador()
        self.combate.combate_finalizado.emit(winner)
