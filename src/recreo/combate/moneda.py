"""A random generator that can toss a coin, to decide who attacks first in the classic fight."""

from enum import IntEnum
from random import Random


class LadosMoneda(IntEnum):
    CARA = 1
    CECA = 2


class ExtensionRandom(Random):
    def tirar_una_moneda(self) -> LadosMoneda:
        return LadosMoneda(self.randint(LadosMoneda.CARA, LadosMoneda.CECA))
