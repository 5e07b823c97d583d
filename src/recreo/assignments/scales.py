"""The scales on which schools mark, and how a share of right answers becomes a mark.

A scale is two straight lines: from its lowest mark to the pass mark, and from there to its highest.
Marks are exact fractions, since a teacher who checks one by hand must get the same.
"""

import math
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _, format_list, format_number
from recreo.core.text import fold, quoted
from recreo.questions.numbers import value_of

Figure = Annotated[Decimal, Field(ge=0, le=1000, decimal_places=2)]
_Point = tuple[Fraction, Fraction]


class Scale(BaseModel):
    model_config = ConfigDict(frozen=True)

    lowest: Figure
    highest: Figure
    pass_mark: Figure
    pass_percent: Figure  # This share of right answers earns the pass mark.
    decimals: int = Field(default=1, ge=0, le=2)
    floor: Figure = Decimal(0)  # No mark is lower.
    # Each band is a name and its least mark, from the best down. Its name replaces the number.
    bands: tuple[tuple[Annotated[str, Field(min_length=1, max_length=12)], Figure], ...] = ()

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        limits = [self.highest + 1, *(least for _name, least in self.bands)]
        if not (
            self.lowest < self.pass_mark < self.highest
            and 0 < self.pass_percent < 100
            and self.floor < self.highest
            and limits == sorted(set(limits), reverse=True)
            and limits[-1] <= (self.lowest if self.bands else limits[-1])
        ):
            raise ValueError("its figures are out of order")
        return self

    @property
    def name(self) -> str:
        if self.bands:
            return f"{self.bands[0][0]}–{self.bands[-1][0]}"
        return "–".join(format_number(float(end), 2) for end in (self.least, self.highest))

    @property
    def least(self) -> Fraction:
        return Fraction(max(self.lowest, self.floor))

    def mark_for(self, right: int, total: int) -> Fraction:
        shares = (Fraction(0), Fraction(self.pass_percent) / 100, Fraction(1))
        return self.rounded(
            _along(list(zip(shares, self._corners, strict=True)), Fraction(right, total))
        )

    def converted(self, mark: Fraction, scale: "Scale") -> Fraction:
        """Converts a mark from another `scale` to this one.

        If the two scales have the same lowest and highest marks, the mark is only rounded.
        Otherwise a pass stays a pass and a fail stays a fail, even where rounding would change
        that.
        """
        if (scale.lowest, scale.highest) == (self.lowest, self.highest):
            return self.rounded(mark)
        result = self.rounded(_along(list(zip(scale._corners, self._corners, strict=True)), mark))
        if self.passes(result) != scale.passes(mark):
            step = Fraction(1, 10**self.decimals)
            return self.rounded(result + (step if scale.passes(mark) else -step))
        return result

    def rounded(self, mark: Fraction) -> Fraction:
        """Rounds a mark to the scale's decimals, and raises it to the least mark if it is lower.

        Halves round up, as teachers expect. Python's `round` would round them to even.
        """
        steps = 10**self.decimals
        return max(self.least, Fraction(math.floor(mark * steps + Fraction(1, 2)), steps))

    def passes(self, mark: Fraction) -> bool:
        return mark >= Fraction(self.pass_mark)

    def as_cell(self, mark: Fraction) -> float | str:
        """Returns a mark as a value for a spreadsheet or for JSON.

        It is a number, or a name such as "A" on a scale that names its ranges of marks.
        """
        number = float(mark) if self.decimals else int(mark)
        return next((name for name, least in self.bands if mark >= Fraction(least)), number)

    def caption(self, mark: Fraction) -> str:
        cell = self.as_cell(mark)
        return cell if isinstance(cell, str) else format_number(cell, self.decimals, fixed=True)

    def read(self, typed: str) -> Fraction:
        """Parses a mark that a teacher typed, and raises a `RecreoError` if it is off the scale.

        A band's name, such as "A", stands for the mark in the middle of that band.
        """
        top = Fraction(self.highest)
        for name, least in self.bands:
            if fold(name) == fold(typed):
                return self.rounded((top + Fraction(least)) / 2)
            top = Fraction(least) - Fraction(1, 10**self.decimals)
        mark = value_of(typed) if "/" not in typed else None
        if mark is None or not self.least <= mark <= Fraction(self.highest):
            message = _("{text} no es una nota de la escala {scale}.")
            raise RecreoError(message.format(text=quoted(typed), scale=self.name))
        return self.rounded(mark)

    @property
    def _corners(self) -> tuple[Fraction, ...]:
        return tuple(map(Fraction, (self.lowest, self.pass_mark, self.highest)))


def _along(points: list[_Point], x: Fraction) -> Fraction:
    """Returns the y at `x` on the two straight lines that join three points."""
    (left, low), (right, high) = points[:2] if x < points[1][0] else points[1:]
    return low + (high - low) * (x - left) / (right - left)


def scale_from(**figures: object) -> Scale:
    try:
        return Scale.model_validate(figures)
    except ValidationError as error:
        message = _(
            "Revisa la escala: la nota de aprobación va entre la mínima y la máxima, su porcentaje "
            "entre 1 y 99, y cada nivel empieza más abajo que el anterior."
        )
        raise RecreoError(message) from error


def _scale(lowest: int, highest: int, pass_mark: float, percent: int, **others: object) -> Scale:
    return scale_from(
        lowest=lowest, highest=highest, pass_mark=pass_mark, pass_percent=percent, **others
    )


def _straight(lowest: int, highest: int) -> Scale:
    return _scale(lowest, highest, (lowest + highest) / 2, 50)


PRESETS = {
    **{f"0-{top}": _straight(0, top) for top in (10, 5, 20, 100)},
    "1-7": _scale(1, 7, 4, 60),
    "1-5": _scale(1, 5, 3, 60),
    "1-10": _scale(1, 10, 6, 60, decimals=0),
    "5-10": _scale(0, 10, 6, 60, floor=5),
    "ad-c": _scale(0, 20, 11, 55, decimals=0, bands=(("AD", 18), ("A", 14), ("B", 11), ("C", 0))),
}
COUNTRIES = {
    "1-7": N_("Chile"),
    "1-5": N_("Colombia"),
    "1-10": N_("Argentina"),
    "5-10": N_("México"),
    "ad-c": N_("Perú"),
}
DEFAULT_SCALE = PRESETS["0-10"]


def scale_named(typed: str) -> Scale:
    """Returns the preset scale with a name such as "1-7", or with only its top, such as "7"."""
    for name, scale in PRESETS.items():
        if fold(typed).replace("–", "-") in (name, name.partition("-")[2]):
            return scale
    raise RecreoError(_("Las escalas son {names}.").format(names=format_list(list(PRESETS))))


@lru_cache(20)
def stored_scale(text: str) -> Scale:
    """Parses a scale as the database stores it: as JSON, or as a name from Recreo 0.1.0.

    That version's scales were one straight line, so its "1-7" differs from today's preset.
    """
    if text.startswith("{"):
        return Scale.model_validate_json(text)
    return _straight(1, 7) if text == "1-7" else PRESETS.get(text, DEFAULT_SCALE)
