"""The computer's own voices, which turn text into sound. It needs no Qt."""

import re
import shutil
import subprocess
import sys
import wave
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.i18n import _

_PATIENCE_SECONDS = 20
_MARKUP = re.compile(r"[<>\[\]]")  # Voices take these as commands.
_PICO_LANGUAGES = ("es-ES", "en-US", "de-DE", "fr-FR", "it-IT")
_POWERSHELL = ("powershell", "-NoProfile", "-NonInteractive", "-Command")
_WINDOWS_VOICE = (
    "Add-Type -AssemblyName System.Speech; $v = New-Object Speech.Synthesis.SpeechSynthesizer; "
)
_TEXT_FILE, _SOUND_FILE = "text.txt", "speech.wav"


class Voice(NamedTuple):
    program: str
    # For a text, this returns a command that writes _SOUND_FILE. It may read _TEXT_FILE instead.
    command: Callable[[str], list[str]]

    def recording_of(self, text: str) -> bytes:
        """Returns the spoken text as a WAV file."""
        plain = _MARKUP.sub(" ", text)
        try:
            with TemporaryDirectory() as folder:
                Path(folder, _TEXT_FILE).write_text(plain, encoding="utf-8")
                _output(*self.command(plain), folder=folder)
                wave.open(str(Path(folder, _SOUND_FILE))).close()  # This refuses a broken file.
                return Path(folder, _SOUND_FILE).read_bytes()
        except (OSError, EOFError, wave.Error, subprocess.SubprocessError) as error:
            message = _("La voz de este equipo ({program}) no pudo leer el texto.")
            raise RecreoError(message.format(program=self.program)) from error


def voice_for(language: str) -> Voice | None:
    return installed_voices().get(re.split("[-_]", language)[0].lower())


@cache
def installed_voices() -> dict[str, Voice]:
    """Returns the clearest voice for each language's code."""
    if sys.platform == "win32":
        return _windows_voices()
    if sys.platform == "darwin":
        return _mac_voices()
    return _espeak_voices() | _pico_voices()


def _pico_voices() -> dict[str, Voice]:
    def command(name: str, text: str) -> list[str]:
        return ["pico2wave", "-l", name, "-w", _SOUND_FILE, "--", text]

    names = _PICO_LANGUAGES if shutil.which("pico2wave") else ()
    return {name[:2]: Voice("Pico", partial(command, name)) for name in names}


def _espeak_voices() -> dict[str, Voice]:
    def command(code: str, _text: str) -> list[str]:
        name = {"es": "es-419", "en": "en-us"}.get(code, code)
        return ["espeak-ng", "-v", name, "-s", "135", "-w", _SOUND_FILE, "-f", _TEXT_FILE]

    codes = re.findall(r"^ *\d+ +([a-z]+)", _listing("espeak-ng", "--voices"), re.MULTILINE)
    return {code: Voice("eSpeak NG", partial(command, code)) for code in codes}


def _mac_voices() -> dict[str, Voice]:
    def command(name: str, _text: str) -> list[str]:
        return ["say", "-v", name, "--data-format=LEI16@22050", "-o", _SOUND_FILE, "-f", _TEXT_FILE]

    found = re.findall(r"^(.+?) +([a-z]+)_\w+ +#", _listing("say", "-v", "?"), re.MULTILINE)
    return {code: Voice("macOS", partial(command, name)) for name, code in found}


def _windows_voices() -> dict[str, Voice]:
    def command(culture: str, _text: str) -> list[str]:
        script = (
            f"$v.SelectVoiceByHints('NotSet', 'NotSet', 0, '{culture}'); "
            f"$v.SetOutputToWaveFile('{_SOUND_FILE}'); "
            f"$v.Speak([IO.File]::ReadAllText('{_TEXT_FILE}')); $v.Dispose()"
        )
        return [*_POWERSHELL, _WINDOWS_VOICE + script]

    listing = _listing(
        *_POWERSHELL, _WINDOWS_VOICE + "$v.GetInstalledVoices().VoiceInfo.Culture.Name"
    )
    cultures = re.findall(r"^[a-z]+-\w+", listing, re.MULTILINE)
    return {each.partition("-")[0]: Voice("Windows", partial(command, each)) for each in cultures}


def _listing(*command: str) -> str:
    """Returns a program's list of voices, or nothing if the program is missing or broken."""
    try:
        return _output(*command)
    except (OSError, subprocess.SubprocessError):
        return ""


def _output(*command: str, folder: str | None = None) -> str:
    return subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
        errors="replace",
        timeout=_PATIENCE_SECONDS,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ).stdout
