"""A player who knows no word: it tries the commonest letters in turn, and picks at random."""

from datetime import UTC, datetime, timedelta

import time_machine

from recreo.ahorcado.game import Game
from recreo.ahorcado.path import path_of
from recreo.ahorcado.rounds import RoundOptions
from recreo.exercises.review import ReviewStatus
from recreo.pupils.players import Players
from recreo.questions.asking import Response

COMMONEST_FIRST = "aeoirnlstcudmpbgvfhjzqyñxkw"


def play_blindly(database, name, theme, days, random, *, takes_options):
    """Plays every step and all of Repaso each day. Returns the game, with the clock at its end."""
    game = Game(database, Players(database).find_or_add(name), random)
    session, start = game.session, datetime.now(UTC)
    session.subscribe(game.save)
    for day in range(days):
        with time_machine.travel(start + timedelta(day)):
            for step in path_of(theme, game.album()):
                game.start_step(RoundOptions(theme, len(step.words)), step)
                while puzzle := session.puzzle:
                    for letter in COMMONEST_FIRST:
                        session.guess(letter)
                    assert puzzle.over
                    session.next_word()
                played = session.rounds[-1].played
                _answer(game.meanings_after(played, accents_count=False), random, takes_options)
                session.end()
            if (review := game.themes_to_choose()[0]).source_themes:
                _answer(game.review(RoundOptions(review, 999)), random, takes_options)
    return game


def _answer(meanings, random, takes_options):
    while meanings.exercise:
        if takes_options:
            meanings.offer_options()
        asking = meanings.exercise.asking
        count = len(asking.slots) if asking.response is Response.ARRANGE else 1
        picks = random.sample(asking.options, count) if asking.options else [COMMONEST_FIRST[:5]]
        meanings.answer("\n".join(picks))


def earnings_of(game, theme):
    """Returns the stars of each step, and how many words are learnt and how many gold."""
    album, known = game.album(), game.review_schedule().played_words([theme])
    learnt = sum(state.status is ReviewStatus.LEARNT for _theme, _word, state in known)
    gold = sum(sticker.is_gold for sticker in album.stickers.values())
    return [step.stars for step in path_of(theme, album)], learnt, gold
