from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.pupils.players import Enrolment, Players
from recreo.pupils.pupil_details import Details

ANA = Details("Ana", "Núñez", "5A", number=1)
LUIS = Details("Luis", "Ñáñez", "5A", number=2)
JOSES = [Details("José", "García", "6A", code=code) for code in ("1001", "1002")]


@pytest.fixture
def players():
    return Players(Database())


def captions(players):
    return [pupil.caption for pupil in players.all()]


def test_a_typed_name_matches_without_case_accents_or_spacing(players):
    jose = players.find_or_add("  José   Peña ")
    assert jose.name == "José Peña"
    assert players.find_or_add("JOSE PEN\u0303A") == jose


def test_enye_is_a_letter_of_its_own(players):
    assert players.find_or_add("José Pena") != players.find_or_add("José Peña")


def test_the_same_name_from_several_connections_is_one_pupil(players):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(players.find_or_add, ["Ana"] * 12))
    assert [len(pupil.records) for pupil in players.all()] == [1]


@pytest.mark.parametrize("name", ["", "   ", "...", "x" * 61])
def test_a_bad_name_is_refused(players, name):
    with pytest.raises(RecreoError, match="nombre"):
        players.find_or_add(name)


@pytest.mark.parametrize("typed", ["ana", "Ana Núñez", "nuñez, ana", "Ana (5 a)", "Ana Núñez (5A)"])
def test_a_pupil_of_the_roll_is_found_by_what_they_would_type(players, typed):
    players.enrol([ANA, LUIS])
    assert players.find_or_add(typed) == players.all()[0]
    assert len(players.all()[0].records) == 1


@pytest.mark.parametrize("typed", ["1002", "José García (6A · 1002)"])
def test_namesakes_are_found_by_their_code(players, typed):
    players.enrol(JOSES)
    assert players.find_or_add(typed).details.code == "1002"


def test_a_name_that_several_have_asks_which(players):
    players.enrol([ANA, replace(ANA, group="5B")])
    with pytest.raises(RecreoError, match=r"Ana Núñez \(5A\), Ana Núñez \(5B\)"):
        players.find_or_add("Ana")


@pytest.mark.parametrize(
    ("roll", "marks"),
    [
        (JOSES, ["1001", "1002"]),
        ([ANA, replace(ANA, number=7)], ["n.º 1", "n.º 7"]),
        ([Details("Ana"), Details("ana")], ["#1", "#2"]),
    ],
)
def test_namesakes_in_a_group_stay_two_however_often_the_roll_is_imported(players, roll, marks):
    players.enrol(roll)
    first = players.all()
    assert players.enrol(reversed(roll)) == Enrolment(added=0, known=2, restored=0)
    assert players.all() == first
    assert [pupil.mark for pupil in players.all()] == marks


def test_roll_order_is_the_list_number(players):
    players.enrol([replace(ANA, number=10), LUIS])
    assert [pupil.name for pupil in players.all()] == ["Luis Ñáñez", "Ana Núñez"]


def test_with_no_numbers_roll_order_is_the_surname(players):
    players.enrol(Details(*each.split()) for each in ("Ana Ortiz", "Eva Ñáñez", "Zoe Núñez"))
    assert captions(players) == ["Zoe Núñez", "Eva Ñáñez", "Ana Ortiz"]


def test_groups_are_in_order_and_have_one_spelling(players):
    players.enrol(
        [Details("Ana", group="10A"), Details("Bea", group="5 A"), Details("Eva", group="5°a")]
    )
    assert [pupil.group for pupil in players.all()] == ["5 A", "5 A", "10A"]


def test_the_groups_1_1_and_11_are_different(players):
    players.enrol([Details("Ana", group="1-1"), Details("Bea", group="11")])
    assert captions(players) == ["Ana (1-1)", "Bea (11)"]


def test_one_roll_gives_the_same_ids_on_two_computers(players, tmp_path):
    other = Players(Database(tmp_path / "other.db"))
    players.enrol([ANA, *JOSES])
    other.enrol([*reversed(JOSES), ANA])
    assert other.all() == players.all()


def test_a_renumbered_roll_keeps_its_pupils(players):
    players.enrol([ANA, LUIS, replace(LUIS, number=3)])
    before = players.all()
    shifted = [replace(each.details, number=each.details.number + 1) for each in before]
    players.enrol([Details("Abel", "Díaz", "5A", number=1), *shifted])
    assert players.all()[1:] == before
    assert [pupil.details.number for pupil in players.all()] == [1, 2, 3, 4]


def test_a_new_namesake_does_not_take_the_others_place(players):
    players.enrol([ANA])
    (ana,) = players.all()
    players.enrol([replace(ANA, number=0), ANA])
    assert players.all()[1] == ana


def test_a_code_follows_a_pupil_to_the_next_year(players):
    players.enrol(JOSES)
    second = players.all()[1]
    players.enrol([replace(JOSES[1], group="7B", surnames="García Paz")])
    assert captions(players) == ["José García (6A)", "José García Paz (7B)"]
    assert players.all()[1] == second


@pytest.mark.parametrize("code", ["01001", "1.001", "1 001", "1001.0"])
def test_a_code_is_the_same_however_a_spreadsheet_writes_it(players, code):
    players.enrol(JOSES[:1])
    assert players.enrol([replace(JOSES[0], code=code)]).added == 0


@pytest.mark.parametrize("code", [None, "1001"])
def test_importing_a_roll_again_keeps_a_corrected_name(players, code):
    line = Details("Ana", "Nuñes", "5A", 1, code)
    players.enrol([line])
    players.edit(players.all()[0], replace(line, surnames="Núñez", on_roll=True))
    players.enrol([line])
    assert [pupil.name for pupil in players.all()] == ["Ana Núñez"]


def test_a_namesake_in_a_pupils_former_group_is_somebody_else(players):
    line = Details("Ana", "Ruiz", "5A")
    players.enrol([line])
    players.edit(players.all()[0], Details("Ana", "Ruiz Paz", "6A", on_roll=True))
    players.enrol([line])
    assert [pupil.caption for pupil in players.all()] == ["Ana Ruiz (5A)", "Ana Ruiz Paz (6A)"]


def test_a_reused_code_hands_nobody_anothers_results(players):
    players.enrol(JOSES[:1])
    assert players.enrol([Details("Eva", "Paz", "6A", code="1001")]).added == 1


def test_a_short_code_does_not_cross_groups(players):
    players.enrol([replace(ANA, code="01")])
    assert players.enrol([replace(ANA, code="01", group="5B")]).added == 1


def test_a_plainer_roll_erases_nothing(players):
    players.enrol([replace(ANA, code="1007")])
    players.enrol([Details("Ana Núñez", group="5A")])
    assert players.all()[0].details == replace(ANA, code="1007", on_roll=True)


def test_a_roll_with_no_groups_leaves_a_pupil_in_theirs(players):
    players.enrol(JOSES[:1])
    players.enrol([replace(JOSES[0], group="")])
    assert captions(players) == ["José García (6A)"]


def test_a_namesake_with_another_code_is_a_new_pupil(players):
    players.enrol(JOSES[:1])
    assert players.enrol(JOSES[1:]) == Enrolment(added=1, known=0, restored=0)


@pytest.mark.parametrize(
    "newcomer",
    [replace(JOSES[0], surnames="Paz"), replace(JOSES[0], code=None)],
    ids=["same code", "same name"],
)
def test_two_lines_of_a_roll_are_never_one_pupil(players, newcomer):
    players.enrol(JOSES[:1])
    assert players.enrol([JOSES[0], newcomer]) == Enrolment(added=1, known=1, restored=0)


def test_a_roll_that_gains_an_unnumbered_namesake_adds_only_one(players):
    players.enrol([Details("Ana")])
    assert players.enrol([Details("Ana")] * 2) == Enrolment(added=1, known=1, restored=0)


def test_a_roll_that_lost_a_namesake_does_not_bring_back_the_removed_one(players):
    players.enrol([Details("Ana")] * 2)
    first, second = players.all()
    players.remove([first])
    players.enrol([Details("Ana")])
    assert players.all() == [second]


def test_a_roll_finds_a_pupil_by_a_name_that_was_joined_to_them(players):
    misspelt = replace(ANA, surnames="Nuñes")
    players.enrol([ANA, misspelt])
    right, wrong = map(players.find_or_add, [ANA.name, misspelt.name])
    players.join(right, wrong)
    assert players.enrol([misspelt]) == Enrolment(added=0, known=1, restored=0)


def test_a_roll_with_a_bad_line_adds_nobody(players):
    with pytest.raises(RecreoError, match="número de lista"):
        players.enrol([ANA, replace(LUIS, number=10_000)])
    assert players.all() == []


def test_a_removed_pupil_can_be_restored(players):
    players.enrol([ANA, LUIS])
    ana, luis = players.all()
    players.remove([ana])
    assert players.all() == [luis]
    players.restore([ana])
    assert players.all() == [ana, luis]


def test_a_roll_brings_back_a_removed_pupil_and_says_so(players):
    players.enrol([ANA])
    (ana,) = players.all()
    players.remove([ana])
    assert players.enrol([ANA]) == Enrolment(added=0, known=0, restored=1)
    assert players.all() == [ana]


def test_splitting_undoes_a_join_and_leaves_earlier_ones(players):
    a, b, c = map(players.find_or_add, ["Ana", "Bea", "Cris"])
    players.join(b, c)
    players.join(a, players.find_or_add("Bea"))
    assert [pupil.ids for pupil in players.all()] == [{a.id, b.id, c.id}]
    players.split(b.id)
    assert [pupil.ids for pupil in players.all()] == [{a.id}, {b.id, c.id}]


def test_a_joined_name_still_leads_to_its_pupil(players):
    players.enrol([ANA])
    (ana,) = players.all()
    players.join(ana, players.find_or_add("Anita"))
    assert players.find_or_add("anita") == ana


def test_a_join_by_fit_outlasts_a_change_of_name(players):
    typed = players.find_or_add("Ana")
    players.enrol([ANA])
    (ana,) = players.all()
    players.edit(ana, replace(ana.details, given_names="Anabel"))
    assert [pupil.ids for pupil in players.all()] == [{ana.id, typed.id}]


def test_a_join_by_fit_ends_when_a_second_pupil_comes_to_fit(players):
    players.find_or_add("Ana")
    players.enrol([ANA])
    players.enrol([Details("Ana", "Soto", "5B")])
    assert captions(players) == ["Ana", "Ana Núñez (5A)", "Ana Soto (5B)"]


def remove_and_restore(players, ana, _luis):
    players.remove([ana])
    players.restore([ana])


@pytest.mark.parametrize(
    "act",
    [
        pytest.param(lambda players, ana, luis: players.enrol([ANA]), id="import"),
        pytest.param(remove_and_restore, id="remove"),
        pytest.param(lambda players, ana, luis: players.join(ana, luis), id="join to her"),
        pytest.param(lambda players, ana, luis: players.join(luis, ana), id="join her"),
    ],
)
def test_a_join_by_fit_lasts_once_the_teacher_has_acted_on_the_pupil(players, act):
    typed = players.find_or_add("Ana")
    players.enrol([ANA, LUIS])
    ana, luis = players.all()
    act(players, ana, luis)
    players.enrol([Details("Ana", "Soto", "5B")])
    assert ana.id in next(pupil.ids for pupil in players.all() if typed.id in pupil.ids)


def test_splitting_one_record_off_makes_the_other_joins_by_fit_lasting(players):
    short, full = map(players.find_or_add, ["Ana", "Ana Núñez"])
    players.enrol([ANA])
    (ana,) = players.all()
    players.split(full.id)
    players.enrol([Details("Ana", "Soto", "5B")])
    assert {ana.id, short.id} in [pupil.ids for pupil in players.all()]


def test_a_join_by_fit_can_be_split_for_good(players):
    typed = players.find_or_add("Ana")
    players.enrol([ANA])
    players.split(typed.id)
    players.enrol([ANA])
    assert captions(players) == ["Ana", "Ana Núñez (5A)"]


def test_an_edit_never_joins_two_pupils(players):
    ana, luis = map(players.find_or_add, ["Ana", "Luis"])
    assert players.lookalikes(Details("ana"), luis) == [ana]
    players.edit(luis, Details("ana"))
    assert len(players.all()) == 2


def test_an_edit_from_an_older_view_keeps_what_changed_since(players):
    players.enrol([ANA])
    (ana,) = players.all()
    players.edit(ana, replace(ana.details, group="6B"))
    players.edit(ana, replace(ana.details, given_names="Anabel"))
    assert captions(players) == ["Anabel Núñez (6B)"]


def test_a_pupil_who_already_had_a_lookalike_is_not_asked_about_them_again(players):
    players.enrol([Details("Ana")] * 2)
    first, _second = players.all()
    assert players.lookalikes(replace(first.details, number=3), first) == []


def test_a_pupil_cannot_be_joined_to_themselves(players):
    ana = players.find_or_add("Ana")
    with pytest.raises(RecreoError, match="misma persona"):
        players.join(ana, ana)


def test_a_pupil_who_is_joined_to_nobody_cannot_be_split(players):
    with pytest.raises(RecreoError, match="no está unido"):
        players.split(players.find_or_add("Ana").id)
