"""Counts how often a list or a roll that is not Unicode is read at once, asked about, or misread.

The lists are drawn from the built-in themes, and the rolls from a few common names. It fails if a
Windows file is misread, or more than one in a thousand of the others.
"""

import random
import sys
from collections import Counter
from itertools import product

from recreo.core.decoding import WINDOWS, UnclearEncoding, decode
from recreo.questions.vocabulary import built_in_themes

FILES, LENGTHS = 1000, (1, 3, 10, 30)
ENCODINGS = (WINDOWS, "cp850", "mac_roman", "utf-8")
WORDS = [word for theme in built_in_themes() for word in theme.words]
NAMES = "José María Ana Luis Sofía Andrés Camila Nicolás Inés Ángel Óscar Juan Iñaki Raúl Elena"
SURNAMES = "Pérez Gómez Muñoz Díaz Rojas Soto Núñez Álvarez Peña Silva Agüero Quispe Cruz Ríos León"
chance = random.Random(2027)


def words(length):
    return [word.text for word in chance.sample(WORDS, length)]


def clues(length):
    return [f"{word.text};{word.hint}" for word in chance.sample(WORDS, length)]


def roll(length):
    def pupil():
        return f"{' '.join(chance.sample(SURNAMES.split(), 2))};{chance.choice(NAMES.split())}"

    return ["Apellidos;Nombre", *(pupil() for _ in range(length))]


KINDS = {
    "words": words,
    "WORDS": lambda length: [line.upper() for line in words(length)],
    "clues": clues,
    "roll": roll,
    "ROLL": lambda length: [line.upper() for line in roll(length)],
}


def outcomes(kind, length, encoding):
    """Yields what happens to each of many random files that have accents."""
    left = FILES
    while left:
        text = "\n".join(KINDS[kind](length))
        data = text.encode(encoding, errors="replace")
        if data.isascii():
            continue
        left -= 1
        text = data.decode(encoding)
        if encoding == "utf-8":  # Excel has opened it as Windows text, and a row was added.
            text, data = text + "\nPeña", data + "\nPeña".encode(WINDOWS)
        try:
            yield "read" if decode(data.replace(b"\n", b"\r\n")).text == text else "misread"
        except UnclearEncoding:
            yield "asked"


if __name__ == "__main__":
    misread = Counter()
    for encoding, kind in product(ENCODINGS, KINDS):
        cells = []
        for length in LENGTHS:
            counts = Counter(outcomes(kind, length, encoding))
            misread[encoding] += counts["misread"]
            cells.append(f"{length}: {counts['read']}/{counts['asked']}/{counts['misread']}")
        print(f"{encoding:<10}{kind:<6} lines: read/asked/misread  ", "  ".join(cells))
    each = FILES * len(LENGTHS) * len(KINDS)
    print(f"Misread, of {each} in each encoding:", dict(misread))
    sys.exit(misread[WINDOWS] > 0 or max(misread.values()) > each / 1000)
