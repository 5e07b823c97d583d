"""A knock-out tournament of any size."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from recreo.combate.character import Character, generic_character
from recreo.combate.errors import BusinessException
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported

Slot = Character | None


class Tournament:
    """`rounds[0]` is the draw, where None is a bye. Each later one holds the winners so far."""

    def __init__(self, entrants: Sequence[Character]) -> None:
        if len(entrants) < 2:
            raise BusinessException(_("Un torneo necesita al menos dos personajes."))
        order = [0]
        while len(order) < len(entrants):  # the usual seeding, which spreads the byes evenly
            order = [each for place in order for each in (place, 2 * len(order) - 1 - place)]
        self.rounds: list[list[Slot]] = [
            [entrants[i] if i < len(entrants) else None for i in order]
        ]

    @property
    def champion(self) -> Slot:
        return self.rounds[-1][0] if len(self.rounds[-1]) == 1 else None

    def play_round(self, fight: Callable[[Character, Character], int]) -> None:
        """`fight` says which of the two won, 0 or 1."""
        slots = self.rounds[-1]
        pairs = zip(slots[::2], slots[1::2], strict=True)
        self.rounds.append([(a, b)[fight(a, b)] if a and b else a or b for a, b in pairs])

    def title_chances(self, report: Report = unreported) -> dict[Character, float]:
        """Of those who are still in."""
        kinds = {each: (each.clase, each.nivel) for each in self.rounds[-1] if each}
        branches = [{each: 1.0} if each else {} for each in self.rounds[-1]]
        done, total = 0, len(kinds) * (len(kinds) - 1)
        while len(branches) > 1:
            joined = []
            for left, right in zip(branches[::2], branches[1::2], strict=True):
                through = {}
                for own, rivals in ((left, right), (right, left)):
                    for each, chance in own.items():
                        report((done := done + len(rivals)) / total)
                        beats = (
                            there * _beats(kinds[each], kinds[rival])
                            for rival, there in rivals.items()
                        )
                        through[each] = chance * (sum(beats) if rivals else 1)
                joined.append(through)
            branches = joined
        return branches[0]


@lru_cache(maxsize=40_000)  # every pair of classes and levels
def _beats(a: tuple[int, int], b: tuple[int, int]) -> float:
    from recreo.combate.odds import Stats, exact_odds

    if a > b:
        return 1 - _beats(b, a)
    return exact_odds(*(Stats.of(generic_character(*each).build()) for each in (a, b))).win[0]
