import json
import os
import re
import shutil
import sys
from contextlib import suppress
from importlib import metadata

import psutil
import pytest

from recreo import cli
from recreo.combate.roster import Roster
from recreo.core.backups import back_up_changes
from recreo.core.files import MEGABYTE
from recreo.core.voices import voice_for
from recreo.system import libraries


@pytest.fixture
def doctor(capsys, monkeypatch):
    """Runs the doctor, and returns its report with the findings by name and the exit status.

    It loads no compiled library, which takes seconds. The tests of the real command do.
    """
    monkeypatch.setattr(libraries, "COMPILED_MODULES", {})

    def run(*args):
        status = cli.run(["doctor", *args, "--json"])
        report = json.loads(capsys.readouterr().out)
        return {**report, **{each["name"]: each for each in report["findings"]}, "exit": status}

    return run


def test_a_healthy_computer_is_described(doctor, home):
    Roster().all()
    back_up_changes()
    report = doctor()
    assert report["healthy"]
    assert report["data"]["detail"].startswith(str(home))
    assert "Hay una copia" in report["COMBATE_DB"]["detail"]
    assert {"python", "pyside6-essentials", "fastapi"} <= report.keys()


def test_a_nearly_full_disk_is_only_a_warning(doctor, home, monkeypatch):
    usage = shutil.disk_usage(home.parent)._replace(free=10 * MEGABYTE)
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: usage)
    report = doctor()
    assert report["data"]["status"] == "warning"
    assert report["exit"] == 0


@pytest.mark.parametrize(
    ("package", "status"), [("lxml", "error"), ("fastapi", "warning"), ("pyb2d3", "warning")]
)
def test_a_missing_package_is_an_error_unless_it_is_optional(doctor, monkeypatch, package, status):
    version = metadata.version
    monkeypatch.setattr(metadata, "version", lambda name: version(name.replace(package, "absent")))
    assert doctor()[package]["status"] == status


@pytest.mark.skipif(sys.platform == "win32", reason="it kills a process with a signal")
def test_a_library_that_cannot_load_is_named_and_the_rest_are_tried(doctor, tmp_path, monkeypatch):
    (tmp_path / "moderna.py").write_text(
        "import resource, signal\n"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        "signal.raise_signal(signal.SIGILL)"
    )
    (tmp_path / "rota.py").write_text("raise OSError('falta\\nlibx.so')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    modules = {"lxml": "json", "pygame-ce": "moderna", "scipy": "json", "shapely": "rota"}
    monkeypatch.setattr(libraries, "COMPILED_MODULES", modules)
    report = doctor()
    assert [report[name]["status"] for name in modules] == ["ok", "error", "ok", "error"]
    assert "procesador" in report["pygame-ce"]["detail"]
    assert "(falta libx.so)" in report["shapely"]["detail"]
    assert (report["sound"]["status"], report["exit"]) == ("warning", 1)


def test_a_helper_that_a_library_leaves_running_is_not_waited_for(doctor, tmp_path, monkeypatch):
    (tmp_path / "ruidosa.py").write_text(
        "import pathlib, subprocess, sys\n"
        "helper = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)'])\n"
        "pathlib.Path(__file__).with_name('pid').write_text(str(helper.pid))"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(libraries, "COMPILED_MODULES", {"scipy": "ruidosa"})
    assert doctor()["scipy"]["status"] == "ok"
    helper = psutil.Process(int((tmp_path / "pid").read_text()))
    assert helper.status() != psutil.STATUS_ZOMBIE
    helper.kill()


def test_the_doctor_loads_every_dependency_that_has_machine_code():
    def is_compiled(name):
        with suppress(metadata.PackageNotFoundError):
            return "-none-any" not in metadata.distribution(name).read_text("WHEEL")

    needs = [line for line in metadata.requires("recreo") if not re.search("extra == .[^s]", line)]
    names = {re.split(r"[^\w-]", line)[0] for line in needs if "sqlserver" not in line}
    assert set(filter(is_compiled, names)) <= libraries.COMPILED_MODULES.keys()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems come with Qt's libraries")
def test_a_missing_system_library_is_an_error_that_names_it(doctor, tmp_path, monkeypatch):
    ldd = tmp_path / "ldd"
    ldd.write_text("#!/bin/sh\necho 'libxcb-cursor.so.0 => not found'\n")
    ldd.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(libraries, "COMPILED_MODULES", {"pyside6-essentials": "fails_to_load"})
    report = doctor()
    assert report["system-libraries"]["status"] == "error"
    assert "libxcb-cursor.so.0" in report["system-libraries"]["detail"]
    assert report["pyside6-essentials"]["status"] == "ok"  # Installing it again would not help.


def test_a_repair_leaves_standard_output_to_the_json(doctor, home):
    home.mkdir()
    (home / "COMBATE_DB").write_text("basura" * 99)
    assert doctor("--repair")["healthy"]


def test_sound_and_voice_are_reported(doctor):
    report = doctor()
    assert "dummy" in report["sound"]["detail"]
    assert (report["voice"]["status"] == "ok") is bool(voice_for("es"))


def test_having_no_sound_device_is_only_a_warning(doctor, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    report = doctor()
    assert report["sound"]["status"] == "warning"
    assert report["healthy"]
