"""The rules of an expedition, a run of five dice duels, whose state follows from a log of steps.

A step is one word. The seeds and the steps are a whole expedition, so they are all that is stored.

    carry:DIE, carry:DIE+CHARM   begins the next fight with that load
    a number                     is a move of the duel, by either side
    coached                      says that the pupil saw the coach's figures in this fight
    right, wrong                 is the answer to the teacher's question
    pick:GEAR                    takes that die or charm from the offer
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from recreo.combate.duel.rules import Duel, Kind, Sides
from recreo.combate.expedition.foes import Foe
from recreo.combate.expedition.gear import Charm, Die, Gear
from recreo.combate.expedition.pairing import Load, sides_for
from recreo.combate.expedition.route import STOPS, route_of

HEARTS = 3  # A lost fight costs one, and is fought again.
COACHED, RIGHT, WRONG = "coached", "right", "wrong"


class Phase(Enum):
    PACKING = auto()  # The pupil chooses what to carry into the next fight.
    FIGHTING = auto()
    PICKING = auto()  # The pupil has won, and picks a prize.
    OVER = auto()


@dataclass
class Fight:
    foe: Foe
    stop: int
    load: Load
    dice: tuple[Die, ...]  # All the dice that the pupil owned at the time.
    charms: tuple[Charm, ...]
    duel: Duel
    was_coached: bool = False

    @property
    def won(self) -> bool:
        return self.duel.position.winner == 0


def carrying(load: Load) -> str:
    """Returns the expedition log's entry for starting a fight with that die and charm.

    It has the form "carry:DIE" or "carry:DIE+CHARM".
    """
    return "carry:" + "+".join(gear.id for gear in load if gear)


def picking(gear: Gear) -> str:
    """Returns the text, "pick:ID", that logs the pupil's prize, picked after winning a duel."""
    return f"pick:{gear.id}"


class Trail:
    """A pupil's progress in an expedition, a run of five duels: the fights and the prizes won.

    The prizes are dice and charms, items that give an advantage in a duel. It is all rebuilt from
    the random seeds and `steps`, the log of every choice made, such as "pick:giant".
    """

    def __init__(self, kind: Kind, seed: int, luck: int, steps: Iterable[str] = ()) -> None:
        self.kind, self.route, self._luck = kind, route_of(seed), luck
        self.dice: list[Die] = list(self.route.first_dice)
        self.charms: list[Charm] = []
        self.fights: list[Fight] = []
        self.steps: list[str] = []
        self.phase = Phase.PACKING
        self.stop, self.hearts = 0, HEARTS  # `stop` is also the number of fights won.
        self.answer: str | None = None  # RIGHT or WRONG, once this offer's question is answered.
        for step in steps:
            self.take(step)

    @property
    def is_won(self) -> bool:
        return self.stop == STOPS

    @property
    def next_foe(self) -> Foe:
        return self.route.foes[min(self.stop, STOPS - 1)]

    @property
    def finished_fights(self) -> list[Fight]:
        return self.fights[:-1] if self.phase is Phase.FIGHTING else self.fights

    @property
    def loads(self) -> list[Load]:
        return [Load(die, charm) for die in self.dice for charm in (None, *self.charms)]

    @property
    def on_offer(self) -> tuple[Gear, ...]:
        if self.phase is not Phase.PICKING:
            return ()
        three, fourth = self.route.offers[self.stop - 1]
        return (*three, fourth) if self.answer == RIGHT else three

    def sides_with(self, load: Load) -> Sides:
        """Returns both fighters' dice, life and rules in the next fight, if the pupil took `load`.

        `load` is a die, and perhaps a charm.
        """
        return sides_for(self.kind, load, self.next_foe, self.stop)

    def take(self, step: str) -> None:
        """Advances the expedition by one action, and adds it to the log that is kept for replays.

        `step` is the action as text, such as "pick:giant" to take that prize. Raises ValueError if
        it is not allowed now.
        """
        if self.phase is Phase.FIGHTING and step == COACHED:
            self.fights[-1].was_coached = True
        elif self.phase is Phase.FIGHTING:
            self._move(int(step))
        elif self.phase is Phase.PACKING and (load := self._load_named(step)):
            self._begin_fight(load)
        elif self.phase is Phase.PICKING and step in (RIGHT, WRONG) and not self.answer:
            self.answer = step
        elif gear := next((prize for prize in self.on_offer if picking(prize) == step), None):
            self._keep(gear)
        else:
            raise ValueError(step)
        self.steps.append(step)

    def _load_named(self, step: str) -> Load | None:
        return next((load for load in self.loads if carrying(load) == step), None)

    def _begin_fight(self, load: Load) -> None:
        duel = Duel(self.sides_with(load), self._luck * 10 + len(self.fights))
        owned = tuple(self.dice), tuple(self.charms)
        self.fights.append(Fight(self.next_foe, self.stop, load, *owned, duel))
        self.phase = Phase.FIGHTING

    def _move(self, choice: int) -> None:
        winner = self.fights[-1].duel.play(choice).after.winner
        if winner == 0:
            self.stop += 1
            self.phase = Phase.OVER if self.is_won else Phase.PICKING
        elif winner == 1:
            self.hearts -= 1
            self.phase = Phase.PACKING if self.hearts else Phase.OVER

    def _keep(self, gear: Gear) -> None:
        if isinstance(gear, Die):
            self.dice.append(gear)
        else:
            self.charms.append(gear)
        self.phase, self.answer = Phase.PACKING, None
