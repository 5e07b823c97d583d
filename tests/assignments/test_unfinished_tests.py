from recreo.assignments.home.receiving import receive_codes
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import sittings
from recreo.assignments.unfinished_tests import themes_in_a_test
from recreo.core.database import Database
from recreo.core.local_state import write_state
from recreo.pupils.role import ROLE_STATE, Role
from tests.support.computers import launcher_for
from tests.support.home import code_of, sent_home
from tests.support.school import board, cards, pupil, set_words, sitting


def closed_themes(name="Sara"):
    return themes_in_a_test(Database(), pupil(name))


def test_a_theme_is_closed_from_seeing_the_questions_until_the_try_or_the_test_ends():
    test = set_words()
    first = sitting("Sara")
    assert closed_themes() == set()
    first.begin()
    assert (closed_themes(), closed_themes("Eva")) == ({test.content.theme_id}, set())
    first.hand_in()
    board().test.allow_another_try(pupil("Sara"))
    assert closed_themes() == set()
    sitting("Sara").begin()
    assert closed_themes() == {test.content.theme_id}
    Assignments(Database()).close(test)
    assert closed_themes() == set()


def test_a_pupils_computer_goes_by_answers_whose_sitting_was_elsewhere():
    test = set_words()
    sitting("Sara").answer(0, "lima")
    with Database().transaction() as connection:
        connection.execute(sittings.delete())
        write_state(connection, ROLE_STATE, Role.PUPIL.value)
    assert closed_themes() == {test.content.theme_id}


def test_a_practice_sent_from_home_closes_no_theme(tmp_path):
    sent_home(practice := set_words(kind="practice"), tmp_path)
    code = code_of(practice, 1, cards()["Sara"], ["00limón", "00", "00", "00"])
    assert receive_codes(Database(), code).received
    assert closed_themes() == set()


def test_the_launcher_opens_no_practice_or_ahorcado_with_the_answers(open_window):
    set_words(), set_words("Práctica", "practice")
    (begun := sitting("Sara")).begin()
    user = launcher_for(open_window, "Sara")
    for button in ("Práctica", "Ahorcado"):
        with user.answering("Entendido"):
            user.click(button)
        assert user.buttons("Máquinas")
    begun.hand_in()
    user.click("Ahorcado")
    assert not user.buttons("Máquinas")
