"""A test that is heard carries its sound, so a pupil's computer needs no voice of its own."""

import shutil

from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import Assignments
from recreo.core import voices
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.questions.vocabulary import built_in_themes, theme_named
from recreo.replication.exporting import export_handout
from recreo.replication.merging import open_handout
from tests.support.command import require
from tests.support.computers import elsewhere, launcher_for, tap
from tests.support.listening import peak
from tests.support.school import ROLL, cards


def test_a_spoken_test_is_heard_on_a_computer_with_no_voice(
    open_window, microphone, tmp_path, monkeypatch, request
):
    require(shutil.which("espeak-ng"), "espeak-ng")
    with elsewhere(tmp_path / "docente") as database:
        Players(database).enrol(ROLL)
        words = questions_of(theme_named("Frutas", built_in_themes()), "test", 1, is_spoken=True)
        Assignments(database).create("Dictado", "5A", words)
        handout, pictures = export_handout(database, tmp_path / "ida.recreo"), cards()
    monkeypatch.setenv("PATH", str(tmp_path))
    voices.installed_voices.cache_clear()
    request.addfinalizer(voices.installed_voices.cache_clear)
    assert voices.voice_for("es") is None
    open_handout(Database(), handout)
    user = launcher_for(open_window, "Sara", "Dictado")
    user.click("Dictado")
    tap(user, pictures["Sara"])
    user.click("Empezar")
    assert user.buttons("Escuchar (F3)")
    microphone.take()
    user.press("F3")
    user.wait_until(lambda: peak(microphone.heard()) > 0.1)
