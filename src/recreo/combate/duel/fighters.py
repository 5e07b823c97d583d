"""The name, class and look with which a pupil or a rival appears in a duel."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from recreo.combate.duel.rules import Kind
from recreo.core.avatar import Avatar

_NAME, _KIND = "combate.name", "combate.kind"


class Fighter(NamedTuple):
    name: str
    kind: Kind
    avatar: Avatar = Avatar("tan", hat="helmet")

    def with_preferences(self, preferences: Mapping[str, str]) -> Self:
        """Returns this fighter with the name, class and avatar stored in a pupil's preferences.

        A missing name, or a missing or unknown class, stays as it was.
        """
        kind = next((kind for kind in Kind if str(kind) == preferences.get(_KIND)), self.kind)
        name, avatar = preferences.get(_NAME), Avatar.from_preferences(preferences)
        return self._replace(name=name or self.name, kind=kind, avatar=avatar)

    def own_preferences(self) -> dict[str, str]:
        """Returns the fighter's name and class (warrior or wizard), as preferences to store.

        The avatar is left out, since all the games share it.
        """
        return {_NAME: self.name, _KIND: str(self.kind)}

    def as_preferences(self) -> dict[str, str]:
        return self.own_preferences() | self.avatar.as_preferences()


def standard_fighter(name: str, kind: Kind) -> Fighter:
    """Returns a warrior or a wizard with that name, and the default appearance for that class."""
    if kind is Kind.HECHICERO:
        return Fighter(name, kind, Avatar("tan", "teal", "pointed"))
    return Fighter(name, kind)
