"""Picks one of the teacher's questions to ask a pupil who has won a duel of an expedition.

A right answer lets them choose their prize among four dice or charms instead of three.
"""

from random import Random
from uuid import uuid4

from recreo.core.database import Database
from recreo.exercises.practice import Practice, to_review
from recreo.pupils.identity import Player
from recreo.questions.flaws import flaw_of
from recreo.questions.library import Library


def draw_question(database: Database, pupil: Player, random: Random) -> Practice | None:
    """Returns a practice of one random question from the published themes, or None if none has any.

    The answer is stored like any other, so a missed question comes back in the pupil's review.
    """
    usable = [
        (theme, question)
        for theme in Library(database).visible()
        if theme.is_published
        for question in theme.questions
        if not flaw_of(question) and not question.recording
    ]
    if not usable:
        return None
    practice = Practice(database, pupil, uuid4(), [to_review(*random.choice(usable))], random)
    return practice if practice.exercise else None
