"""Results for the tests of the teacher's area."""

from random import Random

from recreo.ahorcado.album import Album
from recreo.ahorcado.game import Game
from recreo.ahorcado.meanings import MeaningGame
from recreo.ahorcado.path import path_of
from recreo.ahorcado.rounds import RoundOptions
from recreo.combate.character import Character
from recreo.combate.fight import FightResult, FightSetup
from recreo.combate.history import FightHistory
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word, built_in_themes, theme_named
from tests.support.stages import RELEASED_STAGES


def first_step(theme):
    step = path_of(theme_named(theme, built_in_themes()), Album([]))[0]
    return [word.text for word in step.words]


def play_words(database, name, theme="Frutas", won=(), lost=()):
    game = Game(database, Players(database).find_or_add(name), Random(1))
    options = RoundOptions(theme_named(theme, game.themes))
    session = game.session
    session.subscribe(game.save)
    session.start_round(options, map(Word, [*won, *lost]))
    for word in [*won, *lost]:
        for letter in word if word in won else "kwxzqjñvfh":
            session.guess(letter)
        session.next_word()
    session.end()


def recall_words(database, name, words, theme="Frutas"):
    """Gives each word from its meaning, as at the end of a step."""
    pupil, source = Players(database).find_or_add(name), theme_named(theme, Library(database).all())
    pairs = [(source, word) for word in source.words if word.text in words]
    game = MeaningGame(database, pupil, pairs, Random(1), warms_up=False, accents_count=True)
    while game.exercise:
        game.answer(game.exercise.question.answer)


def predict_fights(database, name, right=0, wrong=0):
    player = Players(database).find_or_add(name)
    duel = FightSetup((Character(1, "A", 1, 1), Character(2, "B", 1, 2)), 2026)
    for predicted in [1] * right + [0] * wrong:
        FightHistory(database).record(duel, FightResult(winner=1, rounds=62), player, predicted)


def win_stage(database, name, number=0, build_seconds=60):
    stage = BusinessDelegate().open_stage(RELEASED_STAGES[number])
    attempt = Attempt(stage, solution_of(stage), build_seconds)
    progress = Progress(database, Players(database).find_or_add(name), stage)
    progress.save(attempt)
    progress.record_win(attempt, 5)
    return progress
