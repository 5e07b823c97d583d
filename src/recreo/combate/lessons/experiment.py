"""What a lesson is made of, and the tally of a pupil's trials."""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from recreo.combate.lessons.dice import Dice, NamedDie

OWN_THROWS = 10  # A pupil makes these one by one, before the computer may make many.
MANY_THROWS = 1000


class Experiment(NamedTuple):
    """A question, and a throw that answers it. Each bar of its chart is a mean over the throws."""

    id: str
    question: str
    options: Sequence[str]
    right_option: int
    instructions: str
    throw: Callable[[Random], Dice]
    measure: Callable[[Dice], Mapping[int, float]]  # This gives a value for some of the bars.
    exact: Mapping[int, Fraction]
    x_title: str
    y_title: str
    explanation: str
    bar_names: Sequence[str] = ()  # With none, each bar is named by its number.
    red_faces: Collection[int] = ()  # These are the faces that the measure looks for.
    scale: int = 100  # Most bars are shares, which are shown as percentages.
    special_dice: Sequence[NamedDie] = ()  # With none, the dice are ordinary ones.


class Lesson(NamedTuple):
    id: str
    title: str
    icon: str
    experiments: tuple[Experiment, Experiment]
    aim: str
    mistake: str
    discussion: str


class Tally:
    """What a pupil's throws have measured so far, and how far they let the pupil go on."""

    def __init__(self, experiment: Experiment, random: Random) -> None:
        self.throws = 0
        self._experiment, self._random = experiment, random
        self._sums = dict.fromkeys(experiment.exact, 0.0)
        self._counts = dict.fromkeys(experiment.exact, 0)

    def throw(self) -> Dice:
        dice = self._experiment.throw(self._random)
        self.throws += 1
        for bar, value in self._experiment.measure(dice).items():
            self._sums[bar] += value
            self._counts[bar] += 1
        return dice

    @property
    def may_throw_many(self) -> bool:
        return self.throws >= OWN_THROWS

    @property
    def may_see_answer(self) -> bool:
        return self.throws >= OWN_THROWS + MANY_THROWS

    @property
    def heights(self) -> list[float | None]:
        """Returns each bar's mean, or None for a bar that no throw has counted for."""
        scale = self._experiment.scale
        return [
            scale * self._sums[bar] / count if count else None
            for bar, count in self._counts.items()
        ]
