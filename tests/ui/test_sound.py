"""What reaches the sound device, recorded from the real mixer."""

import runpy
import wave
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.combate.presentation.classic_activity import ClassicActivity
from recreo.core.settings import Settings, load_settings
from recreo.launcher.activity import Launcher
from recreo.ui import sound, theme
from recreo.ui.dialogs import tell
from tests.support.limits import HANG_SECONDS
from tests.support.listening import likeness, peak

EFFECTS = [
    *(each for each in vars(sound).values() if isinstance(each, sound.Effect)),
    *sound.RIGHT,
    *sound.STARS,
]


def test_the_effects_are_those_that_the_script_makes():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/make_sounds.py"))
    made = script["effects"]()
    assert made.keys() == {effect.name for effect in EFFECTS}
    for effect in EFFECTS:
        with wave.open(str(effect.path)) as file:
            stored = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        assert peak(stored - script["samples_of"](made[effect.name])) <= 1, effect.name


def test_all_the_effects_at_once_at_full_volume_do_not_clip(microphone):
    theme.keep(Settings(volume=100))
    for effect in EFFECTS:
        sound.play(effect)
    assert 0.1 < peak(microphone.take()) < 0.95


def test_one_effect_piled_on_itself_does_not_clip(microphone):
    from recreo.ui.mixer import Mixer

    mixer = Mixer()
    for _copy in range(8):
        mixer.play(sound.BLOW.path, 1)
    microphone.next_seconds(0.1)
    mixer.close()
    assert 0.5 < peak(microphone.heard()) < 0.95


@pytest.mark.parametrize(("volume", "strength"), [(100, 1), (60, 1), (100, 0.3)])
def test_loudness_follows_the_volume_and_the_strength(microphone, volume, strength):
    theme.keep(Settings(volume=volume))
    sound.play(sound.IMPACT, strength)
    expected = 0.9 * sound.IMPACT.level * strength * (volume / 100) ** 2
    assert peak(microphone.take(0.1)) == pytest.approx(expected, rel=0.08)


def test_a_held_effect_lasts_until_it_is_let_go(microphone):
    sound.speaker().hold(sound.ROCKET, 1)
    assert peak(microphone.next_seconds(0.1)) > 0.05
    sound.speaker().hold(sound.ROCKET, 0)
    assert peak(microphone.next_seconds(0.1)) == 0


def test_the_device_is_closed_after_a_silence(microphone, qtbot, monkeypatch):
    import pygame

    monkeypatch.setattr(sound, "IDLE_SECONDS", 0.05)
    sound.play(sound.KEY)
    assert pygame.mixer.get_init()
    qtbot.waitUntil(lambda: pygame.mixer.get_init() is None, timeout=HANG_SECONDS * 1000)


def start_secret(user):
    user.click("Dos jugadores")
    user.fill("Palabra secreta", "sol")


@pytest.mark.parametrize(
    ("before", "letter", "effect"),
    [
        ("", "s", sound.RIGHT[0]),
        ("s", "o", sound.RIGHT[1]),
        ("", "x", sound.WRONG),
        ("so", "l", sound.WIN),
    ],
)
def test_each_guess_has_its_sound(microphone, open_window, before, letter, effect):
    user = open_window(AhorcadoActivity)
    start_secret(user)
    user.type(before)
    microphone.take(0)
    user.type(letter)
    heard = microphone.take(0.3)
    assert likeness(heard, effect) > 0.9
    assert likeness(heard, sound.BREAK) < 0.7


def test_a_fight_has_dice(microphone, open_window):
    user = open_window(lambda: ClassicActivity(seed=2))
    user.wait_until(lambda: user.buttons("Solo mirar"))
    user.click("Solo mirar")
    user.click("¡A combatir!")
    user.wait_until(
        lambda: len(microphone.heard()) > 20_000 and likeness(microphone.heard(), sound.DICE) > 0.5
    )
    user.click("Detener")


def test_the_mute_key_works_over_a_dialog(open_window, qtbot):
    user = open_window(AhorcadoActivity)

    def press_and_close():
        dialog = QApplication.activeModalWidget()
        dialog.activateWindow()
        try:
            qtbot.waitUntil(dialog.isActiveWindow, timeout=HANG_SECONDS * 1000)
            QTest.keyClick(dialog, Qt.Key.Key_F8)
        finally:
            dialog.reject()

    QTimer.singleShot(0, press_and_close)
    tell(user.window, "Hola")
    assert load_settings().muted


def test_the_mute_key_silences_the_game_and_is_remembered(microphone, open_window):
    user = open_window(AhorcadoActivity)
    start_secret(user)
    user.press("F8")
    user.wait_until(lambda: user.buttons("Activar el sonido"))
    microphone.forget()
    user.type("sx")
    assert peak(microphone.take()) == 0
    assert load_settings().muted
    user.click("Activar el sonido")
    user.type("o")
    assert peak(microphone.take(0.1)) > 0.1


def test_a_pupil_cannot_undo_the_teachers_silence(microphone, open_window):
    user = open_window(Launcher)
    user.click("Docentes")
    user.click("Silenciar este equipo")
    user.click("Salir")
    microphone.forget()
    user.click("Tu docente apagó el sonido de este equipo")
    user.click("Ajustes")
    user.click("100\u00a0%", 1)
    assert peak(microphone.take()) == 0
    assert load_settings().silenced


def test_with_no_device_a_game_is_played_in_silence(microphone, open_window, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    user = open_window(AhorcadoActivity)
    start_secret(user)
    user.type("sol")
    assert "¡Adivinaste!" in user.text
    assert not user.buttons("Escuchar (F3)")
