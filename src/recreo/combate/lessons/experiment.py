"""The data types of a probability lesson, and the running tally of a pupil's throws."""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from recreo.combate.lessons.dice import Dice, NamedDie

OWN_THROWS = 10  # The pupil throws this many by hand, before the computer throws the rest.
MANY_THROWS = 1000


class Experiment(NamedTuple):
    """A question about dice, with the throw and the bar chart that let a pupil test their answer.

    Each bar is the mean, over the throws, of the value that `measure` gives it. `exact` has the
    value that each bar tends to.
    """

    id: str
    question: str
    options: Sequence[str]
    right_option: int
    instructions: str
    throw: Callable[[Random], Dice]
    # A throw's value for each bar that it counts for.
    measure: Callable[[Dice], Mapping[int, float]]
    exact: Mapping[int, Fraction]
    x_title: str
    y_title: str
    explanation: str
    bar_names: Sequence[str] = ()  # If empty, each bar is named by its number.
    red_faces: Collection[int] = ()  # The faces that matter to the question, drawn in red.
    scale: int = 100  # Most bars are shares, which are shown as percentages.
    special_dice: Sequence[NamedDie] = ()  # If empty, the dice are ordinary ones.


class Lesson(NamedTuple):
    id: str
    title: str
    icon: str
    experiments: tuple[Experiment, Experiment]
    aim: str
    mistake: str
    discussion: str


class Tally:
    """The running results of a pupil's dice throws in a probability lesson, for its bar chart.

    It also says what they may do next: a few throws by hand unlock a thousand automatic ones, and
    those unlock the exact answer.
    """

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
        """The figures that a lesson's bar chart shows after the throws so far, one for each bar.

        Each is an average, such as the percentage of throws that gave a 7. It is None until a throw
        gives that bar a value.
        """
        scale = self._experiment.scale
        return [
            scale * self._sums[bar] / count if count else None
            for bar, count in self._counts.items()
        ]
