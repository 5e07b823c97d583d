"""Who fights a duel: a name, a class and a look."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from recreo.combate.character import Character
from recreo.combate.duel.rules import Kind
from recreo.core.avatar import Avatar

_NAME, _KIND = "combate.name", "combate.kind"


class Fighter(NamedTuple):
    name: str
    kind: Kind
    avatar: Avatar = Avatar("tan", hat="helmet")

    def with_preferences(self, preferences: Mapping[str, str]) -> Self:
        """Returns this fighter with what a pupil has chosen. An unknown value changes nothing."""
        kind = next((each for each in Kind if str(each) == preferences.get(_KIND)), self.kind)
        name, avatar = preferences.get(_NAME), Avatar.from_preferences(preferences)
        return self._replace(name=name or self.name, kind=kind, avatar=avatar)

    def own_preferences(self) -> dict[str, str]:
        """Returns what only Combate knows of a pupil's character."""
        return {_NAME: self.name, _KIND: str(self.kind)}

    def as_preferences(self) -> dict[str, str]:
        return self.own_preferences() | self.avatar.as_preferences()


def fighter_from(character: Character) -> Fighter:
    kind = Kind(character.clase)
    if kind is Kind.HECHICERO:
        return Fighter(character.nombre, kind, Avatar("tan", "teal", "pointed"))
    return Fighter(character.nombre, kind)
