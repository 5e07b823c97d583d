"""Loads a character by id from PERSONAJES, the database table of fighters, ready to fight."""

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
        """Returns the fighter with that id from the PERSONAJES table, or None if there is none.

        The database is the one at `url`, or else the one that RECREO_COMBATE_DB names, or else
        COMBATE_DB in the data folder.
        """
        from recreo.combate.roster import Roster  # The rest of the library needs no SQLAlchemy.

        character = Roster(url).find(id)
        return None if character is None else character.build(random, pause)
