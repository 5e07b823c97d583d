from dataclasses import replace

import pytest

from recreo.core.errors import RecreoError
from recreo.maquinas.geometry import Point, Polygon
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.region import Region
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Building, GivenPiece, Material, Setting
from tests.support.machines import disc, line, ring, rocket, terrain, zone
from tests.support.stages import BALL, EXIT, FORMAT_2, FORMAT_2_FILE, valid_stage, xml

delegate = BusinessDelegate()
HILL = terrain("ground", (0, 600), (200, 400), (400, 600))
GIVEN = GivenPiece.of(line("bar", (300, 100), (400, 100)))
ADDITIONS = {
    "terrain": valid_stage(HILL),
    "zone": valid_stage(zone("allowed", 0, 0, 50, 50)),
    "ring": valid_stage(ring((300, 300))),
    "given piece": valid_stage(GIVEN),
    "second hint": valid_stage(hint2="Más arriba"),
    "third hint": valid_stage(hint3="Así"),
    "setting": valid_stage(setting=Setting.MOON),
    "idea": valid_stage(idea="Todo cae."),
}


def polygon(tag, points, attributes=""):
    vertices = "".join(f'<Vertex posx="{x}" posy="{y}"/>' for x, y in points)
    return f"<{tag} {attributes}>{vertices}</{tag}>"


def on_line_3(element):
    return xml('format="2" width="1000" height="600"', f"{BALL}{EXIT}\n{element}")


def texts(stage, *, errors):
    return [each.text for each in delegate.validate(stage) if each.is_error == errors]


def test_the_stored_sample_is_whole_and_its_solution_wins():
    stage = delegate.open_stage(FORMAT_2_FILE)
    assert [each.material for each in stage.elements.terrain] == list(Material)
    assert [each.building for each in stage.elements.zones] == list(Building)
    assert len(stage.hints) == 3
    assert stage.idea.startswith("Sobre el hielo")
    assert run_to_end(stage, solution_of(stage)).won


def test_the_sample_is_written_as_it_was_read(read, written):
    assert written(read(FORMAT_2)).decode() == FORMAT_2


@pytest.mark.parametrize("stage", ADDITIONS.values(), ids=ADDITIONS)
def test_each_addition_makes_it_format_2_and_comes_back(read, written, stage):
    assert b'format="2"' in written(stage)
    assert read(written(stage)) == stage


def test_a_stage_that_loses_its_additions_is_format_1_again(written):
    stage = valid_stage(hint="Una sola pista")
    richer = stage.elements.adding(HILL)
    again = stage.with_elements(richer.removing([richer.last(type(HILL))]))
    assert written(again) == written(stage)
    assert b'format="1"' in written(again)
    assert b"Terrain" not in written(again)


def test_format_1_keeps_the_newer_names_unknown_and_warns(read, written):
    stage = read(xml('idea="mía"', BALL + EXIT + "<Terrain/>"))
    assert stage.idea is None
    assert b'idea="m' in written(stage)
    assert b"<Terrain/>" in written(stage)
    assert any('format="2"' in text for text in texts(stage, errors=False))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (HILL, replace(HILL, material=Material.ICE)),
        (HILL, HILL.resized(1, Point(200, 401))),
        (zone("allowed", 0, 0, 9, 9), zone("forbidden", 0, 0, 9, 9)),
        (ring((9, 9), 30), ring((9, 9), 31)),
        (GIVEN, GivenPiece.of(line("rope", (300, 100), (400, 100)))),
    ],
)
def test_what_can_alter_a_run_alters_the_fingerprint(first, second):
    stages = valid_stage(), valid_stage(first), valid_stage(second)
    assert len({delegate.identify(stage).version for stage in stages}) == 3


@pytest.mark.parametrize(
    "piece",
    [
        line("tape", (1, 2), (30, 40)),
        disc("mass", (50, 60), 25),
        disc("wheel", (50, 60), 25, angle=90, clockwise=False),
        disc("fixed_point", (50, 60), 8),
        rocket((50, 60), -90),
    ],
    ids=lambda piece: piece.kind,
)
def test_a_given_piece_is_the_piece_that_it_was_made_of(piece):
    assert GivenPiece.of(piece).piece == piece


def circle_of(count):
    return [Point(500, 300).at_angle(360 * n / count, 100).rounded() for n in range(count)]


@pytest.mark.parametrize(
    ("element", "message"),
    [
        (
            polygon("Terrain", [(200, 400), (300, 500), (300, 400), (200, 500)]),
            "Terreno 1 (línea 3): Su borde se cruza consigo mismo en (5 m; 9 m).",
        ),
        (polygon("Zone", [(0, 0), (10, 0), (20, 0)]), "Zona 1 (línea 3): Su borde se cruza"),
        (polygon("Zone", [(5, 5)] * 3), "Zona 1 (línea 3): Su borde se cruza"),
        (
            polygon("Zone", [(1100, 0), (1200, 0), (1200, 90)]),
            "Zona 1 (línea 3): Queda fuera del escenario.",
        ),
        (
            polygon("Terrain", circle_of(201)),
            "Terreno 1 (línea 3): Tiene 201 puntos, y admite hasta 200.",
        ),
        ("<Checkpoint/>" * 51, "Aro 51 (línea 3): Solo puede haber 50."),
        ('<GivenPiece kind="mass"/>', "Pieza dada 1 (línea 3): Debe medir al menos 0,04 m."),
        (
            '<GivenPiece startposx="50" startposy="50" endposx="150" endposy="50"/>',
            "Pieza dada 1 (línea 3): Atraviesa la pelota.",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_an_error_names_the_element_and_its_line(read, element, message):
    (error,) = texts(read(on_line_3(element)), errors=True)
    assert error.startswith(message)


def test_the_most_points_are_valid(read):
    assert texts(read(on_line_3(polygon("Terrain", circle_of(200)))), errors=True) == []


def test_a_zone_that_sticks_out_is_only_a_warning(read):
    stage = read(on_line_3(polygon("Zone", [(900, 0), (1200, 0), (1200, 90)])))
    assert "Zona 1 (línea 3): una parte queda fuera del escenario." in texts(stage, errors=False)
    assert texts(stage, errors=True) == []


def test_given_pieces_may_not_cross_unjoined():
    ends = ((300, 300), (400, 400)), ((300, 400), (400, 300))
    stage = valid_stage(*(GivenPiece.of(line("platform", *each)) for each in ends))
    (error,) = texts(stage, errors=True)
    assert error.startswith("Pieza dada 2: Atraviesa la pieza 1")


def test_a_buried_exit_or_ring_is_a_warning():
    stage = valid_stage(
        terrain("ground", (500, 300), (1000, 300), (1000, 600), (500, 600)), ring((600, 400))
    )
    assert [text.partition(",")[0] for text in texts(stage, errors=False)] == [
        "Salida 1: queda bajo el terreno",
        "Aro 1: queda bajo el terreno",
    ]


def test_a_ball_in_the_terrain_is_a_warning():
    stage = valid_stage(terrain("ice", (0, 0), (300, 0), (0, 300)))
    assert texts(stage, errors=False) == ["La pelota está dentro del terreno."]


@pytest.mark.parametrize(
    ("element", "message"),
    [
        (polygon("Terrain", [(0, 0), (9, 9)]), "<Terrain> necesita al menos 3"),
        (polygon("Terrain", circle_of(3), 'material="lava"'), "<Terrain>.*ground, ice, rubber"),
        (polygon("Zone", [(0, 0), (9, 9), ("x", 1)]), "<Vertex>, atributo «posx»"),
        (polygon("Zone", circle_of(3)).replace("posx", "x"), "<Vertex>, atributo «posx»: falta"),
        (polygon("Terrain", circle_of(10_000)), "10000 elementos.*<Vertex>"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_element_and_its_line(read, element, message):
    with pytest.raises(RecreoError, match=f"Línea 3.*{message}"):
        read(on_line_3(element))


def test_names_and_words_are_read_in_any_case(read):
    assert read(FORMAT_2.replace("Terrain", "TERRAIN").replace('"ice"', '" Ice "')) == read(
        FORMAT_2
    )


def test_an_edge_too_short_to_measure_still_gives_a_distance():
    corners = ((0, 600), (8e-318, 600), (100, 500), (0, 500))
    assert Region([Polygon(tuple(map(Point._make, corners)))]).distance_to(Point(-10, 600)) == 10
