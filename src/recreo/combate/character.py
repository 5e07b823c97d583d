"""A character as it is stored in the PERSONAJES table, and the checks on its values."""

from dataclasses import dataclass
from random import Random
from typing import Self

from recreo.combate.errors import ArgumentNullException, BusinessException
from recreo.combate.personaje import Guerrero, Hechicero, Pause, Personaje
from recreo.core.i18n import N_, _
from recreo.core.text import fold

CLASSES: dict[int, type[Personaje]] = {1: Guerrero, 2: Hechicero}
CLASS_NAMES = {1: N_("Guerrero"), 2: N_("Hechicero")}
MAX_NOMBRE_LENGTH, MAX_TITULO_LENGTH = 150, 500
_CLASS_SPELLINGS = {
    1: ("1", "guerrero", "guerrera", "warrior"),
    2: ("2", "hechicero", "hechicera", "sorcerer", "wizard"),
}


@dataclass(frozen=True)
class Character:
    """A fighter's stored data (name, level, class and title), which has not been validated yet.

    It is a row of the PERSONAJES table. `build` makes from it a `Personaje`, which can fight.
    """

    id: int
    nombre: str
    nivel: int
    clase: int
    titulo: str | None = None

    def __str__(self) -> str:
        return self.nombre

    @property
    def class_name(self) -> str:
        return _(CLASS_NAMES[self.clase]) if self.clase in CLASSES else str(self.clase)

    @property
    def caption(self) -> str:
        return f"{self.nombre} ({self.class_name} {self.nivel})"

    def problems(self) -> dict[str, str]:
        """Returns an error message for each invalid column, by the column's name."""
        found = {}
        # The constructor stops at the first fault, so the name and the level are tried apart.
        try:
            Guerrero(self.id, self.nombre)
        except ArgumentNullException as error:
            found["nombre"] = str(error)
        try:
            Guerrero(self.id, "-", self.nivel)
        except BusinessException as error:
            found["nivel"] = str(error)
        if self.clase not in CLASSES:
            found["clase"] = _wrong_class(self.clase)
        for column, limit in (("nombre", MAX_NOMBRE_LENGTH), ("titulo", MAX_TITULO_LENGTH)):
            if len(getattr(self, column) or "") > limit:
                found[column] = _("Puede tener hasta {limit} caracteres.").format(limit=limit)
        return found

    def checked(self) -> Self:
        """Returns this character, or raises `BusinessException` if any of its values is invalid."""
        if problems := self.problems():
            raise BusinessException(" ".join(problems.values()))
        return self

    def build(self, random: Random | None = None, pause: Pause | None = None) -> Personaje:
        invalid = _("El personaje con id {id} no es válido. {cause}")
        if self.clase not in CLASSES:
            raise BusinessException(invalid.format(id=self.id, cause=_wrong_class(self.clase)))
        try:
            personaje = CLASSES[self.clase](
                self.id, self.nombre, self.nivel, random=random, pause=pause
            )
        except (ArgumentNullException, BusinessException) as error:
            raise BusinessException(invalid.format(id=self.id, cause=error), error) from error
        personaje.titulo = self.titulo
        return personaje


def _wrong_class(value: object) -> str:
    return _("Su clase es {value}, y debe ser 1 (Guerrero) o 2 (Hechicero).").format(value=value)


def class_number(text: str) -> int:
    """Returns the number of the class that a user typed, such as 1 for "guerrero" or "warrior"."""
    for number, spellings in _CLASS_SPELLINGS.items():
        if fold(text) in spellings:
            return number
    raise BusinessException(_wrong_class(f"«{text}»"))


def generic_character(clase: int, nivel: int) -> Character:
    """Returns a character that is not stored anywhere, with a name such as "Guerrero 7"."""
    return Character(0, f"{_(CLASS_NAMES[clase])} {nivel}", nivel, clase)
