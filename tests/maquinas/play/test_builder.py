import math

from hypothesis import given
from hypothesis import strategies as st

from recreo.maquinas.geometry import Point
from recreo.maquinas.play.builder import EditTool, MachineBuilder
from recreo.maquinas.play.drafting import near_misses
from recreo.maquinas.pointer import Pointer
from recreo.maquinas.serialization.model import Kind
from tests.support.machines import disc, line, rocket, sandbox_stage, wall

STAGE = sandbox_stage(
    wall((100, 500), (400, 500)),
    ball=(700, 100),
    fixed=[(203, 207)],
    pieces={kind: {"number": 3, "price": 10} for kind in Kind}
    | {Kind.BAR: {"number": 3, "maxlength": 100}},
)


def drag(builder, tool, start, end=None, shift=False):
    if builder.tool != tool:
        builder.choose(tool)
    first, last = (Pointer(Point(*each), shift=shift) for each in (start, end or start))
    builder.press(first)
    builder.move(last)
    builder.release(last)


def test_ends_snap_to_joints_then_to_the_grid_and_stop_when_the_stock_runs_out():
    builder = MachineBuilder(STAGE)
    drag(builder, Kind.ROPE, (199, 204), (332, 298))
    drag(builder, Kind.BAR, (334, 303), (900, 301))
    builder.toggle_grid()
    drag(builder, Kind.ROPE, (52, 53), (87, 91))
    assert builder.machine == (
        line("rope", (203, 207), (330, 300)),
        *(line("bar", (x, 300), (x + 100, 300)) for x in (330, 430, 530)),
        line("rope", (52, 53), (87, 91)),
    )


def test_a_long_drag_splits_into_equal_pieces_that_are_one_undo_step():
    builder = MachineBuilder(STAGE)
    drag(builder, Kind.BAR, (300, 300), (450, 300))
    assert builder.machine == (
        line("bar", (300, 300), (375, 300)),
        line("bar", (375, 300), (450, 300)),
    )
    builder.undo()
    assert builder.machine == ()


def test_a_click_and_another_draw_a_piece_as_a_drag_does():
    builder = MachineBuilder(STAGE)
    drag(builder, Kind.ROPE, (199, 204))
    builder.move(Pointer(Point(300, 260)))
    assert builder.draft.machine == (line("rope", (203, 207), (300, 260)),)
    drag(builder, Kind.ROPE, (332, 298))
    assert builder.machine == (line("rope", (203, 207), (330, 300)),)


def test_a_second_click_on_the_first_end_takes_it_back():
    builder = MachineBuilder(STAGE)
    for _click in range(2):
        drag(builder, Kind.ROPE, (300, 300))
    assert builder.draft is None
    assert builder.machine == ()


def test_a_piece_from_the_shop_spans_the_joints_that_it_is_dropped_between():
    builder = MachineBuilder(STAGE, (disc("fixed_point", (400, 260)),))
    for place in (Point(310, 220), Point(600, 400)):
        builder.carry(Kind.PLATFORM, Pointer(place))
        builder.release(Pointer(place))
    assert set(builder.machine[1].points) == {(203, 207), (400, 260)}
    assert builder.machine[2] == line("platform", (550, 400), (650, 400))


def test_a_click_places_and_a_drag_sizes_or_aims():
    builder = MachineBuilder(STAGE)
    drag(builder, Kind.MASS, (50, 50))
    drag(builder, Kind.WHEEL, (400, 100), (401, 141))
    builder.reverse_wheels()
    drag(builder, Kind.ROCKET, (600, 300), (690, 215))
    wheel = disc("wheel", (400, 100), 40, angle=90, clockwise=False)
    assert builder.machine == (disc("mass", (50, 50), 20), wheel, rocket((600, 300), -45))


def test_an_illegal_piece_shows_while_dragging_and_is_not_kept():
    builder = MachineBuilder(STAGE)
    builder.press(Pointer(Point(200, 400)))
    builder.move(Pointer(Point(200, 600)))
    assert "obstáculo" in builder.problem
    builder.release(Pointer(Point(200, 600)))
    assert builder.machine == ()
    assert builder.history.undo_name is None


def test_a_joint_takes_along_what_is_joined_unless_one_piece_is_selected():
    builder = MachineBuilder(
        STAGE,
        (
            disc("wheel", (300, 300), 40),
            line("rope", (300, 300), (300, 100)),
            line("rope", (340, 300), (500, 100)),
        ),
    )
    drag(builder, EditTool.MOVE, (300, 300), (320, 350))
    assert [piece.at for piece in builder.machine] == [(320, 350), (320, 350), (360, 350)]
    builder.select(frozenset({1}))
    drag(builder, EditTool.MOVE, (320, 350), (250, 250))
    assert [piece.at for piece in builder.machine] == [(320, 350), (250, 250), (360, 350)]


def test_select_copy_mirror_and_paste():
    half = (line("rope", (100, 100), (150, 50)), rocket((100, 100), 30))
    builder = MachineBuilder(STAGE, half)
    drag(builder, EditTool.MOVE, (20, 20), (190, 160))
    builder.duplicate()
    builder.mirror()
    drag(builder, EditTool.MOVE, (250, 500))
    assert len(builder.machine) == 2
    drag(builder, EditTool.MOVE, (425, 288))
    assert builder.machine[2:] == (line("rope", (450, 300), (400, 250)), rocket((450, 300), 150))
    builder.delete()
    assert builder.machine == half


places = st.tuples(st.integers(2, 9), st.integers(2, 11)).map(
    lambda cell: (cell[0] * 50, cell[1] * 50)
)
drags = st.tuples(st.sampled_from([*Kind, *EditTool, EditTool.MOVE]), places, places, st.booleans())
commands = st.sampled_from(
    ["undo", "redo", "delete", "duplicate", "mirror", "select_all", "reverse_wheels"]
)


@given(st.lists(drags | commands, min_size=10, max_size=40))
def test_no_edits_corrupt_the_stock_and_undoing_them_all_empties_the_machine(steps):
    builder = MachineBuilder(STAGE)
    for step in steps:
        if isinstance(step, str):
            getattr(builder, step)()
        else:
            drag(builder, *step)
        assert all(0 <= builder.stock_of(kind) <= 3 for kind in Kind)
        assert all(math.isfinite(piece.size) for piece in builder.machine)
    while builder.history.undo_name:
        builder.undo()
    assert builder.machine == ()
    assert builder.cost == 0
    assert {*map(builder.stock_of, Kind)} == {3}


def test_reversing_always_turns_the_last_wheel_or_the_one_being_drawn():
    builder = MachineBuilder(STAGE, (disc("wheel", (400, 100), 40, clockwise=False),))
    builder.reverse_wheels()
    builder.choose(Kind.WHEEL)
    builder.press(Pointer(Point(600, 300)))
    builder.reverse_wheels()
    builder.release(Pointer(Point(600, 300)))
    assert [piece.clockwise for piece in builder.machine] == [True, False]


ROPE = line("rope", (50, 50), (150, 50))
OTHER_ROPE = line("rope", (50, 150), (150, 150))


def test_a_twin_is_refused():
    builder = MachineBuilder(STAGE, (ROPE,))
    drag(builder, Kind.ROPE, ROPE.to, ROPE.at)
    assert "igual" in builder.problem
    assert builder.machine == (ROPE,)


def test_undo_in_mid_drag_takes_back_only_the_drag():
    builder = MachineBuilder(STAGE)
    drag(builder, Kind.ROPE, *ROPE.points)
    builder.press(Pointer(Point(300, 300)))
    builder.undo()
    assert builder.machine == (ROPE,)
    assert builder.draft is None


def test_redo_brings_back_what_was_undone():
    builder = MachineBuilder(STAGE)
    drag(builder, Kind.ROPE, *ROPE.points)
    builder.undo()
    builder.redo()
    assert builder.machine == (ROPE,)


def test_a_new_edit_leaves_nothing_to_redo():
    builder = MachineBuilder(STAGE)
    drag(builder, Kind.ROPE, *ROPE.points)
    builder.undo()
    drag(builder, Kind.ROPE, *OTHER_ROPE.points)
    assert builder.history.redo_name is None


def test_shift_click_takes_a_selected_piece_out_of_the_selection():
    builder = MachineBuilder(STAGE, (ROPE, OTHER_ROPE))
    builder.select_all()
    drag(builder, EditTool.MOVE, (100, 50), shift=True)
    assert builder.selection == {1}


def test_the_eraser_deletes_the_piece_under_it():
    builder = MachineBuilder(STAGE, (ROPE, OTHER_ROPE))
    drag(builder, EditTool.ERASE, (100, 50))
    assert builder.machine == (OTHER_ROPE,)


def test_a_thin_piece_is_picked_before_a_disc_that_it_crosses():
    builder = MachineBuilder(STAGE, (ROPE, disc("mass", (100, 70), 40)))
    drag(builder, EditTool.MOVE, (100, 50))
    assert builder.selection == {0}


def test_a_piece_that_was_already_illegal_does_not_stop_other_edits():
    too_long = line("bar", (50, 300), (300, 300))
    builder = MachineBuilder(STAGE, (too_long,))
    drag(builder, Kind.ROPE, *ROPE.points)
    assert builder.machine == (too_long, ROPE)


def test_a_group_dragged_by_a_joint_moves_whole():
    builder = MachineBuilder(STAGE, (ROPE, OTHER_ROPE))
    builder.select_all()
    drag(builder, EditTool.MOVE, (50, 50), (350, 50))
    assert [piece.at for piece in builder.machine] == [(350, 50), (350, 150)]


def test_a_dragged_piece_joins_a_joint_that_it_passes():
    builder = MachineBuilder(STAGE, (ROPE,))
    drag(builder, EditTool.MOVE, (100, 50), (250, 205))
    assert builder.machine[0].at == (203, 207)


def test_a_joint_out_of_reach_is_an_error_and_not_a_shorter_piece():
    builder = MachineBuilder(STAGE.with_properties(Kind.BAR, number=1))
    drag(builder, Kind.BAR, (50, 200), (203, 207))
    assert "hacen falta 2 piezas" in builder.problem


def test_a_dragged_radius_stops_at_the_largest():
    builder = MachineBuilder(STAGE.with_properties(Kind.MASS, maxradius=30))
    drag(builder, Kind.MASS, (400, 200), (500, 200))
    assert builder.machine == (disc("mass", (400, 200), 30),)


def test_new_wheels_turn_as_the_one_last_reversed():
    builder = MachineBuilder(STAGE, (disc("wheel", (400, 100), 40),))
    builder.reverse_wheels()
    drag(builder, Kind.WHEEL, (600, 300))
    assert [piece.clockwise for piece in builder.machine] == [False, False]


def test_only_a_lone_end_beside_a_joint_is_a_near_miss():
    machine = (line("bar", (190, 195), (100, 100)), line("bar", (203, 207), (215, 220)))
    assert near_misses(machine, STAGE) == [(190, 195)]
