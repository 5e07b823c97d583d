"""The poses that animate a fighter in a duel. An animation's `progress` runs from 0 to 1."""

import math

from recreo.combate.duel.rules import Kind, Move
from recreo.combate.presentation.duel.fighter_art import Pose
from recreo.ui.avatar_svg import Mood

IMPACT = 0.35  # A blow lands at this point of its move.
_LUNGE = 470


def waiting(power: float) -> Pose:
    """Returns the pose of a fighter between moves, who leans back to wind up their next blow.

    `power` is how strong that blow is so far, from 0 to 1.
    """
    return Pose(Mood.FIERCE, lean=-9 * power, arm=-5 - 24 * power) if power else Pose()


def acting(move: Move, progress: float) -> Pose:
    if move.failed:
        stagger = math.sin(progress * 16) * (1 - progress)
        return Pose(Mood.SHOCKED, lean=8 + 12 * stagger, arm=85 * min(1, 4 * progress))
    out = progress / IMPACT if progress < IMPACT else (1 - progress) / (1 - IMPACT)
    if move.before.kind is Kind.HECHICERO:
        return Pose(Mood.FIERCE, lean=12 * out, arm=45 * out)
    mood = Mood.FIERCE if progress < 0.6 else Mood.HAPPY
    swing = -30 + 100 * out**3 if progress < IMPACT else 70 * out
    return Pose(mood, _LUNGE * out, 40 * math.sin(out * math.pi), 14 * out, swing)


def receiving(move: Move, progress: float) -> Pose:
    if move.failed:
        return Pose(Mood.HAPPY)
    if progress < IMPACT:
        return Pose(Mood.SHOCKED)
    knock = math.sin((progress - IMPACT) / (1 - IMPACT) * math.pi) * min(
        1.4, 0.4 + move.damage / 20
    )
    return Pose(Mood.HURT, advance=-45 * knock, lean=-22 * knock, arm=40 * knock)


def ending(progress: float, *, has_won: bool) -> Pose:
    if has_won:
        return Pose(Mood.HAPPY, lift=42 * abs(math.sin(progress * 3 * math.pi)), arm=-30)
    fallen = min(1, 3 * progress)
    return Pose(Mood.HURT, advance=85 * fallen, lift=22 * fallen, lean=-84 * fallen, arm=70)
