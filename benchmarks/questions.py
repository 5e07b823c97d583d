"""Times importing ten times as many questions, and opening a theme's editor with many photos."""

import os
import sys
import tempfile
import time
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

sys.path.insert(0, str(Path(__file__).parent.parent))

from recreo.core.blobs import digest_of
from recreo.core.database import Database
from recreo.importing.column_choice import Choices
from recreo.importing.extraction import extract
from recreo.importing.reading import read_list
from recreo.questions.library import Library
from recreo.questions.media import photo_from
from recreo.questions.question import Question
from tests.support.questions import picture
from tests.support.school import at

GROWTH_LIMIT, PHOTOS_LIMIT, PHOTOS = 12, 2, 200
_MOODLE = (
    '<question type="multichoice"><questiontext format="html"><text>&lt;p&gt;¿{0}?&lt;/p&gt;</text>'
    '</questiontext><answer fraction="100"><text>{0}</text></answer>'
    '<answer fraction="0"><text>no</text></answer></question>\n'
)
# For each file: the smaller number of questions, its header, one question's text, and its footer.
FORMATS = {
    "words.csv": (10_000, "palabra;pista\n", "ñ{0};Va tras {0}.\n", ""),
    "kahoot.csv": (2000, "Question,Answer 1,Answer 2,Correct answer\n", "¿{0}?,{0},no,1\n", ""),
    "bank.gift": (2000, "", "¿{0}? {{={0} ~no#Mal.}}\n\n", ""),
    "aiken.txt": (2000, "", "¿{0}?\nA. {0}\nB. no\nANSWER: A\n\n", ""),
    "moodle.xml": (2000, "<quiz>\n", _MOODLE, "</quiz>"),
}


def import_seconds(name, count):
    _count, start, entry, end = FORMATS[name]
    with tempfile.TemporaryDirectory() as folder:
        words = map("".join, islice(product(ascii_lowercase, repeat=4), count))
        (path := Path(folder, name)).write_text(
            start + "".join(map(entry.format, words)) + end, "utf-8"
        )
        library = Library(Database(Path(folder, "recreo.db")))
        began = time.perf_counter()
        themes = extract(read_list(path), Choices()).themes.values()
        assert library.import_themes(themes) == count
        return time.perf_counter() - began


def theme_with(database, photos):
    blobs = [photo_from(picture((number, 99, 0), (1600, 1200))) for number in range(photos)]
    media, library = {digest_of(blob): blob for blob in blobs}, Library(database)
    pictures = [*media, *[""] * PHOTOS][:PHOTOS]
    questions = [
        Question(prompt="¿Qué es?", answers=(f"a{n}",), picture=digest, id=str(n))
        for n, digest in enumerate(pictures)
    ]
    library.change(theme := library.create(f"Con {photos}"), questions, media)
    return theme.id


def opening_seconds(database, theme_id):
    """Returns the seconds from reading a theme until its editor and preview are drawn."""
    from recreo.teacher.presentation.questions.editor_screen import EditorScreen

    began = time.perf_counter()
    theme = Library(database).with_id(theme_id)
    screen = EditorScreen(database, theme, preview=print, generate=print, back=print)
    screen._show_preview()
    screen.resize(1024, 600)
    screen.grab()
    return time.perf_counter() - began


def is_within(name, measure, small, large, limit):
    runs = ((measure(*small), measure(*large)) for _run in range(5))
    least, most = map(min, zip(*runs, strict=True))
    print(f"{name}: {least:.3f} s and {most:.3f} s; ratio {most / least:.2f} (limit {limit})")
    return most / least <= limit


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtWidgets import QApplication

    from recreo.core.settings import Settings
    from recreo.ui.theme import apply

    results = [
        is_within(
            f"{name}, {count} and ten times more",
            import_seconds,
            (name, count),
            (name, 10 * count),
            GROWTH_LIMIT,
        )
        for name, (count, *_texts) in FORMATS.items()
    ]
    _application = QApplication([])
    with tempfile.TemporaryDirectory() as folder, at(folder) as database:
        apply(Settings())
        plain, pictured = ((database, theme_with(database, count)) for count in (0, PHOTOS))
        name = f"the editor, with no photos and with {PHOTOS}"
        results.append(is_within(name, opening_seconds, plain, pictured, PHOTOS_LIMIT))
    sys.exit(not all(results))
