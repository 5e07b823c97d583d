import pytest

from recreo.core.errors import RecreoError
from recreo.pupils import pin


def test_a_pin_of_three_characters_is_refused():
    with pytest.raises(RecreoError, match="al menos 4"):
        pin.set_pin("123")
    assert not pin.has_pin()


def test_the_same_pin_is_stored_differently_each_time(home):
    pin.set_pin("1234")
    first = (home / "teacher-pin.json").read_text()
    pin.set_pin("1234")
    assert (home / "teacher-pin.json").read_text() != first


def test_a_damaged_file_refuses_every_pin(home):
    pin.set_pin("1234")
    (home / "teacher-pin.json").write_text(r'{"salt": "\ud800", "hash": "\ud800"}')
    with pytest.raises(RecreoError, match="no es el PIN"):
        pin.require_pin("1234")
