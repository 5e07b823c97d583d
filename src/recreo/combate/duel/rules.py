"""The rules of the dice duel, in which two fighters throw dice by turns to damage each other.

A Guerrero (warrior) plays the dice game Pig: roll one die at a time until choosing to strike. A
Hechicero (wizard) plays Hog: choose how many dice to throw at once. A 1 loses the turn.

Everything that makes one duel differ from another, such as a fighter's die or armour, is in the two
`Side`s. Single duels have plain sides, and those of an expedition (a run of five) have special
rules.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from random import Random
from typing import NamedTuple, Self

LIFE = 50
SPELL_BONUS = 2  # Added to a Hechicero's blow, to make the two classes even.
MOST_DICE = 10
FAIL = -1  # The face ✗, which ends the turn with no blow.
COMMON_DIE = (FAIL, 2, 3, 4, 5, 6)
# A choice is the number of dice to throw. A Guerrero throws one, or strikes.
STRIKE, ROLL = 0, 1

Faces = tuple[int, ...]


class Kind(IntEnum):
    """A fighter's class: Guerrero (warrior) or Hechicero (wizard).

    Its value is the class's number in PERSONAJES, the database table of characters.
    """

    GUERRERO = 1
    HECHICERO = 2


class Side(NamedTuple):
    """One fighter's class, die, life and special rules in a duel.

    Below, a "sum" is the total of the dice that make up a blow.
    """

    kind: Kind
    faces: Faces = COMMON_DIE
    life: int = LIFE
    armour: int = 0  # Every blow that this fighter receives is this much less.
    thorns: int = 0  # The rival loses this much life for each turn that they fail.
    wall: int = 0  # A smaller sum does nothing to this fighter.
    multiple: int = 1  # Against this fighter, a sum that is no multiple of it counts half.
    bonus: int = 0  # Every blow that this fighter deals is this much more.
    consolation: int = 0  # When this fighter fails, the rival still loses this much life.
    starts: bool = False  # This fighter moves first with no coin, unless both would.

    def blow(self, total: int, target: "Side") -> int:
        """Returns the damage that this fighter deals to the target with dice that sum to `total`.

        It applies both fighters' special rules, such as a bonus or armour.
        """
        if total < target.wall:
            return 0
        counted = total // 2 if total % target.multiple else total
        magic = SPELL_BONUS if self.kind is Kind.HECHICERO else 0
        return max(0, counted + magic + self.bonus - target.armour)


Sides = tuple[Side, Side]


def plain_sides(first: Kind, second: Kind) -> Sides:
    return Side(first), Side(second)


def who_starts(sides: Sides) -> int | None:
    """Returns the side that moves first, or None if a coin decides."""
    return None if sides[0].starts == sides[1].starts else int(sides[1].starts)


def can_end(sides: Sides) -> bool:
    """Tells whether either side can lose life. If neither can, the duel would go on for ever."""

    def can_hurt(side: Side, target: Side) -> bool:
        if FAIL in side.faces and (side.consolation or target.thorns):
            return True
        best = max(side.faces)
        if side.kind is Kind.GUERRERO and best > 0:
            return True  # A charge has no limit, so it can pass any armour.
        return best != FAIL and side.blow(best * MOST_DICE, target) > 0

    return can_hurt(*sides) or can_hurt(*reversed(sides))


class Position(NamedTuple):
    """The state of a dice duel between moves: each fighter's life, and whose turn it is.

    `charge` is the sum of the dice that a Guerrero (warrior) has rolled so far in this turn.
    """

    sides: Sides
    lives: tuple[int, int]
    turn: int  # The side that moves next, 0 or 1.
    charge: int = 0
    has_rolled: bool = False  # A face may be 0, so the charge does not tell.

    @classmethod
    def opening(cls, sides: Sides, turn: int) -> Self:
        return cls(sides, (sides[0].life, sides[1].life), turn)

    @property
    def mover(self) -> Side:
        return self.sides[self.turn]

    @property
    def target(self) -> Side:
        return self.sides[1 - self.turn]

    @property
    def kind(self) -> Kind:
        return self.mover.kind

    @property
    def is_plain(self) -> bool:
        """Whether the duel has no special dice or rules.

        If so, the die's face that loses the turn is shown as an ordinary 1, and not as ✗.
        """
        return all(side == Side(side.kind) for side in self.sides)

    @property
    def rivals_life(self) -> int:
        return self.lives[1 - self.turn]

    @property
    def blow(self) -> int:
        """Returns the damage that a warrior would deal by striking with the sum rolled so far."""
        return self.mover.blow(self.charge, self.target) if self.has_rolled else 0

    @property
    def winner(self) -> int | None:
        return 1 - self.lives.index(0) if 0 in self.lives else None

    @property
    def choices(self) -> Sequence[int]:
        if self.kind is Kind.HECHICERO:
            return range(1, MOST_DICE + 1)
        if self.blow >= self.rivals_life:
            return (STRIKE,)
        return (STRIKE, ROLL) if self.has_rolled else (ROLL,)

    def after(self, dice: Sequence[int]) -> Self:
        """Returns the state of the duel after the player whose turn it is has thrown these faces.

        No faces means that a Guerrero (warrior) stops rolling, and strikes with the sum rolled so
        far.
        """
        if FAIL in dice:
            survives = self.target.thorns < self.lives[self.turn]
            return self._next_turn(self.mover.consolation if survives else 0, self.target.thorns)
        if self.kind is Kind.HECHICERO:
            return self._next_turn(self.mover.blow(sum(dice), self.target))
        if dice:
            return self._replace(charge=self.charge + sum(dice), has_rolled=True)
        return self._next_turn(self.blow)

    def _next_turn(self, damage: int, hurt: int = 0) -> Self:
        own, left = max(0, self.lives[self.turn] - hurt), max(0, self.rivals_life - damage)
        return type(self)(self.sides, (left, own) if self.turn else (own, left), 1 - self.turn)


class Move(NamedTuple):
    """One move of a duel: the faces that were thrown, and the positions before and after."""

    before: Position
    dice: Faces
    after: Position

    @property
    def side(self) -> int:
        return self.before.turn

    @property
    def choice(self) -> int:
        return len(self.dice)

    @property
    def failed(self) -> bool:
        return FAIL in self.dice

    @property
    def damage(self) -> int:
        """How much life the opponent lost in this move."""
        return self.before.rivals_life - self.after.lives[1 - self.side]

    @property
    def hurt(self) -> int:
        """How much life the fighter who made this move lost by it.

        That happens on a failed throw against an opponent with the special rule called thorns.
        """
        return self.before.lives[self.side] - self.after.lives[self.side]


def throw(random: Random, count: int, faces: Sequence[int]) -> Faces:
    """Throws a die with those faces `count` times, and returns the faces that came up.

    It uses only `random()`, the one method whose numbers Python promises to keep for a seed.
    """
    return tuple(faces[int(random.random() * len(faces))] for _die in range(count))


class Duel:
    """A duel in progress or finished: its opening position and the moves played so far.

    The seed decides who starts and every throw, so the sides, the seed and the choices are enough
    to replay it.
    """

    def __init__(self, sides: Sides, seed: int, choices: Iterable[int] = ()) -> None:
        self.seed = seed
        self._random = Random(seed)
        coin, first = int(self._random.random() * 2), who_starts(sides)
        self.start = Position.opening(sides, coin if first is None else first)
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
        dice = throw(self._random, choice, position.mover.faces)
        self.moves.append(Move(position, dice, position.after(dice)))
        return self.moves[-1]
