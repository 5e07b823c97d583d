"""What one round brought a player."""

from typing import NamedTuple

from recreo.ahorcado.album import Album
from recreo.ahorcado.path import Step
from recreo.ahorcado.puzzle import Puzzle
from recreo.core.standing import Medal, Standing


class Holdings(NamedTuple):
    album: Album
    standing: Standing


class Rewards(NamedTuple):
    before: Holdings
    after: Holdings
    step: Step | None  # If the round was a step of a path, this is that step as it now stands.

    @property
    def stars(self) -> int:
        return self.after.standing.stars - self.before.standing.stars

    @property
    def medals(self) -> list[Medal]:
        return self.after.standing.medals_since(self.before.standing)

    def is_new(self, puzzle: Puzzle) -> bool:
        return puzzle.won and not self.before.album.sticker_of(puzzle.theme, puzzle.word)

    def is_gold(self, puzzle: Puzzle) -> bool:
        sticker = self.after.album.sticker_of(puzzle.theme, puzzle.word)
        return bool(sticker and sticker.is_gold)
