"""Choosing among the voices that macOS and Windows list."""

from recreo.core import voices


def test_a_mac_reads_with_a_standard_voice_and_in_latin_american_spanish(monkeypatch):
    listing = """Albert              en_US    # Hello!
Eddy (Español (México)) es_MX    # ¡Hola!
Mónica              es_ES    # ¡Hola!
Paulina (Enhanced)  es_MX    # ¡Hola!
Samantha            en_US    # Hello!
Yuna                ko_KR    # Annyeong
Zarvox              en_US    # Hello!
"""
    monkeypatch.setattr(voices, "_listing", lambda *_command: listing)
    chosen = {language: voice.command("")[2] for language, voice in voices._mac_voices().items()}
    assert chosen == {"es": "Paulina (Enhanced)", "en": "Samantha", "ko": "Yuna"}


def test_windows_reads_with_the_listed_voice_and_in_latin_american_spanish(monkeypatch):
    monkeypatch.setattr(voices, "_listing", lambda *_command: "409;9\n?\n\nC0A\n80A\n80A\nFFFF\n")
    found = voices._windows_voices()
    assert found.keys() == {"en", "es"}
    assert "$voices[0]" in found["en"].command("")[-1]
    assert "$voices[4]" in found["es"].command("")[-1]
