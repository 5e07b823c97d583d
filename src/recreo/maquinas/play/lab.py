"""The rules of the physics laboratory, where a pupil runs simulated experiments.

The pupil takes measurements, then predicts a result, and only then is shown the formula.
"""

import math
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from recreo.maquinas.play.lab_missions import Condition, Mission
from recreo.maquinas.play.lab_setups import Setup
from recreo.maquinas.play.recorder import FRAME_SECONDS
from recreo.maquinas.play.recording import Recording

VALUES_BEFORE_PREDICTING = 4
_MARGINS = {3: 0.05, 2: 0.15, 1: 0.4}  # A prediction within this share earns that many stars.
_SECONDS_AFTER_RESULT = 0.7  # The run goes on for a moment, so that its end can be seen.
_FAIR_GAPS = (2, 3)  # A value this many notches from the data is neither a gift nor a wild guess.
_CURVE_POINTS = 80
_LARGEST_PREDICTION = 100_000


class Phase(Enum):
    MEASURING = auto()
    PREDICTING = auto()
    CHECKING = auto()
    EXPLAINED = auto()


class Notes(NamedTuple):
    """What a pupil has measured and predicted in one mission.

    `usual` and `surprise` pair each value of the slider with its result, under each condition.
    """

    usual: list[tuple[float, float]]
    surprise: list[tuple[float, float]]
    asked: float | None
    prediction: float | None


def stars_for_prediction(predicted: float, measured: float) -> int:
    error = abs(predicted - measured) / measured
    return max((stars for stars, margin in _MARGINS.items() if error <= margin), default=0)


def read_prediction(text: str, unit: str) -> float | None:
    """Returns the number that the pupil typed, or None if it is not a usable one.

    It may have a decimal comma or point, and may end with the unit.
    """
    try:
        number = float(text.strip().lower().removesuffix(unit.lower()).replace(",", "."))
    except ValueError:
        return None
    return number if 0 <= number < _LARGEST_PREDICTION else None


class Trial:
    """One simulated run of a laboratory experiment, such as a fall, that takes one measurement.

    `result` is that measurement, or None until the run has reached it.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.recording = Recording(setup.stage, (), ends_if_hopeless=False)
        self.result: float | None = None
        self.result_time = math.inf
        self._clock = 0.0

    @property
    def meter(self) -> float:
        """Returns the number to show on the experiment's instrument, such as a stopwatch.

        It changes as the experiment runs, and then stays at the final measurement.
        """
        if self.result is not None:
            return self.result
        return self.setup.meter(self.recording) if self.recording.duration else 0

    @property
    def is_over(self) -> bool:
        return self.recording.is_over or self._clock >= self.result_time + _SECONDS_AFTER_RESULT

    def advance(self, seconds: float) -> None:
        """Advances the experiment by `seconds`, and takes its result when a frame shows it.

        It looks at every frame, so that the result does not depend on the computer's speed.
        """
        recording = self.recording
        self._clock += seconds
        while not recording.is_over and recording.duration + FRAME_SECONDS <= self._clock:
            recording.advance_to(len(recording.samples) * FRAME_SECONDS)
            if self.result is None and (result := self.setup.result(recording)) is not None:
                self.result, self.result_time = result, recording.duration
                self._clock = recording.duration


class Bench:
    """The state of one laboratory mission as a pupil works through it.

    The pupil can `choose` a value and `run` the experiment, and the screen calls `advance` as time
    passes. After four different values the bench picks a new one and waits for the pupil to
    `predict` its result. The run that checks the prediction reveals the formula and unlocks the
    `switch` to a second condition. A call out of turn does nothing.
    """

    def __init__(self, mission: Mission, random: Random) -> None:
        self.mission = mission
        self.phase = Phase.MEASURING
        self.value = mission.values[len(mission.values) // 2]
        self.condition = mission.usual
        self.results: dict[Condition, dict[float, float]] = {mission.usual: {}}
        self.asked: float | None = None  # This is the value whose result is to be predicted.
        self.prediction: float | None = None
        self.is_running = False
        self.trial = self._new_trial()
        self._random = random

    @property
    def notes(self) -> Notes:
        """Returns what the pupil has done so far, which `resume` can carry on from."""
        usual, surprise = (
            list(self.results.get(condition, {}).items())
            for condition in (self.mission.usual, self.mission.surprise)
        )
        return Notes(usual, surprise, self.asked, self.prediction)

    def resume(self, notes: Notes) -> None:
        """Makes a new bench carry on from earlier notes, unless they do not fit its mission."""
        mission = self.mission
        values = {value for value, _result in (*notes.usual, *notes.surprise)} | {notes.asked}
        is_overdue = notes.asked is None and len(notes.usual) > VALUES_BEFORE_PREDICTING
        are_positive = all(0 < result < math.inf for _value, result in notes.usual + notes.surprise)
        if is_overdue or not are_positive or not values <= {*mission.values, None}:
            return
        self.results[mission.usual] = dict(notes.usual)
        if notes.asked is None:
            self._end_run()  # They may have left just after the fourth measurement.
            return
        self.phase, self.asked, self.value = Phase.PREDICTING, notes.asked, notes.asked
        self.trial = self._new_trial()
        if notes.prediction is not None and self.answer is None:
            self.predict(notes.prediction)
        elif notes.prediction is not None:
            self.phase, self.prediction = Phase.EXPLAINED, notes.prediction
            if notes.surprise:
                self.results[mission.surprise] = dict(notes.surprise)

    @property
    def measured_values(self) -> list[float]:
        """Returns the slider's values, such as heights, for which the pupil has a measurement.

        Only those taken under the present condition, such as the Earth's gravity, count.
        """
        return list(self.results.get(self.condition, ()))

    @property
    def can_choose(self) -> bool:
        return self.phase in (Phase.MEASURING, Phase.EXPLAINED)

    @property
    def answer(self) -> float | None:
        """Returns the true result that the pupil was asked to predict, once it is measured."""
        return None if self.asked is None else self.results[self.mission.usual].get(self.asked)

    @property
    def stars(self) -> int | None:
        if self.prediction is None or self.answer is None:
            return None
        return stars_for_prediction(self.prediction, self.answer)

    def curve(self, condition: Condition) -> list[tuple[float, float]]:
        """Returns (x, y) points to plot the formula that predicts a physics experiment's result.

        x is the quantity that the pupil varies, and `condition` is the one held constant. The list
        is empty until the pupil has been shown the formula and has a measurement under that
        condition.
        """
        if self.phase is not Phase.EXPLAINED or condition not in self.results:
            return []
        least, most = self.mission.values[0], self.mission.values[-1]
        values = (least + (most - least) * i / _CURVE_POINTS for i in range(_CURVE_POINTS + 1))
        return [(value, self.mission.formula(value, condition.amount)) for value in values]

    def choose(self, value: float) -> None:
        """Sets the quantity that the pupil varies in the experiment, such as the height of a fall.

        Any run that is under way is given up.
        """
        if self.can_choose:
            self._end_run()
        if self.can_choose:  # That run may have brought the fourth result.
            self.value = value
            self.trial = self._new_trial()

    def switch(self, is_surprise: bool) -> None:
        """Changes what the experiment holds constant, such as the Earth's gravity for the Moon's.

        `is_surprise` chooses that second condition instead of the usual one. It does nothing until
        the pupil has been shown the formula.
        """
        if self.phase is Phase.EXPLAINED:
            self.condition = self.mission.surprise if is_surprise else self.mission.usual
            self.choose(self.value)

    def run(self) -> None:
        """Starts simulating the physics experiment with the value that the pupil has chosen.

        It does nothing while an earlier run has yet to give its measurement.
        """
        if self.is_running and self.trial.result is None:
            return
        self.choose(self.value)
        self.is_running = self.can_choose

    def predict(self, prediction: float) -> None:
        """Stores the pupil's prediction of the experiment's result, and runs it to check."""
        if self.phase is Phase.PREDICTING:
            self.prediction, self.phase, self.is_running = prediction, Phase.CHECKING, True

    def advance(self, seconds: float) -> None:
        if not self.is_running:
            return
        self.trial.advance(seconds)
        if self.trial.result is not None:
            self.results.setdefault(self.condition, {})[self.value] = self.trial.result
            if self.phase is Phase.CHECKING:
                self.phase = Phase.EXPLAINED
        if self.trial.is_over:
            self._end_run()

    def _end_run(self) -> None:
        self.is_running = False
        if self.phase is Phase.MEASURING and len(self.measured_values) >= VALUES_BEFORE_PREDICTING:
            self.phase = Phase.PREDICTING
            self.value = self.asked = self._value_to_ask()
            self.trial = self._new_trial()

    def _value_to_ask(self) -> float:
        values = self.mission.values
        known = [values.index(value) for value in self.measured_values]
        gaps = {value: min(abs(i - notch) for notch in known) for i, value in enumerate(values)}
        fair = [value for value, gap in gaps.items() if gap in _FAIR_GAPS]
        return self._random.choice(fair or [value for value, gap in gaps.items() if gap])

    def _new_trial(self) -> Trial:
        return Trial(self.mission.set_up(self.value, self.condition.amount))
