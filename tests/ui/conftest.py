import pytest

from recreo.ui.window import Activity


@pytest.fixture
def open_screen(open_window):
    """Shows what a function builds as an activity's screen, and returns a user to work it."""

    def show(build, **preferences):
        def create():
            activity = Activity("Prueba")
            activity.show_screen(build())
            return activity

        return open_window(create, **preferences)

    return show
