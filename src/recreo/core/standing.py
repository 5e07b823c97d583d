"""The rewards that a pupil has earned in one game: stars, medals and sweets (the shop's currency).

They are computed from the pupil's results, and never stored.
"""

from collections.abc import Sequence
from typing import NamedTuple

SWEETS_FOR_A_STAR = 10


class Medal(NamedTuple):
    name: str
    goal: str
    icon: str  # This names one of Material Design's icons.
    reached: int
    needed: int = 1

    @property
    def is_won(self) -> bool:
        return self.reached >= self.needed


class Standing(NamedTuple):
    stars: int
    medals: Sequence[Medal]  # Both won and not yet won.
    left_off: str  # Where the pupil stopped playing, in words. Empty if they have not played.
    sweets: int = 0  # Sweets earned directly, not counting those that stars are worth.

    @property
    def all_sweets(self) -> int:
        return self.sweets + SWEETS_FOR_A_STAR * self.stars

    @property
    def won(self) -> list[Medal]:
        return [medal for medal in self.medals if medal.is_won]

    def medals_since(self, earlier: "Standing") -> list[Medal]:
        had = {medal.icon for medal in earlier.won}
        return [medal for medal in self.won if medal.icon not in had]
