import pytest

from recreo.core.database import Database
from recreo.maquinas.presentation.editor.activity import EditorActivity
from recreo.maquinas.serialization import BusinessDelegate
from recreo.replication.membership import become_teacher
from tests.support.author import Author


@pytest.fixture
def teachers_computer():
    """There, a campaign stage keeps its solution in the editor."""
    become_teacher(Database())


@pytest.fixture
def author(open_window):
    user = open_window(EditorActivity)
    return Author(user.qtbot, user.window)


@pytest.fixture
def editing(open_window, tmp_path):
    """Opens the editor on a stage, saved as stage.xml."""

    def start(stage):
        BusinessDelegate().save_stage(stage, tmp_path / "stage.xml", draft=True)
        user = open_window(lambda: EditorActivity(tmp_path / "stage.xml"))
        user.wait_until(lambda: "stage.xml" in user.window.windowTitle())
        return Author(user.qtbot, user.window)

    return start
