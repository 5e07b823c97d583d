"""What the launcher asks of the database about whoever is playing. It loads after the paint."""

from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from recreo.ahorcado.history import memory_of
from recreo.assignments.board import OwnWork, work_for
from recreo.assignments.unfinished_tests import themes_in_a_test
from recreo.core.clock import today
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
from recreo.questions.vocabulary import built_in_themes


class Profile(NamedTuple):
    pupil: Player
    standings: dict[GameEntry, Standing]
    sweets: int
    work: list[OwnWork]
    challenges: dict[Challenge, Countdown]  # The pupil has time left in these.
    needs_pictures: bool
    has_exercises: bool  # The teacher has themes of her own here, or something is due.
    due_count: int
    themes_in_a_test: set[UUID]  # The pupil is halfway through a test on each, so they wait.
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
    """Also brings the recent pupils in line with the roll, which the teacher may have changed."""
    database = Database()
    players = Players(database)
    if (pupil := players.current()) is None:
        store_recent([])
        return None
    players.make_current(pupil)
    work = work_for(database, pupil, today())
    themes, built_in = Library(database).visible(), {theme.id for theme in built_in_themes()}
    in_a_test = themes_in_a_test(database, pupil)
    themes = [theme for theme in themes if theme.id not in in_a_test]
    due = memory_of(database, pupil, themes).due_in(themes)
    has_exercises = bool(due) or any(theme.id not in built_in for theme in themes)
    needs_pictures = SignIn(database).is_needed_by(pupil)
    standings = standings_of(database, pupil)
    countdowns = {
        each: Countdown(database, pupil, each) for each in open_challenges(database, pupil)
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
    """Trouble with the database is left for the game to tell."""
    with suppress(RecreoError):
        pupil = Players(database := Database()).current()
        return pupil is not None and is_limited_here(database, pupil)
    return False


def current_shop() -> Shop | None:
    pupil = Players(database := Database()).current()
    return shop_of(database, pupil) if pupil else None
