"""Reads and edits the roster: the stored characters who can fight, in the PERSONAJES table."""

from collections.abc import Iterable
from dataclasses import asdict, replace

from sqlalchemy import func, select

from recreo.combate.character import CLASS_NAMES, Character
from recreo.combate.database import LARGEST_ID, open_table, select_all, select_by_id
from recreo.combate.errors import BusinessException
from recreo.core.i18n import _

NEW = 0  # The id of a character that has not been saved yet.


class Roster:
    def __init__(self, url: str | None = None) -> None:
        self._url = url

    def all(self) -> list[Character]:
        with open_table(self._url) as (connection, table):
            rows = connection.execute(select_all(table).order_by(table.c.id))
            return [Character(*row) for row in rows]

    def fit_to_duel(self) -> list[Character]:
        """Returns the stored characters that are valid, for a pupil to choose one to fight as.

        If there is no warrior or no wizard among them, a generic one is added.
        """
        valid = [character for character in self.all() if not character.problems()]
        missing = CLASS_NAMES.keys() - {character.clase for character in valid}
        return [*valid, *(Character(NEW, _(CLASS_NAMES[clase]), 1, clase) for clase in missing)]

    def find(self, id: int) -> Character | None:
        with open_table(self._url) as (connection, table):
            if abs(id) > LARGEST_ID:
                return None
            row = connection.execute(select_by_id(table, id)).first()
            return None if row is None else Character(*row)

    def get(self, id: int) -> Character:
        if character := self.find(id):
            return character
        raise BusinessException(_("No existe ningún personaje con el id {id}.").format(id=id))

    def save(self, characters: Iterable[Character]) -> list[Character]:
        """Saves the characters in one transaction, and returns them with their ids.

        A character replaces the stored one with the same id, and one whose id is `NEW` gets a new
        id. If any is invalid, none is saved.
        """
        saved = []
        with open_table(self._url) as (connection, table):
            # Those with an id go first, so that a new character cannot take it.
            for character in sorted(characters, key=lambda character: character.id == NEW):
                character.checked()
                id = character.id or (connection.scalar(select(func.max(table.c.id))) or 0) + 1
                titulo = (character.titulo or "").strip() or None
                saved.append(
                    replace(character, id=id, nombre=character.nombre.strip(), titulo=titulo)
                )
                values = asdict(saved[-1])
                update = table.update().where(table.c.id == id).values(values)
                if connection.execute(update).rowcount == 0:
                    connection.execute(table.insert().values(values))
        return saved

    def remove(self, id: int) -> None:
        self.get(id)
        with open_table(self._url) as (connection, table):
            connection.execute(table.delete().where(table.c.id == id))
