"""Helpers that derive a lesson's right option from its exact values, and format those values."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

from recreo.combate.lessons.dice import Dice
from recreo.core.i18n import format_number, format_percent


def highest(exact: Mapping[int, Fraction], bars: Sequence[int]) -> int:
    """Returns the index in `bars` of the bar with the highest exact value.

    If all are equal it returns `len(bars)`, which is the index of the option "they are the same".
    """
    heights = [exact[bar] for bar in bars]
    return len(bars) if len(set(heights)) == 1 else heights.index(max(heights))


def nearest(share: Fraction, percentages: Sequence[int]) -> int:
    """Returns the index of the percentage that is closest to `share`, which is from 0 to 1."""
    return min(range(len(percentages)), key=lambda place: abs(percentages[place] - 100 * share))


def which_bar(
    bars: Iterable[int], outcome: Callable[[Dice], int]
) -> Callable[[Dice], dict[int, float]]:
    """Returns an experiment's `measure` for a chart of how often each outcome comes up.

    For each throw, the measure gives 1 to the bar of its outcome, and 0 to the others.
    """
    return lambda dice: {bar: outcome(dice) == bar for bar in bars}


def number(value: Fraction) -> str:
    return format_number(float(value))


def percent(share: Fraction) -> str:
    return format_percent(float(100 * share))
