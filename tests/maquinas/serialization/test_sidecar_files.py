import os
import shutil
import zipfile
from dataclasses import replace

import pytest
from PIL import Image

from recreo.core.errors import RecreoError
from recreo.maquinas.serialization import BusinessDelegate
from tests.support.stages import CLASSIC, picture, valid_stage, xml

delegate = BusinessDelegate()


def with_image(color, name="fondo.png"):
    return valid_stage(background=name, image=picture(color))


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_the_background_is_copied_on_save_and_moves_with_the_folder(tmp_path):
    (tmp_path / "mi foto.jpg").write_bytes(picture(kind="JPEG"))
    stage = delegate.with_background(valid_stage(), tmp_path / "mi foto.jpg")
    (tmp_path / "mi foto.jpg").unlink()
    (tmp_path / "a").mkdir()
    delegate.save_stage(stage, tmp_path / "a/s.xml")
    shutil.move(tmp_path / "a", tmp_path / "b")
    assert delegate.open_stage(tmp_path / "b/s.xml") == stage


def test_stages_in_one_folder_never_overwrite_each_others_image(tmp_path):
    colors = {"a": "red", "b": "blue", "fondo": "green"}
    for name, color in [*colors.items()] * 2:
        delegate.save_stage(with_image(color), tmp_path / f"{name}.xml")
    for name, color in colors.items():
        assert delegate.open_stage(tmp_path / f"{name}.xml").image == picture(color)
    assert len(list(tmp_path.glob("*.png"))) == 3


@pytest.fixture
def classic(tmp_path):
    """The stage of a 2008 folder, with its background.img."""
    (tmp_path / "level.xml").write_text(CLASSIC)
    (tmp_path / "background.img").write_bytes(picture(kind="BMP"))
    return delegate.open_stage(tmp_path)


def test_background_img_is_the_background_of_a_stage_that_names_none(classic):
    assert delegate.background_picture(classic).getpixel((0, 0)) == (255, 0, 0, 255)


def test_background_img_is_copied_under_the_stages_name(classic, tmp_path):
    (tmp_path / "copy").mkdir()
    delegate.save_stage(classic, tmp_path / "copy/s.xml")
    assert delegate.open_stage(tmp_path / "copy").background == "s.bmp"


def test_background_img_does_not_come_back_once_it_is_removed(classic, tmp_path):
    delegate.save_stage(replace(classic, background=None, image=None), tmp_path / "level.xml")
    assert delegate.open_stage(tmp_path).image is None


def test_a_missing_image_is_a_warning_and_its_name_is_kept(tmp_path):
    delegate.save_stage(valid_stage(background="perdida.png"), tmp_path / "s.xml")
    (problem,) = delegate.validate(delegate.open_stage(tmp_path / "s.xml"))
    assert "perdida.png" in problem.text
    assert not problem.is_error


@pytest.mark.parametrize("name", ["../x.png", "/x.png", "..\\x.png", "C:\\x.png", "a/../../x.png"])
def test_no_path_leads_outside_the_folder(tmp_path, name):
    (tmp_path / "s.xml").write_text(xml(f'background="{name}"'))
    for path in (tmp_path / "s.xml", zipped(tmp_path / "s.zip", {"s.xml": xml(), name: b""})):
        with pytest.raises(RecreoError, match="sale de la carpeta"):
            delegate.open_stage(path)


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_no_link_leads_outside_the_folder(tmp_path):
    (tmp_path / "private.png").write_bytes(picture())
    (tmp_path / "stage").mkdir()
    (tmp_path / "stage/f.png").symlink_to(tmp_path / "private.png")
    (tmp_path / "stage/s.xml").write_text(xml('background="f.png"'))
    with pytest.raises(RecreoError, match="sale de la carpeta"):
        delegate.open_stage(tmp_path / "stage")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "BMP", "GIF"])
def test_every_common_format_is_a_background(tmp_path, kind):
    (tmp_path / "f").write_bytes(picture(kind=kind))
    assert delegate.background_picture(
        delegate.with_background(valid_stage(), tmp_path / "f")
    ).size == (8, 4)


def test_a_phone_photo_is_turned_upright_and_scaled():
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = picture(kind="JPEG", size=(5120, 1000), exif=exif)
    assert delegate.background_picture(valid_stage(image=photo)).size == (500, 2560)


@pytest.mark.parametrize("content", [b"hola", picture(size=(300, 300))[:100]], ids=["text", "cut"])
def test_what_is_no_image_is_refused(tmp_path, content):
    (tmp_path / "f.png").write_bytes(content)
    with pytest.raises(RecreoError, match="dañado o no es una imagen"):
        delegate.with_background(valid_stage(), tmp_path / "f.png")


def test_an_image_with_too_many_pixels_is_refused(tmp_path):
    Image.new("1", (10_000, 10_000)).save(tmp_path / "f.png")
    with pytest.raises(RecreoError, match="64 megapíxeles"):
        delegate.with_background(valid_stage(), tmp_path / "f.png")


@pytest.mark.parametrize("name", ["fondo.xml", "fondo.zip"])
def test_the_image_and_the_solution_travel_with_the_stage(tmp_path, name):
    stage = replace(with_image("red"), solution=b'{"format": 1, "pieces": []}')
    delegate.save_stage(stage, tmp_path / name)
    assert delegate.open_stage(tmp_path / name) == stage


def test_a_folder_zipped_on_a_mac_opens(tmp_path):
    files = {"n/level.xml": CLASSIC, "n/background.img": picture(), "__MACOSX/n/._level.xml": b""}
    assert delegate.open_stage(zipped(tmp_path / "n.zip", files)).image == picture()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.xml": "", "b.xml": ""}, "un solo escenario"),
        ({"a.txt": ""}, "un solo escenario"),
        ({"a.xml": xml(), "relleno": bytes(41 * 2**20)}, "40 MB"),
        ({"a.xml": xml(), "a.solution.json": bytes(3 * 2**20)}, "2 MB"),
        ({"a.xml": xml('a="x"')}, r"a\.xml.*Línea 1"),
    ],
)
def test_bad_bundles_are_refused(tmp_path, files, message):
    with pytest.raises(RecreoError, match=message):
        delegate.open_stage(zipped(tmp_path / "s.zip", files))


def test_a_cut_bundle_is_refused(tmp_path):
    path = zipped(tmp_path / "s.zip", {"a.xml": CLASSIC})
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(RecreoError, match="dañado"):
        delegate.open_stage(path)


def test_level_xml_is_chosen_among_several(tmp_path):
    path = zipped(tmp_path / "s.zip", {"a.xml": xml('name="otro"'), "level.xml": CLASSIC})
    assert delegate.open_stage(path).gravity == 9


def test_a_background_that_is_no_image_is_left_out(tmp_path):
    path = zipped(tmp_path / "s.zip", {"a.xml": xml('background="f.png"'), "f.png": b"hola"})
    assert delegate.open_stage(path).image is None


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_the_image_is_not_saved_through_a_link(tmp_path):
    (tmp_path / "stage").mkdir()
    (tmp_path / "stage/fondo.png").symlink_to(tmp_path / "outside.png")
    delegate.save_stage(with_image("red"), tmp_path / "stage/s.xml")
    assert not (tmp_path / "outside.png").exists()


@pytest.mark.parametrize("name", ["aux.png", "foto 12:30.png", "¿qué?.png"])
def test_an_image_whose_name_windows_refuses_takes_the_stages(tmp_path, name):
    BusinessDelegate().save_stage(with_image("red", name), tmp_path / "mío.xml")
    assert BusinessDelegate().open_stage(tmp_path / "mío.xml").background == "mío.png"
