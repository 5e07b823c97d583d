"""The rules of the duel, in which a Guerrero plays the dice game Pig, and a Hechicero plays Hog."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from random import Random
from typing import NamedTuple, Self

LIFE = 50
SPELL_BONUS = 2  # It makes the two classes even.
MOST_DICE = 10
FACES = range(1, 7)
# A choice is the number of dice to throw. A Guerrero throws one, or strikes.
STRIKE, ROLL = 0, 1


class Kind(IntEnum):
    """A fighter's class, with its number in PERSONAJES."""

    GUERRERO = 1
    HECHICERO = 2


class Position(NamedTuple):
    kinds: tuple[Kind, Kind]
    lives: tuple[int, int]
    turn: int  # This is the side that chooses, 0 or 1.
    charge: int = 0

    @property
    def kind(self) -> Kind:
        return self.kinds[self.turn]

    @property
    def rivals_life(self) -> int:
        return self.lives[1 - self.turn]

    @property
    def winner(self) -> int | None:
        return 1 - self.lives.index(0) if 0 in self.lives else None

    @property
    def choices(self) -> Sequence[int]:
        if self.kind is Kind.HECHICERO:
            return range(1, MOST_DICE + 1)
        if self.charge >= self.rivals_life:
            return (STRIKE,)
        return (STRIKE, ROLL) if self.charge else (ROLL,)

    def after(self, dice: Sequence[int]) -> Self:
        """Returns what follows a throw. A strike is a throw of no dice."""
        if 1 in dice:
            return self.after_dealing(0)
        if self.kind is Kind.HECHICERO:
            return self.after_dealing(sum(dice) + SPELL_BONUS)
        if dice:
            return self._replace(charge=self.charge + sum(dice))
        return self.after_dealing(self.charge)

    def after_dealing(self, damage: int) -> Self:
        own, left = self.lives[self.turn], max(0, self.rivals_life - damage)
        lives = (left, own) if self.turn else (own, left)
        return self._replace(lives=lives, turn=1 - self.turn, charge=0)


class Move(NamedTuple):
    before: Position
    dice: tuple[int, ...]
    after: Position

    @property
    def side(self) -> int:
        return self.before.turn

    @property
    def choice(self) -> int:
        return len(self.dice)

    @property
    def failed(self) -> bool:
        return 1 in self.dice

    @property
    def damage(self) -> int:
        return sum(self.before.lives) - sum(self.after.lives)


def throw(random: Random, count: int) -> tuple[int, ...]:
    """Uses random() alone, the one method whose numbers Python promises to keep for a seed."""
    return tuple(FACES[int(random.random() * len(FACES))] for _die in range(count))


class Duel:
    """The seed decides who starts and every die, so a seed and the choices are a whole duel."""

    def __init__(self, kinds: tuple[Kind, Kind], seed: int, choices: Iterable[int] = ()) -> None:
        self.seed = seed
        self._random = Random(seed)
        self.start = Position(kinds, (LIFE, LIFE), turn=int(self._random.random() * 2))
        self.moves: list[Move] = []
        for choice in choices:
            self.play(choice)

    @property
    def position(self) -> Position:
        return self.moves[-1].after if self.moves else self.start

    def play(self, choice: int) -> Move:
        position = self.position
        if position.winner is not None or choice not in position.choices:
            raise ValueError(choice)
        dice = throw(self._random, choice)
        self.moves.append(Move(position, dice, position.after(dice)))
        return self.moves[-1]
