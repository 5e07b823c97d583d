"""Turns the rows of PERSONAJES into characters."""

from random import Random
from typing import final

from recreo.combate.personaje import Pause, Personaje


@final
class PersonajeDAO:
    def __init__(self) -> None:
        raise TypeError("PersonajeDAO is static")

    @staticmethod
    def obtener_personaje_por_id(
        id: int, *, url: str | None = None, random: Random | None = None, pause: Pause | None = None
    ) -> Personaje | None:
        """Reads the database at `url`, or that of RECREO_COMBATE_DB, or else COMBATE_DB."""
        from recreo.combate.roster import Roster  # The rest of the library needs no SQLAlchemy.

        character = Roster(url).find(id)
        return None if character is None else character.build(random, pause)
