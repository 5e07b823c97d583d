from uuid import UUID

import pytest

from recreo.pupils.identity import PupilRecord, resolve
from recreo.pupils.name_search import called, search
from recreo.pupils.pupil_details import Details

ROLL = [Details("Ana", "Soto", "5A"), Details("Ana", "Paz", "5B"), Details("Abel", "Paz", "5B")]
PUPILS = resolve(PupilRecord(UUID(int=place), each) for place, each in enumerate(ROLL))


def names(pupils):
    return [pupil.name for pupil in pupils]


def test_every_typed_word_must_begin_a_word_of_the_name():
    assert names(search("pa an", PUPILS).matches) == ["Ana Paz"]


def test_matches_go_by_first_name():
    assert names(search("a", PUPILS).matches) == ["Abel Paz", "Ana Paz", "Ana Soto"]


def test_the_only_match_is_who_is_meant():
    assert search("sot", PUPILS).choice.name == "Ana Soto"


@pytest.mark.parametrize(("typed", "pupils"), [("Ana", PUPILS), ("", PUPILS[:1])])
def test_nobody_is_meant_by_a_shared_name_or_by_none(typed, pupils):
    assert search(typed, pupils).choice is None


def test_a_group_tells_apart_two_pupils_with_one_first_name():
    assert names(called("Ana (5B)", PUPILS)) == ["Ana Paz"]
