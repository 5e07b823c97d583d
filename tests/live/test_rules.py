from collections import Counter
from dataclasses import replace
from random import Random
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recreo.core.errors import RecreoError
from recreo.live import quiz, seating, standings, team_hangman
from recreo.live.by_turns import MatchByTurns
from recreo.live.match import Match, Paused, TooLate
from recreo.live.plan import Game, Rules, make_plan
from recreo.live.roll import Names, resembles, roll_of
from recreo.live.state import Pause, Phase, State
from recreo.pupils.identity import PupilRecord, resolve
from recreo.pupils.pupil_details import Details
from recreo.questions.vocabulary import Word, built_in_themes
from tests.support.live import fruit_plan, wrong_option
from tests.support.themes import theme_of


def started(plan, names="ABC"):
    match = Match(plan, State())
    for name in names:
        seating.join(match, name, name)
    match.go_on()
    return match


def plan_of(*words, **rules):
    theme = theme_of("Mío", tuple(Word(each, "Una pista.") for each in words))
    return make_plan(theme, Rules(**rules), len(words), Random(0))


def say(match, *texts):
    step = match.state.step
    for seat, text in enumerate(texts):
        if text:
            match.answer(seat, step, text)


def points(match):
    return [each.points for each in standings.scores(match)]


@pytest.mark.parametrize("game", Game)
def test_every_theme_can_be_played(game):
    for theme in built_in_themes():
        for question in make_plan(theme, Rules(game=game), 10, Random(2)).questions:
            if game is Game.CHOOSE:
                assert len(set(question.asking.options)) == 4
                assert question.word.text in question.asking.options
            elif game is not Game.MIXED:
                assert question.asking.options == ()


def test_a_list_with_nothing_to_ask_by_is_refused_but_can_be_hanged():
    theme = theme_of("Sueltas", (Word("uno"), Word("dos")))
    with pytest.raises(RecreoError, match="ni palabras con pista"):
        make_plan(theme, Rules(), 5, Random())
    assert len(make_plan(theme, Rules(game="hangman"), 5, Random()).questions) == 2
    alone = replace(theme, questions=(Word("uno", "Va antes del dos.").question,))
    assert make_plan(alone, Rules(), 5, Random()).questions[0].asking.options == ()


@pytest.mark.parametrize(
    ("counts_speed", "expected"), [(True, [1000, 750, 0]), (False, [1000, 1000, 0])]
)
def test_speed_is_worth_half_the_points_unless_it_is_off(counts_speed, expected):
    match = started(fruit_plan(seconds=20, counts_speed=counts_speed))
    right = match.question.word.text
    say(match, right)
    match.now = 10
    say(match, None, right)
    assert points(match) == [0, 0, 0]
    say(match, None, None, wrong_option(match.question))
    assert (match.state.phase, points(match)) == (Phase.REVEALED, expected)


def test_only_the_first_answer_counts_and_none_after_the_time():
    match = started(fruit_plan(seconds=20))
    right, step = match.question.word.text, match.state.step
    say(match, wrong_option(match.question))
    say(match, right)
    match.now = 20
    match.check_deadline()
    with pytest.raises(TooLate):
        match.answer(1, step, right)
    assert (match.state.phase, points(match)) == (Phase.REVEALED, [0, 0, 0])


def test_a_pause_stops_the_clock_and_the_answers():
    match = started(fruit_plan(seconds=20))
    match.now = 5
    match.pause()
    match.now = 500
    match.check_deadline()
    with pytest.raises(Paused):
        say(match, match.question.word.text)
    match.resume()
    assert match.seconds_left == 15


def test_a_question_that_ran_out_with_the_server_down_waits_for_the_teacher():
    match = started(fruit_plan(seconds=20))
    say(match, match.question.word.text)
    match.now = 90
    match.check_deadline()
    assert (match.state.phase, match.state.paused_with) == (Phase.ASKING, 10)
    assert list(match.state.answers) == [0]


def test_a_skipped_question_counts_for_nothing():
    match = started(fruit_plan())
    say(match, match.question.word.text)
    match.skip()
    assert (match.state.place, points(match), match.results) == (1, [0, 0, 0], [])


def test_a_typed_word_needs_its_enye_but_not_its_accents_and_is_never_projected():
    match = started(plan_of("cigüeña", game="type"))
    say(match, " CIGUEÑA ", "ciguena", "una grosería")
    assert quiz.votes(match.state, match.plan) == [("cigüeña", 1, True), ("", 2, False)]


@given(st.lists(st.integers(0, 5), min_size=1, max_size=12))
def test_nobody_is_shown_in_last_place(scores):
    match = started(fruit_plan(), map(str, range(len(scores))))
    for seat, score in zip(match.state.seats, scores, strict=True):
        seat.points = score
    leaders = standings.leaders(match)
    assert bool(leaders) == any(scores)
    for each in leaders:
        assert each.place == 1 + sum(score > each.points for score in scores)
        assert each.place == 1 or each.points > min(scores)


def test_the_projector_gets_the_shortest_name_that_tells_pupils_apart():
    surnames = ("de la Cruz Paz", "Ruiz Mora", "Ríos Mejía")
    details = [Details("Luz", "Vega"), *(Details("Ana", each) for each in surnames)]
    roll = roll_of(resolve(PupilRecord(uuid4(), each) for each in details), "")
    shorts = {names.short for names in roll.values()}
    assert shorts == {"Luz", "Ana C. P.", "Ana Ruiz Mora", "Ana Ríos Mejía"}


def test_teams_vote_and_share_the_word():
    match = started(plan_of("papá", game="hangman", teams=2), "ABCDEF")
    assert Counter(seat.team for seat in match.state.seats) == {0: 3, 1: 3}
    say(match, "z", "x", "A", "p", "á", None)
    match.go_on()  # The first team has two votes for A. The second is tied, and X came first.
    assert (match.puzzle.pattern, match.puzzle.wrong) == ([None, "a", None, "á"], ["x"])
    with pytest.raises(RecreoError, match="no haya salido"):
        say(match, "x")
    say(match, "q", "p")
    match.go_on()
    assert (match.state.phase, points(match)) == (Phase.REVEALED, [200, 400])
    assert [(each.seat.name, each.is_right) for each in match.results] == [
        (n, True) for n in "ABCDE"
    ]


def test_the_last_balloon_does_not_burst_on_the_turn_that_finds_the_word():
    match = started(plan_of("a", game="hangman", teams=2), "AB")
    for letter in "bcdefghij":
        say(match, letter, letter)
    say(match, "k", "a")
    assert match.puzzle.won


def test_a_turn_with_no_votes_pauses():
    match = started(plan_of("sol", game="hangman", seconds=10))
    match.now = 10
    match.check_deadline()
    assert match.state.paused_with == 5
    assert match.state.pause is Pause.NO_VOTES


def test_with_no_phones_every_team_answers_and_each_step_can_be_undone():
    match = MatchByTurns(fruit_plan(2, takes_turns=True))
    right, wrong = match.question.word.text, wrong_option(match.question)
    for text in (right, wrong):
        match.enter(text)
    with pytest.raises(RecreoError):
        match.enter("no es una opción")
    assert (match.state.phase, match.on_turn) == (Phase.ASKING, 2)
    match.enter(wrong)
    assert points(match) == [1000, 0, 0]
    match.next_question()
    match.finish()
    for _step in range(3):
        match.undo()
    assert (match.state.place, match.on_turn, points(match)) == (0, 2, [0, 0, 0])
    match.enter(right)
    assert points(match) == [1000, 0, 1000]


@pytest.mark.parametrize("leave", [Match.end, Match.skip])
def test_an_unfinished_word_gives_no_points(leave):
    match = started(plan_of("sol", "los", "oso", game="hangman", teams=2), "AB")
    say(match, match.question.word.text, "z")
    match.go_on()
    say(match, "z", "o")
    assert points(match)[1] > 0
    leave(match)
    assert points(match) == [500, 0]


def test_a_team_may_vote_the_whole_word_and_a_wrong_one_is_never_shown():
    match = started(plan_of("oso pardo", game="hangman", teams=2), "AB")
    with pytest.raises(RecreoError, match="8 letras"):
        say(match, "oso")
    say(match, "grosería", "o")
    assert (match.state.last_letters[0].letter, match.puzzle.wrong) == ("", [])
    say(match, "OSO PÁRDO", "p")
    assert (match.puzzle.won, points(match)) == (True, [700, 400])
    assert match.state.fits(match.plan)


def test_the_clue_waits_for_three_misses():
    match = started(plan_of("sol", game="hangman", teams=2), "AB")
    say(match, "x", "z")
    assert team_hangman.clue_of(match.puzzle) == "Mío. La pista sale tras 3 fallos."
    say(match, "w", "w")
    assert team_hangman.clue_of(match.puzzle) == "Una pista."


def test_teams_are_evened_out_and_a_repeated_move_counts_once():
    match = started(plan_of("sol", game="hangman", teams=3), "ABCDEFG")
    for seat in (1, 1, 4):
        seating.move_to_next_team(match, seat, 1)
    assert Counter(seat.face for seat in match.present.values()) == {"jaguar": 3, "llama": 4}
    seating.even_out(match)
    assert sorted(Counter(seat.team for seat in match.present.values()).values()) == [2, 2, 3]


def test_a_removal_can_be_undone_unless_the_name_was_taken_since():
    match, eva = started(fruit_plan(counts_speed=False), "A"), uuid4()
    seating.join(match, "first", "Eva", eva)
    say(match, *[match.question.word.text] * 2)
    seating.remove(match, 1)
    seating.readmit(match, 1)
    assert points(match) == [1000, 1000]
    seating.remove(match, 1)
    seating.join(match, "second", "Eva", eva)
    seating.readmit(match, 1)
    seating.join(match, "first", "Otro")
    match.end()
    assert points(match) == [1000, 0, 0]
    assert [each.seat.name for each in match.results] == ["A"]


def test_a_typed_name_may_resemble_one_on_the_roll():
    sara = Names("Sara Lucía Álvarez Paz", "Sara Lucía")
    assert all(resembles(x, sara) for x in ("sara", "Alvarez, Sara", "Sara A", "Sara Paz 5A"))
    assert not any(resembles(x, sara) for x in ("", "Ara", "Sara Ruiz"))
