"""Text to speech, using the speech programs that are installed on this computer. It needs no Qt."""

import locale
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
# This PowerShell code puts every installed voice in $voices. Windows keeps them in two lists, and
# System.Speech reads only the first, while the voices of a language pack may be only in the second.
_FIND_WINDOWS_VOICES = (
    "$ErrorActionPreference = 'Stop'; "
    "$voices = @(foreach ($list in 'Speech', 'Speech_OneCore') { try { "
    "$category = New-Object -ComObject SAPI.SpObjectTokenCategory; "
    r"$category.SetId('HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\' + $list + '\Voices', $false); "
    "$category.EnumerateTokens() } catch {} }); "
)
_PREFERRED_REGIONS = ("es_MX", "es_US", "en_US", "en_GB", "fr_FR", "de_DE", "it_IT", "pt_BR")
# macOS lists its novelty voices, such as Zarvox, among these ordinary ones, and nothing marks them.
_STANDARD_MAC_VOICES = (
    *("Paulina", "Juan", "Diego", "Mónica", "Monica", "Jorge"),
    *("Samantha", "Alex", "Daniel", "Karen", "Moira", "Tessa"),
    *("Thomas", "Amélie", "Anna", "Alice", "Luciana", "Joana"),
)
_TEXT_FILE, _SOUND_FILE = "text.txt", "speech.wav"


class Voice(NamedTuple):
    """A program of this computer that reads text aloud in one language."""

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
    """Returns the voice for a code such as "es" or "en-GB", or None if this computer has none."""
    return installed_voices().get(re.split("[-_]", language)[0].lower())


@cache
def installed_voices() -> dict[str, Voice]:
    """Returns the best installed voice for each language, by the language's code, such as "es"."""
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

    def rank(voice: tuple[str, str]) -> tuple[int, int]:
        name, region = voice
        return _place(name.split(" (")[0], _STANDARD_MAC_VOICES), _place(region, _PREFERRED_REGIONS)

    found = re.findall(r"^(.+?) +([a-z]+_\w+) +#", _listing("say", "-v", "?"), re.MULTILINE)
    voices: dict[str, Voice] = {}
    for name, region in sorted(found, key=rank):
        voices.setdefault(region.partition("_")[0], Voice("macOS", partial(command, name)))
    return voices


def _windows_voices() -> dict[str, Voice]:
    def command(place: int, _text: str) -> list[str]:
        # The 3 creates the file, and the 16 reads the text as plain text rather than as XML.
        script = (
            "$speaker = New-Object -ComObject SAPI.SpVoice; "
            f"$speaker.Voice = $voices[{place}]; "
            f"$file = New-Object -ComObject SAPI.SpFileStream; $file.Open('{_SOUND_FILE}', 3); "
            "$speaker.AudioOutputStream = $file; "
            f"$speaker.Speak([IO.File]::ReadAllText('{_TEXT_FILE}'), 16); $file.Close()"
        )
        return [*_POWERSHELL, _FIND_WINDOWS_VOICES + script]

    # Each line is a voice's language, as Windows' number for it in hexadecimal: "80A" or "409;9".
    script = "foreach ($voice in $voices) { try { $voice.GetAttribute('Language') } catch { '?' } }"
    regions = {}
    for place, line in enumerate(
        _listing(*_POWERSHELL, _FIND_WINDOWS_VOICES + script).splitlines()
    ):
        number = re.match("[0-9A-Fa-f]+", line)
        if number and (region := locale.windows_locale.get(int(number[0], 16))):
            regions[place] = region
    voices: dict[str, Voice] = {}
    for place in sorted(regions, key=lambda place: _place(regions[place], _PREFERRED_REGIONS)):
        language = regions[place].partition("_")[0]
        voices.setdefault(language, Voice("Windows", partial(command, place)))
    return voices


def _place(name: str, preferred: tuple[str, ...]) -> int:
    """Returns a sort key for choosing a text-to-speech voice: the index of its name or region in
    `preferred`.

    One that is not in `preferred` comes last.
    """
    return preferred.index(name) if name in preferred else len(preferred)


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
