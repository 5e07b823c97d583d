"""Each reader of users' files, followed by what Recreo goes on to do with the result."""

import shutil
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from recreo.ahorcado.game import Game
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.vocabulary import built_in_themes
from recreo.ahorcado.wordlists.column_choice import Choices
from recreo.ahorcado.wordlists.extraction import extract
from recreo.ahorcado.wordlists.reading import read_list
from recreo.combate.database import initialise
from recreo.combate.fight import FightRun
from recreo.combate.history import FightHistory
from recreo.combate.roster import Roster
from recreo.combate.roster_file import import_roster
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.players import Players
from recreo.core.sheet_writer import to_csv
from recreo.maquinas.play.machine_file import read_machine, solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.serialization import BusinessDelegate
from recreo.teacher.merging import merge_progress
from recreo.teacher.reports import build_report
from recreo.teacher.roll_file import read_roll
from tests.support.mutation import mutated
from tests.support.spreadsheets import write_ods, write_xls, write_xlsx
from tests.support.stages import CLASSIC, FORMAT_2, RELEASED_STAGES
from tests.support.word_lists import anki_package, word_document

SAMPLES = Path(__file__).parents[1] / "formats/v1"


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
    for theme in extract(read_list(path).listings, Choices()).themes.values():
        for word in theme.words.values():
            assert isinstance(word.clue, str)


def _roll(path):
    for pupil in read_roll(path).pupils:
        pupil.checked()


def _roster(path):
    url = f"sqlite:///{path.with_name('roster.db')}"
    path.with_name("roster.db").unlink(missing_ok=True)
    initialise(url)
    import_roster(Roster(url), path)


def _progress(path):
    empty = path.with_name("empty.db")
    Database(empty)
    database = Database(shutil.copy(empty, path.with_name("merged.db")))
    merge_progress(database, [path])
    try:
        _use(database)
    except RecreoError as error:
        raise AssertionError("refused only after the merge") from error


def _use(database):
    players = Players(database).all()
    to_csv(build_report(database, players))
    for fight in FightHistory(database).all():
        FightRun(fight.setup).replay()
    for player in players:
        Progress(database, player, _campaign_stage(0)).resume().score(5)
        game = Game(database, player, Random(1))
        game.session.subscribe(game.save)
        for theme in set(game.themes_to_choose()).difference(built_in_themes()):
            game.start_round(RoundOptions(theme))
            game.session.ask_for_hint()
        game.unfinished()


_RIVERS = [("Palabra", "Pista"), ("Cauca", "Pasa por Cali"), ("Nilo", "7")]


def _sheet(write, rows=_RIVERS):
    with TemporaryDirectory() as folder:
        write(path := Path(folder, "sheet"), {"Ríos": rows})
        return path.read_bytes()


def _samples(pattern):
    return [path.read_bytes() for path in sorted(SAMPLES.glob(pattern))]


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

# The reader, its file's name and the sound files to start from.
READERS = {
    "stage": (_stage, "a.xml", [*_samples("stage.xml"), CLASSIC.encode()]),
    "stage-2": (_stage, "a.xml", [FORMAT_2.encode()]),
    "bundle": (_stage, "a.zip", _samples("stage.zip")),
    "machine": (_machine, "a.json", [*_samples("machine.json"), _BRIDGE]),
    "word-list": (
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
    "document": (
        _word_list,
        "a.docx",
        [word_document(("Heading 1", "Ríos"), _RIVERS, ("List Bullet", "Paraná| llega al mar"))],
    ),
    "deck": (
        _word_list,
        "a.apkg",
        [anki_package(_DECKS), anki_package(_DECKS, "collection.anki21")],
    ),
    "roll": (
        _roll,
        "a.csv",
        [
            "\n".join(map(";".join, _ROLL)).encode("cp1252"),
            *(_sheet(write, _ROLL) for write in (write_xlsx, write_xls, write_ods)),
        ],
    ),
    "roster": (_roster, "a.csv", _samples("characters.csv")),
    "progress": (
        _progress,
        "a.recreo",
        [path.read_bytes() for path in sorted(SAMPLES.parent.glob("v?/progress.recreo"))],
    ),
}


def is_accepted(reader, seed, folder):
    """False for Recreo's own refusal. Any other error is raised."""
    read, name, samples = READERS[reader]
    random = Random(seed)
    (folder / name).write_bytes(mutated(random.choice(samples), random))
    try:
        read(folder / name)
    except RecreoError:
        return False
    return True
