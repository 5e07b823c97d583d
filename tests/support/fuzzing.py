"""Each reader of files or stored state, followed by what Recreo goes on to do with the result."""

import zipfile
from collections.abc import Callable, Sequence
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from recreo.combate.database import initialise
from recreo.combate.roster import Roster
from recreo.combate.roster_file import import_roster, read_roster_file
from recreo.core.errors import RecreoError
from recreo.importing.column_choice import Choices
from recreo.importing.extraction import extract
from recreo.importing.roll_file import RollFile
from recreo.maquinas.play.machine_file import read_machine, solution_of
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.serialization import BusinessDelegate
from recreo.questions.asking import asking_of
from recreo.questions.flaws import flaw_of
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.media import photo_from, recording_from
from recreo.questions.tables import THEME_WORDS, row_of
from recreo.questions.texts import summary_of
from recreo.teacher.theme_files import export_themes, read_themes
from tests.support import fuzzing_live as live
from tests.support import fuzzing_rows as rows
from tests.support import fuzzing_state as state
from tests.support.fuzzing_values import (
    with_odd_manifest,
    with_odd_message,
    with_odd_pages,
    with_odd_rows,
    with_odd_values,
)
from tests.support.mutation import mutated
from tests.support.questions import picture, store_every_kind, tone
from tests.support.repeatable import same_bytes
from tests.support.school import at
from tests.support.spreadsheets import write_ods, write_xls, write_xlsx
from tests.support.stages import CLASSIC, FORMAT_2, RELEASED_STAGES
from tests.support.themes import words_of
from tests.support.word_lists import anki_package, word_document, zipped

SAMPLES = Path(__file__).parents[1] / "formats/v1"


class Reader(NamedTuple):
    read: Callable  # It returns False where a damaged file counts as a missing one.
    file_name: str
    samples: list[bytes]  # These are the sound files to start from.
    spoil: Callable = mutated


@cache
def _campaign_stage(number):
    return BusinessDelegate().open_stage(RELEASED_STAGES[number])


def _stage(path):
    delegate = BusinessDelegate()
    stage = delegate.open_stage(path)
    delegate.validate(stage)
    delegate.identify(stage)
    delegate.background_picture(stage)
    delegate.unpack(delegate.pack(stage), "")
    run_to_end(stage, solution_of(stage) or ())


def _machine(path):
    run_to_end(_campaign_stage(6), read_machine(path))


def _word_list(path):
    """Whatever is read can be stored, sent, asked and judged."""
    for theme in extract(read_themes(path), Choices()).themes.values():
        for word in words_of(theme):
            assert isinstance(word.clue, str)
        for question in theme.questions.values():
            THEME_WORDS.check({**row_of(None, question), "position": 1})
            if not flaw_of(question):
                assert isinstance(asking_of(question).instruction + summary_of(question), str)
                assert verdict_on(question, "") is Verdict.WRONG


@cache
@same_bytes()
def _exported(suffix):
    with TemporaryDirectory() as folder, at(folder) as database:
        path, _notes = export_themes(database, [store_every_kind()], Path(folder, f"a{suffix}"))
        return _without_files_dates(path.read_bytes())


def _without_files_dates(data):
    """Packs a ZIP again, since openpyxl gives a sheet the date of a file on the disk."""
    if not data.startswith(b"PK"):
        return data
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()})


class _Exports(Sequence):
    """Writes its samples only when one is needed."""

    def __init__(self, *suffixes):
        self._suffixes = suffixes

    def __len__(self):
        return len(self._suffixes)

    def __getitem__(self, place):
        return _exported(self._suffixes[place])


def _roll(path):
    for pupil in RollFile(path).read().pupils:
        pupil.checked()


def _roster(path):
    url = f"sqlite:///{path.with_name('roster.db')}"
    path.with_name("roster.db").unlink(missing_ok=True)
    initialise(url)
    import_roster(Roster(url), read_roster_file(path))


_RIVERS = [("Palabra", "Pista"), ("Cauca", "Pasa por Cali"), ("Nilo", "7")]


@same_bytes()
def _sheet(write, cells=_RIVERS):
    with TemporaryDirectory() as folder:
        write(path := Path(folder, "sheet"), {"Ríos": cells})
        return _without_files_dates(path.read_bytes())


def _samples(pattern):
    return [path.read_bytes() for path in sorted(SAMPLES.glob(pattern))]


def _school(name):
    return (rows.SCHOOL / name).read_bytes()


_BACKUP, _HANDOUT, _RESULTS, _THEMES = (
    (rows.TODAYS / f"{kind}.recreo").read_bytes()
    for kind in ("backup", "handout", "results", "themes")
)
_signed_with_odd_pages = partial(with_odd_pages, keys=rows.KEYS)

_TYPED = "Ríos\n1. Cauca: pasa por Cali\n- Paraná - llega al mar\nNilo (en Egipto)\n"
_ANKI = '#separator:tab\n#html:true\n#deck column:1\nRíos\t<b>Cauca</b>\t"Pasa\npor Cali"\n'
_GLOSSARY = (
    "<GLOSSARY><INFO><NAME>Ríos</NAME><ENTRIES><ENTRY><CONCEPT>Cauca</CONCEPT>"
    "<DEFINITION>&lt;p&gt;Pasa por Cali&lt;/p&gt;</DEFINITION></ENTRY></ENTRIES></INFO></GLOSSARY>"
)
_QUIZ = [("Question", "Answer 1", "Answer 2", "Correct answer(s)"), ("Río", "Nilo", "Cali", 1)]
_DECKS = {"A::Ríos": [("<b>Cauca</b>", "Pasa por Cali"), ("El {{c1::Nilo::río}} es largo", "")]}
_ROLL = [("N.º", "Apellidos", "Nombres", "Grupo"), ("1", "Núñez", "Ana", "5A")]
_BRIDGE = RELEASED_STAGES[6].with_suffix(".solution.json").read_bytes()
_document, _deck = same_bytes()(word_document), same_bytes()(anki_package)
_OGG = Path(__file__).with_name("tone.ogg").read_bytes()  # Each new one has a random serial number.

READERS = {
    "stage": Reader(_stage, "a.xml", [*_samples("stage.xml"), CLASSIC.encode()]),
    "stage-2": Reader(_stage, "a.xml", [FORMAT_2.encode()]),
    "bundle": Reader(_stage, "a.zip", [*_samples("stage.zip"), _school("stage.zip")]),
    "machine": Reader(_machine, "a.json", [*_samples("machine.json"), _BRIDGE]),
    "word-list": Reader(
        _word_list,
        "a.txt",
        [
            *_samples("words.*"),
            _sheet(write_xls),
            _sheet(write_ods),
            _TYPED.encode(),
            _TYPED.encode("utf-16"),
            _ANKI.encode(),
            _GLOSSARY.encode(),
            "Cauca\nPasa por Cali.\n\nNilo\nCruza todo Egipto.\n".encode("cp850"),
            _sheet(write_xlsx, _QUIZ),
        ],
    ),
    "gift": Reader(_word_list, "a.gift", _Exports(".gift")),
    "aiken": Reader(_word_list, "a.txt", ["¿Río?\nA. Nilo\nB. Cali\nANSWER: A\n\n".encode() * 2]),
    "question-bank": Reader(_word_list, "a.xml", _Exports(".xml", ".xlsx")),
    "colleagues-themes": Reader(_word_list, "a.recreo", [_THEMES], with_odd_pages),
    "photo": Reader(
        lambda path: photo_from(path.read_bytes()),
        "a.png",
        [picture(size=(40, 30), format=each) for each in ("PNG", "JPEG", "WEBP", "GIF", "BMP")],
    ),
    "recording": Reader(
        lambda path: recording_from(path.read_bytes()),
        "a.wav",
        [_OGG, *(tone(0.2, 16_000, each) for each in ("WAV", "MP3", "FLAC"))],
    ),
    "document": Reader(
        _word_list,
        "a.docx",
        [_document(("Heading 1", "Ríos"), _RIVERS, ("List Bullet", "Paraná| llega al mar"))],
    ),
    "deck": Reader(
        _word_list,
        "a.apkg",
        [_deck(_DECKS), _deck(_DECKS, "collection.anki21")],
    ),
    "roll": Reader(
        _roll,
        "a.csv",
        [
            "\n".join(map(";".join, _ROLL)).encode(),
            *(_sheet(write, _ROLL) for write in (write_xlsx, write_xls, write_ods)),
        ],
    ),
    "roster": Reader(_roster, "a.csv", _samples("characters.csv")),
    "progress": Reader(
        rows.merge,
        "a.recreo",
        [path.read_bytes() for path in sorted(SAMPLES.parent.glob("v?/progress.recreo"))],
    ),
    "progress-rows": Reader(rows.merge, "a.recreo", [_school("progress.recreo")], with_odd_rows),
    "old-handout": Reader(
        rows.take_handout, "a.recreo", [_school("handout.recreo")], with_odd_rows
    ),
    "archive": Reader(rows.merge, "a.recreo", [_BACKUP, _RESULTS]),
    "manifest": Reader(rows.merge, "a.recreo", [_BACKUP, _HANDOUT, _RESULTS], with_odd_manifest),
    "backup": Reader(rows.merge, "a.recreo", [_BACKUP], _signed_with_odd_pages),
    "handout": Reader(rows.take_handout, "a.recreo", [_HANDOUT], _signed_with_odd_pages),
    "results": Reader(rows.take_results, "a.recreo", [_RESULTS, _BACKUP], with_odd_pages),
    "merge-scratch": Reader(rows.finish_merge, "a.recreo", [_RESULTS]),
    "sync-answer": Reader(rows.take_answer, "a.json", [rows.servers_answer()], with_odd_message),
    "sync-request": Reader(rows.take_request, "a.json", rows.requests(), with_odd_message),
    "live-game": Reader(live.play_on, "a.json", live.samples(), with_odd_values),
    **{
        name: Reader(read, "a.json", [sample], with_odd_values)
        for name, (read, sample) in state.READERS.items()
    },
    "local-state": Reader(state.use_texts, "a.json", state.local_texts(), state.with_odd_text),
}


def is_accepted(reader, seed, folder):
    """False for Recreo's own refusal. Any other error is raised."""
    read, name, samples, spoil = READERS[reader]
    random = Random(seed)
    (folder / name).write_bytes(spoil(random.choice(samples), random))
    try:
        return read(folder / name) is not False
    except RecreoError:
        return False
