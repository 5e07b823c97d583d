from dataclasses import replace
from uuid import UUID

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recreo.pupils.identity import PupilRecord, find_doubts, resolve
from recreo.pupils.pupil_details import Details

ROLL = [
    Details("Ana María", "Ruiz Paz", "5A", on_roll=True),
    Details("José", "García", "5A", code="1001", on_roll=True),
    Details("José", "García", "5A", code="1002", on_roll=True),
    Details("Sofía", "Peña", "5B", on_roll=True),
]


def pupils_of(*details):
    return resolve(PupilRecord(UUID(int=place), each) for place, each in enumerate(details))


def doubts_of(pupils):
    return {
        pupil.caption: [each.caption for each in candidates]
        for pupil, candidates in find_doubts(pupils)
    }


@pytest.mark.parametrize(
    "typed",
    [
        Details("ana"),
        Details("Ana Ruiz"),
        Details("ANA MARIA RUIZ PAZ"),
        Details("Ruiz Paz Ana María"),
        Details("Ana María Ruiz Paz", group="5 A"),
    ],
    ids=str,
)
def test_a_typed_record_joins_the_pupil_whom_it_alone_fits(typed):
    pupils = pupils_of(typed, *ROLL)
    joined = {pupil.name: len(pupil.records) for pupil in pupils if len(pupil.records) > 1}
    assert joined == {"Ana María Ruiz Paz": 2}
    assert doubts_of(pupils) == {}


def test_a_record_that_fits_several_is_one_question_from_however_many_computers():
    pupils = pupils_of(Details("José"), Details("José"), *ROLL)
    assert doubts_of(pupils) == {"José": ["José García (5A · 1001)", "José García (5A · 1002)"]}
    assert len(pupils) == len(ROLL) + 1


@pytest.mark.parametrize("typed", ["Sofi", "Sofia Pena", "Zofía", "Peña", "Sofía Peña Díaz"])
def test_a_record_that_nearly_fits_is_a_question(typed):
    assert doubts_of(pupils_of(Details(typed), *ROLL)) == {typed: ["Sofía Peña (5B)"]}


@pytest.mark.parametrize(
    "other", [Details("Mateo"), Details("Ana Torres"), Details("Sofía Peña", group="6B")], ids=str
)
def test_somebody_else_is_no_question(other):
    pupils = pupils_of(other, *ROLL)
    assert len(pupils) == len(ROLL) + 1
    assert doubts_of(pupils) == {}


def test_a_short_name_that_differs_by_a_letter_is_no_question():
    assert doubts_of(pupils_of(Details("Ena"), Details("Ana", on_roll=True))) == {}


def test_a_question_offers_those_who_nearly_fit_only_if_nobody_fits():
    pupils = pupils_of(Details("José"), Details("Josefa", "Díaz", on_roll=True), *ROLL)
    assert doubts_of(pupils) == {"José": ["José García (5A · 1001)", "José García (5A · 1002)"]}


def test_a_code_outweighs_a_list_number_that_differs():
    ana = Details("Ana", "Paz", "5A", number=1, code="1001")
    assert len(pupils_of(ana, replace(ana, number=2))) == 1


def test_two_typed_names_join_only_if_they_are_the_same():
    pupils = pupils_of(Details("Ana María"), Details("Ana"), Details("ana"), Details("María Ana"))
    assert [len(pupil.records) for pupil in pupils] == [2, 1, 1]


def test_links_made_in_opposite_ways_give_one_pupil():
    a, b = UUID(int=1), UUID(int=2)
    (pupil,) = resolve([PupilRecord(a, Details("Ana"), b), PupilRecord(b, Details("Bea"), a)])
    assert pupil.ids == {a, b}


def test_a_new_pupil_does_not_vanish_into_a_removed_namesake():
    removed = PupilRecord(UUID(int=1), Details("Ana"), is_removed=True)
    pupils = resolve([removed, PupilRecord(UUID(int=2), Details("Ana"))])
    assert [pupil.is_removed for pupil in pupils] == [True, False]


ids = st.integers(0, 7).map(lambda number: UUID(int=number))
details = st.builds(
    Details,
    st.sampled_from(["Ana", "ana", "Ana Paz"]),
    st.sampled_from(["", "Paz"]),
    st.sampled_from(["", "5A", "5B"]),
    st.sampled_from([None, 1, 2]),
    st.sampled_from([None, "1001", "1002"]),
)
records = st.lists(
    st.builds(PupilRecord, ids, details, st.none() | ids, st.booleans()), unique_by=lambda r: r.id
)


@given(records)
def test_every_record_belongs_to_exactly_one_pupil(records):
    owned = [record.id for pupil in resolve(records) for record in pupil.records]
    assert sorted(owned) == sorted(record.id for record in records)


@given(records)
def test_no_two_pupils_show_the_same_caption(records):
    captions = [pupil.caption for pupil in resolve(records) if not pupil.is_removed]
    assert len(set(captions)) == len(captions)


@given(records, st.randoms())
def test_the_order_of_the_records_does_not_matter(records, random):
    shuffled = random.sample(records, len(records))
    assert [each.records for each in resolve(shuffled)] == [
        each.records for each in resolve(records)
    ]
