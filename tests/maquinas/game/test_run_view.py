"""What the canvas paints during a run, and how often."""

from dataclasses import replace

from PySide6.QtGui import QColor

from recreo.core.settings import Settings
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.presentation.game.run_view import RunView
from recreo.ui import theme
from tests.support.bridges import gap, warren

PIN = QColor("#FFE9A8")


def watching(qtbot, machine):
    theme.apply(Settings())
    recording = Recording(gap(400), machine)
    qtbot.addWidget(view := RunView(recording.stage))
    view.resize(1000, 600)
    view.watch(recording)
    view.show()
    return view


def test_every_joint_has_a_pin_whichever_end_its_pieces_were_drawn_from(qtbot):
    machine = tuple(
        replace(piece, at=piece.to, to=piece.at) if index % 2 else piece
        for index, piece in enumerate(warren(4, 100, 70))
    )
    view = watching(qtbot, machine)
    picture = view.grab().toImage()
    joints = {point for piece in machine for point in piece.points}
    assert [picture.pixelColor(view.to_screen(at).toPoint()) for at in joints] == [PIN] * 9


def test_the_same_frame_is_not_painted_again_while_the_next_is_awaited(qtbot, qapp):
    view, painted = watching(qtbot, warren(4, 100, 70)), []
    view.recording.advance_to(1)
    qapp.processEvents()
    view.draw_moving = lambda _painter: painted.append(view.time)
    for seconds in (0.5, 0.5, 0.5, 1):
        view.show_time(seconds, is_paused=False)
        qapp.processEvents()
    assert painted == [0.5, 1]
