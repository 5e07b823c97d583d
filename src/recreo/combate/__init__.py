"""Combate, a game of fights that teaches probability.

This module exports the classes of its "classic fight", in which two characters attack each other
automatically. Their names are in Spanish because the project's requirements fix them.
"""

from recreo.combate.combate import Combate
from recreo.combate.errors import ArgumentNullException, BusinessException
from recreo.combate.logger import Logger
from recreo.combate.moneda import ExtensionRandom, LadosMoneda
from recreo.combate.personaje import Guerrero, Hechicero, IJugador, Personaje
from recreo.combate.personaje_dao import PersonajeDAO
from recreo.combate.resultado import ResultadoCombate

__all__ = [
    "ArgumentNullException",
    "BusinessException",
    "Combate",
    "ExtensionRandom",
    "Guerrero",
    "Hechicero",
    "IJugador",
    "LadosMoneda",
    "Logger",
    "Personaje",
    "PersonajeDAO",
    "ResultadoCombate",
]
