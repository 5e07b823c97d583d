import pytest

from recreo.system.arguments import with_wildcards_expanded


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("*.recreo", ["a [5].recreo", "b.recreo"]),
        ("?.recreo", ["b.recreo"]),
        ("a [5].*", ["a [5].recreo"]),
        ("*.xml", ["*.xml"]),
        ("¿Qué es?", ["¿Qué es?"]),
    ],
)
def test_a_pattern_becomes_its_files_and_other_text_stays(tmp_path, monkeypatch, typed, expected):
    monkeypatch.chdir(tmp_path)
    for name in ("b.recreo", "a [5].recreo"):
        (tmp_path / name).touch()
    assert with_wildcards_expanded(["merge", typed]) == ["merge", *expected]
