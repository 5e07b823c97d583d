"""The session alone, through its commands and its events."""

import pytest

from recreo.ahorcado import events
from recreo.ahorcado.puzzle import Difficulty, GuessResult
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.ahorcado.session import Session
from recreo.ahorcado.statistics import RoundStatistics
from recreo.ahorcado.two_players import Match
from recreo.questions.vocabulary import Word
from tests.support.themes import theme_of

SOL, MAR = Word("sol", "El sol da luz."), Word("mar")
THEME = theme_of("Paisaje", (SOL, MAR))
OPTIONS = RoundOptions(THEME, difficulty=Difficulty.HARD)
MISSES = "qwxzkjvf"


@pytest.fixture
def heard():
    return []


@pytest.fixture
def session(heard):
    """Starts a round of "sol" and "mar", and then listens."""
    session = Session([THEME])
    session.start_round(OPTIONS, [SOL, MAR])
    session.subscribe(heard.append)
    return session


def guess(session, letters):
    for letter in letters:
        session.guess(letter)


def test_a_round_starts_with_its_first_word(heard):
    session = Session([THEME])
    session.subscribe(heard.append)
    session.start_round(OPTIONS, [SOL, MAR])
    assert heard == [
        events.RoundStarted("Paisaje"),
        events.WordStarted(session.puzzle, "Paisaje", number=1, total=2, streak=0),
    ]
    assert session.puzzle.word == SOL


@pytest.mark.parametrize(
    ("typed", "result", "key"),
    [
        ("Ó", GuessResult.RIGHT, "o"),
        ("x", GuessResult.WRONG, "x"),
        ("s", GuessResult.REPEATED, "s"),
        ("7", GuessResult.IGNORED, ""),
    ],
)
def test_a_guess_is_told_with_its_result_and_its_key(session, heard, typed, result, key):
    guess(session, ["s", typed])
    assert heard[1:] == [events.LetterGuessed(session.puzzle, result, key, typed)]


@pytest.mark.parametrize("letters", ["sol", MISSES[:6]], ids=["won", "lost"])
def test_a_word_finishes_after_its_last_guess(session, heard, letters):
    guess(session, letters)
    assert list(map(type, heard)) == [*[events.LetterGuessed] * len(letters), events.WordFinished]


def test_a_finished_word_tells_whether_another_follows(session, heard):
    guess(session, "sol")
    assert heard[-1].has_next_word
    session.next_word()
    guess(session, "mar")
    assert not heard[-1].has_next_word


def test_only_a_word_named_before_its_last_letter_is_praised(session, heard):
    session.guess("s")
    session.risk("sol")
    assert heard[-1].praise == "¡La dedujiste cuando faltaban 2 letras!"
    session.next_word()
    guess(session, session.puzzle.word.text)
    assert heard[-1].praise == ""


def test_the_hint_is_shown_without_the_word(session, heard):
    session.ask_for_hint()
    assert heard == [events.HintShown("El ___ da luz.")]


def test_the_advice_follows_from_the_letters_on_show(session, heard):
    session.guess("s")
    session.ask_for_advice()
    advice = "De las palabras que conozco, solo encaja 1, y lleva la L."
    assert heard[-1] == events.AdviceGiven(advice)


@pytest.mark.parametrize("ask", [Session.ask_for_hint, Session.ask_for_advice])
def test_a_hint_or_advice_counts_as_help(session, ask):
    ask(session)
    assert session.puzzle.hint_used


def test_the_next_word_follows_a_finished_one(session, heard):
    guess(session, "sol")
    session.next_word()
    assert heard[-1] == events.WordStarted(session.puzzle, "Paisaje", number=2, total=2, streak=1)
    assert session.puzzle.word == MAR


def test_the_round_ends_after_its_last_word(session, heard):
    for word in ("sol", "mar"):
        guess(session, word)
        session.next_word()
    assert [puzzle.word for puzzle in heard[-1].played] == [SOL, MAR]
    assert session.puzzle is None


def test_a_round_that_is_ended_early_drops_its_unfinished_word(session, heard):
    guess(session, "sol")
    sol = session.puzzle
    session.next_word()
    session.guess("m")
    session.end_round()
    assert heard[-1] == events.RoundEnded(1, (sol,))
    assert not session.has_next_word


def test_a_round_with_no_word_played_takes_no_number(session, heard):
    session.end_round()
    for number in (1, 2):
        session.start_round(OPTIONS, [SOL])
        guess(session, "sol")
        session.next_word()
        assert heard[-1].number == number


def test_the_game_ends_with_the_statistics_of_the_words_played(session, heard):
    guess(session, "sol")
    session.next_word()
    session.guess("m")
    session.end()
    assert heard[-1].statistics.rounds == (RoundStatistics(guessed=1, missed=0),)


def test_a_game_resumes_at_its_first_unfinished_word(session, heard):
    guess(session, "sol")
    resumed = Session([THEME])
    resumed.subscribe(heard.append)
    resumed.resume(session.rounds)
    assert heard[-1] == events.WordStarted(session.rounds[0].puzzles[1], "Paisaje", 2, 2, 1)


def test_a_resumed_round_with_no_word_left_ends_at_once(session, heard):
    round_ = Round.of(OPTIONS, [SOL])
    guess(round_.puzzles[0], "sol")
    session.resume([round_])
    assert heard == [events.RoundStarted("Paisaje"), events.RoundEnded(1, tuple(round_.puzzles))]


def test_an_unfinished_word_cannot_be_skipped(session, heard):
    session.next_word()
    assert heard == []


def test_a_finished_word_takes_no_more_moves(session, heard):
    guess(session, "sol")
    heard.clear()
    session.guess("x")
    session.ask_for_hint()
    session.ask_for_advice()
    assert heard == []


@pytest.mark.parametrize("stop", [Session.end_round, Session.end])
def test_no_move_is_taken_outside_a_round(session, heard, stop):
    stop(session)
    heard.clear()
    session.guess("s")
    session.ask_for_hint()
    session.ask_for_advice()
    session.next_word()
    session.end_round()
    assert heard == []


def test_subscribers_hear_an_event_in_the_order_that_they_subscribed(session, heard):
    session.subscribe(lambda _event: heard.append("second"))
    session.ask_for_hint()
    assert heard == [events.HintShown("El ___ da luz."), "second"]


def play_match(*turns):
    """Plays a turn of the secret "sol" for each string of guesses."""
    session = Session([THEME])
    match = Match(session)
    for letters in turns:
        match.start_turn(SOL)
        guess(session, letters)
        session.end_round()
    return match


@pytest.mark.parametrize(
    ("turns", "points"),
    [
        (["sol"], {1: 0, 2: 1}),
        ([MISSES], {1: 1, 2: 0}),
        (["sol", "sol"], {1: 1, 2: 1}),
        (["sol", MISSES], {1: 0, 2: 2}),
        (["so"], {1: 0, 2: 0}),
    ],
)
def test_the_point_goes_to_the_guesser_who_wins_or_else_to_the_writer(turns, points):
    assert play_match(*turns).points == points


@pytest.mark.parametrize(
    ("turns", "writer"), [([], 1), (["sol"], 2), ([MISSES], 2), (["sol", "sol"], 1), (["so"], 1)]
)
def test_the_players_swap_after_each_finished_word(turns, writer):
    assert play_match(*turns).writer == writer


def test_a_turn_is_titled_with_its_guesser(session, heard):
    Match(session).start_turn(SOL)
    assert heard[0] == events.RoundStarted("Jugador 2")


def test_a_streak_counts_the_words_guessed_since_the_last_miss(heard):
    session = Session([THEME])
    session.subscribe(heard.append)
    session.start_round(OPTIONS, [SOL, MAR, SOL, MAR])
    for letters in ("sol", "mar", MISSES, "mar"):
        guess(session, letters)
        session.next_word()
    assert [each.streak for each in heard if isinstance(each, events.WordFinished)] == [1, 2, 0, 1]


@pytest.mark.parametrize("leave", [Session.end_round, Session.end])
@pytest.mark.parametrize(("letters", "count"), [("", 0), ("s", 0), ("sx", 1), (MISSES, 0)])
def test_only_a_word_left_after_a_miss_is_abandoned(session, heard, leave, letters, count):
    guess(session, letters)
    leave(session)
    assert sum(isinstance(each, events.WordAbandoned) for each in heard) == count
