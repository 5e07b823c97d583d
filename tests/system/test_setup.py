"""The scripts that set a checkout up."""

import ast
import os
import re
import subprocess
import sys
import venv
from zipfile import ZipFile

import environment
import pytest
import system_packages
from setup_causes import Computer, this_computer, why_pip_failed, why_unsupported

from tests.support.listener import BUSY, listening


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("RECREO_LANG", "en")


@pytest.mark.parametrize(
    ("computer", "cause"),
    [
        (Computer((3, 9), "linux-x86_64"), "Python 3.11 or later, and this is 3.9"),
        (Computer((3, 12), "win32", 32), "64-bit"),
        (Computer((3, 12), "win-arm64"), "Windows on Arm"),
        (Computer((3, 12), "win-amd64", 64, (10, 0, 14393)), "version 1809"),
        (Computer((3, 11), "macosx-11.0-arm64", 64, (12, 7)), "macOS 13"),
        (Computer((3, 11), "linux-x86_64", 64, (2, 27)), "glibc 2.28"),
        (Computer((3, 14), "macosx-11.0-arm64", 64, (13, 6)), "Use Python 3.11 to 3.13"),
        (Computer((3, 14), "linux-aarch64", 64, (2, 36)), "Use Python 3.11 to 3.13"),
    ],
)
def test_a_computer_that_cannot_work_is_told_why(computer, cause):
    assert cause in why_unsupported(computer)


@pytest.mark.parametrize(
    "computer",
    [
        this_computer(),
        Computer((3, 14), "win-amd64", 64, (10, 0, 17763)),
        Computer((3, 13), "macosx-11.0-arm64", 64, (13, 0)),
        Computer((3, 13), "linux-aarch64", 64, (2, 36)),
        Computer((3, 14), "linux-x86_64", 64, (2, 36)),
    ],
)
def test_other_computers_go_on(computer):
    assert why_unsupported(computer) is None


def test_set_up_speaks_the_language_of_the_flag(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["run.py", "--lang", "es"])
    assert "64 bits" in why_unsupported(Computer((3, 12), "win32", 32))


def pip_output(*args):
    command = [sys.executable, "-m", "pip", "--isolated", "install", "--dry-run", *map(str, args)]
    alone = {**os.environ, "PIP_CONFIG_FILE": os.devnull}
    done = subprocess.run(command, capture_output=True, text=True, env=alone)
    assert done.returncode != 0
    return done.stdout + done.stderr


def test_a_library_with_no_build_is_named_and_the_connection_is_not_blamed(tmp_path):
    ZipFile(tmp_path / "motor-1.0-cp27-cp27m-win32.whl", "w").close()
    (pins := tmp_path / "pins.txt").write_text("motor==1.0")
    output = pip_output("--no-index", "--find-links", tmp_path, "-c", pins, "motor")
    assert why_pip_failed(output).startswith("“motor” has no build for Python 3.")


def test_the_connection_is_blamed_when_the_index_does_not_answer():
    with listening(BUSY) as url:
        pass
    assert "connection" in why_pip_failed(pip_output("--retries", 1, "--index-url", url, "motor"))


@pytest.mark.skipif(os.name == "nt", reason="it sets the locale as other systems do")
def test_the_source_is_found_from_a_folder_with_an_accent_in_any_locale(tmp_path):
    root = tmp_path / "Ángela"
    (root / "src").mkdir(parents=True)
    (root / "src/juego.py").touch()
    venv.create(root / ".venv")
    (site,) = root.glob(".venv/lib/*/site-packages")
    (site / "_editable_impl_recreo.pth").write_text(str(root / "src"), encoding="utf-8")
    environment.make_source_path_relative(root, root / ".venv")
    in_ascii = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0"}
    assert subprocess.call([root / ".venv/bin/python", "-c", "import juego"], env=in_ascii) == 0


@pytest.mark.parametrize("name", ["run", "test", "environment", "system_packages", "setup_causes"])
def test_an_old_python_gets_as_far_as_its_message(name):
    """Before 3.9, an annotation such as list[str] fails unless it is postponed."""
    source = (environment.ROOT / f"scripts/{name}.py").read_text(encoding="utf-8")
    ast.parse(source, feature_version=(3, 7))
    assert "import annotations" in source or not re.search(r"(:|->) (list|tuple|set)\[", source)


def test_the_manual_names_every_system_package_that_set_up_installs():
    manual = (environment.ROOT / "docs/install.md").read_text(encoding="utf-8")
    command = re.search("sudo apt-get install (.*?)```", manual, re.DOTALL)[1]
    needed = {*system_packages.QT_LIBRARIES, *system_packages.FONTS, system_packages.ESPEAK}
    assert needed <= set(command.split())
