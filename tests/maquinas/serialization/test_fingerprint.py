"""Stars and rankings are stored under these values, which the first release gave.

A failure here means that a change would reset them. Mend the code, never the values.
"""

from dataclasses import fields, is_dataclass, replace
from pathlib import Path

import pytest

from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Vehicle
from recreo.maquinas.serialization.persistence import fingerprint, writer
from tests.support.stages import CLASSIC, EXIT, FORMAT_2, RELEASED_STAGES, picture, xml

delegate = BusinessDelegate()
FORMATS = Path(__file__).parents[2] / "formats"

CAMPAIGN = {
    "1-la-primera-rampa": "6baca2c632121eea33948b2f104c6a7c",
    "2-de-isla-en-isla": "652d3819ad120558d1e1d10d2ea6bcef",
    "3-clavos-en-el-aire": "991f29786bee92767793895ff41a3f27",
    "4-salto-de-esqui": "dd5c3174563730500696c38b929c2452",
    "1-el-puntal": "d0263b8d51dd58b314d64c175441bc4e",
    "2-el-triangulo": "1cf30b8c9e7af3cfeb3be5b0e147b355",
    "3-el-puente-del-tren": "5e84933ead5a82e0b83692990ffa7be0",
    "4-el-balcon": "c2b9b2252cbc5487d85c42a90d83b898",
    "1-la-rampa-colgante": "de781ddd19183e10d8c5666b551847cb",
    "2-la-grua-del-puerto": "9b818bde0f385fbc58fef34630ac0f0f",
    "3-hora-de-la-siesta": "1f8c773c042f12e3379571d042e7d33d",
    "4-el-gran-puente-colgante": "ae4e4dab051096ae7b4ff95142a9f1ad",
    "1-toc-toc": "baff3032bc0d3a0392484409d57c1fc8",
    "2-el-contrapeso": "45be5c6d7c90e459a4ce07b6dea0886d",
    "3-la-catapulta": "d67a5139585e50c189bfdbecb7001af5",
    "4-el-ariete": "ef06add4cb4a54dac2512148e674d1f5",
    "1-rueda-que-rueda": "f0c0caa63f31ec71ba165c793f71677e",
    "2-el-carrito": "b9d9f3e8f9400862ae25ec2f66db5fa8",
    "3-los-rodillos": "dc50a09185ecccffb0d39b4d509197a8",
    "1-tres-dos-uno": "1808b74de74b9b7b4474360334cabe01",
    "2-puente-volador": "33baeefc1d158f271ad4a3c74ea7fea1",
    "3-un-gran-salto": "2871597b56100f13216e0be1dbc2c81c",
    "1-el-correo-cohete": "c41ed32dfa1b8af1bf076276a3101f7c",
    "2-correo-expres": "41984442c8fd9a3d028557681836e54f",
    "3-la-gran-maquina": "49aef57e61d27b41510e60ce2bd3bf91",
}
SAMPLES = {
    "v1/data/autosave/*/stage.xml": "6baca2c632121eea33948b2f104c6a7c",
    "v1/**/8764cf88*.zip": "6baca2c632121eea33948b2f104c6a7c",
    "v1/stage.xml": "6baca2c632121eea33948b2f104c6a7c",
    "v1/stage.zip": "6baca2c632121eea33948b2f104c6a7c",
    "v2/stage.xml": "98734163549548efe64d984119c33edb",
    "v1-school/**/761d0541*.zip": "6baca2c632121eea33948b2f104c6a7c",
    "v1-school/**/785575ad*.zip": "652d3819ad120558d1e1d10d2ea6bcef",
}
BREAKABLE = """<MetalBarProperties breakforce="1"/><RopeProperties breakforce="2.5"/>
    <MetalPlatformProperties breakforce="3"/><CanvasTapeProperties breakforce="4"/>"""
ODD_STAGES = {
    "empty": ("<Stage/>", "14e55affa424d3937fd9302b0a519140"),
    "classic": (CLASSIC, "d380567d6bb8f69b67c9f900e20dd67b"),
    "no ball": (xml(body=EXIT), "bec5d9494a27ce31f23262364e5cb68e"),
    "optional attributes": (
        xml('width="800" height="450.5" hold="1.5" budget="300"', BREAKABLE),
        "ef852ce47b2e90f05f0ffc95c2050f0e",
    ),
    "optional attributes at zero": (
        xml('width="0" height="0" hold="0" budget="0"', '<RopeProperties breakforce="0"/>'),
        "a49e7227780d0ca3d6ec6ee6136b8019",
    ),
    "negative zero": (
        xml('b="-0.0" d="-0"', '<Ball posx="-0.0" posy="-0" radius="5"/>'),
        "45dcbdfe34bf7ee0f3e11dd37566723a",
    ),
    "fractions": (
        xml('gravity="1,62" a="1e9" b="-1e-7" c="0.30000000000000004"', '<Ball posx="0.125"/>'),
        "11fba27366d20b4cff524c883089c01d",
    ),
    "several of each element": (
        xml(
            body='<ExitArea posx="9"/><ExitArea/>'
            '<FixedPoint posy="3"/><FixedPoint/><Obstacle endposx="7"/><Obstacle/>'
        ),
        "150bab079cb1f26765bd291894db744d",
    ),
    "unknown attributes": (
        xml(
            'Tema="mar" z="1"',
            '<Ball Color="rojo"/><RopeProperties k=""/><ObstacleCollection t="x"/>',
        ),
        "a5df4ba997f1b72158518933035658a1",
    ),
    "unknown children": (
        xml(body="<!-- nota --><Viento>\n <Racha>3</Racha></Viento><?pi x?><Ball><Spin/></Ball>"),
        "0e53730430bae2c91d95cd8b60818fcf",
    ),
    "unknown child of a collection": (
        xml(body="<ExitAreaCollection><Portal/><ExitArea/></ExitAreaCollection>"),
        "881401011ca5f00d6a1cb3752d40b441",
    ),
    "namespaces": (
        xml(
            'xmlns:x="urn:x" x:y="1" xml:lang="es"',
            '<x:A x:b="2"><B xmlns="urn:b"/></x:A><Ball x:c="3"/>',
        ),
        "f49a09299889cc2da5b8d2634e75b733",
    ),
    "escapes": (
        xml('t="&lt;&amp;&gt;&quot;&apos;&#10;&#9;"', "<N>&lt;&amp;&#13;<![CDATA[<b>]]></N>"),
        "e0fc451920c6c3218a503ab8579d3ed9",
    ),
    "not ASCII": (
        xml('año="ñandú 😀"', "<Señal>¿Qué? 水</Señal>"),
        "c200939d83d9f6b157858a2502764f5b",
    ),
}


def version_of(stage):
    return delegate.identify(stage).version


def test_the_campaign_keeps_its_fingerprints():
    versions = {path.stem: version_of(delegate.open_stage(path)) for path in RELEASED_STAGES}
    assert versions == CAMPAIGN


@pytest.mark.parametrize("pattern", SAMPLES)
def test_a_stored_sample_keeps_its_fingerprint(pattern):
    (path,) = FORMATS.glob(pattern)
    assert version_of(delegate.open_stage(path)) == SAMPLES[pattern]


@pytest.mark.parametrize(("content", "expected"), ODD_STAGES.values(), ids=ODD_STAGES)
def test_an_odd_stage_keeps_its_fingerprint(read, content, expected):
    assert version_of(read(content)) == expected


@pytest.mark.parametrize(
    ("attribute", "expected"),
    [
        ("", "0f64695c-20df-bb55-3006-94893ca33e15"),
        ('id=""', "0f64695c-20df-bb55-3006-94893ca33e15"),
        ('id="8764CF88-0AF4-4719-872D-89AA2BCB492B"', "8764cf88-0af4-4719-872d-89aa2bcb492b"),
        ('id="mi rampa ñ"', "2ab83305-d56c-5128-b7e6-3b7289543887"),
    ],
    ids=["no id", "empty id", "UUID", "typed by hand"],
)
def test_a_stage_keeps_its_id(read, attribute, expected):
    assert str(delegate.identify(read(xml(attribute))).id) == expected


@pytest.mark.parametrize(
    "change",
    [
        {"id": "otro"},
        {"name": "Cañón"},
        {"author": "Ana"},
        {"hint": "Más arriba"},
        {"hint2": "Más"},
        {"hint3": "Así"},
        {"idea": "Cae"},
        {"story": "Hay que cruzar."},
        {"background": "cielo.png"},
        {"image": picture()},
        {"solution": b"{}"},
        {"par": 50},
    ],
    ids=lambda change: next(iter(change)),
)
def test_what_cannot_alter_a_run_leaves_the_fingerprint_alone(read, change):
    stage = read(CLASSIC)
    assert version_of(replace(stage, **change)) == version_of(stage)


@pytest.mark.parametrize(("name", "value"), [("_format_of", lambda _stage: 2), ("_INDENT", "\t")])
def test_a_change_to_the_writer_leaves_the_fingerprint_alone(
    read, written, monkeypatch, name, value
):
    stage = read(CLASSIC)
    before = written(stage)
    monkeypatch.setattr(writer, name, value)
    assert written(stage) != before
    assert version_of(stage) == ODD_STAGES["classic"][1]


def tags_in(value):
    """Yields every tag under a value of the model, and the value itself if it is one."""
    if is_dataclass(value):
        if hasattr(value, "unknown"):
            yield value
        for field in fields(value):
            yield from tags_in(getattr(value, field.name))
    elif isinstance(value, tuple):
        for item in value:
            yield from tags_in(item)


def test_every_field_of_the_model_is_in_the_fingerprint_or_left_out_on_purpose(read):
    """The docstring of the fingerprint's module says how a new field joins."""
    for tag in tags_in(replace(read(FORMAT_2), vehicle=Vehicle())):
        name = type(tag).__name__
        in_model = {field.name for field in fields(tag)} - {"unknown", "line"}
        if name == "Stage":
            in_model.remove("elements")
            in_model.update(f"elements.{field.name}" for field in fields(tag.elements))
        accounted_for = {
            *fingerprint.ATTRIBUTES[name],
            *fingerprint.CHILDREN.get(name, {}).values(),
            *fingerprint.LEFT_OUT.get(name, ()),
        }
        assert in_model == accounted_for, name
