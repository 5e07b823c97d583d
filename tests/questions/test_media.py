"""Photos and recordings: what is kept of them, their limits, and how they travel."""

import struct
import zlib
from io import BytesIO

import pytest
import soundfile
from PIL import Image

from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.pupils.players import Players
from recreo.questions import media
from recreo.questions.library import Library
from recreo.questions.media import photo_from, recording_from
from recreo.replication.archive import Archive
from recreo.replication.exporting import export_handout
from recreo.replication.membership import join_class
from recreo.replication.merging import merge_files, open_handout
from recreo.replication.syncing import sync
from recreo.teacher.theme_files import export_themes
from tests.support.questions import digests_here, every_kind, picture, store_every_kind, tone
from tests.support.school import ROLL, at, pupil, set_words


def test_a_phones_photo_is_turned_upright_made_small_and_loses_its_location():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "MarcaSecreta"
    exif.get_ifd(0x8825)[1] = "S"
    stored = photo_from(picture(size=(3000, 2000), format="JPEG", exif=exif, comment=b"Secreta"))
    image = Image.open(BytesIO(stored))
    assert image.size == (683, 1024)
    assert image.getpixel((340, 250))[1] < 50 < image.getpixel((340, 800))[1]  # The red is above.
    assert not image.getexif()
    assert b"Secreta" not in stored


@pytest.mark.parametrize(
    ("mode", "color"), [("RGBA", (0, 0, 0, 0)), ("LA", (0, 0)), ("I;16", 65535), ("1", 1)]
)
def test_what_is_clear_or_white_stays_white(mode, color):
    Image.new(mode, (9, 9), color).save(buffer := BytesIO(), "PNG")
    assert min(Image.open(BytesIO(photo_from(buffer.getvalue()))).getpixel((4, 4))) > 250


@pytest.mark.parametrize("side", [9000, 60_000])
def test_a_huge_picture_is_refused_by_its_header(side):
    header = b"IHDR" + struct.pack(">II5B", side, side, 8, 2, 0, 0, 0)
    small = picture()
    with pytest.raises(RecreoError, match="60 megapíxeles"):
        photo_from(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])


@pytest.mark.parametrize("format", ["WAV", "MP3", "OGG"])
def test_a_sound_keeps_its_length_and_its_pitch(format):
    samples, rate = soundfile.read(BytesIO(recording_from(tone(2, 44_100, format))))
    crossings = ((samples[1:] > 0.05) & (samples[:-1] <= 0.05)).sum()
    assert len(samples) / rate == pytest.approx(2, abs=0.15)
    assert crossings == pytest.approx(880, abs=20)


def test_what_is_past_a_limit_or_is_something_else_is_refused():
    for convert, data, cause in (
        (recording_from, tone(62), "60 segundos"),
        (recording_from, picture(), "No es un sonido"),
        (photo_from, tone(), "No es una imagen"),
        (photo_from, picture()[:200], "dañada"),
        (photo_from, bytes(media.MAX_FILE_SIZE + 1), "25 MB"),
    ):
        with pytest.raises(RecreoError, match=cause):
            convert(data)


def test_past_the_total_nothing_is_stored(monkeypatch):
    monkeypatch.setattr(media, "MAX_TOTAL_SIZE", 2000)
    with pytest.raises(RecreoError, match="todos los temas"):
        store_every_kind()
    assert not digests_here()


def set_test():
    Players(Database()).enrol(ROLL)
    theme = store_every_kind()
    Assignments(Database()).create("Ciencias", "5A", questions_of(theme, "test"))
    Assignments(Database()).create("Otra vez", "5A", questions_of(theme, "test"))
    return theme


def test_a_handout_carries_each_once_and_no_answers(tmp_path):
    set_test()
    handout = export_handout(Database(), tmp_path / "a.recreo", "5A")
    pages = list(Archive(handout).pages())
    assert sum(len(page.rows) for page in pages if page.table.name == "blobs") == 3
    for secret in ("corazón", "miocardio", "3,5", "Es al revés"):
        assert secret not in repr([page.rows for page in pages if page.table.name != "blobs"])
    with at(tmp_path / "pupil") as database:
        open_handout(database, handout)
        assert digests_here() == every_kind()[1].keys()


def test_a_photo_that_is_taken_out_and_put_back_reaches_a_pupil_by_server(server, tmp_path):
    theme, library = store_every_kind(), Library(Database())
    Players(Database()).enrol(ROLL)
    library.publish([theme])
    server.take_as_teacher()
    for questions in (theme.questions[1:2], theme.questions):
        library.change(library.with_id(theme.id), questions)
        sync(Database())
    with at(tmp_path / "pupil") as database:
        join_class(database, server.url, server.code)
        sync(database)
        Players(database).make_current(pupil("Sara"))
        assert Library(database).with_id(theme.id).questions == theme.questions
        assert digests_here() == every_kind()[1].keys()


def test_a_colleagues_file_has_no_pupils_and_can_also_be_merged(tmp_path):
    theme = set_test()
    path, _notes = export_themes(Database(), [theme], tmp_path / "temas.recreo")
    assert {page.table.name for page in Archive(path).pages()} == {"blobs", "themes", "theme_words"}
    with at(tmp_path / "colleague") as database:
        set_words()
        merge_files(database, [path])
        assert Library(database).with_id(theme.id).questions == theme.questions
        assert digests_here() == every_kind()[1].keys()
