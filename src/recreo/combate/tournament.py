"""A knock-out tournament of any size."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from recreo.combate.character import Character, generic_character
from recreo.combate.errors import BusinessException
from recreo.combate.win_chance import win_chance
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported

Slot = Character | None


class Tournament:
    """A bracket. `rounds[0]` is the draw, where None is a bye; later rounds hold the winners."""

    def __init__(self, entrants: Sequence[Character]) -> None:
        if len(entrants) < 2:
            raise BusinessException(_("Un torneo necesita al menos dos personajes."))
        order = [0]
        while len(order) < len(entrants):  # The usual seeding spreads the byes evenly.
            order = [each for place in order for each in (place, 2 * len(order) - 1 - place)]
        self.rounds: list[list[Slot]] = [
            [entrants[i] if i < len(entrants) else None for i in order]
        ]

    @property
    def champion(self) -> Slot:
        return self.rounds[-1][0] if len(self.rounds[-1]) == 1 else None

    def play_round(self, fight: Callable[[Character, Character], int]) -> None:
        """Plays each pair with `fight`, which returns the winner's index, 0 or 1."""
        slots = self.rounds[-1]
        winners: list[Slot] = []
        for first, second in zip(slots[::2], slots[1::2], strict=True):
            if first and second:
                winners.append(first if fight(first, second) == 0 else second)
            else:
                winners.append(first or second)
        self.rounds.append(winners)

    def title_chances(self, report: Report = unreported) -> dict[Character, float]:
        """Returns the chance of the title for each entrant who is still in."""
        kinds = {each: (each.clase, each.nivel) for each in self.rounds[-1] if each}
        branches = [{each: 1.0} if each else {} for each in self.rounds[-1]]
        done, total = 0, len(kinds) * (len(kinds) - 1)
        while len(branches) > 1:
            joined = []
            for left, right in zip(branches[::2], branches[1::2], strict=True):
                through = {}
                for own, rivals in ((left, right), (right, left)):
                    for each, chance in own.items():
                        done += len(rivals)
                        report(done / total)
                        beats = (
                            rival_chance * _win_chance(kinds[each], kinds[rival])
                            for rival, rival_chance in rivals.items()
                        )
                        through[each] = chance * (sum(beats) if rivals else 1)
                joined.append(through)
            branches = joined
        return branches[0]


@lru_cache(maxsize=40_000)  # This holds every pair of classes and levels.
def _win_chance(a: tuple[int, int], b: tuple[int, int]) -> float:
    if a > b:
        return 1 - _win_chance(b, a)
    return win_chance(generic_character(*a).build(), generic_character(*b).build())
