"""Works out which option is right, so that no lesson states it by hand."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

from recreo.combate.lessons.dice import Dice
from recreo.core.i18n import format_number, format_percent


def highest(exact: Mapping[int, Fraction], bars: Sequence[int]) -> int:
    """Returns the place of the highest of those bars, or the place after them if all are equal."""
    heights = [exact[bar] for bar in bars]
    return len(bars) if len(set(heights)) == 1 else heights.index(max(heights))


def nearest(share: Fraction, percentages: Sequence[int]) -> int:
    return min(range(len(percentages)), key=lambda place: abs(percentages[place] - 100 * share))


def which_bar(
    bars: Iterable[int], outcome: Callable[[Dice], int]
) -> Callable[[Dice], dict[int, float]]:
    """Returns a measure that counts each throw under its outcome."""
    return lambda dice: {bar: outcome(dice) == bar for bar in bars}


def number(value: Fraction) -> str:
    return format_number(float(value))


def percent(share: Fraction) -> str:
    return format_percent(float(100 * share))
