"""Turns the rows of PERSONAJES into characters."""

from collections.abc import Mapping
from random import Random
from typing import Any, final

from recreo.combate.errors import ArgumentNullException, BusinessException
from recreo.combate.personaje import Guerrero, Hechicero, Pause, Personaje
from recreo.core.i18n import _

_CLASSES: dict[int, type[Personaje]] = {1: Guerrero, 2: Hechicero}


@final
class PersonajeDAO:
    def __init__(self) -> None:
        raise TypeError("PersonajeDAO is static")

    @staticmethod
    def obtener_personaje_por_id(
        id: int, *, url: str | None = None, random: Random | None = None, pause: Pause | None = None
    ) -> Personaje | None:
        """Reads the database at `url`, or that of RECREO_COMBATE_DB, or else COMBATE_DB."""
        from recreo.combate.database import find_row  # the rest of the library needs no SQLAlchemy

        row = find_row(id, url)
        return None if row is None else _from_row(row, random, pause)


def _from_row(row: Mapping[str, Any], random: Random | None, pause: Pause | None) -> Personaje:
    invalid = _("El personaje con id {id} no es válido. {cause}")
    if row["clase"] not in _CLASSES:
        cause = _("Su clase es {value}, y debe ser 1 (Guerrero) o 2 (Hechicero).")
        raise BusinessException(
            invalid.format(id=row["id"], cause=cause.format(value=row["clase"]))
        )
    try:
        personaje = _CLASSES[row["clase"]](
            row["id"], row["nombre"], row["nivel"], random=random, pause=pause
        )
    except (ArgumentNullException, BusinessException) as error:
        raise BusinessException(invalid.format(id=row["id"], cause=error), error) from error
    personaje.titulo = row["titulo"]
    return personaje
