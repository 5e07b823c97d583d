"""A random generator that can toss a coin, to decide which of two fighters attacks first."""

from enum import IntEnum
from random import Random


class LadosMoneda(IntEnum):
    CARA = 1
    CECA = 2


class ExtensionRandom(Random):
    def tirar_una_moneda(self) -> LadosMoneda:
        return LadosMoneda(self.randint(LadosMoneda.CARA, LadosMoneda.CECA))
