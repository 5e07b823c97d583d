import json
from dataclasses import replace

import pytest

from recreo.core.errors import RecreoError
from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import joints_of
from recreo.maquinas.play.legality import require_legal, violations
from recreo.maquinas.play.machine_file import decode_machine, encode_machine, solution_of
from recreo.maquinas.serialization.model import Stage
from tests.support.machines import disc, line, rocket, sandbox_stage, wall

EXAMPLE = """{"format": 1, "pieces": [
  {"kind": "platform", "from": [100, 200], "to": [220, 240]},
  {"kind": "mass", "at": [220, 240], "radius": 12},
  {"kind": "wheel", "at": [300, 400], "radius": 30, "angle": 0, "clockwise": false},
  {"kind": "rocket", "at": [400, 300], "angle": -90},
  {"kind": "fixed_point", "at": [400, 100], "radius": 10}]}"""

STAGE = sandbox_stage(
    wall((100, 500), (400, 500)),
    ball=(700, 100),
    fixed=[(400, 500), (600, 500)],
    budget=100,
    pieces={
        "rope": {"number": 1, "minlength": 20, "maxlength": 100},
        "rocket": {"price": 60},
        "mass": {"minradius": 5, "maxradius": 30},
    },
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_machine_file_reads_and_writes(encoding):
    machine = decode_machine(EXAMPLE.encode(encoding), "m.json")
    assert machine[3] == rocket((400, 300), -90)
    assert json.loads(encode_machine(machine)) == json.loads(EXAMPLE)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (EXAMPLE.replace('"mass"', '"globo"'), "Pieza 2.*globo"),
        (EXAMPLE.replace('"mass"', "[]"), "Pieza 2.*kind"),
        (EXAMPLE.replace("[100, 200]", "[100]"), "Pieza 1.*from"),
        (EXAMPLE.replace("12}", "NaN}"), "Pieza 2.*radius"),
        (EXAMPLE.replace("12}", "true}"), "Pieza 2.*radius"),
        (EXAMPLE.replace("12}", "9" * 5000 + "}"), "Pieza 2.*radius"),
        (EXAMPLE.replace("false", '"no"'), "Pieza 3.*clockwise"),
        (EXAMPLE.replace('"format": 1', '"format": 2'), "más nueva"),
        (EXAMPLE.replace('"format": 1', '"format": "1"'), "«format» debe ser 1"),
        (EXAMPLE.replace("240]},", "240]}"), "Línea 3"),
        (EXAMPLE.replace("clockwise", "clockwize"), "Pieza 3.*errata"),
        ("[]", "pieces"),
        ("[" * 100_000, "mal formado"),
        (json.dumps({"pieces": [{}] * 2001}), "2000 piezas"),
    ],
    ids=range(14),
)
def test_a_malformed_machine_is_refused_with_the_piece_and_the_cause(content, message):
    with pytest.raises(RecreoError, match=r"m\.json.*" + message):
        decode_machine(content.encode(), "m.json")


def test_points_within_half_a_pixel_are_one_joint():
    ends = [(600.3, 500.3), (599.9, 500.6), (600, 499.4)]
    joints = joints_of(tuple(line("bar", end, (700, 700)) for end in ends), STAGE)
    assert [joints[Point(*end)].is_fixed for end in ends] == [True, True, False]


@pytest.mark.parametrize(
    ("machine", "message"),
    [
        ([line("rope", (0, 0), (50, 0))] * 2, r"Pieza 2 \(Cuerda\).*ofrece 1"),
        ([rocket((50, 50), 0), rocket((50, 150), 0)], r"Pieza 2.*presupuesto de \$100"),
        ([line("rope", (0, 0), (101, 0))], "largo máximo es 2 m"),
        ([line("rope", (0, 0), (19, 0))], "largo mínimo es 0,4 m"),
        ([line("bar", (5, 5), (5, 5))], "largo mínimo es 0,04 m"),
        ([disc("mass", (50, 50), 31)], "radio máximo es 0,6 m"),
        ([disc("wheel", (50, 50), -3)], "radio mínimo"),
        ([line("bar", (-1, 0), (50, 0))], "fuera"),
        ([rocket((20, 20), 180)], "fuera"),
        ([line("tape", (600, 110), (800, 110))], "la pelota"),
        ([line("platform", (200, 400), (200, 600))], "un obstáculo"),
        ([line("platform", (400, 500), (150, 495))], "un obstáculo"),
        (
            [line("platform", (0, 0), (90, 90)), line("tape", (90, 0), (0, 90))],
            "Pieza 2.*la pieza 1",
        ),
        ([disc("mass", (50, 50), 9)] * 33, "32 piezas"),
        ([line("bar", (0, 0), (50, 0))] * 2001, "2000 piezas"),
    ],
)
def test_an_illegal_machine_is_refused_with_the_piece_and_the_cause(machine, message):
    with pytest.raises(RecreoError, match=message):
        require_legal(tuple(machine), STAGE)


@pytest.mark.parametrize(
    "machine",
    [
        [line("bar", (200, 400), (200, 600)), line("bar", (600, 100), (800, 100))],
        [line("platform", (400, 500), (600, 500)), disc("wheel", (600, 500), 40)],
        [disc("wheel", (400, 500), 40)],
        [disc("mass", (200, 465), 20)],
        [line("platform", (0, 0), (90, 0)), line("platform", (0, 0), (90, 20))],
    ],
)
def test_what_may_overlap_or_touch(machine):
    assert list(violations(tuple(machine), STAGE)) == []


def test_a_machine_may_cost_the_whole_budget():
    assert list(violations((rocket((50, 50), 0),), replace(STAGE, budget=60))) == []


def test_a_length_may_pass_its_limit_by_a_rounding_error():
    assert list(violations((line("rope", (0, 0), (100.01, 0)),), STAGE)) == []


def test_a_wheel_turns_clockwise_unless_its_file_says_otherwise():
    content = EXAMPLE.replace(', "clockwise": false', "")
    assert decode_machine(content.encode(), "m.json")[2].clockwise


def test_an_unreadable_solution_is_no_solution():
    assert solution_of(Stage(solution=b"{")) is None


def test_a_mirrored_wheel_turns_the_other_way():
    mirrored = disc("wheel", (100, 50), angle=30).mirrored(200)
    assert mirrored == disc("wheel", (300, 50), angle=150, clockwise=False)
