"""Reads from the database all that the launcher shows about the current pupil.

The launcher loads it in the background, after its first paint.
"""

from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from recreo.ahorcado.history import memory_of
from recreo.assignments.board import OwnWork, work_for
from recreo.assignments.unfinished_tests import themes_in_a_test
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.standing import Medal, Standing
from recreo.games import GameEntry, shop_of, standings_of
from recreo.maquinas.challenges.challenge import Challenge, open_challenges
from recreo.maquinas.challenges.countdown import Countdown
from recreo.pupils.identity import Player
from recreo.pupils.lesson_limit import is_limited_here
from recreo.pupils.players import Players
from recreo.pupils.recent_pupils import store_recent
from recreo.pupils.shop import Shop
from recreo.pupils.sign_in import SignIn
from recreo.questions.library import Library
from recreo.questions.vocabulary import is_built_in


class Profile(NamedTuple):
    pupil: Player
    standings: dict[GameEntry, Standing]
    sweets: int
    work: list[OwnWork]
    challenges: dict[Challenge, Countdown]  # The pupil has time left in these.
    needs_pictures: bool
    has_exercises: bool  # The teacher has themes of her own here, or something is due.
    due_count: int
    themes_in_a_test: set[UUID]  # These cannot be practised: the pupil is in a test on them.
    is_limited: bool  # The teacher has limited this lesson to the work that is set.

    def medals_since(self, earlier: "Profile | None") -> list[Medal]:
        if earlier is None or earlier.pupil != self.pupil:
            return []
        return [
            medal
            for game, standing in self.standings.items()
            for medal in standing.medals_since(earlier.standings[game])
        ]


def refreshed_profile() -> Profile | None:
    """Returns the current pupil's stars, sweets and assignments, or None if nobody is playing.

    It also updates the list of recent pupils from the roll, which the teacher may have changed.
    """
    database = Database()
    players = Players(database)
    if (pupil := players.current()) is None:
        store_recent([])
        return None
    players.make_current(pupil)
    work = work_for(database, pupil)
    in_a_test = themes_in_a_test(database, pupil)
    themes = [theme for theme in Library(database).visible() if theme.id not in in_a_test]
    due = memory_of(database, pupil, themes).due_in(themes)
    has_exercises = bool(due) or not all(map(is_built_in, themes))
    needs_pictures = SignIn(database).is_needed_by(pupil)
    standings = standings_of(database, pupil)
    countdowns = {
        challenge: Countdown(database, pupil, challenge)
        for challenge in open_challenges(database, pupil)
    }
    return Profile(
        pupil,
        standings,
        shop_of(database, pupil, standings).sweets,
        work,
        {challenge: countdown for challenge, countdown in countdowns.items() if countdown.left},
        needs_pictures,
        has_exercises,
        len(due),
        in_a_test,
        is_limited_here(database, pupil),
    )


def is_limited_now() -> bool:
    """Says whether the teacher has, for now, allowed the current pupil only their assignments.

    If the database cannot be read it says no, and the game that opens next reports the error.
    """
    with suppress(RecreoError):
        pupil = Players(database := Database()).current()
        return pupil is not None and is_limited_here(database, pupil)
    return False


def is_in_a_test_on_playable_words() -> bool:
    """Says whether Ahorcado would show the answers of a test that the current pupil has begun.

    If the database cannot be read it says no, and the game that opens next reports the error.
    """
    with suppress(RecreoError):
        pupil = Players(database := Database()).current()
        if begun := pupil and themes_in_a_test(database, pupil):
            return any(theme.id in begun for theme in Library(database).playable())
    return False


def current_shop() -> Shop | None:
    pupil = Players(database := Database()).current()
    return shop_of(database, pupil) if pupil else None
