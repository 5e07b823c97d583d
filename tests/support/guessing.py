"""Looks at the word that Ahorcado's window has in play."""

from recreo.ahorcado.placement import level_preference
from recreo.ahorcado.presentation.meaning_activity import MeaningActivity
from recreo.ahorcado.presentation.word_screen import WordScreen
from recreo.core.avatar import Avatar
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.pupils.preferences import store_preferences
from tests.support.questions import give


def puzzle_on(user):
    (screen,) = user.visible(WordScreen)
    return screen.puzzle


def wrong_keys(user):
    puzzle = puzzle_on(user)
    used = {puzzle.alphabet.key_for(sign) for sign in puzzle.word.text}
    return "".join(key for key in puzzle.alphabet.keys if key not in used)


def meaning_on(user):
    """Returns the game of meanings that is on show, if one is."""
    return next((each.game for each in user.visible(MeaningActivity)), None)


def answer_meaning(user, is_right=True):
    """Answers the exercise on show, and goes on to the next."""
    if is_right:
        exercise = meaning_on(user).exercise
        give(user, exercise.asking, exercise.question.answers)
        if user.buttons("Comprobar"):
            user.press("Return")
    else:
        user.click("No la sé")
    user.press("Return")


def recall_all(user):
    while meaning_on(user):
        answer_meaning(user)


def add_returning_pupil(name):
    """Adds a pupil who has an avatar and a level, so that no window offers them either."""
    pupil = (players := Players(Database())).find_or_add(name)
    players.choose_avatar(pupil, Avatar("fox"))
    store_preferences(Database(), pupil, {level_preference("es"): "1"})
