"""Helpers for writing the multiple-choice questions of the probability lessons.

They find the right option from the exact probabilities or means, and format those numbers.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

from recreo.combate.lessons.dice import Dice
from recreo.core.i18n import format_number, format_percent


def highest(exact: Mapping[int, Fraction], bars: Sequence[int]) -> int:
    """Returns the right option of a question that asks which of some bars of a chart is highest.

    It is an index into `bars`, and `exact` has each bar's true height. If all are equal it returns
    `len(bars)`, which is the index of the option "they are the same".
    """
    heights = [exact[bar] for bar in bars]
    return len(bars) if len(set(heights)) == 1 else heights.index(max(heights))


def nearest(share: Fraction, percentages: Sequence[int]) -> int:
    """Returns the index of the percentage that is closest to `share`, which is from 0 to 1."""
    return min(range(len(percentages)), key=lambda place: abs(percentages[place] - 100 * share))


def which_bar(
    bars: Iterable[int], outcome: Callable[[Dice], int]
) -> Callable[[Dice], dict[int, float]]:
    """Returns a function that says which bar of a chart of outcomes a throw of dice counts for.

    It gives 1 to the bar of the throw's outcome and 0 to the others, so each bar's mean over many
    throws is how often its outcome came up.
    """
    return lambda dice: {bar: outcome(dice) == bar for bar in bars}


def number(value: Fraction) -> str:
    return format_number(float(value))


def percent(share: Fraction) -> str:
    return format_percent(float(100 * share))
