import math

from hypothesis import given
from hypothesis import strategies as st

from recreo.maquinas.geometry import Point
from recreo.maquinas.play.drafting import near_misses
from recreo.maquinas.play.workshop import Hand, Workshop
from recreo.maquinas.pointer import Pointer
from recreo.maquinas.serialization.model import Kind
from tests.support.machines import disc, line, rocket, wall, workbench

STAGE = workbench(
    wall((100, 500), (400, 500)),
    ball=(700, 100),
    fixed=[(203, 207)],
    pieces={kind: {"number": 3, "price": 10} for kind in Kind}
    | {Kind.BAR: {"number": 3, "maxlength": 100}},
)


def drag(workshop, tool, start, end=None, shift=False):
    if workshop.tool != tool:
        workshop.choose(tool)
    first, last = (Pointer(Point(*each), shift=shift) for each in (start, end or start))
    workshop.press(first)
    workshop.move(last)
    workshop.release(last)


def test_ends_snap_to_joints_then_to_the_grid_and_stop_at_the_longest():
    workshop = Workshop(STAGE)
    drag(workshop, Kind.ROPE, (199, 204), (332, 298))
    drag(workshop, Kind.BAR, (334, 303), (900, 301))
    workshop.toggle_grid()
    drag(workshop, Kind.ROPE, (52, 53), (87, 91))
    assert workshop.machine == (
        line("rope", (203, 207), (330, 300)),
        line("bar", (330, 300), (430, 300)),
        line("rope", (52, 53), (87, 91)),
    )


def test_a_click_places_and_a_drag_sizes_or_aims():
    workshop = Workshop(STAGE)
    drag(workshop, Kind.MASS, (50, 50))
    drag(workshop, Kind.WHEEL, (400, 100), (401, 141))
    workshop.reverse_wheels()
    drag(workshop, Kind.ROCKET, (600, 300), (690, 215))
    wheel = disc("wheel", (400, 100), 40, angle=90, clockwise=False)
    assert workshop.machine == (disc("mass", (50, 50), 20), wheel, rocket((600, 300), -45))


def test_an_illegal_piece_shows_while_dragging_and_is_not_kept():
    workshop = Workshop(STAGE)
    workshop.press(Pointer(Point(200, 400)))
    workshop.move(Pointer(Point(200, 600)))
    assert "obstáculo" in workshop.problem
    workshop.release(Pointer(Point(200, 600)))
    assert (workshop.machine, workshop.history.undo_name) == ((), None)


def test_a_joint_takes_along_what_is_joined_unless_one_piece_is_selected():
    workshop = Workshop(
        STAGE,
        (
            disc("wheel", (300, 300), 40),
            line("rope", (300, 300), (300, 100)),
            line("rope", (340, 300), (500, 100)),
        ),
    )
    drag(workshop, Hand.MOVE, (300, 300), (320, 350))
    assert [piece.at for piece in workshop.machine] == [(320, 350), (320, 350), (360, 350)]
    workshop.select(frozenset({1}))
    drag(workshop, Hand.MOVE, (320, 350), (250, 250))
    assert [piece.at for piece in workshop.machine] == [(320, 350), (250, 250), (360, 350)]


def test_select_copy_mirror_and_paste():
    half = (line("rope", (100, 100), (150, 50)), rocket((100, 100), 30))
    workshop = Workshop(STAGE, half)
    drag(workshop, Hand.MOVE, (20, 20), (190, 160))
    workshop.duplicate()
    workshop.mirror()
    drag(workshop, Hand.MOVE, (250, 500))
    assert len(workshop.machine) == 2
    drag(workshop, Hand.MOVE, (425, 288))
    assert workshop.machine[2:] == (line("rope", (450, 300), (400, 250)), rocket((450, 300), 150))
    workshop.delete()
    assert workshop.machine == half


places = st.tuples(st.integers(2, 9), st.integers(2, 11)).map(
    lambda cell: (cell[0] * 50, cell[1] * 50)
)
drags = st.tuples(st.sampled_from([*Kind, *Hand, Hand.MOVE]), places, places, st.booleans())
commands = st.sampled_from(
    ["undo", "redo", "delete", "duplicate", "mirror", "select_all", "reverse_wheels"]
)


@given(st.lists(drags | commands, min_size=10, max_size=40))
def test_no_edits_corrupt_the_stock_and_undoing_them_all_empties_the_machine(steps):
    workshop = Workshop(STAGE)
    for step in steps:
        getattr(workshop, step)() if isinstance(step, str) else drag(workshop, *step)
        assert all(0 <= workshop.stock_of(kind) <= 3 for kind in Kind)
        assert all(math.isfinite(piece.size) for piece in workshop.machine)
    while workshop.history.undo_name:
        workshop.undo()
    assert (workshop.machine, workshop.cost, {*map(workshop.stock_of, Kind)}) == ((), 0, {3})


def test_reversing_always_turns_the_last_wheel_or_the_one_in_hand():
    workshop = Workshop(STAGE, (disc("wheel", (400, 100), 40, clockwise=False),))
    workshop.reverse_wheels()
    workshop.choose(Kind.WHEEL)
    workshop.press(Pointer(Point(600, 300)))
    workshop.reverse_wheels()
    workshop.release(Pointer(Point(600, 300)))
    assert [piece.clockwise for piece in workshop.machine] == [True, False]


def test_a_twin_is_refused_and_undo_in_mid_drag_takes_back_only_the_drag():
    workshop = Workshop(STAGE)
    drag(workshop, Kind.ROPE, (50, 50), (150, 50))
    drag(workshop, Kind.ROPE, (150, 50), (50, 50))
    assert "igual" in workshop.problem
    workshop.press(Pointer(Point(300, 300)))
    workshop.undo()
    assert len(workshop.machine) == 1


def test_only_a_lone_end_beside_a_joint_is_a_near_miss():
    machine = (line("bar", (190, 195), (100, 100)), line("bar", (203, 207), (215, 220)))
    assert near_misses(machine, STAGE) == [(190, 195)]
