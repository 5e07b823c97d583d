import pytest

from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.pupils.presentation.player_screen import PlayerScreen
from recreo.pupils.presentation.pupil_button import PupilButton
from recreo.pupils.pupil_details import Details
from recreo.ui.window import Activity
from tests.support.clipping import clipped

LONG = Details("María de los Ángeles Guadalupe", "Fernández de Córdoba y Villaseñor", "5A")
ROLL = [
    Details("Ñusta", "Apaza", "5A"),
    Details("Omar", "Díaz", "5A"),
    Details("Nora", "Díaz", "5A"),
    Details("Noralba", "Paz", "5A"),
]


@pytest.fixture
def chosen():
    return []


@pytest.fixture
def open_picker(open_window, chosen):
    def show(roll=ROLL):
        def create():
            activity = Activity("")
            players = Players(Database())
            activity.show_screen(PlayerScreen(players, chosen.append, print, offers_avatar=False))
            return activity

        Players(Database()).enrol(roll)
        return open_window(create)

    return show


def listed(user):
    return [button.accessibleName() for button in user.visible(PupilButton)]


@pytest.mark.parametrize(
    ("typed", "name"), [("om", "Omar Díaz"), ("nora", "Nora Díaz"), ("paz", "Noralba Paz")]
)
def test_enter_chooses_the_one_pupil_meant_and_adds_nobody(open_picker, chosen, typed, name):
    user = open_picker()
    user.type(typed)
    assert f"entras como {name}" in user.text
    user.press("Return")
    assert [pupil.name for pupil in chosen] == [name]
    assert len(Players(Database()).all()) == len(ROLL)


def test_enter_on_several_matches_asks_to_pick_one(open_picker, chosen):
    user = open_picker()
    user.fill("Tu nombre", "díaz")
    assert "Hay varias personas" in user.text
    assert listed(user) == ["Nora Díaz (5A)", "Omar Díaz (5A)"]
    user.press("Tab", "Tab", "Return")
    assert [pupil.name for pupil in chosen] == ["Omar Díaz"]


def test_enter_on_no_match_adds_the_pupil(open_picker, chosen):
    open_picker().fill("Tu nombre", "Mar")
    assert [pupil.caption for pupil in chosen] == ["Mar"]


def test_a_newcomer_whose_name_fits_a_pupil_can_say_so(open_picker, chosen):
    user = open_picker()
    user.type("Omar")
    user.click("No estoy en la lista")
    assert [pupil.caption for pupil in chosen] == ["Omar"]
    assert len(Players(Database()).all()) == len(ROLL) + 1


def test_a_newcomer_with_a_known_name_is_asked_for_a_surname(open_picker, chosen):
    user = open_picker([Details("Ana")])
    user.type("Ana")
    user.click("No estoy en la lista")
    assert "Agrega tu apellido" in user.text
    assert chosen == []


def test_names_go_by_first_name_with_enye_after_n(open_picker):
    assert [name.split()[0] for name in listed(open_picker())] == [
        "Nora",
        "Noralba",
        "Ñusta",
        "Omar",
    ]


def test_long_names_are_shown_whole(open_picker):
    user = open_picker([LONG, Details("W" * 60), *ROLL])
    assert LONG.name in user.text
    assert clipped(user) == []
    assert not user.needs_scrolling()


def test_a_pupil_past_the_end_of_a_long_list_is_found_by_typing(open_picker):
    user = open_picker([Details(f"Ana {number}") for number in range(60)] + [Details("Zoe")])
    assert "Zoe" not in listed(user)
    assert not user.needs_scrolling()
    user.type("z")
    assert listed(user) == ["Zoe"]
