"""Times the stage editor's frames while dragging in a stage of 2,000 elements, at 1280×720."""

import os
import sys
import tempfile
import time
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from recreo.core.settings import Settings
from recreo.maquinas.geometry import Point
from recreo.maquinas.presentation.editor.activity import EditorActivity
from recreo.maquinas.presentation.stage_view import StageView
from recreo.maquinas.serialization.model import (
    Ball,
    ElementContainer,
    ExitArea,
    FixedPoint,
    Obstacle,
)
from recreo.ui import theme

LIMIT = 1000 / 60
BALL = Point(2000, 1200)


def crowd():
    random = Random(1)
    kinds = random.choices([Obstacle, FixedPoint, ExitArea], [6, 3, 1], k=1999)
    others = (
        kind.at(Point(random.randint(100, 3900), random.randint(100, 2300))) for kind in kinds
    )
    return ElementContainer().adding(Ball.at(BALL), *others)


def milliseconds(event, *args):
    start = time.perf_counter()
    event(*args)
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def drag(canvas):
    """Drags the ball, and returns the milliseconds of the press, a slow move and the release.

    The slow move is the 95th percentile of 200. Each time includes painting the canvas.
    """
    path = [canvas.to_screen(BALL.plus(Point(6 * step, 2 * step))).toPoint() for step in range(201)]
    button = (canvas, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    press = milliseconds(QTest.mousePress, *button, path[0])
    moves = sorted(milliseconds(QTest.mouseMove, canvas, point) for point in path[1:])
    return press, moves[190], milliseconds(QTest.mouseRelease, *button, path[-1])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["RECREO_HOME"]:
        application = QApplication(["benchmark", "-platform", "offscreen"])
        theme.apply(Settings())
        editor = EditorActivity()
        editor.resize(1280, 720)
        editor.show()
        editing = editor.gui.handler.editing
        frames = []
        for name in ("one element", "all 2,000"):
            editing.change_stage("", elements=crowd(), width=4000, height=2400)
            if frames:
                editing.select_all()
            QApplication.processEvents()
            press, frame, release = drag(editor.findChild(StageView))
            assert editing.stage.elements.ball.center != BALL
            frames.append(frame)
            print(
                f"{name}: frame {frame:.1f} ms (limit {LIMIT:.1f}); "
                f"press {press:.0f} ms, release {release:.0f} ms"
            )
    sys.exit(max(frames) > LIMIT)
