"""What a frame of a run costs the window: .venv/bin/python benchmarks/frames.py [OLD_CHECKOUT]

With the folder of an older checkout, it times 200 pieces there too, in turns. On Linux it also
plays the largest project with the program confined to one core.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).parents[1]
FRAMES, TURNS = 300, 3


def frame_costs():
    """Paces 200 pieces at 60 frames a second, and times each frame's work in the window."""
    from physics import bridges
    from PySide6.QtWidgets import QApplication

    from recreo.maquinas.play.builder import MachineBuilder
    from recreo.maquinas.play.recording import Recording
    from recreo.maquinas.presentation.game.canvas import GameCanvas

    stage, machine = bridges(5)
    canvas = GameCanvas(MachineBuilder(stage, machine))
    canvas.resize(1280, 720)
    options = {"may_lag": True} if "may_lag" in Recording.__init__.__kwdefaults__ else {}
    canvas.watch(recording := Recording(stage, machine, **options))
    canvas.show()
    QApplication.processEvents()
    while recording.duration == 0:  # The second process starts while a pupil builds.
        recording.advance_to(1 / 60)
    costs, late = [], 0
    for frame in range(2, FRAMES + 2):
        start = time.perf_counter()
        recording.advance_to(frame / 60)
        canvas.show_time(frame / 60, is_paused=False)
        canvas.repaint()
        costs.append((time.perf_counter() - start) * 1000)
        late += recording.duration < frame / 60 - 1e-6
        time.sleep(max(0, 1 / 60 - costs[-1] / 1000))
    return {"p95": statistics.quantiles(costs, n=20)[-1], "late": late}


def on_one_core():
    """Plays the largest stored project in the real screen, and times the window's answers."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest

    from recreo.maquinas.play.attempt import Attempt
    from recreo.maquinas.play.machine_file import read_machine
    from recreo.maquinas.play.projects import project_stages, solutions_of
    from recreo.maquinas.presentation.game.playback import Playback
    from recreo.maquinas.presentation.game.stage_activity import Mode, StageActivity
    from recreo.maquinas.serialization import BusinessDelegate
    from recreo.ui.window import Window

    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    path = project_stages()[-1]
    machine = max(map(read_machine, solutions_of(path)), key=len)
    attempt = Attempt(BusinessDelegate().open_stage(path), machine)
    window = Window(playing := StageActivity(attempt, "", mode=Mode.CAMPAIGN))
    window.resize(1280, 720)
    window.show()
    QTest.qWait(4000)
    playback, shown, loop = playing.findChild(Playback), [], QEventLoop()
    playback.moved.connect(lambda: shown.append((time.perf_counter(), playback.time)))
    QTest.keyClick(window, Qt.Key.Key_Space)
    QTimer.singleShot(10_000, loop.quit)
    loop.exec()
    gaps = [(b[0] - a[0]) * 1000 for a, b in pairwise(shown[30:])]
    paces = [
        (b[1] - a[1]) / (b[0] - a[0]) for a, b in zip(shown[30::30], shown[60::30], strict=False)
    ]
    return {
        "pieces": len(machine),
        "median frame, ms": statistics.median(gaps),
        "longest frame, ms": max(gaps),
        "slowest half second, of real time": min(paces),
        "fastest": max(paces),
    }


def measured(job, checkout):
    paths = os.pathsep.join(str(Path(checkout, each)) for each in ("src", "benchmarks"))
    environment = {**os.environ, "PYTHONPATH": paths, "PYTHONSAFEPATH": "1"}
    environment |= {"QT_QPA_PLATFORM": "offscreen", "SDL_AUDIODRIVER": "dummy"}
    return json.loads(subprocess.check_output([sys.executable, __file__, job], env=environment))


def main(old_checkout):
    checkouts = [ROOT, *old_checkout]
    turns = [[measured("--frame_costs", each) for each in checkouts] for _turn in range(TURNS)]
    now, *before = (statistics.median(x["p95"] for x in own) for own in zip(*turns, strict=True))
    late = max(turn[0]["late"] for turn in turns)
    print(f"200 pieces, 95th percentile: {now:.1f} ms (limit 16.7), {late} frames not ready")
    has_failed = now > 1000 / 60 or late > FRAMES / 20
    for old in before:
        print(f"The older checkout: {old:.1f} ms. Ratio {now / old:.2f} (limit 0.5)")
        has_failed |= now / old > 0.5
    if hasattr(os, "sched_setaffinity"):
        figures = measured("--on_one_core", ROOT)
        print("On one core:", ", ".join(f"{name} {value:.3g}" for name, value in figures.items()))
        is_even = figures["slowest half second, of real time"] > 0.7 * figures["fastest"]
        has_failed |= not is_even or figures["longest frame, ms"] > 100
    return has_failed


if __name__ == "__main__":
    if sys.argv[1:] and sys.argv[1].startswith("--"):
        from PySide6.QtWidgets import QApplication

        from recreo.core.settings import Settings
        from recreo.ui import theme

        application = QApplication([])
        theme.apply(Settings())
        print(json.dumps(globals()[sys.argv[1][2:]]()))
    else:
        sys.exit(main(sys.argv[1:]))
