from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from recreo.core.errors import RecreoError
from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import (
    Ball,
    ElementContainer,
    ExitArea,
    FixedPoint,
    Kind,
    Obstacle,
    Stage,
)
from recreo.maquinas.serialization.model.stage import PROPERTY_FIELDS
from recreo.maquinas.serialization.model.tag import ranges_of
from tests.support.stages import BALL, CLASSIC, EXIT, valid_stage, xml

delegate = BusinessDelegate()


def tags(kind, **extra):
    numbers = {
        name: st.integers(int(low), int(high)) if whole else st.floats(low, high)
        for name, (low, high, whole) in ranges_of(kind).items()
    }
    return st.fixed_dictionaries(extra, optional=numbers).map(lambda values: kind(**values))


texts = st.none() | st.text("añ<>&\"' \n😀", min_size=1, max_size=8)
elements = st.lists(st.one_of(*map(tags, (Ball, ExitArea, FixedPoint, Obstacle))), max_size=6)
stages = tags(
    Stage,
    name=texts,
    hint=texts,
    elements=elements.map(lambda items: ElementContainer().adding(*items)),
    **{name: tags(type(Stage().properties_of(kind))) for kind, name in PROPERTY_FIELDS.items()},
)


@given(stages)
def test_any_stage_survives_a_round_trip(read, written, stage):
    content = written(stage)
    assert read(content) == stage
    assert written(read(content)) == content


def test_a_2008_file_is_written_back_with_the_templates_tags_attributes_and_order(read, written):
    def outline(content):
        return [(node.tag, node.items()) for node in etree.fromstring(content).iter()]

    expected = outline(CLASSIC)
    expected[0][1].append(("format", "1"))
    assert outline(written(read(CLASSIC))) == expected


def test_a_2008_folder_opens_with_its_units_unconverted(tmp_path):
    (tmp_path / "level.xml").write_text(CLASSIC)
    stage = delegate.open_stage(tmp_path)
    assert stage.gravity == 9
    assert stage.box == Box(0, 0, 590, 500)
    assert stage.id is None
    assert delegate.validate(stage) == []


NAMED = CLASSIC.replace("<Stage ", '<Stage name="Cañón" ')


@pytest.mark.parametrize(
    "content",
    [
        NAMED.encode("utf-8-sig"),
        NAMED.encode("utf-16"),
        NAMED.encode("utf-16-be"),
        NAMED.replace('"1.0"', '"1.0" encoding="ISO-8859-1"').encode("latin-1"),
        NAMED.replace('"1.0"', '"1.0" encoding="windows-1252"').encode("cp1252"),
        NAMED.replace('"1.0"', '"1.0" encoding="ISO-8859-1"').encode("utf-8"),
        "\r\n " + NAMED.replace("\n", "\r\n"),
        NAMED.replace("?>", '?><!DOCTYPE Stage SYSTEM "missing.dtd">'),
        NAMED.replace("Stage", "STAGE").replace("posx", "PosX").replace("ExitArea", "exitarea"),
        NAMED.replace('gravity="9"', 'gravity=" 9,0 "').replace('number="2"', 'number="2.0"'),
        NAMED.replace("<ObstacleCollection>", "").replace("</ObstacleCollection>", ""),
    ],
    ids=range(11),
)
def test_however_it_was_saved_it_reads_the_same(read, content):
    assert read(content) == replace(read(CLASSIC), name="Cañón")


@pytest.mark.parametrize("declared", ["ISO-8859-1", "iso-8859-1", "latin1", "windows-1252"])
def test_windows_signs_are_kept_in_a_file_that_declares_latin_1(read, declared):
    name = "El “cañón” — 5 €…"
    content = NAMED.replace("Cañón", name).replace('"1.0"', f'"1.0" encoding="{declared}"')
    assert read(content.encode("cp1252")).name == name


def test_blanks_and_absent_sections_take_the_defaults(read):
    stage = read(
        xml('gravity="" maxtime=" "', '<MassProperties mass=""/><Ball posx="9" radius=""/>')
    )
    assert stage.gravity == 9.8
    assert stage.maxtime == 0
    assert stage.mass_properties.mass == 10
    assert stage.elements.ball.radius == 15
    assert stage.offered == []
    assert stage.rope_properties.breakforce is None


@pytest.mark.parametrize(
    ("attributes", "radius", "handle"),
    [
        ('radius="10" radiusposx="100" radiusposy="150"', 10, (100, 110)),
        ('radiusposx="130" radiusposy="140"', 50, (130, 140)),
        ('radius="0" radiusposx="130" radiusposy="140"', 50, (130, 140)),
        ('radius="0" radiusposx="0" radiusposy="0"', 15, (115, 100)),
        ('radius="20" radiusposx="0" radiusposy="0"', 20, (120, 100)),
    ],
)
def test_the_radius_wins_over_its_handle(read, attributes, radius, handle):
    ball = read(xml(body=f'<Ball posx="100" posy="100" {attributes}/>')).elements.ball
    assert ball.radius == radius
    assert ball.handles == (handle,)


def test_a_circles_limits_widen_to_its_stored_size():
    assert Ball(radius=50, minradius=5, maxradius=20).size_limits == (5, 50)


def test_an_obstacles_limits_widen_to_its_stored_length():
    assert Obstacle(endposx=30, minlength=40, maxlength=0).size_limits == (30, 0)


@pytest.mark.parametrize(("minimum", "x", "radius"), [(5, 90, 50), (5, 1, 5), (0, 0, 2)])
def test_a_circle_is_resized_within_its_limits(minimum, x, radius):
    ball = Ball(radius=20, minradius=minimum, maxradius=50)
    assert ball.resized(0, Point(x, 0)).radius == radius


def test_an_obstacle_is_resized_within_its_limits():
    obstacle = Obstacle(endposx=30, minlength=30, maxlength=0)
    assert obstacle.resized(1, Point(0, 5)).handles == ((0, 0), (0, 30))
    assert obstacle.resized(0, Point(-5000, 0)).length == 5030


def test_a_circles_handle_follows_its_centre():
    assert Ball(posx=100, posy=100).changed(posy=300).handles == ((115, 300),)


def test_an_element_cannot_be_moved_beyond_what_a_file_can_hold():
    assert Ball().moved(Point(1e6, -1e6)).center == (100_000, -100_000)


def test_a_new_ball_takes_the_place_of_the_old_one():
    assert ElementContainer(Ball(posx=1)).adding(Ball(posx=2)).ball.posx == 2


def test_elements_come_from_the_back_of_the_picture_to_the_front():
    elements = ElementContainer().adding(Ball(), FixedPoint(), Obstacle(), ExitArea())
    assert [type(each) for each in elements] == [ExitArea, Obstacle, FixedPoint, Ball]


def test_a_breakforce_of_zero_is_no_limit():
    assert Stage().with_properties(Kind.ROPE, breakforce=0).breakforce_of(Kind.ROPE) is None


def test_each_new_stage_has_its_own_id():
    assert delegate.new_stage().id != delegate.new_stage().id


def test_with_no_size_the_canvas_grows_to_hold_everything(read):
    body = '<Ball posx="900" posy="-5" radius="10"/>'
    assert read(xml(body=body)).box == Box(0, -15, 910, 500)
    assert read(xml('width="300" height="200"', body)).box == Box(0, 0, 300, 200)


def test_what_is_not_understood_survives_a_save(read, written):
    body = """<Ball posx="1" Color="rojo"><Spin v="2"/></Ball><!-- nota -->
        <ExitAreaCollection tipo="x"><Portal/><ExitArea z="3"/></ExitAreaCollection>
        <x:Viento><Racha>fuerte</Racha></x:Viento>"""
    stage = read(xml('Tema="mar" xmlns:x="urn:x" x:y="1"', body))
    root = etree.fromstring(written(stage))
    paths = ["@Tema", "@x:y", "Ball/@Color", "Ball/Spin/@v", "comment()", "x:Viento/Racha"]
    paths += [f"ExitAreaCollection/{each}" for each in ("@tipo", "Portal", "ExitArea/@z")]
    found = [
        root.xpath(f"string({path}) or count({path})", namespaces={"x": "urn:x"}) for path in paths
    ]
    assert dict(zip(paths, found, strict=True)) == dict.fromkeys(paths, True)
    assert read(written(stage)).elements.ball.unknown.attributes == (("Color", "rojo"),)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (xml(body='\n<Ball posx="doce"/>'), r"Línea 3.*<Ball>.*posx.*«doce» no es un número"),
        (xml('gravity="1.000,5"'), r"Línea 1.*gravity.*no es un número"),
        (xml('a="NaN"'), r"<Stage>.*«a».*finito"),
        (xml('a="1e999"'), "finito"),
        (xml('gravity="201"'), "gravity.*rango de 0 a 200"),
        (xml(body='<RopeProperties number="-1"/>'), r"Línea 2.*RopeProperties.*number.*rango"),
        (xml(body='<RopeProperties number="1,5"/>'), "entero"),
        (xml(body=f"{BALL}\n{BALL}"), r"Línea 3.*<Ball> aparece dos veces"),
        (xml('format="4" gravity="nuevo"'), "format.*más nueva"),
        (xml('a="1" A="2"'), "repetido"),
        (xml(body="<Ball>"), r"Línea 3.*etiqueta"),
        (CLASSIC[:400], r"Línea \d"),
        ("", "vacío"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "no es XML"),
        ("<html/>", "no es un escenario"),
        ('<!DOCTYPE Stage [\n<!ENTITY g "9">]>' + xml('gravity="&g;"'), "Línea 2.*entidades"),
        ("\n\n" + xml(body="<Ball>"), r"Línea 5.*etiqueta"),
        (NAMED.encode("latin-1"), r"Línea \d.*guárdalo como UTF-8"),
        (xml(body="<Obstacle/>" * 10_001), "más de 10000 elementos"),
        (xml(body=" " * 6_000_000), "5 MB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_refusal_names_the_file_the_line_and_the_cause(read, content, message):
    with pytest.raises(RecreoError, match=r"in\.xml.*" + message):
        read(content)


@pytest.mark.parametrize(
    ("body", "errors"),
    [
        (BALL + EXIT, []),
        (EXIT, ["Falta la pelota."]),
        (BALL, ["Falta al menos un área de salida."]),
        (BALL + EXIT + '<RopeProperties minlength="9" maxlength="0"/>', []),
        (
            BALL + EXIT + '<RopeProperties minlength="9" maxlength="5"/>',
            ["Cuerda: el tamaño mínimo (0,18 m) supera al máximo (0,1 m)."],
        ),
        (
            EXIT + '<Ball radius="7" minradius="9" maxradius="5"/>',
            ["Pelota: el tamaño mínimo (0,18 m) supera al máximo (0,1 m)."],
        ),
    ],
)
def test_validity(read, tmp_path, body, errors):
    stage = read(xml(body=body))
    assert [each.text for each in delegate.validate(stage) if each.is_error] == errors
    if errors:
        with pytest.raises(RecreoError, match="no es válido"):
            delegate.save_stage(stage, tmp_path / "out.xml")
        assert not (tmp_path / "out.xml").exists()


@pytest.mark.parametrize(
    ("stage", "warning"),
    [
        (valid_stage(Obstacle.at(Point(100, 110))), "dentro de un obstáculo"),
        (valid_stage(FixedPoint.at(Point(1100, 10))), "Punto fijo 1: está fuera"),
        (valid_stage(Obstacle.at(Point(500, 700))), "Obstáculo 1: está fuera"),
        (Stage(elements=valid_stage().elements), "No hay piezas"),
        (valid_stage(a=10, c=0), "siempre será 0"),
    ],
)
def test_warnings(stage, warning):
    (problem,) = delegate.validate(stage)
    assert warning in problem.text
    assert not problem.is_error


def test_the_canvas_grows_to_the_left_too(read):
    assert read(xml(body='<Ball posx="-40" posy="50" radius="10"/>')).box.left == -50


def test_ten_thousand_elements_are_allowed(read):
    assert len(read(xml(body="<Obstacle/>" * 10_000)).elements) == 10_000


def test_a_typographic_minus_is_read(read):
    assert read(xml('b="−5"')).b == -5


def test_an_empty_text_is_no_text(read):
    assert read(xml('name=""')).name is None


def test_a_control_character_is_written_as_a_replacement_sign(read, written):
    assert read(written(Stage(name="a\x07b"))).name == "a\ufffdb"


def test_negative_zero_is_written_as_zero(written):
    assert b' b="0"' in written(Stage(b=-0.0))


def test_a_minimum_may_equal_its_maximum():
    stage = valid_stage().with_properties(Kind.ROPE, minlength=50, maxlength=50)
    assert delegate.validate(stage) == []


def test_a_ball_that_rests_on_an_obstacle_is_not_inside_it():
    assert delegate.validate(valid_stage(Obstacle.at(Point(100, 130)))) == []


def test_a_refusal_lists_eight_errors_at_most():
    stage = valid_stage(*[FixedPoint(minradius=9, maxradius=5)] * 20)
    with pytest.raises(RecreoError) as refusal:
        delegate.require_valid(stage)
    assert str(refusal.value).count("supera al máximo") == 8
