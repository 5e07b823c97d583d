from recreo.launcher.class_screen import JoinScreen
from recreo.ui.widgets import Notice


def test_a_wrong_code_is_explained_and_can_be_typed_again(open_screen, server):
    user = open_screen(lambda: JoinScreen(lambda: None))
    user.fill("Dirección", server.url, confirm=False)
    user.fill("Código", "NOESASI")
    user.wait_until(user.button("Unirme").isEnabled)
    (notice,) = user.visible(Notice)
    assert "código" in notice.text()
    assert user.field("Código").selectedText() == "NOESASI"
